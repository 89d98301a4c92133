//! One tick of a wave.
//!
//! Plainly, this is Lee's wavefront (C. Y. Lee, "An Algorithm for Path Connections and Its
//! Applications", 1961), in which a cell holds the wave back for as many ticks as it costs:
//!
//! ```text
//! front = the cells whose countdown is 1
//! take 1 from every countdown that is not 0
//! for each untouched neighbour of the front:
//!     point its signpost at the front, and set its countdown to its cost
//! ```
//!
//! A wall costs 0, so it is touched and never passes the wave on. So is a cell off the map.
//!
//! 1. Each line is done for a block of cells at once, with a word for each binary digit.
//! 2. The front is never stored. One pass down a strip does all three lines, and carries the
//!    fronts of the blocks above and below in registers.
//! 3. The pass covers only the strip's window, from its first running countdown to its last.
//! 4. Only 2 cells in 32 have a neighbour in another strip, and fewer have one across a seam. The
//!    pass just notes the blocks that hold them, for [`cross`](super::cross) to follow up.

use core::{array, ops::Range};

use super::{
    Wave, cross,
    state::{self, Crossing, SIGN, State},
};
use crate::planes::lanes::{Block, LANES, Lanes};

/// Moves the wave on by one tick, and says whether it was still running.
///
/// A cost has `DIGITS` bits, and a cell's state has `PLANES`.
pub(super) fn tick<const DIGITS: usize, const PLANES: usize, const CROSSES: bool>(
    wave: &mut Wave<'_>,
) -> bool {
    const { assert!(PLANES == SIGN + DIGITS) };
    let frame = &wave.plan.frame;
    let Some(mut state) = State::new(frame, DIGITS, wave.scratch) else {
        return false;
    };
    let cells = state.cells.as_chunks_mut().0.as_chunks_mut::<PLANES>().0;
    let costs = wave.costs.as_chunks().0.as_chunks::<DIGITS>().0;
    let (height, mut running) = (frame.height / LANES, false);
    let mut notes = Notes {
        crossings: state.crossings,
        len: 0,
        strip: 0,
        border: Lanes::ZERO,
    };
    for (strip, window) in state.windows.iter_mut().enumerate() {
        let blocks = state::blocks(*window);
        let blocks = blocks.start.max(strip * height)..blocks.end.min((strip + 1) * height);
        if let Some(cells) = cells.get_mut(blocks.clone())
            && let Some(costs) = costs.get(blocks.clone())
        {
            (notes.strip, notes.border) = (strip, Lanes([cross::border(frame, strip); LANES]));
            let note = |block, front| {
                if CROSSES {
                    notes.add(block, front);
                }
            };
            *window = state::window(sweep(cells, costs, blocks.start, note));
            running = true;
        }
        if !CROSSES {
            return running;
        }
    }
    let noted = notes.len;
    cross::follow::<DIGITS>(wave.plan, wave.costs, &mut state, noted);
    running
}

/// Ticks the blocks from number `first` on, and gives those that the next tick has to visit.
#[inline(always)]
fn sweep<const DIGITS: usize, const PLANES: usize>(
    mut cells: &mut [[Block; PLANES]],
    costs: &[[Block; DIGITS]],
    first: usize,
    mut note: impl FnMut(usize, Lanes),
) -> Range<usize> {
    let front_of = |blocks: &[[Block; PLANES]]| blocks.first().map_or(Lanes::ZERO, due);
    let (mut before, mut front) = (Lanes::ZERO, front_of(cells));
    let (mut start, mut end) = (usize::MAX, 0);
    for (number, cost) in (first..).zip(costs) {
        let Some(block) = cells.split_off_first_mut() else {
            break;
        };
        let after = front_of(cells);
        note(number, front);
        let rows = [front.rows_above(before), front, front.rows_below(after)];
        if advance(block, cost, rows).any() {
            (start, end) = (start.min(number.saturating_sub(1)), number + 2);
        }
        (before, front) = (front, after);
    }
    start..end
}

/// The cells of a block whose countdown is 1.
#[inline(always)]
fn due<const PLANES: usize>(block: &[Block; PLANES]) -> Lanes {
    let higher = block[SIGN + 1..].iter();
    higher.fold(Lanes(block[SIGN]), |due, &digit| due & !Lanes(digit))
}

/// Ticks one block, given the front above, in and below each row. Gives the cells still counting.
#[inline(always)]
fn advance<const DIGITS: usize, const PLANES: usize>(
    block: &mut [Block; PLANES],
    cost: &[Block; DIGITS],
    [above, here, below]: [Lanes; 3],
) -> Lanes {
    let sign: [Lanes; SIGN] = array::from_fn(|plane| Lanes(block[plane]));
    let count: [Lanes; DIGITS] = array::from_fn(|digit| Lanes(block[SIGN + digit]));

    // Each row of the front takes the untouched cells beside it that the rows before it left.
    let (beside, over, under) = (
        here >> 1 | here << 1,
        above | above >> 1,
        below | below << 1,
    );
    let for_here = !(sign[0] | sign[1] | sign[2]);
    let for_above = for_here & !beside;
    let for_below = for_above & !over;
    let (from_here, from_above, from_below) =
        (for_here & beside, for_above & over, for_below & under);
    let touched = from_here | from_above | from_below;
    let first_of_row = for_here & here >> 1 | for_above & above | for_below & below;
    block[0] = (sign[0] | first_of_row).0;
    block[1] = (sign[1] | from_here | from_above).0;
    block[2] = (sign[2] | from_here | from_below).0;

    // Subtraction as on paper, where each countdown that is not 0 starts with a borrow.
    let mut borrow = count.iter().fold(Lanes::ZERO, |any, &digit| any | digit);
    let mut counting = Lanes::ZERO;
    for digit in 0..DIGITS {
        let next = (count[digit] ^ borrow) | touched & Lanes(cost[digit]);
        borrow = borrow & !count[digit];
        block[SIGN + digit] = next.0;
        counting = counting | next;
    }
    counting
}

/// The list of blocks whose front has a cell on the `border` of its strip.
struct Notes<'a> {
    crossings: &'a mut [Crossing],
    len: usize,
    strip: usize,
    border: Lanes,
}

impl Notes<'_> {
    /// Writing each block and keeping only some is quicker than a branch that cannot be predicted.
    #[inline(always)]
    fn add(&mut self, block: usize, front: Lanes) {
        if let Some([strip, number, cells @ ..]) = self.crossings.get_mut(self.len) {
            let crossing = front & self.border;
            (*strip, *number, *cells) = (self.strip as u32, block as u32, crossing.0);
            self.len += usize::from(crossing.any());
        }
    }
}
