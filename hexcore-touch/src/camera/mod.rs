//! Which part of a large map shows.

mod fling;
mod rim;
mod zoom;

use hexcore::{Hex, Pixel, PixelLayout};

use crate::{AllKeys, Board, Gesture, GestureKind, Gestures, KeySet, Reading, arithmetic::round};
use fling::Fling;
use rim::Rim;
use zoom::Lens;

/// Positions are kept in these parts of a pixel, so that rounding never adds up to a pixel.
const FRACTION_BITS: u32 = 16;

/// Pans and zooms an upright [`Board`] within its viewport, by gestures or by your own calls.
///
/// If the board has a [shape](Board::with_shape), the camera stays on it.
///
/// ```
/// use hexcore::{Hex, Orientation, Pixel, PixelLayout, Shape};
/// use hexcore_touch::{Board, Camera, Screen};
///
/// let layout = PixelLayout::new(Orientation::Pointy, 28, 32, 16);
/// let board = Board::new(layout, Screen::new(320, 240)).with_shape(Shape::hexagon(40));
/// let mut camera = Camera::new(board).with_zooms(50, 200);
///
/// camera.center_on(Hex::new(9, -4));
/// camera.zoom_about(Pixel::new(160, 120), 150);
/// camera.pan(Pixel::new(42, 0));
/// assert_eq!(camera.board().key_at(Pixel::new(160, 120)), Some(Hex::new(8, -4)));
/// ```
#[derive(Clone, Debug)]
pub struct Camera<K = AllKeys> {
    board: Board<PixelLayout, K>,
    lens: Option<Lens>,
    rim: Option<Rim>,
    centers_rim: bool,
    place: Place,
    /// Where the drag or pinch in progress found it.
    grabbed: Option<Place>,
    fling: Fling,
}

#[derive(Clone, Copy, Debug)]
struct Place {
    /// The centre of cell (0,0), in parts of a pixel.
    origin: [i64; 2],
    zoom: u16,
}

impl<K: KeySet> Camera<K> {
    /// A camera at 100% that shows `board` as it is, or as near to that as stays on the map.
    pub fn new(board: Board<PixelLayout, K>) -> Self {
        let layout = board.layout();
        let mut camera = Self {
            board,
            lens: None,
            rim: board.shape().map(|shape| Rim::of(shape, layout)),
            centers_rim: false,
            place: Place {
                origin: parts(layout.origin().floor().into()),
                zoom: 100,
            },
            grabbed: None,
            fling: Fling::new(),
        };
        camera.go(camera.place);
        camera
    }

    /// Lets it zoom from `least` to `most` percent. By default it does not zoom, which suits sprites.
    #[must_use]
    pub fn with_zooms(mut self, least: u16, most: u16) -> Self {
        let lens = self.lens.unwrap_or(Lens::new(self.board.layout()));
        self.lens = Some(lens.with_zooms(least, most));
        self.zoom_about(self.board.viewport().center(), self.place.zoom);
        self
    }

    /// Whether a cell on the map's rim can come to the middle of the viewport, as icons should.
    /// By default the map stops when its rim reaches the viewport's edge.
    #[must_use]
    pub fn with_rim_to_center(mut self, centers_rim: bool) -> Self {
        self.centers_rim = centers_rim;
        self.go(self.place);
        self
    }

    /// Whether the map glides on when a finger leaves it at speed, as it does by default.
    #[must_use]
    pub const fn with_fling(mut self, flings: bool) -> Self {
        self.fling.is_enabled = flings;
        self
    }

    /// The board as it now shows: draw this, and pick on it.
    pub const fn board(&self) -> &Board<PixelLayout, K> {
        &self.board
    }

    /// The size of the cells, as a percentage of those that it was given.
    pub const fn zoom(&self) -> u16 {
        self.place.zoom
    }

    /// Whether a drag, a pinch or a fling is moving it.
    pub const fn is_moving(&self) -> bool {
        self.grabbed.is_some() || self.fling.is_running()
    }

    /// Moves the map across the screen `by` so many pixels.
    pub fn pan(&mut self, by: Pixel) {
        self.steer(|_, place| place.panned(parts(by.into())));
    }

    /// Zooms to `percent`. The point of the map that is `about` a pixel stays there, so zooming
    /// back about the same pixel gives the same picture.
    pub fn zoom_about(&mut self, about: Pixel, percent: u16) {
        self.steer(|camera, place| camera.zoomed(place, about, percent.into()));
    }

    /// Brings `cell` to the middle of the viewport.
    pub fn center_on(&mut self, cell: Hex) {
        self.pan(self.board.offset(cell, self.board.viewport().center()));
    }

    /// Takes one poll of the panel through `gestures`, and follows a drag or a pinch that began in
    /// the viewport. It gives every gesture back, except a tap that only stopped a fling.
    pub fn update(
        &mut self,
        gestures: &mut Gestures,
        now_ms: u32,
        reading: Reading<'_>,
    ) -> Option<Gesture> {
        if gestures.is_idle() || self.fling.is_running() {
            self.glide(now_ms);
        }
        let gesture = gestures.update(now_ms, reading, &self.board);
        if gestures.holds(self.board.viewport()) {
            self.fling.catch();
        }
        let gesture = gesture
            .filter(|gesture| !(self.fling.was_caught && gesture.taps(self.board.viewport())));
        self.fling.was_caught &= !gestures.is_idle();
        gesture.inspect(|gesture| self.follow(gesture))
    }

    /// [Cancels](Gestures::cancel) the gestures. A drag or a pinch springs back, and a fling stops.
    pub fn cancel(&mut self, gestures: &mut Gestures, now_ms: u32) -> Option<Gesture> {
        self.fling.stop();
        gestures
            .cancel(now_ms)
            .inspect(|gesture| self.follow(gesture))
    }

    /// [`Gestures::next_poll_in`], or sooner if a fling is due its next step.
    pub fn next_poll_in(&self, gestures: &Gestures, now_ms: u32) -> Option<u32> {
        (gestures.next_poll_in(now_ms)).or(self.fling.next_step_in(now_ms))
    }

    fn follow(&mut self, gesture: &Gesture) {
        use GestureKind::{Cancel, Drag, DragEnd, Pinch, PinchEnd, Swipe};
        if !self.board.viewport().contains(gesture.pixel()) {
            return;
        }
        // Each step is measured from where the gesture began, so that no rounding adds up.
        let (start, kind) = (self.grabbed.unwrap_or(self.place), gesture.kind());
        let place = match kind {
            Drag(by) | DragEnd(by) | Swipe { by, .. } => {
                self.fling.track(gesture.time_ms(), by);
                start.panned(parts(by.into()))
            }
            Pinch(pinch) | PinchEnd(pinch) => {
                let percent = pinch
                    .percent
                    .saturating_mul(start.zoom.into())
                    .saturating_add(50)
                    / 100;
                self.zoomed(start, gesture.pixel(), percent)
                    .panned(parts(pinch.by.into()))
            }
            Cancel => start,
            _ => return,
        };
        self.go(place);
        self.grabbed = matches!(kind, Drag(_) | Pinch(_)).then_some(start);
        match kind {
            Drag(_) => {}
            DragEnd(_) | Swipe { .. } => self.fling.release(),
            _ => self.fling.stop(),
        }
    }

    fn glide(&mut self, now_ms: u32) {
        let wanted = self.place.panned(self.fling.advance(now_ms));
        if wanted.origin != self.place.origin {
            self.go(wanted);
            self.fling
                .block([0, 1].map(|axis| self.place.origin[axis] != wanted.origin[axis]));
        }
    }

    /// Makes a move of the program's own. A gesture in progress goes on from there.
    fn steer(&mut self, change: impl Fn(&Self, Place) -> Place) {
        self.fling.stop();
        self.grabbed = self.grabbed.map(|start| change(self, start));
        self.go(change(self, self.place));
    }

    /// Shows `place`, or the nearest to it on the map. It stays put if no layout is so far out.
    fn go(&mut self, mut place: Place) {
        let tile = match &self.lens {
            Some(lens) => lens.tile(place.zoom),
            None => self.board.layout().try_with_origin(Pixel::ZERO).ok(),
        };
        let Some(tile) = tile else { return };
        let limits = (self.rim.as_ref())
            .map(|rim| rim.origins(&tile, self.board.viewport(), self.centers_rim));
        let mut nearest = [0; 2];
        for (axis, (origin, nearest)) in place.origin.iter_mut().zip(&mut nearest).enumerate() {
            if let Some(limits) = &limits {
                let [least, most] = parts(limits[axis]);
                *origin = (*origin).min(most).max(least);
            }
            *nearest = i32::try_from(round(*origin, FRACTION_BITS)).unwrap_or(i32::MAX);
        }
        if let Ok(layout) = tile.try_with_origin(nearest.into()) {
            (self.place, self.board) = (place, self.board.with_layout(layout));
        }
    }

    fn zoomed(&self, place: Place, about: Pixel, percent: u32) -> Place {
        (self.lens.as_ref()).map_or(place, |lens| lens.zoomed(place, about, percent))
    }
}

impl Place {
    #[inline(never)]
    const fn panned(self, [x, y]: [i64; 2]) -> Self {
        Self {
            origin: [self.origin[0] + x, self.origin[1] + y],
            ..self
        }
    }
}

#[inline(never)]
fn parts(pixels: [i32; 2]) -> [i64; 2] {
    pixels.map(|whole| i64::from(whole) << FRACTION_BITS)
}
