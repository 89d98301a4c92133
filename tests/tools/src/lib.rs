//! What the tools' programs are built on.

#[cfg(feature = "emulator")]
pub mod emulator;
#[cfg(feature = "compare")]
pub mod peers;
