//! Distances and directions between pixels, in integers.

use hexcore::{Direction, Hex, Pixel, PixelGrid};

use crate::arithmetic::{divide, square_root};

pub(super) const fn midpoint(a: Pixel, b: Pixel) -> Pixel {
    Pixel::new(a.x.midpoint(b.x), a.y.midpoint(b.y))
}

/// The parts of a pixel in which lengths are measured.
pub(super) const PARTS: u32 = 1 << PART_BITS;
const PART_BITS: u32 = 8;

/// The length of `step` in [`PARTS`] of a pixel, rounded down.
#[inline(never)]
pub(super) const fn length(step: Pixel) -> u32 {
    let (x, y) = (step.x.unsigned_abs() as u64, step.y.unsigned_abs() as u64);
    square_root((x * x + y * y).saturating_mul(1 << (2 * PART_BITS)))
}

/// `part` as a percentage of `whole`, to the nearest. Less than a pixel counts as one.
pub(super) fn percent(part: u32, whole: u32) -> u32 {
    let whole = i64::from(whole.max(PARTS));
    divide(100 * i64::from(part) + whole / 2, whole, 0) as u32
}

/// The direction on `layout` that makes the least angle with `step`.
pub(super) fn direction(layout: &impl PixelGrid, step: Pixel) -> Direction {
    let origin = Pixel::from(layout.origin().quarters());
    let mut best = (0, Direction::PlusQ);
    for &direction in &Direction::ALL {
        // A far cell, so that the rounding of its centre does not turn the axis.
        let unit = direction.offset();
        let far = Hex::checked_new(64 * unit.q(), 64 * unit.r()).unwrap_or(unit);
        let axis = Pixel::from(layout.center(far).quarters()) - origin;
        let along = i64::from(step.x) * i64::from(axis.x) + i64::from(step.y) * i64::from(axis.y);
        let progress = divide(along, length(axis).max(1).into(), 2 * PART_BITS);
        if progress >= best.0 {
            best = (progress, direction);
        }
    }
    best.1
}
