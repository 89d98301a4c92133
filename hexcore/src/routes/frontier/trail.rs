//! How a node was reached, in the five bits that a slot has for it.

use super::IS_COMPACT;
use crate::Direction;

/// A [`Way`] and a [`Stay`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Trail(pub(super) u32);

/// The move that led to a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Step(Direction),
    /// By this many sixths of a turn, which is 1 or -1.
    Pivot(i32),
    Portal,
    /// The move and the node before it are in a `Record`.
    Recorded,
    Source,
}

/// What the unit may do at a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stay {
    /// It may stop or go on.
    Free,
    /// It must go on, within this turn.
    Passes,
    /// It must stop. With turns it never must, since there is always a next.
    Ends,
}

/// The ways that go with each stay. A source is always free, and comes after them all.
const WAYS: u32 = 10;

impl Trail {
    pub(crate) const SOURCE: Self = Self(3 * WAYS);

    #[inline]
    pub(crate) const fn new(way: Way, stay: Stay) -> Self {
        let way = match way {
            Way::Step(direction) => direction as u32,
            Way::Pivot(sixths) => 6 + (sixths > 0) as u32,
            Way::Portal => 8,
            Way::Recorded => 9,
            Way::Source => return Self::SOURCE,
        };
        Self(way + stay as u32 * WAYS)
    }

    /// A free step in the direction that has the index `side`.
    #[cfg(not(any(target_os = "none", feature = "compact")))]
    #[inline(always)]
    pub(super) const fn of_side(side: usize) -> Self {
        Self(side as u32)
    }

    #[inline]
    pub(crate) const fn way(self) -> Way {
        // Nearly all of a route is free steps, and a PC can then read on without waiting for the stay.
        if !IS_COMPACT && self.0 < 6 {
            return Way::Step(Direction::ALL[self.0 as usize]);
        }
        match self.0 - self.stay() as u32 * WAYS {
            side @ 0..=5 => Way::Step(Direction::ALL[side as usize]),
            6 => Way::Pivot(-1),
            7 => Way::Pivot(1),
            8 => Way::Portal,
            9 => Way::Recorded,
            _ => Way::Source,
        }
    }

    #[inline]
    pub(crate) const fn stay(self) -> Stay {
        match self.0 {
            10..20 => Stay::Passes,
            20..30 => Stay::Ends,
            _ => Stay::Free,
        }
    }
}
