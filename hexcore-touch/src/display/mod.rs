//! Keys, maps of tiles and buttons on any embedded-graphics target.
//!
//! The target's pixels are those of the picture, so give the display the [`Screen`](crate::Screen)'s rotation.

mod boxes;
mod crowd;
mod keys;
mod label;
mod painter;
mod raster;
mod row;
mod text;
mod theme;
mod tiles;

use core::fmt::{self, Write};

use embedded_graphics::{
    mono_font::{MonoFont, ascii::FONT_6X10},
    prelude::*,
    primitives::Rectangle,
};
use heapless::Vec;
use hexcore::{Hex, Pixel, PixelGrid};

use crowd::{Chain, Crowd};
use keys::{KeyStyle, Pictures};
pub use painter::Painter;
pub use text::Text;
pub use theme::{KeyColors, Theme};
use tiles::{Print, Shown};
pub use tiles::{Sprite, Tile, pixels_of_text};

use crate::{Board, KeySet};

/// The font's own way to find a glyph parses a list of ranges, which is slow and takes 400 bytes.
static FONT: MonoFont<'static> = MonoFont {
    glyph_mapping: &|character| match character {
        ' '..='\x7F' => character as usize - ' ' as usize,
        _ => '?' as usize - ' ' as usize,
    },
    ..FONT_6X10
};

/// Draws a [`Board`] as keys or as [tiles](Self::draw_tiles), and redraws only what changes.
///
/// A target can have any colour that `Color` converts to. That is done for each cell, and not for
/// each pixel.
///
/// Any number of keys can be lit. It lists `HELD` of them, and of any more it keeps only the area
/// that they are in, which it redraws when they change.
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
///     view.draw(keypad.board(), keypad.held_keys(), lcd)?;
///     // Then, after each poll:
///     view.refresh(keypad.board(), keypad.held_keys(), lcd)
/// }
/// ```
#[derive(Clone, Debug)]
pub struct View<Color, const HELD: usize = 2, const CELLS: usize = 0> {
    theme: Theme<Color>,
    font: &'static MonoFont<'static>,
    /// With none, keys show their coordinates. So a view that draws no key links no formatting.
    labels: Option<fn(Hex, &mut dyn Write) -> fmt::Result>,
    lit: Vec<Hex, HELD>,
    crowd: Option<Crowd>,
    shown: Shown<[Print; CELLS]>,
}

impl<Color: PixelColor, const HELD: usize, const CELLS: usize> View<Color, HELD, CELLS> {
    /// A view that labels each key `q,r`, in a 6x10 font.
    pub const fn new(theme: Theme<Color>) -> Self {
        Self {
            theme,
            font: &FONT,
            labels: None,
            lit: Vec::new(),
            crowd: None,
            shown: Shown::NOTHING,
        }
    }

    /// Has `labels` write each key's text. A label is left out if it is over 16 characters, or does
    /// not fit on the visible part of its key.
    #[must_use]
    pub fn with_labels(self, labels: fn(Hex, &mut dyn Write) -> fmt::Result) -> Self {
        Self {
            labels: Some(labels),
            ..self
        }
    }

    /// Sets the labels' font.
    #[must_use]
    pub fn with_font(self, font: &'static MonoFont<'static>) -> Self {
        Self { font, ..self }
    }

    /// Draws with a colour and a label for each key, in place of the theme's and the view's.
    ///
    /// `colors` is given a key and whether it is lit. `labels` is as for
    /// [`with_labels`](Self::with_labels), but can capture.
    pub const fn painter<Colors, Labels>(
        &mut self,
        colors: Colors,
        labels: Labels,
    ) -> Painter<'_, Color, HELD, CELLS, Colors, Labels>
    where
        Colors: Fn(Hex, bool) -> KeyColors<Color>,
        Labels: Fn(Hex, &mut dyn Write) -> fmt::Result,
    {
        Painter {
            view: self,
            colors,
            labels,
            pictures: None,
        }
    }

    /// Draws the whole screen with the `held` keys lit, as at the start or after a pan or a zoom.
    ///
    /// # Errors
    ///
    /// If the target fails.
    pub fn draw<D: DrawTarget<Color: From<Color>>>(
        &mut self,
        board: &Board<impl PixelGrid, impl KeySet>,
        held: impl IntoIterator<Item = Hex>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        self.painter(self.theme.colors(), self.labels())
            .draw(board, held, target)
    }

    /// Lights the `held` keys and no others, drawing only those that change.
    ///
    /// # Errors
    ///
    /// If the target fails. The next call then draws what is left.
    pub fn refresh<D: DrawTarget<Color: From<Color>>>(
        &mut self,
        board: &Board<impl PixelGrid, impl KeySet>,
        held: impl IntoIterator<Item = Hex>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        self.painter(self.theme.colors(), self.labels())
            .refresh(board, held, target)
    }

    /// Whether the `held` keys and no others are lit, so that a refresh would draw nothing.
    pub fn shows(&self, held: impl IntoIterator<Item = Hex>) -> bool {
        Chain::of(held, |held| {
            self.lit.iter().all(|&key| held.contains(key)) && self.unlisted(held) == self.crowd
        })
    }

    /// Draws one key, lit or not, and does not remember it. A cell with no key draws nothing.
    ///
    /// # Errors
    ///
    /// If the target fails.
    pub fn draw_key<D: DrawTarget<Color: From<Color>>>(
        &self,
        board: &Board<impl PixelGrid, impl KeySet>,
        key: Hex,
        lit: bool,
        target: &mut D,
    ) -> Result<(), D::Error> {
        self.style(&self.theme.colors(), &self.labels(), None)
            .draw_key(board, key, lit, target)
    }

    /// Clears the screen and draws a calibration target on `pixel`.
    ///
    /// # Errors
    ///
    /// If the target fails.
    pub fn draw_target<D: DrawTarget<Color: From<Color>>>(
        &mut self,
        pixel: Pixel,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let (center, color) = (Point::new(pixel.x, pixel.y), self.theme.held.face.into());
        self.forget();
        target.clear(self.theme.background.into())?;
        // A cross, and a ring that is 15 pixels wide.
        for y in -12..13 {
            for x in -12..13 {
                if x * y == 0 || (43..57).contains(&(x * x + y * y)) {
                    let dot = Rectangle::new(center + Point::new(x, y), Size::new(1, 1));
                    target.fill_solid(&dot, color)?;
                }
            }
        }
        Ok(())
    }

    fn labels(&self) -> fn(Hex, &mut dyn Write) -> fmt::Result {
        self.labels.unwrap_or(|key, text| write!(text, "{key}"))
    }

    fn style<'a>(
        &self,
        colors: &'a dyn Fn(Hex, bool) -> KeyColors<Color>,
        labels: &'a dyn Fn(Hex, &mut dyn Write) -> fmt::Result,
        pictures: Option<Pictures<'a, Color>>,
    ) -> KeyStyle<'a, Color> {
        KeyStyle {
            background: self.theme.background,
            font: self.font,
            colors,
            labels,
            pictures,
        }
    }
}
