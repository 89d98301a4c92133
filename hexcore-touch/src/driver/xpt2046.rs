use core::{fmt, slice};

use embedded_hal::{digital::InputPin, spi::SpiDevice};

use crate::{Contact, RawPoint, Reading};

// 12-bit differential conversions that leave the converter on.
const READ_X: u8 = 0xD1;
const READ_Y: u8 = 0x91;
const READ_Z1: u8 = 0xB1;
const READ_Z2: u8 = 0xC1;
/// A conversion that powers down afterwards, which turns PENIRQ back on.
const POWER_DOWN: u8 = 0x90;

const FULL_SCALE: u32 = 0xFFF;

/// The XPT2046 and ADS7846 resistive touch controllers.
///
/// Use SPI mode 0 with 8-bit words, at 2.5 MHz or less, and pull PENIRQ up. The pressure is the
/// conductance of the touch in microsiemens, so 400 is 2.5 kΩ.
///
/// ```
/// use embedded_hal::{digital::InputPin, spi::SpiDevice};
/// use hexcore_touch::{Keypad, Reading, driver::Xpt2046};
///
/// fn poll(panel: &mut Xpt2046<impl SpiDevice, impl InputPin>, keypad: &mut Keypad, now_ms: u32) {
///     keypad.update(now_ms, panel.read().unwrap_or(Reading::NoNews));
/// }
/// ```
#[derive(Debug)]
#[doc(alias = "Ads7846")]
pub struct Xpt2046<Spi, Pen> {
    spi: Spi,
    pen: Pen,
    pressure_scale: u32,
    contact: Contact,
}

impl<Spi: SpiDevice, Pen: InputPin> Xpt2046<Spi, Pen> {
    /// A driver for the controller on `spi`, with PENIRQ on `pen` and a 400 Ω X plate.
    pub const fn new(spi: Spi, pen: Pen) -> Self {
        Self {
            spi,
            pen,
            pressure_scale: pressure_scale(400),
            contact: Contact::new(0, RawPoint::new(0, 0)),
        }
    }

    /// Sets the resistance across the panel's X plate, which scales the pressure.
    ///
    /// Less than 64 Ω counts as 64.
    #[must_use]
    pub const fn with_plate_resistance(mut self, ohms: u16) -> Self {
        self.pressure_scale = pressure_scale(ohms);
        self
    }

    /// Turns PENIRQ on. Call it at start-up: a reset in mid-frame leaves PENIRQ off for good.
    ///
    /// # Errors
    ///
    /// If the bus fails.
    pub fn init(&mut self) -> Result<(), Xpt2046Error<Spi::Error, Pen::Error>> {
        self.spi
            .write(&[POWER_DOWN, 0, 0])
            .map_err(Xpt2046Error::Spi)
    }

    /// Polls the panel. The bus stays idle while nothing touches it.
    ///
    /// # Errors
    ///
    /// If the bus or the pin fails.
    pub fn read(&mut self) -> Result<Reading<'_>, Xpt2046Error<Spi::Error, Pen::Error>> {
        if !self.is_touched()? {
            return Ok(Reading::NoTouch);
        }
        let mut frame = [
            READ_X, 0, 0, READ_Y, 0, 0, READ_Z1, 0, 0, READ_Z2, 0, 0, POWER_DOWN, 0, 0,
        ];
        if let Err(fault) = self.spi.transfer_in_place(&mut frame) {
            // A frame cut short leaves PENIRQ off. The first fault is the one to report.
            _ = self.init();
            return Err(Xpt2046Error::Spi(fault));
        }
        // Values converted during a lift are junk.
        if !self.is_touched()? {
            return Ok(Reading::NoTouch);
        }

        let value =
            |at: usize| u32::from(u16::from_be_bytes([frame[at], frame[at + 1]]) >> 3) & FULL_SCALE;
        let (x, y, z1, z2) = (value(1), value(4), value(7), value(10));
        let on_rail = |value| value == 0 || value == FULL_SCALE;
        if on_rail(x) || on_rail(y) || z1 == 0 || z2 < z1 {
            return Ok(Reading::NoNews);
        }
        let pressure = (self.pressure_scale * z1).checked_div(x * (z2 - z1) / 64);
        let pressure = pressure
            .and_then(|p| u16::try_from(p).ok())
            .unwrap_or(u16::MAX);
        self.contact = Contact::new(0, RawPoint::new(x as i32, y as i32)).with_pressure(pressure);
        Ok(Reading::Touch(slice::from_ref(&self.contact)))
    }

    /// Gives the bus and the pin back.
    pub fn release(self) -> (Spi, Pen) {
        (self.spi, self.pen)
    }

    fn is_touched(&mut self) -> Result<bool, Xpt2046Error<Spi::Error, Pen::Error>> {
        self.pen.is_low().map_err(Xpt2046Error::Pen)
    }
}

/// The touch's resistance is `plate * x/4096 * (z2-z1)/z1`. In its inverse, the 4096 is split
/// between dividend and divisor, so that both fit in 32 bits.
const fn pressure_scale(plate_ohms: u16) -> u32 {
    64_000_000
        / if plate_ohms < 64 {
            64
        } else {
            plate_ohms as u32
        }
}

/// A fault in the wiring to an [`Xpt2046`].
///
/// The example on [`Xpt2046`] passes one on as [`Reading::NoNews`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Xpt2046Error<Spi, Pen> {
    /// The SPI transfer failed.
    Spi(Spi),
    /// PENIRQ could not be read.
    Pen(Pen),
}

impl<Spi: fmt::Debug, Pen: fmt::Debug> fmt::Display for Xpt2046Error<Spi, Pen> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spi(fault) => write!(f, "the SPI transfer failed: {fault:?}"),
            Self::Pen(fault) => write!(f, "PENIRQ could not be read: {fault:?}"),
        }
    }
}

impl<Spi: fmt::Debug, Pen: fmt::Debug> core::error::Error for Xpt2046Error<Spi, Pen> {}
