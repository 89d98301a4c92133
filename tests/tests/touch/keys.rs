//! Filtering and key behavior, on synthetic polls 5 ms apart.

use hexcore::{Hex, Orientation, Pixel, PixelLayout, Shape};
use hexcore_touch::{
    Board, Contact, Filter, Keypad, Mode, RawPoint, Reading, Screen, calibration::Calibration,
};

/// Along y = 100, key (0,0) has x from 84 to 115, and key (1,0) from 116 to 147.
const LAYOUT: PixelLayout =
    PixelLayout::new(Orientation::Pointy, 32, 32, 16).with_origin(Pixel::new(100, 100));
const BOARD: Board = Board::new(LAYOUT, Screen::new(320, 240));
const PRESETS: [Filter; 2] = [Filter::RESISTIVE, Filter::CAPACITIVE];
const MODES: [Mode; 3] = [Mode::Latch, Mode::Glide, Mode::Commit];
const TAP: [&str; 2] = ["press 0 0,0", "release 0 0,0"];
const NOTHING: [&str; 0] = [];

struct Rig<const EVENTS: usize = 16> {
    keypad: Keypad<'static, 2, EVENTS>,
    now_ms: u32,
}

impl<const EVENTS: usize> Rig<EVENTS> {
    fn of(keypad: Keypad<'static, 2, EVENTS>) -> Self {
        // The clock wraps in every test.
        Self {
            keypad,
            now_ms: u32::MAX - 12,
        }
    }

    fn poll(&mut self, reading: Reading<'_>, times: usize) -> &mut Self {
        for _ in 0..times {
            self.keypad.update(self.now_ms, reading);
            self.now_ms = self.now_ms.wrapping_add(5);
        }
        self
    }

    fn hold(&mut self, x: i32) -> &mut Self {
        self.poll(Reading::Touch(&[at(0, x)]), 4)
    }

    fn trace(&mut self, xs: &[i32]) -> &mut Self {
        xs.iter()
            .fold(self, |rig, &x| rig.poll(Reading::Touch(&[at(0, x)]), 1))
    }

    fn lift(&mut self) -> &mut Self {
        self.poll(Reading::NoTouch, 3)
    }

    fn events(&mut self) -> Vec<String> {
        std::iter::from_fn(|| self.keypad.next_event())
            .map(|event| event.to_string())
            .collect()
    }
}

fn rig(filter: Filter, mode: Mode) -> Rig {
    Rig::of(Keypad::new(&BOARD, filter).with_mode(mode))
}

fn every_rig() -> impl Iterator<Item = Rig> {
    PRESETS
        .into_iter()
        .flat_map(|filter| MODES.map(|mode| rig(filter, mode)))
}

fn at(id: u16, x: i32) -> Contact {
    Contact::new(id, RawPoint::new(x, 100))
}

#[test]
fn a_press_comes_within_20_ms() {
    for (filter, latency_ms) in PRESETS.into_iter().zip([15, 0]) {
        let mut rig = rig(filter, Mode::Latch);
        let start = rig.now_ms;
        let press = rig.hold(100).keypad.next_event().unwrap();
        assert_eq!(press.time_ms().wrapping_sub(start), latency_ms);
    }
}

#[test]
fn a_lift_while_averaging_does_not_drag_the_position() {
    // Keys two counts wide, with (0,0) on 2002.
    const FINE: PixelLayout =
        PixelLayout::new(Orientation::Pointy, 2, 32, 16).with_origin(Pixel::new(2002, 100));
    let mut rig = Rig::<16>::of(Keypad::new(
        &const { Board::new(FINE, Screen::new(4096, 4096)) },
        Filter::RESISTIVE,
    ));
    rig.trace(&[2000, 2004])
        .poll(Reading::Touch(&[at(0, 0).with_pressure(0)]), 2)
        .lift();
    assert_eq!(rig.events(), TAP);
}

#[test]
fn one_sample_or_two_that_disagree_are_no_resistive_tap() {
    assert_eq!(
        rig(Filter::RESISTIVE, Mode::Latch)
            .trace(&[100])
            .lift()
            .events(),
        NOTHING
    );
    assert_eq!(
        rig(Filter::RESISTIVE, Mode::Latch)
            .trace(&[100, 300])
            .lift()
            .events(),
        NOTHING
    );
}

#[test]
fn settling_and_the_median_hide_wild_samples() {
    let xs = [300, 300, 100, 100, 100, 10, 100, 100, 250, 100, 101, 250];
    for mode in MODES {
        assert_eq!(rig(Filter::RESISTIVE, mode).trace(&xs).lift().events(), TAP);
    }
}

#[test]
fn a_junk_position_on_the_lift_moves_nothing() {
    for mut rig in every_rig() {
        let junk = Contact::new(0, RawPoint::new(700, 3)).with_pressure(0);
        assert_eq!(rig.hold(100).poll(Reading::Touch(&[junk]), 3).events(), TAP);
    }
}

#[test]
fn a_finger_that_wobbles_on_an_edge_presses_once() {
    for mut rig in every_rig() {
        assert_eq!(
            rig.hold(115).hold(117).hold(115).hold(118).lift().events(),
            TAP
        );
    }
    let mut no_margin = rig(Filter::CAPACITIVE.with_margin(0), Mode::Glide);
    assert_eq!(
        no_margin.trace(&[115, 117, 115, 118]).lift().events().len(),
        8
    );
}

#[test]
fn the_margin_ends_where_the_preset_says() {
    for (filter, margin) in PRESETS.into_iter().zip([6, 3]) {
        let mut rig = rig(filter, Mode::Glide);
        assert_eq!(rig.hold(100).hold(115 + margin).events(), ["press 0 0,0"]);
        assert_eq!(
            rig.hold(116 + margin).events(),
            ["release 0 0,0", "press 0 1,0"]
        );
    }
}

#[test]
fn a_rim_key_has_its_margin_past_the_screen_too() {
    let mut rig = rig(Filter::CAPACITIVE, Mode::Glide);
    assert_eq!(rig.trace(&[-1, 0, -3, 1]).events(), ["press 0 -3,0"]);
    assert_eq!(rig.trace(&[-4]).events(), ["release 0 -3,0"]);
}

#[test]
fn a_contact_off_the_screen_or_the_board_is_never_moved_onto_a_key() {
    for mut rig in every_rig() {
        for (x, y) in [(2665, 3242), (320, 100), (100, -1), (i32::MIN, i32::MAX)] {
            rig.poll(Reading::Touch(&[Contact::new(0, RawPoint::new(x, y))]), 5)
                .lift();
        }
        rig.keypad
            .set_board(0, &const { BOARD.with_shape(Shape::hexagon(1)) });
        assert_eq!(rig.hold(150).lift().events(), NOTHING);
    }
}

#[test]
fn down_down_up_and_then_silence_is_one_release() {
    for mut rig in every_rig() {
        rig.trace(&[100, 100])
            .poll(Reading::NoTouch, 1)
            .poll(Reading::NoNews, 100);
        assert_eq!(rig.events(), TAP);
    }
}

#[test]
fn a_full_queue_drops_whole_presses_and_never_a_release() {
    for filter in PRESETS {
        let mut rig = Rig::<3>::of(Keypad::new(&BOARD, filter));
        for x in [100, 132] {
            rig.trace(&[x, x])
                .poll(Reading::NoTouch, 1)
                .poll(Reading::NoNews, 100);
        }
        assert_eq!(rig.events(), TAP);
        assert_eq!(rig.keypad.dropped_presses(), 1);
    }
}

#[test]
fn a_press_waits_for_room_in_the_queue() {
    let mut rig = Rig::<2>::of(Keypad::new(&BOARD, Filter::CAPACITIVE));
    assert_eq!(rig.hold(100).lift().hold(132).events(), TAP);
    assert_eq!(
        rig.hold(132).lift().events(),
        ["press 0 1,0", "release 0 1,0"]
    );
    assert_eq!(rig.keypad.dropped_presses(), 0);
}

#[test]
fn pressure_has_hysteresis() {
    let events = |pressures: &[u16], polls| {
        let mut rig = rig(Filter::RESISTIVE, Mode::Latch);
        for &pressure in pressures {
            rig.poll(Reading::Touch(&[at(0, 100).with_pressure(pressure)]), polls);
        }
        rig.lift().events()
    };
    assert_eq!(events(&[410, 390, 410], 1), TAP);
    assert_eq!(events(&[410, 390, 410], 10), TAP);
    assert_eq!(events(&[0, 399], 10), NOTHING);
    assert_eq!(events(&[400, 299, 400], 10), [TAP, TAP].concat());
}

#[test]
fn a_short_dropout_is_no_lift_on_a_resistive_panel() {
    let mut rig = rig(Filter::RESISTIVE, Mode::Latch);
    assert_eq!(
        rig.hold(100)
            .poll(Reading::NoTouch, 1)
            .hold(100)
            .lift()
            .events(),
        TAP
    );
}

#[test]
fn silence_cancels_after_the_timeout_and_not_before() {
    for filter in PRESETS {
        let mut rig = rig(filter, Mode::Latch);
        assert_eq!(
            rig.hold(100)
                .poll(Reading::NoNews, 19)
                .hold(100)
                .poll(Reading::NoNews, 19)
                .events(),
            ["press 0 0,0"]
        );
        assert_eq!(rig.poll(Reading::NoNews, 1).events(), ["cancel 0 0,0"]);
        assert_eq!(rig.lift().events(), NOTHING);
    }
    assert_eq!(
        rig(Filter::CAPACITIVE, Mode::Commit)
            .hold(100)
            .poll(Reading::NoNews, 30)
            .lift()
            .events(),
        NOTHING
    );
}

#[test]
fn recalibration_cancels_and_waits_for_the_lift() {
    let mut rig = rig(Filter::RESISTIVE, Mode::Glide);
    rig.hold(100)
        .keypad
        .set_calibration(7, Calibration::new([1, 0, 32, 0, 1, 0, 1]));
    assert_eq!(
        rig.hold(100).lift().events(),
        ["press 0 0,0", "cancel 0 0,0"]
    );
    assert_eq!(rig.hold(100).events(), ["press 0 1,0"]);
}

#[test]
fn each_mode_treats_a_slide_in_its_own_way() {
    for filter in PRESETS {
        let slide = |mode| rig(filter, mode).hold(100).hold(132).lift().events();
        let next = ["press 0 1,0", "release 0 1,0"];
        assert_eq!(slide(Mode::Latch), TAP);
        assert_eq!(slide(Mode::Glide), [TAP, next].concat());
        assert_eq!(slide(Mode::Commit), next);
    }
}

#[test]
fn commit_shows_its_key_early_and_gives_nothing_after_a_slide_off() {
    let mut rig = rig(Filter::CAPACITIVE, Mode::Commit);
    assert_eq!(
        rig.hold(100).keypad.held_keys().collect::<Vec<_>>(),
        [Hex::ZERO]
    );
    assert_eq!(rig.hold(400).lift().events(), NOTHING);
    assert_eq!(rig.keypad.dropped_presses(), 0);
}

#[test]
fn no_press_starts_in_a_gap_but_one_lasts_there() {
    let mut rig = Rig::<16>::of(
        Keypad::new(&const { BOARD.with_gap(3) }, Filter::CAPACITIVE).with_mode(Mode::Glide),
    );
    assert_eq!(rig.trace(&[113, 115, 116, 118]).events(), NOTHING);
    assert_eq!(rig.trace(&[112, 116, 112]).lift().events(), TAP);
}

#[test]
fn contacts_are_independent_and_an_extra_one_waits_its_turn() {
    let mut rig = rig(Filter::CAPACITIVE, Mode::Latch);
    let [first, second, third] = [at(0, 100), at(1, 132), at(9, 164)];
    assert_eq!(
        rig.poll(Reading::Touch(&[first, second, third]), 2)
            .events(),
        ["press 0 0,0", "press 1 1,0"]
    );
    assert_eq!(
        rig.poll(Reading::Touch(&[third, second]), 2).events(),
        ["release 0 0,0", "press 9 2,0"]
    );
}
