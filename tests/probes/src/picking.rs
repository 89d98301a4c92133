//! Pixel to cell, by hexcore and by the usual float formula.

use hexcore::{Hex, Orientation, Pixel, PixelLayout, Tilt, TiltedLayout};

/// Keys of radius 24, around the middle of a 320x240 screen.
pub const LAYOUT: PixelLayout =
    PixelLayout::new(Orientation::Pointy, 42, 48, 24).with_origin(Pixel::new(160, 120));

/// The same keys, turned as on an isomorphic keyboard.
pub const TILTED_LAYOUT: TiltedLayout = LAYOUT.tilted(Tilt::from_millidegrees(-16_100));

/// The same keys for [`float_pick`].
pub const FLOAT_LAYOUT: FloatLayout = FloatLayout {
    origin: [160.0, 120.0],
    inverse: [[1.0 / 42.0, -1.0 / 72.0], [0.0, 1.0 / 36.0]],
};

/// An origin, and the matrix from pixels to fractional axial coordinates.
pub struct FloatLayout {
    origin: [f32; 2],
    inverse: [[f32; 2]; 2],
}

/// hexcore's exact pick, as a function of its own.
#[inline(never)]
pub fn pick(layout: &PixelLayout, x: i32, y: i32) -> Option<Hex> {
    layout.hex_at(Pixel::new(x, y))
}

/// The same on a tilted layout.
#[inline(never)]
pub fn tilted_pick(layout: &TiltedLayout, x: i32, y: i32) -> Option<Hex> {
    layout.hex_at(Pixel::new(x, y))
}

/// Rounds all three cube coordinates, and recomputes the one that moved most.
#[inline(never)]
pub fn float_pick(layout: &FloatLayout, x: i32, y: i32) -> (i32, i32) {
    let (x, y) = (x as f32 - layout.origin[0], y as f32 - layout.origin[1]);
    let [[a, b], [c, d]] = layout.inverse;
    let (q, r) = (a * x + b * y, c * x + d * y);
    let s = -q - r;
    let (whole_q, whole_r, whole_s) = (libm::roundf(q), libm::roundf(r), libm::roundf(s));
    let (dq, dr, ds) = (
        (whole_q - q).abs(),
        (whole_r - r).abs(),
        (whole_s - s).abs(),
    );
    if dq > dr && dq > ds {
        ((-whole_r - whole_s) as i32, whole_r as i32)
    } else if dr > ds {
        (whole_q as i32, (-whole_q - whole_s) as i32)
    } else {
        (whole_q as i32, whole_r as i32)
    }
}
