//! Any bytes as an evemu or CSV recording: no panic, and samples come in the order of their lines.
#![no_main]

#[expect(dead_code, reason = "the simulator uses the rest")]
#[path = "../../../firmware-example/simulator/input/mod.rs"]
mod input;

use input::{Lines, Recording};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut recording) = Recording::new(Lines::new(std::io::Cursor::new(bytes.to_vec()))) else {
        return;
    };
    let mut line = 0;
    while let Ok(Some(sample)) = recording.next_sample() {
        assert!(sample.line >= line);
        line = sample.line;
    }
});
