use embedded_graphics_core::{prelude::*, primitives::Rectangle};

use crate::{Hex, Pixel, PixelLayout, Subpixel};

impl From<Point> for Pixel {
    fn from(point: Point) -> Self {
        Self::new(point.x, point.y)
    }
}

impl From<Pixel> for Point {
    fn from(pixel: Pixel) -> Self {
        Self::new(pixel.x, pixel.y)
    }
}

/// Rounds down.
impl From<Subpixel> for Point {
    fn from(position: Subpixel) -> Self {
        position.floor().into()
    }
}

/// A cell that draws itself on exactly the pixels that pick it, each of them once.
///
/// ```
/// use embedded_graphics::{mock_display::MockDisplay, pixelcolor::BinaryColor, prelude::*};
/// use hexcore::{Hex, HexTile, Orientation, Pixel, PixelLayout};
///
/// let layout = PixelLayout::new(Orientation::Pointy, 7, 7, 3).with_origin(Pixel::new(3, 3));
/// let mut display = MockDisplay::new();
/// HexTile::new(&layout, Hex::ZERO, BinaryColor::Off).with_border(BinaryColor::On, 1).draw(&mut display)?;
/// display.assert_pattern(&[
///     "   #   ",
///     " ##.## ",
///     "#.....#",
///     "#.....#",
///     "#.....#",
///     " ##.## ",
///     "   #   ",
/// ]);
/// # Ok::<(), core::convert::Infallible>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct HexTile<'a, C> {
    layout: &'a PixelLayout,
    hex: Hex,
    fill: C,
    border: C,
    border_width: i32,
    gap: i32,
}

impl<'a, C: PixelColor> HexTile<'a, C> {
    /// The cell `hex` in one colour.
    pub const fn new(layout: &'a PixelLayout, hex: Hex, fill: C) -> Self {
        Self {
            layout,
            hex,
            fill,
            border: fill,
            border_width: 0,
            gap: 0,
        }
    }

    /// This tile with its outermost `width` pixels in another colour.
    #[must_use]
    pub const fn with_border(self, color: C, width: i32) -> Self {
        Self {
            border: color,
            border_width: width,
            ..self
        }
    }

    /// This tile on only the pixels for which [`PixelLayout::is_inside`] holds with `gap`.
    #[must_use]
    pub const fn with_gap(self, gap: i32) -> Self {
        Self { gap, ..self }
    }
}

impl<C> Dimensions for HexTile<'_, C> {
    fn bounding_box(&self) -> Rectangle {
        let spans = self.layout.inset_spans(self.hex, self.gap);
        let ends = spans.map(|span| {
            (
                Point::new(span.x, span.y),
                Point::new(span.xs().end - 1, span.y),
            )
        });
        let corners = ends.reduce(|a, b| (a.0.component_min(b.0), a.1.component_max(b.1)));
        corners.map_or(Rectangle::zero(), |(min, max)| {
            Rectangle::with_corners(min, max)
        })
    }
}

impl<C: PixelColor> Drawable for HexTile<'_, C> {
    type Color = C;
    type Output = ();

    fn draw<D: DrawTarget<Color = C>>(&self, target: &mut D) -> Result<(), D::Error> {
        let inset = self.gap.saturating_add(self.border_width.max(0));
        let mut faces = self.layout.inset_spans(self.hex, inset).peekable();
        for span in self.layout.inset_spans(self.hex, self.gap) {
            let whole = span.xs();
            let face = faces
                .next_if(|face| face.y == span.y)
                .map_or(whole.end..whole.end, |face| face.xs());
            let runs = [
                (whole.start..face.start, self.border),
                (face.end..whole.end, self.border),
                (face, self.fill),
            ];
            for (xs, color) in runs.into_iter().filter(|(xs, _)| !xs.is_empty()) {
                target.fill_solid(
                    &Rectangle::new(Point::new(xs.start, span.y), Size::new(xs.len() as u32, 1)),
                    color,
                )?;
            }
        }
        Ok(())
    }
}
