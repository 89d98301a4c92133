//! Folding a long, thin shape, so that its planes take about as many words as a square's.
//!
//! Such a shape fills little of its box, or little of each word. So it is cut into *pieces* of one
//! length, and those are laid side by side with one empty cell between them:
//!
//! ```text
//! aaaabbbbcccc    ->    aaaa
//!                       ....
//!                       bbbb
//!                       ....
//!                       cccc
//! ```
//!
//! No shift then leads from the end of one piece to the start of the next, so work crosses those
//! *cuts* a cell at a time, as it does a seam. A position here is *along* the shape and *across* it.

use core::ops::Range;

use super::Area;
use crate::Shape;

/// Sizes are compared in blocks of this many rows on every target, so that all fold alike.
const BLOCK: u32 = 8;

/// How many times the words of a square a plane may take.
const SLACK: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fold {
    /// Whether the shape runs down the rows, and not along them.
    is_tall: bool,
    /// 1 if it leans back across its box by a cell for every two along it, and otherwise 0.
    lean: u8,
    /// A piece is 2 to this power long.
    power: u8,
    /// The cells across a piece, with its gap.
    pitch: u16,
    /// How far across the first piece is moved.
    offset: i32,
}

impl Fold {
    /// The fold with the longest pieces that is small enough, or `None` if the box itself is.
    pub(super) const fn new(shape: &Shape, area: &Area) -> Option<Self> {
        let is_tall = shape.rows() > shape.columns();
        let (length, breadth) = swap_if(is_tall, (shape.columns() as i32, shape.rows() as i32));
        let side = (shape.len() as u32 - 1).isqrt() as i32 + 1;
        let (enough, mut least) = (SLACK * words((side, side)), words(area.size()));
        let lean = area.slant[!is_tall as usize];
        // A piece has whole blocks, or whole words.
        let (mut best, mut power, last) = (None, 15, if is_tall { 3 } else { 5 });
        while length >= 2 * breadth && least > enough && power >= last {
            let start = area.band.0 - (1 << power) + 1;
            let fold = Self {
                is_tall,
                lean,
                power,
                pitch: breadth as u16 + 1,
                offset: lean as i32 * -((start + 1) >> 1),
            };
            let size = fold.size(area);
            if words(size) < least && (size.0 | (size.1 + BLOCK as i32)) >> 16 == 0 {
                (best, least) = (Some(fold), words(size));
            }
            power -= 1;
        }
        best
    }

    /// The columns and rows of the folded box.
    pub(super) const fn size(&self, area: &Area) -> (i32, i32) {
        let across = self.count(area) * self.pitch as i32 - 1 + self.drift();
        swap_if(self.is_tall, (1 << self.power, across))
    }

    /// The number of pieces.
    #[inline]
    pub(super) const fn count(&self, area: &Area) -> i32 {
        ((swap_if(self.is_tall, area.size()).0 - 1) >> self.power) + 1
    }

    /// Columns and rows of the shape's own box that hold a piece, and no other cell.
    pub(super) fn bounds(&self, area: &Area, piece: i32) -> [Range<i32>; 2] {
        let length = swap_if(self.is_tall, area.size()).0;
        let along = piece << self.power..length.min((piece + 1) << self.power);
        if !self.is_tall {
            return [along, 0..area.size().1];
        }
        // No row starts or ends farther right than the one above it.
        let (top, bottom) = (
            area.span(area.top + along.start),
            area.span(area.top + along.end - 1),
        );
        [bottom.start - area.left..top.end - area.left, along]
    }

    /// The columns and rows by which a piece is moved.
    #[inline(always)]
    pub(super) const fn shift(&self, piece: i32) -> (i32, i32) {
        let across = piece * (self.pitch as i32 + self.drift()) + self.offset;
        swap_if(self.is_tall, (-(piece << self.power), across))
    }

    /// Where a column and row of the shape's own box are moved to.
    #[inline(never)]
    pub(super) const fn apply(&self, position: (i32, i32)) -> (i32, i32) {
        let shift = self.shift(swap_if(self.is_tall, position).0 >> self.power);
        (position.0 + shift.0, position.1 + shift.1)
    }

    /// The pieces that can have cells in a word of the folded box.
    pub(super) const fn pieces(&self, area: &Area, (column, row): (i32, i32)) -> Range<i32> {
        self.piece_at(area, (column, row))..self.piece_at(area, (column + 31, row)) + 1
    }

    const fn piece_at(&self, area: &Area, position: (i32, i32)) -> i32 {
        let (along, across) = swap_if(self.is_tall, position);
        let upright = across - self.offset + ((self.lean as i32 * (along - area.band.0)) >> 1);
        match (upright as u32).checked_div(self.pitch as u32) {
            Some(piece) if upright > 0 => piece as i32,
            _ => 0,
        }
    }

    /// The bits of a word of the folded box that are at an end of a piece.
    #[inline]
    pub(super) const fn ends(&self, (column, row): (i32, i32)) -> u32 {
        let last = (1 << self.power) - 1;
        match self.is_tall {
            true => ((row == 0 || row == last) as u32).wrapping_neg(),
            false => (column == 0) as u32 | ((column + 31 == last) as u32) << 31,
        }
    }

    /// How far a piece leans from one end to the other.
    #[inline(always)]
    const fn drift(&self) -> i32 {
        (self.lean as i32) << self.power >> 1
    }
}

#[inline(always)]
const fn swap_if(swap: bool, (a, b): (i32, i32)) -> (i32, i32) {
    if swap { (b, a) } else { (a, b) }
}

const fn words((columns, rows): (i32, i32)) -> u32 {
    let rows = (rows as u32).next_multiple_of(BLOCK);
    (columns as u32).div_ceil(32).saturating_mul(rows)
}
