//! `cargo footprint`: instructions, flash and RAM on Cortex-M, held to budgets.

use std::{collections::HashMap, process::ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use hexcore_tests::emulator::{Build, Elf, Machine, Process};

/// Counts instructions under QEMU and reads sizes from real builds. It fails if one is over budget.
#[derive(Parser)]
#[command(name = "cargo footprint", bin_name = "cargo footprint")]
struct Cli;

/// A key, what it measures, its budget if it has one, and the figure.
type Row = (&'static str, &'static str, Option<u64>, u64);

fn main() -> Result<ExitCode> {
    Cli::parse();
    let mut exit = ExitCode::SUCCESS;
    for (key, work, budget, figure) in measure()? {
        let limit = budget
            .map(|budget| format!("(budget {budget})"))
            .unwrap_or_default();
        println!("{key:27} {work:44} {limit:>13} {figure:>5}");
        if budget.is_some_and(|budget| figure > budget) {
            eprintln!("error: {key} is over its budget");
            exit = ExitCode::FAILURE;
        }
    }
    Ok(exit)
}

#[rustfmt::skip]
fn measure() -> Result<Vec<Row>> {
    let m0 = counts(Machine::CORTEX_M0, &["count_pick", "count_sample", "count_poll"])?;
    let m4 = counts(Machine::CORTEX_M4F, &["count_pick"])?;
    let (pick, touch, float) = (probe("size_pick")?, probe("size_touch")?, probe("size_float_pick")?);
    let empty = probe("size_empty")?.flash()?;
    ensure!(soft_float_routines(&float)? > 0, "soft-float routines are no longer recognized");
    let (small, large) = (probe("size_small_map")?.flash()?, probe("size_large_map")?.flash()?);
    let grid = probe("size_grid")?;
    let soft_float = soft_float_routines(&pick)? + soft_float_routines(&touch)?;

    Ok(vec![
        ("m0-pick-instructions", "exact integer pick, mean over 320x240", Some(75), m0["pick"]),
        ("m0-float-pick-instructions", "float cube rounding, for comparison", None, m0["float-pick"]),
        ("m4-pick-instructions", "exact integer pick, mean over 320x240", Some(55), m4["pick"]),
        ("m4-float-pick-instructions", "float cube rounding, for comparison", None, m4["float-pick"]),
        ("m0-sample-instructions", "one raw sample to its events", Some(450), m0["sample"]),
        ("m0-poll-instructions", "the same with the XPT2046 driver", Some(850), m0["poll"]),
        ("m0-pick-flash", "bytes that integer picking adds", Some(520), pick.flash()? - empty),
        ("m0-float-pick-flash", "bytes that float cube rounding adds", None, float.flash()? - empty),
        ("m0-touch-flash", "bytes for driver to events", Some(4096), touch.flash()? - empty),
        ("m0-touch-stack", "bytes of peak stack for driver to events", None, m0["stack"]),
        ("m0-touch-ram", "bytes of state and peak stack together", Some(512), touch.ram()? + m0["stack"]),
        ("m0-map-flash", "bytes for a grid and A* of 91 cells", None, small - empty),
        ("m0-map-flash-growth", "bytes more for ten times the cells", Some(64), large.saturating_sub(small)),
        ("m0-grid-ram", "bytes of RAM for a static radius-40 byte grid", Some(4924), grid.ram()?),
        ("m0-grid-flash", "bytes of flash for it, with the code to use it", Some(128), grid.flash()? - empty),
        ("m0-soft-float", "float routines in picking and the touch path", Some(0), soft_float),
    ])
}

/// The figures that the `probes` print, by name.
fn counts(machine: Machine, probes: &[&str]) -> Result<HashMap<String, u64>> {
    let mut figures = HashMap::new();
    for probe in probes {
        let firmware = Build::new("hexcore-probes")
            .target(machine.triple)
            .binary(probe)?;
        let output = Process::run(
            machine
                .command(&firmware, None)?
                .args(["-icount", "shift=0"]),
        )?;
        for line in String::from_utf8(output)?.lines() {
            let (name, figure) = line
                .split_once(' ')
                .context("expected a name and a figure")?;
            figures.insert(name.to_owned(), figure.parse()?);
        }
    }
    Ok(figures)
}

fn probe(name: &str) -> Result<Elf> {
    Elf::read(
        &Build::new("hexcore-probes")
            .target(Machine::CORTEX_M0.triple)
            .binary(name)?,
    )
}

fn soft_float_routines(elf: &Elf) -> Result<u64> {
    let is_float = |routine: &str| {
        routine.starts_with(['f', 'd']) || routine.ends_with("2f") || routine.ends_with("2d")
    };
    let routines = elf
        .symbols()?
        .into_iter()
        .filter_map(|symbol| symbol.strip_prefix("__aeabi_"));
    Ok(routines.filter(|routine| is_float(routine)).count() as u64)
}
