//! Which cells are in a shape, 32 at a time.

use core::ops::Range;

use crate::{
    Hex, Shape,
    arithmetic::{max, min},
    maps::bits_below,
};

/// A shape as a box with two corners cut off, which gives every form the same formulas.
#[derive(Clone, Copy, Debug)]
pub(in crate::planes) struct Area {
    /// The least `q` and `r`. Columns and rows count from there.
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) columns: u16,
    pub(super) rows: u16,
    /// The corners: `(column << slant[0]) + (row << slant[1])` is in `band`, from its start for its
    /// length. A rectangle's zigzag borders are straight on these terms.
    pub(super) slant: [u8; 2],
    pub(super) band: (i32, u32),
}

impl Area {
    #[inline]
    pub(in crate::planes) const fn new(shape: Shape) -> Self {
        let [(left, right), (top, bottom), sums] = shape.bounds();
        let (q, r) = (shape.anchor().q() - left, shape.anchor().r() - top);
        let (slant, start, len) = match shape.offset_kind() {
            None => ([0, 0], sums.0 - left - top, (sums.1 - sums.0 + 1) as u32),
            Some(kind) if shape.has_straight_rows() => {
                let start = 2 * q + r - kind.offset_of(0, 1).column;
                ([1, 0], start, 2 * shape.columns())
            }
            Some(kind) => (
                [0, 1],
                q + 2 * r - kind.offset_of(1, 0).row,
                2 * shape.rows(),
            ),
        };
        Self {
            left,
            top,
            columns: (right - left + 1) as u16,
            rows: (bottom - top + 1) as u16,
            slant,
            band: (start, len),
        }
    }

    pub(super) const fn size(&self) -> (i32, i32) {
        (self.columns as i32, self.rows as i32)
    }

    /// [`Shape::contains`], with no choice of form.
    #[inline]
    pub(in crate::planes) const fn contains(&self, hex: Hex) -> bool {
        let (column, row) = (hex.q() - self.left, hex.r() - self.top);
        let slanted = (column << self.slant[0]) + (row << self.slant[1]) - self.band.0;
        (column as u32) < self.columns as u32
            && (row as u32) < self.rows as u32
            && (slanted as u32) < self.band.1
    }

    /// The `q` of the shape's cells with this `r`. It is empty above and below the shape.
    #[inline]
    pub(in crate::planes) const fn span(&self, r: i32) -> Range<i32> {
        let row = r - self.top;
        if row as u32 >= self.rows as u32 {
            return 0..0;
        }
        // Adding the shift, which is 0 or 1, rounds up.
        let start = self.band.0 - (row << self.slant[1]) + self.slant[0] as i32;
        let (start, end) = (
            start >> self.slant[0],
            (start + self.band.1 as i32) >> self.slant[0],
        );
        self.left + max(start, 0)..self.left + min(end, self.columns as i32)
    }

    /// Which of the 32 cells from `(q, r)` on are in the shape.
    #[inline]
    pub(in crate::planes) const fn inside(&self, (q, r): (i32, i32)) -> u32 {
        let span = self.span(r);
        bits_below(span.end - q) & !bits_below(span.start - q)
    }

    /// Which of the 32 cells from `(q, r)` on are in the shape, and have a side on its border.
    pub(in crate::planes) const fn rim(&self, (q, r): (i32, i32)) -> u32 {
        let (above, here, below) = (self.span(r - 1), self.span(r), self.span(r + 1));
        let start = max(here.start + 1, max(above.start, below.start + 1));
        let end = min(here.end - 1, min(above.end - 1, below.end));
        self.inside((q, r)) & (bits_below(start - q) | !bits_below(end - q))
    }
}
