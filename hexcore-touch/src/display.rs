//! The keypad on any embedded-graphics target.
//!
//! The target's pixels are those of the picture, so give the display the [`Screen`]'s rotation.

use core::fmt::{self, Write};

use embedded_graphics::{
    mono_font::{MonoFont, MonoTextStyle, ascii::FONT_6X10},
    pixelcolor::Rgb888,
    prelude::*,
    primitives::{Circle, PrimitiveStyle, Rectangle},
    text::{Alignment, Baseline, Text, TextStyleBuilder},
};
use heapless::{String, Vec};
use hexcore::{Hex, Pixel, Span};

use crate::{Board, Screen};

const MAX_LABEL_BYTES: usize = 16;

/// The colours of a keypad.
///
/// ```
/// use embedded_graphics::pixelcolor::BinaryColor::{Off, On};
/// use hexcore_touch::display::{KeyColors, Theme};
///
/// let monochrome = Theme::new(Off, KeyColors::new(On, Off, On), KeyColors::new(On, On, Off));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Theme<Color> {
    background: Color,
    idle: KeyColors<Color>,
    held: KeyColors<Color>,
}

impl<Color> Theme<Color> {
    /// The colours of the gaps, of a key at rest, and of a key under a finger.
    pub const fn new(background: Color, idle: KeyColors<Color>, held: KeyColors<Color>) -> Self {
        Self {
            background,
            idle,
            held,
        }
    }
}

impl<Color: From<Rgb888>> Theme<Color> {
    /// Slate keys on near black, which turn amber when held.
    pub fn dark() -> Self {
        let color = |rgb: u32| Rgb888::new((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8).into();
        let idle = KeyColors::new(color(0x5C708C), color(0x263245), color(0xDCE4F0));
        let held = KeyColors::new(color(0xA87418), color(0xFFC24B), color(0x201400));
        Self::new(color(0x0E121A), idle, held)
    }
}

/// The colours of a key in one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct KeyColors<Color> {
    outline: Color,
    face: Color,
    label: Color,
}

impl<Color> KeyColors<Color> {
    /// The colours of the key's outermost pixels, of the rest of it, and of its text.
    pub const fn new(outline: Color, face: Color, label: Color) -> Self {
        Self {
            outline,
            face,
            label,
        }
    }
}

/// Draws a [`Board`], and remembers up to `HELD` lit keys so as to redraw only what changes.
///
/// A key covers exactly the pixels that [`Board::key_at`] gives to it.
///
/// ```
/// use embedded_graphics::{pixelcolor::Rgb565, prelude::DrawTarget};
/// use hexcore_touch::{Keypad, display::{Theme, View}};
///
/// fn show<D: DrawTarget<Color = Rgb565>>(keypad: &Keypad, lcd: &mut D) -> Result<(), D::Error> {
///     let mut view: View<Rgb565> =
///         View::new(Theme::dark()).with_labels(|key, text| write!(text, "{}", key.q()));
///     view.draw(keypad.board(), lcd)?;
///     // Then, after each poll:
///     view.refresh(keypad.board(), keypad.held_keys(), lcd)
/// }
/// ```
#[derive(Clone, Debug)]
pub struct View<Color, const HELD: usize = 2> {
    theme: Theme<Color>,
    font: &'static MonoFont<'static>,
    labels: fn(Hex, &mut dyn Write) -> fmt::Result,
    lit: Vec<Hex, HELD>,
}

impl<Color: PixelColor, const HELD: usize> View<Color, HELD> {
    /// A view that labels each key `q,r`, in a 6x10 font.
    pub const fn new(theme: Theme<Color>) -> Self {
        Self {
            theme,
            font: &FONT_6X10,
            labels: |key, text| write!(text, "{key}"),
            lit: Vec::new(),
        }
    }

    /// Has `labels` write each key's text. A label is left out if it is over 16 bytes, or does
    /// not fit on the visible part of its key.
    #[must_use]
    pub fn with_labels(self, labels: fn(Hex, &mut dyn Write) -> fmt::Result) -> Self {
        Self { labels, ..self }
    }

    /// Sets the labels' font.
    #[must_use]
    pub fn with_font(self, font: &'static MonoFont<'static>) -> Self {
        Self { font, ..self }
    }

    /// Draws the whole screen, with no key lit.
    ///
    /// # Errors
    ///
    /// If the target fails.
    pub fn draw<D: DrawTarget<Color = Color>>(
        &mut self,
        board: &Board,
        target: &mut D,
    ) -> Result<(), D::Error> {
        target.fill_solid(&area(board.screen()), self.theme.background)?;
        self.lit.clear();
        board
            .keys()
            .try_for_each(|key| self.draw_key(board, key, false, target))
    }

    /// Lights the `held` keys and no others, drawing only those that change.
    ///
    /// # Errors
    ///
    /// If the target fails. The next call then draws what is left.
    pub fn refresh<D: DrawTarget<Color = Color>>(
        &mut self,
        board: &Board,
        held: impl IntoIterator<Item = Hex>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let mut wanted = Vec::<Hex, HELD>::new();
        for key in held {
            if !wanted.contains(&key) {
                _ = wanted.push(key);
            }
        }
        while let Some(&key) = self.lit.iter().find(|key| !wanted.contains(key)) {
            self.draw_key(board, key, false, target)?;
            self.lit.retain(|&lit| lit != key);
        }
        for key in wanted {
            if !self.lit.contains(&key) {
                self.draw_key(board, key, true, target)?;
                _ = self.lit.push(key);
            }
        }
        Ok(())
    }

    /// Draws one key, lit or not, and does not remember it. A cell with no key draws nothing.
    ///
    /// # Errors
    ///
    /// If the target fails.
    pub fn draw_key<D: DrawTarget<Color = Color>>(
        &self,
        board: &Board,
        key: Hex,
        lit: bool,
        target: &mut D,
    ) -> Result<(), D::Error> {
        if !board.has(key) {
            return Ok(());
        }
        let colors = if lit {
            self.theme.held
        } else {
            self.theme.idle
        };
        let target = &mut target.clipped(&area(board.screen()));
        let gap = i32::from(board.gap());

        // Each row is outline, face, outline, so that no pixel flickers through another colour.
        let mut faces = board.layout().inset_spans(key, gap + 1).peekable();
        for Span { x, y, width, .. } in board.layout().inset_spans(key, gap) {
            let end = x + width as i32;
            let face = faces.next_if(|face| face.y == y).map_or(end..end, Span::xs);
            for (xs, color) in [
                (x..face.start, colors.outline),
                (face.clone(), colors.face),
                (face.end..end, colors.outline),
            ] {
                if !xs.is_empty() {
                    target.fill_solid(
                        &Rectangle::new(Point::new(xs.start, y), Size::new(xs.len() as u32, 1)),
                        color,
                    )?;
                }
            }
        }
        self.draw_label(board, key, colors.label, target)
    }

    /// Clears the screen and draws a calibration target on `pixel`.
    ///
    /// # Errors
    ///
    /// If the target fails.
    pub fn draw_target<D: DrawTarget<Color = Color>>(
        &self,
        pixel: Pixel,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let (center, color) = (Point::new(pixel.x, pixel.y), self.theme.held.face);
        target.clear(self.theme.background)?;
        target.fill_solid(&Rectangle::with_center(center, Size::new(25, 1)), color)?;
        target.fill_solid(&Rectangle::with_center(center, Size::new(1, 25)), color)?;
        Circle::with_center(center, 15)
            .into_styled(PrimitiveStyle::with_stroke(color, 1))
            .draw(target)
    }

    fn draw_label<D: DrawTarget<Color = Color>>(
        &self,
        board: &Board,
        key: Hex,
        color: Color,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let mut label = String::<MAX_LABEL_BYTES>::new();
        if (self.labels)(key, &mut label).is_err() {
            return Ok(());
        }
        let Pixel { x, y } = board.layout().center(key).floor();
        let centered = TextStyleBuilder::new()
            .alignment(Alignment::Center)
            .baseline(Baseline::Middle)
            .build();
        let text = Text::with_text_style(
            &label,
            Point::new(x, y),
            MonoTextStyle::new(self.font, color),
            centered,
        );

        // A key is convex, so it holds the text if it holds the text's corners.
        let bounds = text.bounding_box();
        let Some(last) = bounds.bottom_right() else {
            return Ok(());
        };
        let corners = [bounds.top_left.x, last.x]
            .map(|x| [bounds.top_left.y, last.y].map(|y| Pixel::new(x, y)));
        if corners
            .as_flattened()
            .iter()
            .all(|&corner| board.key_at(corner) == Some(key))
        {
            text.draw(target)?;
        }
        Ok(())
    }
}

fn area(screen: Screen) -> Rectangle {
    Rectangle::new(
        Point::zero(),
        Size::new(screen.width().into(), screen.height().into()),
    )
}
