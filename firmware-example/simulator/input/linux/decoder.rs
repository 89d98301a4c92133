//! From events to contacts, by the rules in the kernel's `Documentation/input`: `event-codes.rst`
//! and `multi-touch-protocol.rst`.

use anyhow::{Result, ensure};

use super::{
    super::News,
    device::Device,
    event::*,
    protocols::{Packets, Pointer, Slots, Touch},
};

/// Every protocol follows every event, because a log does not always say which is in use.
pub(super) struct Decoder {
    /// Whether a change of pressure alone is news.
    pub(super) follows_pressure: bool,
    pointer: Pointer,
    packets: Packets,
    slots: Slots,
    /// The touches at the end of the last frame.
    down: Vec<Touch>,
    frames: u64,
    /// Whether there have been events since the last frame.
    is_in_frame: bool,
    /// Whether the rest of this frame is unsound, after `SYN_DROPPED`.
    is_skipping: bool,
    first_drop_ms: Option<u64>,
    drops: u64,
}

#[derive(PartialEq)]
enum Protocol {
    Pointer,
    Packets,
    Slots,
}

impl Decoder {
    pub(super) fn new(device: &Device) -> Self {
        Self {
            follows_pressure: false,
            pointer: Pointer::new(device),
            packets: Packets::default(),
            slots: Slots::new(device),
            down: Vec::new(),
            frames: 0,
            is_in_frame: false,
            is_skipping: false,
            first_drop_ms: None,
            drops: 0,
        }
    }

    /// What `event` makes known, which is nothing until its frame ends.
    pub(super) fn apply(&mut self, event: Event) -> Result<Vec<News>> {
        let Event { code, value, .. } = event;
        match code {
            SYN_DROPPED => return Ok(self.lose_touches(event.time_ms)),
            SYN_REPORT if self.is_skipping => self.is_skipping = false,
            SYN_REPORT => return self.end_frame(),
            // The kernel will not say again which slot is selected.
            ABS_MT_SLOT if self.is_skipping => self.slots.apply(code, value)?,
            _ if self.is_skipping => {}
            _ => {
                self.is_in_frame = true;
                self.pointer.apply(code, value);
                self.slots.apply(code, value)?;
                if !self.slots.are_numbered {
                    self.packets.apply(code, value)?;
                }
            }
        }
        Ok(Vec::new())
    }

    /// On a multi-touch panel, the pointer only repeats the oldest contact.
    fn protocol(&self) -> Protocol {
        if self.packets.is_used && !self.slots.are_numbered {
            Protocol::Packets
        } else if self.slots.are_tracked {
            Protocol::Slots
        } else {
            Protocol::Pointer
        }
    }

    fn end_frame(&mut self) -> Result<Vec<News>> {
        (self.frames, self.is_in_frame) = (self.frames + 1, false);
        let pointer = self.pointer.end_frame();
        let packets = self
            .packets
            .end_frame(&self.down, self.pointer.has_lifted)?;
        let slots = self.slots.end_frame();
        let touches = match self.protocol() {
            Protocol::Packets => packets,
            Protocol::Slots => slots,
            Protocol::Pointer => Vec::from_iter(pointer),
        };

        let lifts = (self.down.iter())
            .filter(|before| !touches.iter().any(|touch| touch.is(before)))
            .map(|touch| News::Lift(touch.contact.id()));
        let is_news = |touch: &&Touch| {
            let before = self.down.iter().find(|before| touch.is(before));
            let has_changed =
                |before: &Touch| self.follows_pressure && touch.contact != before.contact;
            touch.has_moved || before.is_none_or(has_changed)
        };
        let moves = touches
            .iter()
            .filter(is_news)
            .map(|touch| News::Down(touch.contact));
        let mut news: Vec<_> = lifts.chain(moves).collect();
        if !news.is_empty() {
            news.push(News::EndOfFrame);
        }
        self.down = touches;
        Ok(news)
    }

    /// A live client would now ask the device for its state. A log cannot, so every touch is over.
    fn lose_touches(&mut self, time_ms: u64) -> Vec<News> {
        self.first_drop_ms.get_or_insert(time_ms);
        self.drops += 1;
        (self.is_skipping, self.is_in_frame) = (true, false);
        self.down.clear();
        self.pointer.lose_touch();
        self.packets.lose_touches();
        self.slots.lose_touches();
        vec![News::Lost]
    }

    pub(super) fn finish(&self) -> Result<()> {
        ensure!(
            self.frames > 0 || self.protocol() != Protocol::Packets,
            "there is no SYN_REPORT to end a frame; in protocol A, SYN_MT_REPORT ends only one \
             contact"
        );
        Ok(())
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = String> {
        let dropped = self.first_drop_ms.map(|time_ms| {
            let more = match self.drops - 1 {
                0 => String::new(),
                more => format!(" and {more} more"),
            };
            format!(
                "the kernel dropped events (SYN_DROPPED at {time_ms} ms{more}), so the touches \
                 down at the time were cancelled"
            )
        });
        let missed_a_landing = match self.protocol() {
            Protocol::Packets => false,
            Protocol::Slots => self.slots.missed_a_landing,
            Protocol::Pointer => self.pointer.missed_a_landing,
        };
        let others = [
            (
                missed_a_landing,
                "a touch that began before the recording was passed over",
            ),
            (
                self.is_in_frame,
                "the last events were passed over: no SYN_REPORT follows them",
            ),
        ];
        let others = others.into_iter().filter(|&(applies, _)| applies);
        dropped
            .into_iter()
            .chain(others.map(|(_, note)| note.to_owned()))
    }
}
