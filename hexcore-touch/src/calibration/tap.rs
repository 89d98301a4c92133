//! What a fit takes, and how it says how far it misses.

use core::fmt;

use hexcore::Pixel;

use crate::{RawPoint, arithmetic::divide};

/// Raw values and targets are fitted with this many bits of fraction.
pub(super) const FRACTION: u32 = 8;

/// What the controller measured for a target on the unrotated screen.
///
/// See [`Fit`](super::Fit) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tap {
    /// In 256ths of a count. A value that does not fit is at the limit, where a fit refuses it.
    pub(super) raw: [i32; 2],
    pub(super) target: Pixel,
}

impl Tap {
    /// A tap on `target`.
    pub const fn new(raw: RawPoint, target: Pixel) -> Self {
        Self::of_sum([raw.x as i64, raw.y as i64], 1, target)
    }

    /// A tap on `target` whose raw x and y are averages, with fractions. They are kept to 1/256.
    pub fn averaged(raw: [f32; 2], target: Pixel) -> Self {
        let fixed = |value: f32| match value.is_nan() {
            true => i32::MAX,
            false => {
                (f64::from(value) * f64::from(1 << FRACTION) + f64::from(0.5f32.copysign(value)))
                    as i32
            }
        };
        Self {
            raw: raw.map(fixed),
            target,
        }
    }

    /// The mean of `count` raw points, which is not zero.
    pub(super) const fn of_sum([x, y]: [i64; 2], count: u8, target: Pixel) -> Self {
        const fn mean(sum: i64, count: u8) -> i32 {
            let mean = divide(sum, count as i64, FRACTION);
            if mean as i32 as i64 == mean {
                mean as i32
            } else {
                i32::MAX
            }
        }
        Self {
            raw: [mean(x, count), mean(y, count)],
            target,
        }
    }

    /// What the controller measured, rounded down.
    pub const fn raw(&self) -> RawPoint {
        RawPoint::new(self.raw[0] >> FRACTION, self.raw[1] >> FRACTION)
    }

    /// Where the target was drawn.
    pub const fn target(&self) -> Pixel {
        self.target
    }
}

/// How far a tap lands from its target, to a hundredth of a pixel.
///
/// ```
/// use hexcore_touch::calibration::Residual;
///
/// assert!(Residual::from_hundredths(205) < Residual::from_pixels(3));
/// assert_eq!(Residual::from_hundredths(205).to_string(), "2.05");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Residual {
    hundredths: u32,
}

impl Residual {
    /// A whole number of pixels.
    pub const fn from_pixels(pixels: u16) -> Self {
        Self::from_hundredths(100 * pixels as u32)
    }

    /// So many hundredths of a pixel.
    pub const fn from_hundredths(hundredths: u32) -> Self {
        Self { hundredths }
    }

    /// The hundredths of a pixel.
    pub const fn hundredths(self) -> u32 {
        self.hundredths
    }
}

impl fmt::Display for Residual {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.hundredths / 100, self.hundredths % 100)
    }
}
