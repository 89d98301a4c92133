//! What a [`CellSet`](super::CellSet) needs to know of where each cell's bit lies.

use core::{fmt::Debug, iter::FusedIterator};

use super::Chunk;
use crate::{Hex, Shape};

/// The order of the bits in a [`CellSet`](super::CellSet). It is sealed.
///
/// A function that takes a `&CellSet<impl Order, impl AsRef<[u32]>>` takes every kind of set.
pub trait Order: Sealed {}

impl<O: Sealed> Order for O {}

pub trait Sealed: Copy + 'static {
    /// Whether this is the order of a [`Mask`](crate::planes::Mask), whose words a wave can copy.
    const IS_PLANE: bool = false;
    type Members<'a>: FusedIterator<Item = Hex> + Clone + Debug;

    fn of(shape: Shape) -> Self;
    fn shape(&self) -> &Shape;
    fn word_count(&self) -> usize;

    /// The number of the bit of `hex`, counted through the words, or `None` outside the shape.
    fn bit_of(&self, hex: Hex) -> Option<usize>;

    /// The bits of the last word that count. Any other bit that is no cell's is always 0.
    fn last_bits(&self) -> u32;

    /// Flips the bit of each cell, and leaves the others 0.
    fn invert(&self, words: &mut [u32]);

    /// The bits of the 32 cells from `(q, r)` on toward greater `q`, with zeros outside the shape.
    fn read(&self, words: &[u32], first: (i32, i32)) -> u32;

    /// Sets some of those bits, which must be cells of the shape.
    fn add(&self, words: &mut [u32], first: (i32, i32), cells: u32);

    /// Whether the order parts some neighbours by a *cut*, as well as by seams.
    #[inline]
    fn has_cuts(&self) -> bool {
        false
    }

    /// `read` for a loop that has made sure that there are no cuts.
    #[inline(always)]
    fn read_uncut(&self, words: &[u32], first: (i32, i32)) -> u32 {
        self.read(words, first)
    }

    /// `add` for such a loop.
    #[inline(always)]
    fn add_uncut(&self, words: &mut [u32], first: (i32, i32), cells: u32) {
        self.add(words, first, cells);
    }

    /// The bits of the cells of a chunk.
    #[inline]
    fn read_chunk(&self, words: &[u32], chunk: &Chunk) -> u32 {
        let read = |(first, cells)| self.read(words, first) & cells;
        chunk.runs().map(read).sum()
    }

    /// Sets some of those bits.
    #[inline]
    fn add_chunk(&self, words: &mut [u32], chunk: &Chunk, bits: u32) {
        let add = |(first, cells)| self.add(words, first, bits & cells);
        chunk
            .runs()
            .filter(|(_, cells)| bits & cells != 0)
            .for_each(add);
    }

    fn members<'a>(&'a self, words: &'a [u32]) -> Self::Members<'a>;

    /// Calls `visit` with each cell beside a cut.
    fn for_each_cut(&self, _visit: impl FnMut(Hex)) {}

    /// Merges each cell's bit with those of its six neighbours, but not across a seam or a cut.
    fn merge_neighbors(&self, source: &[u32], target: &mut [u32], merge: impl Fn(u32, u32) -> u32);
}

/// The positions of the set bits, from the lowest.
#[inline(always)]
pub(crate) fn ones(mut word: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// The bits whose positions are less than `end`.
#[inline(always)]
pub(crate) const fn bits_below(end: i32) -> u32 {
    !u32::MAX.unbounded_shl(if end > 0 { end as u32 } else { 0 })
}
