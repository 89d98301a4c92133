//! A radix heap whose lists run through the search's own slots, so it cannot fill up.
//!
//! Keys never fall below the last one taken. A key that agrees with that one in all but its low
//! five bits has a bucket of its own. The others are grouped by the highest bit that differs, and
//! are dealt out again when their turn comes.

use core::{hint::cold_path, mem};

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

    /// A bit for each of six steps that [`Queue::improves`] its cell.
    ///
    /// Which those are is too random to predict, so this does not branch on it. Calling `improves`
    /// for each gives the same bits, but slows a route measurably.
    #[inline(always)]
    pub(super) fn improvements(
        &self,
        cells: &[u32; 6],
        spent: u32,
        steps: &[u32; 6],
    ) -> Option<u32> {
        let mut sides = 0;
        // The quicker test below would take a total that overflows for a forbidden step.
        if steps.iter().fold(spent, |bits, step| bits | step) >= 1 << 31 {
            cold_path();
            for side in (0..6).rev() {
                let improves = self.improves(cells[side] as usize, spent, steps[side]);
                sides = 2 * sides + u32::from(improves);
            }
            return Some(sides);
        }
        for side in (0..6).rev() {
            let known = self.slots.get(cells[side] as usize)?.cost();
            let total = u64::from(steps[side].wrapping_sub(1)) + u64::from(spent + 1);
            sides = 2 * sides + u32::from(total < known.into());
        }
        Some(sides)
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
            cold_path();
            self.cut_off = true;
            return;
        }
        let Some(&old) = self.slots.get(index) else {
            return;
        };
        if old.cost() != SearchSlot::UNSEEN {
            cold_path();
            self.unlink(hex, old, old.cost() + ahead);
        }
        self.push(hex, index, cost + ahead, SearchSlot::new(cost, arrival));
    }

    /// Takes out a cell with the least key, with its index and cost. Among equals it is the
    /// newest, which is nearest to the goal.
    #[inline(always)]
    pub(super) fn pop(&mut self, estimate: impl Fn(Hex) -> u32) -> Option<(Hex, usize, u32)> {
        while self.occupied as u32 == 0 {
            cold_path();
            self.deal(&estimate)?;
        }
        let bucket = (self.occupied as u32).trailing_zeros() as usize;
        let (hex, index) = (
            self.heads[bucket].get()?,
            self.head_indices[bucket] as usize,
        );
        let slot = self.slots.get_mut(index)?;
        let (next, cost) = (mem::replace(&mut slot.next, PackedHex::NONE), slot.cost());
        self.set_head(bucket, next);
        Some((hex, index, cost))
    }

    /// The place for the cell that is settled after the one at `index`.
    #[inline]
    pub(super) fn after(&mut self, index: usize) -> Option<&mut PackedHex> {
        Some(&mut self.slots.get_mut(index)?.next)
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
        while let Some((hex, index, &mut slot)) = self.entry(next) {
            next = slot.next;
            self.push(hex, index, slot.cost() + estimate(hex), slot);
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
    fn push(&mut self, hex: Hex, index: usize, key: u32, mut entry: SearchSlot) {
        let bucket = self.bucket(key);
        entry.next = mem::replace(&mut self.heads[bucket], hex.into());
        let next_index = mem::replace(&mut self.head_indices[bucket], index as u32);
        self.occupied |= 1 << bucket;
        if let Some(slot) = self.slots.get_mut(index) {
            *slot = entry;
        }
        if entry.next != PackedHex::NONE
            && let Some(slot) = self.slots.get_mut(next_index as usize)
        {
            slot.set_link(index);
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
