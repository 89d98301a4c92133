//! The moves out of a settled node, under all the rules.
//!
//! An arrival is kept unless another at the same pose *beats* it: is no later, and can do all that
//! it can. Where the unit may both stop and go on, that is simply the sooner one, and the pose's own
//! slot is enough. Any other that is not beaten goes in the spare slots.

use core::hint::cold_path;

use super::{
    super::{
        Portal,
        frontier::{
            self, Around, Entry, FORBIDDEN, Frontier, Node, Pose, Pricer, SearchSlot, Sides, Slots,
            State, Stay, Trail, Tree, Way,
        },
        pricer,
        step::Kind,
    },
    guide::{Bound, Guide},
    run::ROWS,
};
use crate::{Direction, Hex, Price, SearchError, Step};

type Outcome = Result<(), SearchError>;
pub(super) type Record<B> = fn(&mut Moves<'_, '_, B>, Arrival) -> Outcome;
pub(super) type Travel<B> = fn(&mut Moves<'_, '_, B>, &mut dyn Pricer) -> Outcome;

/// A node that has just been settled, and all that it takes to go on from there.
pub(super) struct Moves<'a, 'b, B> {
    pub(super) frontier: &'a mut Frontier<ROWS>,
    pub(super) state: &'a mut State,
    pub(super) slots: &'a mut Slots<'b>,
    pub(super) guide: &'a Guide<'a, B>,
    pub(super) entry: Entry,
    pub(super) pose: Pose,
    pub(super) time: u32,
    pub(super) trail: Trail,
}

/// When a unit comes to a pose, and what it may do there.
type Visit = (u64, Stay);

/// A visit that the one in its pose's own slot does not beat.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    /// That slot, and whether this visit is to take it.
    owner: Entry,
    is_in_owner: bool,
    visit: Visit,
    key: u32,
    way: Way,
}

fn visit_in(slot: &SearchSlot) -> Visit {
    (slot.wide_cost(), slot.trail().stay())
}

impl<B: Bound> Moves<'_, '_, B> {
    /// Offers them all: the pivots, the steps and the portals.
    #[inline]
    pub(super) fn offer_all(&mut self, pricer: &mut dyn Pricer) -> Outcome {
        if let Some(facing) = self.pose.facing {
            self.pivot(facing, pricer)?;
        }
        if self.trail.stay() == Stay::Ends {
            return Ok(());
        }
        self.step(pricer)?;
        self.guide
            .travel
            .map_or(Ok(()), |travel| travel(self, pricer))
    }

    fn pivot(&mut self, facing: Direction, pricer: &mut dyn Pricer) -> Outcome {
        let (hex, passes) = (self.pose.hex, self.trail.stay() == Stay::Passes);
        for sixths in [-1, 1] {
            let way = facing.rotate(sixths);
            let price = match self.guide.mover.pivot_cost {
                Some(cost) => Some(Price::FREE.plus(cost).passing(passes)),
                None => self.ask(Kind::Pivot, hex, way, pricer),
            };
            let to = Entry::new(
                Pose {
                    hex,
                    facing: Some(way),
                },
                self.slots.cells.index(hex),
            );
            price.map_or(Ok(()), |price| {
                self.offer(hex, to, Way::Pivot(sixths), price)
            })?;
        }
        Ok(())
    }

    #[inline]
    fn step(&mut self, pricer: &mut dyn Pricer) -> Outcome {
        let (Pose { hex, facing }, guide) = (self.pose, self.guide);
        let cell = Entry::new(Pose::at(hex), self.slots.cells.index(hex));
        let only_way = facing.filter(|_| guide.mover.pivot_cost.is_some());
        let mut around = Around::EMPTY;
        around.look(&guide.shape, &self.slots.cells, cell);
        around.skip(|side, cell| {
            // A step to a settled node can only tie, and only the straight line cares for ties.
            let is_done =
                |slot: &SearchSlot| slot.is_settled() && slot.trail().stay() == Stay::Free;
            let slot = self.slots.all.get(self.pose.index(cell));
            (guide.line.is_none() && slot.is_some_and(is_done))
                || only_way.is_some_and(|way| way.index() != side)
        });
        around.price(cell.node, facing, self.time, pricer);
        let last = guide.line.as_ref().and_then(|line| line.best_way(hex));
        for sixths in 1..=6 {
            let way = last.unwrap_or(Direction::ALL[5]).rotate(sixths);
            if let Some(price) = pricer::price(self.time, around.totals[way.index()]) {
                let Entry { node, index } = around.entry(way.index());
                let to = Entry::new(
                    Pose {
                        hex: node.cell(),
                        facing,
                    },
                    index as usize,
                );
                self.offer(node.cell(), to, Way::Step(way), price)?;
            }
        }
        Ok(())
    }

    /// Offers each portal out of the cell, or in a distance field, each one into it.
    pub(super) fn travel(&mut self, pricer: &mut dyn Pricer) -> Outcome {
        let (guide, here) = (self.guide, self.pose.hex);
        let near = guide
            .portals
            .iter()
            .filter(|portal| portal.from == here || portal.to == here);
        for (entrance, exit) in near.flat_map(Portal::links) {
            let (from, hex) = if guide.is_inward {
                (exit, entrance)
            } else {
                (entrance, exit)
            };
            if from == here
                && let Some(price) = self.ask(Kind::Portal, hex, Direction::PlusQ, pricer)
            {
                let to = Entry::new(Pose { hex, ..self.pose }, self.slots.cells.index(hex));
                self.offer(hex, to, Way::Portal, price)?;
            }
        }
        Ok(())
    }

    /// The closure's price for one move.
    fn ask(&self, kind: Kind, to: Hex, way: Direction, pricer: &mut dyn Pricer) -> Option<Price> {
        let (from, facing, mut quotes) = (
            Node::of_cell(self.pose.hex),
            self.pose.facing,
            [FORBIDDEN; 6],
        );
        let sides = Sides {
            from,
            facing,
            kind,
            to: &[Node::of_cell(to)],
            directions: &[way],
        };
        pricer.sides(sides, self.time, &mut quotes);
        pricer::price(self.time, quotes[0])
    }

    /// Offers a move to `to`, in `hex`. One that only passes is also tried at the start of the next
    /// turn, when there may be more points to go on with.
    #[inline]
    fn offer(&mut self, hex: Hex, to: Entry, way: Way, price: Price) -> Outcome {
        let later = self
            .guide
            .mover
            .turns
            .filter(|_| price.passes && self.trail.stay() == Stay::Free);
        let mut later = later.and_then(|turns| u32::try_from(turns.next_start(self.time)).ok());
        let mut next = Some(self.time);
        while let Some(time) = next {
            if let Some(visit) = self.after(time, way, price) {
                self.arrive(hex, to, way, visit)?;
            }
            next = later.take();
        }
        Ok(())
    }

    /// The visit that a move leads to, if it can be made at `time`.
    #[inline]
    fn after(&self, time: u32, way: Way, price: Price) -> Option<Visit> {
        let (turns, stay) = (self.guide.mover.turns, self.trail.stay());
        let sum = u64::from(time) + u64::from(price.cost);
        if self.guide.is_inward {
            // Toward the sources, only the last step may end the route.
            return (!price.ends_turn || self.trail == Trail::SOURCE).then_some((sum, Stay::Free));
        }
        let (time, ends) = match turns {
            // A free pivot takes no time, even when the turn is over.
            _ if matches!(way, Way::Pivot(_)) && price.cost == 0 && !price.ends_turn => (
                sum,
                turns.map_or(stay == Stay::Ends, |turns| turns.left(time).is_none()),
            ),
            Some(turns) => (
                turns.after(time, price, stay == Stay::Free),
                price.ends_turn,
            ),
            None if stay == Stay::Ends => return None,
            None => (sum, price.ends_turn),
        };
        let stay = match (price.passes, ends) {
            (true, true) => return None,
            (true, false) => Stay::Passes,
            (false, true) if turns.is_none() => Stay::Ends,
            (false, _) => Stay::Free,
        };
        (time != FORBIDDEN).then_some((time, stay))
    }

    #[inline]
    fn beats(&self, one: Visit, other: Visit) -> bool {
        let can_do_as_much = || match (one.1, other.1) {
            (Stay::Free, _) | (Stay::Ends, Stay::Ends) => true,
            (Stay::Passes, Stay::Passes) => self.left(one) >= self.left(other),
            _ => false,
        };
        one.0 <= other.0 && can_do_as_much()
    }

    fn left(&self, visit: Visit) -> Option<u32> {
        self.guide.mover.turns?.left(visit.0 as u32)
    }

    #[inline]
    fn arrive(&mut self, hex: Hex, owner: Entry, way: Way, visit: Visit) -> Outcome {
        let (guide, from_own_slot) = (self.guide, (self.entry.index as usize) < self.state.poses());
        let Some(&mut old) = self.slots.get(owner.index) else {
            return Ok(());
        };
        let step = |direction| Step {
            facing: self.pose.facing,
            ..Step::new(self.pose.hex, hex, direction)
        };
        if self.beats(visit_in(&old), visit) {
            // A free step never replaces a trail, since free steps can go round in a circle.
            if let Some(line) = &guide.line
                && visit == visit_in(&old)
                && visit.0 > self.time.into()
                && from_own_slot
                && let (Way::Step(direction), Way::Step(rival)) = (way, old.trail().way())
                && line.prefers(step(direction), rival)
                && let Some(slot) = self.slots.get(owner.index)
            {
                slot.set_trail(Trail::new(way, visit.1));
            }
            return Ok(());
        }
        let key = guide.key(hex, visit.0);
        if let Way::Step(direction) = way {
            guide.check(step(direction), self.time, key)?;
        }
        if (old.is_settled() && old.trail().stay() == Stay::Free) || !self.frontier.admits(key) {
            return Ok(());
        }
        let key = key as u32;
        let is_in_owner =
            !old.is_seen() || (!old.is_settled() && self.beats(visit, visit_in(&old)));
        if is_in_owner && from_own_slot && way != Way::Portal {
            let trail = Trail::new(way, visit.1);
            self.frontier
                .put(self.slots, owner, visit.0 as u32, key, trail);
            return Ok(());
        }
        cold_path();
        let arrival = Arrival {
            owner,
            is_in_owner,
            visit,
            key,
            way,
        };
        guide.record.map_or(Ok(()), |record| record(self, arrival))
    }

    /// Queues an arrival that needs a place in the spare slots, unless one there beats it.
    pub(super) fn record(&mut self, arrival: Arrival) -> Outcome {
        let Arrival {
            is_in_owner,
            visit,
            way,
            ..
        } = arrival;
        let owner = arrival.owner.index as usize;
        let tree = Tree {
            state: self.state,
            slots: self.slots.all,
        };
        let mut place = tree.own_place(owner).filter(|_| is_in_owner);
        for (theirs, slot) in tree.further(owner).filter(|_| !is_in_owner) {
            let other = visit_in(slot);
            if self.beats(other, visit) {
                return Ok(());
            }
            // It takes over from its like if it can, so a pose has one node for each count of points.
            let is_alike = other.1 == visit.1
                && (visit.1 != Stay::Passes || self.left(other) == self.left(visit));
            if is_alike && !slot.is_settled() {
                place = Some(theirs);
            }
        }
        let place = place
            .or_else(|| tree.free_place(owner))
            .ok_or(SearchError::NoSpareSlots)?;
        let record = frontier::Record {
            owner,
            is_in_owner,
            parent: self.entry.node,
            way,
            older: 0,
        };
        self.state.write_record(self.slots.all, place, record);
        let further = Entry {
            node: Node::of_index(place),
            index: place as u32,
        };
        let entry = if is_in_owner { arrival.owner } else { further };
        let trail = Trail::new(Way::Recorded, visit.1);
        self.frontier
            .put(self.slots, entry, visit.0 as u32, arrival.key, trail);
        Ok(())
    }
}
