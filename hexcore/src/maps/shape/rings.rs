//! The cells of a map at some distance from one.
//!
//! Plainly: walk each ring on the plane, wrap its cells, and keep a copy if it is the nearest.
//! 1. The rings that are wholly inside are a plain [`Coil`].
//! 2. Each side of the others is cut to the borders. So the work follows the cells that are given,
//!    and with no seams none of them is tested.
//! 3. A ring that goes less than half way round the world has only nearest copies. So one wrap
//!    serves all the cells of a side up to the next seam.

use core::ops::{Range, RangeInclusive};

use super::{Shape, Slab, Wrap};
use crate::{
    Direction, Hex,
    coordinates::{Coil, Run},
};

impl Shape {
    /// The cells of the shape at most `radius` [steps](Shape::distance) from `center`, each once
    /// and the nearest first.
    ///
    /// ```
    /// use hexcore::{Hex, OffsetKind, Shape, Wrap};
    ///
    /// let map = Shape::rectangle(8, 8, OffsetKind::OddR);
    /// assert_eq!(map.range(Hex::ZERO, 1).count(), 3);
    /// assert_eq!(map.wrapping(Wrap::All).range(Hex::ZERO, 1).count(), 7);
    /// assert_eq!(map.wrapping(Wrap::All).range(Hex::ZERO, 20).count(), 64);
    /// ```
    #[doc(alias = "spiral")]
    #[inline(always)]
    pub fn range(&self, center: Hex, radius: u32) -> impl Iterator<Item = Hex> + Clone + use<> {
        self.rings(center, 0..=radius)
    }

    /// The cells of the shape exactly `radius` [steps](Shape::distance) from `center`, each once
    /// and in the order of [`Hex::ring`].
    #[inline(always)]
    pub fn ring(&self, center: Hex, radius: u32) -> impl Iterator<Item = Hex> + Clone + use<> {
        self.rings(center, radius..=radius)
    }

    /// The cells of each [ring](Shape::ring) whose radius is in `radii`, the innermost first.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn rings(
        &self,
        center: Hex,
        radii: RangeInclusive<u32>,
    ) -> impl Iterator<Item = Hex> + Clone + use<> {
        let farthest = center.distance(self.anchor) + self.columns() + self.rows();
        let (inner, outer) = (farthest.min(*radii.start()), farthest.min(*radii.end()));
        let margin = self.margin(center);
        let first_cut = (inner as i32).max(margin + 1);
        Rings {
            inside: Coil::new(center, inner, margin.min(outer as i32)),
            cut: CutRings::new(*self, center, first_cut..outer as i32 + 1),
            place: [6 * first_cut, 0],
        }
    }
}

/// The number of a side, and the steps along it from its corner. Ring `n` has the sides from `6 * n`.
type Place = [i32; 2];

#[derive(Clone)]
struct Rings {
    inside: Coil,
    cut: Option<CutRings>,
    /// Where the next run of `cut` is looked for.
    place: Place,
}

impl Iterator for Rings {
    type Item = Hex;

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn next(&mut self) -> Option<Hex> {
        self.inside.next_or(
            #[inline(always)]
            || {
                let run;
                (run, self.place) = next_run(self.cut, self.place)?;
                Some(run)
            },
        )
    }
}

/// The first run from a place on, and the place after it.
///
/// It takes and gives only values, so the walk can stay in registers.
#[inline(never)]
fn next_run(rings: Option<CutRings>, [mut side, mut step]: Place) -> Option<(Run, Place)> {
    let rings = rings.as_ref()?;
    while side < rings.end {
        if let found @ Some(_) = rings.run_in_side([side, step]) {
            return found;
        }
        (side, step) = (side + 1, 0);
    }
    None
}

/// The rings that leave the shape.
#[derive(Clone, Copy)]
struct CutRings {
    shape: Shape,
    center: Hex,
    slabs: [Slab; 3],
    /// The number after the last side's.
    end: i32,
}

impl CutRings {
    /// Out of line, so that the caller copies the result whole and keeps no field in a register.
    #[inline(never)]
    fn new(shape: Shape, center: Hex, rings: Range<i32>) -> Option<Self> {
        (!rings.is_empty()).then(|| Self {
            shape,
            center,
            slabs: shape.slabs(center),
            end: 6 * rings.end,
        })
    }

    /// [`next_run`], as far as the end of one side.
    #[inline]
    fn run_in_side(&self, [side, step]: Place) -> Option<(Run, Place)> {
        let (ring, out) = (side as u32 / 6, Direction::ALL[side as usize % 6].offset());
        let (corner, along) = (
            (ring as i32 * out.q(), ring as i32 * out.r()),
            (out.s(), out.q()),
        );
        let vector = |step| (corner.0 + step * along.0, corner.1 + step * along.1);
        // The centre is the one cell of side 0.
        let steps = step..ring as i32 + i32::from(side == 0);
        let within = |steps, slab: &Slab| cut(steps, slab, corner, along);
        let Range { start, end } = self.slabs.iter().try_fold(steps, within)?;
        if self.shape.wrap == Wrap::None {
            let (q, r) = vector(start);
            let first = (self.center.q() + q, self.center.r() + r);
            return Some((Run::new(first, along, end - start), [side + 1, 0]));
        }
        (start..end).find_map(|step| {
            let (hex, cells) = self.up_to_seam(ring, vector(step), along, end - step)?;
            let after = if step + cells < end {
                [side, step + cells]
            } else {
                [side + 1, 0]
            };
            Some((Run::new((hex.q(), hex.r()), along, cells), after))
        })
    }

    /// The cell that `vector` leads to if that is the short way, and how many of the `cells` from
    /// there on are sure to be given as they lie.
    #[inline(never)]
    fn up_to_seam(
        &self,
        ring: u32,
        vector: (i32, i32),
        along: (i32, i32),
        cells: i32,
    ) -> Option<(Hex, i32)> {
        let shape = &self.shape;
        let hex = shape.wrap_shifted(self.center, vector.0, vector.1)?;
        if ring > shape.short_radius() {
            return shape.is_short_way(self.center, vector).then_some((hex, 1));
        }
        // A shape is convex, so a line is inside if its ends are.
        let last = (
            hex.q() + (cells - 1) * along.0,
            hex.r() + (cells - 1) * along.1,
        );
        match shape.index_at(last.0, last.1) {
            Some(_) => Some((hex, cells)),
            None => Some((hex, shape.margin(hex) + 1)),
        }
    }
}

/// The `steps` for which `start + step * along` is in `slab`, if there are any.
#[inline]
fn cut(steps: Range<i32>, slab: &Slab, start: (i32, i32), along: (i32, i32)) -> Option<Range<i32>> {
    let (at, pace) = (slab.measure(start), slab.measure(along));
    let (low, high) = (slab.low - at, slab.high - at);
    // A step measures at most 2, so no division is needed.
    let (first, last) = match pace {
        0 => return (low <= 0 && 0 <= high).then_some(steps),
        1 => (low, high),
        -1 => (-high, -low),
        2.. => ((low + 1) >> 1, high >> 1),
        _ => ((1 - high) >> 1, -low >> 1),
    };
    Some(steps.start.max(first)..steps.end.min(last + 1)).filter(|steps| !steps.is_empty())
}
