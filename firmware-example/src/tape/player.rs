//! From a program's settings and steps to its output. The simulator and the firmware both run this.

use core::fmt;

use hexcore::GeometryError;
use hexcore_touch::{Board, Event, Reading};
use serde::{Deserialize, Serialize};

use super::{Keypad, Setup, Step};

/// What a tape is played on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Program {
    Replay(Setup),
}

impl Program {
    /// Plays every step, and passes each line of output to `print`.
    pub fn play(
        &self,
        steps: impl Iterator<Item = Step>,
        mut print: impl FnMut(Line),
    ) -> Result<(), GeometryError> {
        match self {
            Self::Replay(setup) => {
                let board = setup.board()?;
                let mut player = Player::new(setup, &board);
                steps.for_each(|step| player.step(&step, &mut print));
            }
        }
        Ok(())
    }
}

/// The keypad of the `replay` command.
#[derive(Debug)]
pub struct Player<'a> {
    pub keypad: Keypad<'a>,
}

impl<'a> Player<'a> {
    pub fn new(setup: &Setup, board: &'a Board) -> Self {
        Self {
            keypad: setup.keypad(board),
        }
    }

    pub fn step(&mut self, step: &Step, mut print: impl FnMut(Line)) {
        let time_ms = step.time_ms();
        // The firmware's clock has 32 bits, and wraps.
        let now_ms = time_ms as u32;
        match step {
            Step::Poll { contacts, .. } => self.keypad.update(now_ms, Reading::Touch(contacts)),
            Step::Cancel { .. } => self.keypad.cancel_all(now_ms),
        }
        while let Some(event) = self.keypad.next_event() {
            let output = Output::Key(event);
            print(Line { time_ms, output });
        }
    }
}

/// One line of standard output.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub time_ms: u64,
    pub output: Output,
}

#[derive(Clone, Copy, Debug)]
pub enum Output {
    Key(Event),
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.output {
            Output::Key(event) => write!(f, "{} {event}", self.time_ms),
        }
    }
}
