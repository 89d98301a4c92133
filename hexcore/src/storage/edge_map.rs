use core::{
    fmt,
    hash::{Hash, Hasher},
    iter::FusedIterator,
    marker::PhantomData,
    ops::{Index, IndexMut},
};

use super::{CapacityError, Edges, Shape};
use crate::Edge;

/// One value for each side of the cells of a [`Shape`], border included: rivers, walls, roads.
///
/// ```
/// use hexcore::{ArrayEdgeMap, Direction, Hex, Shape};
///
/// const BOARD: Shape = Shape::hexagon(2);
/// let mut rivers = ArrayEdgeMap::<bool, { BOARD.edge_slots() }>::filled(BOARD, false);
///
/// rivers[Hex::ZERO.edge(Direction::PlusQ)] = true;
/// assert!(rivers[Hex::new(1, 0).edge(Direction::MinusQ)]);
/// ```
#[derive(Clone, Copy)]
pub struct EdgeMap<T, S> {
    shape: Shape,
    storage: S,
    value: PhantomData<T>,
}

/// An [`EdgeMap`] that owns an array. Size it as `ArrayEdgeMap<u8, { BOARD.edge_slots() }>`.
pub type ArrayEdgeMap<T, const N: usize> = EdgeMap<T, [T; N]>;

impl<T, const N: usize> ArrayEdgeMap<T, N> {
    /// A map of `values` in the order of [`Shape::edge_index_of`].
    ///
    /// # Panics
    ///
    /// If there are too few. [`EdgeMap::try_new`] gives an error instead.
    #[track_caller]
    pub const fn from_array(shape: Shape, values: [T; N]) -> Self {
        Self::sized(shape, values, N)
    }

    /// A map with `value` on every edge.
    ///
    /// # Panics
    ///
    /// If `N` is too small.
    #[track_caller]
    pub const fn filled(shape: Shape, value: T) -> Self
    where
        T: Copy,
    {
        Self::from_array(shape, [value; N])
    }
}

impl<T, S> EdgeMap<T, S> {
    #[track_caller]
    pub(super) const fn sized(shape: Shape, storage: S, available: usize) -> Self {
        CapacityError::require(shape.edge_slots(), available);
        Self {
            shape,
            storage,
            value: PhantomData,
        }
    }

    /// The cells whose sides have a value.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// Gives the storage back.
    pub fn into_storage(self) -> S {
        self.storage
    }
}

impl<T, S: AsRef<[T]>> EdgeMap<T, S> {
    /// A map of the values in `storage`, in the order of [`Shape::edge_index_of`].
    ///
    /// # Errors
    ///
    /// If there are fewer than [`Shape::edge_slots`].
    pub fn try_new(shape: Shape, storage: S) -> Result<Self, CapacityError> {
        CapacityError::check(shape.edge_slots(), storage.as_ref().len())?;
        Ok(Self {
            shape,
            storage,
            value: PhantomData,
        })
    }

    /// [`EdgeMap::try_new`] for values from outside, where one too many is a mistake as well.
    ///
    /// # Errors
    ///
    /// Unless there are exactly [`Shape::edge_slots`].
    pub fn try_new_exact(shape: Shape, storage: S) -> Result<Self, CapacityError> {
        CapacityError::check_exact(shape.edge_slots(), storage.as_ref().len())?;
        Self::try_new(shape, storage)
    }

    /// The slots, to store.
    pub fn as_slice(&self) -> &[T] {
        self.storage
            .as_ref()
            .get(..self.shape.edge_slots())
            .unwrap_or_default()
    }

    /// This map without its storage type, so that one function serves every capacity.
    pub fn view(&self) -> EdgeMap<T, &[T]> {
        EdgeMap {
            shape: self.shape,
            storage: self.as_slice(),
            value: PhantomData,
        }
    }

    /// The value of `edge`, or `None` unless it is a side of a cell of the shape.
    pub fn get(&self, edge: Edge) -> Option<&T> {
        self.storage.as_ref().get(self.shape.edge_index_of(edge)?)
    }

    /// Each of [`Shape::edges`] and its value.
    pub fn iter(&self) -> EdgeEntries<'_, T> {
        EdgeEntries {
            shape: self.shape,
            edges: self.shape.edges(),
            values: self.as_slice(),
        }
    }
}

impl<T, S: AsMut<[T]>> EdgeMap<T, S> {
    /// The value of `edge`, or `None` unless it is a side of a cell of the shape.
    pub fn get_mut(&mut self, edge: Edge) -> Option<&mut T> {
        self.storage
            .as_mut()
            .get_mut(self.shape.edge_index_of(edge)?)
    }

    /// The slots, to load or to fill.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self.storage
            .as_mut()
            .get_mut(..self.shape.edge_slots())
            .unwrap_or_default()
    }

    /// Puts `value(edge)` on each edge.
    pub fn fill_with(&mut self, mut value: impl FnMut(Edge) -> T) {
        for edge in self.shape.edges() {
            if let Some(slot) = self.get_mut(edge) {
                *slot = value(edge);
            }
        }
    }
}

/// Panics unless the edge is a side of a cell of the shape.
impl<T, S: AsRef<[T]>> Index<Edge> for EdgeMap<T, S> {
    type Output = T;

    #[track_caller]
    fn index(&self, edge: Edge) -> &T {
        self.get(edge).expect("the edge is off the map")
    }
}

impl<T, S: AsRef<[T]> + AsMut<[T]>> IndexMut<Edge> for EdgeMap<T, S> {
    #[track_caller]
    fn index_mut(&mut self, edge: Edge) -> &mut T {
        self.get_mut(edge).expect("the edge is off the map")
    }
}

impl<T: PartialEq, S: AsRef<[T]>, R: AsRef<[T]>> PartialEq<EdgeMap<T, R>> for EdgeMap<T, S> {
    fn eq(&self, other: &EdgeMap<T, R>) -> bool {
        self.shape == other.shape && self.iter().eq(other)
    }
}

impl<T: Eq, S: AsRef<[T]>> Eq for EdgeMap<T, S> {}

impl<T: Hash, S: AsRef<[T]>> Hash for EdgeMap<T, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shape.hash(state);
        // A seam leaves some slots unused, and equal maps may differ in those.
        self.iter().for_each(|(_, value)| value.hash(state));
    }
}

impl<T: fmt::Debug, S: AsRef<[T]>> fmt::Debug for EdgeMap<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}

#[cfg(feature = "defmt")]
impl<T: defmt::Format, S: AsRef<[T]>> defmt::Format for EdgeMap<T, S> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "EdgeMap({}, {})", self.shape, self.as_slice());
    }
}

impl<'a, T, S: AsRef<[T]>> IntoIterator for &'a EdgeMap<T, S> {
    type Item = (Edge, &'a T);
    type IntoIter = EdgeEntries<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The edges and values of [`EdgeMap::iter`].
#[derive(Clone, Debug)]
#[must_use]
pub struct EdgeEntries<'a, T> {
    shape: Shape,
    edges: Edges,
    values: &'a [T],
}

impl<'a, T> EdgeEntries<'a, T> {
    fn entry(&self, edge: Edge) -> Option<(Edge, &'a T)> {
        Some((edge, self.values.get(self.shape.edge_index_of(edge)?)?))
    }
}

impl<'a, T> Iterator for EdgeEntries<'a, T> {
    type Item = (Edge, &'a T);

    fn next(&mut self) -> Option<Self::Item> {
        self.edges.next().and_then(|edge| self.entry(edge))
    }
}

impl<T> DoubleEndedIterator for EdgeEntries<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.edges.next_back().and_then(|edge| self.entry(edge))
    }
}

impl<T> FusedIterator for EdgeEntries<'_, T> {}
