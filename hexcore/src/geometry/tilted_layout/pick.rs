//! Pixel to tilted cell.
//!
//! Plainly: turn the pixel into the tiles' frame, and cut that into boxes one tile wide and one
//! row high, each from a cell's top tip down. Dividing by the row pitch and by the width finds
//! the box. The pixel is in the box's cell, unless it is above one of the two slanted sides.
//!
//! A Cortex-M0 has no division and no 64-bit product, so:
//!
//! 1. In a window around the origin, positions fit 32 bits, and multiplying by a reciprocal
//!    divides exactly. Outside it, bisection divides.
//! 2. Most of a box lies below the slanted sides, and is not tested against them.
//! 3. That test takes whole half pixels and their fractions apart, so that its products fit.

use super::{
    GRAIN, TiltedLayout,
    frame::{Axis, Frame},
    grains,
};
use crate::{Hex, Pixel, arithmetic::div_floor, geometry::tile::Tile};

/// The binary places of a reciprocal.
const PLACES: u32 = 22;

/// Counts the steps of one length, half a tile or a row, along one of the tiles' axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
struct Ruler {
    axis: Axis,
    /// The position of the window's first pixel, in grains.
    start: i32,
    /// Steps for each quarter pixel, in fixed point.
    rate: i32,
    /// The length of a step, in grains.
    step: i32,
}

impl Ruler {
    const fn new(axis: Axis, start: i64, half_pixels: i32) -> Self {
        Self {
            axis,
            start: start as i32,
            rate: div_floor((1 << PLACES) + half_pixels, 2 * half_pixels),
            step: half_pixels << GRAIN,
        }
    }

    /// The half pixels within which the rate's rounding adds up to less than a quarter pixel,
    /// and counts fit in fixed point.
    const fn exact_within(step: i32) -> i32 {
        min(div_floor(1 << (PLACES - 1), step) - 1, 500 * step)
    }

    #[inline(always)]
    const fn position(&self, u: i32, v: i32) -> i32 {
        let along = self
            .axis
            .x
            .wrapping_mul(u)
            .wrapping_add(self.axis.y.wrapping_mul(v));
        along.wrapping_add(self.start)
    }

    /// `position / step`, rounded down. It is taken at the middle of the position's half pixel,
    /// where a small error either way changes nothing.
    #[inline(always)]
    const fn near_count(&self, position: i32) -> i32 {
        (((position >> (GRAIN - 1)) | 1) * self.rate) >> PLACES
    }

    /// `position / step`, rounded down. It stops well beyond the coordinate range.
    #[inline(never)]
    const fn far_count(&self, position: i64) -> i32 {
        let (half_pixels, step) = ((position >> GRAIN) as i32, self.step >> GRAIN);
        let mut stride = 1 << 16;
        let mut found = -stride;
        while stride > 0 {
            if (found + stride) * step <= half_pixels {
                found += stride;
            }
            stride >>= 1;
        }
        found
    }

    /// What is left of `position` after `count` steps. It is small, so the high bits do not matter.
    #[inline(always)]
    const fn remainder(&self, position: i32, count: i32) -> i32 {
        position.wrapping_sub(count.wrapping_mul(self.step))
    }
}

const fn min(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
pub(super) struct Picker {
    /// The window's first pixel.
    corner: Pixel,
    /// The window's side, in pixels.
    window: u32,
    /// Half tiles, from the centre of cell (0,0).
    across: Ruler,
    /// Rows, from its top tip.
    down: Ruler,
    rise: i32,
}

impl Picker {
    pub(super) const fn new(tile: &Tile, frame: &Frame) -> Self {
        let exact = min(
            Ruler::exact_within(tile.width),
            Ruler::exact_within(tile.pitch()) - tile.height,
        );
        // A square's corner is under three half pixels from its middle for each pixel to its side.
        let half = div_floor(exact - 4, 3);
        let corner = Pixel::new((frame.origin.0 >> 1) - half, (frame.origin.1 >> 1) - half);
        let (a, b) = frame.position(corner);
        Self {
            corner,
            window: if half > 0 { 2 * half as u32 } else { 0 },
            across: Ruler::new(frame.across, a, tile.width),
            down: Ruler::new(frame.down, b + grains(tile.height), tile.pitch()),
            rise: tile.rise(),
        }
    }
}

impl TiltedLayout {
    /// The cell under `pixel`, or `None` out of the coordinate range.
    ///
    /// A pixel exactly on a border goes to the cell that would own it upright. Picking is
    /// fastest near the origin: within 1,500 pixels or more, for regular tiles of 12 to 256.
    #[inline]
    pub const fn hex_at(&self, pixel: Pixel) -> Option<Hex> {
        let Picker {
            corner,
            window,
            across,
            down,
            ..
        } = &self.picker;
        // A position that wraps is out of range either way.
        let (u, v) = (
            pixel.x.wrapping_sub(corner.x),
            pixel.y.wrapping_sub(corner.y),
        );
        if u as u32 >= *window || v as u32 >= *window {
            return self.hex_far(u, v);
        }
        let (a, b) = (across.position(u, v), down.position(u, v));
        let (q, r) = self.cell((a, b), across.near_count(a), down.near_count(b));
        Some(Hex::known(q, r))
    }

    #[cold]
    const fn hex_far(&self, u: i32, v: i32) -> Option<Hex> {
        let Picker {
            corner,
            across,
            down,
            ..
        } = &self.picker;
        let pixel = Pixel::new(u.wrapping_add(corner.x), v.wrapping_add(corner.y));
        let (a, b) = self.frame.position(pixel);
        let b = b + grains(self.tile.height);
        let (q, r) = self.cell((a as i32, b as i32), across.far_count(a), down.far_count(b));
        Hex::checked_new(q, r)
    }

    /// The cell at a position that is `halves` half tiles across and in row `r`.
    #[inline(always)]
    const fn cell(&self, (a, b): (i32, i32), halves: i32, r: i32) -> (i32, i32) {
        let Picker {
            across, down, rise, ..
        } = &self.picker;
        let (mut q, mut r) = ((halves - r + 1) >> 1, r);
        let below_tip = down.remainder(b, r);
        if below_tip >> GRAIN < *rise {
            let from_middle = across.remainder(a, 2 * q + r);
            if is_less(
                below_tip,
                self.tile.width,
                from_middle.wrapping_abs(),
                *rise,
            ) {
                q += (from_middle >= 0) as i32;
                r -= 1;
            }
        }
        self.tile.orientation.transpose(q, r)
    }
}

/// Whether `a * m < b * n`, for `a` and `b` in grains.
#[inline(always)]
const fn is_less(a: i32, m: i32, b: i32, n: i32) -> bool {
    const FRACTION: i32 = (1 << GRAIN) - 1;
    let wholes = (a >> GRAIN) * m - (b >> GRAIN) * n;
    let fractions = (a & FRACTION) * m - (b & FRACTION) * n;
    wholes + (fractions >> GRAIN) < 0
}
