//! A CSV recording: `t_ms,x,y,down`, and optionally `pressure` and `contact`.

use std::io::Read;

use anyhow::Result;
use firmware_example::{Contact, RawPoint};
use hexcore_csv::{Error, Field, Row, Table};

use super::{Lines, News, Sample};

/// Up to here, an `f64` holds every millisecond.
const MAX_TIME_MS: f64 = 9e15;

pub(crate) struct TouchTable(Table<Box<dyn Read>>);

impl TouchTable {
    pub(super) fn new(lines: Lines) -> Result<Self> {
        let table = Table::new(lines, &["t_ms", "x", "y", "down"], &["pressure", "contact"])?;
        Ok(Self(table))
    }

    pub(super) fn next_sample(&mut self) -> Result<Option<Sample>> {
        Ok(self.0.next_row()?.map(sample).transpose()?)
    }

    pub(super) fn notes(&self) -> Vec<String> {
        self.0.notes()
    }
}

pub(super) fn is_header(line: &str) -> bool {
    let line = line.to_lowercase();
    line.contains("t_ms") && line.contains("down")
}

fn sample(row: Row<'_>) -> Result<Sample, Error> {
    let time = row.field("t_ms");
    let time_ms = time.number()?;
    if !(0.0..=MAX_TIME_MS).contains(&time_ms) {
        return Err(time.is_not(format_args!("a time from 0 to {MAX_TIME_MS:e}")));
    }
    let id = match row.field("contact") {
        id if id.text().is_empty() => 0,
        id => id.whole(0..=u16::MAX)?,
    };
    // The position on a lift is junk, or left out.
    let news = if is_down(row.field("down"))? {
        News::Down(contact(row, id)?)
    } else {
        News::Lift(id)
    };
    Ok(Sample {
        line: row.line(),
        time_ms: time_ms as u64,
        news,
    })
}

fn is_down(down: Field<'_>) -> Result<bool, Error> {
    let is_any = |words: [&str; 2]| {
        words
            .iter()
            .any(|word| word.eq_ignore_ascii_case(down.text()))
    };
    match down.value() {
        Ok(Some(1.0)) => Ok(true),
        Ok(Some(0.0)) => Ok(false),
        _ if is_any(["true", "yes"]) => Ok(true),
        _ if is_any(["false", "no"]) => Ok(false),
        _ => Err(down.is_not("1 or 0")),
    }
}

fn contact(row: Row<'_>, id: u16) -> Result<Contact, Error> {
    // The casts saturate, so a position out of range stays off the screen.
    let coordinate = |name| row.field(name).number().map(|value| value.floor() as i32);
    let contact = Contact::new(id, RawPoint::new(coordinate("x")?, coordinate("y")?));
    Ok(match row.field("pressure") {
        pressure if pressure.text().is_empty() => contact,
        pressure => contact.with_pressure(pressure.number()?.ceil() as u16),
    })
}
