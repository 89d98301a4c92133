use hexcore::Hex;

use super::{
    Event, EventKind, Mode,
    finger::{News, Slot, State},
    queue::Queue,
};
use crate::{AsBoard, Contact, Filter, RawPoint, calibration::Calibration, filter::Change};

/// The part of a keypad that fingers act on.
// Small fields come first, where a Cortex-M0 reaches them in one instruction.
#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Switches<const CONTACTS: usize, const EVENTS: usize, B> {
    pub(super) now_ms: u32,
    pub(super) mode: Mode,
    pub(super) filter: Filter,
    pub(super) calibration: Calibration,
    pub(super) board: B,
    pub(super) dropped_presses: u32,
    pub(super) queue: Queue<CONTACTS, EVENTS>,
}

impl<const CONTACTS: usize, const EVENTS: usize, B: AsBoard> Switches<CONTACTS, EVENTS, B> {
    /// Takes the finger in `slot` through one poll, and frees the slot when it is gone.
    pub(super) fn follow(&mut self, slot: &mut Option<Slot>, contacts: Option<&[Contact]>) {
        let Some(finger) = slot else { return };
        if matches!(finger.state, State::Ignored)
            && finger.track.is_stale(&self.filter, self.now_ms)
        {
            *slot = None;
            return;
        }
        let pressure = finger.track.pressure;
        let change = finger.track.update(&self.filter, self.now_ms, contacts);
        finger.news = if finger.track.pressure == pressure {
            News::None
        } else {
            News::Changed
        };
        let (position, lifted) = match change {
            Change::None => return,
            Change::At(position) => (Some(position), false),
            Change::Lifted => (finger.track.brief_tap(&self.filter), true),
            Change::Lost => {
                self.end_press(finger, EventKind::Cancel);
                *slot = None;
                return;
            }
        };
        if let Some(position) = position {
            self.slide(finger, position);
        }
        if lifted || self.mode != Mode::Commit {
            self.press(finger);
        }
        // If this poll alone has filled the queue, the next will have room for the tap.
        let waits = matches!(finger.state, State::Over(_)) && self.queue.is_kept_up_with();
        if lifted && !waits {
            self.count_if_unpressed(finger);
            self.end_press(finger, EventKind::Release);
            *slot = None;
        }
    }

    fn slide(&mut self, finger: &mut Slot, position: RawPoint) {
        let board = self.board.as_board();
        let pixel = self
            .calibration
            .apply(position)
            .map(|pixel| board.screen().rotate(pixel));
        if let Some(pixel) = pixel {
            if matches!(finger.state, State::Landing) {
                (finger.state, finger.news) = (State::Searching, News::Changed);
            } else if pixel != finger.pixel {
                finger.news = News::Moved;
            }
            finger.pixel = pixel;
        }
        let stays = match finger.state {
            State::Searching => false,
            State::Over(key) | State::Pressing(key) => {
                self.mode == Mode::Latch
                    || pixel.is_some_and(|pixel| board.is_near(key, pixel, self.filter.margin))
            }
            State::Landing | State::Ignored => true,
        };
        if stays {
            return;
        }
        let key = pixel.and_then(|pixel| board.key_at(pixel));
        if key.is_some() || !matches!(finger.state, State::Searching) {
            finger.news = finger.news.max(News::Changed);
        }
        if self.mode != Mode::Commit {
            self.count_if_unpressed(finger);
        }
        self.end_press(finger, EventKind::Release);
        finger.state = key.map_or(State::Searching, State::Over);
    }

    fn press(&mut self, finger: &mut Slot) {
        if let State::Over(key) = finger.state
            && self.queue.has_room_for_press()
        {
            self.emit(EventKind::Press, finger, key);
            finger.state = State::Pressing(key);
        }
    }

    /// Ends the finger's press, if it has one. The caller gives the finger its next state.
    pub(super) fn end_press(&mut self, finger: &Slot, end: EventKind) {
        if let State::Pressing(key) = finger.state {
            self.emit(end, finger, key);
        }
    }

    /// Counts a finger that leaves a key which it had no room to press.
    fn count_if_unpressed(&mut self, finger: &Slot) {
        if matches!(finger.state, State::Over(_)) {
            self.count_dropped_press();
        }
    }

    pub(super) const fn count_dropped_press(&mut self) {
        self.dropped_presses = self.dropped_presses.saturating_add(1);
    }

    fn emit(&mut self, kind: EventKind, finger: &Slot, key: Hex) {
        let narrow = |coordinate: i32| coordinate.clamp(0, u16::MAX.into()) as u16;
        self.queue.push(Event {
            time_ms: self.now_ms,
            key,
            contact: finger.track.id,
            kind,
            pixel: [narrow(finger.pixel.x), narrow(finger.pixel.y)],
            pressure: finger.track.pressure,
        });
    }
}
