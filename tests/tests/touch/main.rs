//! The keypad, gestures, display and applications.

mod apps;
mod boards;
mod display;
mod fingers;
mod gestures;
mod keys;
mod painter;
mod promise;
mod rig;
mod room;
