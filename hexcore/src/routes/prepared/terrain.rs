//! The costs that a prepared map owns.

use super::super::mending::{Cells, Move, NEVER};
use crate::{Direction, Shape};

/// What it costs to enter a cell of a [`PreparedMap`](super::PreparedMap).
///
/// A number converts to one, and 0 is a wall, so a free cell has to be said by name.
///
/// ```
/// use hexcore::routes::EntryCost;
///
/// assert_eq!(EntryCost::from(0), EntryCost::WALL);
/// assert_eq!([EntryCost::from(30).cost(), EntryCost::FREE.cost()], [Some(30), Some(0)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct EntryCost(pub(super) u32);

impl EntryCost {
    /// A cell that cannot be entered. It can be left, so a route may start on one.
    pub const WALL: Self = Self(NEVER);
    /// A cell that costs nothing to enter, such as a railway.
    pub const FREE: Self = Self(0);

    /// The cost, or `None` for a wall.
    #[inline]
    pub const fn cost(self) -> Option<u32> {
        if self.0 == NEVER { None } else { Some(self.0) }
    }
}

/// `u32::MAX` stands for the greatest cost, which is one less.
impl From<u32> for EntryCost {
    #[inline]
    fn from(cost: u32) -> Self {
        if cost == 0 {
            Self::WALL
        } else {
            Self(cost.min(NEVER - 1))
        }
    }
}

/// The costs of the cells and of the hexsides, where [`NEVER`] is a wall.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub(super) cells: Cells<'a>,
    pub(super) entries: &'a [u32],
    /// Three for each cell, by [`side_index`], or none at all.
    pub(super) sides: &'a [u32],
}

impl<'a> Terrain<'a> {
    /// `costs` has those of the cells, and then those of any hexsides.
    #[inline]
    pub(super) fn new(shape: Shape, hexes: &'a [u32], costs: &'a [u32]) -> Self {
        let (entries, sides) = costs.split_at_checked(shape.len()).unwrap_or_default();
        Self {
            cells: Cells::new(shape, hexes),
            entries,
            sides,
        }
    }

    #[inline(always)]
    pub(crate) fn entry(&self, cell: usize) -> u32 {
        self.entries.get(cell).copied().unwrap_or(NEVER)
    }

    /// What the hexside adds to a step in `direction`.
    #[inline(always)]
    pub(super) fn side(&self, from: usize, to: usize, direction: Direction) -> u32 {
        if self.sides.is_empty() {
            return 0;
        }
        let side = self.sides.get(side_index(from, to, direction));
        side.copied().unwrap_or(0)
    }

    #[inline(always)]
    pub(crate) fn price(&self, step: Move) -> u32 {
        let (from, to) = (step.from, step.to);
        let side = step.direction.map_or(0, |way| self.side(from, to, way));
        self.entry(to).saturating_add(side)
    }

    /// Whether there are steps both ways between an open cell and its neighbour.
    #[inline(always)]
    pub(super) fn joins(&self, from: usize, to: usize, direction: Direction) -> bool {
        (self.entry(to) != NEVER) & (self.side(from, to, direction) != NEVER)
    }
}

/// Each cell keeps its sides in the first three directions, and its neighbours keep the rest.
#[inline(always)]
pub(super) const fn side_index(from: usize, to: usize, direction: Direction) -> usize {
    match direction.index() {
        side @ 0..3 => 3 * from + side,
        side => 3 * to + side - 3,
    }
}
