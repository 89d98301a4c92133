//! One tick of a wave, on one block of cells.
//!
//! Plainly, this is Lee's wavefront, in which a cell holds the wave back for as many ticks as it
//! costs:
//!
//! ```text
//! front = the cells whose countdown is 1
//! take 1 from every countdown that is not 0
//! for each untouched neighbour of the front:
//!     point its signpost at the front, and set its countdown to its cost
//! ```
//!
//! A wall costs 0, so it is touched and never passes the wave on. So is a cell off the map.
//! Each line is done for the whole block at once, with a word for each binary digit.

use super::state::SIGN;
use crate::planes::lanes::{Block, LANES, Lanes, each_digit};

/// The front in the row above each row of a block, in that row, and in the row below.
#[derive(Clone, Copy)]
pub(super) struct Front {
    pub(super) above: Lanes,
    pub(super) here: Lanes,
    pub(super) below: Lanes,
}

impl Front {
    /// The front of a block, from its rows between the one above and the one below.
    #[inline(always)]
    pub(super) fn new(rows: &[u32; LANES + 2]) -> Self {
        let from = |row: usize| Lanes(core::array::from_fn(|lane| rows[row + lane]));
        Self {
            above: from(0),
            here: from(1),
            below: from(2),
        }
    }
}

/// Takes 1 from the running countdowns, and gives the cells whose time is up.
#[inline(always)]
pub(super) fn count_down<const PLANES: usize>(block: &mut [Block; PLANES]) -> Lanes {
    // Subtraction as on paper, where each countdown that is not 0 starts with a borrow.
    let (due, mut borrow) = (due(block), counting(block));
    each_digit(
        PLANES - SIGN,
        #[inline(always)]
        |digit| {
            let old = Lanes(block[SIGN + digit]);
            block[SIGN + digit] = (old ^ borrow).0;
            borrow = borrow & !old;
        },
    );
    due
}

/// Touches the neighbours of the front that are in its own strip.
#[inline(always)]
pub(super) fn spread<const DIGITS: usize, const PLANES: usize>(
    block: &mut [Block; PLANES],
    cost: &[Block; DIGITS],
    Front { above, here, below }: Front,
) {
    // The six neighbours make three pairs, by where the front's `q` is.
    let (greater, less) = ((here | above) >> 1, (here | below) << 1);
    let Some(touched) = touch(block, cost, greater | less | above | below) else {
        return;
    };
    let not_from_greater = touched & !greater;
    let from_equal = not_from_greater & !less;
    add(block, 1, touched ^ from_equal);
    add(block, 2, not_from_greater);
    add(
        block,
        0,
        touched & here >> 1 | not_from_greater & here << 1 | from_equal & above,
    );
}

/// Touches the neighbours of a front that is in the strip to the right.
#[inline(always)]
pub(super) fn spread_from_right<const DIGITS: usize, const PLANES: usize>(
    block: &mut [Block; PLANES],
    cost: &[Block; DIGITS],
    Front { above, here, .. }: Front,
) {
    if let Some(touched) = touch(block, cost, (here | above) << 31) {
        add(block, 1, touched);
        add(block, 0, touched & here << 31);
    }
}

/// Touches the neighbours of a front that is in the strip to the left.
#[inline(always)]
pub(super) fn spread_from_left<const DIGITS: usize, const PLANES: usize>(
    block: &mut [Block; PLANES],
    cost: &[Block; DIGITS],
    Front { here, below, .. }: Front,
) {
    if let Some(touched) = touch(block, cost, (here | below) >> 31) {
        add(block, 1, touched);
        add(block, 2, touched);
        add(block, 0, touched & here >> 31);
    }
}

/// Starts the countdowns of the `cells` that have no signpost yet, and gives those.
#[inline(always)]
fn touch<const DIGITS: usize, const PLANES: usize>(
    block: &mut [Block; PLANES],
    cost: &[Block; DIGITS],
    cells: Lanes,
) -> Option<Lanes> {
    let touched = cells & !signed(block);
    // Without vectors a branch is cheap, and many words have nothing to do.
    if LANES == 1 && !touched.any() {
        return None;
    }
    each_digit(
        DIGITS,
        #[inline(always)]
        |digit| add(block, SIGN + digit, touched & Lanes(cost[digit])),
    );
    Some(touched)
}

#[inline(always)]
fn add<const PLANES: usize>(block: &mut [Block; PLANES], plane: usize, cells: Lanes) {
    block[plane] = (Lanes(block[plane]) | cells).0;
}

/// The cells that have a signpost.
#[inline(always)]
pub(super) fn signed<const PLANES: usize>(block: &[Block; PLANES]) -> Lanes {
    Lanes(block[0]) | Lanes(block[1]) | Lanes(block[2])
}

/// The cells whose countdown is 1.
#[inline(always)]
pub(super) fn due<const PLANES: usize>(block: &[Block; PLANES]) -> Lanes {
    Lanes(block[SIGN]) & !waiting(block)
}

/// The cells whose countdown is not 0.
#[inline(always)]
pub(super) fn counting<const PLANES: usize>(block: &[Block; PLANES]) -> Lanes {
    Lanes(block[SIGN]) | waiting(block)
}

/// The cells whose countdown is more than 1.
#[inline(always)]
fn waiting<const PLANES: usize>(block: &[Block; PLANES]) -> Lanes {
    let mut waiting = Lanes::ZERO;
    each_digit(
        PLANES - SIGN - 1,
        #[inline(always)]
        |digit| waiting = waiting | Lanes(block[SIGN + 1 + digit]),
    );
    waiting
}
