//! Gives each board binary its memory map. Nothing here reaches a crate that uses the library.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=boards/pico/memory.x");
    println!("cargo::rerun-if-changed=boards/qemu/memory.x");
    if env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("none") {
        return;
    }
    let root = env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
    for (binary, board) in [
        ("qemu-replay", "qemu"),
        ("qemu-ads7846", "qemu"),
        ("pico", "pico"),
    ] {
        for argument in [
            &format!("-L{root}/boards/{board}"),
            "--nmagic",
            "-Tlink.x",
            "-Tdefmt.x",
        ] {
            println!("cargo::rustc-link-arg-bin={binary}={argument}");
        }
    }
    // embassy-rp's script puts the second-stage boot loader in place.
    println!("cargo::rustc-link-arg-bin=pico=-Tlink-rp.x");
}
