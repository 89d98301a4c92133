mod iter;
mod matrix;
mod stencil;

use core::{iter::Zip, slice};

pub use iter::Entries;

use super::{Hexes, Layer, MapError, Shape};
use crate::{
    Hex,
    coordinates::{Adjacent, pack, six},
};

/// One value for each cell of a [`Shape`], in index order, with no unused slot between them.
///
/// The storage `S` is an array, a slice, a `Vec` or anything else that lends a slice.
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
/// # Ok::<(), hexcore::MapError>(())
/// ```
#[doc(alias("HexagonalMap", "RombusMap", "HexStore"))]
pub type Grid<T, S> = Layer<Hex, T, S>;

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
    /// A grid with `value(hex)` in each cell.
    ///
    /// # Panics
    ///
    /// Unless `N` is the shape's length.
    #[track_caller]
    pub fn from_fn(shape: Shape, mut value: impl FnMut(Hex) -> T) -> Self {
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
        Grid::over(self.shape, self.storage.map(change))
    }
}

impl<T, S: AsRef<[T]>> Grid<T, S> {
    /// The value of the cell that `hex` [stands for](Shape::wrap) across the seams.
    #[doc(alias = "wrapped_get")]
    pub fn get_wrapped(&self, hex: Hex) -> Option<&T> {
        self.get(self.shape.wrap(hex)?)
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
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        let (shape, values) = (self.shape, self.as_slice());
        (0..shape.rows() as i32)
            .map(move |row| values.get(shape.row_indices(row)).unwrap_or_default())
    }

    /// The neighbours of `hex` on the map and their values, in direction order.
    #[inline(always)]
    pub fn neighbors(&self, hex: Hex) -> Adjacent<(Hex, &T), 6> {
        let values = self.storage.as_ref();
        if let Some(values) = self.shape.inner_values(hex, values) {
            let hexes = hex.inner_neighbors();
            return Adjacent::all(six(|way| (hexes[way.index()], values[way.index()])));
        }
        Adjacent::of_rim(rim_neighbors(&self.shape, values, hex))
    }

    /// Writes `change(hex, value)` for each cell into another grid of the same shape.
    ///
    /// # Errors
    ///
    /// [`MapError::Mismatch`], with `target` unchanged.
    pub fn map_into<U>(
        &self,
        target: &mut Grid<U, impl AsMut<[U]>>,
        mut change: impl FnMut(Hex, &T) -> U,
    ) -> Result<(), MapError> {
        self.shape.same_as(&target.shape)?;
        let (values, slots) = (self.as_slice(), target.as_mut_slice());
        self.shape.iter().fold_rows((), |(), row, indices| {
            let values = values.get(indices.clone()).unwrap_or_default();
            let slots = slots.get_mut(indices.clone()).unwrap_or_default();
            for ((index, value), slot) in indices.zip(values).zip(slots) {
                *slot = change(row.hex(index), value);
            }
        });
        Ok(())
    }
}

impl<T, S: AsMut<[T]>> Grid<T, S> {
    /// The value of the cell that `hex` [stands for](Shape::wrap) across the seams.
    pub fn get_wrapped_mut(&mut self, hex: Hex) -> Option<&mut T> {
        self.get_mut(self.shape.wrap(hex)?)
    }

    /// Each cell and its value, in index order.
    pub fn iter_mut(&mut self) -> Zip<Hexes, slice::IterMut<'_, T>> {
        self.shape.iter().zip(self.as_mut_slice())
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
    /// # Ok::<(), hexcore::MapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`MapError::Mismatch`], with this grid unchanged.
    pub fn merge<U>(
        &mut self,
        other: &Grid<U, impl AsRef<[U]>>,
        mut combine: impl FnMut(&mut T, &U),
    ) -> Result<(), MapError> {
        self.shape.same_as(&other.shape)?;
        for (own, other) in self.as_mut_slice().iter_mut().zip(other.as_slice()) {
            combine(own, other);
        }
        Ok(())
    }
}

#[cold]
fn rim_neighbors<'a, T>(shape: &Shape, values: &'a [T], hex: Hex) -> [Option<(Hex, &'a T)>; 6] {
    pack(
        #[inline(always)]
        |way| {
            let (hex, index) = shape.step(hex, way);
            Some((hex, values.get(index)?))
        },
    )
}
