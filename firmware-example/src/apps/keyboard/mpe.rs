//! MIDI Polyphonic Expression: MIDI bends whole channels, so each note gets one of its own.

use core::fmt;

use hexcore_touch::{Event, Finger};
use midly::{
    MidiMessage, PitchBend,
    num::{u4, u7},
};

/// Channel 0 manages the zone, and the notes take these after it.
const CHANNELS: usize = 15;
/// A whole bend is 8,192 steps, which by MPE's default is 48 semitones.
const BEND_OF_24_TONES: i32 = 8192;
/// Eight units of pressure for each step of velocity.
pub(super) const FULL_PRESSURE: u16 = 1016;
/// The velocity on a panel that does not measure pressure.
const PLAIN_VELOCITY: u7 = u7::new(100);

/// Registered parameter 6 gives the number of channels in the zone.
pub(super) const SETUP: [Midi; 3] = [control(101, 0), control(100, 6), control(6, CHANNELS as u8)];

const fn control(controller: u8, value: u8) -> Midi {
    let (controller, value) = (u7::new(controller), u7::new(value));
    Midi {
        channel: u4::new(0),
        message: MidiMessage::Controller { controller, value },
    }
}

/// A MIDI message. It prints as `on CHANNEL NOTE VELOCITY`, `off CHANNEL NOTE`,
/// `bend CHANNEL STEPS`, `pressure CHANNEL VALUE` or `control CHANNEL NUMBER VALUE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Midi {
    /// The channel, counted from 0.
    pub channel: u4,
    /// What happens on it.
    pub message: MidiMessage,
}

impl fmt::Display for Midi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let channel = self.channel;
        match self.message {
            MidiMessage::NoteOn { key, vel } => write!(f, "on {channel} {key} {vel}"),
            MidiMessage::NoteOff { key, .. } => write!(f, "off {channel} {key}"),
            MidiMessage::PitchBend { bend } => write!(f, "bend {channel} {}", bend.as_int()),
            MidiMessage::ChannelAftertouch { vel } => write!(f, "pressure {channel} {vel}"),
            MidiMessage::Controller { controller, value } => {
                write!(f, "control {channel} {controller} {value}")
            }
            _ => write!(f, "other {channel}"),
        }
    }
}

/// The note on each channel.
#[derive(Clone, Debug, Default)]
pub(super) struct Voices {
    channels: [Channel; CHANNELS],
    /// Channels are taken in turn, so that a note's tail is not bent by the next note.
    turn: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Channel {
    /// The finger that plays on it, if one does.
    contact: Option<u16>,
    note: u7,
    landed_x: i32,
    /// The last values sent.
    bend: i16,
    pressure: u7,
}

impl Voices {
    pub(super) fn start(&mut self, press: &Event, key: u7, output: &mut dyn FnMut(Midi)) {
        let mut turns = (self.turn..CHANNELS).chain(0..self.turn);
        let Some(index) = turns.find(|&index| self.channels[index].contact.is_none()) else {
            return;
        };
        self.turn = index + 1;
        let (channel, force) = (&mut self.channels[index], force(press.pressure()));
        (channel.contact, channel.note) = (Some(press.contact()), key);
        channel.landed_x = press.pixel().x;
        channel.shape(index, 0, force, output);
        let vel = force.unwrap_or(PLAIN_VELOCITY);
        output(midi(index, MidiMessage::NoteOn { key, vel }));
    }

    pub(super) fn stop(&mut self, end: &Event, output: &mut dyn FnMut(Midi)) {
        if let Some((index, channel)) = self.of(end.contact()) {
            channel.contact = None;
            let (key, vel) = (channel.note, u7::new(64));
            output(midi(index, MidiMessage::NoteOff { key, vel }));
        }
    }

    /// Bends the finger's note by a whole tone for each `key_size` that it has slid to the right.
    pub(super) fn express(&mut self, finger: &Finger, key_size: u16, output: &mut dyn FnMut(Midi)) {
        if let Some((index, channel)) = self.of(finger.contact()) {
            let slid = finger.pixel().x.saturating_sub(channel.landed_x);
            let steps = slid.saturating_mul(BEND_OF_24_TONES) / (24 * i32::from(key_size.max(1)));
            let bend = steps.clamp(-BEND_OF_24_TONES, BEND_OF_24_TONES - 1) as i16;
            channel.shape(index, bend, force(finger.pressure()), output);
        }
    }

    fn of(&mut self, contact: u16) -> Option<(usize, &mut Channel)> {
        let mut channels = self.channels.iter_mut().enumerate();
        channels.find(|(_, channel)| channel.contact == Some(contact))
    }
}

impl Channel {
    /// Sends whichever of the bend and the pressure has changed.
    fn shape(&mut self, index: usize, steps: i16, force: Option<u7>, output: &mut dyn FnMut(Midi)) {
        if core::mem::replace(&mut self.bend, steps) != steps {
            let bend = PitchBend::from_int(steps);
            output(midi(index, MidiMessage::PitchBend { bend }));
        }
        if let Some(vel) = force.filter(|&force| force != self.pressure) {
            self.pressure = vel;
            output(midi(index, MidiMessage::ChannelAftertouch { vel }));
        }
    }
}

/// A measured pressure as 1 to 127. A velocity of 0 would end a note.
fn force(pressure: u16) -> Option<u7> {
    let force = u32::from(pressure.min(FULL_PRESSURE)) * 127 / u32::from(FULL_PRESSURE);
    (pressure != u16::MAX).then(|| u7::new(force.max(1) as u8))
}

fn midi(index: usize, message: MidiMessage) -> Midi {
    let channel = u4::new(index as u8 + 1);
    Midi { channel, message }
}
