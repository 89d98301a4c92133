use embedded_hal::i2c::{Error, ErrorKind, I2c, NoAcknowledgeSource};
use embedded_hal_async::i2c::I2c as AsyncI2c;

use super::{
    listing,
    record::{COUNT_REGISTER, RECORD_LEN, Record},
};
use crate::{Contact, RawPoint, Reading};

const ADDRESS: u8 = 0x15;

/// The count, then the record.
type Frame = [u8; 1 + RECORD_LEN];

/// The CST816S capacitive touch controller of round watch screens, with one contact.
///
/// The chip sleeps after two idle seconds, and does not answer its address until it is touched.
/// That is no fault here, and there is no start-up step that it could fail. The price is that a
/// chip which is not connected looks the same as one that sleeps.
///
/// ```
/// use embedded_hal::i2c::I2c;
/// use hexcore_touch::{Keypad, Reading, driver::Cst816s};
///
/// fn run(bus: impl I2c, keypad: &mut Keypad, polls: impl Iterator<Item = u32>) {
///     let mut panel = Cst816s::new(bus).with_size(240, 240);
///     for now_ms in polls {
///         keypad.update(now_ms, panel.read().unwrap_or(Reading::NoNews));
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Cst816s<Bus> {
    bus: Bus,
    decoder: Decoder,
}

impl<Bus> Cst816s<Bus> {
    /// A driver for the controller at address `0x15` on `bus`. Keep its reset pin high.
    pub const fn new(bus: Bus) -> Self {
        let decoder = Decoder {
            size: [u16::MAX; 2],
            contact: None,
        };
        Self { bus, decoder }
    }

    /// Takes a position outside `width` by `height`, in the controller's axes, as no news.
    ///
    /// The chip sends such frames now and then. Without this, one of them in mid-touch looks like
    /// a finger that left the screen and came back.
    #[must_use]
    pub const fn with_size(mut self, width: u16, height: u16) -> Self {
        self.decoder.size = [width, height];
        self
    }

    /// Gives the bus back.
    pub fn release(self) -> Bus {
        self.bus
    }
}

impl<Bus: I2c> Cst816s<Bus> {
    /// Polls the panel.
    ///
    /// # Errors
    ///
    /// If the bus fails in any other way than an unanswered address.
    pub fn read(&mut self) -> Result<Reading<'_>, Bus::Error> {
        let mut frame = [0; _];
        let outcome = self.bus.write_read(ADDRESS, &[COUNT_REGISTER], &mut frame);
        Ok(self.decoder.decode(answered(outcome)?.then_some(&frame)))
    }
}

impl<Bus: AsyncI2c> Cst816s<Bus> {
    /// Polls the panel over an async bus.
    ///
    /// # Errors
    ///
    /// If the bus fails in any other way than an unanswered address.
    pub async fn read_async(&mut self) -> Result<Reading<'_>, Bus::Error> {
        let mut frame = [0; _];
        let outcome = self
            .bus
            .write_read(ADDRESS, &[COUNT_REGISTER], &mut frame)
            .await;
        Ok(self.decoder.decode(answered(outcome)?.then_some(&frame)))
    }
}

/// Whether the chip was awake. Some buses cannot tell which byte went unanswered.
fn answered<Fault: Error>(outcome: Result<(), Fault>) -> Result<bool, Fault> {
    use NoAcknowledgeSource::{Address, Unknown};
    match outcome {
        Ok(()) => Ok(true),
        Err(fault) if matches!(fault.kind(), ErrorKind::NoAcknowledge(Address | Unknown)) => {
            Ok(false)
        }
        Err(fault) => Err(fault),
    }
}

#[derive(Debug)]
struct Decoder {
    size: [u16; 2],
    /// The finger in the last frame that made sense.
    contact: Option<Contact>,
}

impl Decoder {
    fn decode(&mut self, frame: Option<&Frame>) -> Reading<'_> {
        let Some([count, record @ ..]) = frame else {
            // The chip does not sleep under a finger, so silence in mid-touch is no lift.
            return self.contact.map_or(Reading::NoTouch, |_| Reading::NoNews);
        };
        self.contact = match (count & 0x0F, Record::decode(record)) {
            (0, _) | (1, Record::Lift) => None,
            (1, Record::Down { position, .. }) if self.is_on_panel(position) => {
                Some(Contact::new(0, position))
            }
            _ => return Reading::NoNews,
        };
        listing(self.contact.as_slice())
    }

    fn is_on_panel(&self, RawPoint { x, y }: RawPoint) -> bool {
        let [width, height] = self.size.map(i32::from);
        x < width && y < height
    }
}
