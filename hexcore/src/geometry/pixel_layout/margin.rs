//! Cells grown or shrunk by a number of pixels, for steady keys and gaps between them.

use super::{PixelLayout, Tile};
use crate::{
    Hex, Pixel,
    arithmetic::{clamp_magnitude, div_ceil, div_floor},
};

/// A cell with each side moved outward, as inequalities on half pixels from its centre in the
/// pointy frame. Each range is half open, which is the tie rule.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outline {
    width: i32,
    cap: i32,
    /// `-half_width <= a < half_width`
    pub(super) half_width: i32,
    /// `-half_height <= b < half_height`, which blunts the tips of a grown cell.
    pub(super) half_height: i32,
    /// `-room <= b * width < room`, where `room = tip - |a| * cap`
    tip: i32,
}

impl Outline {
    pub(super) const fn new(tile: &Tile, outward: i32) -> Self {
        let halves = 2 * clamp_magnitude(outward, PixelLayout::MAX_TILE);
        Self {
            width: tile.width,
            cap: tile.cap(),
            half_width: tile.width + halves,
            half_height: tile.height + halves,
            tip: tile.height * tile.width + halves * tile.slant,
        }
    }

    const fn contains(&self, (a, b): (i32, i32)) -> bool {
        within(a, self.half_width)
            && within(b, self.half_height)
            && within(b * self.width, self.tip - a.abs() * self.cap)
    }

    /// The first and last `a` inside, at a `b` within the height.
    pub(super) fn across(&self, b: i32) -> (i32, i32) {
        let room = self.tip - (-b * self.width).max(b * self.width + 1);
        let reach = match self.cap {
            _ if room < 0 => -1,
            0 => self.half_width,
            cap => div_floor(room, cap),
        };
        (-reach.min(self.half_width), reach.min(self.half_width - 1))
    }

    /// The first and last `b` inside, at an `a` within the width.
    pub(super) fn along(&self, a: i32) -> (i32, i32) {
        let room = self.tip - a.abs() * self.cap;
        let (up, down) = (div_floor(room, self.width), div_ceil(room, self.width));
        (-up.min(self.half_height), down.min(self.half_height) - 1)
    }
}

const fn within(value: i32, bound: i32) -> bool {
    -bound <= value && value < bound
}

impl PixelLayout {
    /// Whether `pixel` is in `hex` once each of its sides has moved out by `margin` pixels.
    ///
    /// With no margin this is `hex_at(pixel) == Some(hex)`. A margin counts up to
    /// [`PixelLayout::MAX_TILE`], and a slanted side's length is rounded to half a pixel.
    pub const fn is_near(&self, hex: Hex, pixel: Pixel, margin: i32) -> bool {
        Outline::new(&self.tile, margin).contains(self.local(hex, pixel))
    }

    /// Whether `pixel` is in `hex` once each of its sides has moved in by `gap` pixels.
    ///
    /// Two neighbours then have a dead strip of twice `gap` between them. A negative gap is a
    /// margin, and the other way round.
    pub const fn is_inside(&self, hex: Hex, pixel: Pixel, gap: i32) -> bool {
        self.is_near(hex, pixel, gap.saturating_neg())
    }

    /// `held` while `pixel` [is near](PixelLayout::is_near) it, and else the cell under `pixel`.
    ///
    /// ```
    /// use hexcore::{Hex, Orientation, Pixel, PixelLayout};
    ///
    /// let layout = PixelLayout::new(Orientation::Pointy, 32, 32, 16);
    /// assert_eq!(layout.hex_at_sticky(Pixel::new(18, 0), Hex::ZERO, 4), Some(Hex::ZERO));
    /// assert_eq!(layout.hex_at_sticky(Pixel::new(20, 0), Hex::ZERO, 4), Some(Hex::new(1, 0)));
    /// ```
    #[doc(alias = "hysteresis")]
    pub const fn hex_at_sticky(&self, pixel: Pixel, held: Hex, margin: i32) -> Option<Hex> {
        if self.is_near(held, pixel, margin) {
            Some(held)
        } else {
            self.hex_at(pixel)
        }
    }
}
