//! hexcore's plain types as the numbers that they hold.

use core::{mem::offset_of, slice};

use hexcore::{PackedHex, Pixel, Point};

const fn same_layout<A, B>() -> bool {
    size_of::<A>() == size_of::<B>() && align_of::<A>() == align_of::<B>()
}

pub(crate) fn points(points: &[Point]) -> &[[f32; 2]] {
    const _: fn(Point) -> [f32; 2] = |Point { x, y }| [x, y];
    const { assert!(same_layout::<Point, [f32; 2]>() && offset_of!(Point, x) == 0) };
    // SAFETY: as asserted, a `Point` is an `f32` for x, one for y, and nothing more.
    unsafe { slice::from_raw_parts(points.as_ptr().cast(), points.len()) }
}

pub(crate) fn pixels(pixels: &[Pixel]) -> &[[i32; 2]] {
    const _: fn(Pixel) -> [i32; 2] = |Pixel { x, y }| [x, y];
    const { assert!(same_layout::<Pixel, [i32; 2]>() && offset_of!(Pixel, x) == 0) };
    // SAFETY: as asserted, a `Pixel` is an `i32` for x, one for y, and nothing more.
    unsafe { slice::from_raw_parts(pixels.as_ptr().cast(), pixels.len()) }
}

/// The caller must leave only cells in range and `PackedHex::NONE`, or later answers are wrong.
#[inline]
pub(crate) fn cell_bits(cells: &mut [PackedHex]) -> &mut [u32] {
    const { assert!(same_layout::<PackedHex, u32>()) };
    // SAFETY: `PackedHex` is `repr(transparent)` over `u32`, and no unsafe code trusts its value.
    unsafe { slice::from_raw_parts_mut(cells.as_mut_ptr().cast(), cells.len()) }
}
