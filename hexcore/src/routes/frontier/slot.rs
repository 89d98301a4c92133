use super::{Node, Stay, Trail, Way};
use crate::Shape;

/// The scratch memory that a [`Search`](crate::Search) needs for one cell.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SearchSlot {
    /// How far the least cost so far is below `u32::MAX`, so that zero bits are a node not yet seen.
    pub(super) room: u32,
    /// The next node of the list that this one is in: its bucket, or the settled nodes.
    pub(crate) next: Node,
    /// Two fields in one word: the [trail](Self::trail), and above it [`Self::previous`].
    packed: u32,
}

const TRAIL_BITS: u32 = 5;
const TRAIL_MASK: u32 = (1 << TRAIL_BITS) - 1;
/// How many slots `previous` can name.
const MOST_SLOTS: u32 = 1 << (u32::BITS - TRAIL_BITS);
// The last two indices are marks.
/// `previous` of a node that was put first in its bucket.
const FIRST: u32 = MOST_SLOTS - 2;
/// `previous` of a node that has left the queue.
const SETTLED: u32 = MOST_SLOTS - 1;

impl SearchSlot {
    /// An unused slot. It is all zero bits, so a `static` array of them takes no flash.
    pub const EMPTY: Self = Self {
        room: 0,
        next: Node::NONE,
        packed: 0,
    };

    /// The number of slots that a [`Mover`](crate::Mover) with a facing takes: six for each cell.
    pub const fn needed_with_facing(shape: Shape) -> usize {
        shape.len().saturating_mul(6)
    }

    /// The slots to add for a search through this many [portals](crate::routes::Portal).
    ///
    /// A mover with a facing takes six times as many.
    pub const fn spare_for_portals(portals: usize) -> usize {
        portals.saturating_mul(4)
    }

    /// The most slots to add for this many cells that a unit may only [pass](crate::Price::passing),
    /// on a route of several turns that have up to `points` each.
    ///
    /// A mover with a facing takes six times as many. Within one turn none are needed, unless some
    /// steps into a cell pass or end the turn and others do not. Count such a cell as a friend.
    pub const fn spare_for_friends(friends: usize, points: u32) -> usize {
        // A node for each count of points left and one to stop in, and a record for each move out.
        let places = (points as usize).saturating_add(2 + 8);
        friends.saturating_mul(places).saturating_mul(2)
    }

    /// How many of `count` slots a search can use.
    pub(crate) const fn usable(count: usize) -> usize {
        if count as u64 > FIRST as u64 {
            FIRST as usize
        } else {
            count
        }
    }

    /// The slot of a node that is first in its bucket. The cost is below `u32::MAX`.
    #[inline]
    pub(super) const fn first(cost: u32, trail: Trail, next: Node) -> Self {
        Self {
            room: !cost,
            next,
            packed: FIRST << TRAIL_BITS | trail.0,
        }
    }

    /// The slot of a settled node, which `next` follows in their list.
    #[inline]
    pub(crate) const fn settled(cost: u32, trail: Trail, next: Node) -> Self {
        let mut slot = Self::first(cost, trail, next);
        slot.set_previous(SETTLED as usize);
        slot
    }

    /// One word of the slot as plain memory, for a prepared map's sprint.
    #[inline(always)]
    pub(crate) const fn mark(&mut self) -> &mut u32 {
        &mut self.room
    }

    /// Its other two words.
    #[inline(always)]
    pub(crate) const fn spare(&self) -> [u32; 2] {
        [self.next.0, self.packed]
    }

    #[inline(always)]
    pub(crate) const fn set_spare(&mut self, [next, packed]: [u32; 2]) {
        (self.next.0, self.packed) = (next, packed);
    }

    #[inline]
    pub(crate) const fn is_seen(&self) -> bool {
        self.room != 0
    }

    #[inline]
    pub(crate) const fn cost(&self) -> u32 {
        !self.room
    }

    /// The cost, where a node not yet seen has `u64::MAX`.
    #[inline]
    pub(crate) const fn wide_cost(&self) -> u64 {
        (self.room.wrapping_neg() as u64).wrapping_sub(1)
    }

    #[inline]
    pub(crate) const fn trail(&self) -> Trail {
        Trail(self.packed & TRAIL_MASK)
    }

    pub(crate) const fn set_trail(&mut self, trail: Trail) {
        self.packed = self.packed & !TRAIL_MASK | trail.0;
    }

    /// The index of the node that was last linked in before this one, in its bucket.
    #[inline]
    pub(super) const fn previous(&self) -> usize {
        (self.packed >> TRAIL_BITS) as usize
    }

    #[inline]
    pub(super) const fn set_previous(&mut self, index: usize) {
        self.packed = (index as u32) << TRAIL_BITS | self.packed & TRAIL_MASK;
    }

    #[inline]
    pub(crate) const fn is_settled(&self) -> bool {
        self.packed >> TRAIL_BITS == SETTLED
    }

    #[inline]
    pub(super) const fn mark_settled(&mut self) {
        self.set_previous(SETTLED as usize);
    }
}

/// What the spare slots know of one arrival. It takes the room of a slot.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    /// The index of the slot of the pose that was reached.
    pub(crate) owner: usize,
    /// Whether the arrival is in that slot. If not, it is in the slot before this record.
    pub(crate) is_in_owner: bool,
    pub(crate) parent: Node,
    pub(crate) way: Way,
    /// The place of the record that was made before this one, or 0.
    pub(crate) older: usize,
}

impl Record {
    pub(super) fn read(slot: &SearchSlot) -> Option<Self> {
        slot.is_seen().then(|| Self {
            owner: slot.cost() as usize / 2,
            is_in_owner: slot.cost() % 2 == 1,
            parent: slot.next,
            way: slot.trail().way(),
            older: slot.previous(),
        })
    }

    pub(super) fn into_slot(self) -> SearchSlot {
        let key = 2 * self.owner as u32 + u32::from(self.is_in_owner);
        let mut slot = SearchSlot::first(key, Trail::new(self.way, Stay::Free), self.parent);
        slot.set_previous(self.older);
        slot
    }
}
