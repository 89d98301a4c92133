//! What a search leaves behind for its results, and for the next search to tidy.

use super::{IS_COMPACT, Node, Reader, SearchSlot, Slots, Stay, Trail, Way};
use crate::{Hex, Shape, Turns, maps::Indexer};

// The tidying that counts as one cell of a budget: slots in a row, or nodes along a list.
const SWEPT_PER_CELL: usize = 32;
pub(super) const LISTED_PER_CELL: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct State {
    pub(crate) shape: Shape,
    /// The head of the list of settled nodes, in the order of their keys.
    pub(crate) first: Node,
    /// The length of that list.
    pub(crate) settled: usize,
    /// Whether the nodes have facings.
    pub(crate) has_facing: bool,
    /// Whether slots outside that list may be in use: a search is paused or left its queue, or a
    /// closure panicked.
    pub(crate) unfinished: bool,
    /// The turns, and whether there are any. Copying an `Option` of them would link `memcpy`.
    pub(crate) turns: Turns,
    pub(crate) has_turns: bool,
    /// Reads what a plain search never leaves. It is a pointer, so that those do not link it.
    pub(crate) reader: Option<&'static Reader>,
    /// The place of the newest record in the spare slots, or 0 if there is none.
    pub(crate) newest_record: usize,
    /// How many slots, from the first, a sweep that is under way has emptied.
    swept: usize,
    /// The number of searches begun, by which a paused one knows that another has run.
    pub(crate) serial: u32,
    /// A hash of all that a paused search was told, by which it knows its own slots from others.
    pub(crate) fingerprint: u64,
}

impl State {
    pub(crate) const fn new(shape: Shape) -> Self {
        Self {
            shape,
            first: Node::NONE,
            settled: 0,
            has_facing: false,
            unfinished: false,
            turns: Turns::full_cost(0),
            has_turns: false,
            reader: None,
            newest_record: 0,
            swept: 0,
            serial: 0,
            fingerprint: 0,
        }
    }

    #[inline]
    pub(crate) fn turns(&self) -> Option<Turns> {
        self.has_turns.then_some(self.turns)
    }

    #[inline]
    pub(crate) fn slots<'a>(&self, all: &'a mut [SearchSlot]) -> Slots<'a> {
        Slots {
            all,
            cells: Indexer::new(&self.shape),
        }
    }

    /// The number of slots that the poses take. The spare ones follow.
    #[inline]
    pub(crate) const fn poses(&self) -> usize {
        self.shape.len() * if self.has_facing { 6 } else { 1 }
    }

    /// Turns the trail from `end` round, so that it can be walked once in the order of travel.
    /// All its moves are plain steps.
    #[inline]
    pub(crate) fn turn_trail(&self, slots: &mut [SearchSlot], end: Hex) {
        let (mut next, mut trail) = (Some(end), Trail::SOURCE);
        while let Some(hex) = next
            && let Some(slot) = self
                .shape
                .index_of(hex)
                .and_then(|index| slots.get_mut(index))
        {
            let way = slot.trail().way();
            slot.set_trail(trail);
            let Way::Step(direction) = way else { return };
            trail = Trail::new(Way::Step(direction.opposite()), Stay::Free);
            next = self.shape.neighbor(hex, direction.opposite());
        }
    }

    /// Past this share of the map, one sweep is quicker than following the list.
    #[inline]
    pub(crate) const fn has_settled_many(&self) -> bool {
        self.settled > self.poses() / if IS_COMPACT { 8 } else { 64 }
    }

    #[inline]
    const fn needs_sweep(&self) -> bool {
        self.unfinished || self.has_settled_many()
    }

    /// Does as much of the tidying for the next search as `cells` allow, and gives the rest of
    /// them, or `None` if there is more to do.
    pub(crate) fn tidy_some(&mut self, all: &mut [SearchSlot], mut cells: usize) -> Option<usize> {
        self.serial = self.serial.wrapping_add(1);
        if self.needs_sweep() {
            let count = (self.poses() - self.swept).min(cells.saturating_mul(SWEPT_PER_CELL));
            all.get_mut(self.swept..self.swept + count)?
                .fill(SearchSlot::EMPTY);
            (self.swept, cells) = (self.swept + count, cells - count.div_ceil(SWEPT_PER_CELL));
            if self.swept < self.poses() {
                return None;
            }
            (self.first, self.settled, self.unfinished, self.swept) = (Node::NONE, 0, false, 0);
        }
        let cell_index = Indexer::new(&self.shape);
        while self.first != Node::NONE {
            cells = cells.checked_sub(1)?;
            for _ in 0..LISTED_PER_CELL {
                let slot = all.get_mut(self.first.index(&cell_index));
                self.first = slot.map_or(Node::NONE, |slot| core::mem::take(slot).next);
            }
        }
        while self.newest_record != 0 {
            cells = cells.checked_sub(1)?;
            self.clear_records(all, LISTED_PER_CELL);
        }
        Some(cells)
    }

    /// Empties the poses' slots that the last search used, and starts the next.
    #[inline]
    pub(crate) fn begin<'a>(&mut self, slots: &'a mut [SearchSlot]) -> Slots<'a> {
        let mut slots = self.slots(slots);
        if self.needs_sweep() {
            let used = slots.all.iter_mut().take(self.poses());
            used.for_each(|slot| *slot = SearchSlot::EMPTY);
        } else {
            slots.clear_list(self.first);
        }
        (self.reader, self.swept) = (None, 0);
        (self.first, self.settled) = (Node::NONE, 0);
        (self.has_facing, self.has_turns, self.unfinished) = (false, false, true);
        self.serial = self.serial.wrapping_add(1);
        slots
    }
}

#[test]
fn tidying_after_a_short_search_leaves_far_slots_alone() {
    const MAP: Shape = Shape::hexagon(30);
    let mut search = crate::ArraySearch::<{ MAP.len() }>::new(MAP);
    search.storage[0] = SearchSlot::first(7, Trail::SOURCE, Node::NONE);
    let open = |_| core::num::NonZeroU32::new(1);
    search.reach(Hex::ZERO, 3, open).unwrap();
    search.state.begin(&mut search.storage);
    let seen = search.storage.iter().filter(|slot| slot.is_seen());
    assert!(seen.map(SearchSlot::cost).eq([7]));
}
