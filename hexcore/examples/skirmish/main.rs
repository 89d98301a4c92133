//! Two sides fight over a river town, in a game loop that never allocates. Try `--help`.

#[path = "../drawing/mod.rs"]
mod drawing;
mod game;
mod map;
mod picture;

use std::{
    error::Error,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;

/// Plays a small wargame against itself.
///
/// In the terminal, B and R are units, f is woods, ^ a hill, ~ a lake, # a town and : a river bank.
#[derive(Parser)]
#[command(name = "skirmish")]
struct Options {
    /// The number of turns. The sides alternate
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    turns: u32,
    /// The seed of the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draw the final position, with reach, route, zones and fog of war
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

fn run(options: Options) -> Result<(), Box<dyn Error>> {
    let (mut game, mut log) = (game::Game::new(options.seed), String::with_capacity(4096));
    for _ in 0..options.turns {
        log.clear();
        game.play_turn(&mut log)?;
        match io::stdout().write_all(log.as_bytes()) {
            // The reader, such as `head`, has all that it wants.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            written => written?,
        }
    }
    if let Some(file) = options.svg {
        svg::save(&file, &picture::draw(&mut game)?)
            .map_err(|error| format!("{}: {error}", file.display()))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    run(Options::parse())
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::game::Game;

    #[test]
    fn a_thousand_turns_allocate_nothing() {
        let (mut log, mut routs) = (String::with_capacity(4096), 0);
        let counted = allocation_counter::measure(|| {
            let mut game = Game::new(1);
            for _ in 0..1_000 {
                log.clear();
                game.play_turn(&mut log).unwrap();
                routs += log.matches("routs").count();
            }
        });
        assert_eq!(counted.count_total, 0);
        assert!(routs > 100, "the game stalled after {routs} routs");

        let counted = allocation_counter::measure(|| drop(std::hint::black_box(log.clone())));
        assert_eq!(counted.count_total, 1, "the counter is not counting");
    }
}
