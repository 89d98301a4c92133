//! Reads `replay.tape` from QEMU's working directory, and logs what the simulator would print.

use core::iter;

use defmt::Display2Format;
use firmware_example::tape::{self, Program};
use semihosting::{fs::File, io::Read};

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut file = File::open(c"replay.tape").expect("replay.tape opens");
    let blocks = iter::from_fn(|| {
        let mut block = [0; 64];
        let len = file.read(&mut block).expect("replay.tape reads");
        (len > 0).then(|| block.into_iter().take(len))
    });
    let mut bytes = blocks.flatten();

    let program: Program = tape::decode(&mut bytes)
        .and_then(Result::ok)
        .expect("the tape starts with a program");
    let steps = iter::from_fn(|| Some(tape::decode(&mut bytes)?.expect("the step is whole")));
    program
        .play(steps, |line| defmt::println!("{}", Display2Format(&line)))
        .expect("the program is valid");
    semihosting::process::exit(0)
}
