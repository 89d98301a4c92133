//! Every press gets exactly one release or cancel, whatever the panel and the application do.

use std::collections::HashMap;

use fastrand::Rng;
use hexcore::{Hex, Orientation, PixelLayout, Shape};
use hexcore_touch::{
    Board, Contact, Event, EventKind, Filter, Keypad, Mode, RawPoint, Reading, Rotation, Screen,
    calibration::Calibration,
};

const SESSIONS: u64 = 1_000;
const FRAMES: usize = 1_000;

/// The open press of each contact, and how each press has ended.
#[derive(Default)]
struct Ledger {
    open: HashMap<u16, Hex>,
    releases: u32,
    cancels: u32,
    dropped: u32,
}

impl Ledger {
    fn record(&mut self, event: Event) {
        if event.kind() == EventKind::Press {
            assert_eq!(
                self.open.insert(event.contact(), event.key()),
                None,
                "{event}"
            );
            return;
        }
        assert_eq!(
            self.open.remove(&event.contact()),
            Some(event.key()),
            "{event}"
        );
        self.releases += u32::from(event.kind() == EventKind::Release);
        self.cancels += u32::from(event.kind() == EventKind::Cancel);
    }
}

#[test]
fn a_million_hostile_frames_keep_the_promise() {
    let mut ledger = Ledger::default();
    for seed in 0..SESSIONS {
        let session = [
            session::<1, 2>,
            session::<2, 3>,
            session::<3, 8>,
            session::<5, 4>,
        ][seed as usize % 4];
        session(&mut Rng::with_seed(seed), &mut ledger);
        assert!(
            ledger.open.is_empty(),
            "seed {seed} left {:?} down",
            ledger.open
        );
    }
    let Ledger {
        releases,
        cancels,
        dropped,
        ..
    } = ledger;
    assert!(
        releases.min(cancels).min(dropped) > 2_000,
        "too tame: {releases} {cancels} {dropped}"
    );
}

fn session<const CONTACTS: usize, const EVENTS: usize>(random: &mut Rng, ledger: &mut Ledger) {
    let mode = [Mode::Latch, Mode::Glide, Mode::Commit][random.usize(..3)];
    let boards = [(); 4].map(|()| board(random));
    let mut keypad = Keypad::<CONTACTS, EVENTS>::new(&boards[0], filter(random)).with_mode(mode);
    let mut now_ms = u32::MAX - random.u32(..3_000);
    let mut contacts = Vec::new();
    let attention = random.u8(..);

    for _ in 0..FRAMES {
        now_ms = now_ms.wrapping_add(match random.u8(..50) {
            0 => random.u32(..),
            1..5 => random.u32(..200),
            _ => 5,
        });
        disturb(&mut contacts, random);
        match random.u8(..200) {
            0 => keypad.set_calibration(now_ms, calibration(random)),
            1 => keypad.set_board(now_ms, &boards[random.usize(..4)]),
            2 => keypad.cancel_all(now_ms),
            3..40 => keypad.update(now_ms, Reading::NoNews),
            40..50 => keypad.update(now_ms, Reading::NoTouch),
            _ => keypad.update(now_ms, Reading::Touch(&contacts)),
        }
        if random.u8(..) < attention
            && let Some(event) = keypad.next_event()
        {
            ledger.record(event);
        }
    }

    // Silence alone must end whatever is still down.
    keypad.update(now_ms.wrapping_add(1 << 16), Reading::NoNews);
    keypad.update(now_ms.wrapping_add(1 << 17), Reading::NoNews);
    std::iter::from_fn(|| keypad.next_event()).for_each(|event| ledger.record(event));
    ledger.dropped += keypad.dropped_presses();
}

/// Adds, removes or moves a contact. Ids repeat.
fn disturb(contacts: &mut Vec<Contact>, random: &mut Rng) {
    if !contacts.is_empty() && random.u8(..contacts.len() as u8 + 8) > 7 {
        contacts.swap_remove(random.usize(..contacts.len()));
    }
    if random.u8(..4) == 0 {
        let mut coordinate = || match random.u8(..16) {
            0 => [i32::MIN, i32::MAX, random.i32(..)][random.usize(..3)],
            _ => random.i32(-10..260),
        };
        let position = RawPoint::new(coordinate(), coordinate());
        contacts.insert(
            0,
            Contact::new(random.u16(..6), position).with_pressure(random.u16(..2_000)),
        );
    }
}

fn board(random: &mut Rng) -> Board {
    let orientation = if random.bool() {
        Orientation::Flat
    } else {
        Orientation::Pointy
    };
    let layout = PixelLayout::new(
        orientation,
        random.i32(8..70),
        random.i32(8..70),
        random.i32(1..=8),
    );
    let screen = Screen::new(320, 240).with_rotation(Rotation::ALL[random.usize(..4)]);
    let board = Board::new(layout.with_origin(screen.center()), screen).with_gap(random.u8(..3));
    if random.bool() {
        board
    } else {
        board.with_shape(Shape::hexagon(random.u32(..9)))
    }
}

fn filter(random: &mut Rng) -> Filter {
    let custom = Filter::RESISTIVE
        .with_pressure(random.u16(..900), random.u16(..900))
        .with_settling(random.u8(..4))
        .with_median(random.bool())
        .with_lift_delay(random.u16(..40))
        .with_timeout(random.u16(..40))
        .with_margin(random.u8(..));
    [Filter::RESISTIVE, Filter::CAPACITIVE, custom][random.usize(..3)]
}

fn calibration(random: &mut Rng) -> Calibration {
    let wild = [(); 7].map(|()| random.i32(..) >> random.u32(..32));
    Calibration::try_new(wild)
        .ok()
        .filter(|_| random.u8(..4) == 0)
        .unwrap_or(Calibration::IDENTITY)
}
