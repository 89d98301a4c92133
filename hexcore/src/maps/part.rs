//! What a [`Layer`](super::Layer) needs to know of its keys.

use core::fmt::Debug;

use super::{Hexes, Shape, shape::Parts};
use crate::{Direction::PlusQ, Edge, Hex, Vertex};

/// What a [`Layer`](super::Layer) has a value for: [`Hex`], [`Edge`] or [`Vertex`]. It is sealed.
pub trait Part: Sealed {}

impl<K: Sealed> Part for K {}

/// Which [`Part`] a type is, for a `const fn`, which cannot call a trait's methods.
#[derive(PartialEq)]
pub enum Kind {
    Cell,
    Side,
    Corner,
}

pub trait Sealed: Copy + Debug + PartialEq {
    const KIND: Kind;
    type All: DoubleEndedIterator<Item = Self> + Clone + Debug;

    fn all(shape: &Shape) -> Self::All;
    /// Off the map this is `None`, or else past the end of any slice.
    fn slot(self, shape: &Shape) -> Option<usize>;
    /// The first one that a cell has, which for a cell is itself.
    fn of_cell(hex: Hex) -> Self;

    #[cold]
    #[track_caller]
    fn off_map(self) -> ! {
        panic!("{self:?} is off the map")
    }
}

macro_rules! part {
    ($key:ty, $kind:ident, $iterator:ty, $all:ident, $slot:ident, $first:expr) => {
        impl Sealed for $key {
            const KIND: Kind = Kind::$kind;
            type All = $iterator;

            #[inline]
            fn all(shape: &Shape) -> Self::All {
                shape.$all()
            }

            #[inline(always)]
            fn slot(self, shape: &Shape) -> Option<usize> {
                Option::from(shape.$slot(self))
            }

            #[inline]
            fn of_cell(hex: Hex) -> Self {
                $first(hex)
            }
        }
    };
}

part! { Hex, Cell, Hexes, iter, index_of, Hex::from }
part! { Edge, Side, Parts<Edge>, edges, edge_slot, |hex: Hex| hex.edge(PlusQ) }
part! { Vertex, Corner, Parts<Vertex>, vertices, vertex_slot, |hex: Hex| hex.vertex(PlusQ) }
