use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use embedded_storage::nor_flash::NorFlash;

use super::Calibration;

/// `HXC`, then the format's version.
const HEADER: [u8; 4] = *b"HXC\x01";
const RECORD_LEN: usize = 40;
/// The largest unit in which a flash may read or write.
const MAX_UNIT: usize = 256;
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// A calibration kept in two erase sectors of NOR flash.
///
/// A save erases and writes only the sector that does not hold the newest record, so a power cut
/// at any moment leaves the old record or the new one. A record is 40 bytes, little-endian:
///
/// | Bytes | Content |
/// |---|---|
/// | 0 to 3 | `HXC` and the version, 1 |
/// | 4 to 7 | a sequence number, one more than the last record's |
/// | 8 to 35 | the seven [coefficients](Calibration::coefficients) |
/// | 36 to 39 | the CRC-32 of all that, as zlib computes it |
///
/// ```
/// use embedded_storage::nor_flash::NorFlash;
/// use hexcore_touch::calibration::{Calibration, Store};
///
/// fn stored<F: NorFlash>(flash: F) -> Option<Calibration> {
///     let last_two_sectors = flash.capacity() - 2 * F::ERASE_SIZE;
///     Store::new(flash, last_two_sectors as u32).load().ok()?
/// }
/// ```
#[derive(Debug)]
pub struct Store<Flash> {
    flash: Flash,
    offset: u32,
}

impl<Flash: NorFlash> Store<Flash> {
    /// How many bytes are read and written for a record.
    const PADDED_LEN: usize = {
        let len = RECORD_LEN
            .next_multiple_of(Flash::READ_SIZE)
            .next_multiple_of(Flash::WRITE_SIZE);
        assert!(
            len <= MAX_UNIT,
            "the flash must read and write in units of at most 256 bytes"
        );
        assert!(
            len <= Flash::ERASE_SIZE,
            "an erase sector must hold a record"
        );
        len
    };

    /// A store in the two erase sectors that start at `offset`.
    pub const fn new(flash: Flash, offset: u32) -> Self {
        Self { flash, offset }
    }

    /// The calibration saved last, or `None` if no whole record of this version is there.
    ///
    /// # Errors
    ///
    /// If the flash fails, or the two sectors are not in it.
    pub fn load(&mut self) -> Result<Option<Calibration>, StoreError<Flash::Error>> {
        let [(_, newest), _] = self.sectors_newest_first()?;
        Ok(newest.map(|record| record.calibration))
    }

    /// Saves `calibration` and reads it back. It spares the flash if that is what it holds.
    ///
    /// # Errors
    ///
    /// If the flash fails, or the two sectors are not in it. The old record is never harmed.
    pub fn save(&mut self, calibration: Calibration) -> Result<(), StoreError<Flash::Error>> {
        let [(_, newest), (spare, _)] = self.sectors_newest_first()?;
        let sequence = match newest {
            Some(record) if record.calibration == calibration => return Ok(()),
            Some(record) => record.sequence.wrapping_add(1),
            None => 0,
        };
        let record = Record {
            sequence,
            calibration,
        };
        let mut bytes = [0xFF; MAX_UNIT];
        bytes[..RECORD_LEN].copy_from_slice(&record.encode());

        self.flash
            .erase(spare, spare + Flash::ERASE_SIZE as u32)
            .map_err(StoreError::Flash)?;
        self.flash
            .write(spare, &bytes[..Self::PADDED_LEN])
            .map_err(StoreError::Flash)?;
        if self.read(spare)? == Some(record) {
            Ok(())
        } else {
            Err(StoreError::Verify)
        }
    }

    /// Gives the flash back.
    pub fn release(self) -> Flash {
        self.flash
    }

    fn sectors_newest_first(&mut self) -> Result<[Sector; 2], StoreError<Flash::Error>> {
        let size = Flash::ERASE_SIZE as u32;
        let fits = self
            .offset
            .checked_add(2 * size)
            .is_some_and(|end| end as usize <= self.flash.capacity());
        if !fits || !self.offset.is_multiple_of(size) {
            return Err(StoreError::Offset);
        }
        let first = (self.offset, self.read(self.offset)?);
        let second = (self.offset + size, self.read(self.offset + size)?);
        let first_is_newest = match (first.1, second.1) {
            (Some(first), Some(second)) => first.sequence.wrapping_sub(second.sequence) as i32 > 0,
            (first, _) => first.is_some(),
        };
        Ok(if first_is_newest {
            [first, second]
        } else {
            [second, first]
        })
    }

    fn read(&mut self, sector: u32) -> Result<Option<Record>, StoreError<Flash::Error>> {
        let mut bytes = [0; MAX_UNIT];
        self.flash
            .read(sector, &mut bytes[..Self::PADDED_LEN])
            .map_err(StoreError::Flash)?;
        Ok(bytes.first_chunk().and_then(Record::decode))
    }
}

/// A sector's offset, and the record in it.
type Sector = (u32, Option<Record>);

#[derive(Clone, Copy, PartialEq)]
struct Record {
    sequence: u32,
    calibration: Calibration,
}

impl Record {
    fn encode(&self) -> [u8; RECORD_LEN] {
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

    fn decode(bytes: &[u8; RECORD_LEN]) -> Option<Self> {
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

/// Why a [`Store`] could not load or save.
///
/// ```
/// use embedded_storage::nor_flash::NorFlash;
/// use hexcore_touch::calibration::{Calibration, Store, StoreError};
///
/// fn load(store: &mut Store<impl NorFlash>) -> Option<Calibration> {
///     match store.load() {
///         Err(StoreError::Offset) => panic!("the memory map is wrong"),
///         outcome => outcome.ok()?,
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum StoreError<Fault> {
    /// The flash driver failed.
    Flash(Fault),
    /// The offset is not the start of two erase sectors of the flash.
    Offset,
    /// The record did not read back as it was written.
    Verify,
}

impl<Fault: fmt::Debug> fmt::Display for StoreError<Fault> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flash(fault) => write!(f, "the flash failed: {fault:?}"),
            Self::Offset => f.write_str("the offset is not the start of two erase sectors"),
            Self::Verify => f.write_str("the record did not read back as it was written"),
        }
    }
}

impl<Fault: fmt::Debug> core::error::Error for StoreError<Fault> {}
