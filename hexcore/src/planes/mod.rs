//! Routes, ranges, regions and views that work on 32 cells at a time.
//!
//! A *plane* holds one bit for each cell, in rows of whole words, so that a shift moves 32 cells
//! to their neighbours at once. A [`Mask`] is one plane, and a [`CostMap`] is one for each binary
//! digit of its costs.
//!
//! ```
//! use hexcore::planes::{self, ArrayCostMap};
//! use hexcore::{Hex, Shape};
//!
//! const BOARD: Shape = Shape::hexagon(14);
//! let mut map = ArrayCostMap::<{ planes::cost_words(BOARD, 3) }>::new(BOARD, 3);
//! let mut scratch = [0; planes::wave_words(BOARD, 3)];
//!
//! map.set(Hex::new(1, 0), 0)?;
//! let route = map.wave(&mut scratch)?.route(Hex::ZERO, Hex::new(2, 0))?;
//! assert_eq!((route.cost(), route.count()), (3, 4));
//! # Ok::<(), planes::PlaneError>(())
//! ```
//!
//! | To | Use | Size its `u32` words with |
//! |---|---|---|
//! | keep entry costs from 1 to 15, and walls | [`CostMap`] | [`cost_words`] |
//! | find routes, ranges and distances | [`Wave`] | [`wave_words`] |
//! | keep, combine, grow and shrink sets of cells | [`Mask`] | [`mask_words`] |
//! | flood fill, and find regions | [`Mask::flood_fill`], [`Mask::regions`] | [`fill_words`] |
//! | see | [`ViewTable`] | [`view_words`] |
//!
//! The order of the words, and their number, may differ between targets and releases. To store a
//! map, use a [`Grid`](crate::Grid) or a [`BitSet`](crate::BitSet).
#![allow(
    clippy::modulo_one,
    reason = "a block is one word where there are no vectors"
)]

mod cost_map;
mod error;
mod frame;
mod lanes;
mod mask;
mod rows;
mod view;
mod wave;

pub use cost_map::{ArrayCostMap, CostMap, cost_words};
pub use error::PlaneError;
pub use mask::{ArrayMask, Mask, Members, fill_words, mask_words};
pub use view::{ArrayViewTable, View, ViewTable, view_words};
pub use wave::{Reach, Route, Wave, wave_words};
#[cfg(feature = "alloc")]
pub use {cost_map::VecCostMap, mask::VecMask, view::VecViewTable};
