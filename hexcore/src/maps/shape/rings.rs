//! The cells of a map at some distance from one.
//!
//! Plainly: walk each ring on the plane, wrap its cells, and keep a copy if it is the nearest.
//! 1. A ring that goes less than half way round the world has only nearest copies.
//! 2. If the last ring is wholly inside, no cell is even wrapped.
//! 3. A ring that is wider than the map is mostly outside. So each of its sides is first cut to the
//!    borders, and the work follows the cells that are given.

use core::ops::{Range, RangeInclusive};

use super::{Shape, Slab, Wrap};
use crate::{
    Direction, Hex,
    arithmetic::{div_ceil, div_floor},
    coordinates::Spiral,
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
        let whole = outer.min(self.widest_whole_ring(center));
        Rings {
            shape: *self,
            whole: center.checked_rings(inner..=whole).unwrap_or(Spiral::EMPTY),
            is_inside: self.surrounds(center, whole),
            wide: Sides {
                center,
                side: 6 * inner.max(whole + 1) as i32 - 1,
                last: 6 * outer as i32 + 5,
                steps: 0..0,
            },
        }
    }

    #[inline]
    fn widest_whole_ring(&self, center: Hex) -> u32 {
        let (room, width) = (
            Hex::LIMIT as u32 - center.length(),
            self.columns().min(self.rows()),
        );
        room.min(width).min(self.short_radius())
    }
}

#[derive(Clone)]
struct Rings {
    shape: Shape,
    /// The rings that are walked whole, and whether they are all inside.
    whole: Spiral,
    is_inside: bool,
    wide: Sides,
}

impl Iterator for Rings {
    type Item = Hex;

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn next(&mut self) -> Option<Hex> {
        #[expect(clippy::while_let_on_iterator, reason = "a `for` may not be inlined")]
        while let Some(hex) = self.whole.next() {
            if self.is_inside {
                return Some(hex);
            }
            core::hint::cold_path();
            if self.shape.contains(hex) {
                return Some(hex);
            }
            if self.shape.wrap != Wrap::None
                && let cell @ Some(_) = wrap(self.shape, hex)
            {
                return cell;
            }
        }
        core::hint::cold_path();
        if self.wide.is_done() {
            return None;
        }
        let cell;
        (cell, self.wide) = self.wide.clone().next(self.shape);
        cell
    }
}

/// Like [`Sides::next`], it takes and gives only values, so the walk can stay in registers.
#[inline(never)]
fn wrap(shape: Shape, hex: Hex) -> Option<Hex> {
    shape.wrap(hex)
}

/// The sides of the wide rings. Ring `n` has the numbers from `6 * n`.
#[derive(Clone)]
struct Sides {
    center: Hex,
    side: i32,
    last: i32,
    /// What is left of `side`, counted from its corner.
    steps: Range<i32>,
}

impl Sides {
    #[inline]
    fn is_done(&self) -> bool {
        self.side >= self.last && self.steps.is_empty()
    }

    #[inline(never)]
    fn next(mut self, shape: Shape) -> (Option<Hex>, Self) {
        loop {
            while let Some(step) = self.steps.next() {
                let (corner, along) = self.line();
                let vector = (corner.0 + step * along.0, corner.1 + step * along.1);
                if let Some(hex) = shape.wrap_shifted(self.center, vector.0, vector.1)
                    && shape.is_short_way(self.center, vector)
                {
                    return (Some(hex), self);
                }
            }
            if self.is_done() {
                return (None, self);
            }
            self.side += 1;
            let (corner, along) = self.line();
            let within = |steps, slab: &Slab| cut(steps, slab, corner, along);
            self.steps = shape
                .slabs(self.center)
                .iter()
                .fold(0..self.side / 6, within);
        }
    }

    /// The vector to the side's corner, and a step along it.
    fn line(&self) -> ((i32, i32), (i32, i32)) {
        let (ring, out) = (self.side / 6, Direction::PlusQ.rotate(self.side));
        let corner = (out.offset().q() * ring, out.offset().r() * ring);
        (corner, Hex::ZERO.delta_to(out.rotate(2).offset()))
    }
}

/// The `steps` for which `start + step * along` is in `slab`.
fn cut(steps: Range<i32>, slab: &Slab, start: (i32, i32), along: (i32, i32)) -> Range<i32> {
    let (at, pace) = (slab.measure(start), slab.measure(along));
    let (low, high) = match pace {
        0.. => (slab.low - at, slab.high - at),
        _ => (at - slab.high, at - slab.low),
    };
    match pace.abs() {
        0 if low <= 0 && 0 <= high => steps,
        0 => 0..0,
        pace => steps.start.max(div_ceil(low, pace))..steps.end.min(div_floor(high, pace) + 1),
    }
}
