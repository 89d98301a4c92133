//! The soonest route, or with no turns the cheapest, with whatever the caller's closure adds.
//!
//! A ticket has a second slot for its time and the ticket that it came from. So a cell where the
//! unit may not stop can be passed on several tickets: a later one counts if it has more points left.
//! A mark is how far the cell's time is below [`UNSEEN`], above a byte for one more than the most
//! points with which it has been passed.
//!
//! Zones and turns hold a unit back in ways that no landmark knows of, so many tickets share each
//! key. Those are taken together, and go through the `stages` as a batch.

mod clock;
mod stages;

use core::mem;

use super::{
    super::{
        Terrain,
        bound::{Beacon, Sightings},
        estimate::Estimate,
        extras::Extras,
    },
    Found, NO_SIDE, RING, Tickets,
};
use crate::{
    Direction, Hex, SearchError, SearchSlot, Step,
    routes::{
        frontier::{Pose, State},
        plan::{Bound, Guide},
        shortlist::Side,
    },
};
use clock::Clock;
use stages::{Arrival, BATCH, Taken, Visit};

/// The time of a cell that has not been reached. It is past any sum of a time and a step.
const UNSEEN: u32 = (1 << 23) - 1;

/// The flag of a ticket on which the unit may not stop. Below it is the side that led there.
const PASSES: u32 = 8;
/// The flag of a ticket whose bound is 0. No other can be at the goal.
const MAY_ARRIVE: u32 = 16;

/// The outcome for a mover with no facing that starts on the open cell `start`.
pub(crate) fn soonest(
    state: &mut State,
    slots: &mut [SearchSlot],
    terrain: Terrain<'_>,
    (guide, start): (&Guide<'_, Estimate<'_>>, usize),
    extras: &mut dyn Extras,
) -> Option<Result<Found, SearchError>> {
    let clock = Clock::new(guide).filter(|_| guide.bound.greatest_fall() < RING / 2)?;
    let (hex, time) = (terrain.cells.hex(start), guide.mover.start_time() as u32);
    let key = u32::try_from(clock.progress(time) + u64::from(guide.bound.at(hex, start))).ok()?;
    let slots = state.begin(slots).all.get_mut(..terrain.entries.len())?;
    *slots.get_mut(start)?.mark() = (UNSEEN - time) << 8;
    let mut sprint = Sprint {
        tickets: Tickets::new(slots, key),
        terrain,
        sightings: guide.bound.sightings,
        beacon: guide.bound.goal,
        is_goal: &|hex| guide.accepts(Pose::at(hex)),
        clock,
        deadline: clock.read(guide.deadline),
        limit: guide.progress(guide.deadline),
        is_cut_off: false,
        visits: [Visit::default(); _],
        steps_out: [Step::new(hex, hex, Direction::PlusQ); _],
    };
    let first = Arrival {
        cell: start as u32,
        flags: NO_SIDE,
        time,
        before: 0,
    };
    let outcome = match sprint.run(first, guide.steps(hex), extras) {
        Some(Some(last)) => sprint.trace(last).map(|time| Ok(Found { start, time })),
        Some(None) if !sprint.is_cut_off => Some(Err(SearchError::NoPath)),
        Some(None) if guide.mover.is_limited() => Some(Err(SearchError::TooFar)),
        _ => None,
    };
    let is_found = outcome.is_some_and(|outcome| outcome.is_ok());
    (state.turns, state.has_turns) = (clock.turns.unwrap_or(state.turns), clock.turns.is_some());
    sprint
        .tickets
        .finish(state, &terrain.cells, start, is_found)?;
    outcome
}

struct Sprint<'a> {
    tickets: Tickets<'a, 2>,
    terrain: Terrain<'a>,
    sightings: Sightings<'a>,
    beacon: Beacon,
    is_goal: &'a dyn Fn(Hex) -> bool,
    clock: Clock,
    /// The latest time within the mover's limits, and the greatest key that can arrive by then.
    deadline: u32,
    limit: u64,
    is_cut_off: bool,
    /// The batch. There is room for all that a listed side can name, so that needs no check.
    visits: [Visit; 32],
    /// For each visit, what the steps out of it have in common.
    steps_out: [Step; 32],
}

impl Sprint<'_> {
    /// Gives any ticket that arrives at the goal, which is `distance` steps away.
    fn run(
        &mut self,
        first: Arrival,
        distance: u32,
        extras: &mut dyn Extras,
    ) -> Option<Option<u32>> {
        let (mut sides, mut arrivals) = ([Side::default(); _], [first; _]);
        let (mut steps, mut prices) = ([self.steps_out[0]; 6 * BATCH], [None; 6 * BATCH]);
        self.queue(&[first])?;
        let (mut key, mut most) = (self.tickets.key, 1);
        while self.tickets.seek() {
            // With the last key, a batch goes all the way to the goal on a front as wide as itself.
            // So it is kept in proportion to the work that earlier keys took.
            if mem::replace(&mut key, self.tickets.key) != key {
                most = (1 + 4 * self.tickets.taken / (distance + 1)) as usize;
            }
            let count = match self.take(most.min(BATCH))? {
                Taken::Visits(count) => count,
                Taken::Goal(last) => return Some(Some(last)),
            };
            let open = match self.clock.any_left {
                true => self.look::<true>(count, &mut sides)?,
                false => self.look::<false>(count, &mut sides)?,
            };
            extras.price(self.describe(open, &mut steps)?, &mut prices);
            let better = self.arrive(open, &mut prices, &mut arrivals)?;
            if self.queue(better).is_none() {
                better
                    .iter()
                    .for_each(|arrival| self.tickets.unmark(arrival.cell as usize));
                return None;
            }
        }
        Some(None)
    }

    /// Marks the route that ends with `last`, and gives its time. It fails if that has a loop.
    fn trace(&mut self, last: u32) -> Option<u32> {
        let (mut ticket, mut side, mut whole) = (last, NO_SIDE, None);
        while ticket != 0 {
            let (cell, flags) = self.tickets.read(ticket)?;
            let [time, before] = self.tickets.slots.get(2 * ticket as usize + 1)?.spare();
            let time = self.clock.tell(time);
            self.tickets.put_on_route(cell, time, side)?;
            (ticket, side, whole) = (before, flags % PASSES, whole.or(Some(time)));
        }
        whole
    }
}

/// The soonest time at which the unit is known to be able to stop in a cell with `mark`.
#[inline(always)]
const fn time_of(mark: u32) -> u32 {
    UNSEEN.wrapping_sub(mark >> 8)
}
