//! Least squares over taps. It runs once for each calibration, so it can afford floats.

use core::{fmt, iter::FusedIterator, slice};

use hexcore::Pixel;

use super::Calibration;
use crate::{RawPoint, Screen};

/// tslib's divisor.
const SCALE: f64 = 65536.0;
/// Points lie on a line when they spread less than this across it, for each unit along it.
const MIN_THICKNESS: f64 = 1.0 / 25.0;
/// No panel is this coarse. The taps were all in one place.
const MAX_PIXELS_PER_COUNT: f64 = 8.0;

type Vector = [f64; 2];

/// What the controller measured for a target on the unrotated screen.
///
/// See [`Fit`] for an example.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tap {
    raw: [f32; 2],
    target: Pixel,
}

impl Tap {
    /// A tap on `target`. The raw x and y may be averages, with fractions.
    pub const fn new(raw: [f32; 2], target: Pixel) -> Self {
        Self { raw, target }
    }

    /// The raw x and y.
    pub const fn raw(&self) -> [f32; 2] {
        self.raw
    }

    /// Where the target was drawn.
    pub const fn target(&self) -> Pixel {
        self.target
    }

    fn input(&self) -> Vector {
        self.raw.map(f64::from)
    }

    fn output(&self) -> Vector {
        [self.target.x, self.target.y].map(f64::from)
    }
}

/// The calibration that comes closest to three or more taps, and how far it misses each.
///
/// Three taps always fit exactly, so only a fourth and a fifth can expose a bad one.
///
/// ```
/// use hexcore_touch::{RawPoint, Screen, calibration::{Fit, Tap}};
/// use hexcore::Pixel;
///
/// let taps = [
///     Tap::new([3500.0, 700.0], Pixel::new(50, 50)),
///     Tap::new([3500.0, 3340.0], Pixel::new(270, 50)),
///     Tap::new([1260.0, 3340.0], Pixel::new(270, 190)),
///     Tap::new([1260.0, 700.0], Pixel::new(50, 190)),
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
    /// If the taps are too few, lie on a line, are all in one place, or are out of range.
    pub fn solve(taps: &'a [Tap]) -> Result<Self, FitError> {
        if taps.len() < 3 {
            return Err(FitError::TooFewTaps { found: taps.len() });
        }
        if !taps.iter().flat_map(Tap::raw).all(f32::is_finite) {
            return Err(FitError::OutOfRange);
        }
        let raw = Cloud::of(taps, Tap::input);
        let targets = Cloud::of(taps, Tap::output);
        if raw.spread() * MAX_PIXELS_PER_COUNT <= targets.spread() {
            return Err(FitError::Clustered);
        }
        if raw.is_line() || targets.is_line() {
            return Err(FitError::Collinear);
        }

        let [a, b, c] = raw.regress(taps, |tap| tap.target.x.into());
        let [d, e, f] = raw.regress(taps, |tap| tap.target.y.into());
        let coefficients = [a, b, c, d, e, f, SCALE];
        if !coefficients
            .iter()
            .all(|value| libm::fabs(*value) <= i32::MAX.into())
        {
            return Err(FitError::OutOfRange);
        }
        let calibration = Calibration::try_new(coefficients.map(|value| value as i32))
            .map_err(|_| FitError::Collinear)?;
        let applies = |tap: &Tap| {
            calibration
                .apply(RawPoint::new(tap.raw[0] as i32, tap.raw[1] as i32))
                .is_some()
        };
        if !taps.iter().all(applies) {
            return Err(FitError::OutOfRange);
        }
        Ok(Self { taps, calibration })
    }

    /// The usual limit on a residual: 2% of the screen's diagonal, in pixels.
    pub fn default_limit(screen: Screen) -> f32 {
        0.02 * libm::hypotf(screen.width().into(), screen.height().into())
    }

    /// How far each tap lands from its target, in pixels.
    pub fn residuals(&self) -> Residuals<'a> {
        Residuals {
            taps: self.taps.iter(),
            calibration: self.calibration,
        }
    }

    /// The largest residual, in pixels.
    pub fn worst_residual(&self) -> f32 {
        self.residuals().fold(0.0, f32::max)
    }

    /// The calibration, if no residual is above `limit` pixels.
    ///
    /// # Errors
    ///
    /// [`FitError::Residual`], with the worst one.
    pub fn accept(&self, limit: f32) -> Result<Calibration, FitError> {
        let worst = self.worst_residual();
        if worst <= limit {
            Ok(self.calibration)
        } else {
            Err(FitError::Residual { worst, limit })
        }
    }
}

/// The mean and the covariance of a set of points.
struct Cloud {
    mean: Vector,
    xx: f64,
    xy: f64,
    yy: f64,
}

impl Cloud {
    fn of(taps: &[Tap], point: fn(&Tap) -> Vector) -> Self {
        let center = [
            mean(taps, |tap| point(tap)[0]),
            mean(taps, |tap| point(tap)[1]),
        ];
        let moment =
            |product: fn(Vector) -> f64| mean(taps, |tap| product(difference(point(tap), center)));
        Self {
            mean: center,
            xx: moment(|[x, _]| x * x),
            xy: moment(|[x, y]| x * y),
            yy: moment(|[_, y]| y * y),
        }
    }

    /// The root mean square distance from the mean.
    fn spread(&self) -> f64 {
        libm::sqrt(self.xx + self.yy)
    }

    fn determinant(&self) -> f64 {
        self.xx * self.yy - self.xy * self.xy
    }

    /// The determinant is compared with the cloud's own size, so the test has no unit.
    fn is_line(&self) -> bool {
        let threshold = MIN_THICKNESS * (self.xx + self.yy);
        self.determinant() <= threshold * threshold
    }

    /// The scaled, whole coefficients of the plane over the raw points that is closest to `value`.
    fn regress(&self, taps: &[Tap], value: fn(&Tap) -> f64) -> [f64; 3] {
        let center = mean(taps, value);
        let covariance = |axis: Vector| {
            mean(taps, |tap| {
                dot(axis, difference(tap.input(), self.mean)) * (value(tap) - center)
            })
        };
        let [x, y] = [[1.0, 0.0], [0.0, 1.0]].map(covariance);
        let slope = [x * self.yy - y * self.xy, y * self.xx - x * self.xy]
            .map(|term| SCALE * term / self.determinant());
        let whole = slope.map(libm::round);

        // Pixels are truncated, so a point that rounding leaves a hair short would land a whole
        // pixel short. The offset makes up for that, over twice the extent of the taps.
        let shortfall = |tap: &Tap| {
            let outer = difference(tap.input().map(|raw| 2.0 * raw), self.mean);
            dot(slope, outer) - dot(whole, outer)
        };
        let shortfall = taps.iter().map(shortfall).fold(f64::MIN, f64::max);
        [
            whole[0],
            whole[1],
            libm::round(SCALE * center - dot(slope, self.mean) + shortfall),
        ]
    }
}

fn mean(taps: &[Tap], value: impl Fn(&Tap) -> f64) -> f64 {
    taps.iter().map(value).sum::<f64>() / taps.len() as f64
}

fn difference(a: Vector, b: Vector) -> Vector {
    [a[0] - b[0], a[1] - b[1]]
}

fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

/// The iterator of [`Fit::residuals`].
#[derive(Clone, Debug)]
pub struct Residuals<'a> {
    taps: slice::Iter<'a, Tap>,
    calibration: Calibration,
}

impl Iterator for Residuals<'_> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let tap = self.taps.next()?;
        let [a, b, c, d, e, f, s] = self.calibration.coefficients().map(f64::from);
        let [x, y] = tap.output();
        let miss = [
            (dot([a, b], tap.input()) + c) / s - x,
            (dot([d, e], tap.input()) + f) / s - y,
        ];
        Some(libm::sqrt(dot(miss, miss)) as f32)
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
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// A value is not finite, or the calibration does not fit in 32 bits.
    OutOfRange,
    /// A tap missed its target, or the panel is not affine.
    Residual {
        /// The largest residual, in pixels.
        worst: f32,
        /// The most that was allowed.
        limit: f32,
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
                "the worst residual is {worst:.2} px, above the limit of {limit:.2} px: \
                 a tap missed its target, or the panel is not affine"
            ),
            Self::Abandoned => f.write_str("the calibration was abandoned"),
        }
    }
}

impl core::error::Error for FitError {}
