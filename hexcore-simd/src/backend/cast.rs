//! hexcore's plain types as the numbers that they hold.

use core::slice;

use hexcore::{PackedHex, Pixel, Point};

pub(crate) fn points(points: &[Point]) -> &[[f32; 2]] {
    // SAFETY: `Point` is `repr(C)` with two `f32` fields.
    unsafe { slice::from_raw_parts(points.as_ptr().cast(), points.len()) }
}

pub(crate) fn pixels(pixels: &[Pixel]) -> &[[i32; 2]] {
    // SAFETY: `Pixel` is `repr(C)` with two `i32` fields.
    unsafe { slice::from_raw_parts(pixels.as_ptr().cast(), pixels.len()) }
}

/// The caller must leave only cells in range and `PackedHex::NONE`, or later answers are wrong.
#[inline]
pub(crate) fn cell_bits(cells: &mut [PackedHex]) -> &mut [u32] {
    // SAFETY: `PackedHex` is `repr(transparent)` over `u32`, and no unsafe code trusts its value.
    unsafe { slice::from_raw_parts_mut(cells.as_mut_ptr().cast(), cells.len()) }
}
