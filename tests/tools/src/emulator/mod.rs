//! Building for other targets, and running the result under QEMU.

mod cargo;
mod elf;
mod machine;
mod process;

pub use cargo::{Build, workspace_root};
pub use elf::Elf;
pub use machine::Machine;
pub use process::{Failure, Process};
