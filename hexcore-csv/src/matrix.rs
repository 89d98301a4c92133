use std::io::Read;

use crate::{
    Error, Excerpt, Field, Lines, PassedOver,
    field::{self, Name},
    record::{Record, SEPARATORS, after_hash, declared_separator, is_blank, rough_fields},
};

/// A rectangle of numbers with no header, such as a map with one row on each line.
///
/// ```
/// use hexcore_csv::{Lines, Matrix};
///
/// let read = |file: &str| {
///     Matrix::read(Lines::new(file.as_bytes()), 10_000, |field| field.whole(0..=9_u8))
/// };
/// let map = read("1,2,3\n4,0,6\n")?;
/// assert_eq!((map.columns(), map.rows(), map.values()), (3, 2, &[1, 2, 3, 4, 0, 6][..]));
///
/// let error = read("1,2,3\n4,12,6\n").unwrap_err();
/// assert_eq!(error.to_string(), "line 2: column 2 is `12`, not a whole number from 0 to 9");
/// # Ok::<(), hexcore_csv::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Matrix<T> {
    columns: usize,
    values: Vec<T>,
    above: PassedOver,
}

impl<T> Matrix<T> {
    /// Reads every cell with `parse`. A file with no cells, with more than `max_cells`, with rows
    /// of different lengths, or with a row of empty cells between others is an error.
    pub fn read(
        mut lines: Lines<impl Read>,
        max_cells: usize,
        mut parse: impl FnMut(Field<'_>) -> Result<T, Error>,
    ) -> Result<Self, Error> {
        let (first_line, mut record) = first_row(&mut lines)?;
        let (columns, separator) = (record.width(), record.separator);
        let (mut values, mut above) = (Vec::new(), PassedOver::default());
        let (first_fields, mut empty_row) = (record.texts().count(), None);
        while lines.advance()? {
            let (number, text) = (lines.number(), lines.text());
            // To leave out a bad row would move every row under it.
            let is_as_wide = || {
                let fields = rough_fields(text, separator).filter(|field| !field.is_empty());
                columns > 1 && fields.count() == columns
            };
            if is_blank(text) {
                if number > first_line && text.as_bytes().contains(&separator) {
                    empty_row.get_or_insert(number);
                }
                continue;
            } else if after_hash(text).is_some() {
                let is_cell = |text: &str| {
                    text == "#" || field::is_spreadsheet_error(text) || field::parse(text).is_some()
                };
                if !(is_as_wide() && rough_fields(text, separator).any(is_cell)) {
                    continue;
                }
            } else if number < first_line && !is_as_wide() {
                above.add(number, text);
                continue;
            }

            if let Some(line) = empty_row {
                return Err(Error::at(line, "the row has no values".to_owned()));
            }
            record.read(&mut lines, |_| true)?;
            let width = record.width();
            if columns < width && width <= first_fields {
                let cause = format!("column {} has no value", columns + 1);
                return Err(Error::at(first_line, cause));
            }
            if width != columns {
                let plural = if width == 1 { "" } else { "s" };
                let cause = format!(
                    "the row has {width} value{plural}, but the one on line {first_line} has \
                     {columns}"
                );
                return Err(Error::at(number, cause));
            }
            if values.len() + columns > max_cells {
                let cause = format!("there are more than {max_cells} cells");
                return Err(Error::at(number, cause));
            }
            for column in 0..columns {
                values.push(parse(record.field(Some(column), Name::Index(column)))?);
            }
        }
        Ok(Self {
            columns,
            values,
            above,
        })
    }

    /// The number of cells in a row, which is at least 1.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of rows, which is at least 1.
    pub fn rows(&self) -> usize {
        self.values.len() / self.columns
    }

    /// The cells, row after row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// What was passed over, as sentences to show the user.
    pub fn notes(&self) -> Vec<String> {
        Vec::from_iter(self.above.note("above the first row"))
    }
}

/// The first line that starts with a number or is mostly numbers, and its fields.
fn first_row(lines: &mut Lines<impl Read>) -> Result<(u64, Record), Error> {
    let (mut declared, mut refusal) = (None, None);
    let found = lines.look_ahead(|line, text| {
        declared = declared.or_else(|| declared_separator(text));
        if is_blank(text) || after_hash(text).is_some() {
            return None;
        }
        let is_used = |separator: &u8| text.trim().as_bytes().contains(separator);
        let separator = (declared.or(SEPARATORS.into_iter().find(is_used))).unwrap_or(b',');
        let are_numbers: Vec<_> = rough_fields(text, separator)
            .filter(|field| !field.is_empty())
            .map(|field| field::parse(field).is_some())
            .collect();
        let words = are_numbers.iter().filter(|&&is_number| !is_number).count();
        if are_numbers.first() == Some(&true) || 2 * words < are_numbers.len() {
            let mut record = Record::new(separator);
            record.line = line;
            let is_closed = record.split(text);
            return Some((is_closed, record));
        }
        refusal.get_or_insert_with(|| {
            let expected = "a row of numbers with commas, semicolons or tabs between them";
            Error::at(
                line,
                format!("expected {expected}, found {}", Excerpt(text)),
            )
        });
        None
    })?;
    match found {
        Some((true, record)) => Ok((record.line, record)),
        Some((false, record)) => Err(record.open_quote()),
        None => Err(refusal.unwrap_or_else(Error::empty)),
    }
}
