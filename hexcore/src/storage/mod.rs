//! Map shapes, and containers over them that live in the caller's memory.

mod bit_set;
mod edge_map;
mod error;
mod grid;
mod picture;
mod shape;
mod sparse_map;
#[cfg(feature = "alloc")]
mod vec;

#[cfg(feature = "alloc")]
pub use bit_set::VecBitSet;
pub use bit_set::{ArrayBitSet, BitSet, Members};
pub use edge_map::{ArrayEdgeMap, EdgeEntries, EdgeMap};
pub use error::{CapacityError, OffMap, ShapeError};
pub use grid::{ArrayGrid, Entries, EntriesMut, Grid, MatrixError, MatrixRow, MatrixRows, Rows};
pub use shape::{Edges, Hexes, Shape, ShapeTerms, Wrap, WrappedLine};
pub use sparse_map::{SparseEntries, SparseEntriesMut, SparseMap};
#[cfg(feature = "alloc")]
pub use vec::{VecEdgeMap, VecGrid};

pub(crate) use shape::{Form, Indexer, Slab, centered};
