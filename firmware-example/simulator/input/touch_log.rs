use anyhow::{Result, bail, ensure};
use firmware_example::{Contact, RawPoint};

use super::{Lines, Row, Sample, Table, excerpt};

/// Up to here, an `f64` holds every millisecond.
const MAX_TIME_MS: f64 = 9e15;

/// A CSV recording: `t_ms,x,y,down`, and optionally `pressure` and `contact`.
pub(crate) struct TouchLog(Table);

impl TouchLog {
    pub(super) fn new(lines: Lines) -> Result<Self> {
        Table::new(lines, &["t_ms", "x", "y", "down"]).map(Self)
    }

    pub(super) fn next_sample(&mut self) -> Result<Option<Sample>> {
        self.0.parse_next(sample)
    }
}

fn sample(row: &Row<'_>) -> Result<Sample> {
    let time = row.number("t_ms")?;
    ensure!(
        (0.0..=MAX_TIME_MS).contains(&time),
        "`t_ms` is {}, not a time from 0 to {MAX_TIME_MS:e}",
        excerpt(row.text("t_ms")?)
    );
    let id = if row.optional("contact").is_some() {
        row.whole("contact")?
    } else {
        0
    };
    // The position on a lift is junk, or left out.
    let contact = if is_down(row)? {
        Some(contact(row, id)?)
    } else {
        None
    };
    Ok(Sample {
        line: row.line,
        time_ms: time as u64,
        id,
        contact,
    })
}

fn is_down(row: &Row<'_>) -> Result<bool> {
    let text = row.text("down")?;
    match (text.parse::<f64>(), text.to_lowercase().as_str()) {
        (Ok(1.0), _) | (_, "true" | "yes") => Ok(true),
        (Ok(0.0), _) | (_, "false" | "no") => Ok(false),
        _ => bail!("`down` is {}, not 1 or 0", excerpt(text)),
    }
}

fn contact(row: &Row<'_>, id: u16) -> Result<Contact> {
    // The casts saturate, so a position out of range stays off the screen.
    let position = RawPoint::new(
        row.number("x")?.floor() as i32,
        row.number("y")?.floor() as i32,
    );
    let contact = Contact::new(id, position);
    match row.optional("pressure") {
        Some(_) => Ok(contact.with_pressure(row.number("pressure")?.ceil() as u16)),
        None => Ok(contact),
    }
}
