//! Least squares in 64-bit integers.
//!
//! The plain method: move the taps so that their mean is at zero, and sum the products of their
//! coordinates. For each axis of the screen, two linear equations in those sums give the slopes,
//! and the offset makes the mean error zero. To stay in 64 bits, the sums are cut to their top 30
//! before they are multiplied. That costs far less than rounding to tslib's 16 bits of fraction.

use super::{FitError, Tap, tap::FRACTION};
use crate::arithmetic::{divide, round};

/// tslib's divisor is two to this power.
pub(super) const SCALE: u32 = 16;
/// Slopes have this many bits of fraction until they are rounded.
const FINE: u32 = 32;
/// Raw values and targets are within two to this power of zero.
const RANGE: u32 = 17;
/// Points lie on a line when they spread this many times as far along it as across it.
const MAX_THINNESS: i64 = 25;
/// No panel is this coarse. The taps were all in one place.
const MAX_PIXELS_PER_COUNT: i64 = 8;

/// Where the x of each is among a tap's [coordinates](coordinate). Its y is next.
const RAW: usize = 0;
const TARGET: usize = 2;

/// The coefficients `[a, b, c, d, e, f, s]` that come closest to three or more taps.
///
/// They mean nothing unless they apply to every tap in 32 bits, which the caller checks.
pub(super) fn solve(taps: &[Tap]) -> Result<[i32; 7], FitError> {
    let cloud = Cloud::of(taps)?;
    let (raw, targets) = (cloud.spread(RAW), cloud.spread(TARGET));
    if raw.size <= targets.size >> (2 * MAX_PIXELS_PER_COUNT.ilog2()) {
        return Err(FitError::Clustered);
    }
    if raw.is_line || targets.is_line {
        return Err(FitError::Collinear);
    }
    let mut coefficients = [1 << SCALE; 7];
    for (line, axis) in coefficients.as_chunks_mut::<3>().0.iter_mut().zip(TARGET..) {
        let ([x, y, _], shift) = top_bits([cloud.sum(RAW, axis), cloud.sum(RAW + 1, axis), 0]);
        let [xx, xy, yy] = raw.sums;
        let slope = |term| divide(term, raw.determinant, FINE + shift - raw.shift);
        *line = cloud.line(axis, [slope(x * yy - y * xy), slope(y * xx - x * xy)])?;
    }
    Ok(coefficients)
}

/// The raw x and y and the target's, all with the same fraction.
fn coordinate(tap: &Tap, axis: usize) -> i32 {
    match axis {
        0 => tap.raw[0],
        1 => tap.raw[1],
        2 => tap.target.x << FRACTION,
        _ => tap.target.y << FRACTION,
    }
}

/// The taps, and the mean of each [`coordinate`].
struct Cloud<'a> {
    taps: &'a [Tap],
    mean: [i32; 4],
}

/// How the raw points, or the targets, lie about their mean.
struct Spread {
    /// The sum of their squared distances from it.
    size: i64,
    /// The sums of x·x, x·y and y·y, without their low `shift` bits.
    sums: [i64; 3],
    shift: u32,
    determinant: i64,
    is_line: bool,
}

impl<'a> Cloud<'a> {
    fn of(taps: &'a [Tap]) -> Result<Self, FitError> {
        for tap in taps {
            let (raw, target) = (tap.raw(), tap.target);
            let bits = raw.x.unsigned_abs()
                | raw.y.unsigned_abs()
                | target.x.unsigned_abs()
                | target.y.unsigned_abs();
            if bits >> RANGE != 0 {
                return Err(FitError::OutOfRange);
            }
        }
        let mut mean = [0; 4];
        for (axis, mean) in mean.iter_mut().enumerate() {
            let sum = taps
                .iter()
                .map(|tap| i64::from(coordinate(tap, axis)))
                .sum();
            *mean = divide(sum, taps.len() as i64, 0) as i32;
        }
        Ok(Self { taps, mean })
    }

    /// The sum over the taps of the product of two coordinates, each less its mean.
    fn sum(&self, first: usize, second: usize) -> i64 {
        // A product has up to 52 bits, so from 512 taps on each gives up a few.
        let dropped = usize::BITS - (self.taps.len() >> 9).leading_zeros();
        let offset = |tap, axis: usize| i64::from(coordinate(tap, axis) - self.mean[axis % 4]);
        let products = self
            .taps
            .iter()
            .map(|tap| offset(tap, first) * offset(tap, second));
        products.map(|product| product >> dropped).sum()
    }

    fn spread(&self, x: usize) -> Spread {
        let whole = [self.sum(x, x), self.sum(x, x + 1), self.sum(x + 1, x + 1)];
        let (sums @ [xx, xy, yy], shift) = top_bits(whole);
        let determinant = xx * yy - xy * xy;
        // The determinant is compared with the cloud's own size, so the test has no unit.
        let thin = divide(xx + yy, MAX_THINNESS, 0);
        Spread {
            size: whole[0] + whole[2],
            sums,
            shift,
            determinant,
            is_line: determinant <= thin * thin,
        }
    }

    /// The rounded slopes for an axis of the screen, and the offset that goes with them.
    fn line(&self, axis: usize, slope: [i64; 2]) -> Result<[i32; 3], FitError> {
        const DROPPED: u32 = FINE - SCALE;
        let (a, b) = (round(slope[0], DROPPED), round(slope[1], DROPPED));
        let lost = [slope[0] - (a << DROPPED), slope[1] - (b << DROPPED)];
        let (mut sum, mut shortfall) = (0i64, i64::MIN);
        for tap in self.taps {
            let ([x, y], target) = (tap.raw, i64::from(coordinate(tap, axis)));
            sum = sum.wrapping_add((target << FINE).wrapping_sub(dot(slope, x, y)) >> DROPPED);
            // Pixels are truncated, so a point that rounding leaves a hair short would land a whole
            // pixel short. The offset makes up for that, over twice the extent of the taps.
            shortfall = shortfall.max(dot(lost, 2 * x - self.mean[0], 2 * y - self.mean[1]));
        }
        let offset = round(
            divide(sum, self.taps.len() as i64, 0) + (shortfall >> DROPPED),
            FRACTION,
        );
        // The tests of the spread have kept the slopes under 256 pixels a count.
        Ok([
            a as i32,
            b as i32,
            offset.try_into().map_err(|_| FitError::OutOfRange)?,
        ])
    }
}

/// It wraps only for slopes that do not apply to the point in 32 bits.
pub(super) fn dot([a, b]: [i64; 2], x: i32, y: i32) -> i64 {
    a.wrapping_mul(x.into())
        .wrapping_add(b.wrapping_mul(y.into()))
}

/// The sums shifted right alike until each fits in 30 bits, and by how much.
#[inline(never)]
fn top_bits(mut sums: [i64; 3]) -> ([i64; 3], u32) {
    let mut shift = 0;
    while sums.iter().any(|sum| !(-1 << 30..1 << 30).contains(sum)) {
        sums.iter_mut().for_each(|sum| *sum >>= 1);
        shift += 1;
    }
    (sums, shift)
}
