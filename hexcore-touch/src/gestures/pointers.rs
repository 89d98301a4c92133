//! The two fingers that gestures are made of.

use hexcore::Pixel;

use super::measure::length;
use crate::{
    Contact, Filter, RawPoint, Reading, Screen,
    calibration::Calibration,
    filter::{Change, Track},
};

/// A finger that a gesture follows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pointer {
    pub(super) track: Track,
    pub(super) landed_ms: u32,
    /// When it was last known to be down: at its last sighting, or at a lift that was watched.
    pub(super) seen_ms: u32,
    /// How much of its time on the panel was watched: up to now, and up to `seen_ms`.
    watched_ms: u32,
    pub(super) held_ms: u32,
    /// `None` until it has had a steady position on the screen.
    pub(super) pixel: Option<Pixel>,
    /// How far its latest sample moved it.
    step: Pixel,
    /// Where it left the panel, which counts once the lift is certain.
    last_pixel: Option<Pixel>,
    /// Whether it was cancelled, and has not lifted since.
    ignored: bool,
    /// What the latest poll did to it.
    pub(super) change: Change,
}

impl Pointer {
    const fn counts(&self) -> bool {
        self.pixel.is_some() && !self.ignored
    }

    pub(super) const fn has_ended(&self) -> bool {
        matches!(self.change, Change::Lifted | Change::Lost)
    }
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
    /// Whether no finger has landed since a cancel, so that a pause in polling is a sleep.
    may_sleep: bool,
    /// The contacts that wait for a slot: bit `id % 16` for each.
    waiting: u16,
    /// Those of them that were cancelled as they waited.
    cancelled: u16,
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
            may_sleep: false,
            waiting: 0,
            cancelled: 0,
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
        let gap_ms = now_ms.wrapping_sub(self.polled_ms);
        self.polled_ms = now_ms;
        if self.may_sleep && gap_ms >= self.filter.timeout_ms.into() {
            (self.slots, self.cancelled) = ([None; 2], 0);
        }
        let listed = reading.contacts().unwrap_or_default();
        self.was_touched = !listed.is_empty();

        let (mut followed, mut has_lost, mut has_ended) = (self.slots, false, false);
        for pointer in followed.iter_mut().flatten() {
            self.follow(pointer, gap_ms, reading, screen);
            has_lost |= pointer.change == Change::Lost;
            has_ended |= pointer.counts() && pointer.has_ended();
        }
        self.slots = followed;
        retain(&mut self.slots, |pointer| !pointer.has_ended());
        if reading.contacts().is_some() {
            self.waiting = 0;
            for contact in listed {
                self.admit(contact, reading, screen);
            }
            self.cancelled &= self.waiting;
            self.lost_ms = None;
        } else if has_lost {
            self.lost_ms = Some(now_ms);
        }

        // A finger that lands as another ends belongs to the next gesture.
        if !has_ended {
            followed = self.slots;
        }
        retain(&mut followed, Pointer::counts);
        followed
    }

    fn admit(&mut self, contact: &Contact, reading: Reading<'_>, screen: Screen) {
        let is_followed = |track: &Track| track.id == contact.id();
        if !self.filter.starts(contact) || self.tracks().any(is_followed) {
            return;
        }
        let bit = 1 << (contact.id() % 16);
        if self.slots[1].is_some() {
            self.waiting |= bit;
            return;
        }
        // A lost finger that comes straight back would otherwise end its drag as a tap.
        let is_recent =
            |lost_ms| self.polled_ms.wrapping_sub(lost_ms) < self.filter.timeout_ms.into();
        let ignored = self.cancelled & bit != 0 || self.lost_ms.is_some_and(is_recent);
        self.may_sleep &= ignored;
        let mut pointer = Pointer {
            track: Track::new(contact),
            landed_ms: self.polled_ms,
            seen_ms: self.polled_ms,
            watched_ms: 0,
            held_ms: 0,
            pixel: None,
            step: Pixel::ZERO,
            last_pixel: None,
            ignored,
            change: Change::None,
        };
        self.follow(&mut pointer, 0, reading, screen);
        self.slots[usize::from(self.slots[0].is_some())] = Some(pointer);
    }

    fn follow(&self, pointer: &mut Pointer, gap_ms: u32, reading: Reading<'_>, screen: Screen) {
        let (filter, was_lifting) = (&self.filter, pointer.track.lifting);
        let change = pointer.track.update(filter, gap_ms, reading.contacts());
        // A finger that is gone after a pause may have left at any time in it.
        let was_down = match pointer.track.lifting {
            true => !was_lifting && !filter.is_pause(gap_ms),
            false => reading.contacts().is_some(),
        };
        if !pointer.track.lifting || was_down {
            pointer.watched_ms = pointer.watched_ms.saturating_add(filter.watched_ms(gap_ms));
        }
        if was_down {
            (pointer.seen_ms, pointer.held_ms) = (self.polled_ms, pointer.watched_ms);
        }

        let position = match change {
            Change::At(position) => Some(position),
            Change::Lifted => pointer.track.brief_tap(),
            Change::None | Change::Lost => None,
        };
        // Controllers report junk far off the screen, which must not throw a drag across it.
        let margin = if pointer.pixel.is_some() { u8::MAX } else { 0 };
        if let Some(pixel) = position.and_then(|position| self.pixel(position, screen, margin)) {
            pointer.step = pixel - pointer.pixel.unwrap_or(pixel);
            pointer.pixel = Some(pixel);
        }
        pointer.change = change;
        if pointer.track.lifting && !was_lifting {
            pointer.last_pixel = self.last_pixel(pointer, reading, screen);
        }
        if change == Change::Lifted {
            pointer.pixel = pointer.last_pixel.or(pointer.pixel);
        }
    }

    /// Where a finger left the panel, if that is further on than its steady position.
    fn last_pixel(&self, pointer: &Pointer, reading: Reading<'_>, screen: Screen) -> Option<Pixel> {
        let steady = pointer.pixel?;
        if self.filter.median {
            // The median is a sample behind. The last sample is no spike if it goes on as the
            // finger was going. A panel that needs a median has no position as its plates part.
            let last = self.pixel(pointer.track.latest(), screen, u8::MAX)?;
            return (length(last - steady - pointer.step) <= length(pointer.step)).then_some(last);
        }
        // Junk is a blank record, a place off the screen, or one that no flick could reach.
        let Reading::Lift(position) = reading else {
            return None;
        };
        let last = self.pixel(position, screen, 0)?;
        let reach = i32::from(screen.width().max(screen.height())) * 2 / 3;
        let is_real = position != RawPoint::default()
            && length(last - steady) <= length(Pixel::new(reach, 0));
        (is_real && self.slots[1].is_none()).then_some(last)
    }

    /// The pixel at `position`, if that is within `margin` of the screen.
    fn pixel(&self, position: RawPoint, screen: Screen, margin: u8) -> Option<Pixel> {
        let pixel = screen.rotate(self.calibration.apply(position)?);
        screen.is_near(pixel, margin).then_some(pixel)
    }

    /// Ignores the fingers until they lift, or a sleep ends.
    pub(super) fn ignore(&mut self) {
        (self.may_sleep, self.cancelled) = (true, self.waiting);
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

/// Drops the pointers that are not to `keep`, and leaves any hole last.
#[inline(never)]
fn retain(slots: &mut [Option<Pointer>; 2], keep: fn(&Pointer) -> bool) {
    for slot in &mut *slots {
        slot.take_if(|pointer| !keep(pointer));
    }
    if slots[0].is_none() {
        *slots = [slots[1], None];
    }
}
