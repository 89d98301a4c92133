//! Text that is painted a row at a time, along with what is behind it.

use core::{fmt, ops::Range};

use embedded_graphics::{
    image::GetPixel, mono_font::MonoFont, pixelcolor::BinaryColor, prelude::*,
};
use hexcore::Pixel;

use super::{Text, row::Row};

const NEW_LINE: u16 = u16::MAX;

/// Up to `N` characters as their numbers in a font, centred on a pixel.
#[derive(Clone, Copy)]
pub(super) struct Label<const N: usize> {
    glyphs: [u16; N],
    len: u8,
    /// The middle of each line.
    x: i32,
    top: i32,
}

impl<const N: usize> Label<N> {
    pub(super) const EMPTY: Self = Self {
        glyphs: [0; N],
        len: 0,
        x: 0,
        top: 0,
    };

    /// Takes `text` in place of none. It fails if that does, or is too long, and then has the part
    /// that fits.
    pub(super) fn write(
        &mut self,
        font: &MonoFont<'_>,
        center: Pixel,
        text: &dyn Text,
    ) -> fmt::Result {
        let written = text.spell(&mut |character| {
            let glyph = match character {
                '\r' => return Ok(()),
                '\n' => NEW_LINE,
                _ => font.glyph_mapping.index(character) as u16,
            };
            *self
                .glyphs
                .get_mut(usize::from(self.len))
                .ok_or(fmt::Error)? = glyph;
            self.len += 1;
            Ok(())
        });
        (self.x, self.top) = (center.x, center.y - (self.height(font) - 1) / 2);
        written
    }

    /// The corners of the box around it.
    pub(super) fn corners(&self, font: &MonoFont<'_>) -> [Pixel; 4] {
        let longest = self.lines().map(<[_]>::len).max().unwrap_or(0);
        let left = self.left(font, longest);
        let right = left + advance(font) * longest as i32 - font.character_spacing as i32 - 1;
        let (top, bottom) = (self.top, self.top + self.height(font) - 1);
        [[left, top], [right, top], [left, bottom], [right, bottom]].map(Pixel::from)
    }

    #[inline]
    pub(super) fn paint<C: PixelColor>(&self, font: &MonoFont<'_>, color: C, row: &mut Row<'_, C>) {
        let (mut down, height) = (row.y - self.top, font.character_size.height as i32);
        if self.len == 0 || down < 0 {
            return;
        }
        for line in self.lines() {
            if down < height {
                return self.paint_line(line, down, font, color, row);
            }
            down -= height;
        }
    }

    /// The rows of the screen that it is in.
    pub(super) fn rows(&self, font: &MonoFont<'_>) -> Range<i32> {
        self.top..self.top + self.height(font) * i32::from(self.len > 0)
    }

    fn paint_line<C: PixelColor>(
        &self,
        line: &[u16],
        down: i32,
        font: &MonoFont<'_>,
        color: C,
        row: &mut Row<'_, C>,
    ) {
        let Size { width, height } = font.character_size;
        // A font's picture has its glyphs in rows.
        let in_a_row = font
            .image
            .size()
            .width
            .checked_div(width)
            .unwrap_or(0)
            .max(1);
        let mut left = self.left(font, line.len());
        for glyph in line.iter().map(|&glyph| u32::from(glyph)) {
            let y = (glyph / in_a_row * height) as i32 + down;
            if let Some((start, pixels)) = row.part(&(left..left + width as i32)) {
                let x = (glyph % in_a_row * width) as i32 + start - left;
                for (x, pixel) in (x..).zip(pixels) {
                    if font.image.pixel(Point::new(x, y)) == Some(BinaryColor::On) {
                        *pixel = color;
                    }
                }
            }
            left += advance(font);
        }
    }

    fn lines(&self) -> impl Iterator<Item = &[u16]> {
        self.glyphs[..N.min(self.len.into())].split(|&glyph| glyph == NEW_LINE)
    }

    fn height(&self, font: &MonoFont<'_>) -> i32 {
        self.lines().count() as i32 * font.character_size.height as i32
    }

    /// Where a line of so many characters starts.
    fn left(&self, font: &MonoFont<'_>, characters: usize) -> i32 {
        self.x - (advance(font) * characters as i32 - font.character_spacing as i32 - 1) / 2
    }
}

fn advance(font: &MonoFont<'_>) -> i32 {
    (font.character_size.width + font.character_spacing) as i32
}
