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
//!    Dealing keeps that order, so ties do not depend on the number of buckets.
//!
//! With 32 near buckets and the floor at 64, keys 64 to 95 are near. The far buckets hold 96 to
//! 127, 128 to 255, 256 to 511 and so on.

use core::{hint::cold_path, mem};

use super::{Node, Pose, SearchSlot, Trail};
use crate::maps::Indexer;

/// The buckets in a row: one for each bit of a word.
const ROW: u32 = u32::BITS;

/// A node, and the index of its slot, which is kept to save working it out again.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) node: Node,
    pub(crate) index: u32,
}

impl Entry {
    pub(super) const NONE: Self = Self {
        node: Node::NONE,
        index: 0,
    };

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
    pub(crate) cells: Indexer,
}

impl Slots<'_> {
    #[inline]
    pub(super) fn entry(&self, node: Node) -> Entry {
        let index = node.index(&self.cells) as u32;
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

/// Gives the key of a node at a cost.
pub(crate) trait KeyOf: Fn(&Slots<'_>, Entry, u64) -> u64 + Copy {}

impl<K: Fn(&Slots<'_>, Entry, u64) -> u64 + Copy> KeyOf for K {}

/// The buckets, in `ROWS` rows. The last row is the far ones, and the rest number a power of two.
///
/// More rows take more memory, and save dealing when steps are dear.
pub(super) struct Queue<const ROWS: usize> {
    /// The key of the first near bucket. It is a multiple of `NEAR`.
    floor: u32,
    /// For each row, a bit for each bucket that holds a node.
    occupied: [u32; ROWS],
    /// The first node of each bucket: the near ones by key, and then the far ones by bit.
    heads: [[Entry; ROW as usize]; ROWS],
}

impl<const ROWS: usize> Queue<ROWS> {
    /// The number of near buckets, which is also the place of the first far one.
    pub(super) const NEAR: u32 = ROW * (ROWS as u32 - 1);

    pub(super) const EMPTY: Self = Self {
        floor: 0,
        occupied: [0; _],
        heads: [[Entry::NONE; _]; _],
    };

    /// Adds a node that is not in the queue, and fills its slot.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn push(
        &mut self,
        slots: &mut Slots<'_>,
        entry: Entry,
        key: u32,
        cost: u32,
        trail: Trail,
    ) {
        self.push_into(self.bucket(key), slots.all, entry, cost, trail);
    }

    /// The same, given the bucket of its key.
    #[inline(always)]
    pub(super) fn push_into(
        &mut self,
        bucket: u32,
        slots: &mut [SearchSlot],
        entry: Entry,
        cost: u32,
        trail: Trail,
    ) {
        let Some((first, bits)) = self.parts(bucket) else {
            return;
        };
        let second = mem::replace(first, entry);
        if let Some(slot) = slots.get_mut(entry.index as usize) {
            *slot = SearchSlot::first(cost, trail, second.node);
        }
        if second.node == Node::NONE {
            *bits |= 1 << (bucket % ROW);
        } else if let Some(slot) = slots.get_mut(second.index as usize) {
            slot.set_previous(entry.index as usize);
        }
    }

    /// The key of a near bucket.
    #[inline(always)]
    pub(super) const fn key(&self, bucket: u32) -> u32 {
        self.floor + bucket
    }

    /// The bucket of the least key, which is near once the far ones have been dealt.
    #[inline(always)]
    pub(super) fn least_bucket(
        &mut self,
        slots: &mut Slots<'_>,
        key_of: impl KeyOf,
    ) -> Option<u32> {
        loop {
            match self.lowest_bucket()? {
                near if near < Self::NEAR => return Some(near),
                far => {
                    cold_path();
                    self.deal(slots, far, key_of);
                }
            }
        }
    }

    /// Takes out the newest node of a bucket, unless it is empty.
    #[inline(always)]
    pub(super) fn pop(&mut self, slots: &mut Slots<'_>, bucket: u32) -> Option<Entry> {
        let first = self.head(bucket).filter(|first| first.node != Node::NONE)?;
        let second = slots.get(first.index)?.next;
        self.skip_to(bucket, slots.entry(second));
        Some(first)
    }

    /// Takes out `node`, whose slot holds `slot`, from wherever it waits.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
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
                if let Some(bucket) = self.bucket_led_by(node) {
                    self.skip_to(bucket, next);
                }
            }
        }
    }

    /// Empties the queue, and the slots of the nodes that were waiting.
    pub(super) fn clear(&mut self, slots: &mut Slots<'_>) {
        while let Some(bucket) = self.lowest_bucket() {
            slots.clear_list(self.take(bucket).node);
        }
    }

    /// Does the same for up to `count` nodes, and says whether none is left.
    pub(super) fn clear_some(&mut self, slots: &mut Slots<'_>, count: usize) -> bool {
        for _ in 0..count {
            let Some(bucket) = self.lowest_bucket() else {
                break;
            };
            let slot = self.head(bucket).and_then(|first| slots.get(first.index));
            let next = slot.map_or(Node::NONE, |slot| mem::take(slot).next);
            self.skip_to(bucket, slots.entry(next));
        }
        self.lowest_bucket().is_none()
    }

    /// Raises the floor to the lowest far bucket, and spreads its nodes over the buckets below.
    #[inline(always)]
    fn deal(&mut self, slots: &mut Slots<'_>, bucket: u32, key_of: impl KeyOf) {
        let bit = 1 << (bucket % ROW);
        self.floor = (self.floor | bit) & !(bit - 1);
        // Turn the list round, so that the oldest is dealt first and the newest ends up in front.
        let (mut rest, mut entry) = (self.take(bucket), Entry::NONE);
        while let Some(slot) = slots.get(rest.index).filter(|_| rest.node != Node::NONE) {
            let next = mem::replace(&mut slot.next, entry.node);
            (entry, rest) = (rest, slots.entry(next));
        }
        while let Some(&mut slot) = slots.get(entry.index) {
            let key = key_of(slots, entry, slot.cost().into()) as u32;
            self.push(slots, entry, key, slot.cost(), slot.trail());
            entry = slots.entry(slot.next);
        }
    }

    #[inline]
    fn lowest_bucket(&self) -> Option<u32> {
        let row = self.occupied.iter().position(|&bits| bits != 0)?;
        Some(ROW * row as u32 + self.occupied.get(row)?.trailing_zeros())
    }

    /// The bucket whose first node is `node`. Few buckets are in use at once.
    fn bucket_led_by(&self, node: Node) -> Option<u32> {
        for row in 0..ROWS {
            let mut bits = self.occupied[row];
            while bits != 0 {
                let bucket = ROW * row as u32 + bits.trailing_zeros();
                if self.head(bucket)?.node == node {
                    return Some(bucket);
                }
                bits &= bits - 1;
            }
        }
        None
    }

    /// Only a closure that changes its answers gives a key below the floor. Such a node goes first.
    #[inline]
    fn bucket(&self, key: u32) -> u32 {
        match key ^ self.floor {
            near if near < Self::NEAR => near,
            far => {
                cold_path();
                if key < self.floor {
                    0
                } else {
                    Self::NEAR + far.ilog2()
                }
            }
        }
    }

    /// Empties a bucket, and gives the first of its list.
    #[inline]
    fn take(&mut self, bucket: u32) -> Entry {
        self.skip_to(bucket, Entry::NONE)
    }

    #[inline]
    pub(super) fn head(&self, bucket: u32) -> Option<Entry> {
        self.heads.as_flattened().get(bucket as usize).copied()
    }

    /// Makes `next`, which may be no node, the first of a bucket. It gives the one that was.
    #[inline(always)]
    pub(super) fn skip_to(&mut self, bucket: u32, next: Entry) -> Entry {
        self.parts(bucket).map_or(Entry::NONE, |(first, bits)| {
            *bits &= !(u32::from(next.node == Node::NONE) << (bucket % ROW));
            mem::replace(first, next)
        })
    }

    /// The first entry of a bucket, and the word that holds its bit.
    #[inline(always)]
    fn parts(&mut self, bucket: u32) -> Option<(&mut Entry, &mut u32)> {
        let first = self.heads.as_flattened_mut().get_mut(bucket as usize)?;
        Some((first, self.occupied.get_mut((bucket / ROW) as usize)?))
    }
}
