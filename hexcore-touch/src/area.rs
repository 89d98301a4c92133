//! A rectangle of the screen.

use core::ops::Range;

use hexcore::Pixel;

/// A rectangle of the picture: a board's [viewport](crate::Board::with_viewport), or a button.
///
/// ```
/// use hexcore::Pixel;
/// use hexcore_touch::Screen;
///
/// let (map, buttons) = Screen::new(320, 240).area().split_right(64);
/// assert_eq!((map.xs(), buttons.xs()), (0..256, 256..320));
/// assert!(buttons.contains(Pixel::new(300, 10)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Area {
    x: u16,
    y: u16,
    width: u16,
    height: u16,
}

impl Area {
    /// The area whose top left pixel is `(x, y)`. It ends where the largest screen does.
    pub const fn new(x: u16, y: u16, width: u16, height: u16) -> Self {
        Self {
            x,
            y,
            width: min(width, u16::MAX - x),
            height: min(height, u16::MAX - y),
        }
    }

    /// The x of each of its columns.
    pub const fn xs(self) -> Range<i32> {
        self.x as i32..self.x as i32 + self.width as i32
    }

    /// The y of each of its rows.
    pub const fn ys(self) -> Range<i32> {
        self.y as i32..self.y as i32 + self.height as i32
    }

    /// Its top left pixel.
    pub const fn top_left(self) -> Pixel {
        Pixel::new(self.x as i32, self.y as i32)
    }

    /// Its middle.
    pub const fn center(self) -> Pixel {
        Pixel::new(
            self.x as i32 + self.width as i32 / 2,
            self.y as i32 + self.height as i32 / 2,
        )
    }

    /// Whether `pixel` is in it.
    pub const fn contains(self, pixel: Pixel) -> bool {
        self.is_near(pixel, 0)
    }

    /// What is left, and a strip of up to `width` pixels that is cut from its right side.
    pub const fn split_right(self, width: u16) -> (Self, Self) {
        let left = self.width.saturating_sub(width);
        let strip = Self {
            x: self.x + left,
            width: self.width - left,
            ..self
        };
        (
            Self {
                width: left,
                ..self
            },
            strip,
        )
    }

    /// What is left, and a strip of up to `height` pixels that is cut from its bottom.
    pub const fn split_bottom(self, height: u16) -> (Self, Self) {
        let top = self.height.saturating_sub(height);
        let strip = Self {
            y: self.y + top,
            height: self.height - top,
            ..self
        };
        (
            Self {
                height: top,
                ..self
            },
            strip,
        )
    }

    /// A strip of up to `height` pixels that is cut from its top, and what is left.
    pub const fn split_top(self, height: u16) -> (Self, Self) {
        self.split_bottom(self.height.saturating_sub(height))
    }

    /// The part of it that is on a screen of this size.
    pub(crate) const fn clipped(self, width: u16, height: u16) -> Self {
        let width = min(self.width, width.saturating_sub(self.x));
        let height = min(self.height, height.saturating_sub(self.y));
        Self {
            width,
            height,
            ..self
        }
    }

    /// Its bottom right pixel, unless it is empty.
    pub(crate) const fn last(self) -> Option<Pixel> {
        match (self.width, self.height) {
            (0, _) | (_, 0) => None,
            _ => Some(Pixel::new(self.xs().end - 1, self.ys().end - 1)),
        }
    }

    /// Whether `pixel` is in it or at most `margin` pixels outside it.
    #[inline(always)]
    pub(crate) const fn is_near(&self, pixel: Pixel, margin: u8) -> bool {
        let margin = margin as u32;
        margin
            .wrapping_add_signed(pixel.x)
            .wrapping_sub(self.x as u32)
            < self.width as u32 + 2 * margin
            && margin
                .wrapping_add_signed(pixel.y)
                .wrapping_sub(self.y as u32)
                < self.height as u32 + 2 * margin
    }
}

const fn min(a: u16, b: u16) -> u16 {
    if a < b { a } else { b }
}
