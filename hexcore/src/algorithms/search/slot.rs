use crate::{Direction, Hex, PackedHex, storage::Indexer};

/// The scratch memory that a [`Search`](crate::Search) needs for one cell.
///
/// ```
/// use hexcore::{Search, SearchSlot, Shape};
///
/// let map = Shape::parallelogram(500, 500);
/// let search = Search::try_new(map, vec![SearchSlot::EMPTY; map.len()])?;
/// # Ok::<(), hexcore::CapacityError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SearchSlot {
    /// One more than the cost, so that zero bits are a cell not yet seen.
    raised_cost: u32,
    /// The next cell in a bucket of the queue, or once settled in the list of settled cells.
    pub(super) next: PackedHex,
    /// The low three bits point from the parent. The rest is the index of the cell before this one
    /// in its bucket, or once settled the direction in which a route goes on.
    link: u32,
}

impl SearchSlot {
    /// An unused slot. It is all zero bits, so a `static` of them takes no flash.
    pub const EMPTY: Self = Self {
        raised_cost: 0,
        next: PackedHex::new(Some(Hex::ZERO)),
        link: 0,
    };

    pub(super) const UNSEEN: u32 = u32::MAX;

    /// How many of `count` slots a link can name.
    pub(super) const fn usable(count: usize) -> usize {
        const MOST: u64 = 1 << 29;
        if count as u64 > MOST {
            MOST as usize
        } else {
            count
        }
    }

    #[inline]
    pub(super) const fn new(cost: u32, arrival: Direction) -> Self {
        Self {
            raised_cost: cost.wrapping_add(1),
            next: PackedHex::NONE,
            link: arrival as u32,
        }
    }

    #[inline]
    pub(super) const fn cost(&self) -> u32 {
        self.raised_cost.wrapping_sub(1)
    }

    /// The cost, where a cell not yet seen is dearer than any sum of two `u32`.
    #[inline]
    pub(super) const fn wide_cost(&self) -> u64 {
        (self.raised_cost as u64).wrapping_sub(1)
    }

    pub(super) const fn parent(&self) -> Direction {
        Direction::PlusQ.rotate((self.link as i32 & 7) + 3)
    }

    #[inline]
    pub(super) const fn link(&self) -> usize {
        (self.link >> 3) as usize
    }

    #[inline]
    pub(super) const fn set_link(&mut self, link: usize) {
        self.link = (link as u32) << 3 | self.link & 7;
    }

    /// Empties the slots of the list that starts at `next`.
    pub(super) fn clear_list(indexer: Indexer, slots: &mut [Self], mut next: PackedHex) {
        while let Some(slot) = next.get().and_then(|hex| slots.get_mut(indexer.index(hex))) {
            next = core::mem::replace(slot, Self::EMPTY).next;
        }
    }
}

impl Default for SearchSlot {
    fn default() -> Self {
        Self::EMPTY
    }
}
