//! Whether a cell is in a shape, its index, and the steps in index to its neighbours.
//!
//! Plainly: a `match` on the form, with the formulas that the indexer's module sets out. Here:
//! 1. The choice is a few tests of bits. A `match` becomes a jump table, which costs as much as the
//!    arithmetic and which the compiler does not take out of a loop.
//! 2. It is made once for all the answers. The compiler drops those that a caller does not use.
//! 3. A cell is tested by its row, and then by its place in that row. So a loop along a row is left
//!    with one test.

use super::{Form, Shape};
use crate::{OffsetKind, arithmetic::min, coordinates::six};

/// A [`Form`] as the formulas need it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Formula {
    bits: u8,
    stagger: Stagger,
}

impl Formula {
    /// A pointy rectangle or a parallelogram.
    const ROWS: u8 = 1;
    const HEXAGON: u8 = 2;
    const FLAT: u8 = 4;
    const TRIANGLE: u8 = 8;

    pub(super) const fn of(form: Form) -> Self {
        let (bits, stagger) = match form {
            Form::Parallelogram => (Self::ROWS, Stagger::NONE),
            Form::Rectangle(OffsetKind::OddR) => (Self::ROWS, Stagger::ODD),
            Form::Rectangle(OffsetKind::EvenR) => (Self::ROWS, Stagger::EVEN),
            Form::Rectangle(OffsetKind::OddQ) => (Self::FLAT, Stagger::ODD),
            Form::Rectangle(OffsetKind::EvenQ) => (Self::FLAT, Stagger::EVEN),
            Form::Hexagon => (Self::HEXAGON, Stagger::NONE),
            Form::Triangle => (Self::TRIANGLE, Stagger::NONE),
            Form::InvertedTriangle => (0, Stagger::NONE),
        };
        Self { bits, stagger }
    }

    /// How the rows are shifted, and how the columns are.
    #[inline(always)]
    pub(super) const fn staggers(self) -> [Stagger; 2] {
        match self.bits & Self::FLAT {
            0 => [self.stagger, Stagger::NONE],
            _ => [Stagger::NONE, self.stagger],
        }
    }
}

/// Whether every second row, or column, is shifted, and which. It is a mask, less 1 for odd lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Stagger(i8);

impl Stagger {
    const NONE: Self = Self(0);
    const ODD: Self = Self(-2);
    const EVEN: Self = Self(-1);

    /// Offset minus axial coordinate along this line: half its number, or 0 with no stagger.
    #[inline(always)]
    pub(super) const fn skew(self, line: i32) -> i32 {
        ((line + (self.0 as i32 & 1)) & self.0 as i32) >> 1
    }

    /// 1 if `skew` gains from this line to the next. If not, it gained from the one before.
    #[inline(always)]
    const fn gain(self, line: i32) -> i32 {
        (line + self.0 as i32) & self.any()
    }

    #[inline(always)]
    pub(super) const fn any(self) -> i32 {
        self.0 as i32 >> 1 & 1
    }
}

/// Where a cell is in a shape's storage.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) index: i32,
    /// How many indices away the neighbours are toward `PlusQ`, `PlusR`, `MinusQ` and `MinusR`.
    pub(super) steps: [i32; 4],
    /// The cells within this many steps are all inside.
    pub(super) margin: i32,
}

impl Site {
    /// How many indices away each neighbour is, in direction order.
    #[inline(always)]
    pub(super) fn distances(&self) -> [i32; 6] {
        let [right, down, left, up] = self.steps;
        [right, down, down - left, -left, -up, right - up]
    }

    /// The neighbours' indices in direction order. Those outside the shape mean nothing.
    #[inline(always)]
    pub(super) fn around(&self) -> [usize; 6] {
        let distances = self.distances();
        six(|way| (self.index + distances[way.index()]) as u32 as usize)
    }
}

impl Shape {
    /// The site of the cell `(q, r)` from the anchor, if it is inside with `rim` more cells all
    /// around it. With no `rim` it is known to be inside.
    #[inline(always)]
    pub(super) const fn site(&self, q: i32, r: i32, rim: Option<i32>) -> Option<Site> {
        let (columns, rows) = (self.columns as i32, self.rows as i32);
        let Formula { bits, stagger } = self.formula;
        // Each halved product is even, so its shift is exact.
        if bits & Formula::ROWS != 0 {
            let (column, below) = (q + stagger.skew(r), stagger.gain(r));
            if !(among(r, rows, [1, 1], rim) && among(column, columns, [1, 1], rim)) {
                return None;
            }
            let above = stagger.any() - below;
            Some(Site {
                index: r * columns + column,
                steps: [1, columns + below, 1, columns + above],
                margin: min(margin(r, rows), margin(column, columns)),
            })
        } else if bits & Formula::HEXAGON != 0 {
            let len = rows - r.abs();
            let (column, from_end) = (q + ((len + r) >> 1), len - (rows + 1) / 2);
            if matches!(rim, Some(rim) if from_end < rim) || !in_row(column, len, rim) {
                return None;
            }
            Some(Site {
                index: (self.len / 2) as i32 + q + ((r * (rows + 1 + len)) >> 1),
                steps: [1, len + (r < 0) as i32, 1, len + (r > 0) as i32],
                margin: min(from_end, margin(column, len)),
            })
        } else if bits & Formula::FLAT != 0 {
            let (row, low) = (r + stagger.skew(q), -stagger.gain(q));
            if !(among(q, columns, [1, 1], rim) && among(row, rows, [1, 1], rim)) {
                return None;
            }
            Some(Site {
                index: row * columns + q,
                steps: [1 + (columns & low), columns, 1 + (columns & !low), columns],
                margin: min(margin(row, rows), margin(q, columns)),
            })
        } else if bits & Formula::TRIANGLE != 0 {
            if !(among(r, rows, [1, 2], rim) && in_row(q, rows - r, rim)) {
                return None;
            }
            Some(Site {
                index: q + ((r * (2 * rows + 1 - r)) >> 1),
                steps: [1, rows - r, 1, rows - r + 1],
                margin: min(r, margin(q, rows - r)),
            })
        } else {
            if !(among(r, rows, [2, 1], rim) && in_row(q + r, r + 1, rim)) {
                return None;
            }
            Some(Site {
                index: q + ((r * (r + 3)) >> 1),
                steps: [1, r + 2, 1, r + 1],
                margin: min(rows - 1 - r, margin(q + r, r + 1)),
            })
        }
    }

    /// Whether the cell `(q, r)` from the anchor is inside, with `rim` more cells all around it.
    #[inline(always)]
    pub(super) const fn holds(&self, q: i32, r: i32, rim: i32) -> bool {
        self.site(q, r, Some(rim)).is_some()
    }

    /// The index of the cell `(q, r)` from the anchor, which must be inside.
    #[inline(always)]
    pub(super) const fn position(&self, q: i32, r: i32) -> i32 {
        match self.site(q, r, None) {
            Some(site) => site.index,
            None => 0,
        }
    }

    /// The column and row of the cell `(q, r)` from the anchor, where all rows are equally long.
    #[inline(always)]
    pub(super) const fn place(&self, q: i32, r: i32) -> (i32, i32) {
        let [rows, columns] = self.formula.staggers();
        (q + rows.skew(r), r + columns.skew(q))
    }

    /// The inverse of [`Shape::place`].
    #[inline(always)]
    pub(super) const fn translation(&self, column: i32, row: i32) -> (i32, i32) {
        let [rows, columns] = self.formula.staggers();
        (column - rows.skew(row), row - columns.skew(column))
    }
}

/// Whether `line` is one of `count` from 0 on, less so many rims at the start and at the end.
/// A triangle's point takes two.
#[inline(always)]
const fn among(line: i32, count: i32, [start, end]: [i32; 2], rim: Option<i32>) -> bool {
    let Some(rim) = rim else { return true };
    ((line - start * rim) as u32) < (count as u32).saturating_sub(((start + end) * rim) as u32)
}

/// [`among`] for the cells of a row that is known to be longer than its two rims.
#[inline(always)]
const fn in_row(column: i32, len: i32, rim: Option<i32>) -> bool {
    let Some(rim) = rim else { return true };
    ((column - rim) as u32) < (len - 2 * rim) as u32
}

/// How far `line` is from the nearer end of `count` lines.
#[inline(always)]
const fn margin(line: i32, count: i32) -> i32 {
    min(line, count - 1 - line)
}
