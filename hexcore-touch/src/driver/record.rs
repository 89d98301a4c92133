//! One finger's registers, which the FT6x06 and the CST816S lay out alike.

use crate::RawPoint;

/// The number of fingers is in the low half of this register, and their records follow it.
pub(super) const COUNT_REGISTER: u8 = 0x02;
pub(super) const RECORD_LEN: usize = 6;

const EVENT_LIFT: u8 = 1;
const EVENT_NONE: u8 = 3;

pub(super) enum Record {
    Down {
        id: u8,
        position: RawPoint,
    },
    /// Its position is junk.
    Lift,
    Unused,
}

impl Record {
    pub(super) fn decode(bytes: &[u8; RECORD_LEN]) -> Self {
        let &[x_high, x_low, y_high, y_low, ..] = bytes;
        let coordinate = |high: u8, low| u16::from_be_bytes([high & 0x0F, low]).into();
        match x_high >> 6 {
            EVENT_LIFT => Self::Lift,
            EVENT_NONE => Self::Unused,
            // A blank record would read as a press at (0,0).
            _ if *bytes == [0; RECORD_LEN] => Self::Unused,
            _ => Self::Down {
                id: y_high >> 4,
                position: RawPoint::new(coordinate(x_high, x_low), coordinate(y_high, y_low)),
            },
        }
    }
}
