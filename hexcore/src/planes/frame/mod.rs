//! Where each cell's bit lies in a plane.
//!
//! A plane covers the least box of `q` and `r` that holds the shape, so the six neighbours are the
//! same six shifts on every shape. The box is cut into *strips* of 32 values of `q`. A strip has
//! one word for each `r`, from the top, and the strips follow one another from the left.
//! A shape that would waste most of its box is [folded](fold) into a smaller one.

mod area;
mod fold;
mod invert;

use core::ops::Range;

pub(super) use area::Area;

use super::lanes::MOST_LANES;
use crate::{
    Direction, Hex, Shape, Wrap,
    maps::{bits_below, ones},
};
use fold::Fold;

/// The word and the bit of a cell.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) strip: usize,
    pub(super) index: usize,
    pub(super) bit: u32,
}

/// The [`Order`](crate::maps::Order) of the bits in a plane.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub(super) area: Area,
    pub(super) shape: Shape,
    /// In 16 bits the compiler knows that no size overflows, and so needs no division to undo one.
    width: u16,
    height: u16,
    fold: Option<Fold>,
}

impl Frame {
    #[inline]
    pub(super) const fn new(shape: Shape) -> Self {
        let area = Area::new(shape);
        let fold = Fold::new(&shape, &area);
        let (columns, rows) = match &fold {
            Some(fold) => fold.size(&area),
            None => area.size(),
        };
        Self {
            area,
            shape,
            width: columns as u16,
            height: (rows as u32).next_multiple_of(MOST_LANES as u32) as u16,
            fold,
        }
    }

    /// The words in a strip, which make whole blocks.
    #[inline(always)]
    pub(super) const fn height(&self) -> usize {
        self.height as usize
    }

    #[inline(always)]
    pub(super) const fn strips(&self) -> usize {
        // `div_ceil` would test the remainder, at each use.
        (self.width as usize + 31) >> 5
    }

    /// The words in a plane.
    #[inline]
    pub(super) const fn words(&self) -> usize {
        self.strips() * self.height()
    }

    #[inline]
    pub(super) const fn has_seams(&self) -> bool {
        !matches!(self.shape.wrap_mode(), Wrap::None)
    }

    #[inline(always)]
    pub(super) const fn is_folded(&self) -> bool {
        self.fold.is_some()
    }

    /// Whether some neighbours are not a shift apart, but a *jump*: across a seam or a cut.
    #[inline]
    pub(super) const fn has_jumps(&self) -> bool {
        self.has_seams() || self.is_folded()
    }

    /// The place of `hex`, or `None` outside the shape.
    #[inline]
    pub(super) const fn locate(&self, hex: Hex) -> Option<Place> {
        if self.area.contains(hex) {
            Some(self.place(hex))
        } else {
            None
        }
    }

    /// The place of a cell that is known to be inside.
    #[inline(always)]
    pub(super) const fn place(&self, hex: Hex) -> Place {
        let (column, row) = self.position((hex.q(), hex.r()));
        let strip = column as usize / 32;
        Place {
            strip,
            index: strip * self.height() + row as usize,
            bit: 1 << (column as u32 % 32),
        }
    }

    /// The column and row of the plane that a cell lies in.
    #[inline(always)]
    const fn position(&self, (q, r): (i32, i32)) -> (i32, i32) {
        let (column, row) = (q - self.area.left, r - self.area.top);
        match &self.fold {
            Some(fold) => fold.apply((column, row)),
            None => (column, row),
        }
    }

    /// The pieces of the shape that can have cells in a word. An unfolded shape is one piece.
    #[inline(always)]
    const fn pieces(&self, strip: usize, row: usize) -> Range<i32> {
        match &self.fold {
            Some(fold) => fold.pieces(&self.area, (32 * strip as i32, row as i32)),
            None => 0..1,
        }
    }

    /// The `q` and `r` that the lowest bit of a word has, as one piece counts them.
    #[inline(always)]
    const fn first(&self, strip: usize, row: usize, piece: i32) -> (i32, i32) {
        let shift = match &self.fold {
            Some(fold) => fold.shift(piece),
            None => (0, 0),
        };
        let (column, row) = (32 * strip as i32 - shift.0, row as i32 - shift.1);
        (self.area.left + column, self.area.top + row)
    }

    /// The bits of a word that are cells of the shape.
    #[inline(always)]
    pub(super) const fn cells(&self, strip: usize, row: usize) -> u32 {
        match self.fold {
            Some(_) => self.select(strip, row, false),
            None => self.area.inside(self.first(strip, row, 0)),
        }
    }

    /// Clears the bits that are no cell's.
    pub(super) fn trim(&self, words: &mut [u32]) {
        self.for_each_word(|index, strip, row| {
            if let Some(word @ 1..) = words.get_mut(index) {
                *word &= self.cells(strip, row);
            }
        });
    }

    /// The bits of a word that have a side on the shape's border.
    pub(super) const fn rim(&self, strip: usize, row: usize) -> u32 {
        self.select(strip, row, true)
    }

    const fn select(&self, strip: usize, row: usize, only_rim: bool) -> u32 {
        let (Range { mut start, end }, mut bits) = (self.pieces(strip, row), 0);
        while start < end {
            bits |= match only_rim {
                true => self.area.rim(self.first(strip, row, start)),
                false => self.area.inside(self.first(strip, row, start)),
            };
            start += 1;
        }
        bits
    }

    /// The bits of a word that lie beside a cut. Some may be no cell's.
    #[inline(always)]
    pub(super) const fn cuts(&self, strip: usize, row: usize) -> u32 {
        match &self.fold {
            Some(fold) => fold.ends((32 * strip as i32, row as i32)),
            None => 0,
        }
    }

    /// Calls `visit` with the index, the strip and the row of each word, in order.
    #[inline(always)]
    pub(super) fn for_each_word(&self, mut visit: impl FnMut(usize, usize, usize)) {
        for strip in 0..self.strips() {
            for row in 0..self.height() {
                visit(strip * self.height() + row, strip, row);
            }
        }
    }

    /// Sorts the cells among the `bits` of a word by piece. Calls `visit` with the `q` and `r` that
    /// the lowest bit has there, and the bits, unless there is none.
    #[inline(always)]
    pub(super) fn for_each_run(
        &self,
        (strip, row): (usize, usize),
        bits: u32,
        mut visit: impl FnMut((i32, i32), u32),
    ) {
        for piece in if bits == 0 {
            0..0
        } else {
            self.pieces(strip, row)
        } {
            let first = self.first(strip, row, piece);
            if let cells @ 1.. = bits & self.area.inside(first) {
                visit(first, cells);
            }
        }
    }

    /// Calls `visit` with each cell among the `bits` of a word.
    #[inline(always)]
    pub(super) fn for_each_hex(&self, word: (usize, usize), bits: u32, mut visit: impl FnMut(Hex)) {
        self.for_each_run(word, bits, |(q, r), cells| {
            ones(cells).for_each(|bit| visit(Hex::known(q + bit as i32, r)));
        });
    }

    /// Calls `visit` with each jump from the cells among the `bits` of a word.
    #[inline]
    pub(super) fn for_each_jump(
        &self,
        word: (usize, usize),
        bits: u32,
        mut visit: impl FnMut(Direction, Place),
    ) {
        self.for_each_hex(word, bits, |from| {
            let (column, row) = self.position((from.q(), from.r()));
            for direction in Direction::ALL {
                let shifted = (
                    column + direction.offset().q(),
                    row + direction.offset().r(),
                );
                if let Some(to) = self.shape.neighbor(from, direction)
                    && self.position((to.q(), to.r())) != shifted
                {
                    visit(direction, self.place(to));
                }
            }
        });
    }

    /// Sorts some of the 32 `cells` from `(q, r)` on by word. Calls `visit` with each word's index,
    /// how far left the run's bits rotate to be that word's, and which of them lie in it.
    #[inline]
    pub(super) fn split(
        &self,
        (q, r): (i32, i32),
        mut cells: u32,
        mut visit: impl FnMut(usize, u32, u32),
    ) {
        while let Some(first) = ones(cells).next() {
            let place = self.place(Hex::known(q + first as i32, r));
            let bit = place.bit.trailing_zeros();
            let part = cells & bits_below((first + 32 - bit) as i32);
            visit(place.index, bit.wrapping_sub(first) % 32, part);
            cells ^= part;
        }
    }

    /// Without a fold, the two words that the 32 cells from `(q, r)` lie in, and the bit where they
    /// start. Beyond the box, an index is beyond the plane.
    #[inline(always)]
    pub(super) const fn pair(&self, (q, r): (i32, i32)) -> ([usize; 2], u32) {
        let (column, row) = (q - self.area.left, (r - self.area.top) as usize);
        if row >= self.height() {
            return ([usize::MAX; 2], 0);
        }
        let low = ((column >> 5) as isize * self.height as isize + row as isize) as usize;
        ([low, low.wrapping_add(self.height())], column as u32 % 32)
    }

    /// The `q` and `r` that every 32 cells of each row start at, in the order of [`Hex`].
    pub(super) const fn runs(&self) -> Runs<'_> {
        Runs {
            area: &self.area,
            rest: 0..0,
            r: self.area.top - 1,
        }
    }
}

/// The result of [`Frame::runs`].
#[derive(Clone, Debug)]
pub(super) struct Runs<'a> {
    area: &'a Area,
    /// The `q` that are left in the row `r`.
    rest: Range<i32>,
    r: i32,
}

impl Iterator for Runs<'_> {
    type Item = (i32, i32);

    #[inline]
    fn next(&mut self) -> Option<(i32, i32)> {
        if self.rest.is_empty() {
            self.rest = Some(self.area.span(self.r + 1)).filter(|span| !span.is_empty())?;
            self.r += 1;
        }
        self.rest.start += 32;
        Some((self.rest.start - 32, self.r))
    }
}
