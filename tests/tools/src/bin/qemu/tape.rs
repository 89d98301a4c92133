//! Runs a command of the simulator, then its tape on a Cortex-M, and compares their output.

use std::{ffi::OsString, path::PathBuf, process::Command};

use anyhow::{Context, Result, bail, ensure};
use hexcore_tools::emulator::{Build, Elf, Machine, Process, workspace_root};
use tempfile::TempDir;

/// The simulator, and the firmware that plays its tapes on one machine.
pub(crate) struct Players {
    machine: Machine,
    simulator: PathBuf,
    firmware: PathBuf,
    elf: Elf,
    folder: TempDir,
}

impl Players {
    pub(crate) fn build(machine: Machine) -> Result<Self> {
        let firmware = Build::new("firmware-example")
            .target(machine.triple)
            .args(["--features", "qemu"])
            .binary("qemu-replay")?;
        Ok(Self {
            machine,
            simulator: Build::new("firmware-example").binary("firmware-example")?,
            elf: Elf::read(&firmware)?,
            firmware,
            folder: tempfile::tempdir()?,
        })
    }

    /// The lines that both give for the simulator's `arguments`. Any difference is an error.
    pub(crate) fn agreed_lines(&self, arguments: &[OsString]) -> Result<Vec<String>> {
        let tape = self.folder.path().join("replay.tape");
        let run = || {
            let host = Process::run(
                Command::new(&self.simulator)
                    .args(arguments)
                    .arg("--tape")
                    .arg(&tape),
            )?;
            let mut qemu = self.machine.command(&self.firmware, None)?;
            let target = self
                .elf
                .decode(&Process::run(qemu.current_dir(&self.folder))?)?;
            compare(&String::from_utf8(host)?, &target).map(|()| target)
        };
        run().with_context(|| arguments.join(" ".as_ref()).display().to_string())
    }

    /// Compares a command of our own, and gives the number of lines. So that the comparison means
    /// something, each of `words` must be in the output.
    pub(crate) fn check_sample(&self, command: &str, words: &[&str]) -> Result<usize> {
        let samples = workspace_root().join("firmware-example/samples");
        let argument = |word: &str| match word.starts_with("synthetic") {
            true => samples.join(word).into(),
            false => OsString::from(word),
        };
        let lines = self.agreed_lines(&command.split(' ').map(argument).collect::<Vec<_>>())?;
        for word in words {
            ensure!(
                lines
                    .iter()
                    .any(|line| line.split(' ').any(|found| found == *word)),
                "`{command}` gave no `{word}` to compare"
            );
        }
        Ok(lines.len())
    }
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
        "the host has {count} lines, and the target {}",
        target.len()
    );
    Ok(())
}
