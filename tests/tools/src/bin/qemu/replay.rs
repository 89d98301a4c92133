//! A recording must give the same events on a Cortex-M as in the simulator.

use std::{ffi::OsString, path::PathBuf, process::Command};

use anyhow::{Context, Result, bail, ensure};
use hexcore_tools::{Build, Elf, Machine, Process, workspace_root};

const MODES: [&str; 3] = ["latch", "glide", "commit"];

/// The arguments of `replay`, for each built-in sample and then each of `files`.
pub(crate) fn recordings(files: &[PathBuf], options: &[OsString]) -> Vec<Vec<OsString>> {
    let sample = |name| {
        workspace_root()
            .join("firmware-example/samples")
            .join(name)
            .into_os_string()
    };
    let resistive = [
        "--panel",
        "resistive",
        "--radius",
        "2",
        "--gap",
        "1",
        "--pointercal",
    ]
    .map(OsString::from);
    let samples = [
        [
            &[sample("synthetic-taps.csv")],
            &resistive[..],
            &[sample("synthetic.pointercal")],
        ]
        .concat(),
        vec![sample("synthetic-two-fingers.events"), "--flat".into()],
    ];
    let recordings = samples
        .into_iter()
        .chain(files.iter().map(|file| [&[file.into()], options].concat()));

    let in_each_mode = |arguments: Vec<OsString>| {
        if arguments
            .iter()
            .any(|argument| argument.to_string_lossy().starts_with("--mode"))
        {
            return vec![arguments];
        }
        MODES
            .map(|mode| [&arguments[..], &["--mode".into(), mode.into()]].concat())
            .to_vec()
    };
    recordings.flat_map(in_each_mode).collect()
}

pub(crate) fn check(machine: Machine, recordings: &[Vec<OsString>]) -> Result<String> {
    let simulator = Build::new("firmware-example").binary("firmware-example")?;
    let firmware = Build::new("firmware-example")
        .target(machine.triple)
        .args(["--features", "qemu"])
        .binary("qemu-replay")?;
    let elf = Elf::read(&firmware)?;
    let folder = tempfile::tempdir()?;

    let mut events = 0;
    for arguments in recordings {
        let mut replay = Command::new(&simulator);
        let host = Process::run(
            replay
                .arg("replay")
                .args(arguments)
                .arg("--tape")
                .arg(folder.path().join("replay.tape")),
        )?;
        let log = Process::run(machine.command(&firmware, None)?.current_dir(&folder))?;
        let target = elf.decode(&log)?;
        compare(&String::from_utf8(host)?, &target)
            .with_context(|| format!("replay {}", arguments.join(" ".as_ref()).display()))?;
        events += target.len();
    }
    ensure!(events > 0, "there were no events to compare");
    Ok(format!(
        "{} replays, {events} events as on the host",
        recordings.len()
    ))
}

fn compare(host: &str, target: &[String]) -> Result<()> {
    if let Some((host, target)) = host
        .lines()
        .zip(target)
        .find(|(host, target)| host != target)
    {
        bail!("the host has `{host}` where the target has `{target}`");
    }
    let count = host.lines().count();
    ensure!(
        count == target.len(),
        "the host has {count} events, and the target {}",
        target.len()
    );
    Ok(())
}
