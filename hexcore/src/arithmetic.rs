//! Integer helpers that are `const` and link no panic.

/// [`Ord::min`], for a `const fn`.
#[inline(always)]
pub(crate) const fn min(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}

/// [`Ord::max`], for a `const fn`.
#[inline(always)]
pub(crate) const fn max(a: i32, b: i32) -> i32 {
    if a > b { a } else { b }
}

/// `value / divisor` rounded down, for a positive divisor.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline)]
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

/// The square root, rounded down. On a microcontroller `isqrt` would link over a kilobyte.
#[inline]
pub(crate) const fn square_root(square: u32) -> u32 {
    match cfg!(target_os = "none") {
        true => square_root_by_bits(square),
        false => square.isqrt(),
    }
}

const fn square_root_by_bits(square: u32) -> u32 {
    let (mut root, mut bit) = (0, 1 << 15);
    while bit > 0 {
        if (root | bit) * (root | bit) <= square {
            root |= bit;
        }
        bit >>= 1;
    }
    root
}

#[test]
fn square_roots_round_down_on_each_side_of_a_square() {
    for square in (0..=0xFFFF).map(|root: u32| root * root) {
        let sides = [square.wrapping_sub(1), square];
        assert_eq!(sides.map(square_root_by_bits), sides.map(u32::isqrt));
    }
}
