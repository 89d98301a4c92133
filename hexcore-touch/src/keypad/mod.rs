//! From readings to key events.

mod board;
mod event;
mod queue;

use core::{iter::FusedIterator, slice};

use hexcore::Hex;

pub use board::{Board, Keys};
pub use event::{Event, EventKind};
use queue::Queue;

use crate::{
    Contact, Filter, RawPoint, Reading,
    calibration::Calibration,
    filter::{Change, Track},
};

/// What a finger does as it slides from key to key.
///
/// ```
/// use hexcore_touch::{Board, Contact, Filter, Keypad, Mode, RawPoint, Reading, Screen};
/// use hexcore::{Hex, Orientation, PixelLayout};
///
/// let board = Board::new(PixelLayout::new(Orientation::Pointy, 32, 32, 16), Screen::new(320, 240));
/// let mut keypad: Keypad = Keypad::new(&board, Filter::CAPACITIVE).with_mode(Mode::Glide);
/// for (now_ms, x) in [(0, 32), (5, 64)] {
///     keypad.update(now_ms, Reading::Touch(&[Contact::new(0, RawPoint::new(x, 0))]));
/// }
/// assert!(keypad.held_keys().eq([Hex::new(2, 0)]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Mode {
    /// The first key stays down until the lift.
    #[default]
    Latch,
    /// The key is released, then the next is pressed.
    Glide,
    /// Nothing happens until the lift, which presses and releases the key under the finger.
    Commit,
}

/// Turns polls of a touch panel into key events, for up to `CONTACTS` fingers at once.
///
/// Every press is followed by exactly one release or cancel. A press enters the queue of `EVENTS`
/// only when its end has a place there too. Until then it waits, and if the finger leaves first
/// it is counted as [dropped](Self::dropped_presses).
///
/// Times are milliseconds from any clock, and may wrap. Call [`update`](Self::update) at a steady
/// rate, such as every 5 ms, even when there is no news. See the [crate] for an example.
#[derive(Clone, Debug)]
pub struct Keypad<'a, const CONTACTS: usize = 2, const EVENTS: usize = 8> {
    fingers: [Option<Finger>; CONTACTS],
    switches: Switches<'a, EVENTS>,
}

impl<'a, const CONTACTS: usize, const EVENTS: usize> Keypad<'a, CONTACTS, EVENTS> {
    /// A keypad in [`Mode::Latch`] that takes positions as pixels of the unrotated screen.
    ///
    /// The board is borrowed so that a `const` one stays in flash.
    pub const fn new(board: &'a Board, filter: Filter) -> Self {
        let switches = Switches {
            now_ms: 0,
            mode: Mode::Latch,
            filter,
            calibration: Calibration::IDENTITY,
            board,
            dropped_presses: 0,
            queue: Queue::new(),
        };
        Self {
            fingers: [None; CONTACTS],
            switches,
        }
    }

    /// The same keypad in `mode`.
    #[must_use]
    pub const fn with_mode(mut self, mode: Mode) -> Self {
        self.switches.mode = mode;
        self
    }

    /// The same keypad, with positions going through `calibration`.
    #[must_use]
    pub const fn with_calibration(mut self, calibration: Calibration) -> Self {
        self.switches.calibration = calibration;
        self
    }

    /// Takes one poll of the panel. Contacts beyond `CONTACTS` wait for another to lift.
    pub fn update(&mut self, now_ms: u32, reading: Reading<'_>) {
        self.switches.now_ms = now_ms;
        let contacts = reading.contacts();
        if self.fingers.iter().any(Option::is_none) {
            self.admit(contacts.unwrap_or_default());
        }
        for slot in &mut self.fingers {
            self.switches.follow(slot, contacts);
        }
    }

    /// Gives a free slot to each new contact that presses hard enough.
    fn admit(&mut self, contacts: &[Contact]) {
        for contact in contacts
            .iter()
            .filter(|contact| self.switches.filter.starts(contact))
        {
            if self
                .fingers
                .iter()
                .flatten()
                .all(|finger| finger.track.id != contact.id())
                && let Some(slot) = self.fingers.iter_mut().find(|slot| slot.is_none())
            {
                *slot = Some(Finger {
                    state: State::Searching,
                    track: Track::new(contact.id()),
                });
            }
        }
    }

    /// Takes the oldest event out of the queue.
    pub fn next_event(&mut self) -> Option<Event> {
        self.switches.queue.pop()
    }

    /// Cancels every key that is down, and ignores the fingers on the panel until they lift.
    ///
    /// Call it before polling stops, as for sleep or a calibration.
    pub fn cancel_all(&mut self, now_ms: u32) {
        self.switches.now_ms = now_ms;
        for finger in self.fingers.iter_mut().flatten() {
            self.switches.leave(finger, EventKind::Cancel);
            finger.state = State::Ignored;
        }
    }

    /// Changes the calibration, after [cancelling](Self::cancel_all) every key.
    pub fn set_calibration(&mut self, now_ms: u32, calibration: Calibration) {
        self.cancel_all(now_ms);
        self.switches.calibration = calibration;
    }

    /// Changes the keys or the screen's rotation, after [cancelling](Self::cancel_all) every key.
    pub fn set_board(&mut self, now_ms: u32, board: &'a Board) {
        self.cancel_all(now_ms);
        self.switches.board = board;
    }

    /// The calibration in use.
    pub const fn calibration(&self) -> Calibration {
        self.switches.calibration
    }

    /// The keys.
    pub const fn board(&self) -> &'a Board {
        self.switches.board
    }

    /// The key that each finger holds, which in [`Mode::Commit`] is not yet pressed.
    pub fn held_keys(&self) -> HeldKeys<'_> {
        HeldKeys {
            fingers: self.fingers.iter(),
        }
    }

    /// How many presses a full queue has cost.
    pub const fn dropped_presses(&self) -> u32 {
        self.switches.dropped_presses
    }
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    track: Track,
    state: State,
}

#[derive(Clone, Copy, Debug)]
enum State {
    /// On no key.
    Searching,
    /// On a key, and waiting for the lift or for room in the queue.
    Over(Hex),
    Pressing(Hex),
    /// Cancelled, and not yet lifted.
    Ignored,
}

impl State {
    const fn key(self) -> Option<Hex> {
        match self {
            Self::Over(key) | Self::Pressing(key) => Some(key),
            Self::Searching | Self::Ignored => None,
        }
    }
}

/// The part of a keypad that fingers act on.
// Small fields come first, where a Cortex-M0 reaches them in one instruction.
#[derive(Clone, Debug)]
#[repr(C)]
struct Switches<'a, const EVENTS: usize> {
    now_ms: u32,
    mode: Mode,
    filter: Filter,
    calibration: Calibration,
    board: &'a Board,
    dropped_presses: u32,
    queue: Queue<EVENTS>,
}

impl<const EVENTS: usize> Switches<'_, EVENTS> {
    /// Takes the finger in `slot` through one poll, and frees the slot when it is gone.
    fn follow(&mut self, slot: &mut Option<Finger>, contacts: Option<&[Contact]>) {
        let Some(finger) = slot else { return };
        let (position, lifted) = match finger.track.update(&self.filter, self.now_ms, contacts) {
            Change::None => return,
            Change::At(position) => (Some(position), false),
            Change::Lifted => (finger.track.brief_tap(&self.filter), true),
            Change::Lost => {
                self.leave(finger, EventKind::Cancel);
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
        if lifted {
            self.leave(finger, EventKind::Release);
            *slot = None;
        }
    }

    fn slide(&mut self, finger: &mut Finger, position: RawPoint) {
        let pixel = self
            .calibration
            .apply(position)
            .map(|pixel| self.board.screen().rotate(pixel));
        let stays = match finger.state {
            State::Searching => false,
            State::Over(key) | State::Pressing(key) => {
                self.mode == Mode::Latch
                    || pixel.is_some_and(|pixel| self.board.is_near(key, pixel, self.filter.margin))
            }
            State::Ignored => true,
        };
        if stays {
            return;
        }
        if self.mode != Mode::Commit {
            self.leave(finger, EventKind::Release);
        }
        let key = pixel.and_then(|pixel| self.board.key_at(pixel));
        finger.state = key.map_or(State::Searching, State::Over);
    }

    fn press(&mut self, finger: &mut Finger) {
        if let State::Over(key) = finger.state
            && self.queue.has_room_for_press()
        {
            self.emit(EventKind::Press, finger, key);
            finger.state = State::Pressing(key);
        }
    }

    /// Ends the finger's press. The caller gives the finger its next state.
    fn leave(&mut self, finger: &Finger, end: EventKind) {
        match finger.state {
            State::Pressing(key) => self.emit(end, finger, key),
            State::Over(_) if end == EventKind::Release => {
                self.dropped_presses = self.dropped_presses.saturating_add(1);
            }
            _ => {}
        }
    }

    fn emit(&mut self, kind: EventKind, finger: &Finger, key: Hex) {
        self.queue.push(Event {
            time_ms: self.now_ms,
            key,
            contact: finger.track.id,
            kind,
        });
    }
}

/// The iterator of [`Keypad::held_keys`].
#[derive(Clone, Debug)]
pub struct HeldKeys<'a> {
    fingers: slice::Iter<'a, Option<Finger>>,
}

impl Iterator for HeldKeys<'_> {
    type Item = Hex;

    fn next(&mut self) -> Option<Hex> {
        self.fingers.find_map(|slot| slot.as_ref()?.state.key())
    }
}

impl FusedIterator for HeldKeys<'_> {}
