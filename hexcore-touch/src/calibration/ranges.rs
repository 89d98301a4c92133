use core::num::NonZeroU64;

use super::{Calibration, CalibrationError};
use crate::{RawPoint, Rotation, Screen};

/// A calibration as other libraries state it: the raw values at the picture's edges, with a swap
/// and two mirrors.
///
/// The swap comes first, so the ranges and the mirrors name the axes of the picture. TFT_eSPI,
/// Xorg's evdev driver and ESPHome (since March 2025) all work in that order.
///
/// ```
/// use hexcore::Pixel;
/// use hexcore_touch::{RawPoint, Screen, calibration::RawRanges};
///
/// // Xorg's `Option "Calibration" "300 3800 200 3700"`, with "SwapAxes" and "InvertY".
/// let ranges = RawRanges::new([300, 3800], [200, 3700]).with_swap(true).with_mirror_y(true);
/// let calibration = ranges.calibration(Screen::new(320, 240))?;
/// assert_eq!(calibration.apply(RawPoint::new(200, 300)), Some(Pixel::new(0, 239)));
/// assert_eq!(calibration.apply(RawPoint::new(3700, 3800)), Some(Pixel::new(319, 0)));
/// # Ok::<(), hexcore_touch::calibration::CalibrationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct RawRanges {
    x: [i32; 2],
    y: [i32; 2],
    swap: bool,
    mirror_x: bool,
    mirror_y: bool,
}

impl RawRanges {
    /// The raw values in the picture's `[left, right]` columns and in its `[top, bottom]` rows.
    ///
    /// A range may run backwards, which mirrors its axis.
    pub const fn new(x: [i32; 2], y: [i32; 2]) -> Self {
        Self {
            x,
            y,
            swap: false,
            mirror_x: false,
            mirror_y: false,
        }
    }

    /// The five numbers that TFT_eSPI's `calibrateTouch` gives and its `setTouch` takes.
    ///
    /// The second and the fourth are the lengths of the ranges, not their ends.
    pub const fn from_tft_espi([x, x_length, y, y_length, flags]: [u16; 5]) -> Self {
        let (x, y) = (x as i32, y as i32);
        Self::new([x, x + x_length as i32], [y, y + y_length as i32])
            .with_swap(flags & 1 != 0)
            .with_mirror_x(flags & 2 != 0)
            .with_mirror_y(flags & 4 != 0)
    }

    /// Whether the controller's y runs across the picture, and its x down it.
    #[must_use]
    pub const fn with_swap(self, swap: bool) -> Self {
        Self { swap, ..self }
    }

    /// Whether left and right change places.
    #[must_use]
    pub const fn with_mirror_x(self, mirror_x: bool) -> Self {
        Self { mirror_x, ..self }
    }

    /// Whether top and bottom change places.
    #[must_use]
    pub const fn with_mirror_y(self, mirror_y: bool) -> Self {
        Self { mirror_y, ..self }
    }

    /// The calibration for ranges that were taken on `screen`, at its rotation.
    ///
    /// The values of a range, both ends included, are shared evenly among the pixels. So 0 to 319
    /// on 320 pixels changes nothing. Values past a range are off the screen: none is clamped.
    ///
    /// # Errors
    ///
    /// If a range or the screen has no extent, or 32 bits cannot give each pixel to within one.
    pub const fn calibration(self, screen: Screen) -> Result<Calibration, CalibrationError> {
        if self.x[0] == self.x[1]
            || self.y[0] == self.y[1]
            || screen.width() == 0
            || screen.height() == 0
        {
            return Err(CalibrationError::Singular);
        }
        let across = Axis::new(self.x, screen.width()).mirrored(self.mirror_x);
        let down = Axis::new(self.y, screen.height()).mirrored(self.mirror_y);
        // A calibration maps to the unrotated screen.
        let (x, y, swap) = match screen.rotation() {
            Rotation::None => (across, down, self.swap),
            Rotation::Clockwise => (down.mirrored(true), across, !self.swap),
            Rotation::UpsideDown => (across.mirrored(true), down.mirrored(true), self.swap),
            Rotation::Counterclockwise => (down, across.mirrored(true), !self.swap),
        };
        // The largest divisor that fits is the most exact.
        let mut divisor = 1 << 24;
        while divisor > 0 {
            if let Some(calibration) = with_divisor(x, y, swap, divisor) {
                return Ok(calibration);
            }
            divisor /= 2;
        }
        Err(CalibrationError::OutOfRange)
    }
}

const fn with_divisor(x: Axis, y: Axis, swap: bool, s: i32) -> Option<Calibration> {
    let (Some([x_slope, c]), Some([y_slope, f])) = (x.line(s), y.line(s)) else {
        return None;
    };
    let (coefficients, farthest) = if swap {
        (
            [0, x_slope, c, y_slope, 0, f, s],
            RawPoint::new(y.farthest(), x.farthest()),
        )
    } else {
        (
            [x_slope, 0, c, 0, y_slope, f, s],
            RawPoint::new(x.farthest(), y.farthest()),
        )
    };
    match Calibration::try_new(coefficients) {
        Ok(calibration) if calibration.apply(farthest).is_some() => Some(calibration),
        _ => None,
    }
}

/// The raw values in the first and the last of a line of pixels.
#[derive(Clone, Copy)]
struct Axis {
    first: i32,
    last: i32,
    pixels: u16,
}

impl Axis {
    const fn new([first, last]: [i32; 2], pixels: u16) -> Self {
        Self {
            first,
            last,
            pixels,
        }
    }

    const fn mirrored(self, mirror: bool) -> Self {
        if mirror {
            Self::new([self.last, self.first], self.pixels)
        } else {
            self
        }
    }

    /// The slope and the offset, times `divisor`, if they fit and lose less than a pixel.
    const fn line(self, divisor: i32) -> Option<[i32; 2]> {
        let values = NonZeroU64::MIN
            .saturating_add(self.first.abs_diff(self.last) as u64)
            .get();
        let length = self.pixels as u64 * divisor as u64;
        // Rounding down keeps the last value on the screen.
        let (slope, lost) = (length / values, length % values);
        if lost >= divisor as u64 || slope > i32::MAX as u64 {
            return None;
        }
        let slope = if self.first < self.last {
            slope as i32
        } else {
            -(slope as i32)
        };
        match self.first.checked_mul(-slope) {
            Some(offset) => Some([slope, offset]),
            None => None,
        }
    }

    /// The largest magnitude that must apply: a finger may keep its key some way past the edge.
    const fn farthest(self) -> i32 {
        let (first, last) = (self.first.saturating_abs(), self.last.saturating_abs());
        let end = if first > last { first } else { last };
        end.saturating_add_unsigned(self.first.abs_diff(self.last) / 4)
    }
}
