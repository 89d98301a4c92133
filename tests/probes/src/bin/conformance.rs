//! Runs the conformance suite. The argument `wrong`, `panic` or `hang` runs a case that does that.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::spin_loop;

use hexcore_conformance::Case;
use hexcore_simd::Backend;

hexcore_probes::runnable!(run);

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
    println!(
        "{count} cases, {} back end on {}",
        Backend::best(),
        vectors()
    );
    passed
}

/// What the portable back end was compiled to.
fn vectors() -> &'static str {
    if cfg!(target_feature = "neon") {
        "NEON"
    } else if cfg!(target_feature = "sse2") {
        "SSE2"
    } else {
        "arrays"
    }
}
