//! Walking a shape row by row.

use core::{iter::FusedIterator, ops::Range};

use super::{Shape, Stagger};
use crate::Hex;

impl Shape {
    /// Every cell, in index order.
    #[inline]
    pub const fn iter(&self) -> Hexes {
        Hexes {
            shape: *self,
            row: Row::before_first(),
            indices: 0..self.len(),
            stop: 0,
        }
    }

    #[inline]
    pub(crate) const fn row(&self, number: i32) -> Row {
        let first = self.hex_in_row(number, 0);
        let start = self.index_of_member(first) as u32;
        let indices = start..start + self.row_len(number) as u32;
        Row::new(number, first, indices, self.formula.staggers()[1])
    }
}

impl IntoIterator for Shape {
    type Item = Hex;
    type IntoIter = Hexes;

    #[inline]
    fn into_iter(self) -> Hexes {
        self.iter()
    }
}

impl IntoIterator for &Shape {
    type Item = Hex;
    type IntoIter = Hexes;

    #[inline]
    fn into_iter(self) -> Hexes {
        self.iter()
    }
}

/// One row of a shape, which finds its cells with no division and no branch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    number: i32,
    start: u32,
    end: u32,
    /// The `q`, and twice the `r`, that index 0 would have if the row went back so far.
    origin: (i32, i32),
    /// All ones in a flat rectangle, where `r` falls by a half at each column. Otherwise 0.
    zigzag: i32,
}

impl Row {
    #[inline(always)]
    const fn new(number: i32, first: Hex, indices: Range<u32>, columns: Stagger) -> Self {
        let (start, zigzag) = (indices.start as i32, -columns.any());
        let twice_r = 2 * first.r() + 1 - columns.skew(1) + (start & zigzag);
        Self {
            number,
            start: indices.start,
            end: indices.end,
            origin: (first.q() - start, twice_r),
            zigzag,
        }
    }

    /// The empty row that the first one follows.
    #[inline]
    pub(crate) const fn before_first() -> Self {
        Self {
            number: -1,
            start: 0,
            end: 0,
            origin: (0, 0),
            zigzag: 0,
        }
    }

    /// The row after this one, which must not be the last.
    #[inline(always)]
    pub(crate) fn next(&self, shape: &Shape) -> Self {
        if cfg!(target_os = "none") {
            // The formula is in flash already.
            return shape.row(self.number + 1);
        }
        let (first, len) = start_and_length(*shape, self.number + 1);
        let columns = shape.formula.staggers()[1];
        Self::new(self.number + 1, first, self.end..self.end + len, columns)
    }

    #[inline]
    pub(crate) const fn indices(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The indices between the two ends. The neighbours of these cells in one direction are all off
    /// the map or else side by side, as the cells are. In a zigzag that holds for every second one.
    #[inline]
    pub(crate) const fn body(&self) -> Range<usize> {
        self.start as usize + 1..self.end as usize - 1
    }

    /// The cell at one of the row's indices.
    #[inline(always)]
    pub(crate) const fn hex(&self, index: usize) -> Hex {
        let (q, r) = self.coordinates(index as i32);
        Hex::known(q, r)
    }

    /// The `q` and `r` at an index that may be past an end, if the row went on so far.
    #[inline(always)]
    pub(crate) const fn coordinates(&self, index: i32) -> (i32, i32) {
        let (q, twice_r) = self.origin;
        (q + index, (twice_r - (index & self.zigzag)) >> 1)
    }

    /// The cell at any index of `shape`. This becomes its row.
    #[inline(always)]
    pub(crate) fn seek(&mut self, shape: &Shape, index: usize) -> Hex {
        if !self.indices().contains(&index) {
            self.move_to(shape, index);
        }
        self.hex(index)
    }

    /// Tries the next row up or down first, which takes no division or square root.
    fn move_to(&mut self, shape: &Shape, index: usize) {
        let is_above = index < self.start as usize;
        let number = self.number + if is_above { -1 } else { 1 };
        let len = shape.row_len(number) as u32;
        let start = if is_above { self.start - len } else { self.end };
        let columns = shape.formula.staggers()[1];
        *self = Self::new(
            number,
            shape.hex_in_row(number, 0),
            start..start + len,
            columns,
        );
        if !self.indices().contains(&index) {
            *self = shape.row_holding(index);
        }
    }
}

/// The cells of a [`Shape`], in index order.
#[derive(Clone, Debug)]
#[must_use]
pub struct Hexes {
    shape: Shape,
    /// The row that holds the next index, or ends at it.
    row: Row,
    indices: Range<usize>,
    /// The end of the row or of `indices`, whichever is first, so that a step makes one test.
    stop: usize,
}

impl Hexes {
    /// Folds the indices that are left of each row, so that the inner loop can use vectors.
    #[inline(always)]
    pub(crate) fn fold_rows<A>(
        self,
        mut state: A,
        mut each: impl FnMut(A, Row, Range<usize>) -> A,
    ) -> A {
        for number in self.row.number.max(0)..self.shape.rows() as i32 {
            let row = self.shape.row(number);
            let Range { start, end } = row.indices();
            if start >= self.indices.end {
                break;
            }
            state = each(
                state,
                row,
                start.max(self.indices.start)..end.min(self.indices.end),
            );
        }
        state
    }
}

/// It takes and gives only values, so that the iterator can stay in registers.
#[inline(never)]
fn start_and_length(shape: Shape, row: i32) -> (Hex, u32) {
    (shape.hex_in_row(row, 0), shape.row_len(row) as u32)
}

impl Iterator for Hexes {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        let index = self.indices.start;
        if index == self.stop {
            core::hint::cold_path();
            if index == self.indices.end {
                return None;
            }
            self.row = self.row.next(&self.shape);
            self.stop = self.indices.end.min(self.row.end as usize);
        }
        self.indices.start += 1;
        Some(self.row.hex(index))
    }

    #[inline]
    fn fold<A, F: FnMut(A, Hex) -> A>(self, state: A, mut each: F) -> A {
        self.fold_rows(state, |state, row, indices| {
            indices.fold(state, |state, index| each(state, row.hex(index)))
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl DoubleEndedIterator for Hexes {
    fn next_back(&mut self) -> Option<Hex> {
        let index = self.indices.next_back()?;
        self.stop = self.stop.min(index);
        self.shape.hex_of(index)
    }
}

impl ExactSizeIterator for Hexes {}
impl FusedIterator for Hexes {}
