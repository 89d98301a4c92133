//! The same answers on every target.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use hexcore_tools::emulator::{Build, Failure, Machine, Process};

/// Each machine, and the back ends and instructions that it must run the batch functions on.
pub(crate) const MACHINES: [(Machine, &str); 6] = [
    (Machine::CORTEX_M0, "portable back end on scalars"),
    (Machine::CORTEX_M4F, "portable back end on scalars"),
    (
        Machine::CORTEX_M55,
        "helium back end, portable back end on scalars",
    ),
    (Machine::RISCV32, "portable back end on scalars"),
    (Machine::AARCH64, "portable back end on NEON"),
    (Machine::X86_64_WITHOUT_AVX, "portable back end on SSE2"),
];

pub(crate) const WASM: &str = Machine::WASM.triple;

pub(crate) fn check(machine: Machine, backends: &str) -> Result<String> {
    let summary = run(machine, None, Process::PATIENCE)?;
    ensure!(
        summary.ends_with(&format!("cases, {backends}")),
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

/// [`check`] and [`check_faults`] as WebAssembly, with and without vectors.
pub(crate) fn check_wasm() -> Result<String> {
    let plain = check(Machine::WASM, "portable back end on scalars")?;
    check_faults(Machine::WASM)?;
    check(Machine::WASM_SIMD128, "portable back end on simd128")?;
    let faults = check_faults(Machine::WASM_SIMD128)?;
    Ok(format!("{plain} and on simd128; {faults}"))
}

fn run(machine: Machine, fault: Option<&str>, patience: Duration) -> Result<String> {
    // The caller's flags could compile AVX in.
    let suite = Build::new("hexcore-probes")
        .target(machine.triple)
        .rustflags(machine.rustflags)
        .binary("conformance")?;
    let output = Process::spawn(&mut machine.command(&suite, fault)?)?.finish(patience)?;
    Ok(String::from_utf8(output)?.trim().to_owned())
}
