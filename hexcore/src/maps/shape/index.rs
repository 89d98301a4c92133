//! Cell to index and back. This order is a storage format.

use core::ops::Range;

use super::{Form, Row, Shape};
use crate::{
    Hex,
    arithmetic::{div_floor, square_root},
};

impl Shape {
    /// The index of `hex`, or `None` outside the shape.
    // A call would double the time of a read. But inlining would put copies of the whole formula in
    // a microcontroller's flash.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub const fn index_of(&self, hex: Hex) -> Option<usize> {
        self.index_at(hex.q(), hex.r())
    }

    /// `index_of` for coordinates that may be just out of range.
    #[inline(always)]
    pub(super) const fn index_at(&self, q: i32, r: i32) -> Option<usize> {
        let (q, r) = (q - self.anchor.q(), r - self.anchor.r());
        match self.site(q, r, Some(0)) {
            Some(site) => Some(site.index as u32 as usize),
            None => None,
        }
    }

    /// `index_of` for a cell that is known to be inside.
    #[inline(always)]
    pub(crate) const fn index_of_member(&self, hex: Hex) -> usize {
        let (q, r) = self.anchor.delta_to(hex);
        self.position(q, r) as usize
    }

    /// The index of `(q, r)`, and how many indices away each neighbour is, if the rows went on
    /// past the shape's border.
    #[inline(always)]
    pub(crate) fn index_and_steps(&self, q: i32, r: i32) -> (i32, [i32; 6]) {
        let site = self.site(q - self.anchor.q(), r - self.anchor.r(), None);
        site.map_or((0, [0; 6]), |site| (site.index, site.distances()))
    }

    /// Whether every cell within `radius` of `hex` is inside. The radius is at most [`Hex::LIMIT`].
    #[inline]
    pub(crate) const fn surrounds(&self, hex: Hex, radius: u32) -> bool {
        let (q, r) = self.anchor.delta_to(hex);
        self.holds(q, r, radius as i32)
    }

    /// The greatest radius that the shape [surrounds](Self::surrounds) `hex` by, or -1 outside.
    #[inline(always)]
    pub(crate) fn margin(&self, hex: Hex) -> i32 {
        let (q, r) = self.anchor.delta_to(hex);
        self.site(q, r, Some(0)).map_or(-1, |site| site.margin)
    }

    /// The cell with the given index, or `None` from [`Shape::len`] on.
    pub const fn hex_of(&self, index: usize) -> Option<Hex> {
        if index < self.len() {
            Some(self.row_holding(index).hex(index))
        } else {
            None
        }
    }

    /// The row of a cell of the shape.
    pub(crate) const fn row_holding(&self, index: usize) -> Row {
        /// The row that holds `index`, when the first has `first` cells and each next one more.
        /// `n` rows hold `n * (2 * first + n - 1) / 2` cells, and this solves that for `n`.
        const fn growing_row(index: i32, first: i32) -> i32 {
            let base = (2 * first - 1) as u32;
            ((square_root(base * base + 8 * index as u32) - base) / 2) as i32
        }
        let (index, rows) = (index as i32, self.rows as i32);
        let from_end = self.len as i32 - 1 - index;
        let row = match self.form {
            Form::Hexagon if index <= from_end => growing_row(index, rows / 2 + 1),
            Form::Hexagon => rows - 1 - growing_row(from_end, rows / 2 + 1),
            Form::Triangle => rows - 1 - growing_row(from_end, 1),
            Form::InvertedTriangle => growing_row(index, 1),
            Form::Parallelogram | Form::Rectangle(_) => div_floor(index, self.columns as i32),
        };
        self.row(row)
    }

    pub(crate) const fn row_indices(&self, row: i32) -> Range<usize> {
        self.row(row).indices()
    }

    #[inline]
    pub(super) const fn row_len(&self, row: i32) -> i32 {
        let (columns, rows) = (self.columns as i32, self.rows as i32);
        match self.form {
            Form::Hexagon => rows - (row - rows / 2).abs(),
            Form::Triangle => rows - row,
            Form::InvertedTriangle => row + 1,
            Form::Parallelogram | Form::Rectangle(_) => columns,
        }
    }

    /// How far a cell is along its straight line of cells, and that line's length. The line is a
    /// column in a flat rectangle, and else a row.
    #[inline]
    pub(crate) const fn place_in_line(&self, hex: Hex) -> (i32, i32) {
        let ((q, r), rows) = (self.anchor.delta_to(hex), self.rows as i32);
        match self.form {
            Form::Hexagon => (q + rows / 2 + if r < 0 { r } else { 0 }, rows - r.abs()),
            Form::InvertedTriangle => (q + r, r + 1),
            _ if self.has_straight_rows() => (self.place(q, r).0, self.row_len(r)),
            _ => (self.place(q, r).1, rows),
        }
    }

    #[inline]
    pub(crate) const fn hex_in_row(&self, row: i32, column: i32) -> Hex {
        let radius = self.rows as i32 / 2;
        let (q, r) = match self.form {
            Form::Hexagon => (
                column - if row < radius { row } else { radius },
                row - radius,
            ),
            Form::InvertedTriangle => (column - row, row),
            _ => self.translation(column, row),
        };
        Hex::known(self.anchor.q() + q, self.anchor.r() + r)
    }
}
