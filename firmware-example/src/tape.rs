//! A keypad's setup and its polls as 32-bit words, which the simulator writes and the
//! `qemu-replay` firmware plays. Not part of the stable API.

#![allow(missing_docs)]

use heapless::Vec;
use hexcore::{GeometryError, Orientation, Pixel, PixelLayout, Shape};

use crate::{Board, Contact, Filter, Mode, RawPoint, Rotation, Screen, calibration::Calibration};

pub const MAX_CONTACTS: usize = 16;

/// Its queue has room for every contact to change keys in one poll.
pub type Keypad<'a> = crate::Keypad<'a, MAX_CONTACTS, { 4 * MAX_CONTACTS }>;

/// Stands for an option that was not given.
const ABSENT: i32 = -1;

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub screen: Screen,
    pub calibration: Calibration,
    pub orientation: Orientation,
    pub tile: [u16; 2],
    pub side: u16,
    pub origin: Pixel,
    pub radius: Option<u16>,
    pub gap: u8,
    pub mode: Mode,
    pub resistive: bool,
    pub margin: Option<u8>,
    pub pressure: Option<[u16; 2]>,
}

impl Setup {
    pub fn board(&self) -> Result<Board, GeometryError> {
        let [width, height] = self.tile.map(i32::from);
        let layout = PixelLayout::try_new(self.orientation, width, height, self.side.into())?;
        let board =
            Board::new(layout.try_with_origin(self.origin)?, self.screen).with_gap(self.gap);
        // A radius too large for a shape leaves no cell out.
        let shape = self
            .radius
            .and_then(|radius| Shape::try_hexagon(radius.into()).ok());
        Ok(shape.map_or(board, |shape| board.with_shape(shape)))
    }

    pub fn keypad<'a>(&self, board: &'a Board) -> Keypad<'a> {
        Keypad::new(board, self.filter())
            .with_mode(self.mode)
            .with_calibration(self.calibration)
    }

    pub fn filter(&self) -> Filter {
        let filter = if self.resistive {
            Filter::RESISTIVE
        } else {
            Filter::CAPACITIVE
        };
        let filter = self
            .margin
            .map_or(filter, |margin| filter.with_margin(margin));
        self.pressure
            .map_or(filter, |[start, stay]| filter.with_pressure(start, stay))
    }

    pub fn to_words(&self) -> impl Iterator<Item = i32> {
        let glass = self.screen.with_rotation(Rotation::None);
        let [start, stay] = self
            .pressure
            .map_or([ABSENT; 2], |pressure| pressure.map(i32::from));
        let screen = [
            glass.width().into(),
            glass.height().into(),
            self.screen.rotation() as i32,
        ];
        let flat = self.orientation == Orientation::Flat;
        let layout = [
            flat.into(),
            self.tile[0].into(),
            self.tile[1].into(),
            self.side.into(),
            self.origin.x,
            self.origin.y,
        ];
        let keys = [
            self.radius.map_or(ABSENT, i32::from),
            self.gap.into(),
            self.mode as i32,
        ];
        let filter = [
            self.resistive.into(),
            self.margin.map_or(ABSENT, i32::from),
            start,
            stay,
        ];
        screen
            .into_iter()
            .chain(self.calibration.coefficients())
            .chain(layout)
            .chain(keys)
            .chain(filter)
    }

    pub fn from_words(words: &mut impl Iterator<Item = i32>) -> Option<Self> {
        let [screen_width, screen_height, rotation] = take(words)?;
        let calibration = Calibration::try_new(take(words)?).ok()?;
        let [flat, width, height, side, x, y] = take(words)?;
        let [radius, gap, mode] = take(words)?;
        let [resistive, margin, start, stay] = take(words)?;
        Some(Self {
            screen: Screen::new(screen_width as u16, screen_height as u16)
                .with_rotation(*Rotation::ALL.get(rotation as usize)?),
            calibration,
            orientation: if flat == 1 {
                Orientation::Flat
            } else {
                Orientation::Pointy
            },
            tile: [width as u16, height as u16],
            side: side as u16,
            origin: Pixel::new(x, y),
            radius: radius.try_into().ok(),
            gap: gap as u8,
            mode: *[Mode::Latch, Mode::Glide, Mode::Commit].get(mode as usize)?,
            resistive: resistive == 1,
            margin: margin.try_into().ok(),
            pressure: (start != ABSENT).then_some([start as u16, stay as u16]),
        })
    }
}

pub fn poll_to_words(time_ms: u64, contacts: &[Contact]) -> impl Iterator<Item = i32> {
    let words = |contact: &Contact| {
        let RawPoint { x, y } = contact.position();
        [contact.id().into(), x, y, contact.pressure().into()]
    };
    [
        (time_ms >> 32) as i32,
        time_ms as i32,
        contacts.len() as i32,
    ]
    .into_iter()
    .chain(contacts.iter().flat_map(words))
}

pub fn poll_from_words(
    words: &mut impl Iterator<Item = i32>,
) -> Option<(u64, Vec<Contact, MAX_CONTACTS>)> {
    let [high, low, count] = take(words)?.map(i32::cast_unsigned);
    let mut contacts = Vec::new();
    for _ in 0..count {
        let [id, x, y, pressure] = take(words)?;
        contacts
            .push(Contact::new(id as u16, RawPoint::new(x, y)).with_pressure(pressure as u16))
            .ok()?;
    }
    Some((u64::from(high) << 32 | u64::from(low), contacts))
}

fn take<const N: usize>(words: &mut impl Iterator<Item = i32>) -> Option<[i32; N]> {
    let mut taken = [0; N];
    for word in &mut taken {
        *word = words.next()?;
    }
    Some(taken)
}
