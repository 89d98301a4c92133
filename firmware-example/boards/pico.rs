//! The keypad on a Raspberry Pi Pico with an ILI9341 and XPT2046 module.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod app;
#[cfg(target_os = "none")]
#[path = "pico/board.rs"]
mod board;

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), &'static str> {
    Err("this is firmware: build it with --target thumbv6m-none-eabi")
}
