use hexcore::Hex;

use super::{
    Event, EventKind, Mode,
    finger::{Slot, State},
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
    /// The waiting contacts that were cancelled, and so never get a slot.
    pub(super) cancelled: u16,
    pub(super) calibration: Calibration,
    pub(super) board: B,
    pub(super) dropped_presses: u32,
    pub(super) queue: Queue<CONTACTS, EVENTS>,
}

impl<const CONTACTS: usize, const EVENTS: usize, B: AsBoard> Switches<CONTACTS, EVENTS, B> {
    /// Takes the finger in `slot` through one poll, and frees the slot when it is gone. Says
    /// whether it is still down.
    pub(super) fn follow(
        &mut self,
        slot: &mut Option<Slot>,
        gap_ms: u32,
        contacts: Option<&[Contact]>,
    ) -> bool {
        let Some(finger) = slot else { return false };
        finger.before = finger.now;
        let (position, lifted) = match finger.track.update(&self.filter, gap_ms, contacts) {
            Change::None => return !finger.track.lifting,
            Change::At(position) => (Some(position), false),
            Change::Lifted => (finger.track.brief_tap(), true),
            Change::Lost => {
                self.end_press(finger, EventKind::Cancel);
                *slot = None;
                return false;
            }
        };
        if let Some(position) = position {
            self.slide(finger, position);
        }
        if let State::Over(key) = finger.now.state
            && (lifted || self.mode != Mode::Commit)
        {
            if self.queue.has_room_for_press() {
                finger.now.state = State::Pressing(key);
                self.emit(EventKind::Press, finger, key);
            } else if self.queue.is_kept_up_with() {
                // This poll alone has filled the queue, so the next will have room even for a tap.
                return !lifted;
            }
        }
        if lifted {
            self.count_if_unpressed(finger);
            self.end_press(finger, EventKind::Release);
            *slot = None;
        }
        !lifted
    }

    fn slide(&mut self, finger: &mut Slot, position: RawPoint) {
        let board = self.board.as_board();
        let has_pixel = match self.calibration.apply(position) {
            _ if matches!(finger.now.state, State::Ignored) => return,
            Some(pixel) => {
                let pixel = board.screen().rotate(pixel);
                (finger.now.pixel, finger.now.pressure) = (pixel, finger.track.pressure);
                if let Some(key) = finger.now.state.key()
                    && (self.mode == Mode::Latch || board.is_near(key, pixel, self.filter.margin))
                {
                    return;
                }
                true
            }
            None if self.mode == Mode::Latch || finger.now.state.key().is_none() => return,
            None => false,
        };
        self.pick(finger, has_pixel);
    }

    /// Takes the finger off its key, and onto the one under its pixel, unless it is a button's.
    // Out of line, so that a finger which stays on its key has the registers to itself.
    #[inline(never)]
    fn pick(&mut self, finger: &mut Slot, has_pixel: bool) {
        if self.mode != Mode::Commit {
            self.count_if_unpressed(finger);
        }
        self.end_press(finger, EventKind::Release);
        let board = self.board.as_board();
        match finger.now.state {
            State::Beside => return,
            State::Landing if board.is_beside(finger.now.pixel) => {
                return finger.now.state = State::Beside;
            }
            _ => finger.now.state = State::Searching,
        }
        if has_pixel && let Some(key) = board.key_at(finger.now.pixel) {
            finger.now.state = State::Over(key);
        }
    }

    /// Ends the finger's press, if it has one. The caller gives the finger its next state.
    pub(super) fn end_press(&mut self, finger: &Slot, end: EventKind) {
        if let State::Pressing(key) = finger.now.state {
            self.emit(end, finger, key);
        }
    }

    /// Counts a finger that leaves a key which it had no room to press.
    fn count_if_unpressed(&mut self, finger: &Slot) {
        if matches!(finger.now.state, State::Over(_)) {
            self.count_dropped_press();
        }
    }

    pub(super) const fn count_dropped_press(&mut self) {
        self.dropped_presses = self.dropped_presses.wrapping_add(1);
    }

    fn emit(&mut self, kind: EventKind, finger: &Slot, key: Hex) {
        let narrow = |coordinate: i32| coordinate.clamp(0, u16::MAX.into()) as u16;
        self.queue.push(Event {
            time_ms: self.now_ms,
            key,
            contact: finger.track.id,
            kind,
            pixel: [narrow(finger.now.pixel.x), narrow(finger.now.pixel.y)],
            pressure: finger.now.pressure,
        });
    }
}
