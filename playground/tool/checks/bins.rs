use std::fs;

use anyhow::{Result, ensure};
use serde_json::json;

use super::pixels;
use crate::browser::Browser;

const CANVAS: &str = "#bins-tab canvas";

fn drop_file(page: &mut Browser, name: &str, text: &str) -> Result<()> {
    let path = page.folder.path().join(name);
    fs::write(&path, text)?;
    let [x, y] = page.spot(CANVAS, [0.5, 0.5])?;
    let data = json!({"items": [], "files": [path], "dragOperationsMask": 1});
    for kind in ["dragEnter", "dragOver", "drop"] {
        page.call(
            "Input.dispatchDragEvent",
            json!({"type": kind, "x": x, "y": y, "data": data}),
        )?;
    }
    Ok(())
}

fn occupied(page: &mut Browser) -> Result<f64> {
    Ok(page.text(".occupied")?.replace(',', "").parse()?)
}

pub(super) fn check(page: &mut Browser) -> Result<()> {
    page.set("[name=radius]", "10")?;
    page.expect(".points", "1,000,000")?;
    page.expect(".time", " ms")?;
    let (small, picture) = (occupied(page)?, pixels(page, CANVAS)?);
    page.set("[name=radius]", "20")?;
    page.expect(".points", "1,000,000")?;
    let ratio = small / occupied(page)?;
    ensure!(
        (3.0..4.2).contains(&ratio),
        "twice the size gave {ratio} times fewer bins"
    );
    ensure!(
        pixels(page, CANVAS)? != picture,
        "the picture did not change"
    );

    let survey = "Survey\nX;Y\n583000,1;4507000\n583000,1;4507000\n583000,2;4507000,5\n583000,3;\n583000,3;4507001\n";
    drop_file(page, "survey.csv", survey)?;
    page.expect(".source", "survey.csv")?;
    let figures = [
        page.text(".points")?,
        page.text(".occupied")?,
        page.text(".most")?,
    ];
    ensure!(figures == ["4", "3", "2"], "the survey gave {figures:?}");
    page.expect(".message", "rows with no value: 1")?;
    let middle = page.spot(CANVAS, [0.5, 0.5])?;
    page.mouse("mouseMoved", middle, false)?;
    page.expect(".under", "1")?;

    drop_file(page, "<i>bad.csv", "x,y\n1,2\n3,<b>four</b>\n")?;
    for part in ["<i>bad.csv", "line 3", "<b>four</b>"] {
        page.expect(".message", part)?;
    }
    ensure!(
        page.eval("$('.message').childElementCount")? == 0,
        "a file's text became markup"
    );
    page.expect(".source", "survey.csv").map(drop)
}
