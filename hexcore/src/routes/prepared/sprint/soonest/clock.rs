//! The rules of [`Turns`] with no division and no branch, for times that are small.
//!
//! Plainly, these are `Turns::after`, `spent` and `progress`. But here every turn has 256 times. The
//! last is the turn ended, the one before has no points left, and so on back. So a time's low byte
//! counts down the points. With no turns, a time is a cost in one endless turn.

use core::hint::select_unpredictable;

use crate::{
    Price, Spent, Turns,
    routes::plan::{Bound, Guide},
};

/// The last time that a sprint goes on from.
pub(super) const LAST_TIME: u32 = (1 << 21) - 1;

/// The start of a turn that the unit cannot wait for. Nothing is improved on by then.
pub(super) const NO_TURN: u32 = 1 << 30;

#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub(super) turns: Option<Turns>,
    pub(super) any_left: bool,
    /// The dearest step that [`Self::after`] takes.
    pub(super) dearest: u32,
    /// The bits of a time that count points, and the number of them.
    mask: u32,
    shift: u32,
    /// Those bits in a turn that has the most points of any.
    fullest: u32,
    /// The times from the end of a turn to the start of the next, if that buys any step at all.
    wait: u32,
    /// The progress of a whole turn, of one with no points left, and of one that has ended.
    progress: [u64; 3],
}

/// What a unit can do at some time. The alignment makes its size one that is quick to multiply by.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Stand {
    pub(super) now: u32,
    /// The least cost of a step that it must wait for.
    pub(super) too_dear: u32,
    /// The start of its next turn.
    pub(super) later: u32,
}

/// The points that are left at `time`, where there are turns.
#[inline(always)]
pub(super) const fn left_at(time: u32) -> u32 {
    (!time % 256).saturating_sub(1)
}

impl Clock {
    const ENDLESS: Self = Self {
        turns: None,
        any_left: false,
        dearest: LAST_TIME,
        mask: NO_TURN - 1,
        shift: NO_TURN.ilog2(),
        fullest: 0,
        wait: 1,
        progress: [0; 3],
    };

    /// The clock of the mover of `guide`, unless its turns have too many points for a byte.
    pub(super) fn new(guide: &Guide<'_, impl Bound>) -> Option<Self> {
        let Some(turns) = guide.mover.turns else {
            return Some(Self::ENDLESS);
        };
        let (any_left, points) = (turns.any_left, turns.points);
        let width = Some(turns.width()).filter(|&width| width < 255)?;
        let is_worth_waiting = points > 0 || !any_left;
        Some(Self {
            turns: Some(turns),
            any_left,
            dearest: if any_left { LAST_TIME } else { points },
            mask: 255,
            shift: 8,
            fullest: 254 - width,
            wait: if is_worth_waiting {
                255 - points
            } else {
                NO_TURN
            },
            progress: [turns.stride(), width, width + 1].map(|time| guide.progress(time)),
        })
    }

    /// A search's time as this clock has it. One that is past [`LAST_TIME`] stays so, but may shrink.
    pub(super) fn read(&self, time: u32) -> u32 {
        let Some(stride) = self.turns.map(|turns| turns.stride()) else {
            return time.min(LAST_TIME + 1);
        };
        ((time / stride).min((LAST_TIME + 1) >> 8) << 8) + self.fullest + time % stride
    }

    /// The inverse of [`Self::read`].
    pub(super) fn tell(&self, time: u32) -> u32 {
        let stride = self.turns.map_or(0, |turns| turns.stride());
        (time >> self.shift) * stride + (time & self.mask) - self.fullest
    }

    /// The choices of a unit at `now`, which `can_wait` for its next turn or not.
    /// `ANY_LEFT` repeats [`Self::any_left`], to save a test.
    #[inline(always)]
    pub(super) fn stand<const ANY_LEFT: bool>(&self, now: u32, can_wait: bool) -> Stand {
        // One more than the points left, so that it is 0 once the turn has ended.
        let beyond = !now & self.mask;
        Stand {
            now,
            too_dear: match ANY_LEFT {
                true => select_unpredictable(beyond > 1, NO_TURN, 0),
                false => beyond,
            },
            later: select_unpredictable(can_wait, now + beyond + self.wait, NO_TURN),
        }
    }

    /// The time after a step whose `cost` is at most the [dearest](Self::dearest). Only where there
    /// are turns can it end one.
    #[inline(always)]
    pub(super) fn after<const ANY_LEFT: bool>(stand: Stand, cost: u32, ends_turn: bool) -> u32 {
        let start = select_unpredictable(cost < stand.too_dear, stand.now, stand.later);
        let paid = if ANY_LEFT {
            cost.min(left_at(start))
        } else {
            cost
        };
        (start + paid) | (255 * u32::from(ends_turn))
    }

    /// The time after a step at any price, unless the unit cannot pay it.
    pub(super) fn after_any(&self, stand: Stand, price: Price) -> Option<u32> {
        let cost = price.cost.min(LAST_TIME + 1);
        if self.turns.is_none() {
            return Some(stand.now + cost);
        }
        let can_pay = self.any_left || cost < stand.too_dear || cost <= self.dearest;
        can_pay.then(|| Self::after::<true>(stand, cost, price.ends_turn))
    }

    #[inline(always)]
    pub(super) fn spent(&self, time: u32) -> Spent {
        match self.turns {
            Some(turns) => turns.spent_in(time >> 8, left_at(time)),
            None => Spent::only(time),
        }
    }

    #[inline(always)]
    pub(super) fn progress(&self, time: u32) -> u64 {
        let (low, [whole, spent_out, ended]) = (time & self.mask, self.progress);
        let at_end = select_unpredictable(low == self.mask - 1, spent_out, ended);
        let gone = low.wrapping_sub(self.fullest).into();
        u64::from(time >> self.shift) * whole
            + select_unpredictable(low < self.mask - 1, gone, at_end)
    }
}
