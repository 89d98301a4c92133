//! Filtering and key behavior, on synthetic polls 5 ms apart.

use hexcore::{Hex, Orientation, Pixel, PixelLayout, Shape};
use hexcore_touch::{
    Area, Board, Contact, Filter, Keypad, Mode, RawPoint, Reading, Screen, calibration::Calibration,
};

use crate::rig::{Hand, LAYOUT, MODES, NOTHING};

const BOARD: Board = Board::new(LAYOUT, Screen::new(320, 240));
const PRESETS: [Filter; 2] = [Filter::RESISTIVE, Filter::CAPACITIVE];
const TAP: [&str; 2] = ["press 0 0,0", "release 0 0,0"];

type Rig<const EVENTS: usize = 16> = Hand<Keypad<2, EVENTS>>;

impl<const EVENTS: usize> Rig<EVENTS> {
    fn rest(&mut self, x: i32) -> &mut Self {
        self.hold(x, 100, 20)
    }
}

fn rig(filter: Filter, mode: Mode) -> Rig {
    Rig::on(Keypad::new(&BOARD, filter).with_mode(mode))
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
        let press = rig.rest(100).panel.next_event().unwrap();
        assert_eq!(press.time_ms().wrapping_sub(start), latency_ms);
    }
}

#[test]
fn a_lift_while_averaging_does_not_drag_the_position() {
    // Keys two counts wide, with (0,0) on 2002.
    const FINE: PixelLayout =
        PixelLayout::new(Orientation::Pointy, 2, 32, 16).with_origin(Pixel::new(2002, 100));
    let board = Board::new(FINE, Screen::new(4096, 4096));
    let mut rig = Rig::<16>::on(Keypad::new(&board, Filter::RESISTIVE));
    rig.trace(&[2000, 2004])
        .poll(Reading::Touch(&[at(0, 0).with_pressure(0)]), 10)
        .lift(15);
    rig.gives(TAP);
}

#[test]
fn one_sample_or_two_that_disagree_are_no_resistive_tap() {
    rig(Filter::RESISTIVE, Mode::Latch)
        .trace(&[100])
        .lift(15)
        .gives(NOTHING);
    rig(Filter::RESISTIVE, Mode::Latch)
        .trace(&[100, 300])
        .lift(15)
        .gives(NOTHING);
}

#[test]
fn settling_and_the_median_hide_wild_samples() {
    let xs = [300, 300, 100, 100, 100, 10, 100, 100, 250, 100, 101, 250];
    for mode in MODES {
        rig(Filter::RESISTIVE, mode).trace(&xs).lift(15).gives(TAP);
    }
}

#[test]
fn a_junk_position_on_the_lift_moves_nothing() {
    for mut rig in every_rig() {
        let junk = Contact::new(0, RawPoint::new(700, 3)).with_pressure(0);
        rig.rest(100).poll(Reading::Touch(&[junk]), 15).gives(TAP);
    }
}

#[test]
fn a_finger_that_wobbles_on_an_edge_presses_once() {
    for mut rig in every_rig() {
        rig.rest(115)
            .rest(117)
            .rest(115)
            .rest(118)
            .lift(15)
            .gives(TAP);
    }
    let mut no_margin = rig(Filter::CAPACITIVE.with_margin(0), Mode::Glide);
    assert_eq!(
        no_margin.trace(&[115, 117, 115, 118]).lift(15).take().len(),
        8
    );
}

#[test]
fn the_margin_ends_where_the_preset_says() {
    for (filter, margin) in PRESETS.into_iter().zip([6, 3]) {
        let mut rig = rig(filter, Mode::Glide);
        rig.rest(100).rest(115 + margin).gives(["press 0 0,0"]);
        rig.rest(116 + margin)
            .gives(["release 0 0,0", "press 0 1,0"]);
    }
}

#[test]
fn a_rim_key_has_its_margin_past_the_screen_too() {
    let mut rig = rig(Filter::CAPACITIVE, Mode::Glide);
    rig.trace(&[-1, 0, -3, 1]).gives(["press 0 -3,0"]);
    rig.trace(&[-4]).gives(["release 0 -3,0"]);
}

#[test]
fn a_contact_off_the_screen_or_the_board_is_never_moved_onto_a_key() {
    for mut rig in every_rig() {
        for (x, y) in [(2665, 3242), (320, 100), (100, -1), (i32::MIN, i32::MAX)] {
            rig.poll(Reading::Touch(&[Contact::new(0, RawPoint::new(x, y))]), 25)
                .lift(15);
        }
        rig.panel.set_board(0, BOARD.with_shape(Shape::hexagon(1)));
        rig.rest(150).lift(15).gives(NOTHING);
    }
}

#[test]
fn down_down_up_and_then_silence_is_one_release() {
    for mut rig in every_rig() {
        rig.trace(&[100, 100])
            .poll(Reading::NoTouch, 5)
            .poll(Reading::NoNews, 500);
        rig.gives(TAP);
    }
}

#[test]
fn a_full_queue_drops_whole_presses_and_never_a_release() {
    for filter in PRESETS {
        let mut rig = Rig::<3>::on(Keypad::new(&BOARD, filter));
        for x in [100, 132] {
            rig.trace(&[x, x])
                .poll(Reading::NoTouch, 5)
                .poll(Reading::NoNews, 500);
        }
        rig.gives(TAP);
        assert_eq!(rig.panel.dropped_presses(), 1);
    }
}

#[test]
fn a_press_waits_for_room_in_the_queue() {
    let mut rig = Rig::<2>::on(Keypad::new(&BOARD, Filter::CAPACITIVE));
    rig.rest(100).lift(15).rest(132).gives(TAP);
    rig.rest(132)
        .lift(15)
        .gives(["press 0 1,0", "release 0 1,0"]);
    assert_eq!(rig.panel.dropped_presses(), 0);
}

#[test]
fn pressure_has_hysteresis() {
    let events = |pressures: &[u16], polls: u32| {
        let mut rig = rig(Filter::RESISTIVE, Mode::Latch);
        for &pressure in pressures {
            rig.poll(
                Reading::Touch(&[at(0, 100).with_pressure(pressure)]),
                5 * polls,
            );
        }
        rig.lift(15).take()
    };
    assert_eq!(events(&[410, 390, 410], 1), TAP);
    assert_eq!(events(&[410, 390, 410], 10), TAP);
    assert_eq!(events(&[0, 399], 10), NOTHING);
    assert_eq!(events(&[400, 299, 400], 10), [TAP, TAP].concat());
}

#[test]
fn a_short_dropout_is_no_lift_on_a_resistive_panel() {
    let mut rig = rig(Filter::RESISTIVE, Mode::Latch);
    rig.rest(100)
        .poll(Reading::NoTouch, 5)
        .rest(100)
        .lift(15)
        .gives(TAP);
}

#[test]
fn silence_cancels_after_the_timeout_and_not_before() {
    for filter in PRESETS {
        let mut rig = rig(filter, Mode::Latch);
        rig.rest(100)
            .poll(Reading::NoNews, 95)
            .rest(100)
            .poll(Reading::NoNews, 95)
            .gives(["press 0 0,0"]);
        rig.poll(Reading::NoNews, 5).gives(["cancel 0 0,0"]);
        rig.lift(15).gives(NOTHING);
    }
    rig(Filter::CAPACITIVE, Mode::Commit)
        .rest(100)
        .poll(Reading::NoNews, 150)
        .lift(15)
        .gives(NOTHING);
}

#[test]
fn recalibration_cancels_and_waits_for_the_lift() {
    let mut rig = rig(Filter::RESISTIVE, Mode::Glide);
    rig.rest(100)
        .panel
        .set_calibration(7, Calibration::new([1, 0, 32, 0, 1, 0, 1]));
    rig.rest(100)
        .lift(15)
        .gives(["press 0 0,0", "cancel 0 0,0"]);
    rig.rest(100).gives(["press 0 1,0"]);
}

#[test]
fn each_mode_treats_a_slide_in_its_own_way() {
    for filter in PRESETS {
        let slide = |mode| rig(filter, mode).rest(100).rest(132).lift(15).take();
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
        rig.rest(100).panel.held_keys().collect::<Vec<_>>(),
        [Hex::ZERO]
    );
    rig.rest(400).lift(15).gives(NOTHING);
    assert_eq!(rig.panel.dropped_presses(), 0);
}

#[test]
fn no_press_starts_in_a_gap_but_one_lasts_there() {
    let mut rig =
        Rig::<16>::on(Keypad::new(&BOARD.with_gap(3), Filter::CAPACITIVE).with_mode(Mode::Glide));
    rig.trace(&[113, 115, 116, 118]).gives(NOTHING);
    rig.trace(&[112, 116, 112]).lift(15).gives(TAP);
}

#[test]
fn contacts_are_independent_and_an_extra_one_waits_its_turn() {
    let mut rig = rig(Filter::CAPACITIVE, Mode::Latch);
    let [first, second, third] = [at(0, 100), at(1, 132), at(9, 164)];
    rig.poll(Reading::Touch(&[first, second, third]), 10)
        .gives(["press 0 0,0", "press 1 1,0"]);
    rig.poll(Reading::Touch(&[third, second]), 10)
        .gives(["release 0 0,0", "press 9 2,0"]);
}

#[test]
fn a_touch_goes_to_the_board_or_to_a_button() {
    const BUTTON: Area = Area::new(200, 0, 120, 240);
    let board = BOARD.with_viewport(Area::new(0, 0, 200, 240));
    let holds_button = |rig: &Rig| rig.panel.fingers().any(|finger| finger.holds(BUTTON));
    for mut rig in every_rig() {
        rig.panel.move_board(board);
        assert!(holds_button(rig.rest(260)));
        assert!(!holds_button(rig.rest(100)));
        rig.lift(100).gives(NOTHING);

        assert!(!holds_button(rig.rest(100).rest(260)));
        rig.lift(100);
        while rig.panel.next_event().is_some() {}

        // Off the screen there is no button.
        rig.rest(-30).rest(100).lift(100).gives(TAP);
    }
}
