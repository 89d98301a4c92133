//! A row of pixels, put together in memory so that each is sent once.

use core::ops::Range;

use embedded_graphics::{prelude::*, primitives::Rectangle};

/// The most pixels that are put together at once. A wider area is drawn in strips.
pub(super) const STRIP: usize = 320;

/// `xs`, cut into pieces of at most `width`.
pub(super) fn strips(xs: Range<i32>, width: i32) -> impl Iterator<Item = Range<i32>> {
    let mut left = xs.start;
    core::iter::from_fn(move || {
        let strip = left..xs.end.min(left.saturating_add(width));
        left = strip.end;
        (!strip.is_empty()).then_some(strip)
    })
}

/// The part of some columns and rows that is on `target`.
pub(super) fn visible([xs, ys]: [Range<i32>; 2], target: &impl Dimensions) -> [Range<i32>; 2] {
    let bounds = target.bounding_box();
    [common(&xs, &bounds.columns()), common(&ys, &bounds.rows())]
}

/// The pixels of row `y` of the screen, from `left` on.
pub(super) struct Row<'a, C> {
    pixels: &'a mut [C],
    left: i32,
    pub(super) y: i32,
}

impl<'a, C: PixelColor> Row<'a, C> {
    pub(super) fn new(memory: &'a mut [C; STRIP], xs: Range<i32>, y: i32) -> Self {
        let pixels = &mut memory[..xs.len().min(STRIP)];
        Self {
            pixels,
            left: xs.start,
            y,
        }
    }

    #[inline(always)]
    pub(super) fn xs(&self) -> Range<i32> {
        self.left..self.left + self.pixels.len() as i32
    }

    /// The pixels that this row has among `xs`, and the x of the first.
    #[inline(always)]
    pub(super) fn part(&mut self, xs: &Range<i32>) -> Option<(i32, &mut [C])> {
        let start = (xs.start - self.left).max(0);
        let end = usize::try_from(xs.end - self.left)
            .ok()?
            .min(self.pixels.len());
        Some((self.left + start, self.pixels.get_mut(start as usize..end)?))
    }

    #[inline(never)]
    pub(super) fn fill(&mut self, xs: &Range<i32>, color: C) {
        let Some((_, pixels)) = self.part(xs) else {
            return;
        };
        // Code that is built for size does not unroll its loops.
        let (eights, rest) = pixels.as_chunks_mut();
        rest.fill(color);
        for [a, b, c, d, e, f, g, h] in eights {
            (*a, *b, *c, *d) = (color, color, color, color);
            (*e, *f, *g, *h) = (color, color, color, color);
        }
    }

    /// Sends this row as so many rows of the screen, and moves down past them.
    #[inline]
    pub(super) fn send<D: DrawTarget<Color = C>>(
        &mut self,
        rows: i32,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let bottom = self.y + rows;
        if rows > 3 && self.send_as_blocks(rows, target)? {
            self.y = bottom;
        }
        while self.y < bottom {
            target.fill_contiguous(
                &self.area(0..self.pixels.len(), 1),
                self.pixels.iter().copied(),
            )?;
            self.y += 1;
        }
        Ok(())
    }

    /// A display fills with one colour quicker than it takes pixels. So this sends a block for each
    /// stretch of colour, unless there are too many, and says whether it did.
    #[inline(never)]
    fn send_as_blocks<D: DrawTarget<Color = C>>(
        &self,
        rows: i32,
        target: &mut D,
    ) -> Result<bool, D::Error> {
        let (mut room, mut start) = ([0; 16], 0);
        let Some(ends) = color_ends(self.pixels, &mut room) else {
            return Ok(false);
        };
        for &end in ends {
            if let Some(&color) = self.pixels.get(start) {
                target.fill_solid(&self.area(start..end, rows), color)?;
            }
            start = end;
        }
        Ok(true)
    }

    #[inline(always)]
    fn area(&self, places: Range<usize>, rows: i32) -> Rectangle {
        let size = Size::new((places.end - places.start) as u32, rows as u32);
        Rectangle::new(Point::new(self.left + places.start as i32, self.y), size)
    }
}

/// Where each stretch of one colour ends, if `ends` has room for them all.
fn color_ends<'a, C: PixelColor>(pixels: &[C], ends: &'a mut [usize]) -> Option<&'a [usize]> {
    let (mut rest, mut count) = (pixels, 0);
    while let [color, ..] = *rest {
        rest = rest.get(rest.iter().take_while(|&&pixel| pixel == color).count()..)?;
        *ends.get_mut(count)? = pixels.len() - rest.len();
        count += 1;
    }
    ends.get(..count)
}

#[inline(always)]
pub(super) fn common(a: &Range<i32>, b: &Range<i32>) -> Range<i32> {
    a.start.max(b.start)..a.end.min(b.end)
}
