//! Plays the simulator's tape on an emulated Cortex-M, and logs the events with defmt.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
#[path = "qemu/replay.rs"]
mod replay;
#[cfg(target_os = "none")]
#[path = "qemu/runtime.rs"]
mod runtime;

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), &'static str> {
    Err("this is firmware: build it with --target thumbv6m-none-eabi")
}
