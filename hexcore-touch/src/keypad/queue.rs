use super::{Event, EventKind};

/// Events on their way out, with a place held for the end of every open press.
///
/// It is one ring of `EVENTS + CONTACTS` places, so that a held key costs the others no room.
// Small fields come first, where a Cortex-M0 reaches them in one instruction.
#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Queue<const CONTACTS: usize, const EVENTS: usize> {
    first: usize,
    len: usize,
    open_presses: usize,
    /// How many events were still unread when this poll began.
    backlog: usize,
    // An array's length cannot be a sum of parameters.
    places: ([Event; EVENTS], [Event; CONTACTS]),
}

impl<const CONTACTS: usize, const EVENTS: usize> Queue<CONTACTS, EVENTS> {
    const PLACES: usize = EVENTS + CONTACTS;

    pub(super) const fn new() -> Self {
        const { assert!(EVENTS >= 2, "the queue must hold a press and its release") };
        Self {
            first: 0,
            len: 0,
            open_presses: 0,
            backlog: 0,
            places: ([Event::BLANK; EVENTS], [Event::BLANK; CONTACTS]),
        }
    }

    pub(super) const fn begin_poll(&mut self) {
        self.backlog = self.len;
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether every event of earlier polls has been read.
    pub(super) const fn is_kept_up_with(&self) -> bool {
        self.backlog == 0
    }

    /// Whether a press and its end both fit, and the reader is not too far behind to want them.
    pub(super) const fn has_room_for_press(&self) -> bool {
        self.backlog + 2 <= EVENTS && self.len + self.open_presses + 2 <= Self::PLACES
    }

    /// Queues a press that has room, or the end of an open one.
    pub(super) fn push(&mut self, event: Event) {
        match event.kind {
            EventKind::Press => self.open_presses += 1,
            EventKind::Release | EventKind::Cancel => self.open_presses -= 1,
        }
        debug_assert!(self.len < Self::PLACES, "its place was held");
        if let Some(place) = self.place(self.index(self.len)) {
            *place = event;
            self.len += 1;
        }
    }

    pub(super) fn pop(&mut self) -> Option<Event> {
        self.len = self.len.checked_sub(1)?;
        let first = self.first;
        self.first = self.index(1);
        // Field by field, or a Cortex-M0 would link `memcpy` for the padding.
        self.place(first).map(|event| Event { ..*event })
    }

    /// The place `ahead` of the first. A Cortex-M0 has no instruction for a remainder.
    fn index(&self, ahead: usize) -> usize {
        let index = self.first + ahead;
        index.checked_sub(Self::PLACES).unwrap_or(index)
    }

    fn place(&mut self, index: usize) -> Option<&mut Event> {
        match index.checked_sub(EVENTS) {
            None => self.places.0.get_mut(index),
            Some(index) => self.places.1.get_mut(index),
        }
    }
}
