//! The crates as someone outside the checkout gets them.

use std::{fs, path::Path, process::Command};

const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// Shared by the tests and kept between runs, so that dependencies are built once.
const BUILD: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/packaging");
const CRATES: [&str; 5] = [
    "hexcore",
    "hexcore-csv",
    "hexcore-simd",
    "hexcore-touch",
    "firmware-example",
];

const PROGRAM: &str = r#"
use hexcore::{Layout, Orientation, PackedHex, Size};
fn main() {
    let layout = Layout::new(Orientation::Pointy, Size::Circumradius(10.0));
    let mut cells = [PackedHex::NONE];
    hexcore_simd::hexes_at(&layout, &[[25.0, -13.0]], &mut cells).unwrap();
    print!("{} {}", cells[0].get().unwrap(), firmware_example::Screen::new(320, 240).center().x);
}"#;

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{command:?}\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn cargo(folder: impl AsRef<Path>) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder).env("CARGO_TARGET_DIR", BUILD);
    command
}

/// Builds and runs a new project in `folder`, whose manifest ends with `dependencies`.
fn run_new_project(folder: &Path, dependencies: &str) {
    fs::create_dir(folder.join("src")).unwrap();
    fs::write(folder.join("src/main.rs"), PROGRAM).unwrap();
    fs::write(
        folder.join("Cargo.toml"),
        format!("[package]\nname = 'user'\nedition = '2024'\n{dependencies}"),
    )
    .unwrap();
    assert_eq!(run(cargo(folder).arg("run")), "2,-1 160");
}

#[test]
#[ignore = "builds everything again"]
fn the_packaged_crates_build_and_run() {
    let folder = tempfile::tempdir().unwrap();
    run(cargo(CHECKOUT)
        .args(["package", "--allow-dirty", "--no-verify"])
        .args(CRATES.map(|name| format!("-p{name}"))));
    let (mut dependencies, mut patches) = (String::new(), String::new());
    for name in CRATES {
        let package = format!("{name}-{}", env!("CARGO_PKG_VERSION"));
        run(Command::new("tar")
            .current_dir(&folder)
            .arg("-xf")
            .arg(format!("{BUILD}/package/{package}.crate")));
        assert!(
            ["README.md", "LICENSE-MIT", "LICENSE-APACHE"]
                .iter()
                .all(|file| folder.path().join(&package).join(file).is_file())
        );
        dependencies += &format!("{name} = '{}'\n", env!("CARGO_PKG_VERSION"));
        patches += &format!("{name}.path = '{package}'\n");
    }
    run_new_project(
        folder.path(),
        &format!("[dependencies]\n{dependencies}[patch.crates-io]\n{patches}"),
    );
}

#[test]
#[ignore = "builds everything again"]
fn the_last_commit_works_as_a_git_dependency() {
    let url = format!(
        "file://{}",
        Path::new(CHECKOUT).canonicalize().unwrap().display()
    );
    let dependencies = CRATES
        .map(|name| format!("{name}.git = '{url}'\n"))
        .concat();
    run_new_project(
        tempfile::tempdir().unwrap().path(),
        &format!("[dependencies]\n{dependencies}"),
    );
}

#[test]
#[ignore = "builds everything again"]
fn the_installed_simulator_runs_the_demo() {
    let folder = tempfile::tempdir().unwrap();
    run(cargo(&folder)
        .args(["install", "--locked", "--root", ".", "--path"])
        .arg(format!("{CHECKOUT}/firmware-example")));
    let events = run(Command::new(folder.path().join("bin/firmware-example")).current_dir(&folder));
    assert!(
        events.contains(" press 0 ") && events.contains(" release 0 "),
        "{events}"
    );
}
