//! The keyboard and the launcher.

use std::{collections::HashMap, iter::repeat_n};

use fastrand::Rng;
use firmware_example::apps::{
    App, Keyboard, Launcher,
    keyboard::{Midi, NoteLayout, Settings},
};
use hexcore::{Pixel, Tilt};
use hexcore_touch::{Contact, Filter, Mode, Reading, Screen};
use midly::MidiMessage;

use crate::{
    one_release_each::disturb,
    rig::{NOTHING, at, blank},
};

fn poll(app: &mut impl App, now_ms: u32, contacts: &[Contact]) -> Vec<String> {
    let mut lines = Vec::new();
    app.update(now_ms, Reading::Touch(contacts), |output| {
        lines.push(output.to_string())
    });
    lines
}

fn picture<A: App>(app: &mut A) -> hexcore_files::Picture {
    let mut canvas = blank(app.screen());
    let Ok(()) = app.draw(&mut canvas);
    canvas
}

fn upright(notes: NoteLayout) -> Keyboard {
    Keyboard::new(Settings {
        notes,
        tilt: Tilt::ZERO,
        ..Settings::default()
    })
    .unwrap()
}

#[test]
fn each_layout_has_its_intervals_around_middle_c() {
    let around = |notes, steps: [(i32, i32); 3]| {
        let fingers = [(0, 0)].into_iter().chain(steps).zip(0..);
        let fingers: Vec<_> = fingers
            .map(|((x, y), id)| at(id, 400 + x, 240 + y))
            .collect();
        poll(&mut upright(notes), 0, &fingers)
    };
    assert_eq!(
        around(NoteLayout::WickiHayden, [(64, 0), (-32, -55), (32, -55)]),
        ["on 1 60 100", "on 2 62 100", "on 3 65 100", "on 4 67 100"]
    );
    assert_eq!(
        around(NoteLayout::HarmonicTable, [(-55, -32), (55, -32), (0, -64)]),
        ["on 1 60 100", "on 2 63 100", "on 3 64 100", "on 4 67 100"]
    );
}

#[test]
fn each_note_has_its_own_velocity_bend_and_pressure() {
    let mut keyboard = upright(NoteLayout::WickiHayden);
    let (soft, hard) = (
        at(7, 410, 240).with_pressure(1),
        at(8, 464, 240).with_pressure(5_000),
    );
    assert_eq!(
        poll(&mut keyboard, 0, &[soft, hard]),
        ["pressure 1 1", "on 1 60 1", "pressure 2 127", "on 2 62 127"]
    );
    // A semitone is 8,192 / 48 steps.
    let flat = at(8, 432, 240).with_pressure(512);
    assert_eq!(
        poll(&mut keyboard, 5, &[soft, flat]),
        ["bend 2 -170", "pressure 2 64"]
    );
    assert_eq!(poll(&mut keyboard, 10, &[soft, flat]), NOTHING);
    assert_eq!(
        poll(&mut keyboard, 15, &[]),
        ["pressure 1 0", "off 1 60", "pressure 2 0", "off 2 62"]
    );
}

#[test]
fn every_note_starts_in_tune_on_a_channel_of_its_own_and_ends() {
    let (mut random, mut keyboard) = (Rng::with_seed(2), upright(NoteLayout::WickiHayden));
    let (mut sounding, mut bends, mut notes) = (HashMap::new(), HashMap::new(), 0);
    let mut synthesizer = |Midi { channel, message }| match message {
        MidiMessage::NoteOn { key, vel } => {
            assert!(channel > 0 && vel > 0 && bends.get(&channel).is_none_or(|&bend| bend == 0));
            assert_eq!(sounding.insert(channel, key), None);
            notes += 1;
        }
        MidiMessage::NoteOff { key, .. } => assert_eq!(sounding.remove(&channel), Some(key)),
        MidiMessage::PitchBend { bend } => _ = bends.insert(channel, bend.as_int()),
        _ => {}
    };
    let mut contacts = Vec::new();
    for now_ms in (0..200_000).step_by(5) {
        disturb(&mut contacts, &mut random);
        keyboard.update(now_ms, Reading::Touch(&contacts), &mut synthesizer);
        if random.u8(..50) == 0 {
            let (before, key_size) = (keyboard.settings(), random.u16(..100));
            let settings = Settings {
                notes: [NoteLayout::WickiHayden, NoteLayout::HarmonicTable][random.usize(..2)],
                tilt: Tilt::from_degrees(random.i32(-90..90)),
                mode: [Mode::Latch, Mode::Glide, Mode::Commit][random.usize(..3)],
                key_size,
            };
            assert_eq!(keyboard.set(settings).is_ok(), key_size > 0);
            assert_eq!(
                keyboard.settings(),
                if key_size > 0 { settings } else { before }
            );
        }
    }
    keyboard.cancel(0, &mut synthesizer);
    assert!(
        sounding.is_empty() && notes > 1_000,
        "{sounding:?} of {notes}"
    );
}

#[test]
fn a_repeated_note_has_the_channel_that_it_had() {
    let mut keyboard = upright(NoteLayout::WickiHayden);
    let notes = [400, 464, 400, 528].map(|x| {
        poll(&mut keyboard, 0, &[]);
        poll(&mut keyboard, 0, &[at(0, x, 240)]).concat()
    });
    assert_eq!(
        notes,
        ["on 1 60 100", "on 2 62 100", "on 1 60 100", "on 3 64 100"]
    );
}

fn in_mode(mode: Mode) -> Keyboard {
    let settings = upright(NoteLayout::WickiHayden).settings();
    Keyboard::new(Settings { mode, ..settings }).unwrap()
}

#[test]
fn a_note_that_is_glided_onto_is_in_tune_at_its_middle() {
    let mut keyboard = in_mode(Mode::Glide);
    let mut slide = |x| poll(&mut keyboard, 0, &[at(0, x, 240)]);
    assert_eq!(slide(390), ["on 1 60 100"]);
    // Three eighths of a tone are 128 steps.
    assert_eq!(slide(440), ["off 1 60", "on 2 62 100", "bend 2 -128"]);
    assert_eq!(slide(464), ["bend 2 0"]);
    poll(&mut keyboard, 0, &[]);
    assert_eq!(poll(&mut keyboard, 0, &[at(0, 440, 240)]), ["on 2 62 100"]);
}

#[test]
fn a_committed_note_sounds_for_200_ms_or_until_a_cancel() {
    let mut keyboard = in_mode(Mode::Commit);
    poll(&mut keyboard, 0, &[at(0, 400, 240)]);
    assert_eq!(poll(&mut keyboard, 50, &[]), ["on 1 60 100"]);
    assert_eq!(keyboard.next_poll_in(60), Some(190));
    assert_eq!(poll(&mut keyboard, 249, &[]), NOTHING);
    let mut ended = Vec::new();
    keyboard
        .clone()
        .cancel(249, |midi| ended.push(midi.to_string()));
    assert_eq!(ended, ["off 1 60"]);
    assert_eq!(poll(&mut keyboard, 250, &[]), ["off 1 60"]);
    assert_eq!(keyboard.next_poll_in(250), None);
}

#[test]
fn ten_fingers_sound_at_once() {
    let fingers: Vec<_> = (0..10)
        .map(|id| at(id, 80 + 64 * i32::from(id), 240))
        .collect();
    assert_eq!(
        poll(&mut upright(NoteLayout::WickiHayden), 0, &fingers).len(),
        10
    );
}

#[test]
fn the_launcher_opens_pins_pans_and_zooms() {
    let mut launcher = Launcher::new();
    let mut now_ms = 0;
    let mut stroke = |polls: &[&[Contact]], each_ms: usize| {
        now_ms += 1_000;
        let polls = polls
            .iter()
            .flat_map(|&contacts| repeat_n(contacts, each_ms / 50));
        let lines = polls.chain([&[][..]]).flat_map(|contacts| {
            now_ms += 50;
            poll(&mut launcher, now_ms, contacts)
        });
        lines.collect::<Vec<_>>()
    };
    let [middle, right] = [120, 192].map(|x| [at(0, x, 120)]);
    assert_eq!(stroke(&[&middle], 50), ["open clock"]);
    assert_eq!(stroke(&[&[at(0, 20, 20)]], 50), NOTHING);
    assert_eq!(stroke(&[&right, &right], 500), ["pin messages"]);
    assert_eq!(stroke(&[&right, &middle], 50), ["view -72,0 100"]);
    assert_eq!(stroke(&[&middle, &middle], 500), ["unpin messages"]);

    let spread = |by| [at(0, 120 - by, 120), at(1, 120 + by, 120)];
    assert_eq!(stroke(&[&spread(40), &spread(60)], 50), ["view -108,0 150"]);
    assert_eq!(stroke(&[&middle], 50), ["open messages"]);
    assert_eq!(stroke(&[&spread(100), &spread(1)], 50), ["view -36,0 50"]);
    assert_eq!(stroke(&[&middle, &[at(0, 400, 120)]], 50), ["view 72,0 50"]);
}

#[test]
fn the_launcher_sends_each_pixel_once() {
    let canvas = picture(&mut Launcher::new());
    assert_eq!(canvas.writes(), canvas.pixels().len());
}

#[test]
fn a_drag_that_is_lost_springs_back() {
    let mut launcher = Launcher::new();
    poll(&mut launcher, 0, &[at(0, 120, 120)]);
    poll(&mut launcher, 5, &[at(0, 170, 100)]);
    let home = picture(&mut Launcher::new()).pixels().to_vec();
    assert!(picture(&mut launcher).pixels() != home);
    for now_ms in (10..=105).step_by(5) {
        launcher.update(now_ms, Reading::NoNews, |action| panic!("{action}"));
    }
    assert!(picture(&mut launcher).pixels() == home);
}

#[test]
fn drawing_only_when_asked_and_only_what_changed_gives_the_whole_picture() {
    fn check<A: App + Clone>(mut app: A, polls: u32) {
        let (mut random, mut contacts) = (Rng::with_seed(3), Vec::new());
        let (mut undrawn, mut canvas) = (app.clone(), blank(A::SCREEN));
        let mut redraws = 0;
        for now_ms in (0..polls).map(|poll| 80 * poll) {
            disturb(&mut contacts, &mut random);
            poll(&mut app, now_ms, &contacts);
            poll(&mut undrawn, now_ms, &contacts);
            let (asked, writes) = (app.needs_redraw(), canvas.writes());
            let Ok(()) = app.draw(&mut canvas);
            assert_eq!(canvas.writes() > writes, asked);
            if asked {
                assert!(canvas.pixels() == picture(&mut undrawn.clone()).pixels());
                redraws += 1;
            }
        }
        assert!(redraws > 10, "{redraws}");
    }
    check(Keyboard::new(Settings::default()).unwrap(), 100);
    check(Launcher::new(), 300);
}

#[test]
fn each_application_fills_the_screen_that_it_is_given_and_is_centred_on_it() {
    fn check(app: impl App, screen: Screen, first: &str) {
        let mut app = app.with_screen(screen).with_filter(Filter::RESISTIVE);
        assert!(picture(&mut app).iter().all(|(_, color)| color.is_some()));
        let finger = [at(0, screen.center().x, screen.center().y)];
        let held = (0..6).map(|poll| (5 * poll, &finger[..]));
        let polls = held.chain([(30, &[][..]), (45, &[])]);
        let mut lines = polls.flat_map(|(now_ms, contacts)| poll(&mut app, now_ms, contacts));
        assert_eq!(lines.next().as_deref(), Some(first));
    }
    for screen in [Screen::new(320, 240), Screen::new(360, 360).round()] {
        check(upright(NoteLayout::WickiHayden), screen, "on 1 60 100");
        check(Launcher::new(), screen, "open clock");
    }
}

#[test]
fn a_note_ends_with_its_layout_and_outlasts_a_tilt() {
    let (mut keyboard, finger) = (upright(NoteLayout::WickiHayden), [at(0, 528, 240)]);
    assert_eq!(poll(&mut keyboard, 0, &finger), ["on 1 64 100"]);
    keyboard.set(Settings::default()).unwrap();
    assert_eq!(poll(&mut keyboard, 5, &finger), NOTHING);

    let mut harmonic = upright(NoteLayout::HarmonicTable);
    keyboard.set(harmonic.settings()).unwrap();
    assert_eq!(poll(&mut keyboard, 500, &finger), ["off 1 64"]);
    assert!(picture(&mut keyboard).pixels() == picture(&mut harmonic).pixels());
}

#[test]
fn four_quick_taps_open_four_times() {
    let mut launcher = Launcher::new();
    let finger = [at(0, 120, 120)];
    let polls = [&finger[..], &[]].repeat(4);
    let lines = (0..)
        .zip(polls)
        .flat_map(|(n, contacts)| poll(&mut launcher, 40 * n, contacts));
    assert_eq!(lines.collect::<Vec<_>>(), ["open clock"; 4]);
}

#[test]
fn the_map_follows_two_fingers_that_move_together_and_then_spread() {
    let after = |pairs: &[[i32; 2]]| {
        let mut launcher = Launcher::new();
        for &[a, b] in pairs {
            poll(&mut launcher, 0, &[at(0, a, 120), at(1, b, 120)]);
        }
        poll(&mut launcher, 0, &[])
    };
    assert_eq!(after(&[[90, 150], [120, 180]]), ["view 30,0 100"]);
    assert_eq!(
        after(&[[90, 150], [120, 180], [105, 195]]),
        ["view 30,0 150"]
    );
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_comes_back() {
    let (mut launcher, pointer) = (Launcher::new(), Pixel::new(192, 125));
    for (now_ms, notches) in (0..).zip([[1; 20], [-1; 20]].concat()) {
        launcher.turn_wheel(pointer, notches);
        poll(&mut launcher, now_ms, &[at(0, pointer.x, pointer.y)]);
        assert_eq!(poll(&mut launcher, now_ms, &[]), ["open messages"]);
    }
    assert_eq!(launcher.turn_wheel(pointer, 5).to_string(), "view 0,0 100");
}
