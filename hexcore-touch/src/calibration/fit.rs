//! A calibration from taps, and whether it is good enough. It uses no floats.

use core::{fmt, iter::FusedIterator, slice};

use super::{
    Calibration, Residual, Tap,
    squares::{self, SCALE, dot},
    tap::FRACTION,
};
use crate::{
    Screen,
    arithmetic::{round, square_root},
};

/// The calibration that comes closest to three or more taps, and how far it misses each.
///
/// Three taps always fit exactly, so only a fourth and a fifth can expose a bad one.
///
/// ```
/// use hexcore_touch::{RawPoint, Screen, calibration::{Fit, Tap}};
/// use hexcore::Pixel;
///
/// let taps = [
///     Tap::new(RawPoint::new(3500, 700), Pixel::new(50, 50)),
///     Tap::new(RawPoint::new(3500, 3340), Pixel::new(270, 50)),
///     Tap::new(RawPoint::new(1260, 3340), Pixel::new(270, 190)),
///     Tap::new(RawPoint::new(1260, 700), Pixel::new(50, 190)),
/// ];
/// let calibration = Fit::solve(&taps)?.accept(Fit::default_limit(Screen::new(320, 240)))?;
/// assert_eq!(calibration.apply(RawPoint::new(2380, 2020)), Some(Pixel::new(160, 120)));
/// # Ok::<(), hexcore_touch::calibration::FitError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Fit<'a> {
    taps: &'a [Tap],
    calibration: Calibration,
}

impl<'a> Fit<'a> {
    /// Fits a calibration to `taps` by least squares.
    ///
    /// # Errors
    ///
    /// If the taps are too few, lie on a line, are all in one place, or are out of range: no raw
    /// value may reach ±131,072.
    pub fn solve(taps: &'a [Tap]) -> Result<Self, FitError> {
        if taps.len() < 3 {
            return Err(FitError::TooFewTaps { found: taps.len() });
        }
        let calibration =
            Calibration::try_new(squares::solve(taps)?).map_err(|_| FitError::Collinear)?;
        let applies = |tap: &Tap| calibration.apply(tap.raw()).is_some();
        if !taps.iter().all(applies) {
            return Err(FitError::OutOfRange);
        }
        Ok(Self { taps, calibration })
    }

    /// The usual limit on a residual: 2% of the screen's diagonal.
    pub fn default_limit(screen: Screen) -> Residual {
        // Each pixel of the diagonal allows two hundredths.
        let side = |pixels| i64::from(pixels) << (1 + FRACTION);
        length(side(screen.width()), side(screen.height()))
    }

    /// How far each tap lands from its target.
    pub fn residuals(&self) -> Residuals<'a> {
        Residuals {
            taps: self.taps.iter(),
            calibration: self.calibration,
        }
    }

    /// The largest residual.
    pub fn worst_residual(&self) -> Residual {
        self.residuals().fold(Residual::default(), Ord::max)
    }

    /// The calibration, if no residual is above `limit`.
    ///
    /// # Errors
    ///
    /// [`FitError::Residual`], with the worst one.
    pub fn accept(&self, limit: Residual) -> Result<Calibration, FitError> {
        let worst = self.worst_residual();
        if worst <= limit {
            Ok(self.calibration)
        } else {
            Err(FitError::Residual { worst, limit })
        }
    }
}

/// The length of a vector in hundredths of a pixel, with the taps' fraction.
fn length(x: i64, y: i64) -> Residual {
    // A miss of 80,000 pixels or more needs no exact figure.
    let square = |side: i64| side.unsigned_abs().min(1 << 31).pow(2);
    let root = square_root(square(x) + square(y));
    Residual::from_hundredths(round(root.into(), FRACTION) as u32)
}

/// The iterator of [`Fit::residuals`].
#[derive(Clone, Debug)]
pub struct Residuals<'a> {
    taps: slice::Iter<'a, Tap>,
    calibration: Calibration,
}

impl Iterator for Residuals<'_> {
    type Item = Residual;

    fn next(&mut self) -> Option<Residual> {
        let &Tap {
            raw: [x, y],
            target,
        } = self.taps.next()?;
        let [a, b, c, d, e, f, _] = self.calibration.coefficients();
        let miss = |a: i32, b: i32, c: i32, target: i32| {
            let offset = (i64::from(c) - (i64::from(target) << SCALE)) << FRACTION;
            (100 * (dot([a.into(), b.into()], x, y) + offset)) >> SCALE
        };
        Some(length(miss(a, b, c, target.x), miss(d, e, f, target.y)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.taps.size_hint()
    }
}

impl ExactSizeIterator for Residuals<'_> {}
impl FusedIterator for Residuals<'_> {}

/// Why taps give no calibration.
///
/// ```
/// use hexcore_touch::calibration::{Fit, FitError};
///
/// assert!(matches!(Fit::solve(&[]), Err(FitError::TooFewTaps { found: 0, .. })));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum FitError {
    /// There are fewer than three taps.
    TooFewTaps {
        /// How many there are.
        found: usize,
    },
    /// The taps or their targets lie on one line.
    Collinear,
    /// The taps are all in one place.
    Clustered,
    /// A value is too large or is no number, or the calibration does not fit in 32 bits.
    OutOfRange,
    /// A tap missed its target, or the panel is not affine.
    Residual {
        /// The largest residual.
        worst: Residual,
        /// The most that was allowed.
        limit: Residual,
    },
    /// The user stopped tapping before the last target.
    Abandoned,
}

impl fmt::Display for FitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFewTaps { found } => {
                write!(f, "a calibration needs at least 3 points, found {found}")
            }
            Self::Collinear => f.write_str("the points are collinear: spread them over both axes"),
            Self::Clustered => f.write_str("the raw points are all in one place"),
            Self::OutOfRange => f.write_str("the points are out of range for a 32-bit calibration"),
            Self::Residual { worst, limit } => write!(
                f,
                "the worst residual is {worst} px, above the limit of {limit} px: \
                 a tap missed its target, or the panel is not affine"
            ),
            Self::Abandoned => f.write_str("the calibration was abandoned"),
        }
    }
}

impl core::error::Error for FitError {}
