//! The summary accounts for every touch.

use crate::run::{Folder, KEYS, csv, replay};

#[test]
fn touches_with_no_press_are_counted_by_cause_even_when_others_press() {
    let taps = csv(
        "0,32,0,1,0,900 50,,,0 100,32,0,1,0,90 150,,,0 200,900,0,1 250,,,0 \
                    300,0,-9,1 350,,,0 400,200,0,1 450,,,0 500,32,0,1 505,,,0",
    );
    replay(&taps, &format!("{KEYS} --panel resistive --radius 2"))
        .prints("15 press 0 1,0; 60 release 0 1,0")
        .says("1 press on a 320x240 screen\n5 of 6 touches gave no press\n")
        .says("1 of 6 touches pressed too lightly")
        .says("2 of 6 touches landed off the screen")
        .says("1 of 6 touches landed in a gap or off the board")
        .says("1 of 6 touches did not stay on a key");
}

#[test]
fn in_commit_mode_a_touch_may_slide_off_or_never_lift() {
    let touches = csv("0,32,0,1 50,,,0 100,32,0,1 150,200,0,1 180,,,0 200,32,0,1");
    replay(&touches, &format!("{KEYS} --mode commit --radius 2"))
        .prints("50 press 0 1,0; 50 release 0 1,0")
        .says("2 of 3 touches gave no press")
        .says("1 of 3 touches slid off")
        .says("1 of 3 touches never lifted");
}

#[test]
fn a_bounce_is_one_touch_and_a_late_press_belongs_to_its_own() {
    let options = format!("{KEYS} --panel resistive --mode commit");
    replay(
        &csv("0,32,0,1 50,,,0 55,32,0,1 100,,,0 110,900,0,1 160,,,0"),
        &options,
    )
    .prints("110 press 0 1,0; 110 release 0 1,0")
    .says("1 of 2 touches gave no press\nnote: 1 of 2 touches landed off the screen");
}

#[test]
fn a_screen_that_differs_from_the_calibrations_gets_a_note() {
    let tap = csv("0,9,9,1 50,,,0");
    let folder = Folder::with(&[("in", &tap), ("cal", "1 0 0 0 1 0 1 640 400 1")]);
    let run = |screen| folder.run(&format!("replay in --pointercal cal --screen {screen}"));
    run("640x480").says("note: --screen is 640x480, but the pointercal was made for 400x640");
    run("400x640")
        .says("0 of 1 touch gave no press")
        .has_no_note();
}
