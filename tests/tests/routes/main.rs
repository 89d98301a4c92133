//! Searches and zones of control.

mod search;
mod zones;
