//! How a key looks: an outline, a face and a label.

use core::{
    fmt::{self, Write},
    ops::Range,
};

use embedded_graphics::{mono_font::MonoFont, prelude::*};
use hexcore::{Hex, Pixel, PixelGrid};

use super::{
    KeyColors,
    label::Label,
    raster::{self, Brush},
    row::Row,
    text::Written,
};
use crate::{Board, KeySet};

const MAX_LABEL_CHARACTERS: usize = 16;

/// The colour of a key's picture at an offset from its centre, where it has one.
pub(super) type Pictures<'a, Color> = &'a dyn Fn(Hex, Pixel) -> Option<Color>;

/// Draws keys, and remembers nothing. Its code exists once, whatever the closures.
pub(super) struct KeyStyle<'a, Color> {
    pub(super) background: Color,
    pub(super) font: &'a MonoFont<'a>,
    pub(super) colors: &'a dyn Fn(Hex, bool) -> KeyColors<Color>,
    pub(super) labels: &'a dyn Fn(Hex, &mut dyn Write) -> fmt::Result,
    pub(super) pictures: Option<Pictures<'a, Color>>,
}

impl<Color: PixelColor> KeyStyle<'_, Color> {
    pub(super) fn draw_screen<D: DrawTarget<Color: From<Color>>>(
        &self,
        board: &Board<impl PixelGrid, impl KeySet>,
        is_lit: &dyn Fn(Hex) -> bool,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let background = self.background.into();
        let brush = &mut KeyBrush {
            style: self,
            board,
            is_lit,
            background,
        };
        raster::draw_rows(brush, board, 0..i32::MAX, background, target)
    }

    pub(super) fn draw_key<D: DrawTarget<Color: From<Color>>>(
        &self,
        board: &Board<impl PixelGrid, impl KeySet>,
        key: Hex,
        lit: bool,
        target: &mut D,
    ) -> Result<(), D::Error> {
        if !board.has_key(key) {
            return Ok(());
        }
        let background = self.background.into();
        let brush = &mut KeyBrush {
            style: self,
            board,
            is_lit: &|_| lit,
            background,
        };
        raster::draw_cell(brush, board, key, background, target)
    }
}

/// A style on one board, in a target's colours.
struct KeyBrush<'a, Color, L, K, C> {
    style: &'a KeyStyle<'a, Color>,
    board: &'a Board<L, K>,
    is_lit: &'a dyn Fn(Hex) -> bool,
    background: C,
}

impl<Color, L: PixelGrid, K: KeySet, C: PixelColor + From<Color>> KeyBrush<'_, Color, L, K, C> {
    #[inline(never)]
    fn paint_picture(&self, key: Hex, face: &Range<i32>, row: &mut Row<'_, C>) -> Option<()> {
        let (picture, center) = (
            self.style.pictures?,
            self.board.layout().center(key).floor(),
        );
        let y = row.y - center.y;
        let (left, pixels) = row.part(face)?;
        for (pixel, x) in pixels.iter_mut().zip(left - center.x..) {
            *pixel = picture(key, Pixel::new(x, y)).map_or(*pixel, C::from);
        }
        Some(())
    }
}

impl<Color, L, K, C> Brush<2> for KeyBrush<'_, Color, L, K, C>
where
    Color: PixelColor,
    L: PixelGrid,
    K: KeySet,
    C: PixelColor + From<Color>,
{
    type Color = C;
    /// The key is there only if it has a picture.
    type Look = (KeyColors<C>, Label<MAX_LABEL_CHARACTERS>, Option<Hex>);

    fn blank(&self) -> Self::Look {
        let color = self.background;
        (KeyColors::new(color, color, color), Label::EMPTY, None)
    }

    fn look(&mut self, cell: Option<Hex>, look: &mut Self::Look) -> Range<i32> {
        let (style, board) = (self.style, self.board);
        let Some(key) = cell.filter(|&cell| board.has_key(cell)) else {
            *look = self.blank();
            return 0..0;
        };
        let center = board.layout().center(key).floor();
        let colors = (style.colors)(key, (self.is_lit)(key));
        *look = (colors.convert(), Label::EMPTY, style.pictures.and(cell));
        let text = Written(|text: &mut dyn Write| (style.labels)(key, text));
        let is_whole = look.1.write(style.font, center, &text).is_ok();
        // A key is convex, so it holds the text if it holds the text's corners.
        let mut corners = look.1.corners(style.font).into_iter();
        if !(is_whole && corners.all(|corner| board.key_at(corner) == Some(key))) {
            look.1 = Label::EMPTY;
        }
        match style.pictures {
            Some(_) => 0..i32::MAX,
            None => look.1.rows(style.font),
        }
    }

    #[inline(always)]
    fn paint(
        &self,
        (colors, label, key): &Self::Look,
        spans: &[Range<i32>; 2],
        row: &mut Row<'_, C>,
    ) {
        colors.paint(spans, row);
        if let Some(key) = *key {
            self.paint_picture(key, &spans[1], row);
        }
        label.paint(self.style.font, colors.label, row);
    }
}

impl<C: PixelColor> KeyColors<C> {
    /// Paints a row of a face, and of the outline around it.
    #[inline(always)]
    pub(super) fn paint(&self, [whole, face]: &[Range<i32>; 2], row: &mut Row<'_, C>) {
        if face.is_empty() {
            return row.fill(whole, self.outline);
        }
        row.fill(&(whole.start..face.start), self.outline);
        row.fill(face, self.face);
        row.fill(&(face.end..whole.end), self.outline);
    }

    pub(super) fn convert<Other: From<C>>(self) -> KeyColors<Other> {
        KeyColors::new(self.outline.into(), self.face.into(), self.label.into())
    }
}
