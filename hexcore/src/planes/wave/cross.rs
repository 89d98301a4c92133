//! The steps that a shift does not make: into the next strip, and across a seam.

use super::state::{SIGN, State, sign_at, signpost};
use crate::{
    Direction,
    planes::{
        cost_map::Plan,
        frame::{Frame, Place, ones},
        lanes::{LANES, interleaved, read_digits},
    },
};

const FIRST: u32 = 1;
const LAST: u32 = 1 << 31;

/// The bits of a word of `strip` that may have such a step.
#[inline(always)]
pub(super) const fn border(frame: &Frame, strip: usize) -> u32 {
    if frame.has_seams() {
        return u32::MAX;
    }
    FIRST * (strip > 0) as u32 | LAST * (strip + 1 < frame.strips) as u32
}

/// Takes those steps, one cell at a time, from the first `noted` crossings.
#[inline(always)]
pub(super) fn follow<const DIGITS: usize>(
    plan: &Plan,
    costs: &[u32],
    state: &mut State<'_>,
    noted: usize,
) {
    let (height, strips) = (plan.frame.height, plan.frame.strips);
    let crossings = core::mem::take(&mut state.crossings);
    for &[strip, block, ref cells @ ..] in crossings.iter().take(noted) {
        let strip = strip as usize;
        let lanes = (0..LANES).fold(0, |lanes, lane| lanes | u32::from(cells[lane] != 0) << lane);
        for lane in ones(lanes) {
            let (index, cells) = (
                block as usize * LANES + lane as usize,
                cells[lane as usize % LANES],
            );
            let row = index - strip * height;
            let mut step = |strip, row, bit, back| {
                if row < height {
                    let index = strip * height + row;
                    offer(state, costs, DIGITS, Place { strip, index, bit }, back);
                }
            };
            if cells & LAST != 0 && strip + 1 < strips {
                step(strip + 1, row, FIRST, Direction::MinusQ);
                step(
                    strip + 1,
                    row.wrapping_sub(1),
                    FIRST,
                    Direction::MinusQPlusR,
                );
            }
            if cells & FIRST != 0 && strip > 0 {
                step(strip - 1, row, LAST, Direction::PlusQ);
                step(strip - 1, row + 1, LAST, Direction::PlusQMinusR);
            }
            if let Some(seams) = plan.engine.seams
                && let Some(rim) = costs.get(plan.rim_index(index))
                && cells & rim != 0
            {
                (seams.follow)(
                    plan,
                    costs,
                    state,
                    plan.frame.corner(strip, row),
                    cells & rim,
                );
            }
        }
    }
}

/// Takes the steps across seams from the `cells` of the word at `corner`.
pub(super) fn follow_seams(
    plan: &Plan,
    costs: &[u32],
    state: &mut State<'_>,
    corner: (i32, i32),
    cells: u32,
) {
    plan.frame.cross_seams(corner, cells, |direction, place| {
        offer(state, costs, plan.digits, place, direction.opposite());
    });
}

/// Touches the cell at `place` from its neighbour in direction `back`, unless it has been already.
#[inline(always)]
fn offer(state: &mut State<'_>, costs: &[u32], digits: usize, place: Place, back: Direction) {
    if sign_at(state.cells, SIGN + digits, place) == 0 {
        let cost = read_digits(
            costs,
            interleaved(place.index, 0, digits),
            digits,
            place.bit,
        );
        state.touch(digits, place, signpost(back), cost);
    }
}
