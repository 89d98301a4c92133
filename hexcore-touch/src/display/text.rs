//! What can be written on the screen.

use core::fmt::{self, Write};

/// A `&str`, a `u32`, a pair of texts one after the other, an `Option` of one, or `format_args!`.
///
/// Only the last links `core::fmt`, so where flash is short, write
/// `("Turn ", turn)` for `format_args!("Turn {turn}")`. This trait is sealed.
pub trait Text: Spell {}

impl<T: Spell + ?Sized> Text for T {}

/// Takes one character, and fails when it has room for no more.
type Out<'a> = &'a mut dyn FnMut(char) -> fmt::Result;

pub trait Spell {
    fn spell(&self, out: Out<'_>) -> fmt::Result;
}

impl Spell for str {
    fn spell(&self, out: Out<'_>) -> fmt::Result {
        self.chars().try_for_each(out)
    }
}

impl Spell for u32 {
    fn spell(&self, out: Out<'_>) -> fmt::Result {
        if *self >= 10 {
            (self / 10).spell(out)?;
        }
        out(char::from(b'0' + (self % 10) as u8))
    }
}

impl<A: Spell, B: Spell> Spell for (A, B) {
    fn spell(&self, out: Out<'_>) -> fmt::Result {
        self.0.spell(out)?;
        self.1.spell(out)
    }
}

impl<T: Spell> Spell for Option<T> {
    fn spell(&self, out: Out<'_>) -> fmt::Result {
        self.as_ref().map_or(Ok(()), |text| text.spell(out))
    }
}

impl<T: Spell + ?Sized> Spell for &T {
    fn spell(&self, out: Out<'_>) -> fmt::Result {
        (**self).spell(out)
    }
}

impl Spell for fmt::Arguments<'_> {
    fn spell(&self, out: Out<'_>) -> fmt::Result {
        Written(|writer: &mut dyn Write| writer.write_fmt(*self)).spell(out)
    }
}

/// The text that a closure writes.
pub(super) struct Written<F>(pub(super) F);

impl<F: Fn(&mut dyn Write) -> fmt::Result> Spell for Written<F> {
    fn spell(&self, out: Out<'_>) -> fmt::Result {
        self.0(&mut Writer(out))
    }
}

struct Writer<'a>(Out<'a>);

impl Write for Writer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.spell(self.0)
    }
}
