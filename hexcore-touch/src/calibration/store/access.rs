//! Bytes in and out of the flash, in the units that it takes and through one small buffer.

use embedded_storage::nor_flash::NorFlash;

use super::{
    Store, StoreError,
    record::{CRC, CRC_OF_A_WHOLE_RECORD, HEADER_LEN, Kind, Record},
};

/// A read error is lasting when it comes this many times in a row.
pub(super) const LASTING: usize = 3;
/// The largest unit in which a flash may read or write.
const MAX_UNIT: usize = 256;

/// Drivers that use DMA, such as nRF's QSPI, refuse a buffer that is not aligned.
#[repr(align(4))]
struct Buffer([u8; MAX_UNIT]);

impl<Flash: NorFlash> Store<Flash> {
    /// Every read and write is of whole units.
    const UNIT: usize = {
        let unit = Flash::READ_SIZE.next_multiple_of(Flash::WRITE_SIZE);
        assert!(
            unit <= MAX_UNIT && unit.is_multiple_of(Flash::READ_SIZE),
            "the flash must read and write in units of at most 256 bytes"
        );
        assert!(
            Kind::Calibration.record_len().next_multiple_of(unit) <= Flash::ERASE_SIZE,
            "an erase sector must hold a record"
        );
        unit
    };
    const CHUNK: usize = MAX_UNIT - MAX_UNIT % Self::UNIT;

    pub(super) fn padded(len: usize) -> usize {
        len.next_multiple_of(Self::UNIT)
    }

    /// Gives `take` each of the `len` bytes from `at` on, with its index.
    #[inline(never)]
    pub(super) fn read(
        &mut self,
        at: u32,
        len: usize,
        take: &mut dyn FnMut(usize, u8),
    ) -> Result<(), Flash::Error> {
        let (mut buffer, mut done) = (Buffer([0; _]), 0);
        while done < len {
            let chunk = &mut buffer.0[..Self::padded(len - done).min(Self::CHUNK)];
            self.flash.read(at + done as u32, chunk)?;
            for &byte in chunk.iter().take(len - done) {
                take(done, byte);
                done += 1;
            }
        }
        Ok(())
    }

    /// Whether the record at `at` is whole. What fits of its content is copied to `content`.
    pub(super) fn check(
        &mut self,
        at: u32,
        kind: Kind,
        content: &mut [u8],
    ) -> Result<bool, Flash::Error> {
        let mut crc = CRC.digest();
        self.read(at, kind.record_len(), &mut |index, byte| {
            crc.update(&[byte]);
            if let Some(slot) = content.get_mut(index.wrapping_sub(HEADER_LEN)) {
                *slot = byte;
            }
        })?;
        Ok(crc.finalize() == CRC_OF_A_WHOLE_RECORD)
    }

    pub(super) fn holds(&mut self, at: u32, record: &Record<'_>) -> Result<bool, Flash::Error> {
        let mut is_same = true;
        self.read(at, record.len(), &mut |index, byte| {
            is_same &= byte == record.byte(index)
        })?;
        Ok(is_same)
    }

    pub(super) fn is_blank(&mut self, at: u32, len: usize) -> bool {
        let mut bits = 0xFF;
        self.read(at, len, &mut |_, byte| bits &= byte).is_ok() && bits == 0xFF
    }

    /// Whether both ends of the sector are read errors, as after a torn erase. It gives the error.
    pub(super) fn silence(&mut self, sector: u32) -> Option<Flash::Error> {
        self.read(sector, 1, &mut |_, _| {}).err()?;
        let last = sector + (Flash::ERASE_SIZE - Self::UNIT) as u32;
        self.read(last, 1, &mut |_, _| {}).err()
    }

    pub(super) fn erase(&mut self, sector: u32) -> Result<(), StoreError<Flash::Error>> {
        let end = sector + Flash::ERASE_SIZE as u32;
        self.flash.erase(sector, end).map_err(StoreError::Flash)
    }

    /// Writes `record`, and reads it back.
    pub(super) fn write(
        &mut self,
        at: u32,
        record: &Record<'_>,
    ) -> Result<(), StoreError<Flash::Error>> {
        self.program(at, record).map_err(StoreError::Flash)?;
        self.verify(|store| store.holds(at, record))
    }

    // Out of line, so that its buffer and that of a read are never on the stack together.
    #[inline(never)]
    fn program(&mut self, at: u32, record: &Record<'_>) -> Result<(), Flash::Error> {
        let (mut buffer, mut done) = (Buffer([0; _]), 0);
        while done < record.len() {
            let start = at + done as u32;
            let chunk = &mut buffer.0[..Self::padded(record.len() - done).min(Self::CHUNK)];
            for byte in &mut *chunk {
                *byte = record.byte(done);
                done += 1;
            }
            self.flash.write(start, chunk)?;
        }
        Ok(())
    }

    /// Fails unless `is_right`, which is tried again after an error that may pass.
    pub(super) fn verify(
        &mut self,
        mut is_right: impl FnMut(&mut Self) -> Result<bool, Flash::Error>,
    ) -> Result<(), StoreError<Flash::Error>> {
        let mut tries = 0;
        loop {
            tries += 1;
            match is_right(self) {
                Ok(true) => return Ok(()),
                Ok(false) => return Err(StoreError::Verify),
                Err(fault) if tries == LASTING => return Err(StoreError::Flash(fault)),
                Err(_) => {}
            }
        }
    }
}
