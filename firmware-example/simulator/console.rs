//! Standard output and standard error, either of which may be a pipe that closes.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
};

use anyhow::{Result, anyhow};

/// Prints a line on standard error. If that fails, there is nowhere left to say so.
pub(crate) fn say(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

pub(crate) fn note(note: impl Display) {
    say(format_args!("note: {note}"));
}

/// Buffered standard output, which keeps its first error and prints nothing after it.
pub(crate) struct Stdout {
    writer: BufWriter<StdoutLock<'static>>,
    error: Option<io::Error>,
}

impl Stdout {
    pub(crate) fn new() -> Self {
        Self {
            writer: BufWriter::new(io::stdout().lock()),
            error: None,
        }
    }

    pub(crate) fn print(&mut self, line: impl Display) {
        if self.error.is_none() {
            self.error = writeln!(self.writer, "{line}").err();
        }
    }

    pub(crate) fn flush(&mut self) -> Result<()> {
        if self.error.is_none() {
            self.error = self.writer.flush().err();
        }
        self.check()
    }

    /// A closed pipe is no failure: its reader, such as `head`, has all that it wants.
    pub(crate) fn check(&self) -> Result<()> {
        match &self.error {
            Some(error) if !self.is_closed() => {
                Err(anyhow!("cannot write standard output: {error}"))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn is_closed(&self) -> bool {
        (self.error.as_ref()).is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    }
}
