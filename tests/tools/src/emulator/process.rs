use std::{
    fmt, fs,
    process::{Child, Command, ExitStatus, Stdio},
    time::Duration,
};

use anyhow::Result;
use tempfile::NamedTempFile;
use wait_timeout::ChildExt;

/// A running program whose output goes to files. Dropping it ends the program.
pub struct Process {
    child: Child,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

impl Process {
    /// Long enough for any run here on a busy machine.
    pub const PATIENCE: Duration = Duration::from_secs(120);

    /// Starts `command`.
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let (stdout, stderr) = (NamedTempFile::new()?, NamedTempFile::new()?);
        let child = command
            .stdin(Stdio::null())
            .stdout(stdout.reopen()?)
            .stderr(stderr.reopen()?)
            .spawn()?;
        Ok(Self {
            child,
            stdout,
            stderr,
        })
    }

    /// Runs `command` to a successful end, and gives its standard output.
    pub fn run(command: &mut Command) -> Result<Vec<u8>> {
        Self::spawn(command)?.finish(Self::PATIENCE)
    }

    /// The standard output so far.
    pub fn stdout(&self) -> Result<Vec<u8>> {
        Ok(fs::read(&self.stdout)?)
    }

    /// The standard error so far.
    pub fn stderr(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.stderr).unwrap_or_default())
            .trim()
            .to_owned()
    }

    /// Waits for the end, and gives the standard output. Anything but success is a [`Failure`].
    pub fn finish(mut self, patience: Duration) -> Result<Vec<u8>> {
        match self.child.wait_timeout(patience)? {
            Some(status) if status.success() => self.stdout(),
            Some(status) => Err(Failure::Exit(status, self.stderr()).into()),
            None => Err(Failure::Hang(patience).into()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// How a [`Process`] went wrong.
#[derive(Debug)]
pub enum Failure {
    /// It ended with this status and this standard error.
    Exit(ExitStatus, String),
    /// It was still running after this long.
    Hang(Duration),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exit(status, stderr) => write!(f, "{stderr} ({status})"),
            Self::Hang(patience) => write!(f, "it hung: no exit in {patience:?}"),
        }
    }
}

impl std::error::Error for Failure {}
