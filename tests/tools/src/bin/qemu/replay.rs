//! A recording must give the same lines on a Cortex-M as in the simulator.

use std::{ffi::OsString, path::PathBuf};

use anyhow::Result;
use hexcore_tools::emulator::Machine;

use crate::tape::Players;

const MODES: [&str; 3] = ["latch", "glide", "commit"];

const RESISTIVE: &str = "synthetic-taps.csv --panel resistive --pointercal synthetic.pointercal";
const TWO_FINGERS: &str = "synthetic-two-fingers.events";

/// Replays the built-in samples, and then each of `files` with `options`.
pub(crate) fn check(machine: Machine, files: &[PathBuf], options: &[OsString]) -> Result<String> {
    let players = Players::build(machine)?;
    let mut lines = Vec::new();
    let mut sample = |recording: &str, options: &str, words: &[&str]| {
        let command = format!("replay {recording} {options}");
        players
            .check_sample(&command, words)
            .map(|count| lines.push(count))
    };
    for mode in MODES {
        sample(
            RESISTIVE,
            &format!("--radius 2 --gap 1 --mode {mode}"),
            &["press"],
        )?;
        sample(TWO_FINGERS, &format!("--flat --mode {mode}"), &["press"])?;
    }
    sample(
        RESISTIVE,
        "--tilt 16.1 --round --gap 1 --mode glide --motion",
        &["press", "move"],
    )?;
    sample(
        TWO_FINGERS,
        "--flat --tilt -40 --motion",
        &["press", "move"],
    )?;
    let gestures = ["tap", "double-tap", "long-press", "swipe", "drag", "pinch"];
    sample(
        "synthetic-launcher.csv",
        "--screen 240x240 --round --tilt -16 --gestures",
        &gestures,
    )?;

    for file in files {
        for mode in modes_left_open(options) {
            let arguments = [&["replay".into(), file.into()], options, &mode].concat();
            lines.push(players.agreed_lines(&arguments)?.len());
        }
    }
    Ok(format!(
        "{} replays, {} lines as on the host",
        lines.len(),
        lines.iter().sum::<usize>()
    ))
}

/// The further arguments of each replay: one for every mode, unless `options` settle the matter.
fn modes_left_open(options: &[OsString]) -> Vec<Vec<OsString>> {
    let settles = |option: &OsString| {
        option == "--gestures" || option.to_string_lossy().starts_with("--mode")
    };
    if options.iter().any(settles) {
        return vec![Vec::new()];
    }
    MODES.map(|mode| vec!["--mode".into(), mode.into()]).into()
}
