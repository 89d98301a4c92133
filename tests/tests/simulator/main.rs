//! The simulator on real recordings.

mod recordings;
