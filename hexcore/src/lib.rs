//! Exact hex grids with no heap.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(all(feature = "alloc", feature = "serde"))]
extern crate alloc;

mod algorithms;
mod arithmetic;
mod coordinates;
mod error;
mod geometry;
mod interop;
mod storage;
pub mod wargame;

pub use algorithms::{
    ArraySearch, Border, Contact, DistanceField, Elevation, ElevationRule, FieldOfView, Flank,
    HexsideRule, Reach, Route, Search, SearchError, SearchSlot, Sector, SightLine, SightRule, Step,
    ViewSlot,
};
pub use coordinates::{
    Axis, Chunks, Compass, Direction, Doubled, Edge, FractionalHex, Hex, Offset, OffsetKind,
    Orientation, PackedHex, Vertex,
};
pub use geometry::{
    GeometryError, Hexagon, Layout, Pixel, PixelLayout, Point, RayHit, Size, Span, Subpixel,
};
#[cfg(feature = "embedded-graphics")]
pub use interop::HexTile;
pub use storage::{
    ArrayBitSet, ArrayEdgeMap, ArrayGrid, BitSet, CapacityError, EdgeMap, Grid, MatrixError,
    OffMap, Shape, ShapeError, SparseMap, Wrap,
};

/// The iterators that this crate's methods return.
pub mod iter {
    pub use crate::algorithms::{Contacts, Costs, Outline};
    pub use crate::coordinates::{Adjacent, Line, Neighbors, Range, Spiral};
    pub use crate::geometry::{Cover, PixelCover, Ray, Spans};
    pub use crate::storage::{
        EdgeEntries, Edges, Entries, EntriesMut, Hexes, MatrixRow, MatrixRows, Members, Rows,
        SparseEntries, SparseEntriesMut,
    };
    pub use crate::wargame::zones::Exerting;
}

/// The constants of the scalar formulas, for `hexcore-simd`. Not part of the stable API.
#[doc(hidden)]
pub mod terms {
    pub use crate::geometry::{HexagonTerms, LayoutTerms, PixelTerms};
}
