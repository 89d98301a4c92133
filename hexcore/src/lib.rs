//! Exact hex grids with no heap.
#![no_std]
#![forbid(unsafe_code)]

mod arithmetic;
mod coordinates;
mod error;
mod geometry;

pub use coordinates::{
    Axis, Chunks, Compass, Direction, Doubled, Edge, FractionalHex, Hex, Offset, OffsetKind,
    Orientation, PackedHex, Vertex,
};
pub use geometry::{
    GeometryError, Hexagon, Layout, Pixel, PixelLayout, Point, RayHit, Size, Span, Subpixel,
};

/// The iterators that this crate's methods return.
pub mod iter {
    pub use crate::coordinates::{Adjacent, Line, Neighbors, Range, Spiral};
    pub use crate::geometry::{Cover, PixelCover, Ray, Spans};
}

/// The constants of the scalar formulas, for `hexcore-simd`. Not part of the stable API.
#[doc(hidden)]
pub mod terms {
    pub use crate::geometry::{HexagonTerms, LayoutTerms, PixelTerms};
}
