mod iter;
mod matrix;

use core::{
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
    ops::{Index, IndexMut},
};

pub use iter::{Entries, EntriesMut, Rows};
pub use matrix::{MatrixError, MatrixRow, MatrixRows};

use super::{CapacityError, OffMap, Shape, ShapeError};
use crate::{Direction, Hex, coordinates::Adjacent};

/// One value for each cell of a [`Shape`], in index order, with no unused slot between them.
///
/// The storage `S` is an array, a slice, a `Vec` or anything else that lends a slice. Any
/// elements beyond the shape's are left alone.
///
/// ```
/// use hexcore::{ArrayGrid, Grid, Hex, Shape};
///
/// const BOARD: Shape = Shape::hexagon(1);
///
/// // In flash.
/// const COSTS: Grid<u8, &[u8]> = Grid::from_slice(BOARD, &[1, 1, 2, 1, 3, 1, 1]);
/// assert_eq!(COSTS[Hex::new(1, 0)], 3);
/// assert_eq!(COSTS.get(Hex::new(-1, -1)), None);
///
/// // On the stack, and on the heap.
/// let mut units = ArrayGrid::<u8, { BOARD.len() }>::filled(BOARD, 0);
/// units[Hex::ZERO] = 7;
/// let names = Grid::try_new(BOARD, vec![String::new(); BOARD.len()])?;
/// # Ok::<(), hexcore::CapacityError>(())
/// ```
///
/// A grid holds its shape, which is not all zero bits, so a `static` grid is copied from flash
/// at start-up. To spend no flash, make the `static` a plain zeroed array and lend it to
/// [`Grid::from_mut_slice`].
#[derive(Clone, Copy)]
#[doc(alias("HexagonalMap", "RombusMap", "HexStore"))]
pub struct Grid<T, S> {
    shape: Shape,
    storage: S,
    value: PhantomData<T>,
}

/// A [`Grid`] that owns an array. Size it as `ArrayGrid<u8, { BOARD.len() }>`.
///
/// Too small an array in a `const` is a compile error:
///
/// ```compile_fail,E0080
/// use hexcore::{ArrayGrid, Shape};
///
/// const GRID: ArrayGrid<u8, 6> = ArrayGrid::filled(Shape::hexagon(1), 0);
/// assert_eq!(GRID.as_slice().len(), 7);
/// ```
pub type ArrayGrid<T, const N: usize> = Grid<T, [T; N]>;

impl<T, const N: usize> ArrayGrid<T, N> {
    /// A grid of `values` in index order.
    ///
    /// # Panics
    ///
    /// If there are too few. [`Grid::try_new`] gives an error instead.
    #[track_caller]
    pub const fn from_array(shape: Shape, values: [T; N]) -> Self {
        Self::sized(shape, values, N)
    }

    /// A grid with `value` in every cell.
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

    /// A grid with `value(hex)` in each cell.
    ///
    /// # Panics
    ///
    /// Unless `N` is the shape's length.
    #[track_caller]
    pub fn from_fn(shape: Shape, mut value: impl FnMut(Hex) -> T) -> Self {
        assert_eq!(N, shape.len(), "the array's length is not the shape's");
        let mut hexes = shape.iter();
        Self::from_array(
            shape,
            core::array::from_fn(|_| value(hexes.next().unwrap_or_default())),
        )
    }

    /// The grid of `change(value)` for each element of the array.
    ///
    /// [`Grid::map_into`] works with any storage.
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> ArrayGrid<U, N> {
        Grid::from_array(self.shape, self.storage.map(change))
    }
}

impl<'a, T> Grid<T, &'a [T]> {
    /// A view of `values` in index order.
    ///
    /// # Panics
    ///
    /// If there are too few. [`Grid::try_new`] gives an error instead.
    #[track_caller]
    pub const fn from_slice(shape: Shape, values: &'a [T]) -> Self {
        Self::sized(shape, values, values.len())
    }
}

impl<'a, T> Grid<T, &'a mut [T]> {
    /// A writable view of `values` in index order.
    ///
    /// # Panics
    ///
    /// If there are too few. [`Grid::try_new`] gives an error instead.
    #[track_caller]
    pub const fn from_mut_slice(shape: Shape, values: &'a mut [T]) -> Self {
        let available = values.len();
        Self::sized(shape, values, available)
    }
}

impl<T, S> Grid<T, S> {
    #[track_caller]
    pub(super) const fn sized(shape: Shape, storage: S, available: usize) -> Self {
        CapacityError::require(shape.len(), available);
        Self {
            shape,
            storage,
            value: PhantomData,
        }
    }

    /// The cells that have a value.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// Gives the storage back.
    pub fn into_storage(self) -> S {
        self.storage
    }
}

impl<T, S: AsRef<[T]>> Grid<T, S> {
    /// A grid of the values in `storage`, in index order.
    ///
    /// # Errors
    ///
    /// If there are too few. To keep a `Vec` in that case, pass `&mut` to it.
    pub fn try_new(shape: Shape, storage: S) -> Result<Self, CapacityError> {
        CapacityError::check(shape.len(), storage.as_ref().len())?;
        Ok(Self {
            shape,
            storage,
            value: PhantomData,
        })
    }

    /// [`Grid::try_new`] for values from outside, where one too many is a mistake as well.
    ///
    /// ```
    /// use hexcore::{Grid, OffsetKind, Shape};
    ///
    /// let (map, layer) = (Shape::rectangle(19, 20, OffsetKind::OddR), [0_u8; 20 * 20]);
    /// let error = Grid::try_new_exact(map, layer).unwrap_err();
    /// assert_eq!((error.needed, error.available), (380, 400));
    /// ```
    ///
    /// # Errors
    ///
    /// Unless there is exactly one value for each cell.
    pub fn try_new_exact(shape: Shape, storage: S) -> Result<Self, CapacityError> {
        CapacityError::check_exact(shape.len(), storage.as_ref().len())?;
        Self::try_new(shape, storage)
    }

    /// The values in index order.
    #[inline]
    pub fn as_slice(&self) -> &[T] {
        self.storage
            .as_ref()
            .get(..self.shape.len())
            .unwrap_or_default()
    }

    /// This grid without its storage type, so that one function serves every capacity.
    pub fn view(&self) -> Grid<T, &[T]> {
        Grid {
            shape: self.shape,
            storage: self.as_slice(),
            value: PhantomData,
        }
    }

    /// The value of `hex`, or `None` outside the shape. It is not [wrapped](Shape::wrap) first.
    #[inline]
    pub fn get(&self, hex: Hex) -> Option<&T> {
        self.storage.as_ref().get(self.shape.index_of(hex)?)
    }

    /// The value of the cell that `hex` [stands for](Shape::wrap) across the seams.
    #[doc(alias = "wrapped_get")]
    pub fn get_wrapped(&self, hex: Hex) -> Option<&T> {
        self.get(self.shape.wrap(hex)?)
    }

    /// Each cell and its value, in index order.
    pub fn iter(&self) -> Entries<'_, T> {
        Entries::new(self.shape, self.as_slice())
    }

    /// The values row by row. For a hexagon, this is the ragged backing array.
    ///
    /// The strip of an LED panel often snakes, so that every second row runs backward:
    ///
    /// ```
    /// use hexcore::{Grid, Shape};
    ///
    /// let panel = Grid::from_array(Shape::hexagon(1), *b"abcdefg");
    /// let mut strip = Vec::<u8>::new();
    /// for (number, row) in panel.rows().enumerate() {
    ///     match number % 2 {
    ///         0 => strip.extend(row),
    ///         _ => strip.extend(row.iter().rev()),
    ///     }
    /// }
    /// assert_eq!(strip, b"abedcfg");
    /// ```
    #[doc(alias = "serpentine")]
    pub fn rows(&self) -> Rows<'_, T> {
        Rows::new(self.shape, self.as_slice())
    }

    /// The neighbours of `hex` on the map and their values, in direction order.
    pub fn neighbors(&self, hex: Hex) -> Adjacent<(Hex, &T), 6> {
        Adjacent::new(Direction::ALL.map(|direction| {
            let neighbor = self.shape.neighbor(hex, direction)?;
            Some((neighbor, self.get(neighbor)?))
        }))
    }

    /// Writes `change(hex, value)` for each cell into another grid of the same shape.
    ///
    /// # Errors
    ///
    /// [`ShapeError::Mismatch`], with `target` unchanged.
    pub fn map_into<U>(
        &self,
        target: &mut Grid<U, impl AsMut<[U]>>,
        mut change: impl FnMut(Hex, &T) -> U,
    ) -> Result<(), ShapeError> {
        self.shape.same_as(&target.shape)?;
        for ((hex, value), slot) in self.iter().zip(target.as_mut_slice()) {
            *slot = change(hex, value);
        }
        Ok(())
    }
}

impl<T, S: AsMut<[T]>> Grid<T, S> {
    /// The values in index order.
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self.storage
            .as_mut()
            .get_mut(..self.shape.len())
            .unwrap_or_default()
    }

    /// A writable [`Grid::view`].
    pub fn view_mut(&mut self) -> Grid<T, &mut [T]> {
        Grid {
            shape: self.shape,
            storage: self.as_mut_slice(),
            value: PhantomData,
        }
    }

    /// The value of `hex`, or `None` outside the shape.
    #[inline]
    pub fn get_mut(&mut self, hex: Hex) -> Option<&mut T> {
        self.storage.as_mut().get_mut(self.shape.index_of(hex)?)
    }

    /// The value of the cell that `hex` [stands for](Shape::wrap) across the seams.
    pub fn get_wrapped_mut(&mut self, hex: Hex) -> Option<&mut T> {
        self.get_mut(self.shape.wrap(hex)?)
    }

    /// Each cell and its value, in index order.
    pub fn iter_mut(&mut self) -> EntriesMut<'_, T> {
        EntriesMut::new(self.shape, self.as_mut_slice())
    }

    /// Puts `value` in every cell.
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.as_mut_slice().fill(value);
    }

    /// Puts `value(hex)` in each cell.
    pub fn fill_with(&mut self, mut value: impl FnMut(Hex) -> T) {
        for (hex, slot) in self.iter_mut() {
            *slot = value(hex);
        }
    }

    /// Calls `combine` with each cell's value here and its value in `other`.
    ///
    /// Threads can each fill a grid of their own, and merge them at the end.
    ///
    /// ```
    /// use hexcore::{Grid, Shape};
    ///
    /// let mut counts = Grid::from_array(Shape::triangle(2), [1, 0, 2]);
    /// let more = Grid::from_array(Shape::triangle(2), [4, 1, 0]);
    /// counts.merge(&more, |count, more| *count += more)?;
    /// assert_eq!(counts.as_slice(), [5, 1, 2]);
    /// # Ok::<(), hexcore::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ShapeError::Mismatch`], with this grid unchanged.
    pub fn merge<U>(
        &mut self,
        other: &Grid<U, impl AsRef<[U]>>,
        mut combine: impl FnMut(&mut T, &U),
    ) -> Result<(), ShapeError> {
        self.shape.same_as(&other.shape)?;
        for (own, other) in self.as_mut_slice().iter_mut().zip(other.as_slice()) {
            combine(own, other);
        }
        Ok(())
    }
}

/// Panics outside the shape.
impl<T, S: AsRef<[T]>> Index<Hex> for Grid<T, S> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, hex: Hex) -> &T {
        let Some(value) = self.get(hex) else {
            OffMap { hex }.panic()
        };
        value
    }
}

impl<T, S: AsRef<[T]> + AsMut<[T]>> IndexMut<Hex> for Grid<T, S> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, hex: Hex) -> &mut T {
        let Some(value) = self.get_mut(hex) else {
            OffMap { hex }.panic()
        };
        value
    }
}

impl<T: PartialEq, S: AsRef<[T]>, R: AsRef<[T]>> PartialEq<Grid<T, R>> for Grid<T, S> {
    fn eq(&self, other: &Grid<T, R>) -> bool {
        self.shape == other.shape && self.as_slice() == other.as_slice()
    }
}

impl<T: Eq, S: AsRef<[T]>> Eq for Grid<T, S> {}

impl<T: Hash, S: AsRef<[T]>> Hash for Grid<T, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape, self.as_slice()).hash(state);
    }
}

impl<T: fmt::Debug, S: AsRef<[T]>> fmt::Debug for Grid<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}

#[cfg(feature = "defmt")]
impl<T: defmt::Format, S: AsRef<[T]>> defmt::Format for Grid<T, S> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Grid({}, {})", self.shape, self.as_slice());
    }
}
