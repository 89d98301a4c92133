//! Reads `replay.tape` from QEMU's working directory, and logs what the simulator would print.

use core::iter;

use firmware_example::{
    Reading,
    tape::{self, Setup},
};
use semihosting::{fs::File, io::Read};

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut file = File::open(c"replay.tape").expect("replay.tape opens");
    let mut words = iter::from_fn(|| {
        let mut word = [0; 4];
        file.read_exact(&mut word)
            .ok()
            .map(|()| i32::from_le_bytes(word))
    });

    let setup = Setup::from_words(&mut words).expect("the tape starts with a setup");
    let board = setup.board().expect("the setup is valid");
    let mut keypad = setup.keypad(&board);
    let mut now_ms = 0;
    while let Some((time_ms, contacts)) = tape::poll_from_words(&mut words) {
        now_ms = time_ms;
        keypad.update(now_ms as u32, Reading::Touch(&contacts));
        log_events(now_ms, &mut keypad);
    }
    keypad.cancel_all(now_ms as u32);
    log_events(now_ms, &mut keypad);
    semihosting::process::exit(0)
}

fn log_events(now_ms: u64, keypad: &mut tape::Keypad<'_>) {
    while let Some(event) = keypad.next_event() {
        defmt::println!("{=u64} {}", now_ms, event);
    }
}
