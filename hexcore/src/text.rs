//! Text that honours a formatter's width.

use core::fmt::{self, Write};

/// Writes `a,b`, padded as one string.
pub(crate) fn write_pair(f: &mut fmt::Formatter<'_>, a: i32, b: i32) -> fmt::Result {
    let mut text = heapless::String::<23>::new();
    write!(text, "{a},{b}")?;
    f.pad(&text)
}
