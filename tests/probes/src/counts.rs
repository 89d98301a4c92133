//! The measurements. Each count is a loop that makes the call, less the same loop without it.

use core::hint::black_box;

use hexcore_touch::{Contact, RawPoint, Reading};

use crate::{
    meter::{Meter, peak_stack},
    picking::{self, FLOAT_LAYOUT, LAYOUT},
    touch::{KEYPAD, TouchPath, Wires, process},
};

const STROKES: i32 = 24;
const STROKE_SAMPLES: i32 = 100;
const SAMPLES: u64 = (STROKES * STROKE_SAMPLES) as u64;

/// Instructions for a pick, in integers and in floats.
pub fn pick() -> [(&'static str, u64); 2] {
    let meter = Meter::start();
    let (layout, float_layout) = (black_box(&LAYOUT), black_box(&FLOAT_LAYOUT));
    let idle = meter.count(|| each_pixel(|_, _| black_box(())));
    let exact = meter.count(|| each_pixel(|x, y| _ = black_box(&picking::pick(layout, x, y))));
    let float =
        meter.count(|| each_pixel(|x, y| _ = black_box(&picking::float_pick(float_layout, x, y))));
    [
        ("pick", mean(exact - idle, 320 * 240)),
        ("float-pick", mean(float - idle, 320 * 240)),
    ]
}

/// Instructions from a raw sample to its events. The samples also pay for the lifts.
pub fn sample() -> [(&'static str, u64); 1] {
    let meter = Meter::start();
    let (mut keypad, mut events) = (KEYPAD, 0);
    let keypad = black_box(&mut keypad);
    let idle = meter.count(|| each_reading(|_, _| {}));
    let total =
        meter.count(|| each_reading(|now_ms, reading| events += process(keypad, now_ms, reading)));
    assert_crossed_keys(events);
    [("sample", mean(total - idle, SAMPLES))]
}

/// Instructions and bytes of stack from the driver to the events.
pub fn poll() -> [(&'static str, u64); 2] {
    let meter = Meter::start();
    let (mut path, mut events, mut stack) = (TouchPath::NEW, 0, 0);
    let path = black_box(&mut path);
    let idle = meter.count(|| each_touch(|now_ms| _ = black_box(now_ms)));
    let total = meter.count(|| each_touch(|now_ms| events += path.poll(now_ms)));
    assert_crossed_keys(events);
    each_touch(|now_ms| stack = stack.max(peak_stack(|| _ = path.poll(now_ms))));
    [
        ("poll", mean(total - idle, SAMPLES)),
        ("stack", stack as u64),
    ]
}

fn mean(total: u64, calls: u64) -> u64 {
    (total + calls / 2) / calls
}

fn assert_crossed_keys(events: u32) {
    assert!(
        events > 8 * STROKES as u32,
        "the strokes gave only {events} events"
    );
}

fn each_pixel(work: impl Fn(i32, i32)) {
    for y in 0..240 {
        for x in 0..320 {
            work(x, y);
        }
    }
}

/// Synthetic strokes across the screen at 400 pixels a second, with noise, and lifts between.
fn each_poll(mut work: impl FnMut(u32, Option<RawPoint>)) {
    let mut now_ms = 0;
    for stroke in 0..STROKES {
        for step in 0..STROKE_SAMPLES + 3 {
            let noise = (step * 7 + stroke) & 15;
            let point = RawPoint::new(
                600 + 120 * stroke + 2 * step + noise,
                900 + 23 * step - noise,
            );
            now_ms += 5;
            work(now_ms, (step < STROKE_SAMPLES).then_some(point));
        }
    }
}

fn each_reading(mut work: impl FnMut(u32, Reading<'_>)) {
    each_poll(|now_ms, point| {
        let contact = point.map(|point| Contact::new(0, point).with_pressure(900));
        let reading = if contact.is_some() {
            Reading::Touch(contact.as_slice())
        } else {
            Reading::NoTouch
        };
        work(now_ms, black_box(reading));
    });
}

fn each_touch(mut work: impl FnMut(u32)) {
    each_poll(|now_ms, point| {
        Wires::touch(point);
        work(now_ms);
    });
}
