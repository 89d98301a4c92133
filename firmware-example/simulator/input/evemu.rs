use std::{collections::VecDeque, mem, time::Duration};

use anyhow::{Context, Result, bail};
use firmware_example::{Contact, RawPoint, Screen};

use super::{Lines, Sample, excerpt};

// The types and codes of Linux input events.
const SYN_REPORT: (u16, u16) = (0, 0x00);
const SYN_MT_REPORT: (u16, u16) = (0, 0x02);
const BTN_LEFT: (u16, u16) = (1, 0x110);
const BTN_TOUCH: (u16, u16) = (1, 0x14A);
const EV_ABS: u16 = 3;
const ABS_X: (u16, u16) = (EV_ABS, 0x00);
const ABS_Y: (u16, u16) = (EV_ABS, 0x01);
const ABS_PRESSURE: (u16, u16) = (EV_ABS, 0x18);
const ABS_MT_SLOT: (u16, u16) = (EV_ABS, 0x2F);
const ABS_MT_POSITION_X: (u16, u16) = (EV_ABS, 0x35);
const ABS_MT_POSITION_Y: (u16, u16) = (EV_ABS, 0x36);
const ABS_MT_TRACKING_ID: (u16, u16) = (EV_ABS, 0x39);

const MAX_SLOTS: usize = 256;

/// A recording by `evemu-record`, of a single-touch panel or a multi-touch one with slots.
///
/// A contact's id is its slot. The kernel has already judged the pressure, so it is not passed on.
pub(crate) struct Evemu {
    lines: Lines,
    size: [Option<u16>; 2],
    /// The single-touch axes, which on a multi-touch panel only repeat its oldest contact.
    pointer: Slot,
    has_button: bool,
    /// Empty on a single-touch panel.
    slots: Vec<Slot>,
    selected: usize,
    samples: VecDeque<Sample>,
}

/// A contact's latest values. A recording leaves out those that did not change.
#[derive(Clone, Default)]
struct Slot {
    x: Option<i32>,
    y: Option<i32>,
    tracking_id: Option<i32>,
    /// A new finger took the slot in this frame, with no lift between.
    replaced: bool,
    changed: bool,
}

impl Evemu {
    /// Reads the device's description, up to the first event.
    pub(super) fn new(lines: Lines) -> Result<Self> {
        let mut evemu = Self {
            lines,
            size: [None; 2],
            pointer: Slot::default(),
            has_button: false,
            slots: Vec::new(),
            selected: 0,
            samples: VecDeque::new(),
        };
        while evemu
            .lines
            .peek()?
            .is_some_and(|line| !matches!(split_tag(line), Some(('E', _))))
        {
            evemu.read_line()?;
        }
        Ok(evemu)
    }

    pub(super) fn screen(&self) -> Option<Screen> {
        Some(Screen::new(self.size[0]?, self.size[1]?))
    }

    pub(super) fn next_sample(&mut self) -> Result<Option<Sample>> {
        while self.samples.is_empty() && self.read_line()? {}
        Ok(self.samples.pop_front())
    }

    fn read_line(&mut self) -> Result<bool> {
        let Some(line) = self.lines.peek()?.map(str::to_owned) else {
            return Ok(false);
        };
        self.lines.consume();
        self.interpret(line.trim())
            .with_context(|| format!("line {}", self.lines.number()))?;
        Ok(true)
    }

    fn interpret(&mut self, line: &str) -> Result<()> {
        let expected = |form: &str| format!("expected {form}, found {}", excerpt(line));
        let (tag, fields) =
            split_tag(line).with_context(|| expected("an evemu line, such as `E: ...`"))?;
        let fields: Vec<_> = fields
            .split_whitespace()
            .take_while(|field| !field.starts_with('#'))
            .collect();
        match tag {
            'A' => {
                let (code, max) =
                    parse_axis(&fields).with_context(|| expected("`A: CODE MIN MAX ...`"))?;
                let length = u16::try_from(max).ok().map(|max| max.saturating_add(1));
                match (EV_ABS, code) {
                    ABS_X | ABS_MT_POSITION_X => self.size[0] = length,
                    ABS_Y | ABS_MT_POSITION_Y => self.size[1] = length,
                    _ => {}
                }
            }
            'E' => {
                let (time_ms, code, value) = parse_event(&fields)
                    .with_context(|| expected("`E: SECONDS TYPE CODE VALUE`"))?;
                self.apply(time_ms, code, value)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn apply(&mut self, time_ms: u64, code: (u16, u16), value: i32) -> Result<()> {
        match code {
            SYN_REPORT => self.end_frame(time_ms),
            SYN_MT_REPORT => {
                bail!("the recording uses multi-touch protocol A; only slots (protocol B) are read")
            }
            ABS_X => self.pointer.edit().x = Some(value),
            ABS_Y => self.pointer.edit().y = Some(value),
            BTN_TOUCH | BTN_LEFT => {
                self.has_button = true;
                self.pointer.edit().tracking_id = (value != 0).then_some(0);
            }
            ABS_PRESSURE if !self.has_button => {
                self.pointer.edit().tracking_id = (value > 0).then_some(0)
            }
            ABS_MT_SLOT => {
                let slot = usize::try_from(value).ok().filter(|&slot| slot < MAX_SLOTS);
                self.selected = slot.with_context(|| {
                    format!("the slot is {value}, not from 0 to {}", MAX_SLOTS - 1)
                })?;
            }
            ABS_MT_POSITION_X => self.slot().x = Some(value),
            ABS_MT_POSITION_Y => self.slot().y = Some(value),
            ABS_MT_TRACKING_ID => {
                let slot = self.slot();
                slot.replaced |= slot.tracking_id.is_some_and(|id| id != value);
                slot.tracking_id = (value >= 0).then_some(value);
            }
            _ => {}
        }
        Ok(())
    }

    fn slot(&mut self) -> &mut Slot {
        self.slots
            .resize(self.slots.len().max(self.selected + 1), Slot::default());
        self.slots[self.selected].edit()
    }

    fn end_frame(&mut self, time_ms: u64) {
        let line = self.lines.number();
        let slots = if self.slots.is_empty() {
            std::slice::from_mut(&mut self.pointer)
        } else {
            &mut self.slots
        };
        for (id, slot) in (0..).zip(slots) {
            let contact = slot.contact(id);
            if mem::take(&mut slot.replaced) && contact.is_some() {
                self.samples.push_back(Sample {
                    line,
                    time_ms,
                    id,
                    contact: None,
                });
            }
            if mem::take(&mut slot.changed) {
                self.samples.push_back(Sample {
                    line,
                    time_ms,
                    id,
                    contact,
                });
            }
        }
    }
}

impl Slot {
    fn edit(&mut self) -> &mut Self {
        self.changed = true;
        self
    }

    fn contact(&self, id: u16) -> Option<Contact> {
        self.tracking_id?;
        Some(Contact::new(id, RawPoint::new(self.x?, self.y?)))
    }
}

/// The letter that starts an evemu line, and what follows its colon.
pub(super) fn split_tag(line: &str) -> Option<(char, &str)> {
    let (tag, fields) = line.trim_start().split_once(':')?;
    let tag = tag.parse().ok().filter(|&tag| "NIPBALSE".contains(tag))?;
    Some((tag, fields))
}

fn parse_axis(fields: &[&str]) -> Option<(u16, i32)> {
    let [code, _min, max, ..] = fields else {
        return None;
    };
    Some((hex(code)?, max.parse().ok()?))
}

fn parse_event(fields: &[&str]) -> Option<(u64, (u16, u16), i32)> {
    let [seconds, kind, code, value] = fields else {
        return None;
    };
    let time = Duration::try_from_secs_f64(seconds.parse().ok()?).ok()?;
    Some((
        time.as_millis().try_into().ok()?,
        (hex(kind)?, hex(code)?),
        value.parse().ok()?,
    ))
}

fn hex(digits: &str) -> Option<u16> {
    u16::from_str_radix(digits, 16).ok()
}
