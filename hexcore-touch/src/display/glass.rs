use core::ops::Range;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use crate::Screen;

/// A target that takes only the pixels of a screen, which may be round.
pub(super) struct Glass<'a, D> {
    pub(super) screen: Screen,
    pub(super) target: &'a mut D,
}

impl<D: DrawTarget> Glass<'_, D> {
    /// Paints what a round screen leaves of the box around it.
    pub(super) fn fill_corners(&mut self, color: D::Color) -> Result<(), D::Error> {
        for y in self.bounding_box().rows() {
            let live = self.screen.row(y);
            self.fill_run(0..live.start, y, color)?;
            self.fill_run(live.end..self.screen.width().into(), y, color)?;
        }
        Ok(())
    }

    fn fill_run(&mut self, xs: Range<i32>, y: i32, color: D::Color) -> Result<(), D::Error> {
        if xs.is_empty() {
            return Ok(());
        }
        let run = Rectangle::new(Point::new(xs.start, y), Size::new(xs.len() as u32, 1));
        self.target.fill_solid(&run, color)
    }
}

impl<D> OriginDimensions for Glass<'_, D> {
    fn size(&self) -> Size {
        Size::new(self.screen.width().into(), self.screen.height().into())
    }
}

impl<D: DrawTarget> DrawTarget for Glass<'_, D> {
    type Color = D::Color;
    type Error = D::Error;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), D::Error>
    where
        I: IntoIterator<Item = Pixel<D::Color>>,
    {
        let shows = |pixel: &Pixel<D::Color>| self.screen.contains(pixel.0.into());
        self.target.draw_iter(pixels.into_iter().filter(shows))
    }

    fn fill_solid(&mut self, area: &Rectangle, color: D::Color) -> Result<(), D::Error> {
        let xs = area.columns();
        area.rows().try_for_each(|y| {
            let live = self.screen.row(y);
            self.fill_run(xs.start.max(live.start)..xs.end.min(live.end), y, color)
        })
    }
}
