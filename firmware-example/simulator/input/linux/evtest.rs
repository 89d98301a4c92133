//! The output of `evtest`, in any of its versions.

use anyhow::Result;

use super::{
    super::log::{Parsed, expected, milliseconds},
    event::*,
};

/// How the lines start that evtest prints around its listing of the device.
const HEADINGS: [&str; 10] = [
    "No device specified",
    "Available devices",
    "/dev/input/event",
    "Select the device",
    "Input driver",
    "Input device",
    "Supported events",
    "Properties",
    "Property type",
    "Testing ...",
];

/// What marks each synchronization event. The rules are surer than the names between them, which
/// some versions get wrong, and the first that matches counts.
const SYNC_MARKS: [(&str, Code); 9] = [
    ("SYN_MT_REPORT", SYN_MT_REPORT),
    ("++++", SYN_MT_REPORT),
    // Versions older than multi-touch know only one other event, and call every code by its name.
    ("Config Sync", SYN_MT_REPORT),
    ("SYN_DROPPED", SYN_DROPPED),
    (">>>>", SYN_DROPPED),
    ("SYN_CONFIG", SYN_CONFIG),
    ("SYN_REPORT", SYN_REPORT),
    ("Report Sync", SYN_REPORT),
    ("EV_SYN", SYN_REPORT),
];

pub(super) fn parse(line: &str) -> Result<Parsed<Event>> {
    // A logger may have put its own prefix on the line, and Python's port leaves out `Event:`.
    let labelled = line.split_once("Event:").map(|(_, rest)| rest);
    match event(labelled.unwrap_or(line)) {
        _ if line.starts_with('#') => Ok(Parsed::Known),
        Some(event) => Ok(Parsed::Event(event)),
        None if labelled.is_some_and(|rest| rest.trim_start().starts_with("time")) => Err(
            expected("Event: time SECONDS, type N, code N, value N", line),
        ),
        None if HEADINGS.iter().any(|heading| line.starts_with(heading)) => Ok(Parsed::Known),
        None => Ok(Parsed::Foreign),
    }
}

fn event(text: &str) -> Option<Event> {
    let words = text.split(|char: char| char == ',' || char.is_whitespace());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let ["time", seconds, rest @ ..] = &words[..] else {
        return None;
    };
    let after = |label| Some(rest.windows(2).find(|pair| pair[0] == label)?[1]);
    // Two lines that have run together would hide the second event.
    if rest.contains(&"time") {
        return None;
    }
    let (code, value) = if rest.first() == Some(&"type") {
        let code = (after("type")?.parse().ok()?, after("code")?.parse().ok()?);
        let value = after("value")?;
        match code.0 {
            EV_KEY | EV_ABS => (code, value.parse().ok()?),
            // Scan codes are in hexadecimal, and none of these values is used.
            _ => (code, 0),
        }
    } else {
        let (_, code) = SYNC_MARKS.iter().find(|(mark, _)| text.contains(mark))?;
        (*code, 0)
    };
    Some(Event {
        time_ms: milliseconds(seconds)?,
        code,
        value,
    })
}
