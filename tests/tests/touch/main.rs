//! The keypad, gestures and display.

mod display;
mod keys;
mod promise;
