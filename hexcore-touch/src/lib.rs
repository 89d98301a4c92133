//! A touch keypad of hex cells: `no_std`, no heap, and integers only from sample to event.
//!
//! A [driver] turns the controller's bytes into a [`Reading`]. The [`Keypad`] steadies it with
//! a [`Filter`], maps it to the [`Screen`] through a [calibration], finds the key on the
//! [`Board`] and queues [`Event`]s. The [display] module draws the keys that the board picks.
//! [`Gestures`] takes the same readings, and gives taps, swipes, drags and pinches instead.
//! A [`Camera`] follows those across a map that is larger than the screen.
//!
//! ```
//! use hexcore_touch::{Board, Contact, Filter, Keypad, RawPoint, Reading, Screen};
//! use hexcore::{Orientation, PixelLayout};
//!
//! const BOARD: Board = Board::new(
//!     PixelLayout::new(Orientation::Pointy, 32, 32, 16),
//!     Screen::new(320, 240),
//! );
//!
//! // Two contacts at once, and room for eight events.
//! let mut keypad: Keypad<2, 8> = Keypad::new(&BOARD, Filter::CAPACITIVE);
//! keypad.update(0, Reading::Touch(&[Contact::new(0, RawPoint::new(47, 0))]));
//! keypad.update(80, Reading::NoTouch);
//!
//! assert_eq!(keypad.next_event().unwrap().to_string(), "press 0 1,0");
//! assert_eq!(keypad.next_event().unwrap().to_string(), "release 0 1,0");
//! ```
//!
//! # Features
//!
//! - `drivers`, `async`, `display` and `store` (all default): the controllers, their async forms,
//!   drawing, and records in flash. A keypad needs none of them, nor the crates that they use.
//! - `serde`: forms of contacts, screens, modes and calibrations.
//! - `defmt`: `defmt::Format` on public values and errors.

#![no_std]
#![forbid(unsafe_code)]

mod area;
mod arithmetic;
mod board;
pub mod calibration;
mod camera;
#[cfg(feature = "display")]
pub mod display;
#[cfg(feature = "drivers")]
pub mod driver;
mod filter;
mod gestures;
mod keypad;
mod reading;
mod screen;

pub use area::Area;
pub use board::{AllKeys, AsBoard, Board, KeySet};
pub use camera::Camera;
pub use filter::Filter;
pub use gestures::{Gesture, GestureKind, Gestures, Pinch};
pub use keypad::{Event, EventKind, Finger, Keypad, Mode};
pub use reading::{Contact, RawPoint, Reading};
pub use screen::{Rotation, Screen};
