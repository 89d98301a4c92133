//! The two fingers that gestures are made of.

use hexcore::Pixel;

use crate::{
    Contact, Filter, Reading, Screen,
    calibration::Calibration,
    filter::{Change, Track},
};

/// A finger that a gesture follows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pointer {
    pub(super) track: Track,
    pub(super) landed_ms: u32,
    /// `None` until it has had a steady position on the screen.
    pub(super) pixel: Option<Pixel>,
    /// Whether it was cancelled, and has not lifted since.
    ignored: bool,
    /// How it ended, if the latest poll was its last.
    pub(super) end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Lifted,
    Lost,
}

#[derive(Clone, Debug)]
pub(super) struct Pointers {
    pub(super) filter: Filter,
    pub(super) calibration: Calibration,
    pub(super) polled_ms: u32,
    /// Whether the last poll listed any contact, even one too light to follow.
    was_touched: bool,
    /// When a finger was lost, if the controller has had no news since.
    lost_ms: Option<u32>,
    slots: [Option<Pointer>; 2],
}

impl Pointers {
    pub(super) const fn new(filter: Filter) -> Self {
        Self {
            filter,
            calibration: Calibration::IDENTITY,
            polled_ms: 0,
            was_touched: false,
            lost_ms: None,
            slots: [None; 2],
        }
    }

    /// Takes the fingers through one poll. Gives those that count, with the oldest first and with
    /// any that have just ended.
    pub(super) fn update(
        &mut self,
        now_ms: u32,
        reading: Reading<'_>,
        screen: Screen,
    ) -> [Option<Pointer>; 2] {
        self.polled_ms = now_ms;
        let listed = reading.contacts().unwrap_or_default();
        self.was_touched = !listed.is_empty();

        let followed = self.slots.map(|slot| self.follow(slot?, reading, screen));
        self.slots = packed(followed.map(|slot| slot.filter(|pointer| pointer.end.is_none())));
        for contact in listed {
            self.admit(contact, reading, screen);
        }
        if reading.contacts().is_some() {
            self.lost_ms = None;
        } else if (followed.iter().flatten()).any(|pointer| pointer.end == Some(End::Lost)) {
            self.lost_ms = Some(now_ms);
        }

        let counts = |pointer: &Pointer| pointer.pixel.is_some() && !pointer.ignored;
        let ended = |pointer: &Pointer| counts(pointer) && pointer.end.is_some();
        // A finger that lands as another ends belongs to the next gesture.
        let seen = if followed.iter().flatten().any(ended) {
            followed
        } else {
            self.slots
        };
        packed(seen.map(|slot| slot.filter(counts)))
    }

    fn admit(&mut self, contact: &Contact, reading: Reading<'_>, screen: Screen) {
        let is_followed = |track: &Track| track.id == contact.id();
        if self.slots[1].is_some() || !self.filter.starts(contact) || self.tracks().any(is_followed)
        {
            return;
        }
        // A lost finger that comes straight back would otherwise end its drag as a tap.
        let is_recent =
            |lost_ms| self.polled_ms.wrapping_sub(lost_ms) < self.filter.timeout_ms.into();
        let mut track = Track::new(contact);
        track.since_ms = self.polled_ms;
        let pointer = Pointer {
            track,
            landed_ms: self.polled_ms,
            pixel: None,
            ignored: self.lost_ms.is_some_and(is_recent),
            end: None,
        };
        self.slots = packed([self.slots[0], self.follow(pointer, reading, screen)]);
    }

    fn follow(
        &self,
        mut pointer: Pointer,
        reading: Reading<'_>,
        screen: Screen,
    ) -> Option<Pointer> {
        let (filter, track) = (&self.filter, &mut pointer.track);
        if pointer.ignored && track.is_stale(filter, self.polled_ms) {
            return None;
        }
        let (position, end) = match track.update(filter, self.polled_ms, reading.contacts()) {
            Change::None => (None, None),
            Change::At(position) => (Some(position), None),
            Change::Lifted => (track.brief_tap(), Some(End::Lifted)),
            Change::Lost => (None, Some(End::Lost)),
        };
        // Controllers report junk far off the screen, which must not throw a drag across it.
        let pixel = position
            .and_then(|position| self.calibration.apply(position))
            .map(|pixel| screen.rotate(pixel))
            .filter(|&pixel| match pointer.pixel {
                None => screen.contains(pixel),
                Some(_) => screen.is_near(pixel, u8::MAX),
            });
        pointer.pixel = pixel.or(pointer.pixel);
        pointer.end = end;
        Some(pointer)
    }

    /// Ignores the fingers until they lift.
    pub(super) fn ignore(&mut self) {
        for pointer in self.slots.iter_mut().flatten() {
            pointer.ignored = true;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.was_touched && self.slots[0].is_none()
    }

    pub(super) fn tracks(&self) -> impl Iterator<Item = &Track> {
        self.slots.iter().flatten().map(|pointer| &pointer.track)
    }
}

/// The same pointers in the same order, with any hole last.
const fn packed(slots: [Option<Pointer>; 2]) -> [Option<Pointer>; 2] {
    match slots {
        [None, second] => [second, None],
        _ => slots,
    }
}
