//! Integer helpers that are `const` and link no panic.

/// `value / divisor` rounded down, for a positive divisor.
#[inline]
pub(crate) const fn div_floor(value: i32, divisor: i32) -> i32 {
    debug_assert!(divisor > 0);
    match value.checked_div_euclid(divisor) {
        Some(quotient) => quotient,
        None => 0,
    }
}

/// `value / divisor` rounded up, for a positive divisor.
#[inline]
pub(crate) const fn div_ceil(value: i32, divisor: i32) -> i32 {
    -div_floor(-value, divisor)
}

/// The nearest number to `value` within `±bound`.
#[inline]
pub(crate) const fn clamp_magnitude(value: i32, bound: i32) -> i32 {
    match value {
        _ if value < -bound => -bound,
        _ if value > bound => bound,
        _ => value,
    }
}
