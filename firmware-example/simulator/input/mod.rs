//! The files that the simulator reads. Each is streamed, so memory does not grow with it.

mod evemu;
mod lines;
mod table;
mod touch_log;

use std::io::Read;

use anyhow::{Result, bail, ensure};
use firmware_example::{Contact, Screen, calibration::Pointercal};

use evemu::Evemu;
pub(crate) use lines::Lines;
pub(crate) use table::{Row, Table};
use touch_log::TouchLog;

const MAX_POINTERCAL_BYTES: u64 = 4096;

/// News of one contact.
pub(crate) struct Sample {
    /// Where the file says so.
    pub(crate) line: u64,
    pub(crate) time_ms: u64,
    pub(crate) id: u16,
    /// `None` for a lift.
    pub(crate) contact: Option<Contact>,
}

/// A touch recording in either format.
pub(crate) enum Recording {
    Evemu(Evemu),
    Csv(TouchLog),
}

impl Recording {
    /// Reads the header. The first line that is not a comment tells the format.
    pub(crate) fn new(mut lines: Lines) -> Result<Self> {
        match lines.peek()? {
            None => bail!("the file is empty"),
            Some(line) if evemu::split_tag(line).is_some() => Evemu::new(lines).map(Self::Evemu),
            Some(_) => TouchLog::new(lines).map(Self::Csv),
        }
    }

    /// The screen that the recording declares.
    pub(crate) fn screen(&self) -> Option<Screen> {
        match self {
            Self::Evemu(evemu) => evemu.screen(),
            Self::Csv(_) => None,
        }
    }

    pub(crate) fn next_sample(&mut self) -> Result<Option<Sample>> {
        match self {
            Self::Evemu(evemu) => evemu.next_sample(),
            Self::Csv(log) => log.next_sample(),
        }
    }
}

pub(crate) fn read_pointercal(lines: Lines) -> Result<Pointercal> {
    let mut text = Vec::new();
    let len = lines
        .take(MAX_POINTERCAL_BYTES + 1)
        .read_to_end(&mut text)?;
    ensure!(
        len as u64 <= MAX_POINTERCAL_BYTES,
        "the file is over {MAX_POINTERCAL_BYTES} bytes: it is no pointercal"
    );
    Ok(Pointercal::parse(&text)?)
}

/// The start of a value, quoted so that any bytes are safe to print.
fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 60;
    let start: String = text.chars().take(MAX_CHARS).collect();
    let rest = if start.len() < text.len() { "..." } else { "" };
    format!("`{}{rest}`", start.escape_debug())
}
