//! Finds the header among the first lines of a file.

use std::io::Read;

use crate::{
    Error, Excerpt, Lines,
    record::{Record, SEPARATORS, after_hash, declared_separator, is_blank},
};

/// A line that may be the header.
pub(crate) struct Candidate {
    pub(crate) line: u64,
    pub(crate) separator: u8,
    text: String,
    /// The first required name that it lacks, and how many it has.
    missing: Option<usize>,
    found: usize,
}

/// The first line that has every `required` name.
///
/// NumPy writes the header as a comment, so one counts unless a plain header comes next.
pub(crate) fn find(lines: &mut Lines<impl Read>, required: &[&str]) -> Result<Candidate, Error> {
    let mut records = Vec::from(SEPARATORS.map(Record::new));
    let (mut commented, mut nearest) = (None, None::<Candidate>);
    let header = lines.look_ahead(|line, text| {
        if let Some(separator) = declared_separator(text) {
            records.truncate(SEPARATORS.len());
            records.push(Record::new(separator));
            return None;
        }
        let candidate = (records.iter_mut())
            .map(|record| Candidate::new(line, text, record, required))
            .max_by_key(|candidate| candidate.found)?;
        match (candidate.missing, after_hash(text).is_some()) {
            (None, false) => return Some(candidate),
            (None, true) => commented = Some(candidate),
            (Some(_), false) if !is_blank(text) => {
                if (nearest.as_ref()).is_none_or(|nearest| candidate.found > nearest.found) {
                    nearest = Some(candidate);
                }
                return commented.take();
            }
            (Some(_), _) => {}
        }
        None
    })?;
    (header.or(commented))
        .ok_or_else(|| nearest.map_or_else(Error::empty, |nearest| nearest.refusal(required)))
}

impl Candidate {
    fn new(line: u64, text: &str, record: &mut Record, required: &[&str]) -> Self {
        record.split(text);
        let has = |name: &&str| columns_named(record, name).next().is_some();
        Self {
            line,
            separator: record.separator,
            text: text.to_owned(),
            missing: required.iter().position(|name| !has(name)),
            found: required.iter().copied().filter(has).count(),
        }
    }

    fn refusal(&self, required: &[&str]) -> Error {
        let cause = match self.missing {
            Some(missing) if self.found > 0 => {
                format!(", which has no column {}", Excerpt(required[missing]))
            }
            _ => "; the separator may be a comma, a semicolon or a tab".to_owned(),
        };
        not_the_header(self.line, &self.text, required, &cause)
    }
}

pub(crate) fn not_the_header(line: u64, text: &str, required: &[&str], cause: &str) -> Error {
    let (expected, found) = (required.join(","), Excerpt(text));
    let cause = format!("expected the header `{expected}`, found {found}{cause}");
    Error::at(line, cause)
}

/// The columns of `header` with this name, in any case and with any joiner between its words.
pub(crate) fn columns_named(header: &Record, name: &str) -> impl Iterator<Item = usize> {
    fn plain(name: &str) -> impl Iterator<Item = char> {
        let name = name.trim_start_matches('#').trim().trim_matches('"');
        let joined = |char: char| match char {
            _ if char == '-' || char.is_whitespace() => '_',
            _ => char,
        };
        name.chars().flat_map(char::to_lowercase).map(joined)
    }
    (header.texts().enumerate())
        .filter(move |(_, text)| plain(text).eq(plain(name)))
        .map(|(column, _)| column)
}
