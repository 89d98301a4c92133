//! What a search visits: a cell, or a cell with a facing.

use core::hint::select_unpredictable as pick;

use crate::{Direction, Hex, PackedHex, maps::Indexer};

/// Where a unit is. The facing is `None` throughout a search that takes no account of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose {
    pub(crate) hex: Hex,
    pub(crate) facing: Option<Direction>,
}

impl Pose {
    #[inline]
    pub(crate) const fn at(hex: Hex) -> Self {
        Self { hex, facing: None }
    }

    /// The index of its slot, given the index of its cell. A cell's six facings lie side by side.
    #[inline]
    pub(crate) const fn index(self, cell: usize) -> usize {
        match self.facing {
            Some(facing) => 6 * cell + facing.index(),
            None => cell,
        }
    }
}

/// A pose in 32 bits, as the lists hold it. Zero is no pose.
///
/// Plainly, this would be the index of the pose's slot, and with a facing it is one more than
/// that. But finding the cell of an index takes a division or a square root. So a pose with no
/// facing is its two coordinates, from which the index follows by multiplying. Those make a
/// greater number than any index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Node(pub(super) u32);

impl Node {
    pub(crate) const NONE: Self = Self(0);

    /// The sign bits of the two coordinates. With them flipped, both halves are positive, so no cell
    /// is zero and a step is one addition.
    const SIGNS: u32 = 0x8000_8000;

    #[inline]
    pub(crate) const fn of_cell(hex: Hex) -> Self {
        Self(PackedHex::new(Some(hex)).to_bits() ^ Self::SIGNS)
    }

    /// The node in the slot at `index`, which has a facing or is among the spare slots.
    pub(crate) const fn of_index(index: usize) -> Self {
        Self(index as u32 + 1)
    }

    /// The node of `pose`, whose slot is at `index`.
    pub(crate) const fn of_pose(pose: Pose, index: usize) -> Self {
        match pose.facing {
            Some(_) => Self::of_index(index),
            None => Self::of_cell(pose.hex),
        }
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    /// The cell of a node with no facing.
    #[inline]
    pub(crate) const fn cell(self) -> Hex {
        let bits = self.0 ^ Self::SIGNS;
        Hex::known(bits as i16 as i32, bits as i32 >> 16)
    }

    /// The distance between two nodes with no facing, and no seam between.
    ///
    /// The three cube coordinates' differences are those between three numbers, so the greatest is
    /// their range. That takes fewer instructions than a sum of absolute values.
    #[inline(always)]
    pub(crate) fn steps_to(self, goal: Self) -> u32 {
        let (q, r, own) = (self.0 & 0xffff, self.0 >> 16, goal.0 & 0xffff);
        let other = (own + (goal.0 >> 16)).wrapping_sub(r);
        // The compiler would make branches of `min` and `max`, which are mispredicted.
        let (low, high) = (pick(q < other, q, other), pick(q < other, other, q));
        pick(high < own, own, high) - pick(low < own, low, own)
    }

    /// The next cell from a node with no facing, where there is one with no seam between.
    #[inline]
    pub(crate) const fn beside(self, direction: Direction) -> Self {
        let step = direction.offset();
        Self(self.0.wrapping_add_signed(step.q() + (step.r() << 16)))
    }

    /// What [`Self::beside`] gives in each direction, and then itself. The last only fills a vector.
    #[inline(always)]
    pub(crate) fn with_neighbors(self) -> [Self; 8] {
        let [a, b, c, d, e, f] = Direction::ALL.map(|way| self.beside(way));
        [a, b, c, d, e, f, self, Self(self.0.wrapping_add(2))]
    }

    #[inline]
    pub(crate) const fn is_cell(self) -> bool {
        self.0 >> 30 != 0
    }

    /// The index of a node that is no cell. [`Node::NONE`] gets one that no slot has.
    #[inline]
    pub(crate) const fn as_index(self) -> usize {
        (self.0 as usize).wrapping_sub(1)
    }

    /// The index of its slot.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) const fn index(self, cells: &Indexer) -> usize {
        if self.is_cell() {
            cells.index(self.cell())
        } else {
            self.as_index()
        }
    }
}
