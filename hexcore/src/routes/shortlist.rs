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

/// One side of one cell in a batch of up to 32.
#[derive(Clone, Copy, Default)]
pub(super) struct Side(u8);

impl Side {
    #[inline(always)]
    pub(super) const fn new(place: usize, index: usize) -> Self {
        Self((8 * place + index) as u8)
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
