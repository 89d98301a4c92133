//! Touch controllers over embedded-hal 1.0.
//!
//! Each driver reads a whole frame in one bus transaction and gives a [`Reading`](crate::Reading).
//! A bus fault is an `Err`, never "no touch", and bytes that make no sense are "no news".

mod ft6x06;
mod xpt2046;

pub use ft6x06::Ft6x06;
pub use xpt2046::{Xpt2046, Xpt2046Error};
