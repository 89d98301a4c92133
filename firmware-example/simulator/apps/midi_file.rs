//! The keyboard's messages as a standard MIDI file.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use firmware_example::apps::{Keyboard, keyboard::Midi};
use midly::{
    Format, Header, MetaMessage, Timing, TrackEvent, TrackEventKind,
    num::{u15, u24, u28},
};

use crate::files;

/// At 120 beats a minute, a tick is then a millisecond.
const TICKS_PER_BEAT: u15 = u15::new(500);
const MICROSECONDS_PER_BEAT: u24 = u24::new(500_000);

/// One track, which starts at the first note because a recording's clock may start anywhere.
pub(super) struct MidiFile<'a> {
    path: &'a Path,
    messages: Vec<(u64, Midi)>,
}

impl<'a> MidiFile<'a> {
    pub(super) fn new(path: &'a Path) -> Self {
        let messages = Vec::new();
        Self { path, messages }
    }

    pub(super) fn add(&mut self, time_ms: u64, midi: Midi) {
        self.messages.push((time_ms, midi));
    }

    pub(super) fn save(self) -> Result<()> {
        let bytes = self
            .encode()
            .with_context(|| files::cannot_write(self.path))?;
        files::write(self.path, &bytes)
    }

    fn encode(&self) -> Result<Vec<u8>> {
        let meta = |message| TrackEvent {
            delta: u28::new(0),
            kind: TrackEventKind::Meta(message),
        };
        let mut track = vec![meta(MetaMessage::Tempo(MICROSECONDS_PER_BEAT))];
        let mut last_ms = self.messages.first().map_or(0, |&(time_ms, _)| time_ms);
        let setup = Keyboard::SETUP.map(|midi| (last_ms, midi));
        for &(time_ms, Midi { channel, message }) in setup.iter().chain(&self.messages) {
            let delta = u32::try_from(time_ms - last_ms)
                .ok()
                .and_then(u28::try_from);
            track.push(TrackEvent {
                delta: delta.with_context(|| {
                    format!("the pause before {time_ms} ms is over MIDI's limit of 74 hours")
                })?,
                kind: TrackEventKind::Midi { channel, message },
            });
            last_ms = time_ms;
        }
        track.push(meta(MetaMessage::EndOfTrack));

        let header = Header::new(Format::SingleTrack, Timing::Metrical(TICKS_PER_BEAT));
        // Midly is built with no heap, for the firmware. The headings take 22 bytes, and an event 7.
        let mut bytes = vec![0; 8 * (track.len() + 3)];
        let mut room = &mut bytes[..];
        midly::write(&header, [&track], &mut room).map_err(|error| anyhow!("{error:?}"))?;
        let unused = room.len();
        bytes.truncate(bytes.len() - unused);
        Ok(bytes)
    }
}
