//! From readings to taps, swipes, drags and pinches.

mod gesture;
mod measure;
mod pointers;

use hexcore::{Hex, Pixel, PixelGrid};

pub use gesture::{Gesture, GestureKind, Pinch};
use measure::{PARTS, length};
use pointers::{Pointer, Pointers};

use crate::{Area, Board, Filter, KeySet, Reading, calibration::Calibration, filter::Change};

/// Turns polls of a touch panel into [`Gesture`]s of one finger or two.
///
/// It keeps no board and no queue. Each poll is given the board as it is now, and gives at most
/// one gesture. A tap is reported as the finger lifts, and never held back to see if a second comes.
///
/// ```
/// use hexcore::{Orientation, PixelLayout};
/// use hexcore_touch::{Board, Contact, Filter, Gestures, RawPoint, Reading, Screen};
///
/// let board = Board::new(PixelLayout::new(Orientation::Pointy, 32, 32, 16), Screen::new(320, 240));
/// let mut gestures = Gestures::new(Filter::CAPACITIVE);
/// for (now_ms, x) in [(0, 32), (50, 90)] {
///     gestures.update(now_ms, Reading::Touch(&[Contact::new(0, RawPoint::new(x, 0))]), &board);
/// }
///
/// let gesture = gestures.update(100, Reading::NoTouch, &board).unwrap();
/// assert_eq!(gesture.to_string(), "swipe 1,0 1,0");
/// ```
#[derive(Clone, Debug)]
pub struct Gestures {
    pointers: Pointers,
    slop: u8,
    long_press_ms: u16,
    double_tap_ms: u16,
    swipe_ms: u16,
    two_finger_pan: bool,
    state: State,
    /// Where the gesture in progress began.
    start: Spot,
    /// A tap that the next can double, and when it lifted.
    last_tap: Option<(Spot, u32)>,
}

#[derive(Clone, Copy, Debug)]
struct Spot {
    pixel: Pixel,
    key: Option<Hex>,
    is_in_viewport: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Idle,
    /// One finger that has not moved. It is a tap until it has been `long`.
    Still {
        long: bool,
    },
    /// One finger, last reported this far from its start.
    Dragging(Pixel),
    /// Two fingers that began `span` apart, and what was last reported of them.
    Pinching {
        span: u32,
        last: Option<Pinch>,
    },
    /// What is left of two fingers, which does nothing alone.
    Spent,
}

impl Gestures {
    /// Gestures with the default limits, that take positions as pixels of the unrotated screen.
    pub const fn new(filter: Filter) -> Self {
        Self {
            pointers: Pointers::new(filter),
            slop: 10,
            long_press_ms: 500,
            double_tap_ms: 300,
            swipe_ms: 300,
            two_finger_pan: false,
            state: State::Idle,
            start: Spot {
                pixel: Pixel::ZERO,
                key: None,
                is_in_viewport: true,
            },
            last_tap: None,
        }
    }

    /// The same gestures, with positions going through `calibration`.
    #[must_use]
    pub const fn with_calibration(mut self, calibration: Calibration) -> Self {
        self.pointers.calibration = calibration;
        self
    }

    /// The same gestures, for a panel that needs another `filter`.
    #[must_use]
    pub const fn with_filter(mut self, filter: Filter) -> Self {
        self.pointers.filter = filter;
        self
    }

    /// A finger that moves `pixels` drags, and is no tap. Two whose distance changes by that much
    /// pinch. The default is 10, and 0 counts as 1.
    #[must_use]
    pub const fn with_slop(mut self, pixels: u8) -> Self {
        self.slop = if pixels == 0 { 1 } else { pixels };
        self
    }

    /// A finger that stays still for `ms` is a long press. The default is 500, and 0 gives none.
    ///
    /// Only polls make a press long: a pause between two counts for at most 50 ms.
    #[must_use]
    pub const fn with_long_press(mut self, ms: u16) -> Self {
        self.long_press_ms = ms;
        self
    }

    /// A tap that lands within `ms` of the last one's lift is a double tap. The default is 300,
    /// and 0 gives none.
    #[must_use]
    pub const fn with_double_tap(mut self, ms: u16) -> Self {
        self.double_tap_ms = ms;
        self
    }

    /// A drag that lifts within `ms` of landing is a swipe. The default is 300, and 0 gives none.
    #[must_use]
    pub const fn with_swipe(mut self, ms: u16) -> Self {
        self.swipe_ms = ms;
        self
    }

    /// Whether two fingers that move together past the slop begin a pinch, as well as two whose
    /// distance changes. By default they do not.
    #[must_use]
    pub const fn with_two_finger_pan(mut self, pans: bool) -> Self {
        self.two_finger_pan = pans;
        self
    }

    /// Takes one poll of the panel. A third finger waits for one of the two to lift.
    #[inline(never)]
    pub fn update(
        &mut self,
        now_ms: u32,
        reading: Reading<'_>,
        board: &Board<impl PixelGrid, impl KeySet>,
    ) -> Option<Gesture> {
        let spot_at = |pixel| Spot {
            pixel,
            key: board.key_at(pixel),
            is_in_viewport: board.viewport().contains(pixel),
        };
        let kind = match &self.pointers.update(now_ms, reading, board.screen()) {
            // A finger that is on its way up is no half of a pinch.
            [Some(a), Some(b)] if !a.track.lifting || self.is_past_one_finger() => {
                self.two_fingers([a, b], &spot_at)
            }
            [Some(finger), _] => self.one_finger(finger, &spot_at, &|by| {
                let direction = measure::direction(board.layout(), by);
                GestureKind::Swipe { direction, by }
            }),
            [None, _] => None,
        };
        if self.pointers.tracks().next().is_none() {
            self.state = State::Idle;
        }
        Some(self.gesture(now_ms, kind?))
    }

    /// Drops the gesture in progress, and ignores the fingers until they lift. A drag or a pinch
    /// gets its `Cancel`.
    ///
    /// Call it before polling stops. A pause in polling as long as the filter's
    /// [timeout](Filter::with_timeout) is then a sleep, and the tap that ends it counts.
    pub fn cancel(&mut self, now_ms: u32) -> Option<Gesture> {
        self.pointers.ignore();
        let kind = self.abandon(State::Idle)?;
        Some(self.gesture(now_ms, kind))
    }

    /// The key under a finger that has not moved, for a display to light.
    pub const fn held_key(&self) -> Option<Hex> {
        match self.state {
            State::Still { .. } => self.start.key,
            _ => None,
        }
    }

    /// Whether a finger that has not moved is in `area`, for a display to light a button.
    pub const fn holds(&self, area: Area) -> bool {
        matches!(self.state, State::Still { .. }) && area.contains(self.start.pixel)
    }

    /// Whether nothing is on the panel.
    pub fn is_idle(&self) -> bool {
        self.pointers.is_empty()
    }

    /// How many milliseconds after `now_ms` the next poll is due.
    ///
    /// `None` when nothing is on the panel, so firmware can sleep until the controller interrupts.
    pub fn next_poll_in(&self, now_ms: u32) -> Option<u32> {
        let (filter, polled_ms) = (&self.pointers.filter, self.pointers.polled_ms);
        (!self.is_idle()).then(|| filter.next_poll_in(now_ms, polled_ms, self.pointers.tracks()))
    }

    fn one_finger(
        &mut self,
        finger: &Pointer,
        spot_at: &dyn Fn(Pixel) -> Spot,
        swipe: &dyn Fn(Pixel) -> GestureKind,
    ) -> Option<GestureKind> {
        let pixel = finger.pixel?;
        if self.is_past_one_finger() {
            return None;
        } else if finger.change == Change::Lost {
            return self.abandon(State::Idle);
        } else if self.state == State::Idle {
            self.state = State::Still { long: false };
            self.start = spot_at(pixel);
        }
        let step = pixel - self.start.pixel;
        let is_far = self.is_past_slop(length(step));
        let lifted = finger.has_ended();
        // A touch that lands beside the viewport is a button's, wherever it goes from there.
        if self.start.key.is_none() && self.start.is_in_viewport {
            self.start.key = spot_at(pixel).key;
        }

        let (state, kind) = match self.state {
            // A flick can be over before any poll has seen it move.
            state if lifted && (is_far || matches!(state, State::Dragging(_))) => {
                let down_ms = finger.seen_ms.wrapping_sub(finger.landed_ms);
                let is_quick = self.swipe_ms > 0 && down_ms <= self.swipe_ms.into();
                let swipe = (is_quick && is_far).then(|| swipe(step));
                (State::Idle, swipe.or(Some(GestureKind::DragEnd(step))))
            }
            State::Dragging(last) if last == step => (self.state, None),
            State::Still { long } if !is_far => {
                let is_long = self.long_press_ms > 0 && finger.held_ms >= self.long_press_ms.into();
                let kind = match (long, is_long) {
                    (false, true) => Some(GestureKind::LongPress),
                    (false, false) if lifted => Some(self.tap(finger)),
                    _ => None,
                };
                let long = long || is_long;
                (State::Still { long }, kind)
            }
            _ => (State::Dragging(step), Some(GestureKind::Drag(step))),
        };
        self.state = if lifted { State::Idle } else { state };
        if kind.is_some_and(|kind| kind != GestureKind::Tap) {
            self.last_tap = None;
        }
        kind
    }

    fn tap(&mut self, finger: &Pointer) -> GestureKind {
        let doubles = |(first, lifted_ms): (Spot, u32)| {
            let apart = length(self.start.pixel - first.pixel);
            let is_close = match (first.key, self.start.key) {
                _ if first.is_in_viewport != self.start.is_in_viewport => false,
                (None, None) => !self.is_past_slop(apart / 2),
                (first, second) => first == second || !self.is_past_slop(apart),
            };
            let pause_ms = finger.landed_ms.wrapping_sub(lifted_ms);
            is_close && self.double_tap_ms > 0 && pause_ms <= self.double_tap_ms.into()
        };
        if let Some((first, _)) = self.last_tap.filter(|&tap| doubles(tap)) {
            self.start.key = first.key.or(self.start.key);
            return GestureKind::DoubleTap;
        }
        self.last_tap = Some((self.start, finger.seen_ms));
        GestureKind::Tap
    }

    fn two_fingers(
        &mut self,
        fingers: [&Pointer; 2],
        spot_at: &dyn Fn(Pixel) -> Spot,
    ) -> Option<GestureKind> {
        let (a, b) = (fingers[0].pixel?, fingers[1].pixel?);
        let has_ended = fingers.iter().any(|finger| finger.has_ended());
        let (apart, middle) = (length(b - a), measure::midpoint(a, b));
        self.last_tap = None;
        match self.state {
            _ if fingers.iter().any(|it| it.change == Change::Lost) => self.abandon(State::Spent),
            State::Dragging(step) => {
                self.state = State::Spent;
                Some(GestureKind::DragEnd(step))
            }
            State::Pinching { last, .. } if has_ended => {
                self.state = State::Spent;
                last.map(GestureKind::PinchEnd)
            }
            _ if has_ended => self.abandon(State::Spent),
            State::Pinching { span, last } => {
                let pinch = Pinch {
                    percent: measure::percent(apart, span),
                    by: middle - self.start.pixel,
                };
                let has_begun = last.is_some()
                    || self.is_past_slop(apart.abs_diff(span))
                    || (self.two_finger_pan && self.is_past_slop(length(pinch.by)));
                (has_begun && last != Some(pinch)).then(|| {
                    let last = Some(pinch);
                    self.state = State::Pinching { span, last };
                    GestureKind::Pinch(pinch)
                })
            }
            State::Idle | State::Still { .. } | State::Spent => {
                let (pixel, span, last) = (middle, apart, None);
                (self.start, self.state) = (spot_at(pixel), State::Pinching { span, last });
                None
            }
        }
    }

    /// Goes to the `next` state, and cancels a drag or a pinch that has been reported.
    fn abandon(&mut self, next: State) -> Option<GestureKind> {
        self.last_tap = None;
        let was_reported = match core::mem::replace(&mut self.state, next) {
            State::Dragging(_) => true,
            State::Pinching { last, .. } => last.is_some(),
            State::Idle | State::Still { .. } | State::Spent => false,
        };
        was_reported.then_some(GestureKind::Cancel)
    }

    const fn is_past_one_finger(&self) -> bool {
        matches!(self.state, State::Pinching { .. } | State::Spent)
    }

    const fn is_past_slop(&self, length: u32) -> bool {
        length >= self.slop as u32 * PARTS
    }

    const fn gesture(&self, time_ms: u32, kind: GestureKind) -> Gesture {
        Gesture {
            time_ms,
            kind,
            key: self.start.key,
            pixel: self.start.pixel,
        }
    }
}
