//! Pixel to cell.
//!
//! Plainly: cut the plane into boxes, half a tile across and one row along, that start at the
//! tips of the cells. Dividing x and y by a box's size finds the box. One slanted side runs through
//! it and parts it between two cells, so the side's equation says which.
//!
//! A Cortex-M0 has no division and few registers, so:
//!
//! 1. In a window around the origin, multiplying by a reciprocal divides exactly. Outside it,
//!    bisection divides.
//! 2. The equation's constant terms are summed beforehand. Its other terms may wrap, since their
//!    sum is small.
//! 3. A box's two cells are diagonal neighbours in doubled coordinates, in either orientation. So
//!    x and y are treated alike until the last step.

use super::{PixelLayout, Tile};
use crate::{Hex, Orientation, Pixel, arithmetic::div_floor};

/// The binary places of the fixed-point numbers that stand in for division.
const PLACES: u32 = 22;

/// Cuts one screen axis into boxes. Positions count pixels from `start`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
struct Ruler {
    /// The first pixel of the window in which multiplying finds the box.
    start: i32,
    /// Boxes for each pixel, in fixed point, rounded up.
    rate: i32,
    /// The box at `start`, in fixed point, rounded up.
    first: i32,
    /// What a pixel along this axis counts for in the equation of a slanted side.
    weight: i32,
    /// What a box counts for.
    box_weight: i32,
    /// The length of a box in half pixels.
    period: i32,
    /// The half pixels from the beginning of box 0 to `start`.
    phase: i32,
}

impl Ruler {
    /// Box 0 begins `lead` half pixels before `origin`, which is in the middle of the window.
    const fn new(origin: i32, lead: i32, period: i32, weight: i32, window: i32) -> Self {
        let start = (origin >> 1) - window / 2;
        let phase = 2 * start - origin + lead;
        let (rate, first) = (fixed_ratio(2, period), fixed_ratio(phase, period));
        Self {
            start,
            rate,
            first,
            weight: 2 * weight,
            box_weight: period * weight,
            period,
            phase,
        }
    }

    /// The longest window in which rounding errors add up to less than half a pixel, and box
    /// numbers fit in fixed point.
    const fn longest_window(period: i32) -> i32 {
        min(div_floor(1 << PLACES, period), 510 * period)
    }

    /// The box at a position in the window.
    #[inline(always)]
    const fn near_box(&self, position: i32) -> i32 {
        position.wrapping_mul(self.rate).wrapping_add(self.first) >> PLACES
    }

    /// The box at any position, by bisection. It stops at twice the coordinate range.
    #[inline(never)]
    const fn far_box(&self, position: i32) -> i32 {
        let mut step = 1 << 16;
        let mut found = -step;
        while step > 0 {
            if ((found + step) * self.period - self.phase - 1) >> 1 < position {
                found += step;
            }
            step >>= 1;
        }
        found
    }

    /// How far `position` is into box `number`, less the phase, weighted.
    #[inline(always)]
    const fn depth(&self, position: i32, number: i32) -> i32 {
        position
            .wrapping_mul(self.weight)
            .wrapping_sub(number.wrapping_mul(self.box_weight))
    }
}

/// `value / period` in fixed point, rounded up, with no 64-bit division.
const fn fixed_ratio(value: i32, period: i32) -> i32 {
    let (whole, unit) = (div_floor(value, period), div_floor(1 << PLACES, period));
    let (rest, unit_rest) = (value - whole * period, (1 << PLACES) - unit * period);
    (whole << PLACES) + rest * unit + div_floor(rest * unit_rest + period - 1, period)
}

const fn min(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
pub(super) struct Picker {
    /// The side of the window, in pixels.
    window: u32,
    x: Ruler,
    y: Ruler,
    /// A pixel is above a side that rises to the right when its depths sum to less than this.
    rising: i32,
    /// It is above a side that falls when its y depth exceeds its x depth by less than this.
    falling: i32,
    /// All ones when flat, and zero when pointy.
    flat: i32,
}

impl Picker {
    pub(super) const fn new(tile: &Tile, origin: (i32, i32)) -> Self {
        let window = min(
            Ruler::longest_window(tile.width),
            Ruler::longest_window(tile.pitch()),
        );
        let across = Ruler::new(origin.0, tile.width, tile.width, tile.rise(), window);
        let along = Ruler::new(origin.1, tile.height, tile.pitch(), tile.width, window);
        // A pixel on a falling side goes below it when pointy, and right of it when flat.
        let (x, y, flat) = match tile.orientation {
            Orientation::Pointy => (across, along, 0),
            Orientation::Flat => (along, across, 1),
        };
        let (x_phase, y_phase) = (x.phase * (x.weight / 2), y.phase * (y.weight / 2));
        Self {
            window: window as u32,
            x,
            y,
            flat: -flat,
            rising: tile.width * tile.rise() - x_phase - y_phase,
            falling: flat + x_phase - y_phase,
        }
    }

    /// The cell at position `(u, v)`, which is in box `(i, j)`.
    #[inline(always)]
    const fn cell(&self, (u, v): (i32, i32), (i, j): (i32, i32)) -> (i32, i32) {
        let (x, y) = (self.x.depth(u, i), self.y.depth(v, j));
        let (column, row) = if (i ^ j) & 1 == 0 {
            if y.wrapping_add(x) < self.rising {
                (i - 1, j - 1)
            } else {
                (i, j)
            }
        } else if y.wrapping_sub(x) < self.falling {
            (i, j - 1)
        } else {
            (i - 1, j)
        };
        // From doubled to axial. A mask is shorter here than a branch on the orientation.
        let half = (column + row) >> 1;
        (column - half + (half & self.flat), row - (half & self.flat))
    }
}

/// The tile and the centre of cell (0,0), in the pointy frame: x and y are exchanged when flat.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
#[doc(hidden)]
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
    /// right first and then below. Picking is fastest near the origin: within 4,096 pixels or
    /// more, for regular tiles of 24 to 256 pixels.
    #[inline]
    #[doc(alias("pick", "pixel_to_hex"))]
    pub const fn hex_at(&self, pixel: Pixel) -> Option<Hex> {
        let Picker { x, y, window, .. } = &self.picker;
        // A position that wraps is out of range either way.
        let (u, v) = (pixel.x.wrapping_sub(x.start), pixel.y.wrapping_sub(y.start));
        if u as u32 >= *window || v as u32 >= *window {
            return self.hex_far(u, v);
        }
        let (q, r) = self.picker.cell((u, v), (x.near_box(u), y.near_box(v)));
        Some(Hex::known(q, r))
    }

    #[cold]
    const fn hex_far(&self, u: i32, v: i32) -> Option<Hex> {
        let Picker { x, y, .. } = &self.picker;
        let (q, r) = self.picker.cell((u, v), (x.far_box(u), y.far_box(v)));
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
