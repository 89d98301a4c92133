//! From readings to key events.

mod event;
mod finger;
mod queue;
mod switches;

use core::borrow::Borrow;

use hexcore::Hex;

pub use event::{Event, EventKind};
pub use finger::Finger;
use finger::{Slot, State};
use queue::Queue;
use switches::Switches;

use crate::{AsBoard, Board, Contact, Filter, Reading, calibration::Calibration};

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
/// Every press is followed by exactly one release or cancel. The queue holds `EVENTS` events, and
/// has a place besides for the end of each finger's press. A press that finds it full waits, and
/// if the finger leaves first it is counted as [dropped](Self::dropped_presses).
///
/// Times are milliseconds from any clock, and may wrap. Call [`update`](Self::update) at a steady
/// rate, such as every 5 ms, even when there is no news, or sleep for as long as
/// [`next_poll_in`](Self::next_poll_in) allows. See the [crate] for an example.
///
/// `B` is the kind of board, of which the keypad has a copy. To leave a `const` board in flash,
/// make that a reference, as in `Keypad::<1, 4, &Board>::new(&&BOARD, filter)`.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Keypad<const CONTACTS: usize = 2, const EVENTS: usize = 8, B = Board> {
    /// Whether the last poll listed a contact that had no slot, or was too light to keep one.
    has_strays: bool,
    /// Whether no finger has landed since `cancel_all`, so that a pause in polling is a sleep.
    may_sleep: bool,
    /// The contacts that wait for a slot: bit `id % 16` for each.
    waiting: u16,
    switches: Switches<CONTACTS, EVENTS, B>,
    slots: [Option<Slot>; CONTACTS],
}

impl<const CONTACTS: usize, const EVENTS: usize, B: AsBoard> Keypad<CONTACTS, EVENTS, B> {
    /// A keypad in [`Mode::Latch`] that takes positions as pixels of the unrotated screen.
    pub const fn new(board: &B, filter: Filter) -> Self {
        let switches = Switches {
            now_ms: 0,
            cancelled: 0,
            mode: Mode::Latch,
            filter,
            calibration: Calibration::IDENTITY,
            board: *board,
            dropped_presses: 0,
            queue: Queue::new(),
        };
        Self {
            has_strays: false,
            may_sleep: false,
            waiting: 0,
            slots: [None; CONTACTS],
            switches,
        }
    }

    /// The same keypad in `mode`.
    #[must_use]
    pub const fn with_mode(mut self, mode: Mode) -> Self {
        self.set_mode(mode);
        self
    }

    /// The same keypad, for a panel that needs another `filter`.
    #[must_use]
    pub const fn with_filter(mut self, filter: Filter) -> Self {
        self.switches.filter = filter;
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
        let gap_ms = now_ms.wrapping_sub(self.switches.now_ms);
        self.switches.now_ms = now_ms;
        self.switches.queue.begin_poll();
        if self.may_sleep && gap_ms >= self.switches.filter.timeout_ms.into() {
            // The cancelled fingers left during the sleep, so whatever is there now is new.
            self.slots.fill(None);
            self.switches.cancelled = 0;
        }
        let contacts = reading.contacts();
        let mut followed = 0;
        for slot in &mut self.slots {
            followed += usize::from(self.switches.follow(slot, gap_ms, contacts));
        }
        self.has_strays = false;
        if let Some(contacts) = contacts
            && (followed < contacts.len() || self.waiting != 0)
        {
            self.has_strays = !contacts.is_empty();
            self.admit(contacts);
            for slot in &mut self.slots {
                if slot.as_ref().is_some_and(|finger| finger.track.is_new()) {
                    self.switches.follow(slot, 0, Some(contacts));
                }
            }
        }
    }

    /// Gives a free slot to each new contact that presses hard enough, and counts those that have
    /// left without one.
    #[inline(never)]
    fn admit(&mut self, contacts: &[Contact]) {
        let mut gone = core::mem::take(&mut self.waiting);
        for contact in contacts {
            if !self.switches.filter.starts(contact) {
                continue;
            }
            let bit = 1 << (contact.id() % 16);
            gone &= !bit;
            let mut fingers = self.slots.iter().flatten();
            if fingers.any(|finger| finger.track.id == contact.id()) {
                continue;
            }
            match self.slots.iter_mut().find(|slot| slot.is_none()) {
                Some(slot) if self.switches.cancelled & bit == 0 => {
                    (*slot, self.may_sleep) = (Some(Slot::new(contact)), false);
                }
                _ => self.waiting |= bit,
            }
        }
        self.switches.cancelled &= self.waiting;
        while gone != 0 {
            gone &= gone - 1;
            self.switches.count_dropped_press();
        }
    }

    /// Takes the oldest event out of the queue.
    pub fn next_event(&mut self) -> Option<Event> {
        self.switches.queue.pop()
    }

    /// Cancels every key that is down, and ignores the fingers on the panel until they lift.
    ///
    /// Call it before polling stops, as for sleep or a calibration. A pause in polling as long as
    /// the filter's [timeout](Filter::with_timeout) is then a sleep, and the tap that ends it counts.
    pub fn cancel_all(&mut self, now_ms: u32) {
        self.ignore_fingers(now_ms);
        self.may_sleep = true;
    }

    fn ignore_fingers(&mut self, now_ms: u32) {
        // The events carry this time, but it is not that of a poll.
        let polled_ms = core::mem::replace(&mut self.switches.now_ms, now_ms);
        for finger in self.slots.iter_mut().flatten() {
            self.switches.end_press(finger, EventKind::Cancel);
            finger.now.state = State::Ignored;
        }
        (self.switches.now_ms, self.switches.cancelled) = (polled_ms, self.waiting);
    }

    /// Changes the mode, and cancels nothing: a key that is down stays down until the new mode
    /// releases it.
    pub const fn set_mode(&mut self, mode: Mode) {
        self.switches.mode = mode;
    }

    /// Changes the calibration. Every key is cancelled, and its finger ignored until it lifts.
    pub fn set_calibration(&mut self, now_ms: u32, calibration: Calibration) {
        self.ignore_fingers(now_ms);
        self.switches.calibration = calibration;
    }

    /// Changes the keys or the screen's rotation. Every key is cancelled, and its finger ignored
    /// until it lifts, however long the redraw takes.
    pub fn set_board(&mut self, now_ms: u32, board: impl Borrow<B>) {
        self.ignore_fingers(now_ms);
        self.move_board(board);
    }

    /// Changes the board under the fingers, and cancels nothing. From the next poll, the mode
    /// treats them as if they had slid.
    ///
    /// ```
    /// use hexcore::{Hex, Orientation, Pixel, PixelLayout};
    /// use hexcore_touch::{Board, Contact, Filter, Keypad, RawPoint, Reading, Screen};
    ///
    /// let board = Board::new(PixelLayout::new(Orientation::Pointy, 32, 32, 16), Screen::new(320, 240));
    /// let mut keypad: Keypad = Keypad::new(&board, Filter::CAPACITIVE);
    /// keypad.update(0, Reading::Touch(&[Contact::new(0, RawPoint::new(32, 0))]));
    ///
    /// keypad.move_board(keypad.board().panned(Pixel::new(50, 0))?);
    /// assert!(keypad.held_keys().eq([Hex::new(1, 0)]));
    /// # Ok::<(), hexcore::GeometryError>(())
    /// ```
    pub fn move_board(&mut self, board: impl Borrow<B>) {
        self.switches.board = *board.borrow();
    }

    /// The mode in use.
    pub const fn mode(&self) -> Mode {
        self.switches.mode
    }

    /// The calibration in use.
    pub const fn calibration(&self) -> Calibration {
        self.switches.calibration
    }

    /// The keys.
    pub fn board(&self) -> &Board<B::Layout, B::Keys> {
        self.switches.board.as_board()
    }

    /// The key that each finger holds, which in [`Mode::Commit`] is not yet pressed.
    pub fn held_keys(&self) -> impl Iterator<Item = Hex> + Clone {
        (self.slots.iter()).filter_map(|slot| slot.as_ref()?.now.state.key())
    }

    /// Each finger that has a steady position and was not cancelled, on a key or not.
    pub fn fingers(&self) -> impl Iterator<Item = Finger> + Clone {
        (self.slots.iter()).filter_map(|slot| slot.as_ref()?.finger(self.board()))
    }

    /// How many presses were lost for want of room: in the queue, or among the `CONTACTS`. It wraps.
    pub const fn dropped_presses(&self) -> u32 {
        self.switches.dropped_presses
    }

    /// Whether nothing is on the panel, and every event has been read.
    pub fn is_idle(&self) -> bool {
        !self.is_touched() && self.switches.queue.is_empty()
    }

    /// How many milliseconds after `now_ms` the next poll is due.
    ///
    /// `None` when nothing is on the panel, so firmware can sleep until the controller interrupts.
    pub fn next_poll_in(&self, now_ms: u32) -> Option<u32> {
        let tracks = self.slots.iter().flatten().map(|finger| &finger.track);
        let (filter, polled_ms) = (&self.switches.filter, self.switches.now_ms);
        self.is_touched()
            .then(|| filter.next_poll_in(now_ms, polled_ms, tracks))
    }

    fn is_touched(&self) -> bool {
        self.has_strays || self.slots.iter().any(Option::is_some)
    }
}
