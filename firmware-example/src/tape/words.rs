//! The former encoding, until the simulator writes frames.

use hexcore::Orientation;
use hexcore_touch::{Contact, RawPoint, Rotation};

use super::Setup;

const ABSENT: i32 = -1;

impl Setup {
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
