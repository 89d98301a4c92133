//! The set whose bits are in index order.

use core::ops::Range;

use super::{CellSet, Chunk, Members, Packing, bits_below, ones, ring};
use crate::{Hex, MapError, Shape};

/// The [`CellSet`] to store. The cell with index `i` is bit `i % 32` of word `i / 32`.
pub type BitSet<S> = CellSet<Shape, S>;

/// A [`BitSet`] that owns an array. Size it as `ArrayBitSet<{ BitSet::needed(BOARD) }>`.
pub type ArrayBitSet<const WORDS: usize> = BitSet<[u32; WORDS]>;

/// A [`BitSet`] that owns a `Vec`. It needs the `alloc` feature.
#[cfg(feature = "alloc")]
pub type VecBitSet = BitSet<alloc::vec::Vec<u32>>;

impl BitSet<()> {
    /// The number of `u32` words that a [`BitSet`] takes.
    #[inline]
    pub const fn needed(shape: Shape) -> usize {
        shape.len().div_ceil(32)
    }
}

impl<const WORDS: usize> ArrayBitSet<WORDS> {
    /// An empty set.
    ///
    /// # Panics
    ///
    /// If `WORDS` is too small.
    #[track_caller]
    pub const fn new(shape: Shape) -> Self {
        Self::from_array(shape, [0; WORDS])
    }

    /// The set that the words in `storage` hold.
    ///
    /// # Panics
    ///
    /// If there are too few.
    #[track_caller]
    pub const fn from_array(shape: Shape, storage: [u32; WORDS]) -> Self {
        MapError::require(BitSet::needed(shape), WORDS);
        Self {
            order: shape,
            storage,
        }
    }
}

impl<'a> BitSet<&'a mut [u32]> {
    /// `N` empty sets in the start of `scratch`.
    pub(crate) fn carve<const N: usize>(
        order: Shape,
        scratch: &'a mut [u32],
    ) -> Result<[Self; N], MapError> {
        let mut rest = MapError::take(N * order.word_count(), scratch)?;
        rest.fill(0);
        Ok(core::array::from_fn(|_| Self {
            order,
            storage: rest.split_off_mut(..order.word_count()).unwrap_or_default(),
        }))
    }
}

impl<S: AsRef<[u32]>> BitSet<S> {
    /// The set that the words in `storage` hold. Zeros are the empty set, and a bit that is no
    /// cell's means nothing.
    ///
    /// # Errors
    ///
    /// Unless there are exactly as many as are [needed](BitSet::needed).
    pub fn try_new(shape: Shape, storage: S) -> Result<Self, MapError> {
        MapError::check_exact(BitSet::needed(shape), storage.as_ref().len())?;
        Ok(Self {
            order: shape,
            storage,
        })
    }
}

impl Packing for Shape {
    type Members<'a> = Members<'a>;

    fn of(shape: Shape) -> Self {
        shape
    }

    #[inline]
    fn shape(&self) -> &Shape {
        self
    }

    #[inline]
    fn word_count(&self) -> usize {
        BitSet::needed(*self)
    }

    #[inline]
    fn bit_of(&self, hex: Hex) -> Option<usize> {
        self.index_of(hex)
    }

    #[inline]
    fn last_bits(&self) -> u32 {
        u32::MAX >> (self.len().wrapping_neg() % 32)
    }

    #[inline]
    fn invert(&self, words: &mut [u32]) {
        words.iter_mut().for_each(|word| *word = !*word);
        if let Some(last) = words.last_mut() {
            *last &= self.last_bits();
        }
    }

    #[inline]
    fn read(&self, words: &[u32], (q, r): (i32, i32)) -> u32 {
        if !self.has_straight_rows() {
            let (order, storage) = (*self, words);
            let is_member = |hex| CellSet { order, storage }.contains(hex);
            let bit = |column| Hex::checked_new(q + column, r).is_some_and(is_member);
            return (0..32).map(|column| u32::from(bit(column)) << column).sum();
        }
        let row = Row::new(self, r - self.hex_in_row(0, 0).r());
        row.read(words, q - row.first_q)
    }

    #[inline]
    fn add(&self, words: &mut [u32], (q, r): (i32, i32), cells: u32) {
        let mut add_from = |column: u32, cells: u32| {
            let first = Hex::known(q + column as i32, r);
            add_bits(words, self.index_of_member(first), cells);
        };
        match ones(cells).next() {
            Some(first) if self.has_straight_rows() => add_from(first, cells >> first),
            _ => ones(cells).for_each(|column| add_from(column, 1)),
        }
    }

    #[inline]
    fn read_chunk(&self, words: &[u32], chunk: &Chunk) -> u32 {
        read_bits(words, chunk.index) & bits_below(chunk.len)
    }

    #[inline]
    fn add_chunk(&self, words: &mut [u32], chunk: &Chunk, bits: u32) {
        add_bits(words, chunk.index, bits);
    }

    #[cfg_attr(not(target_os = "none"), inline)]
    fn members<'a>(&'a self, words: &'a [u32]) -> Members<'a> {
        Members::new(*self, words)
    }

    fn merge_neighbors(&self, source: &[u32], target: &mut [u32], merge: impl Fn(u32, u32) -> u32) {
        ring::merge_rows(self, source, target, merge);
    }
}

/// The 32 bits from bit `index` on.
#[inline]
fn read_bits(words: &[u32], index: usize) -> u32 {
    let word = |number| u64::from(words.get(number).copied().unwrap_or(0));
    ((word(index / 32) | word(index / 32 + 1) << 32) >> (index % 32)) as u32
}

/// Sets `bits`, from bit `index` on.
#[inline]
pub(super) fn add_bits(words: &mut [u32], index: usize, bits: u32) {
    let pair = u64::from(bits) << (index % 32);
    for half in 0..2 {
        if let Some(word) = words.get_mut(index / 32 + half) {
            *word |= (pair >> (32 * half)) as u32;
        }
    }
}

/// One row of a shape. It is empty above and below the shape.
pub(super) struct Row {
    pub(super) indices: Range<usize>,
    pub(super) first_q: i32,
}

impl Row {
    #[inline]
    pub(super) fn new(shape: &Shape, row: i32) -> Self {
        let (indices, first_q) = match (0..shape.rows() as i32).contains(&row) {
            true => (shape.row_indices(row), shape.hex_in_row(row, 0).q()),
            false => (0..0, 0),
        };
        Self { indices, first_q }
    }

    /// The bits of the 32 cells from `column` on, with zeros beyond the row's ends.
    #[inline]
    pub(super) fn read(&self, words: &[u32], column: i32) -> u32 {
        let index = self.indices.start + column.max(0) as usize;
        (read_bits(words, index) & bits_below(self.indices.end as i32 - index as i32))
            .unbounded_shl(column.min(0).unsigned_abs())
    }
}
