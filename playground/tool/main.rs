//! `cargo playground`: builds the page, serves it, and tests it in a browser.

mod browser;
mod checks;
mod site;

use std::{path::PathBuf, process::ExitCode, thread};

use anyhow::Result;
use clap::{Parser, Subcommand};

use site::Site;

/// Builds the playground and serves it on localhost.
#[derive(Parser)]
#[command(
    name = "cargo playground",
    bin_name = "cargo playground",
    args_conflicts_with_subcommands = true
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The port to serve on; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

#[derive(Subcommand)]
enum Command {
    /// Write the static files into a folder
    Build {
        /// It is made if it is missing, and other files in it are left alone
        dir: PathBuf,
    },
    /// Drive each tab in headless Chromium
    Test {
        /// The browser to run
        #[arg(long, default_value = "chromium")]
        chromium: PathBuf,
        /// Also save pictures of each tab into this folder
        #[arg(long, value_name = "DIR")]
        screenshots: Option<PathBuf>,
    },
}

fn main() -> Result<ExitCode> {
    let Cli { command, port } = Cli::parse();
    let site = Site::build()?;
    match command {
        None => {
            let (url, server) = site.listen(port)?;
            println!("The playground is at {url} until you press Ctrl-C.");
            server()?;
        }
        Some(Command::Build { dir }) => site.write(&dir)?,
        Some(Command::Test {
            chromium,
            screenshots,
        }) => {
            let (url, server) = site.listen(0)?;
            thread::spawn(server);
            return checks::run(&chromium, &url, screenshots.as_deref());
        }
    }
    Ok(ExitCode::SUCCESS)
}
