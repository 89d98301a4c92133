use core::{fmt, num::NonZeroU32};

use hexcore::Pixel;

use crate::{RawPoint, arithmetic::quotient};

/// The affine map from raw points to the unrotated screen, in tslib's integer form.
///
/// For the coefficients `[a, b, c, d, e, f, s]`, the pixel is `x = (a*xr + b*yr + c) / s` and
/// `y = (d*xr + e*yr + f) / s`, truncated. That covers swapped and mirrored axes.
///
/// ```
/// use hexcore_touch::{RawPoint, calibration::Calibration};
/// use hexcore::Pixel;
///
/// const MIRRORED: Calibration = Calibration::new([-1, 0, 319, 0, 1, 0, 1]);
/// assert_eq!(MIRRORED.apply(RawPoint::new(0, 7)), Some(Pixel::new(319, 7)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "[i32; 7]", into = "[i32; 7]"))]
pub struct Calibration {
    coefficients: [i32; 7],
    /// Below these magnitudes of raw x and y, the sums and their quotients fit in 32 bits.
    limits: [u32; 2],
    /// The logarithm of `s` when that is whole, as it is for nearly every panel. Otherwise 32.
    shift: u32,
}

impl Calibration {
    /// For a controller that reports screen pixels.
    pub const IDENTITY: Self = Self::new([1, 0, 0, 0, 1, 0, 1]);

    /// The map with the coefficients `[a, b, c, d, e, f, s]`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) fails.
    pub const fn new(coefficients: [i32; 7]) -> Self {
        match Self::try_new(coefficients) {
            Ok(calibration) => calibration,
            Err(error) => panic!("{}", error.reason()),
        }
    }

    /// The map with the coefficients `[a, b, c, d, e, f, s]`.
    ///
    /// # Errors
    ///
    /// If `s` is zero, or the map squeezes the panel onto a line.
    pub const fn try_new(coefficients: [i32; 7]) -> Result<Self, CalibrationError> {
        let [a, b, c, d, e, f, s] = coefficients;
        if s == 0 {
            return Err(CalibrationError::ZeroDivisor);
        }
        if a as i64 * e as i64 == b as i64 * d as i64 {
            return Err(CalibrationError::Singular);
        }
        // Each raw axis may use half of what the offset leaves.
        let room = (i32::MAX as u32).saturating_sub(larger(c, f).get()) / 2;
        // This offset leaves room only for the point (0,0), whose quotient would be 2³¹.
        let limits = if s == -1 && (c == i32::MIN || f == i32::MIN) {
            [0; 2]
        } else {
            [room / larger(a, d).get() + 1, room / larger(b, e).get() + 1]
        };
        let shift = if s > 0 && (s as u32).is_power_of_two() {
            s.trailing_zeros()
        } else {
            u32::BITS
        };
        Ok(Self {
            coefficients,
            limits,
            shift,
        })
    }

    /// The coefficients `[a, b, c, d, e, f, s]`.
    pub const fn coefficients(&self) -> [i32; 7] {
        self.coefficients
    }

    /// The pixel for `raw`, which may be off the screen.
    ///
    /// `None` if the point is too far out for 32-bit arithmetic: it never wraps onto a key.
    pub const fn apply(&self, raw: RawPoint) -> Option<Pixel> {
        if raw.x.unsigned_abs() >= self.limits[0] || raw.y.unsigned_abs() >= self.limits[1] {
            return None;
        }
        let [a, b, c, d, e, f, _] = self.coefficients;
        Some(Pixel::new(
            self.scale(a * raw.x + b * raw.y + c),
            self.scale(d * raw.x + e * raw.y + f),
        ))
    }

    /// `sum / s`, truncated. A Cortex-M0 has no divide instruction, so this shifts if it can.
    #[inline(always)]
    const fn scale(&self, sum: i32) -> i32 {
        match sum.checked_shr(self.shift) {
            Some(shifted) if sum >= 0 => shifted,
            _ => divide(sum, self.coefficients[6]),
        }
    }
}

impl TryFrom<[i32; 7]> for Calibration {
    type Error = CalibrationError;

    fn try_from(coefficients: [i32; 7]) -> Result<Self, CalibrationError> {
        Self::try_new(coefficients)
    }
}

impl From<Calibration> for [i32; 7] {
    fn from(calibration: Calibration) -> Self {
        calibration.coefficients
    }
}

#[cold]
#[inline(never)]
const fn divide(sum: i32, s: i32) -> i32 {
    let magnitude = quotient(sum.unsigned_abs(), larger(s, 1)) as i32;
    if (sum ^ s) < 0 {
        magnitude.wrapping_neg()
    } else {
        magnitude
    }
}

/// The larger magnitude, and at least 1.
const fn larger(a: i32, b: i32) -> NonZeroU32 {
    let (a, b) = (a.unsigned_abs(), b.unsigned_abs());
    match NonZeroU32::new(if a > b { a } else { b }) {
        Some(magnitude) => magnitude,
        None => NonZeroU32::MIN,
    }
}

/// Why seven coefficients, or two ranges, are no [`Calibration`].
///
/// ```
/// use hexcore_touch::calibration::{Calibration, CalibrationError};
///
/// assert_eq!(Calibration::try_new([1, 0, 0, 0, 1, 0, 0]), Err(CalibrationError::ZeroDivisor));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum CalibrationError {
    /// `s` is zero.
    ZeroDivisor,
    /// `a*e` equals `b*d`.
    Singular,
    /// [Raw ranges](super::RawRanges) are too long, or too far from zero, for 32 bits.
    OutOfRange,
}

impl CalibrationError {
    const fn reason(self) -> &'static str {
        match self {
            Self::ZeroDivisor => "the divisor, the seventh number, is zero",
            Self::Singular => {
                "the matrix is singular: it maps the whole panel to a line or a point"
            }
            Self::OutOfRange => "the raw ranges are too large for a 32-bit calibration",
        }
    }
}

impl fmt::Display for CalibrationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.reason())
    }
}

impl core::error::Error for CalibrationError {}
