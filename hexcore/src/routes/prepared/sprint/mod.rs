//! The two commonest searches on a prepared map, tuned for a PC: `cheapest` and `soonest`.
//!
//! Plainly, each is [`Search::plan`] with the landmarks' bound, and that is what runs wherever a
//! sprint does not apply or gives up. A good bound leaves so few cells to visit that the time goes
//! in keeping the queue. But steps are seldom very dear, so:
//!
//! 1. The waiting keys span less than [`RING`], and the queue is a plain ring of buckets.
//! 2. A bucket holds *tickets*, which name cells. A cell that is improved on gets another ticket,
//!    so none ever leaves the middle of a list.
//! 3. The slots are only memory while it runs: one word marks the slot's own cell, and the other two
//!    hold any ticket. In the end the route's slots are filled in as a search's, and the rest cleared.

mod cheapest;
mod soonest;

pub(super) use {
    cheapest::cheapest,
    soonest::{Batch, soonest},
};

use super::super::{
    Node, Route, SearchSlot, Trails,
    frontier::{State, Stay, Trail, Way},
    mending::Cells,
};
use crate::Direction;

/// The number of buckets.
const RING: u32 = 1024;

/// The bit of a mark that says that its cell is on the route. The time and the side are below it.
const ON_ROUTE: u32 = 1 << 31;

/// The side by which the route's last cell is left.
const NO_SIDE: u32 = 7;

/// The bits of a ticket's first word that are below the index of its cell.
const FLAGS: u32 = 5;

/// The cell and the flags in a ticket's first word.
#[inline(always)]
const fn unpack(word: u32) -> (usize, u32) {
    ((word >> FLAGS) as usize, word % (1 << FLAGS))
}

/// A route that has been found: its first cell, and the time at its end.
#[derive(Clone, Copy)]
pub(super) struct Found {
    start: usize,
    time: u32,
}

impl Found {
    /// Its trails lead in the order of travel, as a distance field's do.
    #[inline]
    pub(super) fn route<'a>(self, cells: &Cells<'_>, trails: Trails<'a>) -> Route<'a> {
        Route::new(
            trails,
            Node::of_cell(cells.hex(self.start)),
            true,
            self.time,
        )
    }
}

/// The queue. Each ticket takes the spare words of `SLOTS` slots. Ticket 0 is none.
struct Tickets<'a, const SLOTS: usize> {
    slots: &'a mut [SearchSlot],
    heads: [u32; RING as usize],
    /// The key of the last ticket taken.
    key: u32,
    issued: u32,
    taken: u32,
}

impl<'a, const SLOTS: usize> Tickets<'a, SLOTS> {
    #[inline]
    const fn new(slots: &'a mut [SearchSlot], key: u32) -> Self {
        Self {
            slots,
            heads: [0; _],
            key,
            issued: 1,
            taken: 1,
        }
    }

    /// The slots of the ticket that is issued next.
    #[inline(always)]
    fn next(&mut self) -> Option<&mut [SearchSlot; SLOTS]> {
        self.slots.as_chunks_mut().0.get_mut(self.issued as usize)
    }

    /// Writes the next ticket, and queues it if it `is_wanted`. That takes no branch.
    #[inline(always)]
    fn issue(&mut self, cell: usize, flags: u32, key: u32, is_wanted: bool) -> Option<()> {
        let older = self.heads[(key % RING) as usize];
        self.next()?[0].set_spare([(cell as u32) << FLAGS | flags, older]);
        let head = &mut self.heads[(key % RING) as usize];
        *head = core::hint::select_unpredictable(is_wanted, self.issued, *head);
        self.issued += u32::from(is_wanted);
        Some(())
    }

    /// Writes a ticket that is never taken, so that the mark of `cell` is cleared in the end.
    fn void(&mut self, cell: usize) -> Option<()> {
        self.issue(cell, 0, 0, false)?;
        (self.issued, self.taken) = (self.issued + 1, self.taken + 1);
        Some(())
    }

    /// Clears the mark of a cell that may have no ticket.
    fn unmark(&mut self, cell: usize) {
        if let Some(slot) = self.slots.get_mut(cell) {
            *slot.mark() = 0;
        }
    }

    /// Moves on to the least key, and says whether any ticket is waiting.
    #[inline(always)]
    fn seek(&mut self) -> bool {
        while self.heads[(self.key % RING) as usize] == 0 {
            if self.taken == self.issued {
                return false;
            }
            self.key = self.key.wrapping_add(1);
        }
        true
    }

    /// Takes the newest ticket with the least key.
    #[inline(always)]
    fn take(&mut self) -> Option<u32> {
        if !self.seek() {
            return None;
        }
        let head = &mut self.heads[(self.key % RING) as usize];
        let next = self.slots.get(SLOTS * *head as usize)?.spare()[1];
        self.taken += 1;
        Some(core::mem::replace(head, next))
    }

    /// The cell and the flags of a ticket.
    #[inline(always)]
    fn read(&self, ticket: u32) -> Option<(usize, u32)> {
        Some(unpack(self.slots.get(SLOTS * ticket as usize)?.spare()[0]))
    }

    /// Marks `cell` as one that the route leaves by `side`, at `time` from either end.
    /// It fails if the route has been there already.
    #[inline(always)]
    fn put_on_route(&mut self, cell: usize, time: u32, side: u32) -> Option<()> {
        let mark = self.slots.get_mut(cell)?.mark();
        (*mark < ON_ROUTE).then(|| *mark = ON_ROUTE | time << 3 | side)
    }

    /// Leaves the slots as a search would that had settled only the cells of the route.
    fn finish(
        mut self,
        state: &mut State,
        cells: &Cells<'_>,
        start: usize,
        is_found: bool,
    ) -> Option<()> {
        let spared = if is_found { ON_ROUTE } else { 0 };
        let clear = |slot: &mut SearchSlot| {
            let mark = slot.mark();
            *mark = if *mark & spared == 0 { 0 } else { *mark };
        };
        clear(self.slots.get_mut(start)?);
        for ticket in 1..self.issued as usize {
            let slots: &mut [_; SLOTS] = self.slots.as_chunks_mut().0.get_mut(ticket)?;
            let (cell, _) = unpack(slots[0].spare()[0]);
            slots.iter_mut().for_each(|slot| slot.set_spare([0; 2]));
            clear(self.slots.get_mut(cell)?);
        }
        // The next ticket may have been written, though it was not wanted.
        let unwanted = self.next().into_iter().flatten();
        unwanted.for_each(|slot| slot.set_spare([0; 2]));

        let mut next = is_found.then_some(start);
        while let Some(cell) = next {
            let slot = self.slots.get_mut(cell)?;
            let mark = *slot.mark() - ON_ROUTE;
            let onward = Direction::ALL.get(mark as usize % 8).copied();
            let back = onward.map_or(Way::Source, |onward| Way::Step(onward.opposite()));
            *slot = SearchSlot::settled(mark >> 3, Trail::new(back, Stay::Free), state.first);
            (state.first, state.settled) = (Node::of_cell(cells.hex(cell)), state.settled + 1);
            next = onward.map(|onward| cells.around(cell).toward(onward));
        }
        state.unfinished = false;
        Some(())
    }
}
