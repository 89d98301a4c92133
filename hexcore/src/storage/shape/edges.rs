//! Edge to index. This order is a storage format.
//!
//! Each cell has three slots, for its sides in the first three directions. What remains is the
//! border that faces the other way: one edge at the start of each straight line of cells.

use core::{iter::FusedIterator, ops::Range};

use super::{Hexes, Shape};
use crate::{Direction, Edge, Hex};

impl Shape {
    /// The storage that an [`EdgeMap`](crate::EdgeMap) takes.
    ///
    /// It is the number of edges, border included, as if the shape had no seams.
    pub const fn edge_slots(&self) -> usize {
        self.border_start(3)
    }

    /// The slot of `edge`, or `None` unless it is a side of a cell of the shape.
    ///
    /// The two sides that meet at a seam have one slot.
    pub fn edge_index_of(&self, edge: Edge) -> Option<usize> {
        let ([lesser, greater], forward) = (edge.ends(), edge.forward());
        match (lesser.filter(|&hex| self.contains(hex)), greater) {
            (Some(hex), _) => self.own_slot(hex, forward),
            (_, Some(hex)) if self.contains(hex) => match self.neighbor(hex, forward.opposite()) {
                Some(across_seam) => self.own_slot(across_seam, forward),
                None => Some(self.border_slot(hex, forward)),
            },
            _ => None,
        }
    }

    /// Every side of the shape's cells, once.
    pub const fn edges(&self) -> Edges {
        Edges {
            shape: *self,
            hexes: self.iter(),
            front: (self.anchor, 0..0),
            back: (self.anchor, 0..0),
        }
    }

    fn own_slot(&self, hex: Hex, forward: Direction) -> Option<usize> {
        Some(3 * self.index_of(hex)? + forward.index())
    }

    fn border_slot(&self, hex: Hex, forward: Direction) -> usize {
        let [q, r, sum] = self.bounds();
        let line = match forward {
            Direction::PlusQ => hex.r() - r.0,
            Direction::PlusR => hex.q() - q.0,
            _ => -hex.s() - sum.0,
        };
        self.border_start(forward.index()) + line as usize
    }

    /// The first slot after the cells' own and the lines of so many directions.
    const fn border_start(&self, directions: usize) -> usize {
        let [q, r, sum] = self.bounds();
        let (rows, columns, diagonals) = (r.1 - r.0 + 1, q.1 - q.0 + 1, sum.1 - sum.0 + 1);
        let lines = match directions {
            0 => 0,
            1 => rows,
            2 => rows + columns,
            _ => rows + columns + diagonals,
        };
        3 * self.len() + lines as usize
    }
}

/// The edges of [`Shape::edges`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Edges {
    shape: Shape,
    hexes: Hexes,
    /// The cell that each end has taken from `hexes`, and the sides of it that are left.
    front: (Hex, Range<u8>),
    back: (Hex, Range<u8>),
}

impl Edges {
    /// The side, unless it is the neighbour's to give.
    fn owned(&self, hex: Hex, side: u8) -> Option<Edge> {
        let direction = *Direction::ALL.get(usize::from(side))?;
        (side < 3 || self.shape.neighbor(hex, direction).is_none()).then(|| hex.edge(direction))
    }
}

impl Iterator for Edges {
    type Item = Edge;

    fn next(&mut self) -> Option<Edge> {
        loop {
            let (hex, side) = if let Some(side) = self.front.1.next() {
                (self.front.0, side)
            } else if let Some(hex) = self.hexes.next() {
                self.front = (hex, 1..6);
                (hex, 0)
            } else {
                (self.back.0, self.back.1.next()?)
            };
            if let Some(edge) = self.owned(hex, side) {
                return Some(edge);
            }
        }
    }
}

impl DoubleEndedIterator for Edges {
    fn next_back(&mut self) -> Option<Edge> {
        loop {
            let (hex, side) = if let Some(side) = self.back.1.next_back() {
                (self.back.0, side)
            } else if let Some(hex) = self.hexes.next_back() {
                self.back = (hex, 0..5);
                (hex, 5)
            } else {
                (self.front.0, self.front.1.next_back()?)
            };
            if let Some(edge) = self.owned(hex, side) {
                return Some(edge);
            }
        }
    }
}

impl FusedIterator for Edges {}
