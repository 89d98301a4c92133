//! The stored bytes, which [`Store`](super::Store) describes.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::calibration::Calibration;

pub(super) const RECORD_LEN: usize = 40;
/// `HXC`, then the format's version.
const HEADER: [u8; 4] = *b"HXC\x01";
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Record {
    pub(super) sequence: u32,
    pub(super) calibration: Calibration,
}

impl Record {
    /// Sequence numbers wrap.
    pub(super) fn is_newer_than(&self, other: &Self) -> bool {
        self.sequence.wrapping_sub(other.sequence) as i32 > 0
    }

    pub(super) fn encode(&self) -> [u8; RECORD_LEN] {
        let [a, b, c, d, e, f, s] = self.calibration.coefficients().map(i32::to_le_bytes);
        let mut words = [
            HEADER,
            self.sequence.to_le_bytes(),
            a,
            b,
            c,
            d,
            e,
            f,
            s,
            [0; 4],
        ];
        words[9] = CRC.checksum(words[..9].as_flattened()).to_le_bytes();
        core::array::from_fn(|at| words[at / 4][at % 4])
    }

    pub(super) fn decode(bytes: &[u8; RECORD_LEN]) -> Option<Self> {
        let words: [[u8; 4]; 10] = bytes.as_chunks().0.try_into().ok()?;
        let [header, sequence, coefficients @ .., crc] = words;
        if header != HEADER || u32::from_le_bytes(crc) != CRC.checksum(words[..9].as_flattened()) {
            return None;
        }
        let calibration = Calibration::try_new(coefficients.map(i32::from_le_bytes)).ok()?;
        Some(Self {
            sequence: u32::from_le_bytes(sequence),
            calibration,
        })
    }
}
