//! Sets of cells at one bit each, whatever the [order](Order) of the bits.

mod any_order;
mod bit_set;
mod chunk;
mod combine;
mod members;
mod order;
mod ring;

use core::{
    fmt,
    hash::{Hash, Hasher},
};

#[cfg(feature = "alloc")]
pub use bit_set::VecBitSet;
pub use bit_set::{ArrayBitSet, BitSet};
pub(crate) use chunk::Chunk;
pub use members::Members;
pub use order::Order;
pub(crate) use order::{Sealed as Packing, bits_below, ones};

use super::{MapError, Shape};
use crate::Hex;

/// A set of the cells of a [`Shape`], at one bit each: a [`BitSet`] or a
/// [`Mask`](crate::planes::Mask).
///
/// The two differ only in the [`Order`] of their bits. A `BitSet` is the smaller, and the one to
/// store. A `Mask` is the quicker at work that involves neighbours. Views and ranges fill either.
///
/// ```
/// use hexcore::{ArrayBitSet, BitSet, Hex, Shape};
///
/// const BOARD: Shape = Shape::hexagon(5);
/// type Cells = ArrayBitSet<{ BitSet::needed(BOARD) }>;
///
/// let (mut fire, mut smoke) = (Cells::new(BOARD), Cells::new(BOARD));
/// fire.insert(Hex::ZERO);
/// fire.grow_into(&mut smoke)?;
/// smoke.difference_with(&fire)?;
/// assert_eq!(smoke.len(), 6);
/// # Ok::<(), hexcore::MapError>(())
/// ```
#[derive(Clone, Copy)]
pub struct CellSet<O, S> {
    pub(crate) order: O,
    pub(crate) storage: S,
}

#[cfg(feature = "alloc")]
impl<O: Order> CellSet<O, alloc::vec::Vec<u32>> {
    /// An empty set on the heap.
    pub fn new_vec(shape: Shape) -> Self {
        let order = O::of(shape);
        let storage = alloc::vec![0; order.word_count()];
        Self { order, storage }
    }
}

impl<O: Order, S> CellSet<O, S> {
    /// The cells that can be members.
    #[inline]
    pub fn shape(&self) -> Shape {
        *self.order.shape()
    }

    /// Gives the storage back.
    pub fn into_storage(self) -> S {
        self.storage
    }
}

impl<O: Order, S: AsRef<[u32]>> CellSet<O, S> {
    /// The words, which `try_new` takes back. Only those of a [`BitSet`] may be stored.
    #[inline]
    pub fn as_words(&self) -> &[u32] {
        let words = self.storage.as_ref().get(..self.order.word_count());
        words.unwrap_or_default()
    }

    /// This set without its storage type, so that one function serves every capacity.
    #[inline]
    pub fn view(&self) -> CellSet<O, &[u32]> {
        let (order, storage) = (self.order, self.as_words());
        CellSet { order, storage }
    }

    /// Whether `hex` is a member. A cell outside the shape is not.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn contains(&self, hex: Hex) -> bool {
        self.order.bit_of(hex).is_some_and(|bit| self.bit(bit))
    }

    /// The number of members.
    pub fn len(&self) -> usize {
        self.words().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no member.
    pub fn is_empty(&self) -> bool {
        self.words().all(|word| word == 0)
    }

    /// The members, row by row. A `BitSet` gives them in index order, and a `Mask` in the order of
    /// [`Hex`]. Those differ only in a rectangle of flat cells.
    pub fn iter(&self) -> O::Members<'_> {
        self.order.members(self.as_words())
    }

    #[inline]
    pub(crate) fn bit(&self, index: usize) -> bool {
        let word = self.storage.as_ref().get(index / 32);
        word.is_some_and(|word| word >> (index % 32) & 1 == 1)
    }

    /// The words, without whatever the last holds past the last cell.
    #[inline]
    fn words(&self) -> impl Iterator<Item = u32> {
        let (last, whole) = self.as_words().split_last().unwrap_or((&0, &[]));
        whole.iter().copied().chain([last & self.order.last_bits()])
    }
}

impl<O: Order, S: AsMut<[u32]>> CellSet<O, S> {
    /// A writable [`CellSet::view`].
    #[inline]
    pub fn view_mut(&mut self) -> CellSet<O, &mut [u32]> {
        let (order, storage) = (self.order, self.words_mut());
        CellSet { order, storage }
    }

    /// Adds `hex`, and says whether it is new.
    ///
    /// # Panics
    ///
    /// Outside the shape.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, hex: Hex) -> bool {
        match self.try_insert(hex) {
            Ok(new) => new,
            Err(_) => MapError::panic_off_map(hex),
        }
    }

    /// Adds `hex`, and says whether it is new.
    ///
    /// # Errors
    ///
    /// Outside the shape.
    #[inline]
    pub fn try_insert(&mut self, hex: Hex) -> Result<bool, MapError> {
        let bit = self.order.bit_of(hex).ok_or(MapError::OffMap(hex))?;
        Ok(!self.replace_bit(bit, true))
    }

    /// Takes `hex` out, and says whether it was a member.
    #[inline]
    pub fn remove(&mut self, hex: Hex) -> bool {
        self.replace(hex, false)
    }

    /// Takes every cell out.
    pub fn clear(&mut self) {
        self.words_mut().fill(0);
    }

    /// Makes the members the cells for which `member` holds. It is asked in index order.
    pub fn fill_with(&mut self, mut member: impl FnMut(Hex) -> bool) {
        self.clear();
        let CellSet { order, storage } = self.view_mut();
        Chunk::all(*order.shape()).for_each(|chunk| {
            order.add_chunk(storage, &chunk, chunk.select(&mut member));
        });
    }

    /// Exchanges members and other cells of the shape.
    #[doc(alias = "complement")]
    pub fn invert(&mut self) {
        let CellSet { order, storage } = self.view_mut();
        order.invert(storage);
    }

    /// Makes `hex` a member or not, if it is in the shape, and says whether it was one.
    #[inline]
    pub(crate) fn replace(&mut self, hex: Hex, member: bool) -> bool {
        let bit = self.order.bit_of(hex);
        bit.is_some_and(|bit| self.replace_bit(bit, member))
    }

    #[inline]
    pub(crate) fn replace_bit(&mut self, index: usize, value: bool) -> bool {
        let Some(word) = self.storage.as_mut().get_mut(index / 32) else {
            return false;
        };
        let (old, mask) = (*word, 1 << (index % 32));
        *word = if value { old | mask } else { old & !mask };
        old & mask != 0
    }

    #[inline]
    pub(crate) fn words_mut(&mut self) -> &mut [u32] {
        let words = self.storage.as_mut().get_mut(..self.order.word_count());
        words.unwrap_or_default()
    }
}

/// Panics at a cell outside the shape.
impl<O: Order, S: AsMut<[u32]>> Extend<Hex> for CellSet<O, S> {
    fn extend<I: IntoIterator<Item = Hex>>(&mut self, hexes: I) {
        hexes.into_iter().for_each(|hex| _ = self.insert(hex));
    }
}

impl<'a, O: Order, S: AsRef<[u32]>> IntoIterator for &'a CellSet<O, S> {
    type Item = Hex;
    type IntoIter = O::Members<'a>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<O: Order, S: AsRef<[u32]>, R: AsRef<[u32]>> PartialEq<CellSet<O, R>> for CellSet<O, S> {
    fn eq(&self, other: &CellSet<O, R>) -> bool {
        self.shape() == other.shape() && self.leaves_none(other.view(), |a, b| a ^ b)
    }
}

impl<O: Order, S: AsRef<[u32]>> Eq for CellSet<O, S> {}

impl<O: Order, S: AsRef<[u32]>> Hash for CellSet<O, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shape().hash(state);
        self.words().for_each(|word| word.hash(state));
    }
}

impl<O: Order, S: AsRef<[u32]>> fmt::Debug for CellSet<O, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

#[cfg(feature = "defmt")]
impl<O: Order, S: AsRef<[u32]>> defmt::Format for CellSet<O, S> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "CellSet({}, {=[?]:x})", self.shape(), self.as_words());
    }
}
