//! The plain loop of `spread`, tuned for a CPU that predicts branches. It settles the same nodes in
//! the same order.
//!
//! Which steps improve is too random to predict. So a batch goes through four stages, and the middle
//! two make a [`Shortlist`] for the next:
//!
//! 1. `settle` walks along the bucket, and finds each node's neighbours.
//! 2. `look` lists the steps into cells that might yet be improved, which are under half.
//! 3. `price` asks the closure about those, and lists the ones that do improve.
//! 4. `offer` queues them.
//!
//! None is inlined, so that each has the registers to itself. Only `price` depends on the closure.

use core::{array, mem};

use super::{
    super::shortlist::{Room, Shortlist, Side},
    Around, Entry, Frontier, KeyOf, MOST, Node, Pricer, SearchSlot, Slots, State, Stay, Target,
    Trail, Way,
    spread::BATCH,
};
use crate::{Direction, Shape, Step, maps::Indexer};

/// A settled node. The alignment makes its size one that is quick to multiply by.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Visit {
    /// Its six neighbours, and then itself.
    nodes: [Node; 8],
    /// The index of each of those, and last its cost.
    words: [u32; 8],
}

const OWN: usize = 6;
const COST: usize = 7;

/// There is room for all that a [`Side`] can name, so that needs no check.
struct Batch([Visit; 32]);

/// A step that improves on its cell, and the cost after it.
type Gain = (Side, u64);

impl<const ROWS: usize> Frontier<ROWS> {
    /// The cost of the goal, unless the queue runs out first.
    #[inline(always)]
    pub(super) fn spread_in_stages(
        &mut self,
        state: &mut State,
        slots: &mut Slots<'_>,
        key_of: impl KeyOf,
        target: Target,
        pricer: &mut (impl Pricer + ?Sized),
    ) -> Option<u32> {
        let (mut batch, goal) = (Batch([Visit::default(); _]), slots.entry(target.goal).index);
        let (mut sides, mut gains) = ([Side::default(); _], [Gain::default(); _]);
        loop {
            let bucket = self.queue.least_bucket(slots, key_of)?;
            let (first, most) = (self.queue.head(bucket)?.node, target.batch(state));
            let (visits, rest) = batch.settle(&state.shape, slots, first, most)?;
            // The nodes are already linked in order, so they move to the settled list as one.
            let (count, last) = (visits.len(), visits.last()?.words[OWN]);
            self.queue.skip_to(bucket, slots.entry(rest));
            slots.get(last)?.next = Node::NONE;
            match slots.get(mem::replace(&mut self.last, last)) {
                Some(before) => before.next = first,
                None => state.first = first,
            }
            state.settled += count;
            if let Some(slot) = slots.get(goal).filter(|slot| slot.is_settled()) {
                return Some(slot.cost());
            }
            let open = batch.look(count, slots.all, &mut sides)?;
            let gains = batch.price(open, slots.all, pricer, &mut gains)?;
            batch.offer(gains, self, slots, key_of);
        }
    }
}

impl Batch {
    /// Settles up to `most` nodes of the list that starts at `node`. It gives them and the rest.
    #[inline(never)]
    fn settle(
        &mut self,
        shape: &Shape,
        slots: &mut Slots<'_>,
        mut node: Node,
        most: usize,
    ) -> Option<(&[Visit], Node)> {
        let (all, mut count) = (&mut *slots.all, 0);
        for visit in self.0.get_mut(..most.min(BATCH))? {
            let beside = |side| {
                Direction::ALL
                    .get(side)
                    .map_or(node, |&way| node.beside(way))
            };
            visit.nodes = array::from_fn(beside);
            let index = match shape.inner_site(node.cell()) {
                Some((index, around)) => {
                    for (word, to) in visit.words.iter_mut().zip(around) {
                        *word = to as u32;
                    }
                    index
                }
                None => visit.look_from_rim(shape, &slots.cells),
            };
            let slot = all.get_mut(index)?;
            (visit.words[OWN], visit.words[COST]) = (index as u32, slot.cost());
            (node, count) = (slot.next, count + 1);
            slot.mark_settled();
            if node == Node::NONE {
                break;
            }
        }
        Some((self.0.get(..count)?, node))
    }

    #[inline(never)]
    fn look<'a>(
        &self,
        count: usize,
        slots: &[SearchSlot],
        room: &'a mut Room<Side>,
    ) -> Option<&'a [Side]> {
        let mut open = Shortlist::new(room);
        for (place, visit) in self.0.get(..count)?.iter().enumerate() {
            // A step costs at least 1. One that is too dear for any slot is still to be noted.
            let least = (visit.words[COST] + 1).min(MOST);
            for side in 0..6 {
                let known = slots.get(visit.words[side] as usize)?.cost();
                open.push_if(Side::new(place, side), least < known);
            }
        }
        Some(open.into_slice())
    }

    #[inline(never)]
    fn price<'a>(
        &self,
        open: &[Side],
        slots: &[SearchSlot],
        pricer: &mut (impl Pricer + ?Sized),
        room: &'a mut Room<Gain>,
    ) -> Option<&'a [Gain]> {
        let mut gains = Shortlist::new(room);
        for &side in open {
            let (visit, to) = self.follow(side);
            let step = Step::new(visit.nodes[OWN].cell(), to.node.cell(), side.direction());
            let total = pricer.step(step, visit.words[COST]);
            gains.push_if(
                (side, total),
                total < slots.get(to.index as usize)?.wide_cost(),
            );
        }
        Some(gains.into_slice())
    }

    #[inline(never)]
    fn offer<const ROWS: usize>(
        &self,
        gains: &[Gain],
        frontier: &mut Frontier<ROWS>,
        slots: &mut Slots<'_>,
        key_of: impl KeyOf,
    ) {
        // A copy of the fields, so that the loop can keep them in registers.
        let slots = &mut Slots {
            all: &mut *slots.all,
            cells: slots.cells,
        };
        for &(side, total) in gains {
            let (entry, trail) = (
                self.follow(side).1,
                Trail::new(Way::Step(side.direction()), Stay::Free),
            );
            frontier.offer(slots, entry, total, key_of(slots, entry, total), trail);
        }
    }

    /// The visit that `side` belongs to, and the cell beyond it.
    #[inline(always)]
    fn follow(&self, side: Side) -> (&Visit, Entry) {
        let visit = &self.0[side.place()];
        let (node, index) = (visit.nodes[side.index()], visit.words[side.index()]);
        (visit, Entry { node, index })
    }
}

impl Visit {
    /// Finds the neighbours of a cell on the rim, and gives its index.
    #[cold]
    #[inline(never)]
    fn look_from_rim(&mut self, shape: &Shape, cells: &Indexer) -> usize {
        let (node, mut around) = (self.nodes[OWN], Around::EMPTY);
        let index = node.index(cells);
        around.look(
            shape,
            cells,
            Entry {
                node,
                index: index as u32,
            },
        );
        for side in 0..6 {
            Entry {
                node: self.nodes[side],
                index: self.words[side],
            } = around.entry(side);
        }
        index
    }
}
