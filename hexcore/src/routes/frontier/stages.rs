//! The plain loop of `spread`, tuned for a CPU that predicts branches. It settles the same nodes in
//! the same order.
//!
//! Which steps improve is too random to predict. So a batch goes through three stages, and the first
//! two make a [`Shortlist`] for the next:
//!
//! 1. `settle` walks along the bucket, and lists the steps into cells that might yet be improved,
//!    which are under half. It does that work while it waits for each next link.
//! 2. `price` asks the closure about those, gives each cell the better cost, and lists the gains.
//! 3. `offer` queues them.
//!
//! None is inlined, so that each has the registers to itself. Only `price` depends on the closure.
//! Each step costs at least what the key's estimate falls by, so none improves on a settled cell.

use core::{
    hint::{cold_path, select_unpredictable},
    mem,
};

use super::{
    super::{
        cpu::below,
        lines::Lines,
        shortlist::{Room, Shortlist, Side, Table},
    },
    Around, Entry, Frontier, KeyOf, Node, Pricer, SearchSlot, Slots, State, Target, Trail,
    queue::Queue,
    spread::BATCH,
};
use crate::{Shape, Step, maps::Indexer};

/// The nodes that have just been settled.
#[repr(align(64))]
struct Batch {
    /// For each, its six neighbours, and then itself.
    nodes: Table<Node>,
    /// The index of each of those, and last the [room](SearchSlot::room) in its own slot.
    words: Table<u32>,
    lines: Lines,
}

const OWN: usize = 6;
const ROOM: usize = 7;

/// What `settle` did.
struct Settled<'a> {
    count: usize,
    /// The first node that is still in the bucket.
    rest: Node,
    open: &'a [Side],
}

/// A step that improves on its cell, and the room that the cell's slot had before.
type Gain = (Side, u32);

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
        let mut batch = Batch {
            nodes: [[Node::NONE; _]; _],
            words: [[0; _]; _],
            lines: Lines::new(&state.shape),
        };
        let (mut sides, mut gains) = ([Side::default(); _], [Gain::default(); _]);
        let goal = slots.entry(target.goal).index;
        loop {
            let bucket = self.queue.least_bucket(slots, key_of)?;
            let first = self.queue.head(bucket)?.node;
            let most = target.batch(state, self.queue.key(bucket));
            let Settled { count, rest, open } = match state.shape.has_straight_rows() {
                true => batch.settle::<false>(&state.shape, slots, first, most, &mut sides)?,
                false => batch.settle::<true>(&state.shape, slots, first, most, &mut sides)?,
            };
            // The nodes are already linked in order, so they move to the settled list as one.
            let last = batch.words.get(count.wrapping_sub(1))?[OWN];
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
            let gains = batch.price(open, slots.all, pricer, &mut gains, &mut self.cut_off)?;
            batch.offer(gains, self, slots, key_of);
        }
    }

    /// Queues a gain on a cell that was waiting already, or whose key is not near.
    #[cold]
    #[inline(never)]
    fn offer_rarely(&mut self, slots: &mut Slots<'_>, entry: Entry, key: u64, (side, old): Gain) {
        if let Some(slot) = slots.get(entry.index) {
            let (cost, is_admitted) = (slot.cost(), self.admits(key));
            slot.room = if is_admitted { old } else { 0 };
            if is_admitted {
                self.put(slots, entry, cost, key as u32, Trail::of_side(side.index()));
            }
        }
    }
}

impl Batch {
    /// Settles up to `most` nodes of the list that starts at `node`.
    #[inline(never)]
    fn settle<'a, const FLAT: bool>(
        &mut self,
        shape: &Shape,
        slots: &mut Slots<'_>,
        mut node: Node,
        most: usize,
        room: &'a mut Room<Side>,
    ) -> Option<Settled<'a>> {
        let (all, mut count, mut open) = (&mut *slots.all, 0, Shortlist::new(room));
        while count < most.min(BATCH) && node != Node::NONE {
            self.nodes[count] = node.with_neighbors();
            let index = match self.lines.recall::<FLAT>(node) {
                Some((index, indices)) => {
                    self.words[count] = indices;
                    index
                }
                None => self.locate(count, shape, &slots.cells),
            };
            let (words, slot) = (&mut self.words[count], all.get_mut(index as usize)?);
            (node, words[ROOM]) = (slot.next, slot.room);
            slot.mark_settled();
            let mut rooms = [0; 6];
            for (room, &to) in rooms.iter_mut().zip(&*words) {
                *room = all.get(to as usize)?.room;
            }
            // A step costs at least 1. One that is too dear for any slot is still to be noted.
            open.push_sides(count, below(rooms, words[ROOM].max(2) - 1));
            count += 1;
        }
        Some(Settled {
            count,
            rest: node,
            open: open.into_slice(),
        })
    }

    /// Finds the neighbours of a cell that is the first of its line or on the rim, and gives its index.
    #[cold]
    #[inline(never)]
    fn locate(&mut self, place: usize, shape: &Shape, cells: &Indexer) -> u32 {
        let (nodes, words) = (
            &mut self.nodes[place % BATCH],
            &mut self.words[place % BATCH],
        );
        let (node, mut around) = (nodes[OWN], Around::EMPTY);
        if let Some((index, indices)) = self.lines.learn(shape, node) {
            *words = indices;
            return index;
        }
        let index = node.index(cells) as u32;
        around.look(shape, cells, Entry { node, index });
        for side in 0..6 {
            let to = around.entry(side);
            (nodes[side], words[side]) = (to.node, to.index);
        }
        words[OWN] = index;
        index
    }

    /// It sets `cut_off` if the only known way into a cell costs too much for its slot.
    #[inline(never)]
    fn price<'a>(
        &self,
        open: &[Side],
        slots: &mut [SearchSlot],
        pricer: &mut (impl Pricer + ?Sized),
        room: &'a mut Room<Gain>,
        cut_off: &mut bool,
    ) -> Option<&'a [Gain]> {
        let mut gains = Shortlist::new(room);
        for &side in open {
            let (from, to) = (self.nodes[side.place()][OWN], side.of(&self.nodes));
            let (step, room) = (
                Step::new(from.cell(), to.cell(), side.direction()),
                side.last_of(&self.words),
            );
            let cost = pricer.step(step, !room);
            if cost >= room {
                cold_path();
                *cut_off |= slots.get(side.of(&self.words) as usize)?.room == 0;
                continue;
            }
            let slot = slots.get_mut(side.of(&self.words) as usize)?;
            let (old, new) = (slot.room, select_unpredictable(cost == 0, 0, room - cost));
            slot.room = old.max(new);
            gains.push_if((side, old), old < new);
        }
        Some(gains.into_slice())
    }

    /// A cell with two gains has the later one's cost for both, so it ends up as after the two in turn.
    #[inline(never)]
    fn offer<const ROWS: usize>(
        &self,
        gains: &[Gain],
        frontier: &mut Frontier<ROWS>,
        slots: &mut Slots<'_>,
        key_of: impl KeyOf,
    ) -> Option<()> {
        let floor = u64::from(frontier.queue.key(0));
        let admitted = (u64::from(frontier.limit) + 1).saturating_sub(floor);
        let near = admitted.min(Queue::<ROWS>::NEAR.into());
        for &(side, old) in gains {
            let entry = Entry {
                node: side.of(&self.nodes),
                index: side.of(&self.words),
            };
            let cost = slots.get(entry.index)?.cost();
            let key = key_of(slots, entry, cost.into());
            let (bucket, trail) = (key.wrapping_sub(floor), Trail::of_side(side.index()));
            if old == 0 && bucket < near {
                let queue = &mut frontier.queue;
                queue.push_into(bucket as u32, slots.all, entry, cost, trail);
            } else {
                frontier.offer_rarely(slots, entry, key, (side, old));
            }
        }
        Some(())
    }
}
