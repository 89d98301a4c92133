//! Division and square roots, a bit at a time. On a Cortex-M0 the compiler's own routines take over
//! two kilobytes of flash.

use core::num::NonZeroU32;

/// `dividend / divisor`. On a Cortex-M0 the compiler's routine takes 400 bytes of flash, and is
/// slower for the short quotients of pressures and pixels.
#[inline(never)]
pub(crate) const fn quotient(dividend: u32, divisor: NonZeroU32) -> u32 {
    if dividend < divisor.get() {
        return 0;
    }
    // Find the quotient's top bit, four bits at a time and then one.
    let (mut step, mut top) = (divisor.get(), 1);
    while step <= dividend >> 4 {
        (step, top) = (step << 4, top << 4);
    }
    while step <= dividend >> 1 {
        (step, top) = (step << 1, top << 1);
    }
    // The remainder moves up in place of the step moving down. That frees its low bits, and the
    // rest of the quotient goes there.
    let (mut rest, mut bit) = (dividend - step, top >> 1);
    while bit > 0 {
        let fits = rest >= step >> 1;
        rest <<= 1;
        if fits {
            rest = rest.wrapping_sub(step - 1);
        }
        bit >>= 1;
    }
    top | rest & (top - 1)
}

/// `dividend * 2^shift / divisor`, toward zero. The divisor is above zero, and the result fits.
#[inline(never)]
pub(crate) const fn divide(dividend: i64, divisor: i64, shift: u32) -> i64 {
    let (mut bits, mut rest, mut quotient) = (dividend.unsigned_abs(), 0, 0i64);
    let mut steps = u64::BITS + shift;
    while steps > 0 {
        steps -= 1;
        rest = rest << 1 | bits >> 63;
        bits <<= 1;
        quotient <<= 1;
        if rest >= divisor as u64 {
            rest -= divisor as u64;
            quotient |= 1;
        }
    }
    if dividend < 0 { -quotient } else { quotient }
}

/// The square root, rounded down.
#[inline(never)]
pub(crate) const fn square_root(mut square: u64) -> u32 {
    let (mut root, mut bit) = (0, 1 << if square >> 32 == 0 { 30 } else { 62 });
    while bit > 0 {
        let trial = root | bit;
        root >>= 1;
        if square >= trial {
            (square, root) = (square - trial, root | bit);
        }
        bit >>= 2;
    }
    root as u32
}

/// `value / 2^bits`, to the nearest.
pub(crate) const fn round(value: i64, bits: u32) -> i64 {
    (value + (1 << (bits - 1))) >> bits
}

#[test]
fn square_roots_round_down_on_each_side_of_a_square() {
    let roots = (1..2_000).chain((11..32).flat_map(|bits| [(1 << bits) - 1, 1 << bits]));
    for root in roots.chain([u32::MAX]) {
        let square = u64::from(root).pow(2);
        assert_eq!([square - 1, square].map(square_root), [root - 1, root]);
    }
    assert_eq!(square_root(u64::MAX), u32::MAX);
}
