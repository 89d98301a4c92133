//! The set whose bits are a plane.

mod fill;
mod members;

pub use fill::MaskFill;
pub use members::Members;

use super::frame::Frame;
use crate::{
    Hex, MapError, Shape,
    maps::{CellSet, Packing},
};

/// The [`CellSet`] that is kept in rows of whole words.
///
/// It is larger than a [`BitSet`](crate::BitSet), and quicker at work that involves neighbours.
/// To store it, [copy it into](CellSet::copy_into) a `BitSet`.
///
/// ```
/// use hexcore::planes::{ArrayMask, Mask};
/// use hexcore::{ArrayBitSet, Hex, Shape};
///
/// const BOARD: Shape = Shape::hexagon(1);
/// let mut stored = ArrayBitSet::from_array(BOARD, [0b000_1000]);
/// let mut mask = ArrayMask::<{ Mask::needed(BOARD) }>::new(BOARD);
/// mask.copy_from(&stored)?;
/// mask.insert(Hex::new(1, 0));
/// mask.copy_into(&mut stored)?;
/// assert_eq!(stored.as_words(), [0b001_1000]);
/// # Ok::<(), hexcore::MapError>(())
/// ```
pub type Mask<S> = CellSet<Frame, S>;

/// A [`Mask`] that owns an array. Size it as `ArrayMask<{ Mask::needed(BOARD) }>`.
pub type ArrayMask<const WORDS: usize> = Mask<[u32; WORDS]>;

/// A [`Mask`] that owns a `Vec`. It needs the `alloc` feature.
#[cfg(feature = "alloc")]
pub type VecMask = Mask<alloc::vec::Vec<u32>>;

impl Mask<()> {
    /// The number of `u32` words that a [`Mask`] takes. This is the size of one plane.
    pub const fn needed(shape: Shape) -> usize {
        Frame::new(shape).words()
    }
}

impl<const WORDS: usize> ArrayMask<WORDS> {
    /// An empty set.
    ///
    /// # Panics
    ///
    /// If `WORDS` is too small.
    #[track_caller]
    pub const fn new(shape: Shape) -> Self {
        let (order, storage) = (Frame::new(shape), [0; WORDS]);
        MapError::require(order.words(), WORDS);
        Self { order, storage }
    }
}

impl<S: AsMut<[u32]>> Mask<S> {
    /// The set that the words in `storage` hold. Zeros are the empty set, and a bit that is no
    /// cell's means nothing.
    ///
    /// # Errors
    ///
    /// Unless there are exactly as many as are [needed](Mask::needed).
    pub fn try_new(shape: Shape, mut storage: S) -> Result<Self, MapError> {
        let order = Frame::new(shape);
        MapError::check_exact(order.words(), storage.as_mut().len())?;
        order.trim(storage.as_mut());
        Ok(Self { order, storage })
    }
}

impl Packing for Frame {
    const IS_PLANE: bool = true;
    type Members<'a> = Members<'a>;

    fn of(shape: Shape) -> Self {
        Self::new(shape)
    }

    #[inline]
    fn shape(&self) -> &Shape {
        &self.shape
    }

    #[inline]
    fn word_count(&self) -> usize {
        self.words()
    }

    #[inline]
    fn bit_of(&self, hex: Hex) -> Option<usize> {
        let place = self.locate(hex)?;
        Some(32 * place.index + place.bit.trailing_zeros() as usize)
    }

    #[inline]
    fn last_bits(&self) -> u32 {
        u32::MAX
    }

    fn invert(&self, words: &mut [u32]) {
        self.invert_cells(words);
    }

    #[inline(always)]
    fn read(&self, words: &[u32], first: (i32, i32)) -> u32 {
        match self.is_folded() {
            true => read_folded(self, words, first),
            false => self.read_uncut(words, first),
        }
    }

    #[inline(always)]
    fn add(&self, words: &mut [u32], first: (i32, i32), cells: u32) {
        match self.is_folded() {
            true => add_folded(self, words, first, cells),
            false => self.add_uncut(words, first, cells),
        }
    }

    #[inline]
    fn has_cuts(&self) -> bool {
        self.is_folded()
    }

    #[inline(always)]
    fn read_uncut(&self, words: &[u32], first: (i32, i32)) -> u32 {
        let (indices, shift) = self.pair(first);
        let word = |index: usize| u64::from(words.get(index).copied().unwrap_or(0));
        ((word(indices[0]) | word(indices[1]) << 32) >> shift) as u32
    }

    #[inline(always)]
    fn add_uncut(&self, words: &mut [u32], first: (i32, i32), cells: u32) {
        let (indices, shift) = self.pair(first);
        let cells = u64::from(cells) << shift;
        for (index, cells) in [(indices[0], cells), (indices[1], cells >> 32)] {
            if let Some(word) = words.get_mut(index) {
                *word |= cells as u32;
            }
        }
    }

    fn members<'a>(&'a self, words: &'a [u32]) -> Members<'a> {
        Members::new(self, words)
    }

    fn for_each_cut(&self, mut visit: impl FnMut(Hex)) {
        if self.is_folded() {
            self.for_each_word(|_, strip, row| {
                self.for_each_hex((strip, row), self.cuts(strip, row), &mut visit);
            });
        }
    }

    fn merge_neighbors(&self, source: &[u32], target: &mut [u32], merge: impl Fn(u32, u32) -> u32) {
        let height = self.height();
        for strip in 0..self.strips() {
            // The cells of one row, those at `q - 1`, and those at `q + 1`.
            let shifted = |row: usize| {
                let index = strip * height + row;
                let word = |index| source.get(index).filter(|_| row < height);
                let [left, own, right] = [index.wrapping_sub(height), index, index + height]
                    .map(|index| word(index).copied().unwrap_or(0));
                [own, own << 1 | left >> 31, own >> 1 | right << 31]
            };
            let (mut above, mut here) = ([0; 3], shifted(0));
            let words = target.iter_mut().skip(strip * height);
            for (row, word) in words.take(height).enumerate() {
                let below = shifted(row + 1);
                let around = [here[1], here[2], above[0], above[2], below[0], below[1]];
                *word = around.into_iter().fold(here[0], &merge) & self.cells(strip, row);
                (above, here) = (here, below);
            }
        }
    }
}

fn read_folded(frame: &Frame, words: &[u32], first: (i32, i32)) -> u32 {
    let mut bits = 0;
    frame.split(first, frame.area.inside(first), |index, turn, part| {
        bits |= words
            .get(index)
            .map_or(0, |word| word.rotate_right(turn) & part);
    });
    bits
}

fn add_folded(frame: &Frame, words: &mut [u32], first: (i32, i32), cells: u32) {
    frame.split(first, cells, |index, turn, part| {
        if let Some(word) = words.get_mut(index) {
            *word |= part.rotate_left(turn);
        }
    });
}
