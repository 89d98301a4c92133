//! Sight, search and regions. They take a shape and closures, so they fit any storage.

mod field_of_view;
mod outline;
mod regions;
mod search;
mod sector;
mod sight;
mod step;

pub use field_of_view::{ElevatedView, FieldOfView, HorizonSlot, ViewSlot};
pub use outline::{Border, Outline};
pub use search::{
    ArraySearch, Costs, DistanceField, Explored, Goal, Itinerary, Leg, Mover, Planning, Price,
    Reach, Route, Search, SearchError, SearchSlot, Spent, Turns,
};
pub use sector::Sector;
pub use sight::{
    Contact, Contacts, Elevation, ElevationRule, Flank, HexsideRule, SightLine, SightRule,
    WrappedSightLine,
};
pub use step::Step;
