mod around;
mod covering;
mod formula;
mod index;
mod indexer;
mod parts;
mod rings;
mod row;
mod seams;
mod slabs;
mod strides;
mod terms;
mod wrap;

pub(crate) use around::NO_CELL;
pub(super) use covering::extent;
use formula::{Formula, Stagger};
pub(crate) use indexer::Indexer;
pub(super) use parts::Parts;
pub use row::Hexes;
pub(crate) use row::Row;
pub(crate) use seams::centered;
pub(crate) use slabs::Slab;
pub(super) use strides::Strides;
pub use terms::ShapeTerms;
pub use wrap::Wrap;

use super::MapError;
use crate::{Hex, Offset, OffsetKind, Orientation};

/// The cells of a map, each with an index from 0 to `len() - 1`.
///
/// Indices run along each row from the left, and the rows from the top. A row is the cells of
/// one `r`, or of one [offset](Offset) row in a rectangle. Index and inverse take constant time.
///
/// ```
/// use hexcore::{Hex, Shape};
///
/// const BOARD: Shape = Shape::hexagon(3).at(Hex::new(10, 0));
///
/// assert_eq!(BOARD.len(), 37);
/// assert_eq!(BOARD.index_of(Hex::new(10, -3)), Some(0));
/// assert_eq!(BOARD.hex_of(18), Some(Hex::new(10, 0)));
/// assert_eq!(BOARD.index_of(Hex::ZERO), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[doc(alias("HexBounds", "board", "map"))]
pub struct Shape {
    anchor: Hex,
    form: Form,
    wrap: Wrap,
    /// It follows from `form`.
    formula: Formula,
    /// The cells in the longest row.
    columns: u16,
    rows: u16,
    len: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Form {
    Hexagon,
    Parallelogram,
    Triangle,
    InvertedTriangle,
    Rectangle(OffsetKind),
}

impl Shape {
    /// The cells within `radius` of the anchor, (0,0).
    ///
    /// # Panics
    ///
    /// Where [`Shape::try_hexagon`] gives an error.
    #[track_caller]
    pub const fn hexagon(radius: u32) -> Self {
        MapError::or_panic(Self::try_hexagon(radius))
    }

    /// [`Shape::hexagon`] for any radius.
    ///
    /// # Errors
    ///
    /// If a cell is out of the coordinate range.
    pub const fn try_hexagon(radius: u32) -> Result<Self, MapError> {
        Self::try_hexagon_in_matrix(radius.saturating_mul(2) | 1)
    }

    /// The hexagon that a square matrix of the given side holds. See [`Grid::matrix`](crate::Grid::matrix).
    ///
    /// # Errors
    ///
    /// If `side` is even, or a cell is out of the coordinate range.
    pub const fn try_hexagon_in_matrix(side: u32) -> Result<Self, MapError> {
        Self::build(Form::Hexagon, side, side, Hex::ZERO)
    }

    /// The offset columns and rows from 0. The anchor, (0,0), is the first cell.
    ///
    /// # Panics
    ///
    /// Where [`Shape::try_rectangle`] gives an error.
    #[track_caller]
    pub const fn rectangle(columns: u32, rows: u32, kind: OffsetKind) -> Self {
        MapError::or_panic(Self::try_rectangle(columns, rows, kind))
    }

    /// [`Shape::rectangle`] for any size.
    ///
    /// # Errors
    ///
    /// If a size is zero, or a cell is out of the coordinate range.
    pub const fn try_rectangle(
        columns: u32,
        rows: u32,
        kind: OffsetKind,
    ) -> Result<Self, MapError> {
        Self::build(Form::Rectangle(kind), columns, rows, Hex::ZERO)
    }

    /// The rectangle from offset `first` to `last`, both included. They may be negative.
    ///
    /// # Errors
    ///
    /// If `last` is left of or above `first`, or a cell is out of the coordinate range.
    pub const fn try_rectangle_between(
        first: Offset,
        last: Offset,
        kind: OffsetKind,
    ) -> Result<Self, MapError> {
        let (Some(anchor), Some(_)) = (first.to_hex(kind), last.to_hex(kind)) else {
            return Err(MapError::OutOfRange);
        };
        if last.column < first.column || last.row < first.row {
            return Err(MapError::Empty);
        }
        // A rectangle counts rows and columns from its own first cell.
        let kind = match (kind, first.column & 1, first.row & 1) {
            (OffsetKind::OddR, _, 1) => OffsetKind::EvenR,
            (OffsetKind::EvenR, _, 1) => OffsetKind::OddR,
            (OffsetKind::OddQ, 1, _) => OffsetKind::EvenQ,
            (OffsetKind::EvenQ, 1, _) => OffsetKind::OddQ,
            _ => kind,
        };
        let (columns, rows) = (last.column - first.column + 1, last.row - first.row + 1);
        Self::build(Form::Rectangle(kind), columns as u32, rows as u32, anchor)
    }

    /// The cells with `q` in `0..columns` and `r` in `0..rows`. The anchor, (0,0), is the first.
    ///
    /// # Panics
    ///
    /// Where [`Shape::try_parallelogram`] gives an error.
    #[track_caller]
    #[doc(alias("rhombus", "rombus"))]
    pub const fn parallelogram(columns: u32, rows: u32) -> Self {
        MapError::or_panic(Self::try_parallelogram(columns, rows))
    }

    /// [`Shape::parallelogram`] for any size.
    ///
    /// # Errors
    ///
    /// If a size is zero, or a cell is out of the coordinate range.
    pub const fn try_parallelogram(columns: u32, rows: u32) -> Result<Self, MapError> {
        Self::build(Form::Parallelogram, columns, rows, Hex::ZERO)
    }

    /// A triangle whose rows shrink from `side` cells to one. The anchor, (0,0), is the first cell.
    ///
    /// # Panics
    ///
    /// Where [`Shape::try_triangle`] gives an error.
    #[track_caller]
    pub const fn triangle(side: u32) -> Self {
        MapError::or_panic(Self::try_triangle(side))
    }

    /// [`Shape::triangle`] for any size.
    ///
    /// # Errors
    ///
    /// If `side` is zero, or a cell is out of the coordinate range.
    pub const fn try_triangle(side: u32) -> Result<Self, MapError> {
        Self::build(Form::Triangle, side, side, Hex::ZERO)
    }

    /// A triangle whose rows grow from one cell to `side`. The anchor, (0,0), is the first cell.
    ///
    /// # Panics
    ///
    /// Where [`Shape::try_inverted_triangle`] gives an error.
    #[track_caller]
    pub const fn inverted_triangle(side: u32) -> Self {
        MapError::or_panic(Self::try_inverted_triangle(side))
    }

    /// [`Shape::inverted_triangle`] for any size.
    ///
    /// # Errors
    ///
    /// If `side` is zero, or a cell is out of the coordinate range.
    pub const fn try_inverted_triangle(side: u32) -> Result<Self, MapError> {
        Self::build(Form::InvertedTriangle, side, side, Hex::ZERO)
    }

    /// This shape moved so that its anchor is `anchor`. Its outline and index order stay the same.
    ///
    /// # Panics
    ///
    /// If a cell is out of the coordinate range.
    #[must_use]
    #[track_caller]
    pub const fn at(self, anchor: Hex) -> Self {
        MapError::or_panic(self.try_at(anchor))
    }

    /// [`Shape::at`] for any anchor.
    ///
    /// # Errors
    ///
    /// If a cell is out of the coordinate range.
    #[inline(always)]
    pub const fn try_at(self, anchor: Hex) -> Result<Self, MapError> {
        let moved = Self { anchor, ..self };
        let (bounds, mut axis) = (moved.bounds(), 0);
        while axis < 3 {
            if bounds[axis].0 < -Hex::LIMIT || bounds[axis].1 > Hex::LIMIT {
                return Err(MapError::OutOfRange);
            }
            axis += 1;
        }
        Ok(moved)
    }

    pub(crate) const fn build(
        form: Form,
        columns: u32,
        rows: u32,
        anchor: Hex,
    ) -> Result<Self, MapError> {
        const SPAN: u32 = 2 * Hex::LIMIT as u32 + 1;
        if columns == 0 || rows == 0 {
            return Err(MapError::Empty);
        }
        if columns > SPAN || rows > SPAN {
            return Err(MapError::OutOfRange);
        }
        let len = match form {
            Form::Hexagon if rows.is_multiple_of(2) => return Err(MapError::EvenSide),
            Form::Hexagon => (3 * rows * rows + 1) / 4,
            Form::Triangle | Form::InvertedTriangle => rows * (rows + 1) / 2,
            Form::Parallelogram | Form::Rectangle(_) => columns * rows,
        };
        Self {
            anchor,
            form,
            wrap: Wrap::None,
            formula: Formula::of(form),
            columns: columns as u16,
            rows: rows as u16,
            len,
        }
        .try_at(anchor)
    }

    /// The centre of a hexagon, or the first cell of another shape.
    pub const fn anchor(&self) -> Hex {
        self.anchor
    }

    /// The number of cells, which is the storage that a [`Grid`](crate::Grid) takes.
    #[inline]
    #[expect(clippy::len_without_is_empty, reason = "a shape is never empty")]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// The number of cells in the longest row.
    pub const fn columns(&self) -> u32 {
        self.columns as u32
    }

    /// The number of rows.
    pub const fn rows(&self) -> u32 {
        self.rows as u32
    }

    /// The radius, if this is a hexagon.
    pub const fn radius(&self) -> Option<u32> {
        match self.form {
            Form::Hexagon => Some(self.rows() / 2),
            _ => None,
        }
    }

    /// Which rows or columns are shifted, counted from the first cell, if this is a rectangle.
    pub const fn offset_kind(&self) -> Option<OffsetKind> {
        match self.form {
            Form::Rectangle(kind) => Some(kind),
            _ => None,
        }
    }

    /// Whether `hex` is one of the cells. It is not [wrapped](Shape::wrap) first.
    #[inline]
    pub const fn contains(&self, hex: Hex) -> bool {
        self.index_of(hex).is_some()
    }

    pub(crate) fn same_as(&self, other: &Self) -> Result<(), MapError> {
        if self == other {
            Ok(())
        } else {
            Err(MapError::Mismatch)
        }
    }

    pub(crate) const fn form(&self) -> Form {
        self.form
    }

    /// The orientation of a rectangle's cells. The other forms suit both.
    pub(super) const fn orientation(&self) -> Option<Orientation> {
        match self.form {
            Form::Rectangle(kind) => Some(kind.orientation()),
            _ => None,
        }
    }

    /// Whether each row is a run of neighbours with one `r`. A flat rectangle's rows zigzag.
    pub(crate) const fn has_straight_rows(&self) -> bool {
        !matches!(self.form, Form::Rectangle(kind) if matches!(kind.orientation(), Orientation::Flat))
    }

    /// The least and greatest `q`, `r` and `q + r`.
    #[inline(always)]
    pub(crate) const fn bounds(&self) -> [(i32, i32); 3] {
        let (right, down) = (self.columns as i32 - 1, self.rows as i32 - 1);
        let [q, r, sum] = match self.form {
            Form::Hexagon => [(-down / 2, down / 2); 3],
            Form::Parallelogram => [(0, right), (0, down), (0, right + down)],
            Form::Triangle => [(0, down); 3],
            Form::InvertedTriangle => [(-down, 0), (0, down), (0, down)],
            Form::Rectangle(kind) => {
                let (top, bottom) = (kind.axial_of(right, 0), kind.axial_of(0, down));
                let last = kind.axial_of(right, down);
                [(bottom.0, top.0), (top.1, bottom.1), (0, last.0 + last.1)]
            }
        };
        const fn moved((low, high): (i32, i32), by: i32) -> (i32, i32) {
            (low + by, high + by)
        }
        [
            moved(q, self.anchor.q()),
            moved(r, self.anchor.r()),
            moved(sum, -self.anchor.s()),
        ]
    }
}
