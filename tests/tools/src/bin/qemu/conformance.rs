//! The same answers on every target.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use hexcore_tools::{Build, Failure, Machine, Process};

/// Each machine, and what it must run the portable back end on.
pub(crate) const MACHINES: [(Machine, &str); 5] = [
    (Machine::CORTEX_M0, "arrays"),
    (Machine::CORTEX_M4F, "arrays"),
    (Machine::RISCV32, "arrays"),
    (Machine::AARCH64, "NEON"),
    (Machine::X86_64_WITHOUT_AVX, "SSE2"),
];

pub(crate) const WASM: &str = "wasm32-unknown-unknown";

pub(crate) fn check(machine: Machine, vectors: &str) -> Result<String> {
    let summary = run(machine, None, Process::PATIENCE)?;
    ensure!(
        summary.ends_with(&format!("portable back end on {vectors}")),
        "it ran {summary}"
    );
    Ok(format!("{}, {summary}", machine.name))
}

/// Shows that [`check`] can fail, in each way that a target can.
pub(crate) fn check_faults(machine: Machine) -> Result<String> {
    let failure = |fault, patience| match run(machine, Some(fault), patience) {
        Ok(_) => bail!("the run passed in spite of the fault `{fault}`"),
        Err(error) => error.downcast::<Failure>(),
    };
    for (fault, message) in [
        ("wrong", "gave 0x1, not 0x0"),
        ("panic", "deliberate panic"),
    ] {
        let failure = failure(fault, Process::PATIENCE)?;
        ensure!(
            matches!(&failure, Failure::Exit(_, said) if said.contains(message)),
            "`{fault}` gave: {failure}"
        );
    }
    let failure = failure("hang", Duration::from_secs(1))?;
    ensure!(
        matches!(failure, Failure::Hang(_)),
        "`hang` gave: {failure}"
    );
    Ok("a wrong value, a panic and a hang are each caught".into())
}

pub(crate) fn build_wasm() -> Result<String> {
    for flags in ["-Ctarget-feature=-simd128", "-Ctarget-feature=+simd128"] {
        Build::new("hexcore-conformance")
            .target(WASM)
            .rustflags(flags)
            .library()?;
    }
    Ok("built with and without simd128, not run".into())
}

fn run(machine: Machine, fault: Option<&str>, patience: Duration) -> Result<String> {
    // The caller's flags could compile AVX in.
    let suite = Build::new("hexcore-probes")
        .target(machine.triple)
        .rustflags("")
        .binary("conformance")?;
    let output = Process::spawn(&mut machine.command(&suite, fault)?)?.finish(patience)?;
    Ok(String::from_utf8(output)?.trim().to_owned())
}
