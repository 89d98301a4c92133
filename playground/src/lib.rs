//! hexcore and its two applications, for the page in `page/`.
//!
//! The page sends positions and gets back pixels, markup and numbers. It has no geometry of its own.

#![forbid(unsafe_code)]

mod bins;
mod map;
mod panel;
mod picture;

pub use bins::Bins;
pub use map::{Map, Survey, Tool};
pub use panel::Panel;
pub use picture::Frame;
