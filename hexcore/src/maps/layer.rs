use core::{
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
    ops::{Index, IndexMut},
};

use super::{
    Entries, MapError, Shape,
    part::{Kind, Part},
};
use crate::{Edge, Vertex};

/// One value for each cell, side or corner of a [`Shape`]. Name it as [`Grid`](crate::Grid),
/// [`EdgeMap`] or [`VertexMap`].
///
/// The storage `S` is an array, a slice, a `Vec` or anything else that lends a slice. Its slots are
/// in the order of [`Shape::index_of`], [`Shape::edge_index_of`] or [`Shape::vertex_index_of`].
///
/// A layer holds its shape, which is not all zero bits, so a `static` one is copied from flash at
/// start-up. To spend no flash, make the `static` a plain zeroed array and lend it.
#[derive(Clone, Copy)]
pub struct Layer<K, T, S> {
    pub(super) shape: Shape,
    pub(super) storage: S,
    entry: PhantomData<(K, T)>,
}

/// One value for each side of the cells of a [`Shape`], border included: rivers, walls, roads.
///
/// Every name of a side finds its value, also across a seam.
///
/// ```
/// use hexcore::{maps::ArrayEdgeMap, Direction, EdgeMap, Hex, Shape};
///
/// const BOARD: Shape = Shape::hexagon(2);
/// let mut rivers = ArrayEdgeMap::<bool, { EdgeMap::needed(BOARD) }>::filled(BOARD, false);
///
/// rivers[Hex::ZERO.edge(Direction::PlusQ)] = true;
/// assert!(rivers[Hex::new(1, 0).edge(Direction::MinusQ)]);
/// ```
pub type EdgeMap<T, S> = Layer<Edge, T, S>;

/// An [`EdgeMap`] that owns an array.
pub type ArrayEdgeMap<T, const N: usize> = EdgeMap<T, [T; N]>;

/// One value for each corner of the cells of a [`Shape`], border included: towns, heights, springs.
///
/// Every name of a corner finds its value, also across a seam.
///
/// ```
/// use hexcore::{maps::ArrayVertexMap, Direction, Hex, Shape, maps::VertexMap};
///
/// const ISLAND: Shape = Shape::hexagon(2);
/// let mut towns = ArrayVertexMap::<bool, { VertexMap::needed(ISLAND) }>::filled(ISLAND, false);
///
/// towns[Hex::ZERO.vertex(Direction::PlusQ)] = true;
/// assert!(towns[Hex::new(0, 1).vertex(Direction::MinusR)]);
/// assert_eq!(towns.iter().count(), 54);
/// ```
#[doc(alias = "CornerMap")]
pub type VertexMap<T, S> = Layer<Vertex, T, S>;

/// A [`VertexMap`] that owns an array.
pub type ArrayVertexMap<T, const N: usize> = VertexMap<T, [T; N]>;

impl<K: Part> Layer<K, (), ()> {
    /// The number of slots that the storage has for `shape`, whatever the values are.
    ///
    /// A grid has one for each cell. A few of the slots for corners, and for sides on a seam, are
    /// not used.
    #[inline]
    pub const fn needed(shape: Shape) -> usize {
        match K::KIND {
            Kind::Cell => shape.len(),
            Kind::Side => shape.edge_slots(),
            Kind::Corner => shape.vertex_slots(),
        }
    }
}

impl<K: Part, T, const N: usize> Layer<K, T, [T; N]> {
    /// A layer of `values`, one for each slot.
    ///
    /// # Panics
    ///
    /// Where [`Layer::try_new`] gives an error.
    #[track_caller]
    pub const fn from_array(shape: Shape, values: [T; N]) -> Self {
        Self::exact(shape, N, values)
    }

    /// A layer with `value` everywhere. The array may have room for a larger shape.
    ///
    /// # Panics
    ///
    /// If `N` is less than is [needed](Layer::needed).
    #[track_caller]
    pub const fn filled(shape: Shape, value: T) -> Self
    where
        T: Copy,
    {
        MapError::require(Self::slots(shape), N);
        Self::over(shape, [value; N])
    }
}

impl<'a, K: Part, T> Layer<K, T, &'a [T]> {
    /// A view of `values`, one for each slot.
    ///
    /// # Panics
    ///
    /// Where [`Layer::try_new`] gives an error.
    #[track_caller]
    pub const fn from_slice(shape: Shape, values: &'a [T]) -> Self {
        Self::exact(shape, values.len(), values)
    }
}

impl<'a, K: Part, T> Layer<K, T, &'a mut [T]> {
    /// A writable view of `values`, one for each slot.
    ///
    /// # Panics
    ///
    /// Where [`Layer::try_new`] gives an error.
    #[track_caller]
    pub const fn from_mut_slice(shape: Shape, values: &'a mut [T]) -> Self {
        Self::exact(shape, values.len(), values)
    }
}

impl<K: Part, T, S> Layer<K, T, S> {
    /// For storage that is known to be long enough.
    pub(crate) const fn over(shape: Shape, storage: S) -> Self {
        Self {
            shape,
            storage,
            entry: PhantomData,
        }
    }

    #[track_caller]
    const fn exact(shape: Shape, len: usize, storage: S) -> Self {
        assert!(
            len == Self::slots(shape),
            "the values are too few or too many for the shape"
        );
        Self::over(shape, storage)
    }

    #[inline]
    pub(crate) const fn slots(shape: Shape) -> usize {
        Layer::<K, (), ()>::needed(shape)
    }

    /// The cells that the values belong to.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// Gives the storage back.
    pub fn into_storage(self) -> S {
        self.storage
    }
}

impl<K: Part, T, S: AsRef<[T]>> Layer<K, T, S> {
    /// A layer of the values in `storage`, one for each slot.
    ///
    /// ```
    /// use hexcore::{Grid, OffsetKind, Shape};
    ///
    /// let (map, values) = (Shape::rectangle(19, 20, OffsetKind::OddR), [0_u8; 20 * 20]);
    /// assert!(Grid::try_new(map, values).is_err());
    /// assert!(Grid::try_new(map, &values[..map.len()]).is_ok());
    /// ```
    ///
    /// # Errors
    ///
    /// Unless there are exactly as many as are [needed](Layer::needed), since more belong to
    /// another map. To keep a `Vec` in that case, pass `&mut` to it.
    pub fn try_new(shape: Shape, storage: S) -> Result<Self, MapError> {
        MapError::check_exact(Self::slots(shape), storage.as_ref().len())?;
        Ok(Self::over(shape, storage))
    }

    /// The slots.
    #[inline]
    pub fn as_slice(&self) -> &[T] {
        self.storage
            .as_ref()
            .get(..Self::slots(self.shape))
            .unwrap_or_default()
    }

    /// This layer without its storage type, so that one function serves every capacity.
    pub fn view(&self) -> Layer<K, T, &[T]> {
        Layer::over(self.shape, self.as_slice())
    }

    /// The value of `key`, or `None` off the map.
    ///
    /// For a cell past a seam, see [`Layer::get_wrapped`].
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline)]
    pub fn get(&self, key: K) -> Option<&T> {
        self.storage.as_ref().get(key.slot(&self.shape)?)
    }

    /// Each of [`Shape::iter`], [`Shape::edges`] or [`Shape::vertices`], and its value.
    pub fn iter(&self) -> Entries<'_, K, T> {
        Entries::new(self.shape, self.as_slice())
    }
}

impl<K: Part, T, S: AsMut<[T]>> Layer<K, T, S> {
    /// The slots.
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self.storage
            .as_mut()
            .get_mut(..Self::slots(self.shape))
            .unwrap_or_default()
    }

    /// A writable [`Layer::view`].
    pub fn view_mut(&mut self) -> Layer<K, T, &mut [T]> {
        Layer::over(self.shape, self.as_mut_slice())
    }

    /// A writable [`Layer::get`].
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline)]
    pub fn get_mut(&mut self, key: K) -> Option<&mut T> {
        self.storage.as_mut().get_mut(key.slot(&self.shape)?)
    }

    /// Puts `value` everywhere.
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.as_mut_slice().fill(value);
    }

    /// Puts `value(key)` on each cell, side or corner.
    pub fn fill_with(&mut self, mut value: impl FnMut(K) -> T) {
        let (shape, slots) = (self.shape, self.as_mut_slice());
        if K::KIND == Kind::Cell {
            return shape.iter().fold_rows((), |(), row, indices| {
                let slots = slots.get_mut(indices.clone()).unwrap_or_default();
                for (index, slot) in indices.zip(slots) {
                    *slot = value(K::of_cell(row.hex(index)));
                }
            });
        }
        K::all(&shape).for_each(|key| {
            if let Some(slot) = key.slot(&shape).and_then(|index| slots.get_mut(index)) {
                *slot = value(key);
            }
        });
    }
}

/// Panics off the map.
impl<K: Part, T, S: AsRef<[T]>> Index<K> for Layer<K, T, S> {
    type Output = T;

    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline)]
    #[track_caller]
    fn index(&self, key: K) -> &T {
        let Some(value) = self.get(key) else {
            key.off_map()
        };
        value
    }
}

impl<K: Part, T, S: AsRef<[T]> + AsMut<[T]>> IndexMut<K> for Layer<K, T, S> {
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline)]
    #[track_caller]
    fn index_mut(&mut self, key: K) -> &mut T {
        let Some(value) = self.get_mut(key) else {
            key.off_map()
        };
        value
    }
}

/// Slots that are not used do not count.
impl<K: Part, T: PartialEq, S: AsRef<[T]>, R: AsRef<[T]>> PartialEq<Layer<K, T, R>>
    for Layer<K, T, S>
{
    fn eq(&self, other: &Layer<K, T, R>) -> bool {
        self.shape == other.shape
            && match K::KIND {
                Kind::Cell => self.as_slice() == other.as_slice(),
                _ => self.iter().eq(other),
            }
    }
}

impl<K: Part, T: Eq, S: AsRef<[T]>> Eq for Layer<K, T, S> {}

impl<K: Part, T: Hash, S: AsRef<[T]>> Hash for Layer<K, T, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shape.hash(state);
        match K::KIND {
            Kind::Cell => self.as_slice().hash(state),
            _ => self.iter().for_each(|(_, value)| value.hash(state)),
        }
    }
}

impl<K: Part, T: fmt::Debug, S: AsRef<[T]>> fmt::Debug for Layer<K, T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}

#[cfg(feature = "defmt")]
impl<K: Part, T: defmt::Format, S: AsRef<[T]>> defmt::Format for Layer<K, T, S> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Layer({}, {})", self.shape, self.as_slice());
    }
}
