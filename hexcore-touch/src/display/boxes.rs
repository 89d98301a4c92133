//! Buttons and lines of text, beside the board.

use embedded_graphics::{mono_font::MonoFont, prelude::*, primitives::Rectangle};

use super::{
    KeyColors, Text, View,
    label::Label,
    row::{Row, STRIP, strips, visible},
};

const MAX_CHARACTERS: usize = 64;

impl<Color: PixelColor, const HELD: usize, const CELLS: usize> View<Color, HELD, CELLS> {
    /// Fills `area` with a button in the colours of a key, lit or not.
    ///
    /// Its text is as for [`draw_text`](Self::draw_text).
    ///
    /// # Errors
    ///
    /// If the target fails.
    pub fn draw_button<D: DrawTarget<Color: From<Color>>>(
        &self,
        area: impl Into<Rectangle>,
        text: impl Text,
        lit: bool,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let colors = if lit {
            self.theme.held
        } else {
            self.theme.idle
        };
        draw_box(area.into(), &text, self.font, colors, target)
    }

    /// Fills `area` with the background, and `text` in the middle of it, sending each pixel once.
    ///
    /// The text is cut off at the area's sides, and after 64 characters. It may have several lines.
    ///
    /// # Errors
    ///
    /// If the target fails.
    pub fn draw_text<D: DrawTarget<Color: From<Color>>>(
        &self,
        area: impl Into<Rectangle>,
        text: impl Text,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let (back, ink) = (self.theme.background, self.theme.idle.label);
        draw_box(
            area.into(),
            &text,
            self.font,
            KeyColors::new(back, back, ink),
            target,
        )
    }
}

#[inline(never)]
fn draw_box<Color: PixelColor, D: DrawTarget<Color: From<Color>>>(
    area: Rectangle,
    text: &dyn Text,
    font: &MonoFont<'_>,
    colors: KeyColors<Color>,
    target: &mut D,
) -> Result<(), D::Error> {
    let (colors, mut label) = (colors.convert(), Label::<MAX_CHARACTERS>::EMPTY);
    // What does not fit is cut off.
    _ = label.write(font, area.center().into(), text);
    let (whole, ys) = (area.columns(), area.rows());
    let [columns, rows] = visible([whole.clone(), ys.clone()], target);
    let mut memory = [colors.face; STRIP];
    for y in rows {
        let is_inside = ys.start < y && y < ys.end - 1;
        let face = if is_inside {
            whole.start + 1..whole.end - 1
        } else {
            0..0
        };
        for xs in strips(columns.clone(), STRIP as i32) {
            let mut row = Row::new(&mut memory, xs, y);
            colors.paint(&[whole.clone(), face.clone()], &mut row);
            label.paint(font, colors.label, &mut row);
            row.send(1, target)?;
        }
    }
    Ok(())
}
