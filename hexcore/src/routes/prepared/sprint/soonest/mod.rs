//! The soonest route, or with no turns the cheapest, with whatever the caller's closure adds.
//!
//! A ticket has a second slot for its time and the ticket that it came from. So a cell where the
//! unit may not stop can be passed on several tickets: a later one counts if it has more points left.
//! A mark is how far the cell's time is below [`UNSEEN`], above a byte for one more than the most
//! points with which it has been passed.
//!
//! Zones and turns hold a unit back in ways that no landmark knows of, so many tickets share each
//! key. Those are taken together, and go through the `stages` as a batch.

mod batch;
mod clock;
mod sieve;
mod stages;

use core::mem;

use super::{
    super::{
        Terrain,
        bound::{Beacon, Sightings},
        estimate::Estimate,
        extras::{Extras, Questions},
    },
    Found, NO_SIDE, RING, Tickets,
};
use crate::{
    Hex, SearchError, SearchSlot,
    routes::{
        frontier::{Pose, State},
        lines::Lines,
        plan::{Bound, Guide},
        shortlist::Side,
    },
};
pub(crate) use batch::Batch;
use clock::Clock;
use stages::{Arrival, BATCH, Taken};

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
    let (hex, time) = (
        terrain.cells.hex(start),
        clock.read(guide.mover.start_time() as u32),
    );
    let key = u32::try_from(clock.progress(time) + u64::from(guide.bound.at(hex, start))).ok()?;
    let slots = state.begin(slots).all.get_mut(..terrain.entries.len())?;
    *slots.get_mut(start)?.mark() = (UNSEEN - time) << 8;
    let mut sprint = Sprint {
        tickets: Tickets::new(slots, key),
        terrain,
        sightings: guide.bound.sightings,
        beacon: guide.bound.goal,
        is_goal: &|hex| guide.accepts(Pose::at(hex)),
        deadline: clock.read(guide.deadline),
        limit: guide.progress(guide.deadline),
        is_cut_off: false,
        lines: Lines::new(&terrain.cells.shape),
        batch: Batch::new(clock),
    };
    // The start lies beyond a side that is none, of a visit that has no ticket.
    sprint.batch.cells[0][NO_SIDE as usize] = start as u32;
    let first = Arrival {
        side: Side::new(0, NO_SIDE as usize),
        passes: false,
        time,
    };
    let distance = guide.steps(hex);
    let last = match clock.any_left {
        true => sprint.run::<true>(first, distance, extras),
        false => sprint.run::<false>(first, distance, extras),
    };
    let outcome = match last {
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
    /// The latest time within the mover's limits, and the greatest key that can arrive by then.
    deadline: u32,
    limit: u64,
    is_cut_off: bool,
    lines: Lines,
    batch: Batch,
}

impl Sprint<'_> {
    /// Gives any ticket that arrives at the goal, which is `distance` steps away.
    fn run<const ANY_LEFT: bool>(
        &mut self,
        first: Arrival,
        distance: u32,
        extras: &mut dyn Extras,
    ) -> Option<Option<u32>> {
        let (mut sides, mut arrivals) = ([Side::default(); _], [Arrival::default(); _]);
        let mut quotes = [0; 6 * BATCH];
        self.queue(&[first])?;
        let (mut key, mut most) = (self.tickets.key, 1);
        while self.tickets.seek() {
            // With the last key, a batch goes all the way to the goal on a front as wide as itself.
            // So it is kept in proportion to the work that earlier keys took.
            if mem::replace(&mut key, self.tickets.key) != key {
                most = (1 + 8 * self.tickets.taken / (distance + 1)) as usize;
            }
            let count = match self.take(most)? {
                Taken::Visits(count) => count,
                Taken::Goal(last) => return Some(Some(last)),
            };
            let open = match self.terrain.cells.shape.has_straight_rows() {
                true => self.look::<ANY_LEFT, false>(count, &mut sides)?,
                false => self.look::<ANY_LEFT, true>(count, &mut sides)?,
            };
            extras.price(Questions::Sides(open, &self.batch), &mut quotes);
            let better = self.arrive::<ANY_LEFT>(open, &mut quotes, &mut arrivals)?;
            if self.queue(better).is_none() {
                for arrival in better {
                    self.tickets
                        .unmark(arrival.side.of(&self.batch.cells) as usize);
                }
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
            let time = self.batch.clock.tell(time);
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
