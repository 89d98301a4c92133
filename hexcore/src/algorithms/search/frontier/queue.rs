//! The priority queue: it gives back the waiting node with the least key.
//!
//! Plainly, it is a row of buckets with one for each key, and the next node comes from the first
//! that is not empty (Dial's algorithm, 1969). That works because a search's keys never fall below
//! the last one taken. But keys have 32 bits, and there is no heap. So:
//!
//! 1. Only the `NEAR` keys from the `floor` up get a bucket each. Any other key is far, and shares
//!    the bucket of the highest bit in which it differs from the floor. When the near buckets run
//!    out, the floor rises to the lowest far bucket, whose nodes are dealt out again into lower
//!    ones. This is the radix heap of Ahuja, Mehlhorn, Orlin and Tarjan (1990).
//! 2. A bucket is a list that runs through the nodes' own slots, so the queue cannot fill up. It is
//!    linked both ways, so a node can leave from the middle when a cheaper way to it is found.
//! 3. A slot has no room for the key, which is worked out again when the node is dealt.
//! 4. A bit for each bucket says whether it holds anything, so the first is found with no loop.
//! 5. A bucket gives its newest node first. Among equal keys, that one is nearest to the goal.
//!
//! With the floor at 64, keys 64 to 95 are near. The far buckets hold 96 to 127, 128 to 255, 256
//! to 511 and so on.

use core::{hint::cold_path, mem};

use super::{Node, Numbering, Pose, SearchSlot};
use crate::Direction;

/// The number of near buckets, and of far ones: one for each bit of a word.
const NEAR: u32 = u32::BITS;

/// A node, and the index of its slot, which is kept to save working it out again.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) node: Node,
    pub(crate) index: u32,
}

impl Entry {
    /// The entry of `pose`, whose cell has the index `cell`.
    #[inline]
    pub(crate) const fn new(pose: Pose, cell: usize) -> Self {
        let index = pose.index(cell);
        Self {
            node: Node::of_pose(pose, index),
            index: index as u32,
        }
    }
}

/// The slots of a search, and the way to find each node's.
pub(crate) struct Slots<'a> {
    pub(crate) all: &'a mut [SearchSlot],
    pub(crate) numbering: Numbering,
}

impl Slots<'_> {
    /// These slots, for a loop in which the compiler should know `has_facing`.
    #[inline]
    pub(crate) const fn with_facing(&mut self, has_facing: bool) -> Slots<'_> {
        Slots {
            all: self.all,
            numbering: Numbering {
                has_facing,
                ..self.numbering
            },
        }
    }

    #[inline]
    fn entry(&self, node: Node) -> Entry {
        let index = self.numbering.index(node) as u32;
        Entry { node, index }
    }

    #[inline]
    pub(crate) fn get(&mut self, index: u32) -> Option<&mut SearchSlot> {
        self.all.get_mut(index as usize)
    }

    /// Empties the slots of the list that starts at `next`.
    pub(super) fn clear_list(&mut self, mut next: Node) {
        while let Some(slot) = self.get(self.entry(next).index) {
            next = mem::replace(slot, SearchSlot::EMPTY).next;
        }
    }
}

pub(super) struct Queue {
    /// The key of the first near bucket. It is a multiple of `NEAR`.
    floor: u32,
    /// A bit for each bucket that holds a node: a word for the near ones, and one for the far.
    occupied: [u32; 2],
    /// The first node of each bucket: the near ones by key, and then the far ones by bit.
    heads: [Entry; 2 * NEAR as usize],
}

impl Queue {
    pub(super) const EMPTY: Self = Self {
        floor: 0,
        occupied: [0; 2],
        heads: [Entry {
            node: Node::NONE,
            index: 0,
        }; _],
    };

    /// Adds a node that is not in the queue, and fills its slot.
    #[inline]
    pub(super) fn push(
        &mut self,
        slots: &mut Slots<'_>,
        entry: Entry,
        key: u32,
        cost: u32,
        trail: Option<Direction>,
    ) {
        let bucket = self.bucket(key);
        let second = mem::replace(self.head(bucket), entry);
        *self.word(bucket) |= 1 << (bucket % NEAR);
        if let Some(slot) = slots.get(entry.index) {
            *slot = SearchSlot::first(cost, trail, second.node);
        }
        if second.node != Node::NONE
            && let Some(slot) = slots.get(second.index)
        {
            slot.set_previous(entry.index as usize);
        }
    }

    /// Takes out a node with the least key. `key_of` gives the key of a node at a cost.
    #[inline]
    pub(super) fn pop(
        &mut self,
        slots: &mut Slots<'_>,
        key_of: impl Fn(Node, u32) -> u32,
    ) -> Option<Entry> {
        while self.occupied[0] == 0 {
            cold_path();
            self.deal(slots, &key_of)?;
        }
        let bucket = self.occupied[0].trailing_zeros();
        let first = *self.head(bucket);
        let second = slots.get(first.index)?.next;
        self.set_head(bucket, slots.entry(second));
        Some(first)
    }

    /// Takes out `node`, whose slot holds `slot`, from wherever it waits.
    #[inline]
    pub(super) fn remove(&mut self, slots: &mut Slots<'_>, node: Node, slot: SearchSlot) {
        let (previous, next) = (slot.previous(), slots.entry(slot.next));
        // `pop` does not tell a node that it has become the first, so its link back may be stale.
        match slots.all.get_mut(previous) {
            Some(before) if before.next == node => {
                before.next = next.node;
                if let Some(after) = slots.get(next.index) {
                    after.set_previous(previous);
                }
            }
            _ => {
                if let Some(bucket) = self.heads.iter().position(|head| head.node == node) {
                    self.set_head(bucket as u32, next);
                }
            }
        }
    }

    /// Empties the slots of the nodes that still wait. The queue is of no use afterwards.
    pub(super) fn discard(&self, slots: &mut Slots<'_>) {
        for head in &self.heads {
            if head.node != Node::NONE {
                slots.clear_list(head.node);
            }
        }
    }

    /// Raises the floor to the lowest far bucket, and spreads its nodes over the buckets below.
    #[inline]
    fn deal(&mut self, slots: &mut Slots<'_>, key_of: impl Fn(Node, u32) -> u32) -> Option<()> {
        let bit = self.occupied[1].trailing_zeros();
        let step = 1_u32.checked_shl(bit)?;
        self.floor = (self.floor | step) & !(step - 1);
        let mut entry = *self.head(NEAR + bit);
        self.set_head(NEAR + bit, slots.entry(Node::NONE));
        while let Some(&mut slot) = slots.get(entry.index) {
            let key = key_of(entry.node, slot.cost());
            self.push(slots, entry, key, slot.cost(), slot.trail());
            entry = slots.entry(slot.next);
        }
        Some(())
    }

    /// Only an estimate that is too high gives a key below the floor. Such a node goes first.
    #[inline]
    fn bucket(&self, key: u32) -> u32 {
        match key.max(self.floor) ^ self.floor {
            near @ ..NEAR => near,
            far => NEAR + far.ilog2(),
        }
    }

    #[inline]
    fn set_head(&mut self, bucket: u32, head: Entry) {
        *self.head(bucket) = head;
        *self.word(bucket) &= !(u32::from(head.node == Node::NONE) << (bucket % NEAR));
    }

    // The remainders change nothing, but show the compiler that these two cannot panic.
    #[inline]
    fn head(&mut self, bucket: u32) -> &mut Entry {
        &mut self.heads[(bucket % (2 * NEAR)) as usize]
    }

    #[inline]
    fn word(&mut self, bucket: u32) -> &mut u32 {
        &mut self.occupied[(bucket / NEAR % 2) as usize]
    }
}
