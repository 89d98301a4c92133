//! A map of colours and sprites.

mod brush;
mod palettes;
mod shown;
mod sprite;
mod tile;

use core::hash::Hash;

use embedded_graphics::prelude::*;
use hexcore::{Hex, Orientation, PixelGrid, PixelLayout};

use brush::TileBrush;
pub(super) use shown::{Print, Shown};
pub use sprite::{Sprite, pixels_of_text};
pub use tile::Tile;

use super::{View, raster};
use crate::{Board, KeySet};

impl View<()> {
    /// The `CELLS` with which a view tracks every tile of `layout` that can show in `width` by
    /// `height` pixels, however it is panned.
    pub const fn needed(layout: &PixelLayout, width: u16, height: u16) -> usize {
        let (tile_width, tile_height) = (layout.width() as usize, layout.height() as usize);
        let (width, height) = (width as usize + tile_width, height as usize + tile_height);
        let side = layout.side() as usize;
        match layout.orientation() {
            Orientation::Pointy => {
                width.div_ceil(tile_width) * (2 * height).div_ceil(tile_height + side)
            }
            Orientation::Flat => {
                height.div_ceil(tile_height) * (2 * width).div_ceil(tile_width + side)
            }
        }
    }
}

impl<Color: PixelColor + Hash, const HELD: usize, const CELLS: usize> View<Color, HELD, CELLS> {
    /// Draws what has changed of a map, and says whether the screen is now up to date.
    ///
    /// `tiles` says what each of the board's keys shows. Gaps and other cells are the theme's
    /// background. The first call, and one with a board that has moved, starts to draw every row.
    /// After that only cells whose tile has changed are drawn. A view tracks `CELLS` cells one by
    /// one (see [`View::needed`]), and draws every row when any other changes.
    ///
    /// It stops after about `rows` rows' worth of pixels, so that you can poll the panel, and the
    /// next call goes on from there. The map and the board may change in between.
    ///
    /// ```
    /// use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
    /// use hexcore::Hex;
    /// use hexcore_touch::{Board, display::{Sprite, Tile, View}, sprite};
    ///
    /// static PAWN: Sprite<Rgb565> = sprite!(&[Rgb565::BLACK, Rgb565::WHITE], ".#", [".#.", "###"]);
    ///
    /// fn show<D: DrawTarget<Color = Rgb565>>(
    ///     view: &mut View<Rgb565, 0, 200>, board: &Board, pawn: Hex, lcd: &mut D,
    /// ) -> Result<bool, D::Error> {
    ///     let tiles = |cell| Tile::new(Rgb565::GREEN).with_overlays([(cell == pawn).then_some(&PAWN)]);
    ///     view.draw_tiles(board, tiles, 24, lcd)
    /// }
    /// ```
    ///
    /// # Errors
    ///
    /// If the target fails. The next call then draws what is left.
    pub fn draw_tiles<D: DrawTarget<Color: From<Color>>>(
        &mut self,
        board: &Board<impl PixelGrid, impl KeySet>,
        tiles: impl Fn(Hex) -> Tile<Color>,
        rows: u16,
        target: &mut D,
    ) -> Result<bool, D::Error>
    where
        Color: 'static,
    {
        let shown: &mut Shown = &mut self.shown;
        shown.update(board, &tiles, rows, self.theme.background, target)
    }

    /// Whether the screen is up to date, so that [`draw_tiles`](Self::draw_tiles) would draw nothing.
    pub fn shows_tiles(
        &self,
        board: &Board<impl PixelGrid, impl KeySet>,
        tiles: impl Fn(Hex) -> Tile<Color>,
    ) -> bool
    where
        Color: 'static,
    {
        let shown = &self.shown;
        if shown.rows_left > 0 || shown.board != print_of(board) {
            return false;
        }
        let mut is_same = true;
        let tiles = on_keys(board, tiles, self.theme.background);
        let others = survey(board, &tiles, CELLS, &mut |at, _, print| {
            is_same &= shown.cells.get(at) == Some(&print);
        });
        is_same && others == shown.others
    }
}

impl<Color, const HELD: usize, const CELLS: usize> View<Color, HELD, CELLS> {
    /// Has the next [`draw_tiles`](Self::draw_tiles) draw every row. Call it when something else
    /// has drawn over the map.
    pub const fn forget(&mut self) {
        self.shown.board = Print::NONE;
    }
}

impl Shown {
    #[inline(never)]
    fn update<Color: PixelColor + Hash, D: DrawTarget<Color: From<Color>>>(
        &mut self,
        board: &Board<impl PixelGrid, impl KeySet>,
        tiles: &dyn Fn(Hex) -> Tile<Color>,
        rows: u16,
        background: Color,
        target: &mut D,
    ) -> Result<bool, D::Error> {
        let (area, tile) = (board.viewport(), board.layout().upright());
        let (width, height) = (area.xs().len() as u32, area.ys().len() as u32);
        let (tiles, background) = (&on_keys(board, tiles, background), background.into());
        let memory = &mut [background; _];
        let brush = &mut TileBrush::new(board.layout(), tiles, background, memory);
        let mut pixels_left = u32::from(rows.max(1)) * width.max(1);
        while pixels_left > 0 {
            let has_moved = core::mem::replace(&mut self.board, print_of(board)) != self.board;
            let (first, mut is_behind, mut result) =
                (core::mem::take(&mut self.next_cell), false, Ok(()));
            let others = survey(board, tiles, self.cells.len(), &mut |at, cell, print| {
                let Some(shown) = self.cells.get_mut(at).filter(|shown| **shown != print) else {
                    return;
                };
                if has_moved {
                    return *shown = print;
                }
                // Rows that are drawn before its turn would leave the cell half old and half new.
                *shown = Print::NONE;
                if self.rows_left > 0 || at < first || pixels_left == 0 || result.is_err() {
                    return is_behind = true;
                }
                result = raster::draw_cell(brush, board, cell, background, target)
                    .map(|()| *shown = print);
                pixels_left = pixels_left.saturating_sub((tile.width() * tile.height()) as u32);
                // Cells that change all the time must not keep the later ones waiting.
                self.next_cell = if pixels_left == 0 { at + 1 } else { 0 };
            });
            if core::mem::replace(&mut self.others, others) != others || has_moved {
                self.rows_left = height;
            }
            result?;

            // Going on from the last row, and not from the top, keeps all of a moving map fresh.
            while self.rows_left > 0 && pixels_left > 0 {
                let from = if self.next_row < height {
                    self.next_row
                } else {
                    0
                };
                let rows = pixels_left
                    .div_ceil(width.max(1))
                    .min(self.rows_left)
                    .min(height - from);
                let top = area.top_left().y + from as i32;
                raster::draw_rows(brush, board, top..top + rows as i32, background, target)?;
                pixels_left = pixels_left.saturating_sub(rows * width);
                (self.next_row, self.rows_left) = (from + rows, self.rows_left - rows);
            }
            if self.rows_left == 0 {
                self.next_row = 0;
                if !is_behind {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

/// `tiles` where the board has a key, and the background elsewhere.
fn on_keys<Color: Copy + 'static>(
    board: &Board<impl PixelGrid, impl KeySet>,
    tiles: impl Fn(Hex) -> Tile<Color>,
    background: Color,
) -> impl Fn(Hex) -> Tile<Color> {
    move |cell| {
        if board.has_key(cell) {
            tiles(cell)
        } else {
            Tile::new(background)
        }
    }
}

/// Gives `each` the place, the cell and the print of the `first` cells that show, and returns one
/// print for all the others.
#[inline(never)]
fn survey<Color: Hash>(
    board: &Board<impl PixelGrid, impl KeySet>,
    tiles: &dyn Fn(Hex) -> Tile<Color>,
    first: usize,
    each: &mut dyn FnMut(usize, Hex, Print),
) -> Print {
    let (area, mut others) = (board.viewport(), Print::NONE);
    let Some(last) = area.last() else {
        return others;
    };
    let cells = board.layout().hexes_in(area.top_left(), last);
    for (at, cell) in cells.enumerate() {
        let tile = tiles(cell);
        if at < first {
            each(at, cell, Print::of(&tile));
        } else {
            tile.hash(&mut others);
        }
    }
    others
}

/// The print of all that decides which pixels are whose.
#[inline(never)]
fn print_of(board: &Board<impl PixelGrid, impl KeySet>) -> Print {
    Print::of(&(
        board.layout(),
        board.viewport(),
        board.gap(),
        board.screen(),
    ))
}
