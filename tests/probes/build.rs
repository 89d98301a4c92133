//! Gives bare-metal builds the memory map of their emulated machine.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=memory");
    let cargo = |name| env::var(name).expect("cargo sets it");
    if cargo("CARGO_CFG_TARGET_OS") == "none" {
        let (root, arch) = (cargo("CARGO_MANIFEST_DIR"), cargo("CARGO_CFG_TARGET_ARCH"));
        println!("cargo::rustc-link-arg-bins=-L{root}/memory/{arch}");
        if arch == "riscv32" {
            println!("cargo::rustc-link-arg-bins=-Tmemory.x");
        }
        println!("cargo::rustc-link-arg-bins=-Tlink.x");
    }
}
