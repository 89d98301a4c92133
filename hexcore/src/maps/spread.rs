//! The fill under flood fills, regions and outlines, at two bits of scratch for each cell.
//!
//! Plainly: take a cell from a queue, and put each new neighbour that can be entered into it. Here:
//! 1. The lowest index always goes first, so a set of bits can stand in for the queue.
//! 2. Away from the rim, a cell is first widened to a *span* of cells along its row.
//! 3. A span's neighbours in the next row lie side by side, so one word shows which are new.

use core::ops::Range;

use super::{
    ones,
    shape::{NO_CELL, Row},
};
use crate::{
    Direction::{self, *},
    Hex, Shape, Step,
};

/// The most cells in a span. With one more at each end, they fill a word.
const SPAN: usize = 30;

/// The ways to the row above, and those to the row below. In a zigzag, only the cells that lie
/// nearer to that row have the second and third. A straight row has no third.
const WAYS: [[Direction; 3]; 2] = [[MinusR, PlusQMinusR, MinusQ], [PlusR, MinusQPlusR, PlusQ]];

/// Adds `start` and each cell that `passable` steps lead to from there to `filled`.
///
/// `pending` is empty before and after.
#[inline]
pub(super) fn spread(
    shape: Shape,
    start: usize,
    [filled, pending]: [&mut [u32]; 2],
    passable: impl FnMut(Step) -> bool,
    mut visit: impl FnMut(Hex),
) {
    let mut flood = Flood {
        filled,
        pending,
        waiting: start..start,
        passable,
    };
    flood.add(start, 1);
    let mut row = shape.row_holding(start);
    while let Some(index) = first_in(flood.pending, flood.waiting.clone()) {
        flood.waiting.start = index;
        let hex = row.seek(&shape, index);
        let Some(around) = shape.inner_indices(hex) else {
            flood.take(index..index + 1);
            visit(hex);
            for (&next, way) in shape.around(hex).iter().zip(Direction::ALL) {
                flood.try_step(hex, way, next);
            }
            continue;
        };
        let span = flood.widen(&row, index);
        flood.take(span.clone());
        span.clone().for_each(|index| visit(row.hex(index)));

        let opposite = [MinusR, PlusR].map(|way| around[way.index()] + span.start - index);
        let (all, (q, r)) = (low_bits(span.len()), row.coordinates(span.start as i32));
        for side in 0..2 {
            let (ways, opposite) = (WAYS[side], opposite[side]);
            if shape.has_straight_rows() {
                // With one `r`, the compiler takes most of a grid's lookup out of the loop.
                let cell = |place| Hex::known(q + place as i32, r);
                flood.cross(cell, opposite, &[(ways[0], all), (ways[1], all)]);
            } else {
                let starts_high = row.hex(span.start + 1).r() == r;
                let nearer = all
                    & if starts_high == (side == 0) {
                        0x5555_5555
                    } else {
                        0xAAAA_AAAA
                    };
                let cell = |place| row.hex(span.start + place as usize);
                flood.cross(
                    cell,
                    opposite,
                    &[(ways[0], all), (ways[1], nearer), (ways[2], nearer)],
                );
            }
        }
    }
}

struct Flood<'a, P> {
    filled: &'a mut [u32],
    /// The filled cells whose neighbours have not been tried, and indices that hold them all.
    pending: &'a mut [u32],
    waiting: Range<usize>,
    passable: P,
}

impl<P: FnMut(Step) -> bool> Flood<'_, P> {
    /// Fills new `cells` from `index` on, and leaves them pending.
    #[inline(always)]
    fn add(&mut self, index: usize, cells: u32) {
        flip(self.filled, index, cells);
        flip(self.pending, index, cells);
        self.waiting = self.waiting.start.min(index)..self.waiting.end.max(index + 32);
    }

    /// Makes a span filled, and no longer pending.
    #[inline(always)]
    fn take(&mut self, span: Range<usize>) {
        let cells = low_bits(span.len());
        let waited = bits(self.pending, span.start) & cells;
        flip(self.pending, span.start, waited);
        flip(self.filled, span.start, cells & !waited);
    }

    #[inline(always)]
    fn try_step(&mut self, from: Hex, way: Direction, (to, index): (Hex, usize)) {
        if index != NO_CELL
            && bits(self.filled, index) & 1 == 0
            && (self.passable)(Step::new(from, to, way))
        {
            self.add(index, 1);
        }
    }

    /// The span around the lowest pending `index`. A cell that is entered but would make it too
    /// long, or is at an end of the row, is left pending.
    #[inline(always)]
    fn widen(&mut self, row: &Row, index: usize) -> Range<usize> {
        let (body, mut span) = (row.body(), index..index + 1);
        let least = body.start.max(index.saturating_sub(SPAN - 1));
        let open = !bits(self.filled, least - 1);
        while open >> (span.start - least) & 1 == 1
            && (self.passable)(level_step(row, span.start, false))
        {
            if span.start == least {
                self.add(least - 1, 1);
                break;
            }
            span.start -= 1;
        }
        let most = body.end.min(span.start + SPAN);
        let (waiting, open) = (
            bits(self.pending, span.start),
            !bits(self.filled, span.start),
        );
        loop {
            span.end = most.min(span.end + (waiting >> span.len()).trailing_ones() as usize);
            if open >> span.len() & 1 == 0 || !(self.passable)(level_step(row, span.end - 1, true))
            {
                return span;
            }
            if span.end == most {
                self.add(most, 1);
                return span;
            }
            span.end += 1;
        }
    }

    /// Tries each of the `ways` from some bits of a span. The first way leads from bit 0 to the
    /// index `opposite`.
    #[inline(always)]
    fn cross(&mut self, cell: impl Fn(u32) -> Hex, opposite: usize, ways: &[(Direction, u32)]) {
        let lowest = opposite.saturating_sub(1);
        let (open, mut entered) = (!bits(self.filled, lowest), 0);
        for &(way, origins) in ways {
            let (step, shift) = (
                way.offset(),
                ((opposite - lowest) as i32 + way.offset().q()) as u32 % 32,
            );
            let mut passed = 0;
            for place in ones(origins & (open & !entered) >> shift) {
                let from = cell(place);
                let to = Hex::known(from.q() + step.q(), from.r() + step.r());
                passed |= u32::from((self.passable)(Step::new(from, to, way))) << place;
            }
            entered |= passed << shift;
        }
        if entered != 0 {
            self.add(lowest, entered);
        }
    }
}

/// The step from an index of `row` to the next one, or else to the one before.
#[inline(always)]
fn level_step(row: &Row, index: usize, is_onward: bool) -> Step {
    let (from, to) = (
        row.hex(index),
        row.hex(if is_onward { index + 1 } else { index - 1 }),
    );
    let way = match (is_onward, from.r() == to.r()) {
        (true, true) => PlusQ,
        (true, false) => PlusQMinusR,
        (false, true) => MinusQ,
        (false, false) => MinusQPlusR,
    };
    Step::new(from, to, way)
}

/// A word with its lowest `count` bits set, from 1 to 32.
#[inline]
fn low_bits(count: usize) -> u32 {
    u32::MAX >> (count.wrapping_neg() % 32)
}

/// The 32 bits from `index` on.
#[inline]
pub(super) fn bits(words: &[u32], index: usize) -> u32 {
    let word = |number| u64::from(words.get(number).copied().unwrap_or(0));
    ((word(index / 32) | word(index / 32 + 1) << 32) >> (index % 32)) as u32
}

/// Inverts `bits`, from `index` on.
#[inline]
fn flip(words: &mut [u32], index: usize, bits: u32) {
    let pair = u64::from(bits) << (index % 32);
    for half in 0..2 {
        if let Some(word) = words.get_mut(index / 32 + half) {
            *word ^= (pair >> (32 * half)) as u32;
        }
    }
}

/// The first bit that is set from the start of `indices` on. It gives up at about their end.
#[inline]
pub(super) fn first_in(words: &[u32], indices: Range<usize>) -> Option<usize> {
    let (mut number, mut wanted) = (indices.start / 32, u32::MAX << (indices.start % 32));
    while 32 * number < indices.end {
        match words.get(number)? & wanted {
            0 => (number, wanted) = (number + 1, u32::MAX),
            word => return Some(32 * number + word.trailing_zeros() as usize),
        }
    }
    None
}
