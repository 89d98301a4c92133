use core::fmt;

use super::Hex;

/// An `Option<Hex>` in four bytes, for buffers, files and radio packets.
///
/// `q` is the low 16 bits and `r` the high 16, both in two's complement. No cell is `0x8000_8000`.
///
/// ```
/// use hexcore::{Hex, PackedHex};
///
/// let packed = PackedHex::from(Hex::new(2, -1));
/// assert_eq!(packed.to_bits(), 0xFFFF_0002);
/// assert_eq!(packed.get(), Some(Hex::new(2, -1)));
/// assert_eq!(PackedHex::from_bits(0x7FFF_7FFF), PackedHex::NONE);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct PackedHex(u32);

impl PackedHex {
    /// No cell.
    pub const NONE: Self = Self(0x8000_8000);

    /// Packs a cell, or the lack of one.
    #[inline]
    pub const fn new(hex: Option<Hex>) -> Self {
        match hex {
            Some(hex) => Self(hex.q() as u16 as u32 | (hex.r() as u32) << 16),
            None => Self::NONE,
        }
    }

    /// The cell, if there is one.
    #[inline]
    pub const fn get(self) -> Option<Hex> {
        if self.0 == Self::NONE.0 {
            None
        } else {
            Some(Hex::known(self.0 as i16 as i32, self.0 as i32 >> 16))
        }
    }

    /// Reads stored bits. Bits that name no cell give [`PackedHex::NONE`].
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self::new(Hex::checked_new(bits as i16 as i32, bits as i32 >> 16))
    }

    /// The bits to store.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        self.0
    }
}

impl Default for PackedHex {
    fn default() -> Self {
        Self::NONE
    }
}

impl From<Hex> for PackedHex {
    #[inline]
    fn from(hex: Hex) -> Self {
        Self::new(Some(hex))
    }
}

impl fmt::Debug for PackedHex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for PackedHex {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}", self.get());
    }
}
