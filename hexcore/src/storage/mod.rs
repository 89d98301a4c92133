//! Map shapes, and containers over them that live in the caller's memory.

mod bit_set;
mod edge_map;
mod error;
mod grid;
mod picture;
mod shape;
mod sparse_map;

pub use bit_set::*;
pub use edge_map::{ArrayEdgeMap, EdgeEntries, EdgeMap};
pub use error::{CapacityError, OffMap, ShapeError};
pub use grid::{ArrayGrid, Entries, EntriesMut, Grid, MatrixError, MatrixRow, MatrixRows, Rows};
pub(crate) use shape::Indexer;
pub use shape::{Edges, Hexes, Shape, Wrap};
pub use sparse_map::{SparseEntries, SparseEntriesMut, SparseMap};

pub(crate) use shape::Form;
