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
mod sides;
mod slot;
mod state;

use core::hint::cold_path;

pub(super) use node::{Node, Numbering, Pose};
pub(super) use queue::{Entry, Slots};
pub(super) use sides::{FORBIDDEN, Pricer, Sides, Totals};
pub use slot::SearchSlot;
pub(super) use state::State;

use crate::{Direction, Shape};
use queue::Queue;

/// The greatest cost or key that a search can hold.
pub(super) const MOST: u32 = u32::MAX - 1;

/// The nodes that have been seen and not yet settled.
pub(super) struct Frontier {
    queue: Queue,
    /// The index of the node that was settled last, or at first one that no slot has.
    last: u32,
    /// The greatest key that is let in. It is at most [`MOST`].
    pub(super) limit: u32,
    /// Whether the limit has kept a node out.
    pub(super) cut_off: bool,
}

impl Frontier {
    #[inline]
    pub(super) const fn new(limit: u32) -> Self {
        Self {
            queue: Queue::EMPTY,
            last: u32::MAX,
            limit: if limit < MOST { limit } else { MOST },
            cut_off: false,
        }
    }

    /// Queues a node at `cost`, unless it is settled, it is known to be as cheap, or `key` is over
    /// the limit. A key is over the limit whenever its cost is over [`MOST`].
    #[inline]
    pub(super) fn offer(
        &mut self,
        slots: &mut Slots<'_>,
        entry: Entry,
        cost: u64,
        key: u64,
        trail: Option<Direction>,
    ) {
        let Some(&mut old) = slots.get(entry.index) else {
            return;
        };
        if old.is_seen() {
            cold_path();
            // A source that is given twice takes its later place in the queue.
            let is_dearer = cost >= old.wide_cost() && trail.is_some();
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

    /// Moves a node with the least key to the list of settled ones, and gives it with its cost.
    #[inline]
    pub(super) fn settle(
        &mut self,
        state: &mut State,
        slots: &mut Slots<'_>,
        key_of: impl Fn(Node, u64) -> u64,
    ) -> Option<(Entry, u32)> {
        let key_of = |node, cost: u32| key_of(node, cost.into()) as u32;
        let entry = self.queue.pop(slots, key_of)?;
        let last = slots.get(core::mem::replace(&mut self.last, entry.index));
        *last.map_or(&mut state.first, |slot| &mut slot.next) = entry.node;
        state.settled += 1;
        let slot = slots.get(entry.index)?;
        slot.settle();
        Some((entry, slot.cost()))
    }

    /// Offers each step of `around` that improves on what is known of its cell.
    #[inline]
    pub(super) fn expand(
        &mut self,
        slots: &mut Slots<'_>,
        around: &Around,
        key_of: impl Fn(Node, u64) -> u64,
    ) {
        // Which steps improve is too random to predict, so they are gathered as bits, with no
        // branch. Most do not, and are never looked at again.
        let mut improved = 0_u32;
        for side in (0..6).rev() {
            let slot = slots.get(around.indices[side]);
            let known = slot.map_or(0, |slot| slot.wide_cost());
            improved = 2 * improved + u32::from(around.totals[side] < known);
        }
        while improved != 0 {
            let side = (improved.trailing_zeros() as usize).min(5);
            improved &= improved - 1;
            let (entry, total) = (around.entry(side), around.totals[side]);
            let key = key_of(entry.node, total);
            self.offer(slots, entry, total, key, Some(Direction::ALL[side]));
        }
    }

    /// Ends the search, so that only the settled nodes have slots in use.
    pub(super) fn finish(&self, state: &mut State, slots: &mut Slots<'_>) {
        self.queue.discard(slots);
        state.unfinished = false;
    }
}

/// The neighbours of a settled cell, in a search with no facing, and what each would cost.
pub(super) struct Around {
    sides: Sides,
    /// The index of each neighbour's slot. It means nothing where there is no neighbour.
    indices: [u32; 6],
    pub(super) totals: Totals,
}

impl Around {
    pub(super) const fn new() -> Self {
        Self {
            sides: Sides {
                from: crate::Hex::ZERO,
                cost: 0,
                to: [Node::NONE; 6],
                is_inland: false,
            },
            indices: [0; 6],
            totals: [0; 6],
        }
    }

    /// Looks around the cell of `entry`, which was reached for `cost`.
    #[inline]
    pub(super) fn look(
        &mut self,
        shape: &Shape,
        numbering: &Numbering,
        (entry, cost): (Entry, u32),
        pricer: &mut Pricer<'_>,
    ) {
        let from = entry.node.cell();
        let inland = numbering.cells.around(shape, from, entry.index as usize);
        (self.sides.from, self.sides.cost) = (from, cost);
        self.sides.is_inland = inland.is_some();
        if let Some(indices) = inland {
            self.indices = indices;
            for direction in Direction::ALL {
                self.sides.to[direction.index()] = entry.node.beside(direction);
            }
        } else {
            cold_path();
            for direction in Direction::ALL {
                let to = shape.neighbor(from, direction);
                let node = to.map_or(Node::NONE, Node::of_cell);
                self.sides.to[direction.index()] = node;
                self.indices[direction.index()] = numbering.index(node) as u32;
            }
        }
        pricer(&self.sides, &mut self.totals);
    }

    #[inline]
    pub(super) const fn entry(&self, side: usize) -> Entry {
        Entry {
            node: self.sides.to[side],
            index: self.indices[side],
        }
    }
}
