//! The `replay` command.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, BufWriter, StdoutLock, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use firmware_example::{
    Board, Contact, EventKind, Filter, Reading,
    tape::{self, Setup},
};

use crate::{
    input::{self, Lines, Recording},
    options::KeypadOptions,
    picture::Picture,
    poller,
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// An evemu recording, or CSV with the columns t_ms,x,y,down and optionally pressure and contact
    file: PathBuf,
    /// A tslib calibration [default: positions are screen pixels]
    #[arg(long, value_name = "FILE")]
    pointercal: Option<PathBuf>,
    /// Draw the screen with the touches on it
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Write the keypad and the polls for the `qemu-replay` firmware
    #[arg(long, value_name = "FILE", hide = true)]
    tape: Option<PathBuf>,
    #[command(flatten)]
    keypad: KeypadOptions,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let pointercal = arguments
        .pointercal
        .as_deref()
        .map(|path| read(path, input::read_pointercal))
        .transpose()?;
    let mut recording = read(&arguments.file, Recording::new)?;
    for output in [&arguments.png, &arguments.tape].into_iter().flatten() {
        let is_output = |input: &PathBuf| {
            input
                .canonicalize()
                .is_ok_and(|input| output.canonicalize().is_ok_and(|output| input == output))
        };
        ensure!(
            !arguments
                .pointercal
                .iter()
                .chain([&arguments.file])
                .any(is_output),
            "{} is an input; it would be overwritten",
            output.display()
        );
    }

    let setup = arguments.keypad.setup(pointercal, recording.screen());
    let board = board(&setup)?;
    let mut player = Player::new(&setup, &board);
    if arguments.png.is_some() {
        player.picture = Some(Picture::new(board)?);
    }
    if let Some(path) = &arguments.tape {
        let mut file = BufWriter::new(File::create(path).with_context(|| name(path))?);
        write_words(&mut file, setup.to_words())?;
        player.tape = Some(file);
    }
    player
        .play(&mut recording)
        .with_context(|| name(&arguments.file))?;
    if let (Some(picture), Some(path)) = (&player.picture, &arguments.png) {
        picture.save(path).with_context(|| name(path))?;
    }
    Ok(())
}

pub(crate) fn run_sample() -> Result<()> {
    eprintln!("A synthetic sample: taps and a slide on a noisy resistive panel, in glide mode.");
    eprintln!("For a recording of your own, see `replay --help`.");
    let pointercal = input::read_pointercal(Lines::new(
        &include_bytes!("../samples/synthetic.pointercal")[..],
    ))?;
    let mut recording = Recording::new(Lines::new(
        &include_bytes!("../samples/synthetic-taps.csv")[..],
    ))?;
    let setup = KeypadOptions::for_sample().setup(Some(pointercal), None);
    Player::new(&setup, &board(&setup)?).play(&mut recording)
}

fn board(setup: &Setup) -> Result<Board> {
    let ([width, height], side) = (setup.tile, setup.side);
    setup
        .board()
        .with_context(|| format!("cannot lay out {width}x{height} keys with side {side}"))
}

fn read<T>(path: &Path, parse: fn(Lines) -> Result<T>) -> Result<T> {
    Lines::open(path)
        .map_err(Into::into)
        .and_then(parse)
        .with_context(|| name(path))
}

fn name(path: &Path) -> String {
    path.display().to_string()
}

fn write_words(file: &mut impl Write, words: impl IntoIterator<Item = i32>) -> io::Result<()> {
    words
        .into_iter()
        .try_for_each(|word| file.write_all(&word.to_le_bytes()))
}

/// A keypad, and everywhere that its input and its events go.
struct Player<'a> {
    keypad: tape::Keypad<'a>,
    filter: Filter,
    time_ms: u64,
    output: BufWriter<StdoutLock<'static>>,
    picture: Option<Picture>,
    tape: Option<BufWriter<File>>,
    presses: u64,
    /// What was seen that can explain a replay with no presses.
    hints: BTreeSet<&'static str>,
}

impl<'a> Player<'a> {
    fn new(setup: &Setup, board: &'a Board) -> Self {
        Self {
            keypad: setup.keypad(board),
            filter: setup.filter(),
            time_ms: 0,
            output: BufWriter::new(io::stdout().lock()),
            picture: None,
            tape: None,
            presses: 0,
            hints: BTreeSet::new(),
        }
    }

    fn play(&mut self, recording: &mut Recording) -> Result<()> {
        let played = poller::poll_all(recording, |time_ms, contacts| self.poll(time_ms, contacts));
        // Every press gets its end, even if the recording stops in mid-touch or at a bad line.
        self.keypad.cancel_all(self.time_ms as u32);
        self.print_events()?;
        self.output.flush()?;
        self.tape.as_mut().map(Write::flush).transpose()?;
        played?;

        let screen = self.keypad.board().screen();
        let plural = if self.presses == 1 { "" } else { "es" };
        eprintln!(
            "{} press{plural} on a {}x{} screen",
            self.presses,
            screen.width(),
            screen.height()
        );
        if self.presses == 0 {
            self.hints.iter().for_each(|hint| eprintln!("note: {hint}"));
        }
        Ok(())
    }

    fn poll(&mut self, time_ms: u64, contacts: &[Contact]) -> Result<()> {
        self.time_ms = time_ms;
        if let Some(file) = &mut self.tape {
            write_words(file, tape::poll_to_words(time_ms, contacts))?;
        }
        contacts.iter().for_each(|contact| self.observe(contact));
        // The firmware's clock has 32 bits, and wraps.
        self.keypad.update(time_ms as u32, Reading::Touch(contacts));
        self.print_events()
    }

    fn observe(&mut self, contact: &Contact) {
        if !self.filter.starts(contact) {
            self.hints
                .insert("some samples press too lightly to start a touch; see --pressure");
        }
        let screen = self.keypad.board().screen();
        let pixel = self
            .keypad
            .calibration()
            .apply(contact.position())
            .map(|pixel| screen.rotate(pixel));
        let Some(pixel) = pixel.filter(|&pixel| screen.contains(pixel)) else {
            self.hints
                .insert("some samples are off the screen; see --pointercal and --screen");
            return;
        };
        if self.keypad.board().key_at(pixel).is_none() {
            self.hints
                .insert("some samples are in a gap or off the board; see --gap and --radius");
        }
        if let Some(picture) = &mut self.picture {
            picture.mark_touch(pixel);
        }
    }

    fn print_events(&mut self) -> Result<()> {
        while let Some(event) = self.keypad.next_event() {
            writeln!(self.output, "{} {event}", self.time_ms)?;
            if event.kind() == EventKind::Press {
                self.presses += 1;
                self.picture
                    .iter_mut()
                    .for_each(|picture| picture.mark_press(event.key()));
            }
        }
        Ok(())
    }
}
