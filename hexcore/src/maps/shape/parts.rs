//! The sides and corners of a shape's cells, and their slots. This order is a storage format.
//!
//! Of the cells that share a side or a corner, the least one that is on the map *owns* it. Inside
//! the map a cell so owns its sides in the first three directions, and its corners in the first
//! two. Those slots come first, cell by cell. What remains is on the border, where a straight line
//! of cells starts. So the other slots are in tables with one for each such line.

use core::iter::FlatMap;

use super::{Hexes, NO_CELL, Shape};
use crate::{
    Direction::{self, *},
    Edge, Hex, Vertex,
    coordinates::{Adjacent, six},
};

type Owned<K> = fn((Shape, Hex)) -> Adjacent<K, 6>;
pub(in crate::maps) type Parts<K> = FlatMap<Cells, Adjacent<K, 6>, Owned<K>>;

impl Shape {
    /// The number of edges, border included, as if the shape had no seams.
    pub(crate) const fn edge_slots(&self) -> usize {
        3 * self.len() + self.table_start(3)
    }

    pub(crate) const fn vertex_slots(&self) -> usize {
        2 * self.len() + self.table_start(4)
    }

    /// The slot of `edge`, or `None` unless it [stands for](Shape::wrap_edge) one of the shape's.
    #[inline]
    pub fn edge_index_of(&self, edge: Edge) -> Option<usize> {
        Some(self.edge_slot(edge)).filter(|&slot| slot != NO_CELL)
    }

    /// [`NO_CELL`] stands for `None`, so that the check of a slice's bounds is the only one.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline)]
    pub(crate) fn edge_slot(&self, edge: Edge) -> usize {
        let ((q, r), side) = edge.first_name();
        match self.index_at(q, r) {
            Some(cell) => 3 * cell + side,
            None => self.rim_edge_slot(edge),
        }
    }

    #[cold]
    fn rim_edge_slot(&self, edge: Edge) -> usize {
        let Some((hex, side)) = self.owner(&edge.names()) else {
            return NO_CELL;
        };
        match side.index() {
            own @ 0..3 => 3 * self.index_of_member(hex) + own,
            back => 3 * self.len() + self.border_slot(hex, back - 3),
        }
    }

    /// The slot of `vertex`, or `None` unless it [stands for](Shape::wrap_vertex) one of the shape's.
    #[inline]
    pub fn vertex_index_of(&self, vertex: Vertex) -> Option<usize> {
        Some(self.vertex_slot(vertex)).filter(|&slot| slot != NO_CELL)
    }

    /// [`NO_CELL`] stands for `None`, so that the check of a slice's bounds is the only one.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline)]
    pub(crate) fn vertex_slot(&self, vertex: Vertex) -> usize {
        let ((q, r), corner) = vertex.first_name();
        match self.index_at(q, r) {
            Some(cell) => 2 * cell + corner,
            None => self.rim_vertex_slot(vertex),
        }
    }

    #[cold]
    fn rim_vertex_slot(&self, vertex: Vertex) -> usize {
        let Some((hex, corner)) = self.owner(&vertex.names()) else {
            return NO_CELL;
        };
        let table = match corner {
            PlusQ | PlusR => return 2 * self.index_of_member(hex) + corner.index(),
            MinusQPlusR => 0,
            MinusR => 1,
            PlusQMinusR => 2,
            MinusQ => 3,
        };
        2 * self.len() + self.border_slot(hex, table)
    }

    /// The one of [`Shape::edges`] that `edge` stands for, or `None` beyond a border with no seam.
    pub fn wrap_edge(&self, edge: Edge) -> Option<Edge> {
        self.owner(&edge.names()).map(|(hex, side)| hex.edge(side))
    }

    /// The one of [`Shape::vertices`] that `vertex` stands for, or `None` beyond a border with no
    /// seam.
    ///
    /// ```
    /// use hexcore::{Direction, Hex, Shape, Wrap};
    ///
    /// let world = Shape::parallelogram(8, 4).wrapping(Wrap::Columns);
    /// let west = Hex::ZERO.vertex(Direction::MinusQPlusR);
    /// assert_eq!(world.wrap_vertex(west), Some(Hex::new(7, 0).vertex(Direction::PlusQ)));
    /// ```
    pub fn wrap_vertex(&self, vertex: Vertex) -> Option<Vertex> {
        self.owner(&vertex.names())
            .map(|(hex, corner)| hex.vertex(corner))
    }

    /// Every side of the shape's cells, once.
    pub fn edges(&self) -> Parts<Edge> {
        Cells(*self, self.iter()).flat_map(|(shape, hex)| {
            if shape.surrounds(hex, 1) {
                return Adjacent::packed(six(|side| (side.index() < 3).then(|| hex.edge(side))));
            }
            let owns = |side: Direction| side.index() < 3 || shape.neighbor(hex, side).is_none();
            Adjacent::new(Direction::ALL.map(|side| owns(side).then(|| hex.edge(side))))
        })
    }

    /// Every corner of the shape's cells, once.
    #[doc(alias = "corners")]
    pub fn vertices(&self) -> Parts<Vertex> {
        Cells(*self, self.iter()).flat_map(|(shape, hex)| {
            if shape.surrounds(hex, 1) {
                return Adjacent::packed(six(|way| (way.index() < 2).then(|| hex.vertex(way))));
            }
            let owner = |corner| shape.owner(&hex.vertex(corner).names());
            let owns = |way: Direction| way.index() < 2 || owner(way) == Some((hex, way));
            Adjacent::new(Direction::ALL.map(|way| owns(way).then(|| hex.vertex(way))))
        })
    }

    /// The first of a side's or a corner's names whose cell is on the map, with that cell wrapped.
    fn owner(&self, names: &[((i32, i32), Direction)]) -> Option<(Hex, Direction)> {
        names
            .iter()
            .find_map(|&((q, r), way)| Some((self.wrap_shifted(Hex::ZERO, q, r)?, way)))
    }

    /// The slot of the line through `hex` in a table. The lines of the four tables each have one
    /// `r`, `q`, `q + r` and again `q`.
    fn border_slot(&self, hex: Hex, table: usize) -> usize {
        let [q, r, sum] = self.bounds();
        let line = match table {
            0 => hex.r() - r.0,
            2 => -hex.s() - sum.0,
            _ => hex.q() - q.0,
        };
        self.table_start(table) + line as usize
    }

    /// The number of slots in the tables before this one.
    const fn table_start(&self, table: usize) -> usize {
        let [q, r, sum] = self.bounds();
        let (rows, columns, diagonals) = (r.1 - r.0 + 1, q.1 - q.0 + 1, sum.1 - sum.0 + 1);
        let lines = match table {
            0 => 0,
            1 => rows,
            2 => rows + columns,
            3 => rows + columns + diagonals,
            _ => rows + 2 * columns + diagonals,
        };
        lines as usize
    }
}

/// Each cell with its shape, since a function pointer can capture nothing. A `Zip` would do, but
/// running that backward links a panic.
#[derive(Clone, Debug)]
pub struct Cells(Shape, Hexes);

impl Iterator for Cells {
    type Item = (Shape, Hex);

    fn next(&mut self) -> Option<Self::Item> {
        Some((self.0, self.1.next()?))
    }
}

impl DoubleEndedIterator for Cells {
    fn next_back(&mut self) -> Option<Self::Item> {
        Some((self.0, self.1.next_back()?))
    }
}
