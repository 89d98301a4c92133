//! The rules of [`Turns`] with no division and no branch, for times that are small.
//!
//! Plainly, these are `Turns::after`, `spent` and `progress`. But here every turn has 256 times, so a
//! time's low byte is the points that are gone. With no turns, a time is a cost in one endless turn.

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
    /// Whether a new turn buys any step at all.
    is_worth_waiting: bool,
    /// The bits of a time that count points, and the number of them.
    mask: u32,
    shift: u32,
    /// The most points that any turn has, and those of each but the first.
    width: u32,
    points: u32,
    /// The progress of a whole turn, of one with no points left, and of one that has ended.
    progress: [u64; 3],
}

/// What a unit can do at some time.
#[derive(Clone, Copy, Default)]
pub(super) struct Stand {
    pub(super) now: u32,
    pub(super) left: u32,
    /// The least cost of a step that it must wait for.
    pub(super) too_dear: u32,
    /// The start of its next turn.
    pub(super) later: u32,
}

impl Clock {
    const ENDLESS: Self = Self {
        turns: None,
        any_left: false,
        dearest: LAST_TIME,
        is_worth_waiting: false,
        mask: 0,
        shift: 0,
        width: LAST_TIME,
        points: 0,
        progress: [1, 0, 0],
    };

    /// The clock of the mover of `guide`, unless its turns have too many points for a byte.
    pub(super) fn new(guide: &Guide<'_, impl Bound>) -> Option<Self> {
        let Some(turns) = guide.mover.turns else {
            return Some(Self::ENDLESS);
        };
        let (any_left, points) = (turns.any_left, turns.points);
        let width = Some(turns.width()).filter(|&width| width < 255)?;
        Some(Self {
            turns: Some(turns),
            any_left,
            dearest: if any_left { LAST_TIME } else { points },
            is_worth_waiting: points > 0 || !any_left,
            mask: 255,
            shift: 8,
            width,
            points,
            progress: [turns.stride(), width, width + 1].map(|time| guide.progress(time)),
        })
    }

    /// A search's time as this clock has it. One that is past [`LAST_TIME`] stays so, but may shrink.
    pub(super) fn read(&self, time: u32) -> u32 {
        let stride = self.turns.map_or(1, |turns| turns.stride());
        let past = (time / stride).min((LAST_TIME + 1) >> self.shift);
        (past << self.shift) + time % stride
    }

    /// The inverse of [`Self::read`].
    pub(super) fn tell(&self, time: u32) -> u32 {
        let stride = self.turns.map_or(1, |turns| turns.stride());
        (time >> self.shift) * stride + (time & self.mask)
    }

    /// The choices of a unit at `now`, which `can_wait` for its next turn or not.
    /// `ANY_LEFT` repeats [`Self::any_left`], to save a test.
    #[inline(always)]
    pub(super) fn stand<const ANY_LEFT: bool>(&self, now: u32, can_wait: bool) -> Stand {
        // One more than the points left, so that it is 0 once the turn has ended.
        let beyond = self.width + 1 - (now & self.mask);
        let later = (now | self.mask) + 1 + self.width - self.points;
        Stand {
            now,
            left: beyond.saturating_sub(1),
            too_dear: match ANY_LEFT {
                true => select_unpredictable(beyond > 1, NO_TURN, 0),
                false => beyond,
            },
            later: if can_wait & self.is_worth_waiting {
                later
            } else {
                NO_TURN
            },
        }
    }

    /// The time after a step whose `cost` is at most the [dearest](Self::dearest).
    #[inline(always)]
    pub(super) fn after<const ANY_LEFT: bool>(
        &self,
        stand: Stand,
        cost: u32,
        ends_turn: bool,
    ) -> u32 {
        let at_once = cost < stand.too_dear;
        let start = select_unpredictable(at_once, stand.now, stand.later);
        let had = select_unpredictable(at_once, stand.left, self.points);
        let paid = if ANY_LEFT { cost.min(had) } else { cost };
        start + select_unpredictable(ends_turn, had + 1, paid)
    }

    /// The time after a step at any price, unless the unit cannot pay it.
    pub(super) fn after_any(&self, stand: Stand, price: Price) -> Option<u32> {
        let cost = price.cost.min(LAST_TIME + 1);
        if self.turns.is_none() {
            return Some(stand.now + cost);
        }
        let can_pay = self.any_left || cost < stand.too_dear || cost <= self.points;
        can_pay.then(|| self.after::<true>(stand, cost, price.ends_turn))
    }

    #[inline(always)]
    pub(super) fn spent(&self, stand: Stand) -> Spent {
        match self.turns {
            Some(turns) => turns.spent_in(stand.now >> 8, stand.left),
            None => Spent::only(stand.now),
        }
    }

    #[inline(always)]
    pub(super) fn progress(&self, time: u32) -> u64 {
        let (gone, [whole, spent_out, ended]) = (time & self.mask, self.progress);
        let at_end = select_unpredictable(gone == self.width, spent_out, ended);
        let this_turn = select_unpredictable(gone < self.width, gone.into(), at_end);
        u64::from(time >> self.shift) * whole + this_turn
    }
}
