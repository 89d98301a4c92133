//! From the controller's units to screen pixels.
//!
//! A [`Calibration`] comes from a [`Fit`] over taps, which the [`Calibrator`] collects on
//! screen, from [`RawRanges`], or from a [`Pointercal`] file. A [`Store`] keeps it in flash.

mod fit;

mod flow;
mod matrix;
mod pointercal;
mod ranges;
mod squares;
#[cfg(feature = "store")]
mod store;
mod tap;

pub use fit::{Fit, FitError, Residuals};
pub use flow::{Calibrator, Progress};
pub use matrix::{Calibration, CalibrationError};
pub use pointercal::{Pointercal, PointercalError};
pub use ranges::RawRanges;
#[cfg(feature = "store")]
pub use store::{Store, StoreError};
pub use tap::{Residual, Tap};
