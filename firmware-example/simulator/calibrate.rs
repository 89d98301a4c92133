//! The `calibrate` command.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use firmware_example::{
    Screen,
    calibration::{Fit, Pointercal, Tap},
};
use hexcore::Pixel;

use crate::{
    input::{Lines, Row, Table},
    options,
};

const MAX_POINTS: usize = 10_000;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// CSV with the columns raw_x,raw_y,screen_x,screen_y
    points: PathBuf,
    /// The screen's size
    #[arg(long, value_name = "WxH", value_parser = options::size)]
    screen: [u16; 2],
    /// The largest residual to accept [default: 2% of the screen's diagonal]
    #[arg(long, value_name = "PX", value_parser = distance, allow_negative_numbers = true)]
    limit: Option<f32>,
}

fn distance(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|pixels| (0.0..f32::INFINITY).contains(pixels))
        .ok_or("expected a number of pixels from 0 up, such as 2.5")
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let screen = Screen::new(arguments.screen[0], arguments.screen[1]);
    let file = || arguments.points.display().to_string();
    let taps = read_taps(&arguments.points, screen).with_context(file)?;
    let fit = Fit::solve(&taps).with_context(file)?;

    for (tap, residual) in taps.iter().zip(fit.residuals()) {
        let Pixel { x, y } = tap.target();
        eprintln!("target {x},{y}: residual {residual:.2} px");
    }
    let limit = arguments.limit.unwrap_or(Fit::default_limit(screen));
    let calibration = fit.accept(limit).with_context(file)?;
    eprintln!(
        "worst residual {:.2} px, within the limit of {limit:.2} px",
        fit.worst_residual()
    );
    if taps.len() == 3 {
        eprintln!("note: three points always fit, so a bad tap goes unseen; five are better");
    }
    Ok(writeln!(
        io::stdout(),
        "{}",
        Pointercal::new(calibration, Some(screen))
    )?)
}

fn read_taps(path: &Path, screen: Screen) -> Result<Vec<Tap>> {
    let mut table = Table::new(
        Lines::open(path)?,
        &["raw_x", "raw_y", "screen_x", "screen_y"],
    )?;
    let mut taps = Vec::new();
    while let Some(tap) = table.parse_next(|row| tap(row, screen))? {
        ensure!(
            taps.len() < MAX_POINTS,
            "there are more than {MAX_POINTS} points"
        );
        taps.push(tap);
    }
    Ok(taps)
}

fn tap(row: &Row<'_>, screen: Screen) -> Result<Tap> {
    let raw = [row.number("raw_x")? as f32, row.number("raw_y")? as f32];
    let (x, y) = (row.whole("screen_x")?, row.whole("screen_y")?);
    let (width, height) = (screen.width(), screen.height());
    // A target on the far edge is a common way to give the panel's full range.
    ensure!(
        x <= width && y <= height,
        "the target {x},{y} is off the {width}x{height} screen; check --screen"
    );
    Ok(Tap::new(raw, Pixel::new(x.into(), y.into())))
}
