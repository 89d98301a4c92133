//! Counts the touches of a replay, and works out why some gave no press.

use std::collections::BTreeMap;

use firmware_example::{
    Board, Contact, Event, Mode,
    tape::{Setup, Step},
};
use hexcore::{Pixel, PixelGrid};

/// The resistive preset's: a contact that is back sooner has not lifted.
const LIFT_DELAY_MS: u64 = 10;

/// How near a touch came to a press, from the farthest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    TooLight,
    OffScreen,
    OnNoKey,
    SlidOff,
    TooBrief,
    NeverLifted,
    Pressed,
}

impl Outcome {
    fn cause(self) -> Option<&'static str> {
        Some(match self {
            Self::TooLight => "pressed too lightly; see --pressure",
            Self::OffScreen => "landed off the screen; see --pointercal and --screen",
            Self::OnNoKey => "landed in a gap or off the board; see --gap and --radius",
            Self::SlidOff => "slid off the keys before the lift; see --mode",
            Self::TooBrief => "did not stay on a key until the filter settled; see --panel",
            Self::NeverLifted => "never lifted in the recording; see --mode",
            Self::Pressed => return None,
        })
    }
}

struct Touch {
    outcome: Outcome,
    has_started: bool,
    is_on_key: bool,
    /// The first poll that it was missing from.
    lifted_ms: Option<u64>,
}

pub(crate) struct Tally<'a, L: PixelGrid> {
    setup: &'a Setup,
    board: &'a Board<L>,
    /// The latest touch with each id. It stays after its lift, since a press can come later.
    touches: BTreeMap<u16, Touch>,
    /// The ids in the last poll.
    down: Vec<u16>,
    outcomes: BTreeMap<Outcome, u64>,
    pub(crate) presses: u64,
}

impl<'a, L: PixelGrid> Tally<'a, L> {
    pub(crate) fn new(setup: &'a Setup, board: &'a Board<L>) -> Self {
        Self {
            setup,
            board,
            touches: BTreeMap::new(),
            down: Vec::new(),
            outcomes: BTreeMap::new(),
            presses: 0,
        }
    }

    /// Where a contact is in the picture, unless that is off the screen.
    pub(crate) fn pixel(&self, contact: &Contact) -> Option<Pixel> {
        let screen = self.setup.screen;
        let pixel = screen.rotate(self.setup.calibration.apply(contact.position())?);
        screen.contains(pixel).then_some(pixel)
    }

    /// Takes a step, and the presses that it gave.
    pub(crate) fn add(&mut self, step: &Step, pressed: &[Event]) {
        // A resistive touch never presses in its first poll, so such a press is the last touch's.
        if self.setup.resistive {
            self.add_presses(pressed);
        }
        match step {
            Step::Poll { time_ms, contacts } => self.add_poll(*time_ms, contacts),
            Step::Cancel { .. } => self.cancel(),
        }
        if !self.setup.resistive {
            self.add_presses(pressed);
        }
    }

    fn add_presses(&mut self, pressed: &[Event]) {
        for press in pressed {
            self.presses += 1;
            (self.touches.entry(press.contact()))
                .and_modify(|touch| touch.outcome = Outcome::Pressed);
        }
    }

    fn add_poll(&mut self, time_ms: u64, contacts: &[Contact]) {
        for &id in &self.down {
            if contacts.iter().all(|contact| contact.id() != id) {
                (self.touches.entry(id)).and_modify(|touch| touch.lifted_ms = Some(time_ms));
            }
        }
        self.down = contacts.iter().map(Contact::id).collect();
        for contact in contacts {
            let delay_ms = if self.setup.resistive {
                LIFT_DELAY_MS
            } else {
                0
            };
            let lifted_ms = self
                .touches
                .get(&contact.id())
                .and_then(|last| last.lifted_ms);
            if lifted_ms.is_some_and(|lifted_ms| time_ms - lifted_ms >= delay_ms) {
                self.close(contact.id());
            }
            self.add_sample(contact);
        }
    }

    fn add_sample(&mut self, contact: &Contact) {
        let key = self.pixel(contact).map(|pixel| self.board.key_at(pixel));
        let touch = self.touches.entry(contact.id()).or_insert(Touch {
            outcome: Outcome::TooLight,
            has_started: false,
            is_on_key: false,
            lifted_ms: None,
        });
        touch.has_started |= self.setup.filter().starts(contact);
        (touch.is_on_key, touch.lifted_ms) = (key.flatten().is_some(), None);
        touch.outcome = touch.outcome.max(match key {
            _ if !touch.has_started => Outcome::TooLight,
            None => Outcome::OffScreen,
            Some(None) => Outcome::OnNoKey,
            Some(Some(_)) => Outcome::TooBrief,
        });
    }

    fn cancel(&mut self) {
        for id in std::mem::take(&mut self.down) {
            self.close(id);
        }
    }

    fn close(&mut self, id: u16) {
        let Some(touch) = self.touches.remove(&id) else {
            return;
        };
        let outcome = match (touch.outcome, self.setup.mode) {
            (Outcome::TooBrief, Mode::Commit) if touch.lifted_ms.is_none() => Outcome::NeverLifted,
            (Outcome::TooBrief, Mode::Commit) if !touch.is_on_key => Outcome::SlidOff,
            (outcome, _) => outcome,
        };
        *self.outcomes.entry(outcome).or_default() += 1;
    }

    /// How many touches gave no press, and a note for each cause.
    pub(crate) fn finish(mut self) -> (String, Vec<String>) {
        while let Some(&id) = self.touches.keys().next() {
            self.close(id);
        }
        let all: u64 = self.outcomes.values().sum();
        if all == 0 {
            return ("the recording has no touches".to_owned(), Vec::new());
        }
        let share = |count| format!("{count} of {all} touch{}", if all == 1 { "" } else { "es" });
        let missed = all - self.outcomes.get(&Outcome::Pressed).unwrap_or(&0);
        let notes = (self.outcomes.iter())
            .filter_map(|(outcome, &count)| Some(format!("{} {}", share(count), outcome.cause()?)));
        (format!("{} gave no press", share(missed)), notes.collect())
    }
}
