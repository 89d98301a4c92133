//! A radix heap whose lists run through the search's own slots, so it cannot fill up.
//!
//! Keys never fall below the last one taken. A key that agrees with that one in all but its low
//! five bits has a bucket of its own. The others are grouped by the highest bit that differs, and
//! are dealt out again when their turn comes.

use super::SearchSlot;
use crate::{Direction, Hex, PackedHex, storage::Indexer};

pub(super) struct Queue<'a> {
    indexer: Indexer,
    slots: &'a mut [SearchSlot],
    budget: u32,
    /// Whether a key was refused for being over the budget.
    cut_off: bool,
    /// No key is below this, and its low five bits are zero.
    floor: u32,
    occupied: u64,
    heads: [PackedHex; 64],
    /// The index of each head. It means nothing for an empty bucket.
    head_indices: [u32; 64],
}

impl<'a> Queue<'a> {
    #[inline]
    pub(super) fn new(indexer: Indexer, slots: &'a mut [SearchSlot], budget: u32) -> Self {
        Self {
            indexer,
            slots,
            budget: budget.min(SearchSlot::UNSEEN - 1),
            cut_off: false,
            floor: 0,
            occupied: 0,
            heads: [PackedHex::NONE; 64],
            head_indices: [0; 64],
        }
    }

    /// Whether `step` after `spent` is the cheapest way yet to a cell. A step of 0 is forbidden.
    ///
    /// A total that overflows still counts for an unseen cell, so that the search can report it.
    #[inline(always)]
    pub(super) fn improves(&self, index: usize, spent: u32, step: u32) -> bool {
        let known = self.slots.get(index).map_or(0, SearchSlot::wide_cost);
        // A step of 0 wraps to a total that beats nothing.
        u64::from(step)
            .wrapping_sub(1)
            .saturating_add(u64::from(spent) + 1)
            < known
    }

    pub(super) fn offer_source(&mut self, hex: Hex, index: usize, ahead: u32) {
        // Cost 0 marks a source, so its parent is never read.
        self.offer(hex, index, 0, ahead, Direction::PlusQ);
    }

    /// Queues a cell under the key `cost + ahead`, in place of any dearer entry for it. A key
    /// over the budget is refused.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        hex: Hex,
        index: usize,
        cost: u32,
        ahead: u32,
        arrival: Direction,
    ) {
        if cost.saturating_add(ahead) > self.budget {
            self.cut_off = true;
            return;
        }
        let Some(slot) = self.slots.get_mut(index) else {
            return;
        };
        let old = core::mem::replace(slot, SearchSlot::new(cost, arrival));
        if old.cost() != SearchSlot::UNSEEN {
            self.unlink(hex, old, old.cost() + ahead);
        }
        self.push(hex, index, cost + ahead);
    }

    /// Takes out a cell with the least key, with its index and cost. Among equals it is the
    /// newest, which is nearest to the goal.
    #[inline(always)]
    pub(super) fn pop(&mut self, estimate: impl Fn(Hex) -> u32) -> Option<(Hex, usize, u32)> {
        while self.occupied as u32 == 0 {
            self.deal(&estimate)?;
        }
        let bucket = (self.occupied as u32).trailing_zeros() as usize;
        let (hex, index) = (
            self.heads[bucket].get()?,
            self.head_indices[bucket] as usize,
        );
        let slot = self.slots.get_mut(index)?;
        let (next, cost) = (
            core::mem::replace(&mut slot.next, PackedHex::NONE),
            slot.cost(),
        );
        self.set_head(bucket, next);
        Some((hex, index, cost))
    }

    /// Makes `hex` follow the settled cell at `index`.
    #[inline]
    pub(super) fn chain(&mut self, index: usize, hex: Hex) {
        if let Some(slot) = self.slots.get_mut(index) {
            slot.next = hex.into();
        }
    }

    /// Empties the slots of the cells that are still queued, and says whether the budget cut any off.
    pub(super) fn finish(&mut self) -> bool {
        while let Some((_, head)) = self.take_lowest() {
            SearchSlot::clear_list(self.indexer, self.slots, head);
        }
        self.cut_off
    }

    /// Raises the floor to the lowest shared bucket, and spreads that over the ones below.
    fn deal(&mut self, estimate: impl Fn(Hex) -> u32) -> Option<()> {
        let (bucket, mut next) = self.take_lowest()?;
        let bit = 1 << (bucket - 27);
        self.floor = (self.floor | bit) & !(bit - 1);
        while let Some((hex, index, slot)) = self.entry(next) {
            let key = slot.cost() + estimate(hex);
            next = slot.next;
            self.push(hex, index, key);
        }
        Some(())
    }

    fn take_lowest(&mut self) -> Option<(usize, PackedHex)> {
        let bucket = self.occupied.trailing_zeros() as usize;
        let head = *self.heads.get(bucket)?;
        self.set_head(bucket, PackedHex::NONE);
        Some((bucket, head))
    }

    #[inline(always)]
    fn push(&mut self, hex: Hex, index: usize, key: u32) {
        let bucket = self.bucket(key);
        let next = core::mem::replace(&mut self.heads[bucket], hex.into());
        let next_index = core::mem::replace(&mut self.head_indices[bucket], index as u32);
        self.occupied |= 1 << bucket;
        // A head's link is never read, so in an empty bucket it takes the write, and saves a branch.
        let linked =
            core::hint::select_unpredictable(next == PackedHex::NONE, index, next_index as usize);
        if let Some(slot) = self.slots.get_mut(linked) {
            slot.set_link(index);
        }
        if let Some(slot) = self.slots.get_mut(index) {
            slot.next = next;
        }
    }

    #[inline(always)]
    fn unlink(&mut self, hex: Hex, slot: SearchSlot, key: u32) {
        let bucket = self.bucket(key);
        if self.heads[bucket] == hex.into() {
            self.set_head(bucket, slot.next);
        } else {
            self.join(slot.link(), slot.next);
        }
    }

    /// Links the cell at `index` and `next` both ways.
    #[inline(always)]
    fn join(&mut self, index: usize, next: PackedHex) {
        if let Some(slot) = self.slots.get_mut(index) {
            slot.next = next;
        }
        if let Some((_, _, slot)) = self.entry(next) {
            slot.set_link(index);
        }
    }

    #[inline(always)]
    fn set_head(&mut self, bucket: usize, head: PackedHex) {
        self.heads[bucket % 64] = head;
        self.head_indices[bucket % 64] = head.get().map_or(0, |hex| self.indexer.index(hex)) as u32;
        self.occupied &= !(u64::from(head == PackedHex::NONE) << bucket);
    }

    #[inline(always)]
    fn bucket(&self, key: u32) -> usize {
        match key ^ self.floor {
            near @ 0..32 => near as usize,
            far => 58 - far.leading_zeros() as usize,
        }
    }

    #[inline(always)]
    fn entry(&mut self, hex: PackedHex) -> Option<(Hex, usize, &mut SearchSlot)> {
        let hex = hex.get()?;
        let index = self.indexer.index(hex);
        Some((hex, index, self.slots.get_mut(index)?))
    }
}
