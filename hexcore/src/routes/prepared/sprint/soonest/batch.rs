//! The tickets that are worked on together.

use super::clock::{Clock, Stand};
use crate::{
    Step,
    routes::{
        Node,
        shortlist::{Side, Table},
    },
};

/// A ticket that has been taken.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    pub(super) ticket: u32,
    pub(super) cell: u32,
    pub(super) time: u32,
    pub(super) flags: u32,
}

/// There is room for all that a [`Side`] can name, so that needs no check.
#[repr(align(64))]
pub(crate) struct Batch {
    pub(super) clock: Clock,
    pub(super) visits: [Visit; 32],
    pub(super) stands: [Stand; 32],
    /// For each visit, the index of each neighbour, and off the rim its own.
    pub(super) cells: Table<u32>,
    /// Those as nodes, and then its own.
    pub(super) nodes: Table<Node>,
}

impl Batch {
    #[inline(always)]
    pub(super) fn new(clock: Clock) -> Self {
        Self {
            clock,
            visits: [Visit::default(); _],
            stands: [Stand::default(); _],
            cells: [[0; _]; _],
            nodes: [[Node::NONE; _]; _],
        }
    }

    #[inline(always)]
    pub(crate) fn step(&self, side: Side) -> Step {
        let (from, to) = (self.nodes[side.place()][6], side.of(&self.nodes));
        Step {
            spent: self.clock.spent(self.stands[side.place()].now),
            ..Step::new(from.cell(), to.cell(), side.direction())
        }
    }
}
