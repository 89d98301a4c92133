//! A list that is filled with no branch.
//!
//! Which of a search's steps deserve more work is too random for a CPU to predict. So a tuned search
//! goes in stages. Each is a plain loop that lists what is left for the next.

use crate::Direction;

/// The memory of a [`Shortlist`]. Eight items can be written from any length.
pub(super) type Room<T> = [T; 255 + 8];

/// A row for each cell of a batch. It has room for all that a [`Side`] can name, so that needs no check.
pub(super) type Table<T> = [[T; 8]; 32];

/// Up to 255 items.
pub(super) struct Shortlist<'a, T> {
    room: &'a mut Room<T>,
    len: u8,
}

impl<'a, T> Shortlist<'a, T> {
    #[inline(always)]
    pub(super) const fn new(room: &'a mut Room<T>) -> Self {
        Self { room, len: 0 }
    }

    /// Writes `item` either way, and counts it only if it `is_wanted`.
    #[inline(always)]
    pub(super) fn push_if(&mut self, item: T, is_wanted: bool) {
        self.room[usize::from(self.len)] = item;
        self.len = self.len.wrapping_add(is_wanted.into());
    }

    #[inline(always)]
    pub(super) fn into_slice(self) -> &'a [T] {
        &self.room[..self.len.into()]
    }
}

impl Shortlist<'_, Side> {
    /// Lists each side of the cell at `place` that has its bit in `sides`, with one write.
    #[inline(always)]
    pub(super) fn push_sides(&mut self, place: usize, sides: u32) {
        /// For each set of sides, a byte for each member, and last their number.
        const BYTES: [u64; 64] = {
            let (mut table, mut sides) = ([0; 64], 1_usize);
            while sides < 64 {
                let (first, rest) = (sides.trailing_zeros(), table[sides & (sides - 1)]);
                table[sides] = (sides.count_ones() as u64) << 56 | rest << 8 | first as u64;
                sides += 1;
            }
            table
        };
        let bytes = BYTES[sides as usize % 64];
        let listed = (bytes + place as u64 * 0x0808_0808_0808).to_le_bytes();
        self.room[self.len.into()..][..8].copy_from_slice(&listed.map(Side));
        self.len = self.len.wrapping_add((bytes >> 56) as u8);
    }
}

/// One side of one cell in a batch of up to 32.
#[derive(Clone, Copy, Default)]
pub(super) struct Side(u8);

impl Side {
    #[inline(always)]
    pub(super) const fn new(place: usize, index: usize) -> Self {
        Self((8 * place + index) as u8)
    }

    /// Its place in a [`Table`] that is laid out flat.
    #[inline(always)]
    pub(super) const fn number(self) -> usize {
        self.0 as usize
    }

    /// Its item of `table`.
    #[inline(always)]
    pub(super) const fn of<T: Copy>(self, table: &Table<T>) -> T {
        table.as_flattened()[self.number()]
    }

    /// The last item in its cell's row.
    #[inline(always)]
    pub(super) const fn last_of<T: Copy>(self, table: &Table<T>) -> T {
        Self(self.0 | 7).of(table)
    }

    /// The cell's place in the batch.
    #[inline(always)]
    pub(super) const fn place(self) -> usize {
        self.0 as usize / 8
    }

    /// The index of its direction. The compiler knows only that it is below 8.
    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self.0 as usize % 8
    }

    #[inline(always)]
    pub(super) const fn direction(self) -> Direction {
        const PADDED: [Direction; 8] = {
            let [a, b, c, d, e, f] = Direction::ALL;
            [a, b, c, d, e, f, a, a]
        };
        PADDED[self.index()]
    }
}
