//! Cells, edges and vertices, and the ways to name and walk them.

mod adjacent;
mod bent_line;
mod chunks;
mod coil;
mod convert;
mod direction;
mod edge;
mod euclidean;
mod fractional;
mod hex;
mod line;
mod offset;
mod operators;
mod orientation;
mod packed;
mod range;
mod spiral;
mod transform;
mod vertex;

pub use adjacent::Adjacent;
pub use chunks::Chunks;
pub use convert::HexError;
pub use direction::Direction;
pub use edge::Edge;
pub use fractional::FractionalHex;
pub use hex::Hex;
pub use line::Line;
pub use offset::{Doubled, Offset, OffsetKind};
pub use orientation::{Compass, Orientation};
pub use packed::PackedHex;
pub use range::Range;
pub use spiral::Spiral;
pub use transform::Axis;
pub use vertex::Vertex;

pub(crate) use adjacent::{pack, six};
pub(crate) use fractional::{cell_of_strips, floor, round_near, round_plane};
pub(crate) use hex::{in_range, length};
pub(crate) use range::RowCursor;
