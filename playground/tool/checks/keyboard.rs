use std::{env, fs, process::Command};

use anyhow::{Result, ensure};

use super::pixels;
use crate::browser::{Browser, Spot};

const CANVAS: &str = "#keyboard-tab canvas";
const LOG: &str = "#keyboard-tab .log";

/// Keeps the pitch of each oscillator that starts, and the context that it sounds in.
const LISTEN: &str =
    "(window.heard = [], ((start) => OscillatorNode.prototype.start = function () {
    heard.push(Math.round(this.frequency.value)); window.audio = this.context; start.call(this)
})(OscillatorNode.prototype.start), 0)";

fn pixel(page: &mut Browser, [x, y]: [f64; 2]) -> Result<Spot> {
    page.spot(CANVAS, [x / 800.0, y / 480.0])
}

/// The notes of the lines that start with `kind`, after the time if there is one.
fn notes(log: &str, kind: &str) -> Vec<u8> {
    let note = |line: &str| {
        line.split(' ')
            .skip_while(|word| *word != kind)
            .nth(2)?
            .parse()
            .ok()
    };
    log.lines().filter_map(note).collect()
}

fn wait_for_notes(page: &mut Browser, kind: &str, count: usize) -> Result<Vec<u8>> {
    let what = format!("{count} notes {kind}");
    page.wait(&what, |page| {
        Ok(Some(notes(&page.text(LOG)?, kind)).filter(|notes| notes.len() == count))
    })
}

pub(super) fn check(page: &mut Browser) -> Result<()> {
    page.eval(LISTEN)?;
    let at_rest = pixels(page, CANVAS)?;

    // C major, held while seven more fingers land along the bottom.
    let chord = [[400.0, 240.0], [523.0, 205.0], [415.0, 178.0]];
    let others = (0..7).map(|finger| [100.0 + 95.0 * f64::from(finger), 400.0]);
    let mut fingers = Vec::new();
    for (id, at) in (0..).zip(chord.into_iter().chain(others)) {
        fingers.push((id, pixel(page, at)?));
        page.touch("touchStart", &fingers)?;
    }
    let played = wait_for_notes(page, "on", 10)?;
    ensure!(played[..3] == [60, 64, 67], "the chord was {played:?}");
    ensure!(pixels(page, CANVAS)? != at_rest, "no key lit up");
    fingers[0].1 = pixel(page, [420.0, 240.0])?;
    page.touch("touchMove", &fingers)?;
    let is_bent = |line: &str| line.starts_with("bend 1 ") && !line.ends_with(" 0");
    page.wait("a bend", |page| {
        Ok(page.text(LOG)?.lines().any(is_bent).then_some(()))
    })?;
    page.touch("touchEnd", &[])?;
    wait_for_notes(page, "off", 10)?;
    ensure!(pixels(page, CANVAS)? == at_rest, "a key stayed lit");
    let heard = page.eval("heard.slice(0, 3).join() + ' of ' + heard.length")?;
    ensure!(heard == "262,330,392 of 10", "the pitches were {heard}");
    page.wait("sound", |page| {
        Ok((page.eval("audio.state")? == "running").then_some(()))
    })?;

    // The saved touches give the same notes in the simulator, and `replay` reads them.
    page.click("#keyboard-tab [name=save]")?;
    let path = page.folder.path().join("keyboard-touches.csv");
    page.wait("the download", |_| {
        Ok(fs::metadata(&path).ok().filter(|file| file.len() > 0))
    })?;
    let simulate = |arguments: &[&str]| {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(env!("CARGO_MANIFEST_DIR")).args([
            "run",
            "--quiet",
            "-p",
            "firmware-example",
            "--",
        ]);
        let output = cargo.args(arguments).arg(&path).output()?;
        ensure!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(String::from_utf8(output.stdout)?)
    };
    let simulated = notes(&simulate(&["keyboard"])?, "on");
    ensure!(
        simulated == played,
        "the simulator played {simulated:?}, not {played:?}"
    );
    let presses = simulate(&["replay", "--screen", "800x480"])?
        .matches(" press ")
        .count();
    ensure!(presses == 10, "replay gave {presses} presses");

    // Level keys 100 wide, in glide mode: a drag to the right goes up a tone.
    page.set("[name=tilt]", "0")?;
    page.set("[name=size]", "100")?;
    page.set("[name=mode]", "glide")?;
    let (from, to) = (pixel(page, [400.0, 240.0])?, pixel(page, [540.0, 240.0])?);
    page.drag(from, to)?;
    wait_for_notes(page, "off", 12)?;
    page.press(CANVAS, "Space")?;
    let played = wait_for_notes(page, "on", 13)?;
    ensure!(
        played[10..] == [60, 62, 60],
        "the mouse and the space bar played {played:?}"
    );
    Ok(())
}
