//! Serde forms for the library's values, which have none of their own.

use hexcore::{Orientation, Pixel, Tilt};
use hexcore_touch::{Contact, Mode, RawPoint, Rotation, Screen, calibration::Calibration};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::apps::keyboard::{NoteLayout, Settings};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Orientation")]
pub(super) enum OrientationForm {
    Pointy,
    Flat,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Pixel")]
pub(super) struct PixelForm {
    x: i32,
    y: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rotation")]
enum RotationForm {
    None,
    Clockwise,
    UpsideDown,
    Counterclockwise,
}

/// The size is the picture's, after rotation.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Screen")]
pub(super) struct ScreenForm {
    #[serde(getter = "width")]
    width: u16,
    #[serde(getter = "height")]
    height: u16,
    #[serde(getter = "rotation", with = "RotationForm")]
    rotation: Rotation,
    #[serde(getter = "round")]
    round: bool,
}

fn width(screen: &Screen) -> u16 {
    screen.width()
}

fn height(screen: &Screen) -> u16 {
    screen.height()
}

fn rotation(screen: &Screen) -> Rotation {
    screen.rotation()
}

fn round(screen: &Screen) -> bool {
    screen.is_round()
}

impl From<ScreenForm> for Screen {
    fn from(form: ScreenForm) -> Self {
        let glass = Self::new(form.width, form.height).with_rotation(form.rotation);
        let screen = Self::new(glass.width(), glass.height()).with_rotation(form.rotation);
        if form.round { screen.round() } else { screen }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Tilt")]
pub(super) struct TiltForm {
    #[serde(getter = "millidegrees")]
    millidegrees: i32,
}

fn millidegrees(tilt: &Tilt) -> i32 {
    tilt.millidegrees()
}

impl From<TiltForm> for Tilt {
    fn from(form: TiltForm) -> Self {
        Self::from_millidegrees(form.millidegrees)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "NoteLayout")]
enum NoteLayoutForm {
    WickiHayden,
    HarmonicTable,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Settings")]
pub(super) struct SettingsForm {
    #[serde(with = "NoteLayoutForm")]
    notes: NoteLayout,
    #[serde(with = "TiltForm")]
    tilt: Tilt,
    key_size: u16,
    #[serde(with = "mode")]
    mode: Mode,
}

pub(super) mod calibration {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(value: &Calibration, to: S) -> Result<S::Ok, S::Error> {
        value.coefficients().serialize(to)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Calibration, D::Error> {
        Calibration::try_new(Deserialize::deserialize(from)?).map_err(de::Error::custom)
    }
}

pub(super) mod mode {
    use super::*;

    const ALL: [Mode; 3] = [Mode::Latch, Mode::Glide, Mode::Commit];

    pub(crate) fn serialize<S: Serializer>(value: &Mode, to: S) -> Result<S::Ok, S::Error> {
        let index = ALL.iter().position(|mode| mode == value);
        index
            .ok_or_else(|| ser::Error::custom("no such mode"))?
            .serialize(to)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Mode, D::Error> {
        let mode = ALL.get(usize::deserialize(from)?);
        mode.copied()
            .ok_or_else(|| de::Error::custom("no such mode"))
    }
}

pub(super) mod contacts {
    use heapless::Vec;

    use super::*;
    use crate::tape::MAX_CONTACTS;

    /// The id, x, y and pressure. Serde has no short list without a heap, so unused places are `None`.
    type Form = [Option<(u16, i32, i32, u16)>; MAX_CONTACTS];

    pub(crate) fn serialize<S: Serializer>(contacts: &[Contact], to: S) -> Result<S::Ok, S::Error> {
        let form: Form = core::array::from_fn(|index| {
            let contact = contacts.get(index)?;
            let RawPoint { x, y } = contact.position();
            Some((contact.id(), x, y, contact.pressure()))
        });
        form.serialize(to)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(
        from: D,
    ) -> Result<Vec<Contact, MAX_CONTACTS>, D::Error> {
        let contacts = Form::deserialize(from)?.into_iter().flatten();
        Ok(contacts
            .map(|(id, x, y, pressure)| {
                Contact::new(id, RawPoint::new(x, y)).with_pressure(pressure)
            })
            .collect())
    }
}
