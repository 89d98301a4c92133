//! What each tab must do, checked as its user would: by real input, and by what the page shows.

mod bins;
mod keyboard;
mod launcher;
mod map;

use std::{fs, path::Path, process::ExitCode};

use anyhow::{Result, ensure};
use serde_json::json;

use crate::browser::Browser;

type Check = fn(&mut Browser) -> Result<()>;

const TABS: &[(&str, Check)] = &[
    ("keyboard", keyboard::check),
    ("launcher", launcher::check),
    ("map", map::check),
    ("bins", bins::check),
];
const DESKTOP: [u32; 2] = [1280, 800];
const PHONE: [u32; 2] = [360, 780];

/// Prints a line for each tab.
pub(crate) fn run(chromium: &Path, url: &str, screenshots: Option<&Path>) -> Result<ExitCode> {
    screenshots.map(fs::create_dir_all).transpose()?;
    let mut exit = ExitCode::SUCCESS;
    for &(tab, check) in TABS {
        let page = &mut Browser::start(chromium)?;
        let outcome = open(page, url, tab)
            .and_then(|()| looks(page, tab, screenshots))
            .and_then(|()| check(page))
            .and_then(|()| console_is_clean(page));
        match outcome {
            Ok(()) => println!("{tab:9} ok"),
            Err(error) => {
                println!("{tab:9} FAILED");
                eprintln!("error: {error:#}");
                exit = ExitCode::FAILURE;
            }
        }
    }
    Ok(exit)
}

fn open(page: &mut Browser, url: &str, tab: &str) -> Result<()> {
    page.emulate(DESKTOP, "light")?;
    page.call("Page.navigate", json!({"url": url}))?;
    page.expect("[aria-current=true]", "keyboard")?;
    page.click(&format!("nav [href='#{tab}']"))?;
    page.expect("[aria-current=true]", tab).map(drop)
}

fn console_is_clean(page: &mut Browser) -> Result<()> {
    let errors = page.take_errors()?;
    ensure!(
        errors.is_empty(),
        "the console has errors: {}",
        errors.join("\n")
    );
    // A watch that cannot see an error would pass everything.
    page.eval("console.error('planted')")?;
    ensure!(
        page.take_errors()?.len() == 1,
        "a planted console error was not seen"
    );
    Ok(())
}

/// The tab fits each window, and the two schemes differ.
fn looks(page: &mut Browser, tab: &str, screenshots: Option<&Path>) -> Result<()> {
    for (device, size) in [("phone", PHONE), ("desktop", DESKTOP)] {
        let mut backgrounds = Vec::new();
        for scheme in ["dark", "light"] {
            page.emulate(size, scheme)?;
            let fits = page.eval("document.documentElement.scrollWidth <= innerWidth")?;
            ensure!(fits == true, "it is wider than a {device}");
            page.settle()?;
            backgrounds.push(page.eval("getComputedStyle(document.body).backgroundColor")?);
            if let Some(folder) = screenshots {
                page.screenshot(&folder.join(format!("{tab}-{device}-{scheme}.png")))?;
            }
        }
        ensure!(
            backgrounds[0] != backgrounds[1],
            "dark is the same as light"
        );
    }
    Ok(())
}

/// A canvas's pixels, once it has drawn what it was given.
fn pixels(page: &mut Browser, canvas: &str) -> Result<String> {
    page.settle()?;
    Ok(page
        .eval(&format!("$({canvas:?}).toDataURL()"))?
        .to_string())
}
