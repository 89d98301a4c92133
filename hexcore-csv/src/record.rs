//! From lines to fields.

use std::{cell::Cell, io::Read};

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::{Error, Field, Lines, field::Name, lines::MAX_LINE_BYTES};

/// A comma comes last, because beside either of the others it is a decimal mark.
pub(crate) const SEPARATORS: [u8; 3] = *b"\t;,";

/// The fields of one row at a time.
#[derive(Debug)]
pub(crate) struct Record {
    parser: Reader,
    pub(crate) separator: u8,
    /// The fields, unquoted and end to end.
    text: String,
    ends: Vec<usize>,
    /// The line that the row starts on.
    pub(crate) line: u64,
    /// The decimal mark that the file has used, or else is likely to.
    decimal_mark: Cell<char>,
}

impl Record {
    pub(crate) fn new(separator: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(separator).build(),
            separator,
            text: String::new(),
            ends: Vec::new(),
            line: 0,
            decimal_mark: Cell::new(if separator == b';' { ',' } else { '.' }),
        }
    }

    /// Splits a whole row, or gives `false` and the fields so far if a quote is still open.
    pub(crate) fn split(&mut self, row: &str) -> bool {
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        bytes.resize(row.len() + 2, 0);
        self.ends.resize(row.len() + 2, 0);
        self.parser.reset();
        let (mut len, mut fields, mut closed) = (0, 0, false);
        for input in [row.as_bytes(), b"\n"] {
            let (result, _, more_bytes, more_fields) =
                (self.parser).read_record(input, &mut bytes[len..], &mut self.ends[fields..]);
            (len, fields) = (len + more_bytes, fields + more_fields);
            closed = result == ReadRecordResult::Record;
        }
        bytes.truncate(len);
        self.ends.truncate(fields);
        self.text = String::from_utf8(bytes).expect("only ASCII was taken out");
        closed
    }

    /// Reads the row that starts on the current line, and goes on while a quote is open.
    ///
    /// Two stray quotes make valid CSV of all that is between them. They are told from a remark
    /// of several lines by `is_row`, which says whether a line would be a row on its own.
    pub(crate) fn read(
        &mut self,
        lines: &mut Lines<impl Read>,
        is_row: impl Fn(&str) -> bool,
    ) -> Result<(), Error> {
        self.line = lines.number();
        if self.split(lines.text()) {
            return Ok(());
        }
        let mut row = lines.text().to_owned();
        let mut rows = usize::from(is_row(&row));
        while row.len() <= MAX_LINE_BYTES && lines.advance()? {
            let line = lines.text();
            row.extend(["\n", line]);
            rows += usize::from(is_row(line));
            if rows > 1 {
                break;
            }
            // A doubled quote stands for one, and closes nothing.
            if let Some((_, rest)) = line.replace("\"\"", "").split_once('"') {
                let next = rest.trim_start_matches(' ').bytes().next();
                if next.is_some_and(|next| next != self.separator) {
                    break;
                }
                if self.split(&row) {
                    return Ok(());
                }
            }
        }
        Err(self.open_quote())
    }

    pub(crate) fn open_quote(&self) -> Error {
        Error::at(self.line, "a quote is never closed".to_owned())
    }

    /// The number of fields, without empty ones at the end.
    pub(crate) fn width(&self) -> usize {
        let last = (0..self.ends.len()).rfind(|&column| !self.text(column).is_empty());
        last.map_or(0, |last| last + 1)
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).map(|column| self.text(column))
    }

    /// A row that stops short has empty fields from there on.
    fn text(&self, column: usize) -> &str {
        let Some(&end) = self.ends.get(column) else {
            return "";
        };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.text.get(start..end).unwrap_or_default().trim()
    }

    pub(crate) fn field<'a>(&'a self, column: Option<usize>, name: Name<'a>) -> Field<'a> {
        Field {
            text: column.map_or("", |column| self.text(column)),
            name,
            line: self.line,
            decimal_mark: &self.decimal_mark,
        }
    }
}

/// The fields of a line whose quotes cannot be trusted.
pub(crate) fn rough_fields(line: &str, separator: u8) -> impl Iterator<Item = &str> {
    line.split(char::from(separator))
        .map(|field| field.trim().trim_matches('"'))
}

/// What follows the `#`, if the line starts with one.
pub(crate) fn after_hash(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix('#')
}

/// Whether the line is an empty row, or the fence that Markdown puts around a pasted table.
pub(crate) fn is_blank(line: &str) -> bool {
    line.bytes().all(|byte| b",;\t \"".contains(&byte)) || line.starts_with("```")
}

/// The separator that Excel's `sep=` line names.
pub(crate) fn declared_separator(line: &str) -> Option<u8> {
    let (key, value) = line.trim_start_matches('"').split_once('=')?;
    let separator = value.bytes().next()?;
    let is_usable = SEPARATORS.contains(&separator) || b"|: ".contains(&separator);
    (key.eq_ignore_ascii_case("sep") && is_usable).then_some(separator)
}
