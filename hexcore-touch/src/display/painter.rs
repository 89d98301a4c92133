use core::fmt::{self, Write};

use embedded_graphics::prelude::*;
use hexcore::{Hex, Pixel, PixelGrid};

use super::{
    KeyColors, View,
    crowd::{Chain, Crowd},
    keys::{KeyStyle, Pictures},
};
use crate::{Board, KeySet};

/// A [`View`] with a colour and a label of its own for each key, from [`View::painter`].
///
/// Make one for each redraw. Its closures can then borrow whatever the program has.
///
/// ```
/// use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
/// use hexcore::Hex;
/// use hexcore_touch::{Keypad, display::{KeyColors, View}};
///
/// fn show<D: DrawTarget<Color = Rgb565>>(
///     view: &mut View<Rgb565>, keypad: &Keypad, chosen: Hex, lcd: &mut D,
/// ) -> Result<(), D::Error> {
///     let colors = |key, lit| {
///         let face = if lit || key == chosen { Rgb565::RED } else { Rgb565::BLUE };
///         KeyColors::new(face, face, Rgb565::WHITE)
///     };
///     view.painter(colors, |key, text| write!(text, "{}", key.distance(chosen)))
///         .draw(keypad.board(), keypad.held_keys(), lcd)
/// }
/// ```
#[must_use]
pub struct Painter<'a, Color, const HELD: usize, const CELLS: usize, Colors, Labels> {
    pub(super) view: &'a mut View<Color, HELD, CELLS>,
    pub(super) colors: Colors,
    pub(super) labels: Labels,
    pub(super) pictures: Option<Pictures<'a, Color>>,
}

impl<'a, Color, const HELD: usize, const CELLS: usize, Colors, Labels>
    Painter<'a, Color, HELD, CELLS, Colors, Labels>
where
    Color: PixelColor,
    Colors: Fn(Hex, bool) -> KeyColors<Color>,
    Labels: Fn(Hex, &mut dyn Write) -> fmt::Result,
{
    /// Puts a picture on each key's face, under its label. `pictures` is given a key and each pixel's
    /// offset from its centre, and gives the colour there, or `None` to leave the face.
    pub fn with_pictures(self, pictures: &'a dyn Fn(Hex, Pixel) -> Option<Color>) -> Self {
        Self {
            pictures: Some(pictures),
            ..self
        }
    }

    /// Draws the whole screen with the `held` keys lit, as after a pan or a zoom. Each pixel is
    /// sent once.
    ///
    /// # Errors
    ///
    /// If the target fails. Draw the whole screen again after that.
    pub fn draw<D: DrawTarget<Color: From<Color>>>(
        &mut self,
        board: &Board<impl PixelGrid, impl KeySet>,
        held: impl IntoIterator<Item = Hex>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let style = self.view.style(&self.colors, &self.labels, self.pictures);
        let view = &mut *self.view;
        view.forget();
        Chain::of(held, |held| {
            view.lit = held.iter().take(HELD).collect();
            view.crowd = Crowd::of(held.iter().skip(HELD));
            style.draw_screen(board, &|key| held.contains(key), target)
        })
    }

    /// Lights the `held` keys and no others, as [`View::refresh`] does.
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
        let style = self.view.style(&self.colors, &self.labels, self.pictures);
        Chain::of(held, |held| self.view.light(&style, board, held, target))
    }

    /// Draws one key, lit or not, as when its colour or its label has changed.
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
        let style = self.view.style(&self.colors, &self.labels, self.pictures);
        style.draw_key(board, key, lit, target)
    }
}

impl<Color: fmt::Debug, const HELD: usize, const CELLS: usize, Colors, Labels> fmt::Debug
    for Painter<'_, Color, HELD, CELLS, Colors, Labels>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Painter").field(&self.view).finish()
    }
}

impl<Color: PixelColor, const HELD: usize, const CELLS: usize> View<Color, HELD, CELLS> {
    fn light<D: DrawTarget<Color: From<Color>>>(
        &mut self,
        style: &KeyStyle<'_, Color>,
        board: &Board<impl PixelGrid, impl KeySet>,
        held: &Chain<'_>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        while let Some(&key) = self.lit.iter().find(|&&key| !held.contains(key)) {
            self.lit.retain(|&lit| lit != key);
            style
                .draw_key(board, key, false, target)
                .inspect_err(|_| self.crowd = Some(Crowd::with(self.crowd, key).half_drawn()))?;
        }

        let unlisted = self.unlisted(held);
        if unlisted == self.crowd {
            return Ok(());
        }
        self.crowd = self.crowd.map(Crowd::half_drawn);
        if let Some(crowd) = self.crowd {
            let was_freed = |&key: &Hex| crowd.may_have(key) && !held.contains(key);
            for key in board.keys().filter(was_freed) {
                style.draw_key(board, key, false, target)?;
            }
        }
        self.crowd = unlisted.map(Crowd::half_drawn);
        for key in held.iter() {
            if !self.lit.contains(&key) {
                style.draw_key(board, key, true, target)?;
                // A key that finds no room is one of the crowd.
                _ = self.lit.push(key);
            }
        }
        self.crowd = self.unlisted(held);
        Ok(())
    }

    /// The `held` keys that are not in the list of lit ones.
    pub(super) fn unlisted(&self, held: &Chain<'_>) -> Option<Crowd> {
        Crowd::of(held.iter().filter(|key| !self.lit.contains(key)))
    }
}
