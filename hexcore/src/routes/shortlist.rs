//! A list that is filled with no branch.
//!
//! Which of a search's steps deserve more work is too random for a CPU to predict. So a tuned search
//! goes in stages. Each is a plain loop that lists what is left for the next.

use crate::Direction;

/// The memory of a [`Shortlist`].
pub(super) type Room<T> = [T; 256];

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

/// A side of one of up to 32 cells: eight times the cell's place among them, plus the side's index.
#[derive(Clone, Copy, Default)]
pub(super) struct Side(u8);

impl Side {
    #[inline(always)]
    pub(super) const fn place(self) -> usize {
        self.0 as usize / 8
    }

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self.0 as usize % 8
    }

    #[inline(always)]
    pub(super) const fn direction(self) -> Direction {
        (const {
            let [a, b, c, d, e, f] = Direction::ALL;
            [a, b, c, d, e, f, a, a]
        })[self.index()]
    }
}

impl Shortlist<'_, Side> {
    /// Adds each side of the cell at `place` that has a bit in `sides`.
    #[inline(always)]
    pub(super) fn push_sides(&mut self, place: usize, sides: u32) {
        let listed = LISTED[sides as usize % 64];
        let bytes = listed + place as u64 * 0x0808_0808_0808;
        if let Some(room) = self.room[self.len.into()..].first_chunk_mut() {
            *room = bytes.to_le_bytes().map(Side);
        }
        self.len = self.len.wrapping_add((listed >> 56) as u8);
    }
}

/// For each six bits, the places of those that are set in the low bytes, and their count in the top one.
const LISTED: [u64; 64] = {
    let (mut table, mut bits) = ([0; _], 1_usize);
    while bits < 64 {
        let rest = table[bits & (bits - 1)] << 8;
        table[bits] = (bits.count_ones() as u64) << 56 | rest | bits.trailing_zeros() as u64;
        bits += 1;
    }
    table
};
