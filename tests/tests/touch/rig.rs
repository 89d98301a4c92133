//! What several of the touch tests set up.

use std::convert::Infallible;

use embedded_graphics::{Pixel as Dot, pixelcolor::Rgb888, prelude::*};
use hexcore::{Orientation, Pixel, PixelLayout};
use hexcore_touch::{AsBoard, Board, Contact, Keypad, RawPoint, Reading, Screen};

/// Along y = 100, key (0,0) has x from 84 to 115, and key (1,0) from 116 to 147.
pub(crate) const LAYOUT: PixelLayout =
    PixelLayout::new(Orientation::Pointy, 32, 32, 16).with_origin(Pixel::new(100, 100));
pub(crate) const BOARD: Board = Board::new(LAYOUT, Screen::new(480, 240));
pub(crate) const NOTHING: [&str; 0] = [];

pub(crate) fn at(id: u16, x: i32, y: i32) -> Contact {
    Contact::new(id, RawPoint::new(x, y))
}

/// Polls once, and reads every event.
pub(crate) fn poll<const CONTACTS: usize, const EVENTS: usize>(
    keypad: &mut Keypad<'_, CONTACTS, EVENTS, impl AsBoard>,
    now_ms: u32,
    contacts: &[Contact],
) -> Vec<String> {
    keypad.update(now_ms, Reading::Touch(contacts));
    std::iter::from_fn(|| keypad.next_event())
        .map(|event| event.to_string())
        .collect()
}

/// A screen that counts its writes, and panics at one outside it.
pub(crate) struct Canvas {
    size: Size,
    pub(crate) pixels: Vec<Option<Rgb888>>,
    pub(crate) writes: usize,
}

impl Canvas {
    pub(crate) fn new(screen: Screen) -> Self {
        let size = Size::new(screen.width().into(), screen.height().into());
        let pixels = vec![None; (size.width * size.height) as usize];
        Self {
            size,
            pixels,
            writes: 0,
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Pixel, Option<Rgb888>)> {
        let points = self.bounding_box().points();
        points.map(Pixel::from).zip(self.pixels.iter().copied())
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Dot<Rgb888>>>(
        &mut self,
        dots: I,
    ) -> Result<(), Infallible> {
        for Dot(point, color) in dots {
            assert!(self.bounding_box().contains(point), "{point:?}");
            self.pixels[(point.y * self.size.width as i32 + point.x) as usize] = Some(color);
            self.writes += 1;
        }
        Ok(())
    }
}
