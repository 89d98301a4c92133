use anyhow::{Result, ensure};

use crate::browser::{Browser, Spot};

const BOARD: &str = ".board";

/// The middle of a cell. The 19 flat columns overlap by a quarter, and the odd ones sit half a row lower.
fn cell(page: &mut Browser, column: u8, row: u8) -> Result<Spot> {
    let across = (0.75 * f64::from(column) + 0.5) / 14.5;
    page.spot(
        BOARD,
        [
            across,
            (f64::from(row) + 0.5 + f64::from(column % 2) / 2.0) / 11.5,
        ],
    )
}

fn stroke(page: &mut Browser, tool: &str, from: (u8, u8), to: (u8, u8)) -> Result<()> {
    page.click(&format!("label:has([value={tool}])"))?;
    let (from, to) = (cell(page, from.0, from.1)?, cell(page, to.0, to.1)?);
    page.drag(from, to)
}

fn expect(page: &mut Browser, route: &str, sight: &str) -> Result<()> {
    page.expect(".route-text", route)?;
    page.expect(".sight-text", sight).map(drop)
}

pub(super) fn check(page: &mut Browser) -> Result<()> {
    let spot = cell(page, 7, 2)?;
    page.mouse("mouseMoved", spot, false)?;
    for (name, text) in [(".axial", "7,-1"), (".offset", "7,2"), (".label", "0803")] {
        page.expect(name, text)?;
    }

    // A finger drags the unit to the top of an open column: four steps of grass, at 2 each.
    let (unit, top) = (cell(page, 3, 6)?, cell(page, 3, 0)?);
    page.touch("touchStart", &[(0, unit)])?;
    page.touch("touchMove", &[(0, top)])?;
    page.touch("touchEnd", &[])?;
    stroke(page, "Goal", (3, 4), (3, 4))?;
    expect(page, "turn 2, 4 left", "clear")?;
    // With 2 points, it reaches its own cell and the four of grass beside it. The fifth is forest.
    page.set("[name=points]", "2")?;
    page.expect(".reach-text", "5 cells")?;
    expect(page, "turn 4, 0 left", "clear")?;
    page.set("[name=points]", "6")?;

    stroke(page, "Road", (3, 1), (3, 3))?;
    expect(page, "turn 1, 1 left", "clear")?;
    let fog = page.eval("$('.fog').getAttribute('d')")?;
    stroke(page, "Raise", (3, 2), (3, 2))?;
    expect(page, "turn 2, 4 left", "blocked")?;
    ensure!(
        page.eval("$('.fog').getAttribute('d')")? != fog,
        "a hill did not change the fog"
    );

    // The keys lower it again, and a wall round the unit leaves no route.
    page.click("label:has([value=Lower])")?;
    for code in ["ArrowDown", "ArrowUp", "Space"] {
        page.press(BOARD, code)?;
    }
    expect(page, "turn 1, 1 left", "clear")?;
    for (from, to) in [((2, 0), (2, 1)), ((3, 1), (4, 1)), ((4, 0), (4, 0))] {
        stroke(page, "Wall", from, to)?;
    }
    expect(page, "no way there", "blocked")
}
