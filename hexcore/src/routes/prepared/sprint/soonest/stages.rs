//! The work on one batch of tickets. Each stage makes a [`Shortlist`] for the next:
//!
//! 1. `take` leaves out the tickets whose cells have been reached sooner since.
//! 2. `look` lists the steps that the terrain alone would let improve on their cells. The closure,
//!    which is asked next, can only make a step later.
//! 3. `arrive` marks and lists the arrivals that do improve.
//! 4. `queue` finds their bounds, and issues their tickets.
//!
//! None is inlined, so that each has the registers to itself.

use core::hint::{cold_path, select_unpredictable};

use super::{
    super::{super::Terrain, unpack},
    MAY_ARRIVE, PASSES, RING, Sprint, UNSEEN,
    batch::Visit,
    clock::{Clock, LAST_TIME, Stand, left_at},
    sieve::{Neighbors, sooner},
    time_of,
};
use crate::routes::{
    Node,
    cpu::{beyond, prefetch},
    lines::Lines,
    pricer::{ENDS_TURN, price, quote},
    shortlist::{Room, Shortlist, Side},
};

/// The most tickets that are taken together. Each of their steps may make two arrivals.
pub(super) const BATCH: usize = 21;

/// A ticket that is to be issued, for the cell beyond `side`.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrival {
    pub(super) side: Side,
    pub(super) passes: bool,
    pub(super) time: u32,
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
        let (mut count, mut taken) = (0, 0);
        let (slots, bucket) = (&mut *self.tickets.slots, (self.tickets.key % RING) as usize);
        let mut ticket = self.tickets.heads[bucket];
        while count < most.min(BATCH) && ticket != 0 {
            let [first, second] = slots.as_chunks().0.get(ticket as usize)?;
            let ([word, next], [time, _]) = (first.spare(), second.spare());
            let (cell, flags) = unpack(word);
            let mark = slots.get_mut(cell)?.mark();
            let mut is_best = time_of(*mark) == time;
            if flags >= PASSES {
                cold_path();
                if flags & PASSES != 0 {
                    let left = left_at(time);
                    is_best = left >= *mark % 256;
                    *mark = (*mark).max(*mark & !255 | (left + 1));
                } else if is_best && (self.is_goal)(self.terrain.cells.hex(cell)) {
                    return Some(Taken::Goal(ticket));
                }
            }
            self.batch.visits[count] = Visit {
                ticket,
                cell: cell as u32,
                time,
                flags,
            };
            (ticket, taken, count) = (next, taken + 1, count + usize::from(is_best));
        }
        self.tickets.heads[bucket] = ticket;
        self.tickets.taken += taken;
        Some(Taken::Visits(count))
    }

    #[inline(never)]
    pub(super) fn look<'a, const ANY_LEFT: bool, const FLAT: bool>(
        &mut self,
        count: usize,
        room: &'a mut Room<Side>,
    ) -> Option<&'a [Side]> {
        let (slots, terrain, batch) = (&*self.tickets.slots, &self.terrain, &mut self.batch);
        let (entries, mut open) = (terrain.entries.get(..slots.len())?, Shortlist::new(room));
        let (clock, cells) = (batch.clock, terrain.cells);
        for place in 0..count.min(BATCH) {
            let Visit {
                cell, time, flags, ..
            } = batch.visits[place];
            let stand = clock.stand::<ANY_LEFT>(time, flags & PASSES == 0);
            let node = Node::of_cell(cells.hex(cell as usize));
            (batch.stands[place], batch.nodes[place]) = (stand, node.with_neighbors());
            let joined = match self.lines.recall::<FLAT>(node) {
                Some((_, around)) => {
                    batch.cells[place] = around;
                    0b11_1111
                }
                None => look_closely(
                    terrain,
                    &mut self.lines,
                    cell as usize,
                    &mut batch.cells[place],
                    &mut batch.nodes[place],
                ),
            };
            let (mut marks, mut costs) = ([0; 6], [0; 6]);
            for (side, &to) in batch.cells[place][..6].iter().enumerate() {
                let mut slot = *slots.get(to as usize)?;
                (marks[side], costs[side]) = (*slot.mark(), entries[to as usize]);
            }
            let sides = sooner::<ANY_LEFT>(
                stand,
                &Neighbors {
                    marks,
                    entries: costs,
                },
            );
            open.push_sides(place, sides & joined);
        }
        let open = open.into_slice();
        // While the closure waits for its own data, fetch what `queue` and the next batches will read.
        let rows = self.sightings.rows.get(..slots.len())?;
        for side in open {
            let (from, to) = (side.last_of(&batch.cells), side.of(&batch.cells));
            prefetch(rows.get(to as usize)?);
            let far = beyond(from as usize, to as usize);
            if far < slots.len() {
                prefetch(&rows[far]);
                prefetch(&slots[far]);
                prefetch(&entries[far]);
                cells.prefetch(far);
            }
        }
        Some(open)
    }

    #[inline(never)]
    pub(super) fn arrive<'a, const ANY_LEFT: bool>(
        &mut self,
        open: &[Side],
        quotes: &mut [u64],
        room: &'a mut Room<Arrival>,
    ) -> Option<&'a [Arrival]> {
        if !self.terrain.sides.is_empty() {
            for (&side, extra) in open.iter().zip(&mut *quotes) {
                let (from, to) = (
                    self.batch.visits[side.place()].cell,
                    side.of(&self.batch.cells),
                );
                let cost = self
                    .terrain
                    .side(from as usize, to as usize, side.direction());
                *extra = price(0, *extra).map_or(*extra, |price| quote(0, price.on_top_of(cost)));
            }
        }
        let (clock, count) = (self.batch.clock, self.tickets.slots.len());
        let (entries, mut better) = (self.terrain.entries.get(..count)?, Shortlist::new(room));
        // The bits of a quote that are a cost or something rare. The top one is left for a carry.
        let bits = u64::MAX >> 1 & !(ENDS_TURN * u64::from(clock.turns.is_some()));
        for (&side, &extra) in open.iter().zip(&*quotes) {
            let to = side.of(&self.batch.cells) as usize;
            let cost = (extra & bits) + u64::from(*entries.get(to)?);
            if cost > clock.dearest.into() {
                cold_path();
                for time in self.arrive_rarely(side, extra)?.into_iter().flatten() {
                    better.push_if(time, true);
                }
                continue;
            }
            let time = Clock::after::<ANY_LEFT>(
                self.batch.stands[side.place()],
                cost as u32,
                extra & ENDS_TURN != 0,
            );
            better.push_if(
                Arrival {
                    side,
                    passes: false,
                    time,
                },
                self.improve(to, time)?,
            );
        }
        Some(better.into_slice())
    }

    /// The arrivals by a step that is forbidden, passes, is very dear, or with no turns ends the route.
    #[cold]
    #[inline(never)]
    fn arrive_rarely(&mut self, side: Side, extra: u64) -> Option<[Option<Arrival>; 2]> {
        let Some(extra) = price(0, extra) else {
            return Some([None; 2]);
        };
        let (stand, to, clock) = (
            self.batch.stands[side.place()],
            side.of(&self.batch.cells) as usize,
            &self.batch.clock,
        );
        let price = extra.on_top_of(self.terrain.entry(to));
        let falls_short = || clock.turns.is_none() && !(self.is_goal)(self.terrain.cells.hex(to));
        let is_stuck = price.ends_turn && (price.passes || falls_short());
        let Some(time) = clock.after_any(stand, price).filter(|_| !is_stuck) else {
            return Some([None; 2]);
        };
        let arrival = |time| Arrival {
            side,
            passes: price.passes,
            time,
        };
        if !price.passes {
            return Some([self.improve(to, time)?.then_some(arrival(time)), None]);
        }
        // The unit may also end its turn early, to have the points to get through.
        let waiting = Stand {
            too_dear: 0,
            ..stand
        };
        let rested = clock
            .after_any(waiting, price)
            .filter(|&rested| rested != time);
        let known = time_of(*self.tickets.slots.get_mut(to)?.mark());
        Some([Some(time), rested].map(|time| time.filter(|&time| time < known).map(arrival)))
    }

    #[inline(never)]
    pub(super) fn queue(&mut self, arrivals: &[Arrival]) -> Option<()> {
        let sightings = self.sightings.of_only(self.tickets.slots.len())?;
        let (least, latest) = (u64::from(self.tickets.key), self.deadline.min(LAST_TIME));
        let span = (self.limit + 1).saturating_sub(least).min(RING.into());
        for &Arrival { side, passes, time } in arrivals {
            let cell = Some(side.of(&self.batch.cells) as usize)
                .filter(|&cell| cell < sightings.rows.len())?;
            let bound = sightings.bound(&self.beacon, cell);
            let key = self.batch.clock.progress(time) + u64::from(bound);
            let [_, details] = self.tickets.next()?;
            details.set_spare([time, self.batch.visits[side.place()].ticket]);
            if time > latest || key.wrapping_sub(least) >= span {
                cold_path();
                // One that is past the mover's limits is left out. For any other, the sprint gives up.
                self.is_cut_off = time <= LAST_TIME && (time > self.deadline || key > self.limit);
                self.tickets.void(cell).filter(|()| self.is_cut_off)?;
                continue;
            }
            let near = if bound == 0 { MAY_ARRIVE } else { 0 };
            let flags = side.index() as u32 | (PASSES * u32::from(passes)) | near;
            self.tickets.issue(cell, flags, key as u32, true)?;
        }
        Some(())
    }

    /// Marks a cell with the time of an arrival if that is sooner, and says whether it was.
    #[inline(always)]
    fn improve(&mut self, cell: usize, time: u32) -> Option<bool> {
        let mark = self.tickets.slots.get_mut(cell)?.mark();
        let is_sooner = time < time_of(*mark);
        let better = (UNSEEN.wrapping_sub(time) << 8) | (*mark % 256);
        *mark = select_unpredictable(is_sooner, better, *mark);
        Some(is_sooner)
    }
}

/// Finds the neighbours of a cell that is on the rim, has hexsides or is the first of its line.
/// It gives a bit for each side that a step can cross.
#[cold]
#[inline(never)]
fn look_closely(
    terrain: &Terrain<'_>,
    lines: &mut Lines,
    cell: usize,
    cells: &mut [u32; 8],
    nodes: &mut [Node; 8],
) -> u32 {
    if terrain.sides.is_empty()
        && let Some((_, indices)) = lines.learn(&terrain.cells.shape, nodes[6])
    {
        *cells = indices;
        return 0b11_1111;
    }
    let around = terrain
        .cells
        .around(cell)
        .those(|way, to| terrain.joins(cell, to, way));
    for (side, &to) in around.indices.iter().enumerate() {
        (cells[side], nodes[side]) = (to, Node::of_cell(terrain.cells.hex(to as usize)));
    }
    around.sides
}
