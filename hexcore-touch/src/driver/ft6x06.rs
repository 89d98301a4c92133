use embedded_hal::i2c::I2c;
use heapless::Vec;

use crate::{Contact, RawPoint, Reading};

const ADDRESS: u8 = 0x38;
/// The number of contacts. Their records follow it.
const STATUS_REGISTER: u8 = 0x02;
const RECORD_LEN: usize = 6;
const MAX_CONTACTS: usize = 2;

const EVENT_LIFT: u8 = 1;
const EVENT_NONE: u8 = 3;
const NO_ID: u8 = 15;

/// The FT6206, FT6236 and FT6336 capacitive touch controllers, with two contacts.
///
/// ```
/// use embedded_hal::i2c::I2c;
/// use hexcore_touch::{Keypad, Reading, driver::Ft6x06};
///
/// fn poll(panel: &mut Ft6x06<impl I2c>, keypad: &mut Keypad, now_ms: u32) {
///     keypad.update(now_ms, panel.read().unwrap_or(Reading::NoNews));
/// }
/// ```
#[derive(Debug)]
pub struct Ft6x06<Bus> {
    bus: Bus,
    contacts: Vec<Contact, MAX_CONTACTS>,
}

impl<Bus: I2c> Ft6x06<Bus> {
    /// A driver for the controller at address `0x38` on `bus`.
    pub const fn new(bus: Bus) -> Self {
        Self {
            bus,
            contacts: Vec::new(),
        }
    }

    /// Polls the panel.
    ///
    /// # Errors
    ///
    /// If the bus fails.
    pub fn read(&mut self) -> Result<Reading<'_>, Bus::Error> {
        let mut frame = [0; 1 + MAX_CONTACTS * RECORD_LEN];
        self.bus
            .write_read(ADDRESS, &[STATUS_REGISTER], &mut frame)?;
        let [status, records @ ..] = frame;
        let (records, _) = records.as_chunks::<RECORD_LEN>();
        // The count is 15 just after a reset.
        let Some(records) = records.get(..usize::from(status & 0x0F)) else {
            return Ok(Reading::NoNews);
        };

        self.contacts.clear();
        for record @ &[x_high, x_low, y_high, y_low, ..] in records {
            let (event, id) = (x_high >> 6, y_high >> 4);
            if event == EVENT_LIFT {
                continue;
            }
            // A blank record would read as a press at (0,0).
            if event == EVENT_NONE || id == NO_ID || *record == [0; RECORD_LEN] {
                return Ok(Reading::NoNews);
            }
            let coordinate = |high: u8, low| u16::from_be_bytes([high & 0x0F, low]).into();
            let position = RawPoint::new(coordinate(x_high, x_low), coordinate(y_high, y_low));
            // There is room for a contact from each record.
            _ = self.contacts.push(Contact::new(id.into(), position));
        }
        Ok(if self.contacts.is_empty() {
            Reading::NoTouch
        } else {
            Reading::Touch(&self.contacts)
        })
    }

    /// Gives the bus back.
    pub fn release(self) -> Bus {
        self.bus
    }
}
