//! A watch's launcher: a round screen over a larger map of icons.

mod action;
mod icons;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use hexcore::{ArrayBitSet, BitSet, Hex, Orientation, Pixel, PixelLayout};
use hexcore_touch::{
    Board, Camera, Filter, Gesture, GestureKind, Gestures, Reading, Screen,
    calibration::Calibration,
    display::{KeyColors, Theme, View},
};

use super::{App, mix};
pub use action::Action;
use icons::{Icon, MAP};

const LAYOUT: PixelLayout = PixelLayout::new(Orientation::Pointy, 72, 84, 42);

/// The theme gives only the background: each icon has colours of its own.
const UNSEEN: KeyColors<Rgb888> = KeyColors::new(Rgb888::BLACK, Rgb888::BLACK, Rgb888::BLACK);

/// The launcher. Tap to open, hold to pin, drag to pan and pinch to zoom.
#[derive(Clone, Debug)]
pub struct Launcher {
    gestures: Gestures,
    camera: Camera,
    pinned: ArrayBitSet<{ BitSet::needed(MAP) }>,
    view: View<Rgb888>,
    /// The board and the lit key at the last redraw, unless everything is to be drawn.
    drawn: Option<(Board, Option<Hex>)>,
}

impl Launcher {
    /// A launcher that takes positions as pixels of its screen.
    pub fn new() -> Self {
        Self {
            gestures: Gestures::new(Filter::CAPACITIVE)
                .with_swipe(0)
                .with_double_tap(0)
                .with_two_finger_pan(true),
            camera: camera(Self::SCREEN),
            pinned: ArrayBitSet::new(MAP),
            view: View::new(Theme::new(Rgb888::BLACK, UNSEEN, UNSEEN)),
            drawn: None,
        }
    }

    /// Zooms in by `notches` of a crown or a mouse wheel, or out by fewer than 0. What is `about` a
    /// pixel stays there. Each notch goes to the next tenth, so any zoom can get back to 100%.
    pub fn turn_wheel(&mut self, about: Pixel, notches: i32) -> Action {
        let zoom = i32::from(self.camera.zoom());
        let tenths = if notches < 0 {
            (zoom + 9) / 10
        } else {
            zoom / 10
        };
        if notches != 0 {
            let percent = 10 * tenths.saturating_add(notches).clamp(1, 100);
            self.camera.zoom_about(about, percent as u16);
        }
        self.view()
    }

    fn act(&mut self, gesture: Gesture) -> Option<Action> {
        match gesture.kind() {
            GestureKind::Tap => Some(Action::Open(Icon::on(gesture.key()?).name)),
            GestureKind::LongPress => Some(self.toggle(gesture.key()?)),
            GestureKind::DragEnd(_) | GestureKind::PinchEnd(_) => Some(self.view()),
            _ => None,
        }
    }

    fn view(&self) -> Action {
        let origin = self.camera.board().layout().origin().floor();
        Action::View(origin - self.screen().center(), self.camera.zoom().into())
    }

    fn toggle(&mut self, key: Hex) -> Action {
        self.drawn = None;
        if self.pinned.remove(key) {
            return Action::Unpin(Icon::on(key).name);
        }
        self.pinned.insert(key);
        Action::Pin(Icon::on(key).name)
    }
}

/// Any icon can come to the middle. The map is too small to fling.
fn camera(screen: Screen) -> Camera {
    let board = Board::new(LAYOUT.with_origin(screen.center()), screen);
    let camera = Camera::new(board.with_shape(MAP).with_gap(3));
    camera
        .with_rim_to_center(true)
        .with_zooms(50, 200)
        .with_fling(false)
}

impl Default for Launcher {
    fn default() -> Self {
        Self::new()
    }
}

impl App for Launcher {
    type Output = Action;
    const SCREEN: Screen = Screen::new(240, 240).round();

    fn with_screen(self, screen: Screen) -> Self {
        Self {
            camera: camera(screen),
            ..self
        }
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
        self.camera.board().screen()
    }

    fn update(&mut self, now_ms: u32, reading: Reading<'_>, output: impl FnMut(Action)) {
        let gesture = self.camera.update(&mut self.gestures, now_ms, reading);
        gesture.and_then(|gesture| self.act(gesture)).map(output);
    }

    fn cancel(&mut self, now_ms: u32, output: impl FnMut(Action)) {
        let gesture = self.camera.cancel(&mut self.gestures, now_ms);
        gesture.and_then(|gesture| self.act(gesture)).map(output);
    }

    fn next_poll_in(&self, now_ms: u32) -> Option<u32> {
        self.camera.next_poll_in(&self.gestures, now_ms)
    }

    fn needs_redraw(&self) -> bool {
        self.drawn != Some((*self.camera.board(), self.gestures.held_key()))
    }

    fn draw<D: DrawTarget<Color: From<Rgb888>>>(&mut self, target: &mut D) -> Result<(), D::Error> {
        let (board, held) = (self.camera.board(), self.gestures.held_key());
        let drawn = self.drawn.take().filter(|drawn| drawn.0 == *board);
        let paints = |key| Icon::on(key).paints(self.pinned.contains(key), held == Some(key));
        let colors = |key, _| {
            let (face, ink) = paints(key);
            KeyColors::new(mix(face, Rgb888::BLACK, 45), face, ink)
        };
        let width = board.layout().width().max(1);
        let icons = |key, offset| {
            let percent = Icon::ink_at(key, offset, width)?;
            let (face, ink) = paints(key);
            Some(mix(face, ink, percent))
        };
        let mut painter = self
            .view
            .painter(colors, |_, _| Ok(()))
            .with_pictures(&icons);
        match drawn {
            None => painter.draw(board, held, target)?,
            Some(_) => painter.refresh(board, held, target)?,
        }
        self.drawn = Some((*board, held));
        Ok(())
    }
}
