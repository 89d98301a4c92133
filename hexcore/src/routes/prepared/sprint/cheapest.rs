//! The cheapest route over the terrain alone.
//!
//! A mark is how far the cell's cost is below [`DEAREST`], above three bits for the side that led
//! there. So an unseen cell has the worst mark, and a step into a wall improves on nothing. Most
//! steps that are tried do improve, but no CPU can tell which, so each is worked out in full.
//!
//! A route and its reverse differ only by the costs of their ends, so the search may run either way.
//! It visits about a third fewer cells with the best landmark ahead of it than with that behind.

use core::hint::select_unpredictable;

use super::{
    super::{
        super::{
            SearchSlot,
            cpu::{beyond, prefetch},
            frontier::State,
            mending::ahead,
        },
        Terrain,
        bound::{Beacon, Sightings},
    },
    Found, NO_SIDE, RING, Tickets,
};
use crate::Direction;

const DEAREST: u32 = (1 << 27) - 1;

/// The route between two open cells, on a map where no step costs more than `greatest`.
#[inline(never)]
pub(crate) fn cheapest(
    state: &mut State,
    slots: &mut [SearchSlot],
    (terrain, sightings, greatest): (&Terrain<'_>, &Sightings<'_>, u32),
    [start, goal]: [usize; 2],
) -> Option<Found> {
    // A step raises the key by at most its own cost and that of the step back.
    if greatest >= RING / 2 {
        return None;
    }
    let count = terrain.entries.len();
    let slots = state.begin(slots).all.get_mut(..count)?;
    let sightings = sightings.of_only(count)?;
    let is_reversed = sightings.lead(goal, start) > sightings.lead(start, goal);
    let [source, target] = if is_reversed {
        [goal, start]
    } else {
        [start, goal]
    };
    let beacon = sightings.beacon(target);
    let mut sprint = Sprint {
        tickets: Tickets::new(slots, sightings.bound(&beacon, source)),
        sightings,
        beacon,
    };
    let time = sprint
        .run(terrain, source, target)
        .and_then(|()| sprint.trace(terrain, [source, target], is_reversed));
    let first = if time.is_some() { start } else { source };
    sprint
        .tickets
        .finish(state, &terrain.cells, first, time.is_some())?;
    time.map(|time| Found { start, time })
}

struct Sprint<'a> {
    tickets: Tickets<'a, 1>,
    sightings: Sightings<'a>,
    beacon: Beacon,
}

impl Sprint<'_> {
    #[inline(always)]
    fn run(&mut self, terrain: &Terrain<'_>, start: usize, goal: usize) -> Option<()> {
        *self.tickets.slots.get_mut(start)?.mark() = DEAREST << 3 | NO_SIDE;
        let (mut cell, mut side) = (start, NO_SIDE);
        loop {
            let room = *self.tickets.slots.get_mut(cell)?.mark() >> 3;
            if cell == goal {
                return Some(());
            }
            let around = terrain.cells.around(cell);
            if side != NO_SIDE && terrain.sides.is_empty() {
                let [left, right, straight] =
                    ahead(side).map(|way| (way as u32, around.toward(way)));
                // On a large map, the rows beyond these are then there by the time they are needed.
                for (_, to) in [left, right, straight] {
                    if let Some(row) = self.sightings.rows.get(beyond(cell, to)) {
                        prefetch(row);
                    }
                }
                self.offer(left, room)?;
                self.offer(right, room)?;
                self.offer(straight, room)?;
            } else {
                for (way, to) in around {
                    self.offer(
                        (way as u32, to),
                        room.saturating_sub(terrain.side(cell, to, way)),
                    )?;
                }
            }
            // A cell that comes up again has nothing new to offer, so it needs no test.
            let ticket = self.tickets.take()?;
            (cell, side) = self.tickets.read(ticket)?;
        }
    }

    #[inline(always)]
    fn offer(&mut self, (side, cell): (u32, usize), room: u32) -> Option<()> {
        let room = room.saturating_sub(*self.sightings.entries.get(cell)?);
        let key = (DEAREST - room).wrapping_add(self.sightings.bound(&self.beacon, cell));
        let is_better = room << 3 > *self.tickets.slots.get_mut(cell)?.mark();
        self.tickets.issue(cell, side, key, is_better)?;
        let mark = self.tickets.slots.get_mut(cell)?.mark();
        *mark = select_unpredictable(is_better, room << 3 | side, *mark);
        Some(())
    }

    /// Marks the route by walking back from `target`, and gives its cost in the order of travel.
    fn trace(
        &mut self,
        terrain: &Terrain<'_>,
        [source, target]: [usize; 2],
        is_reversed: bool,
    ) -> Option<u32> {
        let (mut cell, mut side, mut whole) = (target, NO_SIDE, None);
        loop {
            let mark = *self.tickets.slots.get_mut(cell)?.mark();
            let mut cost = DEAREST.checked_sub(mark >> 3)?;
            let back = Direction::ALL
                .get(mark as usize % 8)
                .map(|way| way.opposite());
            if is_reversed {
                cost = cost + terrain.entry(source) - terrain.entry(cell);
                side = back.map_or(NO_SIDE, |way| way as u32);
            }
            whole = whole.or(Some(cost));
            self.tickets.put_on_route(cell, cost, side)?;
            let Some(back) = back else { return whole };
            (cell, side) = (terrain.cells.around(cell).toward(back), mark % 8);
        }
    }
}
