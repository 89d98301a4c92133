//! Which cells exist, as a [`Shape`], and containers over one, such as [`Grid`].
//!
//! Containers live in the caller's memory. A shape also finds regions and their outlines.

mod error;
mod grid;
mod layer;
mod outline;
mod part;
mod picture;
mod regions;
mod set;
mod shape;
mod sparse_map;
mod spread;
#[cfg(feature = "alloc")]
mod vec;
mod window;

pub use error::MapError;
pub use grid::{ArrayGrid, Entries, Grid};
pub use layer::{ArrayEdgeMap, ArrayVertexMap, EdgeMap, Layer, VertexMap};
pub use outline::{Border, Outline};
pub use part::Part;
pub use regions::Fill;
#[cfg(feature = "alloc")]
pub use set::VecBitSet;
pub use set::{ArrayBitSet, BitSet, CellSet, Members, Order};
pub use shape::{Hexes, Shape, ShapeTerms, Wrap};
#[cfg(feature = "alloc")]
pub use sparse_map::VecSparseMap;
pub use sparse_map::{ArraySparseMap, SparseMap};
#[cfg(feature = "alloc")]
pub use vec::{VecEdgeMap, VecGrid, VecVertexMap};
pub use window::Window;

pub(crate) use set::{Chunk, Packing, bits_below, ones};
#[cfg(feature = "serde")]
pub(crate) use shape::Form;
pub(crate) use shape::{Indexer, Row, Slab, centered};
