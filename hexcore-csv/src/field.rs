use std::{cell::Cell, fmt, ops::RangeInclusive};

use crate::{Error, Excerpt};

/// What spreadsheets, R, pandas and databases write where there is no value.
const NO_VALUE: [&str; 8] = ["", "na", "n/a", "#n/a", "<na>", "null", "none", "-"];

/// One cell of a table. Its errors name the line, the column and the text.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub(crate) text: &'a str,
    pub(crate) name: Name<'a>,
    pub(crate) line: u64,
    pub(crate) decimal_mark: &'a Cell<char>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Name<'a> {
    Header(&'a str),
    Index(usize),
}

impl<'a> Field<'a> {
    /// The text, without quotes or spaces around it. It is empty if the row has no such field.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The number, which must be there and be finite.
    pub fn number(&self) -> Result<f64, Error> {
        self.value()?.ok_or_else(|| self.no_number())
    }

    /// The number, or `None` if the cell is empty, not finite, or a word for that such as `NA`.
    /// Any other text is an error.
    pub fn value(&self) -> Result<Option<f64>, Error> {
        match parse(self.text) {
            Some(number) => {
                self.check_decimal_mark()?;
                Ok(number.is_finite().then_some(number))
            }
            None if is_no_value(self.text) => Ok(None),
            None => Err(self.no_number()),
        }
    }

    /// The number, which must be whole and in `range`. `3.0` counts as 3.
    pub fn whole<T>(&self, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: TryFrom<i128> + PartialOrd + fmt::Display,
    {
        let number = parse(self.text).filter(|number| number.fract() == 0.0);
        let (min, max) = (range.start(), range.end());
        if number.is_some() {
            self.check_decimal_mark()?;
        }
        number
            .and_then(|number| T::try_from(number as i128).ok())
            .filter(|whole| range.contains(whole))
            .ok_or_else(|| self.is_not(format_args!("a whole number from {min} to {max}")))
    }

    /// The error for a cell that is not what was `expected`, such as "a height above 0".
    pub fn is_not(&self, expected: impl fmt::Display) -> Error {
        self.error(format_args!("not {expected}"))
    }

    fn no_number(&self) -> Error {
        self.is_not("a finite number such as 1234 or 12.5")
    }

    fn error(&self, cause: fmt::Arguments<'_>) -> Error {
        let name = match self.name {
            Name::Header(name) => Excerpt(name).to_string(),
            Name::Index(index) => format!("column {}", index + 1),
        };
        let cause = match self.text {
            "" => format!("{name} has no value"),
            text => format!("{name} is {}, {cause}", Excerpt(text)),
        };
        Error::at(self.line, cause)
    }

    /// `1.234` and `1,234` mean one thing in London and another in Berlin. They are read only with
    /// the decimal mark that the file has used so far, or that goes with its separator.
    fn check_decimal_mark(&self) -> Result<(), Error> {
        let (other, name) = match self.decimal_mark.get() {
            '.' => (',', "comma"),
            _ => ('.', "point"),
        };
        let Some((whole, fraction)) = self.text.split_once(other) else {
            return Ok(());
        };
        let whole = whole.trim_start_matches(['+', '-', '−']);
        let starts_groups = (1..=3).contains(&whole.len()) && !whole.starts_with('0');
        if starts_groups && fraction.len() == 3 && !fraction.contains(['e', 'E']) {
            return Err(self.error(format_args!(
                "where the {name} may group thousands; save the file with commas between the \
                 columns, decimal points and no grouping"
            )));
        }
        self.decimal_mark.set(other);
        Ok(())
    }
}

/// A number with either decimal mark, and either a hyphen or a true minus sign.
pub(crate) fn parse(text: &str) -> Option<f64> {
    let respelled = || text.replace(',', ".").replace('−', "-").parse();
    text.parse().or_else(|_| respelled()).ok()
}

pub(crate) fn is_no_value(text: &str) -> bool {
    NO_VALUE.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether `text` is all of a spreadsheet's error value, such as `#N/A`, `#DIV/0!` or `#NAME?`.
pub(crate) fn is_spreadsheet_error(text: &str) -> bool {
    let name = text.strip_prefix('#').unwrap_or_default();
    let is_name = |name: &str| {
        let is_part = |char: char| char.is_uppercase() || "/0".contains(char);
        !name.is_empty() && name.chars().all(is_part)
    };
    matches!(name, "N/A" | "NV") || name.strip_suffix(['!', '?']).is_some_and(is_name)
}
