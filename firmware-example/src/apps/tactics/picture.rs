//! Keeps the screen up to date with the game.

use embedded_graphics::{pixelcolor::Rgb888, prelude::DrawTarget};
use hexcore_touch::display::{Text, View};

use super::{Side, Tactics, Unit, art};
use crate::apps::App;

/// About 3 ms of a 40 MHz bus.
pub(super) const ROWS_BETWEEN_POLLS: u16 = 24;

#[derive(Clone, Debug)]
pub(super) struct Picture {
    map: View<Rgb888, 0, { View::needed(&art::LAYOUT, 256, 240) }>,
    has_background: bool,
    /// Whether the minimap and the text are up to date.
    has_news: bool,
    /// Whether each button was drawn lit, once they have been drawn.
    buttons: Option<[bool; 2]>,
}

impl Picture {
    pub(super) const fn new() -> Self {
        Self {
            map: View::new(art::THEME),
            has_background: false,
            has_news: false,
            buttons: None,
        }
    }

    /// Has everything beside the map drawn again. The map finds its own changes.
    pub(super) const fn outdate(&mut self) {
        (self.has_news, self.buttons) = (false, None);
    }
}

impl Tactics {
    pub(super) fn is_drawn(&self) -> bool {
        let Picture {
            map,
            has_news,
            buttons,
            ..
        } = &self.picture;
        let tile = |cell| art::tile(&self.battle, self.choice.as_ref(), cell);
        *has_news && *buttons == Some(self.held_buttons()) && map.shows_tiles(self.board(), tile)
    }

    /// Draws up to `rows` of the map, and once that is whole, what has changed beside it.
    pub(super) fn draw_rows<D: DrawTarget<Color: From<Rgb888>>>(
        &mut self,
        rows: u16,
        target: &mut D,
    ) -> Result<(), D::Error> {
        if !self.picture.has_background {
            self.picture
                .map
                .draw_text(self.screen().area(), "", target)?;
            self.picture.has_background = true;
        }
        let tile = |cell| art::tile(&self.battle, self.choice.as_ref(), cell);
        if !(self.picture.map).draw_tiles(self.camera.board(), tile, rows, target)? {
            return Ok(());
        }
        if !self.picture.has_news {
            self.draw_news(target)?;
            self.picture.has_news = true;
        }
        let held = self.held_buttons();
        if self.picture.buttons != Some(held) {
            let end = if self.battle.winner().is_some() {
                "New game"
            } else {
                "End turn"
            };
            self.picture
                .map
                .draw_button(self.panel.next, "Next unit", held[0], target)?;
            self.picture
                .map
                .draw_button(self.panel.end, end, held[1], target)?;
            self.picture.buttons = Some(held);
        }
        Ok(())
    }

    fn draw_news<D: DrawTarget<Color: From<Rgb888>>>(
        &self,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let mut view: View<Rgb888, 0> = View::new(art::THEME);
        let dot = |cell| art::dot(&self.battle, cell, self.shows(cell));
        view.draw_tiles(&self.panel.minimap(self.screen()), dot, u16::MAX, target)?;

        let ([first, second, third], (name, health)) = (self.panel.lines, self.describe());
        let turn = ("Turn ", u32::from(self.battle.turn));
        let state: &dyn Text = match (self.battle.winner(), self.battle.side) {
            (Some(Side::Blue), _) => &"You won!",
            (Some(Side::Red), _) => &"You lost",
            (None, Side::Red) => &"Red moves",
            (None, Side::Blue) => &turn,
        };
        view.draw_text(first, state, target)?;
        view.draw_text(second, name, target)?;
        let health =
            health.map(|health| (u32::from(health), (" of ", u32::from(Unit::FULL_HEALTH))));
        view.draw_text(third, health, target)
    }

    fn held_buttons(&self) -> [bool; 2] {
        [self.panel.next, self.panel.end].map(|button| self.gestures.holds(button))
    }
}
