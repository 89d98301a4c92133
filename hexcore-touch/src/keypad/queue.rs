use heapless::Deque;

use super::{Event, EventKind};

/// Events on their way out, with a place held for the end of every open press.
#[derive(Clone, Debug)]
pub(super) struct Queue<const EVENTS: usize> {
    events: Deque<Event, EVENTS>,
    open_presses: usize,
}

impl<const EVENTS: usize> Queue<EVENTS> {
    pub(super) const fn new() -> Self {
        const { assert!(EVENTS >= 2, "the queue must hold a press and its release") };
        Self {
            events: Deque::new(),
            open_presses: 0,
        }
    }

    /// Whether a press and its end both fit.
    pub(super) fn has_room_for_press(&self) -> bool {
        self.events.len() + self.open_presses + 2 <= EVENTS
    }

    /// Queues a press that has room, or the end of an open one.
    pub(super) fn push(&mut self, event: Event) {
        match event.kind {
            EventKind::Press => self.open_presses += 1,
            EventKind::Release | EventKind::Cancel => self.open_presses -= 1,
        }
        let queued = self.events.push_back(event);
        debug_assert!(queued.is_ok(), "its place was held");
    }

    pub(super) fn pop(&mut self) -> Option<Event> {
        self.events.pop_front()
    }
}
