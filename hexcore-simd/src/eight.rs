//! Eight points at a time. These inline into the caller, so they use the portable back end.
//! Where that has no vectors, they are the slice functions.

use hexcore::{Hexagon, Layout, Orientation, PackedHex};
use wide::f32x8;

use crate::{
    backend::{HAS_VECTORS, Lanes},
    kernels::{Contains, Pick, bits_of, first_hits},
};

/// Which of eight points are in `hexagon` or on its border: bit `i` stands for point `i`.
///
/// ```
/// use hexcore::{Hexagon, Orientation, Point, Size};
///
/// let hexagon = Hexagon::new(Orientation::Pointy, Point::ZERO, Size::Apothem(2.0));
/// let xs = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, f32::NAN];
/// assert_eq!(hexcore_simd::contains_x8(&hexagon, xs, [0.0; 8]), 0b0000_0111);
/// ```
#[inline]
#[must_use]
pub fn contains_x8(hexagon: &Hexagon, xs: [f32; 8], ys: [f32; 8]) -> u8 {
    if !HAS_VECTORS {
        let mut inside = [false; 8];
        _ = crate::contains(hexagon, (&xs, &ys), &mut inside);
        return bits_of(inside);
    }
    let inside = Contains::turned(hexagon).test(f32x8::from_array(xs), f32x8::from_array(ys));
    <f32x8 as Lanes>::bitmask(inside) as u8
}

/// For each of eight points, the index of the first of `hexagons` that contains it.
///
/// ```
/// use hexcore::{Hexagon, Orientation, Point, Size};
///
/// let around = |x| Hexagon::new(Orientation::Pointy, Point::new(x, 0.0), Size::Apothem(1.0));
/// let xs = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0];
/// let hits = hexcore_simd::first_hits_x8(&[around(0.0), around(1.5)], xs, [0.0; 8]);
/// assert_eq!(hits[..4], [Some(0), Some(0), Some(1), None]);
/// ```
#[inline]
#[must_use]
pub fn first_hits_x8(hexagons: &[Hexagon], xs: [f32; 8], ys: [f32; 8]) -> [Option<usize>; 8] {
    let mut hits = [None; 8];
    if HAS_VECTORS {
        first_hits::<f32x8, 8>(hexagons, (&xs, &ys), &mut hits);
    } else {
        _ = crate::first_hits(hexagons, (&xs, &ys), &mut hits);
    }
    hits
}

/// The cells under eight points, as [`Layout::hex_at`] gives them.
///
/// ```
/// use hexcore::{Hex, Layout, Orientation, Size};
///
/// let layout = Layout::new(Orientation::Pointy, Size::Apothem(1.0));
/// let xs = [0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 12.0, f32::INFINITY];
/// let cells = hexcore_simd::hexes_at_x8(&layout, xs, [0.0; 8]);
/// assert_eq!(cells[3].get(), Some(Hex::new(3, 0)));
/// assert_eq!(cells[7].get(), None);
/// ```
#[inline]
#[must_use]
pub fn hexes_at_x8(layout: &Layout, xs: [f32; 8], ys: [f32; 8]) -> [PackedHex; 8] {
    let mut cells = [PackedHex::NONE; 8];
    if !HAS_VECTORS {
        _ = crate::hexes_at(layout, (&xs, &ys), &mut cells);
        return cells;
    }
    let (x, y) = (f32x8::from_array(xs), f32x8::from_array(ys));
    let bits = match layout.orientation() {
        Orientation::Pointy => Pick::<_, false>::new(layout).checked(x, y),
        Orientation::Flat => Pick::<_, true>::new(layout).checked(x, y),
    };
    bits.store_bits(crate::backend::cast::cell_bits(&mut cells));
    cells
}
