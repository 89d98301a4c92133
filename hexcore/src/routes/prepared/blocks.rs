//! The landmarks' table while a flood fills it.
//!
//! Plainly, a landmark's cost goes into each cell's row. But that would fetch the whole table for
//! every landmark. So the rows are grouped in blocks, and each keeps a landmark's costs together, as
//! a *strip*. In the end each block is turned into rows.
//!
//! A word of a strip serves two cells, half a block apart. With an odd number of cells, the last is
//! in no block.

use core::num::NonZeroUsize;

use super::{
    super::cpu::prefetch,
    landmarks::{LANDMARKS, Row, write},
};

/// The cells in a block, unless the scratch is too short to hold that many rows.
const BLOCK: usize = 1000;

/// The lower half of a word.
pub(super) const LOWER: u32 = 0xffff;

/// Until its own turn, the last landmark's strip holds the upper halves that each flood starts from.
const STARTS: usize = LANDMARKS - 1;

pub(super) struct Blocks<'a> {
    rows: &'a mut [Row],
    len: NonZeroUsize,
    /// The row of a cell that is in no block, and the word that it starts from.
    odd: Option<(&'a mut Row, u32)>,
}

impl<'a> Blocks<'a> {
    /// Notes the `words` that each flood starts from. It fails if there are too few to make a block.
    pub(super) fn new(rows: &'a mut [Row], words: &[u32]) -> Option<Self> {
        let len = NonZeroUsize::new((rows.len() / 8).min(BLOCK) & !1)?;
        let (rows, odd) = rows.split_at_mut(rows.len() & !1);
        for (block, words) in rows.chunks_mut(len.get()).zip(words.chunks(len.get())) {
            let (first, second) = words.split_at(words.len() / 2);
            for (both, (a, b)) in strip(block, STARTS)
                .iter_mut()
                .zip(first.iter().zip(second))
            {
                *both = a >> 16 | b & !LOWER;
            }
        }
        let odd = odd.first_mut().zip(words.last().copied());
        Some(Self { rows, len, odd })
    }

    /// Stores the `cost` of each of `words`. Each then gets back the upper half that it started
    /// from, above the less of that cost and its lower half.
    #[inline(always)]
    pub(super) fn store(&mut self, landmark: usize, words: &mut [u32], cost: impl Fn(u32) -> u32) {
        let renew =
            |word: &mut u32, start: u32| *word = start & !LOWER | cost(*word).min(*word & LOWER);
        if let Some(((row, start), word)) = self.odd.as_mut().zip(words.last_mut()) {
            write(row, landmark, cost(*word));
            renew(word, *start);
        }
        let mut blocks = self.rows.chunks_mut(self.len.get()).peekable();
        for words in words.chunks_mut(self.len.get()) {
            let Some(block) = blocks.next() else { return };
            if let Some(next) = blocks.peek_mut() {
                for landmark in [landmark, STARTS] {
                    // One word of each cache line.
                    strip(next, landmark).iter().step_by(16).for_each(prefetch);
                }
            }
            let (first, second) = words.split_at_mut(words.len() / 2);
            for (both, (&a, &b)) in strip(block, landmark)
                .iter_mut()
                .zip(first.iter().zip(&*second))
            {
                *both = cost(a) | cost(b) << 16;
            }
            for (&mut starts, (a, b)) in strip(block, STARTS)
                .iter_mut()
                .zip(first.iter_mut().zip(second))
            {
                renew(a, starts << 16);
                renew(b, starts);
            }
        }
    }

    /// Turns each block into rows, by way of `scratch`.
    pub(super) fn finish(self, scratch: &mut [u32]) -> Option<()> {
        for block in self.rows.chunks_mut(self.len.get()) {
            let (half, copy) = (
                block.len() / 2,
                scratch.get_mut(..block.as_flattened().len())?,
            );
            copy.copy_from_slice(block.as_flattened());
            let (first, second) = block.split_at_mut(half);
            for (cell, (first, second)) in first.iter_mut().zip(second).enumerate() {
                for (pair, (first, second)) in first.iter_mut().zip(second).enumerate() {
                    let even = *copy.get(2 * pair * half + cell)?;
                    let odd = *copy.get((2 * pair + 1) * half + cell)?;
                    (*first, *second) = (even & LOWER | odd << 16, even >> 16 | odd & !LOWER);
                }
            }
        }
        Some(())
    }
}

/// The words of a block that hold the costs of `landmark`.
#[inline(always)]
fn strip(block: &mut [Row], landmark: usize) -> &mut [u32] {
    let len = block.len() / 2;
    let rest = block.as_flattened_mut().get_mut(landmark * len..);
    rest.and_then(|rest| rest.get_mut(..len))
        .unwrap_or_default()
}
