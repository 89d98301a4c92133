use std::{convert::Infallible, slice::ChunksExactMut};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use wasm_bindgen::prelude::*;

/// Where a picture's RGBA bytes are in the module's memory, so that the page need not copy them.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub struct Frame {
    /// The address of the first byte.
    pub address: usize,
    /// The number of pixels in a row.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

/// Pixels for a canvas. They start clear.
pub(crate) struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub(crate) fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            pixels: vec![[0; 4]; width * height],
        }
    }

    pub(crate) fn rows(&mut self) -> ChunksExactMut<'_, [u8; 4]> {
        self.pixels.chunks_exact_mut(self.width)
    }

    pub(crate) fn frame(&self) -> Frame {
        Frame {
            address: self.pixels.as_ptr().expose_provenance(),
            width: self.width,
            height: self.height,
        }
    }
}

impl OriginDimensions for Picture {
    fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }
}

impl DrawTarget for Picture {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let bounds = self.bounding_box();
        for Pixel(at, color) in pixels.into_iter().filter(|pixel| bounds.contains(pixel.0)) {
            self.pixels[at.y as usize * self.width + at.x as usize] =
                [color.r(), color.g(), color.b(), 255];
        }
        Ok(())
    }
}
