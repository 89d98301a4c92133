use hexcore::{GeometryError, Orientation, Pixel, PixelLayout, Shape};
use hexcore_touch::{Board, Filter, Mode, Screen, calibration::Calibration};
use serde::{Deserialize, Serialize};

use super::{Keypad, forms};

/// The keypad that `replay`'s options describe.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "forms::ScreenForm")]
    pub screen: Screen,
    #[serde(with = "forms::calibration")]
    pub calibration: Calibration,
    #[serde(with = "forms::OrientationForm")]
    pub orientation: Orientation,
    pub tile: [u16; 2],
    pub side: u16,
    #[serde(with = "forms::PixelForm")]
    pub origin: Pixel,
    pub radius: Option<u16>,
    pub gap: u8,
    #[serde(with = "forms::mode")]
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
}
