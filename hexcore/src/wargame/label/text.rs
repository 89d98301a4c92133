use core::{fmt, ops::Deref};

use super::LabelError;

/// The text of a label, held without a heap. It dereferences to `str`.
///
/// ```
/// use hexcore::{Hex, wargame::LabelFormat};
///
/// let label = LabelFormat::DEFAULT.label(Hex::ZERO)?;
/// assert_eq!(format!("[{label:>6}]"), "[  0101]");
/// # Ok::<(), hexcore::wargame::LabelError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(heapless::Vec<u8, { Label::CAPACITY }, u8>);

impl Label {
    /// The most characters that a label has.
    pub const CAPACITY: usize = 31;

    pub(super) const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        // Only ASCII is pushed.
        str::from_utf8(&self.0).unwrap_or_default()
    }

    pub(super) fn push(&mut self, ascii: u8) -> Result<(), LabelError> {
        self.0.push(ascii).map_err(|_| LabelError::TooLong)
    }

    pub(super) fn reverse_from(&mut self, start: usize) {
        self.0.get_mut(start..).unwrap_or_default().reverse();
    }
}

impl Deref for Label {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl AsRef<str> for Label {
    fn as_ref(&self) -> &str {
        self
    }
}

impl PartialEq<&str> for Label {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Label {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{=str}", self.as_str());
    }
}
