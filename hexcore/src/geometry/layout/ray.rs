use core::iter::FusedIterator;

use super::Layout;
use crate::Hex;

impl Layout {
    /// The cells under the ray from `start` along `direction`, in order.
    ///
    /// Distances count lengths of `direction`. The ray ends at the rim of the coordinate range,
    /// skips cells that it only touches, and is empty if either argument is not finite.
    /// A zero direction stays in its first cell for ever.
    ///
    /// To pick on a 3D map of columns, pass the ground part of the camera's ray:
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Orientation, Size};
    ///
    /// let layout = Layout::new(Orientation::Flat, Size::Circumradius(2.0));
    /// let height = |hex| if hex == Hex::new(2, -1) { 5.0 } else { 0.0 };
    /// let (eye, gaze) = ([0.0, 0.0, 10.0], [1.0, 0.0, -5.0 / 6.0]);
    ///
    /// let hit = layout
    ///     .ray([eye[0], eye[1]], [gaze[0], gaze[1]])
    ///     .find(|hit| eye[2] + gaze[2] * hit.exit <= height(hit.hex))
    ///     .unwrap();
    /// // It meets the column's wall on entry, or else comes down on its top.
    /// let distance = hit.entry.max((height(hit.hex) - eye[2]) / gaze[2]);
    /// assert_eq!((hit.hex, distance), (Hex::new(2, -1), 6.0));
    /// ```
    #[doc(alias = "raycast")]
    pub fn ray(&self, start: impl Into<[f32; 2]>, direction: impl Into<[f32; 2]>) -> Ray {
        let (start, [x, y]) = (start.into(), direction.into());
        let rates = strips(
            self.orientation
                .transpose(x * self.scale.x, y * self.scale.y),
        );
        Ray {
            layout: *self,
            hex: self
                .hex_at(start)
                .filter(|_| rates.iter().all(|rate| rate.is_finite())),
            start: strips(self.plane(start)),
            rates,
            entry: None,
        }
    }
}

/// A stretch of a ray inside one cell.
///
/// ```
/// use hexcore::{Layout, Orientation, Size};
///
/// let layout = Layout::new(Orientation::Pointy, Size::Apothem(1.0));
/// let second = layout.ray([0.0, 0.0], [1.0, 0.0]).nth(1).unwrap();
/// assert_eq!((second.entry, second.exit), (1.0, 3.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct RayHit {
    /// The cell.
    pub hex: Hex,
    /// The distance at which the ray enters it, which is 0 for the first cell.
    pub entry: f32,
    /// The distance at which the ray leaves it.
    pub exit: f32,
}

/// The cells of [`Layout::ray`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Ray {
    layout: Layout,
    hex: Option<Hex>,
    start: [f32; 3],
    rates: [f32; 3],
    entry: Option<f32>,
}

/// A plane position projected on the first three directions. A cell spans ±1 in each.
fn strips((u, v): (f32, f32)) -> [f32; 3] {
    [u + u, v + u, v - u]
}

impl Ray {
    /// The distance at which the ray leaves `hex`, and the cell that it goes into.
    fn leave(&self, hex: Hex) -> (f32, Option<Hex>) {
        // In the order that wins ties, so that a ray along a border stays with its owner.
        const SIDES: [(usize, f32, (i32, i32)); 6] = [
            (1, 1.0, (0, 1)),
            (2, 1.0, (-1, 1)),
            (0, 1.0, (1, 0)),
            (0, -1.0, (-1, 0)),
            (2, -1.0, (1, -1)),
            (1, -1.0, (0, -1)),
        ];

        let center = strips(self.layout.plane_center(hex));
        let mut nearest = (f32::INFINITY, None);
        for (strip, sign, (q, r)) in SIDES {
            // The bound changes nothing, but shows the compiler that indexing cannot panic.
            let strip = strip.min(2);
            let rate = self.rates[strip];
            let distance = (center[strip] + sign - self.start[strip]) / rate;
            if rate * sign > 0.0 && distance < nearest.0 {
                let (q, r) = self.layout.orientation.transpose(q, r);
                nearest = (distance, hex.shifted(q, r));
            }
        }
        nearest
    }
}

impl Iterator for Ray {
    type Item = RayHit;

    fn next(&mut self) -> Option<RayHit> {
        loop {
            let hex = self.hex?;
            let (exit, next) = self.leave(hex);
            self.hex = next;
            if self.entry.is_none_or(|entry| exit > entry) {
                let entry = self.entry.unwrap_or(0.0);
                let exit = exit.max(entry);
                self.entry = Some(exit);
                return Some(RayHit { hex, entry, exit });
            }
        }
    }
}

impl FusedIterator for Ray {}
