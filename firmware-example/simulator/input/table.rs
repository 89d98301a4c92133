use std::io::{Read, Take};

use anyhow::{Context, Result, bail, ensure};
use csv::{Reader, ReaderBuilder, StringRecord, Trim};

use super::{Lines, excerpt, lines::MAX_LINE_BYTES};

/// A CSV file whose columns are found by name, in any order and letter case.
///
/// The separator is the header's first comma, semicolon or tab.
pub(crate) struct Table {
    reader: Reader<Take<Lines>>,
    header: Vec<String>,
    semicolons: bool,
    record: StringRecord,
}

impl Table {
    /// Reads the header, which must name the `required` columns.
    pub(crate) fn new(mut lines: Lines, required: &[&str]) -> Result<Self> {
        let separator = lines
            .peek()?
            .and_then(|header| header.bytes().find(|byte| b",;\t".contains(byte)));
        let reader = ReaderBuilder::new()
            .delimiter(separator.unwrap_or(b','))
            .has_headers(false)
            .flexible(true)
            .trim(Trim::All)
            .from_reader(lines.take(0));
        let mut table = Self {
            reader,
            header: Vec::new(),
            semicolons: separator == Some(b';'),
            record: StringRecord::new(),
        };
        ensure!(table.advance()?, "the file is empty");
        table.header = table
            .record
            .iter()
            .map(|name| name.to_lowercase().replace([' ', '-'], "_"))
            .collect();
        table
            .check_header(required)
            .with_context(|| format!("line {}", table.line()))?;
        Ok(table)
    }

    /// What `parse` makes of the next row. Its error gains the line number.
    pub(crate) fn parse_next<T>(
        &mut self,
        parse: impl FnOnce(&Row<'_>) -> Result<T>,
    ) -> Result<Option<T>> {
        if !self.advance()? {
            return Ok(None);
        }
        let row = Row {
            line: self.line(),
            header: &self.header,
            semicolons: self.semicolons,
            record: &self.record,
        };
        row.check_width()
            .and_then(|()| parse(&row))
            .map(Some)
            .with_context(|| format!("line {}", row.line))
    }

    fn line(&self) -> u64 {
        self.reader.get_ref().get_ref().number()
    }

    /// Moves to the next row that is not empty.
    fn advance(&mut self) -> Result<bool> {
        loop {
            // Without a limit, a stray quote would pull the rest of the file into one field.
            self.reader.get_mut().set_limit(2 * MAX_LINE_BYTES);
            let line = self.line() + 1;
            let found = self.reader.read_record(&mut self.record)?;
            ensure!(
                self.reader.get_ref().limit() > 0,
                "line {line}: a quote is never closed"
            );
            if !found || self.record.iter().any(|field| !field.is_empty()) {
                return Ok(found);
            }
        }
    }

    fn check_header(&self, required: &[&str]) -> Result<()> {
        let count = |name: &str| self.header.iter().filter(|column| *column == name).count();
        if let Some(name) = required.iter().find(|name| count(name) > 1) {
            bail!("the column `{name}` is there twice");
        }
        let Some(missing) = required.iter().find(|name| count(name) == 0) else {
            return Ok(());
        };

        let text = self.record.iter().collect::<Vec<_>>().join(",");
        let (found, expected) = (excerpt(&text), required.join(","));
        if required.iter().any(|name| count(name) > 0) {
            bail!("the header {found} has no column `{missing}`; expected {expected}");
        }
        bail!(
            "expected the header {expected}, found {found}; put the header first, with no title \
             row above it, and a comma as the separator"
        )
    }
}

/// One row of a [`Table`].
pub(crate) struct Row<'a> {
    pub(super) line: u64,
    header: &'a [String],
    semicolons: bool,
    record: &'a StringRecord,
}

impl Row<'_> {
    /// The field in the column `name`, unless it is empty or there is no such column.
    pub(super) fn optional(&self, name: &str) -> Option<&str> {
        let column = self.header.iter().position(|column| column == name)?;
        self.record.get(column).filter(|field| !field.is_empty())
    }

    pub(super) fn text(&self, name: &str) -> Result<&str> {
        self.optional(name)
            .with_context(|| format!("`{name}` has no value"))
    }

    pub(crate) fn number(&self, name: &str) -> Result<f64> {
        let text = self.text(name)?;
        // Where files are saved with semicolons, a point often groups thousands.
        let groups = text
            .split_once('.')
            .is_some_and(|(whole, rest)| whole.len() <= 3 && rest.len() == 3);
        ensure!(
            !(self.semicolons && groups),
            "`{name}` is {}, where the point may group thousands; save the file with \
             commas between the columns and no grouping",
            excerpt(text)
        );
        let number = text.parse().ok().filter(|number: &f64| number.is_finite());
        number.with_context(|| {
            format!(
                "`{name}` is {}, not a finite number such as 1234 or 12.5",
                excerpt(text)
            )
        })
    }

    pub(crate) fn whole(&self, name: &str) -> Result<u16> {
        let number = self.number(name)?;
        let whole = number as u16;
        ensure!(
            f64::from(whole) == number,
            "`{name}` is {}, not a whole number from 0 to 65535",
            excerpt(self.text(name)?)
        );
        Ok(whole)
    }

    /// A value with a comma in it would shift every value after it.
    fn check_width(&self) -> Result<()> {
        let (fields, columns) = (self.record.len(), self.header.len());
        ensure!(
            self.record.iter().skip(columns).all(str::is_empty),
            "the row has {fields} fields, but the header has {columns}; is there a comma in a number?"
        );
        Ok(())
    }
}
