use hexcore::{Hex, Pixel, PixelGrid};

use crate::{Area, Board, Contact, KeySet, filter::Track};

/// A finger on the panel, as the last poll left it.
///
/// ```
/// use hexcore::{Hex, Orientation, Pixel, PixelLayout};
/// use hexcore_touch::{Board, Contact, Filter, Keypad, RawPoint, Reading, Screen};
///
/// let board = Board::new(PixelLayout::new(Orientation::Pointy, 32, 32, 16), Screen::new(320, 240));
/// let mut keypad: Keypad = Keypad::new(&board, Filter::CAPACITIVE);
/// for (now_ms, x) in [(0, 32), (5, 37)] {
///     keypad.update(now_ms, Reading::Touch(&[Contact::new(0, RawPoint::new(x, 2))]));
/// }
///
/// let finger = keypad.fingers().next().unwrap();
/// assert!(finger.has_moved());
/// assert_eq!((finger.key(), finger.offset()), (Some(Hex::new(1, 0)), Some(Pixel::new(5, 2))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Finger {
    contact: u16,
    pixel: Pixel,
    pressure: u16,
    key: Option<Hex>,
    offset: Option<Pixel>,
    is_beside: bool,
    moved: bool,
    changed: bool,
}

impl Finger {
    /// The [id](crate::Contact::id) of its contact.
    pub const fn contact(&self) -> u16 {
        self.contact
    }

    /// Where it is in the picture, after the filter. That may be off the screen.
    pub const fn pixel(&self) -> Pixel {
        self.pixel
    }

    /// How hard it [presses](crate::Contact::pressure).
    pub const fn pressure(&self) -> u16 {
        self.pressure
    }

    /// The key that it holds, which in [`Mode::Latch`](crate::Mode::Latch) it may have slid off.
    pub const fn key(&self) -> Option<Hex> {
        self.key
    }

    /// How many pixels it is to the right of its key's centre, and below it.
    ///
    /// On a tilted board, [`Tilt::undo`](hexcore::Tilt::undo) measures that along the row.
    pub const fn offset(&self) -> Option<Pixel> {
        self.offset
    }

    /// Whether it holds the button in `area`: it landed beside the board's
    /// [viewport](Board::with_viewport), and is now in there. Such a finger presses no key.
    pub const fn holds(&self, area: Area) -> bool {
        self.is_beside && area.contains(self.pixel)
    }

    /// Whether the last poll took it from one pixel to another.
    pub const fn has_moved(&self) -> bool {
        self.moved
    }

    /// Whether it landed in the last poll, or that changed its pixel, key or pressure. A board
    /// that moves under it changes only its offset, which does not count.
    pub const fn has_changed(&self) -> bool {
        self.changed
    }
}

/// What a keypad keeps of a finger.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Slot {
    pub(super) track: Track,
    pub(super) now: Spot,
    /// As it was before the last poll. Only a program that asks pays to compare the two.
    pub(super) before: Spot,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub(super) state: State,
    pub(super) pressure: u16,
    pub(super) pixel: Pixel,
}

impl Slot {
    pub(super) const fn new(contact: &Contact) -> Self {
        // The pixel is not read until it is set. Zeros would link `memclr`.
        let spot = Spot {
            state: State::Landing,
            pressure: 0,
            pixel: Pixel::new(-1, -1),
        };
        Self {
            track: Track::new(contact),
            now: spot,
            before: spot,
        }
    }

    /// What a program sees of it, from its first steady position until it is cancelled.
    pub(super) fn finger(&self, board: &Board<impl PixelGrid, impl KeySet>) -> Option<Finger> {
        let Self { track, now, before } = self;
        let (key, landed) = (now.state.key(), matches!(before.state, State::Landing));
        let moved = !landed && now.pixel != before.pixel;
        let differs = (key, now.pressure) != (before.state.key(), before.pressure);
        (!matches!(now.state, State::Landing | State::Ignored)).then(|| Finger {
            contact: track.id,
            pixel: now.pixel,
            pressure: now.pressure,
            key,
            offset: key.map(|key| board.offset(key, now.pixel)),
            is_beside: matches!(now.state, State::Beside),
            moved,
            changed: landed || moved || differs,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum State {
    /// With no pixel yet.
    Landing,
    /// On no key.
    Searching,
    /// On a key, and waiting for the lift or for room in the queue.
    Over(Hex),
    Pressing(Hex),
    /// Cancelled, and not yet lifted.
    Ignored,
    /// Landed beside the viewport, and so a button's wherever it goes.
    Beside,
}

impl State {
    pub(super) const fn key(self) -> Option<Hex> {
        match self {
            Self::Over(key) | Self::Pressing(key) => Some(key),
            Self::Landing | Self::Searching | Self::Beside | Self::Ignored => None,
        }
    }
}
