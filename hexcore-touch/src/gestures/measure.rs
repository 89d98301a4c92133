//! Distances and directions between pixels, in integers.

use hexcore::{Direction, Hex, Pixel, PixelGrid};

pub(super) const fn midpoint(a: Pixel, b: Pixel) -> Pixel {
    Pixel::new(a.x.midpoint(b.x), a.y.midpoint(b.y))
}

/// The parts of a pixel in which lengths are measured.
pub(super) const PARTS: u64 = 256;

/// The length of `step` in [`PARTS`] of a pixel, rounded down.
pub(super) const fn length(step: Pixel) -> u64 {
    let (x, y) = (step.x.unsigned_abs() as u64, step.y.unsigned_abs() as u64);
    (x * x + y * y).saturating_mul(PARTS * PARTS).isqrt()
}

/// `part` as a percentage of `whole`, to the nearest. Less than a pixel counts as one.
pub(super) fn percent(part: u64, whole: u64) -> u32 {
    let whole = whole.max(PARTS);
    u32::try_from((100 * part + whole / 2) / whole).unwrap_or(u32::MAX)
}

/// The direction on `layout` that makes the least angle with `step`.
pub(super) fn direction(layout: &impl PixelGrid, step: Pixel) -> Direction {
    let origin = Pixel::from(layout.origin().quarters());
    let progress = |direction: &Direction| {
        // A far cell, so that the rounding of its centre does not turn the axis.
        let unit = direction.offset();
        let far = Hex::checked_new(64 * unit.q(), 64 * unit.r()).unwrap_or(unit);
        let axis = Pixel::from(layout.center(far).quarters()) - origin;
        let along = i64::from(step.x) * i64::from(axis.x) + i64::from(step.y) * i64::from(axis.y);
        along
            .saturating_mul((PARTS * PARTS) as i64)
            .checked_div(length(axis) as i64)
    };
    let best = Direction::ALL.into_iter().max_by_key(progress);
    best.unwrap_or(Direction::PlusQ)
}
