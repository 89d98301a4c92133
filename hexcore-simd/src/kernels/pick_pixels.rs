use hexcore::{PackedHex, PixelLayout, terms::PixelTerms};

use super::{BLOCK, Block, Kernel, ROUNDER, transpose};
use crate::backend::Lanes;
#[cfg(helium)]
use crate::{Points, backend::helium};

/// Within this many pixels of the origin, `f32` holds every sum below exactly, and a quotient's
/// rounding error is less than its distance from a tie.
const EXACT_DISTANCE: f32 = 262_144.0;

/// Within this many columns and rows of the origin, every cell is in the coordinate range.
const SAFE_CELLS: f32 = 10_000.0;

/// `PixelLayout::hex_at`. Lengths are in pixels, with x and y exchanged when flat.
///
/// Plainly: cut the plane into boxes, one tile wide and one row high, from a cell's top tip down.
/// Divide y by the rows' pitch to find `r`, shift x by half a tile for each row, and divide by the
/// width to find `q`. The pixel is in its box's cell unless it is above the two slanted sides,
/// where it belongs to the row before.
/// 1. Whole and half numbers are held in floats, which vectors multiply faster.
/// 2. Division is multiplication by the reciprocal, rounded to the nearest. Measuring from a
///    quarter of a pixel before a box's middle keeps every quotient away from a tie.
/// 3. All that is exact only near the origin. A sum of squares shows a block with a far pixel,
///    which is picked again by the scalar function.
pub(crate) struct PickPixels<'a, const FLAT: bool> {
    layout: &'a PixelLayout,
    boxes: Boxes,
}

#[derive(Clone, Copy)]
pub(crate) struct Boxes {
    /// The pixel at or just before the centre of cell (0,0).
    pub(crate) origin: (i32, i32),
    /// From that pixel to the middle of cell (0,0)'s box, less a quarter, so nothing ties.
    pub(crate) middle: (f32, f32),
    pub(crate) width: f32,
    pub(crate) pitch: f32,
    /// The height of a slanted side.
    pub(crate) cap: f32,
    /// The distance from `origin` within which vectors give the scalar answers.
    pub(crate) reach: f32,
}

impl<'a, const FLAT: bool> PickPixels<'a, FLAT> {
    pub(crate) fn new(layout: &'a PixelLayout) -> Self {
        let PixelTerms {
            orientation: _,
            width,
            height,
            side,
            origin_in_halves: (x, y),
        } = layout.terms();
        let half = |halves: i32| halves as f32 / 2.0;
        let (width, pitch, cap) = (width as f32, half(height + side), half(height - side));
        let boxes = Boxes {
            origin: (x >> 1, y >> 1),
            middle: (half(x & 1) - 0.25, half(y & 1) - cap / 2.0 - 0.25),
            width,
            pitch,
            cap,
            reach: EXACT_DISTANCE.min(SAFE_CELLS * width.min(pitch)),
        };
        Self { layout, boxes }
    }

    /// The bits of the `PackedHex` at an offset from `origin` within `reach`.
    #[inline(always)]
    fn pick<V: Lanes>(&self, x: V, y: V) -> V {
        let Boxes {
            origin: _,
            middle,
            width,
            pitch,
            cap,
            reach: _,
        } = self.boxes;
        let (x, y) = (x - V::splat(middle.0), y - V::splat(middle.1));
        let (r, y) = divide(y, pitch);
        let (q, x) = divide(r.mul_add(V::splat(-width / 2.0), x), width);

        // Both products are whole numbers of quarters. The second is at most 2²⁴ of them, so it
        // is exact, and the first is exact wherever it is the smaller.
        let below_tip = y + V::splat(pitch / 2.0 - 0.25);
        let from_middle = (x - V::splat(0.25)).abs();
        let above = (below_tip * V::splat(width / 2.0)).lt(from_middle * V::splat(cap));
        let to_the_right = above & V::splat(0.0).lt(x);

        let rounder = V::splat(ROUNDER);
        let q = q + V::select(to_the_right, V::splat(ROUNDER + 1.0), rounder);
        let r = r + V::select(above, V::splat(ROUNDER - 1.0), rounder);
        let (q, r) = transpose(FLAT, (q, r));
        V::join_bits(q, r)
    }
}

/// The nearest whole number of periods, and what remains.
#[inline(always)]
fn divide<V: Lanes>(value: V, period: f32) -> (V, V) {
    let whole = value.mul_add(V::splat(1.0 / period), V::splat(ROUNDER)) - V::splat(ROUNDER);
    (whole, whole.mul_add(V::splat(-period), value))
}

impl<const FLAT: bool> Kernel for PickPixels<'_, FLAT> {
    type Input = i32;
    type Output = u32;

    #[inline(always)]
    fn one(&self, pixel: [i32; 2]) -> u32 {
        PackedHex::new(self.layout.hex_at(pixel.into())).to_bits()
    }

    #[cfg(helium)]
    #[inline]
    fn helium(&self, pixels: Points<'_, i32>, cells: &mut [[u32; helium::TURN]]) -> bool {
        helium::pick_pixels::<FLAT>(&self.boxes, pixels, cells)
    }

    #[inline(always)]
    fn block<V: Lanes, B: Block<i32>>(&self, pixels: B, cells: &mut [u32; BLOCK]) {
        let mut squares = V::splat(0.0);
        for vector in 0..BLOCK / V::LANES {
            let start = vector * V::LANES;
            let (x, y) = transpose(FLAT, pixels.load::<V>(start));
            let (x, y) = (
                x.integer_offset(self.boxes.origin.0),
                y.integer_offset(self.boxes.origin.1),
            );
            squares = x.mul_add(x, y.mul_add(y, squares));
            self.pick(x, y).store_bits(&mut cells[start..]);
        }
        if !squares.all_below(self.boxes.reach * self.boxes.reach) {
            core::hint::cold_path();
            self.each(pixels.points(), cells);
        }
    }
}
