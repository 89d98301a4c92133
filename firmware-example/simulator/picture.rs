//! The screen as a PNG.

use std::{convert::Infallible, path::Path};

use anyhow::{Result, ensure};
use embedded_graphics::{
    pixelcolor::Rgb888,
    prelude::*,
    primitives::{Circle, PrimitiveStyle},
};
use firmware_example::Screen;

use crate::files;

const MAX_SIDE: u16 = 4096;
const TOUCH_COLOR: Rgb888 = Rgb888::new(255, 64, 96);

/// What the firmware draws, with touches marked over it.
pub(crate) struct Picture {
    pub(crate) display: Canvas,
    touches: Canvas,
}

impl Picture {
    pub(crate) fn new(screen: Screen) -> Result<Self> {
        let (width, height) = (screen.width(), screen.height());
        ensure!(
            width.max(height) <= MAX_SIDE,
            "--png draws at most {MAX_SIDE}x{MAX_SIDE}, not {width}x{height}; see --screen"
        );
        let blank = || Canvas::new(Size::new(width.into(), height.into()));
        Ok(Self {
            display: blank(),
            touches: blank(),
        })
    }

    pub(crate) fn mark_touch(&mut self, pixel: hexcore::Pixel) {
        let dot = Circle::with_center(Point::new(pixel.x, pixel.y), 3);
        let Ok(()) = dot
            .into_styled(PrimitiveStyle::with_fill(TOUCH_COLOR))
            .draw(&mut self.touches);
    }

    pub(crate) fn save(&self, path: &Path) -> Result<()> {
        let layers = self.touches.pixels.iter().zip(&self.display.pixels);
        let colors = layers.map(|(&touch, &key)| if touch == TOUCH_COLOR { touch } else { key });
        let bytes: Vec<u8> = colors
            .flat_map(|color| [color.r(), color.g(), color.b()])
            .collect();

        let (Size { width, height }, mut file) = (self.display.size, Vec::new());
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        writer.finish()?;
        files::write(path, &file)
    }
}

pub(crate) struct Canvas {
    size: Size,
    pixels: Vec<Rgb888>,
}

impl Canvas {
    fn new(size: Size) -> Self {
        Self {
            size,
            pixels: vec![Rgb888::BLACK; (size.width * size.height) as usize],
        }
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

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let bounds = self.bounding_box();
        for Pixel(point, color) in pixels.into_iter().filter(|pixel| bounds.contains(pixel.0)) {
            self.pixels[point.y as usize * self.size.width as usize + point.x as usize] = color;
        }
        Ok(())
    }
}
