//! Sight, search and regions. They take a shape and closures, so they fit any storage.

mod field_of_view;
mod outline;
mod regions;
mod search;
mod sector;
mod sight;
mod step;

pub use field_of_view::*;
pub use outline::*;
pub use search::*;
pub use sector::*;
pub use sight::*;
pub use step::*;
