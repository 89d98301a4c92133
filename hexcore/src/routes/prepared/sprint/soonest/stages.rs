//! The work on one batch of tickets. Each stage makes a [`Shortlist`] for the next:
//!
//! 1. `take` leaves out the tickets whose cells have been reached sooner since.
//! 2. `look` lists the steps that the terrain alone would let improve on their cells. The closure
//!    can only make a step later.
//! 3. `describe` writes those out, for the closure to price.
//! 4. `arrive` marks and lists the arrivals that do improve.
//! 5. `queue` finds their bounds, and issues their tickets.
//!
//! None is inlined, so that each has the registers to itself.

use core::hint::{black_box, cold_path, select_unpredictable};

use super::{
    MAY_ARRIVE, PASSES, RING, Sprint, UNSEEN,
    clock::{LAST_TIME, Stand},
    time_of,
};
use crate::{
    Hex, Price, Step,
    routes::shortlist::{Room, Shortlist, Side},
};

/// The most tickets that are taken together. Each of their steps may make two arrivals.
pub(super) const BATCH: usize = 21;

/// A ticket that has been taken. The alignment makes its size one that is quick to multiply by.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Visit {
    ticket: u32,
    cell: u32,
    hex: Hex,
    can_wait: bool,
    stand: Stand,
    /// A bit for each side that no rim or wall shuts, and the index of each neighbour.
    sides: u8,
    around: [u32; 8],
}

/// A ticket that is to be issued.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) cell: u32,
    pub(super) flags: u32,
    pub(super) time: u32,
    pub(super) before: u32,
}

pub(super) enum Taken {
    /// This many visits have been filled in.
    Visits(usize),
    /// This ticket is at the goal.
    Goal(u32),
}

impl Sprint<'_> {
    #[inline(never)]
    pub(super) fn take(&mut self, most: usize) -> Option<Taken> {
        let mut count = 0;
        while count < most
            && let Some(ticket) = self.tickets.take_tied()
        {
            let (cell, flags) = self.tickets.read(ticket)?;
            let [time, _] = self.tickets.slots.get(2 * ticket as usize + 1)?.spare();
            let (mark, hex) = (
                self.tickets.slots.get_mut(cell)?.mark(),
                self.terrain.cells.hex(cell),
            );
            let mut is_best = time_of(*mark) == time;
            if flags >= PASSES {
                cold_path();
                if flags & PASSES != 0 {
                    let left = self
                        .clock
                        .spent(self.clock.stand::<false>(time, false))
                        .left;
                    is_best = left >= *mark % 256;
                    *mark = (*mark).max(*mark & !255 | (left + 1));
                } else if is_best && (self.is_goal)(hex) {
                    return Some(Taken::Goal(ticket));
                }
            }
            let visit = self.visits.get_mut(count)?;
            (visit.ticket, visit.cell, visit.hex) = (ticket, cell as u32, hex);
            (visit.stand.now, visit.can_wait) = (time, flags & PASSES == 0);
            count += usize::from(is_best);
        }
        Some(Taken::Visits(count))
    }

    #[inline(never)]
    pub(super) fn look<'a, const ANY_LEFT: bool>(
        &mut self,
        count: usize,
        room: &'a mut Room<Side>,
    ) -> Option<&'a [Side]> {
        let (slots, visits) = (&*self.tickets.slots, self.visits.get_mut(..count)?);
        let (clock, terrain) = (&self.clock, &self.terrain);
        for (visit, step) in visits.iter_mut().zip(&mut self.steps_out) {
            visit.stand = clock.stand::<ANY_LEFT>(visit.stand.now, visit.can_wait);
            (step.from, step.spent) = (visit.hex, clock.spent(visit.stand));
            let around = terrain.cells.around_hex(visit.hex);
            visit.around[..6].copy_from_slice(&around.indices);
            visit.sides = around.sides as u8;
        }
        if !terrain.sides.is_empty() {
            for visit in &mut *visits {
                let cell = visit.cell as usize;
                visit.sides = terrain
                    .cells
                    .around(cell)
                    .those(|way, to| terrain.joins(cell, to, way))
                    .sides as u8;
            }
        }
        let (entries, mut open) = (terrain.entries.get(..slots.len())?, Shortlist::new(room));
        for (place, visit) in visits.iter().enumerate() {
            let Stand {
                now,
                left,
                too_dear,
                later,
            } = visit.stand;
            let [now, later] = [now, later].map(|time| i64::from(UNSEEN) - i64::from(time));
            let may_improve = |side: usize| {
                let to = visit.around[side] as usize;
                let (mut slot, entry) = (*slots.get(to)?, entries[to]);
                // As a signed number a wall is the least, and so it stays a wall.
                let paid = if ANY_LEFT {
                    (entry as i32).min(left as i32) as u32
                } else {
                    entry
                };
                // The time after the step is below that of the mark, with no subtraction for each side.
                let start = select_unpredictable(entry < too_dear, now, later);
                Some(i64::from(paid) + i64::from(*slot.mark() >> 8) < start)
            };
            if visit.sides == 0b11_1111 {
                for side in 0..6 {
                    open.push_if(Side::new(place, side), may_improve(side)?);
                }
            } else {
                for side in (0..6).filter(|side| visit.sides >> side & 1 == 1) {
                    open.push_if(Side::new(place, side), may_improve(side)?);
                }
            }
        }
        Some(open.into_slice())
    }

    #[inline(never)]
    pub(super) fn describe<'a>(&self, open: &[Side], room: &'a mut [Step]) -> Option<&'a [Step]> {
        let (steps, mut touched) = (room.get_mut(..open.len())?, 0);
        for (&side, step) in open.iter().zip(&mut *steps) {
            let to = self.follow(side).1;
            *step = self.steps_out[side.place()];
            (step.to, step.direction) = (self.terrain.cells.hex(to), side.direction());
            touched ^= self.sightings.rows.get(to)?[0];
        }
        // The rows that `queue` will need are then on their way while the closure waits for its own data.
        black_box(touched);
        Some(steps)
    }

    #[inline(never)]
    pub(super) fn arrive<'a>(
        &mut self,
        open: &[Side],
        prices: &mut [Option<Price>],
        room: &'a mut Room<Arrival>,
    ) -> Option<&'a [Arrival]> {
        if !self.terrain.sides.is_empty() {
            for (&side, price) in open.iter().zip(&mut *prices) {
                let (visit, to) = self.follow(side);
                let cost = self.terrain.side(visit.cell as usize, to, side.direction());
                *price = price.map(|price| price.on_top_of(cost));
            }
        }
        let (clock, entries) = (
            self.clock,
            self.terrain.entries.get(..self.tickets.slots.len())?,
        );
        let (is_endless, mut better) = (u64::from(clock.turns.is_none()), Shortlist::new(room));
        for (&side, extra) in open.iter().zip(&*prices) {
            let (Some(extra), (visit, to)) = (extra, self.follow(side)) else {
                continue;
            };
            let cost = u64::from(extra.cost) + u64::from(*entries.get(to)?);
            // One test finds all that is rare. A test of `ends_turn` alone would often be mispredicted.
            let oddity = u64::from(extra.passes) + (u64::from(extra.ends_turn) & is_endless);
            if cost + (oddity << 32) > clock.dearest.into() {
                for arrival in self.arrive_rarely(side, *extra)?.into_iter().flatten() {
                    better.push_if(arrival, true);
                }
                continue;
            }
            let arrival =
                self.arrival(side, clock.after(visit.stand, cost as u32, extra.ends_turn));
            better.push_if(arrival, self.improve(arrival)?);
        }
        Some(better.into_slice())
    }

    /// The arrivals by a step that passes, is very dear, or with no turns ends the route.
    #[cold]
    #[inline(never)]
    fn arrive_rarely(&mut self, side: Side, extra: Price) -> Option<[Option<Arrival>; 2]> {
        let ((&Visit { stand, .. }, to), clock) = (self.follow(side), self.clock);
        let price = extra.on_top_of(self.terrain.entry(to));
        let falls_short = || clock.turns.is_none() && !(self.is_goal)(self.terrain.cells.hex(to));
        let is_stuck = price.ends_turn && (price.passes || falls_short());
        let Some(time) = clock.after_any(stand, price).filter(|_| !is_stuck) else {
            return Some([None; 2]);
        };
        let arrival = self.arrival(side, time);
        if !price.passes {
            return Some([self.improve(arrival)?.then_some(arrival), None]);
        }
        // The unit may also end its turn early, to have the points to get through.
        let rested = clock
            .after_any(
                Stand {
                    too_dear: 0,
                    ..stand
                },
                price,
            )
            .filter(|&rested| rested != time);
        let known = time_of(*self.tickets.slots.get_mut(to)?.mark());
        let passing = |time| Arrival {
            time,
            flags: arrival.flags | PASSES,
            ..arrival
        };
        Some([Some(time), rested].map(|time| time.filter(|&time| time < known).map(passing)))
    }

    #[inline(never)]
    pub(super) fn queue(&mut self, arrivals: &[Arrival]) -> Option<()> {
        let sightings = self.sightings.of_only(self.tickets.slots.len())?;
        let (least, latest) = (u64::from(self.tickets.key), self.deadline.min(LAST_TIME));
        let span = (self.limit + 1).saturating_sub(least).min(RING.into());
        for &Arrival {
            cell,
            flags,
            time,
            before,
        } in arrivals
        {
            let bound = sightings.bound(&self.beacon, cell as usize);
            let key = self.clock.progress(time) + u64::from(bound);
            let details = self
                .tickets
                .slots
                .get_mut(2 * self.tickets.issued as usize + 1)?;
            details.set_spare([time, before]);
            if time > latest || key.wrapping_sub(least) >= span {
                cold_path();
                // One that is past the mover's limits is left out. For any other, the sprint gives up.
                self.is_cut_off = time <= LAST_TIME && (time > self.deadline || key > self.limit);
                self.tickets
                    .void(cell as usize)
                    .filter(|()| self.is_cut_off)?;
                continue;
            }
            let near = if bound == 0 { MAY_ARRIVE } else { 0 };
            self.tickets
                .issue(cell as usize, flags | near, key as u32, true)?;
        }
        Some(())
    }

    /// The visit that `side` belongs to, and the cell beyond it.
    #[inline(always)]
    fn follow(&self, side: Side) -> (&Visit, usize) {
        let visit = &self.visits[side.place()];
        (visit, visit.around[side.index()] as usize)
    }

    #[inline(always)]
    fn arrival(&self, side: Side, time: u32) -> Arrival {
        let (visit, to) = self.follow(side);
        Arrival {
            cell: to as u32,
            flags: side.index() as u32,
            time,
            before: visit.ticket,
        }
    }

    /// Marks a cell with the time of an arrival if that is sooner, and says whether it was.
    #[inline(always)]
    fn improve(&mut self, Arrival { cell, time, .. }: Arrival) -> Option<bool> {
        let mark = self.tickets.slots.get_mut(cell as usize)?.mark();
        let is_sooner = time < time_of(*mark);
        *mark = select_unpredictable(
            is_sooner,
            (UNSEEN.wrapping_sub(time) << 8) | (*mark % 256),
            *mark,
        );
        Some(is_sooner)
    }
}
