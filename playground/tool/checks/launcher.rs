use anyhow::{Result, ensure};

use super::pixels;
use crate::browser::{Browser, Spot};

const CANVAS: &str = "#launcher-tab canvas";
const LOG: &str = "#launcher-tab .log";

/// Makes time pass by frames, so that a tap is no long press however busy the machine is.
const STEADY_CLOCK: &str = "((ms) => {
    (function tick() { ms += 5; requestAnimationFrame(tick); })();
    performance.now = () => ms;
})(performance.now())";

fn pixel(page: &mut Browser, x: f64, y: f64) -> Result<Spot> {
    page.spot(CANVAS, [(x + 0.5) / 240.0, (y + 0.5) / 240.0])
}

pub(super) fn check(page: &mut Browser) -> Result<()> {
    page.eval(STEADY_CLOCK)?;
    let (middle, right) = (pixel(page, 120.0, 120.0)?, pixel(page, 190.0, 120.0)?);
    page.touch("touchStart", &[(0, middle)])?;
    page.touch("touchEnd", &[])?;
    page.expect(LOG, "open clock")?;
    page.touch("touchStart", &[(0, right)])?;
    page.expect(LOG, "pin messages")?;
    page.touch("touchEnd", &[])?;

    // Two fingers go from 80 apart to 120.
    let before = pixels(page, CANVAS)?;
    for (kind, reach) in [
        ("touchStart", 40.0),
        ("touchMove", 50.0),
        ("touchMove", 60.0),
    ] {
        let fingers = [
            (0, pixel(page, 120.0 - reach, 120.0)?),
            (1, pixel(page, 120.0 + reach, 120.0)?),
        ];
        page.touch(kind, &fingers)?;
        page.settle()?;
    }
    page.touch("touchEnd", &[])?;
    page.expect(LOG, " 150")?;
    ensure!(
        pixels(page, CANVAS)? != before,
        "a pinch did not redraw the screen"
    );

    // The mouse drags the next icon into the middle, where the space bar taps it.
    let (from, to) = (pixel(page, 170.0, 120.0)?, pixel(page, 65.0, 120.0)?);
    page.drag(from, to)?;
    page.wait("the drag", |page| {
        Ok((page.text(LOG)?.matches("view").count() == 2).then_some(()))
    })?;
    page.press(CANVAS, "Space")?;
    page.expect(LOG, "open messages")?;
    page.press(CANVAS, "+")?;
    page.expect(LOG, " 180").map(drop)
}
