//! How far a camera can go before it leaves the map.

use hexcore::{Hex, PixelLayout, Shape};

use crate::Area;

/// The cells of a map that are furthest left, up, right and down. No zoom changes which they are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rim([Hex; 4]);

impl Rim {
    pub(super) fn of(shape: Shape, layout: &PixelLayout) -> Self {
        // Every corner of a shape is in its first two rows, its last two or its middle one.
        let band = (2 * shape.columns() as usize).min(shape.len());
        let starts = [0, (shape.len() - band) / 2, shape.len() - band];
        let mut furthest = [(i32::MAX, shape.anchor()); 4];
        for start in starts {
            for cell in (start..start + band).filter_map(|index| shape.hex_of(index)) {
                let [x, y] = layout.center(cell).quarters();
                for (best, inward) in furthest.iter_mut().zip([x, y, -x, -y]) {
                    if inward < best.0 {
                        *best = (inward, cell);
                    }
                }
            }
        }
        Self(furthest.map(|(_, cell)| cell))
    }

    /// The least and the greatest x of the origin, and then y, for a `tile` whose own is (0,0).
    ///
    /// The centres of the outermost cells stop at the viewport's edges, or with `to_center` at its
    /// middle. A map too small to reach both edges stays in the middle.
    pub(super) fn origins(
        &self,
        tile: &PixelLayout,
        viewport: Area,
        to_center: bool,
    ) -> [[i32; 2]; 2] {
        let [left, top, right, bottom] = self.0.map(|cell| tile.center(cell).floor());
        let (first, last) = match viewport.last() {
            Some(last) if !to_center => (viewport.top_left(), last),
            _ => (viewport.center(), viewport.center()),
        };
        let range = |least: i32, most: i32| match least <= most {
            true => [least, most],
            false => [least.midpoint(most); 2],
        };
        [
            range(last.x - right.x, first.x - left.x),
            range(last.y - bottom.y, first.y - top.y),
        ]
    }
}
