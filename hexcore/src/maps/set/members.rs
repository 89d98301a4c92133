use core::iter::FusedIterator;

use super::bits_below;
use crate::{Hex, Shape, maps::shape::Row};

/// The cells of a [`BitSet`](super::BitSet), in index order.
#[derive(Clone, Debug)]
#[must_use]
pub struct Members<'a> {
    shape: Shape,
    words: &'a [u32],
    /// The word that the front is in, and the members that it has not passed there.
    number: usize,
    rest: u32,
    /// The row that the front is in. Finding it anew would take a division.
    row: Row,
    /// The first index that the back has passed.
    end: usize,
}

impl<'a> Members<'a> {
    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn new(shape: Shape, words: &'a [u32]) -> Self {
        Self {
            shape,
            words,
            number: 0,
            rest: words.first().copied().unwrap_or(0),
            row: Row::before_first(),
            end: shape.len(),
        }
    }
}

impl Iterator for Members<'_> {
    type Item = Hex;

    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    fn next(&mut self) -> Option<Hex> {
        while self.rest == 0 {
            self.rest = *self.words.get(self.number + 1)?;
            self.number += 1;
        }
        let index = 32 * self.number + self.rest.trailing_zeros() as usize;
        if index >= self.end {
            return None;
        }
        self.rest &= self.rest - 1;
        while index >= self.row.indices().end {
            core::hint::cold_path();
            self.row = self.row.next(&self.shape);
        }
        Some(self.row.hex(index))
    }
}

impl DoubleEndedIterator for Members<'_> {
    fn next_back(&mut self) -> Option<Hex> {
        let mut numbers = (self.number..self.end.div_ceil(32)).rev();
        self.end = numbers.find_map(|number| {
            let word = match number == self.number {
                true => self.rest,
                false => *self.words.get(number)?,
            };
            let word = word & bits_below((self.end - 32 * number) as i32);
            Some(32 * number + word.checked_ilog2()? as usize)
        })?;
        self.shape.hex_of(self.end)
    }
}

impl FusedIterator for Members<'_> {}
