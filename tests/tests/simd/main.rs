//! The batch functions.

mod answers;
mod api;
mod bins;
mod precise;
