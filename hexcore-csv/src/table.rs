use std::io::Read;

use crate::{
    Error, Excerpt, Field, Lines, PassedOver,
    field::{self, Name},
    header,
    record::{Record, after_hash, is_blank, rough_fields},
};

/// A CSV file whose columns are found by name, in any order and letter case.
///
/// The [crate's page](crate) has an example.
#[derive(Debug)]
pub struct Table<R> {
    lines: Lines<R>,
    record: Record,
    columns: Columns,
    header_text: String,
    has_rows: bool,
    above: PassedOver,
    repeated: PassedOver,
    commented: PassedOver,
}

/// Where the columns that the caller asked for are.
#[derive(Debug)]
struct Columns {
    /// The required ones come first.
    named: Vec<(String, usize)>,
    required: usize,
    /// The optional ones that the file lacks.
    absent: Vec<String>,
    /// The number of columns in the file.
    width: usize,
    separator: u8,
}

impl<R: Read> Table<R> {
    /// Reads up to the header: the first line that has every `required` name.
    ///
    /// Only these columns and the `optional` ones can be read. The others may hold anything.
    pub fn new(mut lines: Lines<R>, required: &[&str], optional: &[&str]) -> Result<Self, Error> {
        let header = header::find(&mut lines, required)?;
        let mut above = PassedOver::default();
        while lines.advance()? && lines.number() < header.line {
            if after_hash(lines.text()).is_none() && !is_blank(lines.text()) {
                above.add(lines.number(), lines.text());
            }
        }

        let header_text = lines.text().to_owned();
        let mut record = Record::new(header.separator);
        record.split(&header_text);
        // A name may be wrapped onto more lines. Those before it tell such lines from rows.
        let so_far = Columns::new(&record, required, &[]).ok();
        record.read(&mut lines, |line| {
            line == header_text || so_far.as_ref().is_some_and(|so_far| so_far.fit(line))
        })?;
        Ok(Self {
            columns: Columns::new(&record, required, optional)?,
            lines,
            record,
            header_text,
            has_rows: false,
            above,
            repeated: PassedOver::default(),
            commented: PassedOver::default(),
        })
    }

    /// The next row, or `None` at the end of the file.
    pub fn next_row(&mut self) -> Result<Option<Row<'_>>, Error> {
        while self.lines.advance()? {
            if self.passes_over_line() {
                continue;
            }
            let Self {
                record, columns, ..
            } = self;
            record.read(&mut self.lines, |line| columns.fit(line))?;
            match (record.width(), columns.width) {
                (0, _) => continue,
                // A value with a comma in it would shift every value after it.
                (fields, columns) if fields > columns => {
                    let cause = format!(
                        "the row has {fields} fields, but the header has {columns}; is there a \
                         comma in a number?"
                    );
                    return Err(Error::at(record.line, cause));
                }
                _ => self.has_rows = true,
            }
            let (record, columns) = (&self.record, &self.columns);
            return Ok(Some(Row { record, columns }));
        }
        match &self.above.first {
            // With no rows to bear it out, what looked like a header may be a line of prose.
            Some((line, text)) if !self.has_rows => {
                let names = self.columns.required().map(|(name, _)| name.as_str());
                let cause = format!("; the one on line {} has no rows", self.record.line);
                let names: Vec<_> = names.collect();
                Err(header::not_the_header(*line, text, &names, &cause))
            }
            _ => Ok(None),
        }
    }

    /// What has been passed over so far, as sentences to show the user.
    pub fn notes(&self) -> Vec<String> {
        let notes = [
            self.above.note("above the header"),
            self.repeated.note("where the header is repeated"),
            self.commented.note("where a row is commented out"),
        ];
        notes.into_iter().flatten().collect()
    }

    fn passes_over_line(&mut self) -> bool {
        let (number, text) = (self.lines.number(), self.lines.text());
        if text.trim_start_matches('\u{FEFF}') == self.header_text {
            self.repeated.add(number, text);
            return true;
        }
        let Some(rest) = after_hash(text) else {
            return is_blank(text) && !text.contains('"');
        };
        let mut fields = rough_fields(text, self.columns.separator);
        if fields.next().is_some_and(field::is_spreadsheet_error) && fields.next().is_some() {
            return false;
        }
        let values = self.columns.values(rest);
        if values.iter().all(|value| value.is_empty()) {
            return true;
        }
        // In a column of names, `#1` is data. With a space, or in a column of numbers, the `#`
        // takes the row out.
        let is_taken_out =
            rest.starts_with(' ') || self.columns.named.iter().any(|&(_, column)| column == 0);
        if is_taken_out && self.columns.fit(rest) {
            self.commented.add(number, text);
        }
        is_taken_out
    }
}

impl Columns {
    fn new(header: &Record, required: &[&str], optional: &[&str]) -> Result<Self, Error> {
        let (mut named, mut absent) = (Vec::new(), Vec::new());
        for &name in required.iter().chain(optional) {
            let mut columns = header::columns_named(header, name);
            match columns.next() {
                Some(column) => named.push((name.to_owned(), column)),
                None => absent.push(name.to_owned()),
            }
            if columns.next().is_some() {
                let cause = format!("the column {} is there twice", Excerpt(name));
                return Err(Error::at(header.line, cause));
            }
        }
        Ok(Self {
            named,
            required: required.len(),
            absent,
            width: header.texts().count(),
            separator: header.separator,
        })
    }

    fn required(&self) -> impl Iterator<Item = &(String, usize)> {
        self.named.iter().take(self.required)
    }

    /// Whether `line` looks like a row and not like prose.
    fn fit(&self, line: &str) -> bool {
        2 * self.values(line).len() > self.required
    }

    /// The numbers, and marks for none, that `line` has in the required columns. A line that does
    /// not reach them all has none.
    fn values<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let fields: Vec<_> = rough_fields(line, self.separator).collect();
        let required = self
            .required()
            .map(|&(_, column)| fields.get(column).copied());
        let mut values: Vec<_> = required.collect::<Option<_>>().unwrap_or_default();
        values.retain(|text| field::parse(text).is_some() || field::is_no_value(text));
        values
    }
}

/// One row of a [`Table`].
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    record: &'a Record,
    columns: &'a Columns,
}

impl<'a> Row<'a> {
    /// The cell in the column `name`. It is empty if that is an optional one that the file lacks.
    ///
    /// # Panics
    ///
    /// Unless `name` is spelled as it was given to [`Table::new`].
    #[track_caller]
    pub fn field(&self, name: &'a str) -> Field<'a> {
        let column = self.columns.named.iter().find(|(known, _)| known == name);
        let column = column.map(|&(_, column)| column);
        assert!(
            column.is_some() || self.columns.absent.iter().any(|absent| absent == name),
            "the column `{name}` was not given to `Table::new`"
        );
        self.record.field(column, Name::Header(name))
    }

    /// The line that the row starts on, counted from 1.
    pub fn line(&self) -> u64 {
        self.record.line
    }
}
