//! Any bytes as a recording in any format: no panic, and samples come in the order of their lines.
#![no_main]

#[expect(dead_code, reason = "the simulator uses the rest")]
#[path = "../../../firmware-example/simulator/input/mod.rs"]
mod input;

use input::Recording;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut recording) = Recording::new(input::lines(std::io::Cursor::new(bytes.to_vec())))
    else {
        return;
    };
    recording.use_pixels();
    let mut line = 0;
    while let Ok(Some(sample)) = recording.next_sample() {
        assert!(sample.line >= line);
        line = sample.line;
    }
    recording.notes();
});
