//! Sets `cfg(helium)` when the build targets a Cortex-M with floating-point vectors.
//!
//! Stable Rust has no `cfg` for that, and many flags can turn it on or off. So this asks the
//! compiler, with the build's own flags, to assemble one such instruction.

use std::{env, fs, io, path::Path, process::Command};

const PROBE: &str = r#"
#![no_std]
#[unsafe(no_mangle)]
fn probe() {
    unsafe { core::arch::asm!("vadd.f32 q0, q0, r0", out("d0") _, out("d1") _) }
}
"#;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(helium)");
    let cargo = |name| env::var(name).expect("cargo sets it");
    let target = cargo("TARGET");
    if !target.starts_with("thumbv8") {
        return Ok(());
    }
    let source = Path::new(&cargo("OUT_DIR")).join("probe.rs");
    fs::write(&source, PROBE)?;
    let compiler = Command::new(cargo("RUSTC"))
        .args(cargo("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'))
        .args(["--edition=2024", "--crate-type=lib", "--cap-lints=allow"])
        // Bitcode for a linker plugin would leave the instruction unassembled.
        .args(["--emit=obj", "-Clinker-plugin-lto=no", "--target", &target])
        .args(["--out-dir", &cargo("OUT_DIR")])
        .arg(source)
        .output()?;
    if compiler.status.success() {
        println!("cargo::rustc-cfg=helium");
    }
    Ok(())
}
