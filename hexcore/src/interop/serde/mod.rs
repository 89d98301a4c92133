//! The stored forms of the types that have invariants. Each is checked as it is read.
//! Plain data derives its form where it is defined.

mod containers;
mod reader;
mod values;
