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
    /// No key is below this, and its low five bits are zero.
    floor: u32,
    occupied: u64,
    heads: [PackedHex; 64],
}

impl<'a> Queue<'a> {
    #[inline]
    pub(super) fn new(indexer: Indexer, slots: &'a mut [SearchSlot]) -> Self {
        Self {
            indexer,
            slots,
            floor: 0,
            occupied: 0,
            heads: [PackedHex::NONE; 64],
        }
    }

    /// The least cost found so far for a cell, or [`SearchSlot::UNSEEN`]. `None` past the slots.
    #[inline]
    pub(super) fn cost(&self, index: usize) -> Option<u32> {
        self.slots.get(index).map(SearchSlot::cost)
    }

    pub(super) fn offer_source(&mut self, hex: Hex, index: usize, ahead: u32) {
        // Cost 0 marks a source, so its parent is never read.
        self.offer(hex, index, 0, ahead, Direction::PlusQ);
    }

    /// Queues a cell under the key `cost + ahead`, in place of any dearer entry for it.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        hex: Hex,
        index: usize,
        cost: u32,
        ahead: u32,
        arrival: Direction,
    ) {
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
        let (hex, index, slot) = self.entry(self.heads[bucket])?;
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

    /// Empties the slots of the cells that are still queued.
    pub(super) fn discard(mut self) {
        while let Some((_, head)) = self.take_lowest() {
            SearchSlot::clear_list(self.indexer, self.slots, head);
        }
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
        self.occupied |= 1 << bucket;
        self.join(index, next);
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
