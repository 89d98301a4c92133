//! The one frontier that every search is a client of.
//!
//! Plainly, this is Dijkstra's algorithm (1959): *settle* the waiting node with the least key, and
//! *offer* each of its neighbours the cost of going through it. With an estimate of the cost still
//! to come added to the key, it is A* (Hart, Nilsson and Raphael, 1968).
//!
//! A client owns the loop, and so chooses the moves, the keys and when to stop. A [`Frontier`]
//! borrows nothing, so it can be stored between two turns of that loop.

mod node;
mod queue;
mod records;
mod sides;
mod slot;
mod spread;
#[cfg(not(any(target_os = "none", feature = "compact")))]
mod stages;
mod state;
mod trail;
mod tree;

use core::{hint::cold_path, mem};

pub(crate) use node::{Node, Pose};
pub(super) use queue::{Entry, KeyOf, Slots};
pub(super) use sides::{Around, FORBIDDEN, IS_COMPACT, Pricer, Sides, Totals, share};
pub(super) use slot::Record;
pub use slot::SearchSlot;
pub(super) use spread::{Stop, Target};
pub(super) use state::State;
pub(super) use trail::{Stay, Trail, Way};
pub(super) use tree::{Reader, Tree};

use queue::Queue;

/// The greatest cost or key that a search can hold.
pub(super) const MOST: u32 = u32::MAX - 1;

/// The nodes that have been seen and not yet settled, in a [`Queue`] of `ROWS`.
pub(super) struct Frontier<const ROWS: usize> {
    queue: Queue<ROWS>,
    /// The index of the node that was settled last, or at first one that no slot has.
    last: u32,
    /// The first settled node whose steps [`Self::spread`] has yet to offer, if any.
    unexpanded: Entry,
    /// The greatest key that is let in. It is at most [`MOST`].
    pub(super) limit: u32,
    /// Whether the limit has kept a node out.
    pub(super) cut_off: bool,
}

impl<const ROWS: usize> Frontier<ROWS> {
    #[inline]
    pub(super) const fn new(limit: u32) -> Self {
        Self {
            queue: Queue::EMPTY,
            last: u32::MAX,
            unexpanded: Entry::NONE,
            limit: if limit < MOST { limit } else { MOST },
            cut_off: false,
        }
    }

    /// Queues a node at `cost`, unless it is settled, it is known to be as cheap, or `key` is over
    /// the limit. A key is over the limit whenever its cost is over [`MOST`].
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        slots: &mut Slots<'_>,
        entry: Entry,
        cost: u64,
        key: u64,
        trail: Trail,
    ) {
        let Some(&mut old) = slots.get(entry.index) else {
            return;
        };
        if old.is_seen() {
            cold_path();
            // A source that is given twice takes its later place in the queue.
            let is_dearer = cost >= old.wide_cost() && trail != Trail::SOURCE;
            if is_dearer || old.is_settled() {
                return;
            }
            self.queue.remove(slots, entry.node, old);
        } else if key > self.limit.into() {
            cold_path();
            self.cut_off = true;
            return;
        }
        self.queue
            .push(slots, entry, key as u32, cost as u32, trail);
    }

    /// Whether `key` is within the limit. If not, that is noted.
    #[inline]
    pub(super) fn admits(&mut self, key: u64) -> bool {
        self.cut_off |= key > self.limit.into();
        key <= self.limit.into()
    }

    /// Queues a node that is not settled, in place of whatever its slot holds.
    #[inline]
    pub(super) fn put(
        &mut self,
        slots: &mut Slots<'_>,
        entry: Entry,
        cost: u32,
        key: u32,
        trail: Trail,
    ) {
        if let Some(&mut old) = slots.get(entry.index).filter(|slot| slot.is_seen()) {
            self.queue.remove(slots, entry.node, old);
        }
        self.queue.push(slots, entry, key, cost, trail);
    }

    /// Queues a node from which the search sets out.
    #[inline(always)]
    pub(super) fn start(&mut self, slots: &mut Slots<'_>, entry: Entry, cost: u64, key: u64) {
        self.offer(slots, entry, cost, key, Trail::SOURCE);
    }

    /// Moves a node with the least key to the list of settled ones, and gives it with its cost.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        state: &mut State,
        slots: &mut Slots<'_>,
        key_of: impl KeyOf,
    ) -> Option<(Entry, u32)> {
        let bucket = self.queue.least_bucket(slots, key_of)?;
        self.settle_from(bucket, state, slots)
    }

    #[inline(always)]
    fn settle_from(
        &mut self,
        bucket: u32,
        state: &mut State,
        slots: &mut Slots<'_>,
    ) -> Option<(Entry, u32)> {
        let entry = self.queue.pop(slots, bucket)?;
        if let Some(last) = slots.get(mem::replace(&mut self.last, entry.index)) {
            last.next = entry.node;
        } else {
            cold_path();
            state.first = entry.node;
        }
        state.settled += 1;
        let slot = slots.get(entry.index)?;
        slot.next = Node::NONE;
        slot.mark_settled();
        Some((entry, slot.cost()))
    }

    /// Ends the search, so that only the settled nodes have slots in use.
    pub(super) fn finish(&mut self, state: &mut State, slots: &mut Slots<'_>) {
        self.queue.clear(slots);
        state.unfinished = false;
    }

    /// Does as much of [`Self::finish`] as `cells` allow, and says whether that was all of it.
    pub(super) fn finish_some(
        &mut self,
        state: &mut State,
        slots: &mut Slots<'_>,
        cells: usize,
    ) -> bool {
        state.unfinished = !self
            .queue
            .clear_some(slots, cells.saturating_mul(state::LISTED_PER_CELL));
        !state.unfinished
    }
}
