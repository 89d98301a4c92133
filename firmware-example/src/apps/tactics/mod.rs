//! A game of tactics for a 320x240 screen with no frame buffer: two small armies on an island of
//! 64 by 64 cells. This file takes the player's touches. The rules are in `battle`.

mod art;
mod battle;
mod event;
mod map;
mod panel;
mod picture;
mod red;
mod save;
mod terrain;
mod unit;

use embedded_graphics::{pixelcolor::Rgb888, prelude::DrawTarget};
use hexcore::Hex;
use hexcore_touch::{
    Board, Camera, Filter, Gesture, Gestures, Reading, Screen, calibration::Calibration,
};

use super::App;
use battle::{Battle, Nearby, Output};
pub use event::Event;
use panel::Panel;
use picture::Picture;
pub use save::Save;
use terrain::Terrain;
use unit::Stage;
pub use unit::{Kind, Side, Unit};

/// How long the player has to see each red move.
const PAUSE_MS: u32 = 400;

/// The game. Tap a unit to see its reach, and then a cell to move or a foe to strike. Drag to scroll.
#[derive(Clone, Debug)]
pub struct Tactics {
    battle: Battle,
    choice: Option<Choice>,
    /// The cell that the text beside the map is about.
    subject: Hex,
    /// When red made a move that the player is still looking at.
    shown_ms: Option<u32>,
    is_saved: bool,
    gestures: Gestures,
    camera: Camera,
    panel: Panel,
    picture: Picture,
}

/// The unit that the player has chosen, and what it can do.
#[derive(Clone, Debug)]
struct Choice {
    unit: usize,
    reach: Nearby,
    /// For each unit, the cell from which to strike it, if it can be struck.
    stands: [Option<Hex>; Unit::ROSTER.len()],
}

impl Tactics {
    /// The length of a [`Save`].
    pub const SAVE_BYTES: usize = save::BYTES;

    /// The flash that the map and the pixels of the sprites take.
    pub const MAP_AND_ART_BYTES: usize = map::SHAPE.len() + art::PIXEL_BYTES;

    /// A new game, for a resistive panel that gives positions as pixels.
    pub fn new() -> Self {
        let panel = Panel::on(Self::SCREEN);
        let mut game = Self {
            battle: Battle::new(),
            choice: None,
            subject: Hex::ZERO,
            shown_ms: None,
            is_saved: true,
            // A tap is a tap however long it takes, and however soon it follows another.
            gestures: Gestures::new(Filter::RESISTIVE)
                .with_long_press(0)
                .with_double_tap(0),
            camera: Camera::new(panel.board(Self::SCREEN)),
            panel,
            picture: Picture::new(),
        };
        game.begin();
        game
    }

    /// Takes up a saved game, and says whether it was one. If not, nothing changes.
    pub fn resume(&mut self, save: &Save) -> bool {
        self.battle.load(save).map(|()| self.begin()).is_some()
    }

    /// The game as it stands, if that is newer than the last that was taken. Ask after each poll.
    pub fn take_unsaved(&mut self) -> Option<Save> {
        (!core::mem::replace(&mut self.is_saved, true)).then(|| self.battle.save())
    }

    /// Both armies, with those that have fallen and those that the fog hides.
    pub fn units(&self) -> &[Unit] {
        &self.battle.units
    }

    /// The part of the map that shows.
    pub fn board(&self) -> &Board {
        self.camera.board()
    }

    fn begin(&mut self) {
        self.battle.look();
        let first = self.battle.army(Side::Blue).next();
        self.subject = first.map_or(Unit::ROSTER[0].cell, |(_, unit)| unit.cell);
        self.choice = None;
        self.camera.center_on(self.subject);
        self.picture.outdate();
    }

    fn is_reds_turn(&self) -> bool {
        self.battle.side == Side::Red && self.battle.winner().is_none()
    }

    fn tap(&mut self, tap: Gesture, output: Output<'_>) {
        if let Some(cell) = self.panel.minimap(self.screen()).key_at(tap.pixel()) {
            self.camera.center_on(cell);
            self.report_scroll(output);
        } else if self.is_reds_turn() {
            // The player does not care to watch.
            while self.is_reds_turn() {
                self.play_red(tap.time_ms(), output);
            }
        } else if tap.taps(self.panel.end) {
            self.end_turn(output);
        } else if tap.taps(self.panel.next) {
            self.choose_next(output);
        } else if let Some(cell) = tap.key() {
            self.tap_cell(cell, output);
        }
    }

    fn tap_cell(&mut self, cell: Hex, output: Output<'_>) {
        let unit = (self.battle.unit_at(cell)).filter(|_| self.battle.seen.contains(cell));
        let choice = self.choice.take();
        let order = choice.as_ref().and_then(|choice| match unit {
            Some(target) => Some((choice.unit, choice.stands[target]?, Some(target))),
            None => choice
                .reach
                .contains(cell)
                .then_some((choice.unit, cell, None)),
        });
        self.subject = cell;
        if let Some((index, to, target)) = order {
            self.battle.order(index, to, target, output);
            self.is_saved = false;
            self.choose(index);
        } else if let Some(index) = unit
            && choice.is_none_or(|choice| choice.unit != index)
            && self.choose(index)
        {
            output(Event::Select(self.battle.units[index]));
        } else {
            output(Event::Look(self.describe().0, cell));
        }
    }

    /// Shows what a unit can do, and says whether it is the player's and can do anything.
    fn choose(&mut self, index: usize) -> bool {
        let (battle, unit) = (&self.battle, &self.battle.units[index]);
        let can_act =
            unit.side == Side::Blue && unit.stage != Stage::Done && battle.winner().is_none();
        self.choice = can_act.then(|| battle.reach(unit)).flatten().map(|reach| {
            let stand = |foe: &Unit| {
                Battle::stand_for(unit, &reach, foe).filter(|_| battle.seen.contains(foe.cell))
            };
            Choice {
                unit: index,
                stands: battle.units.each_ref().map(stand),
                reach,
            }
        });
        self.choice.is_some()
    }

    fn choose_next(&mut self, output: Output<'_>) {
        let count = self.battle.units.len();
        let first = self.choice.as_ref().map_or(0, |choice| choice.unit + 1);
        let mut turns = (first..first + count).map(|turn| turn % count);
        match turns.find(|&index| self.battle.units[index].is_alive() && self.choose(index)) {
            Some(index) => {
                self.subject = self.battle.units[index].cell;
                output(Event::Select(self.battle.units[index]));
            }
            None => output(Event::Look(self.describe().0, self.subject)),
        }
        self.camera.center_on(self.subject);
    }

    /// Ends the player's turn, or starts again if the game is over.
    fn end_turn(&mut self, output: Output<'_>) {
        (self.choice, self.shown_ms, self.is_saved) = (None, None, false);
        if self.battle.winner().is_none() {
            return self.battle.end_turn(output);
        }
        self.battle = Battle::new();
        self.begin();
        output(Event::Turn(self.battle.turn, self.battle.side));
    }

    fn play_red(&mut self, now_ms: u32, output: Output<'_>) {
        let shown = (self.battle.play_red(output)).filter(|&cell| self.battle.seen.contains(cell));
        self.shown_ms = shown.map(|_| now_ms);
        // Red plays the same again after a power cut, so only its whole turn is worth the wear.
        self.is_saved &= self.is_reds_turn();
        if let Some(cell) = shown {
            self.subject = cell;
            if !self.shows(cell) && self.gestures.is_idle() {
                self.camera.center_on(cell);
            }
        }
    }

    fn red_is_due_in(&self, now_ms: u32) -> Option<u32> {
        let left = |shown_ms| PAUSE_MS.saturating_sub(now_ms.wrapping_sub(shown_ms));
        self.is_reds_turn().then(|| self.shown_ms.map_or(0, left))
    }

    /// Whether the middle of `cell` is on the screen.
    fn shows(&self, cell: Hex) -> bool {
        self.panel
            .map
            .contains(self.board().layout().center(cell).floor())
    }

    /// The name of what the player can see on the subject, and its health if it is a unit.
    fn describe(&self) -> (&'static str, Option<u8>) {
        let (battle, cell) = (&self.battle, self.subject);
        match battle.unit_at(cell).map(|index| &battle.units[index]) {
            Some(unit) if battle.seen.contains(cell) => (unit.kind.name(), Some(unit.health)),
            _ if battle.explored.contains(cell) => (Terrain::at(cell).name(), None),
            _ => ("unknown", None),
        }
    }

    fn report_scroll(&self, output: Output<'_>) {
        self.board()
            .key_at(self.panel.map.center())
            .map(Event::Scroll)
            .map(output);
    }

    /// Does `step`, and has the text and the minimap redrawn if anything came of it.
    fn act(&mut self, output: Output<'_>, step: &mut dyn FnMut(&mut Self, Output<'_>)) {
        let (was_moving, mut has_news) = (self.camera.is_moving(), false);
        let output = &mut |event| {
            has_news = true;
            output(event);
        };
        step(self, output);
        if was_moving && !self.camera.is_moving() {
            self.report_scroll(output);
        }
        if has_news {
            self.picture.outdate();
        }
    }
}

impl Default for Tactics {
    fn default() -> Self {
        Self::new()
    }
}

impl App for Tactics {
    type Output = Event;
    const SCREEN: Screen = Screen::new(320, 240);

    fn with_screen(mut self, screen: Screen) -> Self {
        self.panel = Panel::on(screen);
        self.camera = Camera::new(self.panel.board(screen));
        self.picture = Picture::new();
        self.camera.center_on(self.subject);
        self
    }

    fn with_filter(mut self, filter: Filter) -> Self {
        self.gestures = self.gestures.with_filter(filter);
        self
    }

    fn with_calibration(mut self, calibration: Calibration) -> Self {
        self.gestures = self.gestures.with_calibration(calibration);
        self
    }

    fn screen(&self) -> Screen {
        self.board().screen()
    }

    fn update(&mut self, now_ms: u32, reading: Reading<'_>, mut output: impl FnMut(Event)) {
        self.act(&mut output, &mut |game, output| {
            let gesture = game.camera.update(&mut game.gestures, now_ms, reading);
            if let Some(tap) = gesture.filter(|gesture| gesture.taps(game.screen().area())) {
                game.tap(tap, output);
            } else if game.red_is_due_in(now_ms) == Some(0) {
                game.play_red(now_ms, output);
            }
        });
    }

    fn cancel(&mut self, now_ms: u32, mut output: impl FnMut(Event)) {
        self.act(&mut output, &mut |game, _| {
            _ = game.camera.cancel(&mut game.gestures, now_ms)
        });
    }

    fn next_poll_in(&self, now_ms: u32) -> Option<u32> {
        let touch = self.camera.next_poll_in(&self.gestures, now_ms);
        let red = self.red_is_due_in(now_ms);
        red.map_or(touch, |red| Some(red.min(touch.unwrap_or(red))))
    }

    fn needs_redraw(&self) -> bool {
        !self.is_drawn()
    }

    fn draw<D: DrawTarget<Color: From<Rgb888>>>(&mut self, target: &mut D) -> Result<(), D::Error> {
        self.draw_rows(u16::MAX, target)
    }

    fn draw_part<D: DrawTarget<Color: From<Rgb888>>>(
        &mut self,
        target: &mut D,
    ) -> Result<(), D::Error> {
        self.draw_rows(picture::ROWS_BETWEEN_POLLS, target)
    }
}
