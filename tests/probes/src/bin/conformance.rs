//! Runs the conformance suite. The argument `wrong`, `panic` or `hang` runs a case that does that.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::spin_loop;

use hexcore_conformance::Case;
use hexcore_simd::Backend;

#[cfg(not(target_family = "wasm"))]
hexcore_probes::runnable!(run);

/// WebAssembly has no arguments and no output but those that `wasm_host.mjs` gives it.
#[cfg(target_family = "wasm")]
#[macro_use]
mod host {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        fn argument(start: *mut u8, capacity: usize) -> usize;
        fn print(stream: u32, start: *const u8, length: usize);
    }

    pub(crate) fn read_argument() -> String {
        let mut bytes = [0; 64];
        // SAFETY: the host writes no more than the capacity.
        let length = unsafe { argument(bytes.as_mut_ptr(), bytes.len()) };
        String::from_utf8_lossy(&bytes[..length]).into_owned()
    }

    pub(crate) fn print_line(stream: u32, line: String) {
        let line = line + "\n";
        // SAFETY: the host reads only these bytes.
        unsafe { print(stream, line.as_ptr(), line.len()) }
    }

    macro_rules! println {
        ($($format:tt)+) => { host::print_line(1, format!($($format)+)) };
    }

    macro_rules! eprintln {
        ($($format:tt)+) => { host::print_line(2, format!($($format)+)) };
    }
}

#[cfg(target_family = "wasm")]
fn main() -> std::process::ExitCode {
    std::panic::set_hook(Box::new(|info| eprintln!("{info}")));
    let fault = host::read_argument();
    u8::from(!run((!fault.is_empty()).then_some(&fault))).into()
}

fn run(fault: Option<&str>) -> bool {
    let faulty = |run| {
        check([Case {
            name: "deliberate fault",
            expected: 0,
            run,
        }])
    };
    match fault {
        None => check(hexcore_conformance::suite().copied()),
        Some("wrong") => faulty(|| 1),
        Some("hang") => faulty(|| {
            loop {
                spin_loop()
            }
        }),
        Some(_) => faulty(|| panic!("deliberate panic")),
    }
}

fn check(cases: impl IntoIterator<Item = Case>) -> bool {
    let (mut passed, mut count) = (true, 0);
    for case in cases {
        count += 1;
        let answer = (case.run)();
        if answer != case.expected {
            eprintln!("{} gave {answer:#x}, not {:#x}", case.name, case.expected);
            passed = false;
        }
    }
    let (best, vectors) = (Backend::best(), vectors());
    if best == Backend::PORTABLE {
        println!("{count} cases, portable back end on {vectors}");
    } else {
        println!("{count} cases, {best} back end, portable back end on {vectors}");
    }
    passed
}

/// What the portable back end was compiled to.
fn vectors() -> &'static str {
    if cfg!(all(target_arch = "aarch64", target_feature = "neon")) {
        "NEON"
    } else if cfg!(target_feature = "sse2") {
        "SSE2"
    } else if cfg!(target_feature = "simd128") {
        "simd128"
    } else {
        "scalars"
    }
}
