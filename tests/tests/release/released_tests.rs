//! The released commit's tests, unchanged, on today's crates.

use std::{fs, os::unix::fs::symlink, path::Path, process::Command};

use crate::{BUILD, CHECKOUT, cargo, run};

const RELEASE: &str = include_str!("../../../.ci/released-commit");

/// What the release writes over today's files. The docs are there because their examples are tests.
const RELEASED_PATHS: [&str; 7] = [
    "README.md",
    "docs",
    "firmware-example/tests",
    "tests/Cargo.toml",
    "tests/conformance",
    "tests/src",
    "tests/tests",
];

#[test]
#[ignore = "builds everything again, and needs the outside data"]
fn the_released_tests_pass() {
    // The copy stays in one place, so that cargo can keep what it built there.
    let (copy, shared) = (
        Path::new(BUILD).join("copy/main"),
        Path::new(BUILD).join("copy/shared"),
    );
    _ = fs::remove_dir_all(&copy);
    let git = |arguments: &[&str]| run(Command::new("git").current_dir(CHECKOUT).args(arguments));
    let write = |file: &str, bytes: &[u8]| {
        fs::create_dir_all(copy.join(file).parent().unwrap()).unwrap();
        fs::write(copy.join(file), bytes).unwrap();
    };
    let is_released = |file: &&str| {
        RELEASED_PATHS
            .iter()
            .any(|path| Path::new(file).starts_with(path))
    };
    for file in git(&["ls-files", "--cached", "--others", "--exclude-standard"]).lines() {
        if !file.starts_with("tests/tests/") && Path::new(CHECKOUT).join(file).exists() {
            write(file, &fs::read(Path::new(CHECKOUT).join(file)).unwrap());
        }
    }
    let release = RELEASE.trim();
    for file in git(&["ls-tree", "-r", "--name-only", release])
        .lines()
        .filter(is_released)
    {
        if !file.starts_with("docs/images") {
            write(
                file,
                git(&["show", &format!("{release}:{file}")]).as_bytes(),
            );
        }
    }
    _ = fs::remove_file(&shared);
    symlink(hexcore_tests::shared_data(".."), shared).unwrap();

    // The three that are skipped test the repository and its list of packages, which `packaging` does.
    let report = run(cargo(&copy)
        .args([
            "test",
            "-phexcore-tests",
            "-phexcore-conformance",
            "-pfirmware-example",
            "--",
        ])
        .args(["--include-ignored", "--exact"])
        .args(["--skip", "the_packaged_crates_build_and_run"])
        .args(["--skip", "the_last_commit_works_as_a_git_dependency"])
        .args(["--skip", "the_installed_simulator_runs_the_demo"]));
    println!("{report}");
    for test in ["every_case_passes_on_the_host", "golden::", "hexx_peer::"] {
        assert!(report.contains(test), "{test} did not run");
    }
}
