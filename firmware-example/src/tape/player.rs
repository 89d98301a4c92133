//! From a program's settings and steps to its output. The simulator and the firmware both run this.

use core::fmt;

use hexcore::{GeometryError, Hex, Pixel, PixelGrid};
use hexcore_touch::{Board, Event, Finger, Gesture, GestureKind, Gestures, Reading};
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
        print: impl FnMut(Line),
    ) -> Result<(), GeometryError> {
        match self {
            Self::Replay(setup) if setup.tilt_millidegrees == 0 => {
                replay(setup, &setup.board()?, steps, print);
            }
            Self::Replay(setup) => replay(setup, &setup.tilted_board()?, steps, print),
        }
        Ok(())
    }
}

// Kept out of line, so that the stack holds one program's state and not the sum of them all.
#[inline(never)]
fn replay(
    setup: &Setup,
    board: &Board<impl PixelGrid>,
    steps: impl Iterator<Item = Step>,
    mut print: impl FnMut(Line),
) {
    let mut player = Player::new(setup, board);
    for step in steps {
        player.step(&step, |line| {
            if setup.prints(&line.output) {
                print(line);
            }
        });
    }
}

/// The keypad of the `replay` command.
#[derive(Debug)]
pub struct Player<'a, L: PixelGrid> {
    keypad: Keypad<'a, &'a Board<L>>,
    gestures: Option<Gestures>,
    motion: bool,
}

impl<'a, L: PixelGrid> Player<'a, L> {
    pub fn new(setup: &Setup, board: &'a Board<L>) -> Self {
        let gestures = Gestures::new(setup.filter()).with_calibration(setup.calibration);
        Self {
            keypad: setup.keypad(board),
            gestures: setup.gestures.then_some(gestures),
            motion: setup.motion,
        }
    }

    /// Passes all that happens to `emit`, whether or not the setup [prints](Setup::prints) it.
    pub fn step(&mut self, step: &Step, mut emit: impl FnMut(Line)) {
        let time_ms = step.time_ms();
        let mut emit = |output| emit(Line { time_ms, output });
        // The firmware's clock has 32 bits, and wraps.
        let now_ms = time_ms as u32;
        let (gestures, board) = (self.gestures.as_mut(), self.keypad.board());
        let gesture = match step {
            Step::Poll { contacts, .. } => {
                let reading = Reading::Touch(contacts);
                self.keypad.update(now_ms, reading);
                gestures.and_then(|gestures| gestures.update(now_ms, reading, board))
            }
            Step::Cancel { .. } => {
                self.keypad.cancel_all(now_ms);
                gestures.and_then(|gestures| gestures.cancel(now_ms))
            }
        };

        while let Some(event) = self.keypad.next_event() {
            emit(Output::Key(event));
        }
        if self.motion {
            self.keypad
                .fingers()
                .filter_map(movement)
                .for_each(&mut emit);
        }
        if let Some(gesture) = gesture.filter(is_complete) {
            emit(Output::Gesture(gesture));
        }
    }
}

fn movement(finger: Finger) -> Option<Output> {
    finger.has_moved().then_some(Output::Move {
        contact: finger.contact(),
        key: finger.key()?,
        offset: finger.offset()?,
        pressure: finger.pressure(),
    })
}

fn is_complete(gesture: &Gesture) -> bool {
    use GestureKind::{Cancel, Drag, Pinch};
    !matches!(gesture.kind(), Drag(_) | Pinch(_) | Cancel)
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
    Move {
        contact: u16,
        key: Hex,
        offset: Pixel,
        pressure: u16,
    },
    Gesture(Gesture),
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.time_ms)?;
        match self.output {
            Output::Key(event) => write!(f, "{event}"),
            Output::Move {
                contact,
                key,
                offset: Pixel { x, y },
                pressure,
            } => write!(f, "move {contact} {key} {x},{y} {pressure}"),
            Output::Gesture(gesture) => write!(f, "{gesture}"),
        }
    }
}
