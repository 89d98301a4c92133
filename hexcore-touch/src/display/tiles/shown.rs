//! What a view remembers of a map, so as to draw only what has changed.

use core::hash::{Hash, Hasher};

/// 32 bits that stand for a value. Two values have the same by a chance of one in four billion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::display) struct Print(u32);

impl Print {
    /// The print of no value, for what is unknown or half drawn.
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) fn of(value: &impl Hash) -> Self {
        let mut print = Self::NONE;
        value.hash(&mut print);
        Self(print.0.max(1))
    }
}

impl Hasher for Print {
    fn finish(&self) -> u64 {
        self.0.into()
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u16(&mut self, value: u16) {
        self.write_u32(value.into());
    }

    /// Each step can be undone, so values that differ in one word never agree.
    fn write_u32(&mut self, value: u32) {
        self.0 = (self.0 ^ value)
            .wrapping_mul(0x9E37_79B1)
            .rotate_left(15)
            .wrapping_add(1);
    }

    fn write_usize(&mut self, value: usize) {
        self.write_u32(value as u32 ^ (value as u64 >> 32) as u32);
    }
}

/// The map that is on the screen, or on its way there.
#[derive(Clone, Debug)]
pub(in crate::display) struct Shown<Cells: ?Sized = [Print]> {
    pub(super) board: Print,
    /// One print for all the cells that `cells` has no room for.
    pub(super) others: Print,
    /// How many rows have yet to be drawn whole. They start at `next_row`, and go on from the top.
    pub(super) rows_left: u32,
    pub(super) next_row: u32,
    /// The first changed cell that the last call had no time for.
    pub(super) next_cell: usize,
    /// The cells, in the order of the layout's `hexes_in`.
    pub(super) cells: Cells,
}

impl<const CELLS: usize> Shown<[Print; CELLS]> {
    pub(in crate::display) const NOTHING: Self = Self {
        board: Print::NONE,
        others: Print::NONE,
        rows_left: 0,
        next_row: 0,
        next_cell: 0,
        cells: [Print::NONE; CELLS],
    };
}
