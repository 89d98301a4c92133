use core::ops::Range;

use super::{Label, LabelError};

/// How the columns or the rows of a map are named. They count up from 1, or from A.
///
/// ```
/// use hexcore::{Hex, wargame::{LabelFormat, Numbering}};
///
/// let northward = Numbering::digits(2).starting_at(30).descending();
/// assert_eq!(LabelFormat::DEFAULT.with_rows(northward).label(Hex::new(0, 2))?, "0128");
/// # Ok::<(), hexcore::wargame::LabelError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Numbering {
    symbols: Symbols,
    start: i32,
    descending: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Symbols {
    Digits(u8),
    Letters,
    RepeatedLetters,
}

impl Numbering {
    /// A to Z, then AA, AB, AC, as in a spreadsheet.
    pub const LETTERS: Self = Self::new(Symbols::Letters);

    /// A to Z, then AA, BB, CC.
    pub const REPEATED_LETTERS: Self = Self::new(Symbols::RepeatedLetters);

    /// Numbers padded with zeros to `width` digits. A width of 0 or 1 is no padding.
    pub const fn digits(width: u8) -> Self {
        Self::new(Symbols::Digits(width))
    }

    const fn new(symbols: Symbols) -> Self {
        Self {
            symbols,
            start: 1,
            descending: false,
        }
    }

    /// This numbering with `start` for the column or row of cell (0,0). The letter A is 1.
    #[must_use]
    pub const fn starting_at(self, start: i32) -> Self {
        Self { start, ..self }
    }

    /// This numbering, counting down from its start.
    #[must_use]
    pub const fn descending(self) -> Self {
        Self {
            descending: true,
            ..self
        }
    }

    pub(super) const fn takes(self, byte: u8) -> bool {
        match self.symbols {
            Symbols::Digits(_) => byte.is_ascii_digit(),
            _ => byte.is_ascii_alphabetic(),
        }
    }

    pub(super) const fn width(self) -> usize {
        match self.symbols {
            Symbols::Digits(width @ 1..) => width as usize,
            _ => 1,
        }
    }

    /// Appends the name of the line at `index`. If `signed`, a number may be negative.
    pub(super) fn write(
        self,
        index: i32,
        fixed: bool,
        signed: bool,
        label: &mut Label,
    ) -> Result<(), LabelError> {
        let value = self
            .start
            .checked_add(if self.descending { -index } else { index });
        let value = value.ok_or(LabelError::OutOfRange)?;
        if value < 0 && signed && self.takes(b'0') {
            label.push(b'-')?;
        } else if value < i32::from(self.takes(b'A')) {
            return Err(LabelError::BeforeFirst { value });
        }
        let (begin, mut rest) = (label.len(), value.unsigned_abs());
        // The last symbol comes out first.
        while rest > 0 || label.len() - begin < self.width() {
            let (symbol, next) = match self.symbols {
                Symbols::Digits(_) => (b'0' + (rest % 10) as u8, rest / 10),
                Symbols::Letters => (b'A' + ((rest - 1) % 26) as u8, (rest - 1) / 26),
                Symbols::RepeatedLetters => {
                    (b'A' + ((rest - 1) % 26) as u8, rest.saturating_sub(26))
                }
            };
            label.push(symbol)?;
            rest = next;
        }
        label.reverse_from(begin);
        if fixed && label.len() - begin > self.width() {
            return Err(LabelError::TooWide {
                value,
                width: self.width(),
            });
        }
        Ok(())
    }

    /// The index of the line that `text[part]` names.
    pub(super) fn read(self, text: &[u8], mut part: Range<usize>) -> Result<i32, LabelError> {
        let mut sign = 1;
        if self.takes(b'0') && !part.is_empty() && text.get(part.start) == Some(&b'-') {
            (sign, part.start) = (-1, part.start + 1);
        }
        let symbols = text.get(part.clone()).unwrap_or_default();
        let first = symbols.first().ok_or(LabelError::MissingPart)?;
        let mut value = 0_i32;
        for (position, byte) in part.zip(symbols) {
            let letter = i32::from(byte.to_ascii_uppercase()) - i32::from(b'A') + 1;
            let (scale, digit) = match self.symbols {
                _ if !self.takes(*byte) => return Err(LabelError::BadCharacter { position }),
                Symbols::Digits(_) => (10, i32::from(byte - b'0')),
                Symbols::Letters => (26, letter),
                Symbols::RepeatedLetters if value == 0 => (1, letter),
                Symbols::RepeatedLetters if byte.eq_ignore_ascii_case(first) => (1, 26),
                Symbols::RepeatedLetters => return Err(LabelError::MixedLetters),
            };
            value = value
                .checked_mul(scale)
                .and_then(|value| value.checked_add(sign * digit))
                .ok_or(LabelError::OutOfRange)?;
        }
        let index = if self.descending {
            self.start.checked_sub(value)
        } else {
            value.checked_sub(self.start)
        };
        index.ok_or(LabelError::OutOfRange)
    }
}
