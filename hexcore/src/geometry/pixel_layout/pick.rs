//! Pixel to cell. Near the origin it takes no division, which Cortex-M0 lacks.
//!
//! The plane is cut into bands, each from the tips of one row to the tips of the next, and each
//! band into boxes one tile wide. A pixel is in its box's cell, unless it is above the cell's
//! slanted sides, where it is in one of the two cells of the row before.

use super::{PixelLayout, Tile};
use crate::{Hex, Orientation, Pixel, arithmetic::div_floor};

/// The side of the square around the origin in which multiplying replaces dividing.
const WINDOW: i32 = 8192;

/// Splits one coordinate into whole periods and a remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Divider {
    /// The first pixel of the window.
    start: i32,
    /// The half pixels from the last period's start to the window's.
    phase: i32,
    /// The number of that period.
    first: i32,
    /// In half pixels.
    period: i32,
    /// `n * multiplier >> shift` is `n / period` for every `n` below 2¹⁵.
    multiplier: i32,
    shift: i32,
}

impl Divider {
    /// Period 0 starts `lead` half pixels before `origin`.
    const fn new(origin: i32, lead: i32, period: i32) -> Self {
        let start = (origin >> 1) - WINDOW / 2;
        let halves = 2 * start - origin + lead;
        let first = div_floor(halves, period);
        let shift = 15 + (32 - (period - 1).leading_zeros()) as i32;
        let multiplier = div_floor((1 << shift) + period - 1, period);
        Self {
            start,
            phase: halves - first * period,
            first,
            period,
            multiplier,
            shift,
        }
    }

    /// The period and the remainder at `offset` pixels into the window.
    #[inline(always)]
    const fn split(&self, offset: u32) -> (i32, i32) {
        let halves = 2 * offset + self.phase as u32;
        let whole = ((halves * self.multiplier as u32) >> self.shift) as i32;
        (self.first + whole, halves as i32 - whole * self.period)
    }

    /// `split` for a pixel anywhere. One too far for any cell may get another such answer.
    const fn split_far(&self, pixel: i32) -> (i32, i32) {
        let offset = crate::arithmetic::clamp_magnitude(pixel, 1 << 28) - self.start;
        let halves = 2 * offset + self.phase;
        let whole = div_floor(halves, self.period);
        (self.first + whole, halves - whole * self.period)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Picker {
    /// Counts half tiles along a row.
    columns: Divider,
    rows: Divider,
    cap: i32,
}

impl Picker {
    pub(super) const fn new(tile: &Tile, origin: (i32, i32)) -> Self {
        Self {
            columns: Divider::new(origin.0, tile.width, tile.width),
            rows: Divider::new(origin.1, tile.height, tile.pitch()),
            cap: tile.cap(),
        }
    }

    #[inline(always)]
    const fn cell(&self, (half_tile, across): (i32, i32), (r, down): (i32, i32)) -> (i32, i32) {
        let width = self.columns.period;
        let (q, right) = ((half_tile - r) >> 1, (half_tile - r) & 1);
        let from_middle = if right == 1 { across } else { width - across };
        if down * width < from_middle * self.cap {
            (q + right, r - 1)
        } else {
            (q, r)
        }
    }
}

/// The tile and the centre of cell (0,0), in the pointy frame: x and y are exchanged when flat.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct PixelTerms {
    pub orientation: Orientation,
    pub width: i32,
    pub height: i32,
    pub side: i32,
    pub origin_in_halves: (i32, i32),
}

impl PixelLayout {
    /// The cell under `pixel`, or `None` out of the coordinate range.
    ///
    /// A pixel on a border belongs to the cell below it, or else to its right. When flat, it is
    /// right first and then below. Picking is fastest within 4,096 pixels of the origin.
    #[inline]
    #[doc(alias("pick", "pixel_to_hex"))]
    pub const fn hex_at(&self, pixel: Pixel) -> Option<Hex> {
        let Picker { columns, rows, .. } = &self.picker;
        let (a, b) = self.orientation().transpose(pixel.x, pixel.y);
        let (u, v) = (
            a.wrapping_sub(columns.start) as u32,
            b.wrapping_sub(rows.start) as u32,
        );
        if u | v >= WINDOW as u32 {
            return self.hex_far(a, b);
        }
        let (q, r) = self.picker.cell(columns.split(u), rows.split(v));
        let (q, r) = self.orientation().transpose(q, r);
        Some(Hex::known(q, r))
    }

    #[cold]
    const fn hex_far(&self, a: i32, b: i32) -> Option<Hex> {
        let Picker { columns, rows, .. } = &self.picker;
        let (q, r) = self.picker.cell(columns.split_far(a), rows.split_far(b));
        let (q, r) = self.orientation().transpose(q, r);
        Hex::checked_new(q, r)
    }

    #[doc(hidden)]
    #[inline]
    pub const fn terms(&self) -> PixelTerms {
        let Tile {
            orientation,
            width,
            height,
            side,
            ..
        } = self.tile;
        PixelTerms {
            orientation,
            width,
            height,
            side,
            origin_in_halves: self.origin,
        }
    }
}
