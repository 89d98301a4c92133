//! The PENIRQ wire, or its absence.

use core::convert::Infallible;

use embedded_hal::digital::InputPin;

/// Stands for a PENIRQ that is not wired. See [`Xpt2046::without_pen`](super::Xpt2046::without_pen).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct NoPen;

/// Any [`InputPin`], or [`NoPen`]. Outside code cannot name it.
pub trait InputPinOrNoPen {
    type Error;
    const IS_WIRED: bool;

    fn may_be_touched(&mut self) -> Result<bool, Self::Error>;
}

impl<Pin: InputPin> InputPinOrNoPen for Pin {
    type Error = Pin::Error;
    const IS_WIRED: bool = true;

    fn may_be_touched(&mut self) -> Result<bool, Pin::Error> {
        self.is_low()
    }
}

impl InputPinOrNoPen for NoPen {
    type Error = Infallible;
    const IS_WIRED: bool = false;

    fn may_be_touched(&mut self) -> Result<bool, Infallible> {
        Ok(true)
    }
}
