//! The batch functions.

mod answers;
mod api;
