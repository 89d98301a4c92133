use core::{fmt, str::FromStr};

use super::{Calibration, CalibrationError};
use crate::{Rotation, Screen};

/// The contents of tslib's `pointercal` file: `a b c d e f s [width height [rotation]]`.
///
/// ```
/// use hexcore_touch::{Screen, calibration::Pointercal};
///
/// let line = "5600 0 -1200000 0 4200 -900000 65536 320 240";
/// let file: Pointercal = line.parse()?;
/// assert_eq!(file.screen(), Some(Screen::new(320, 240)));
/// assert_eq!(file.to_string(), line);
/// # Ok::<(), hexcore_touch::calibration::PointercalError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Pointercal {
    calibration: Calibration,
    screen: Option<Screen>,
}

impl Pointercal {
    /// A file that holds `calibration`, and declares `screen` if there is one.
    pub const fn new(calibration: Calibration, screen: Option<Screen>) -> Self {
        Self {
            calibration,
            screen,
        }
    }

    /// Reads a file up to its first NUL, after which shipped files have stale digits.
    ///
    /// # Errors
    ///
    /// If the file is not 7, 9 or 10 integers that make a calibration and a screen.
    pub fn parse(file: &[u8]) -> Result<Self, PointercalError> {
        let text = file.split(|&byte| byte == 0).next().unwrap_or(file);
        let text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
        let mut numbers = [0; 10];
        let mut count = 0;
        for word in text
            .split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty())
        {
            let number = str::from_utf8(word).ok().and_then(|word| word.parse().ok());
            let number = number.ok_or(PointercalError::NotAnInteger { field: count + 1 })?;
            if let Some(slot) = numbers.get_mut(count) {
                *slot = number;
            }
            count += 1;
        }
        match count {
            0 => return Err(PointercalError::Empty),
            7 | 9 | 10 => {}
            found => return Err(PointercalError::FieldCount { found }),
        }

        let [coefficients @ .., width, height, rotation] = numbers;
        let calibration =
            Calibration::try_new(coefficients).map_err(PointercalError::Calibration)?;
        let rotation = *Rotation::ALL
            .get(rotation as usize)
            .ok_or(PointercalError::Rotation)?;
        let screen = match (u16::try_from(width), u16::try_from(height), rotation) {
            (Ok(0), Ok(0), Rotation::None) => None,
            (Ok(width @ 1..), Ok(height @ 1..), _) => {
                Some(Screen::new(width, height).with_rotation(rotation))
            }
            _ => return Err(PointercalError::ScreenSize),
        };
        Ok(Self {
            calibration,
            screen,
        })
    }

    /// The map from raw points to the unrotated screen.
    pub const fn calibration(&self) -> Calibration {
        self.calibration
    }

    /// The screen, if the file declares one.
    pub const fn screen(&self) -> Option<Screen> {
        self.screen
    }
}

impl FromStr for Pointercal {
    type Err = PointercalError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text.as_bytes())
    }
}

impl fmt::Display for Pointercal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d, e, f, s] = self.calibration.coefficients();
        write!(out, "{a} {b} {c} {d} {e} {f} {s}")?;
        let Some(screen) = self.screen else {
            return Ok(());
        };
        let glass = screen.with_rotation(Rotation::None);
        write!(out, " {} {}", glass.width(), glass.height())?;
        match screen.rotation() {
            Rotation::None => Ok(()),
            rotation => write!(out, " {}", rotation as u8),
        }
    }
}

/// Why a file is no [`Pointercal`].
///
/// ```
/// use hexcore_touch::calibration::{Pointercal, PointercalError};
///
/// let error = "1 0 0 0 1 0".parse::<Pointercal>().unwrap_err();
/// assert!(matches!(error, PointercalError::FieldCount { found: 6, .. }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PointercalError {
    /// The file holds no numbers.
    Empty,
    /// A field is not a 32-bit integer.
    NotAnInteger {
        /// Which field, counted from 1.
        field: usize,
    },
    /// There are not 7, 9 or 10 numbers.
    FieldCount {
        /// How many there are.
        found: usize,
    },
    /// The first seven numbers make no calibration.
    Calibration(CalibrationError),
    /// The width or the height is not from 1 to 65,535.
    ScreenSize,
    /// The rotation is not from 0 to 3.
    Rotation,
}

impl fmt::Display for PointercalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const FORM: &str = "a pointercal is `a b c d e f s [width height [rotation]]`";
        match self {
            Self::Empty => f.write_str("the file is empty: it holds no calibration"),
            Self::NotAnInteger { field } => {
                write!(f, "field {field} is not a 32-bit integer; {FORM}")
            }
            Self::FieldCount { found } => write!(f, "found {found} numbers; {FORM}"),
            Self::Calibration(error) => error.fmt(f),
            Self::ScreenSize => f.write_str("the width and the height must be from 1 to 65535"),
            Self::Rotation => f.write_str("the rotation must be 0, 1, 2 or 3"),
        }
    }
}

impl core::error::Error for PointercalError {}
