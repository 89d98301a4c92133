use hexcore::{Hexagon, terms::HexagonTerms};

use super::{BLOCK, Block, Kernel};
use crate::backend::{Arithmetic, Lanes};
#[cfg(helium)]
use crate::{Points, backend::helium};

const POINTY: u8 = 0;
const FLAT: u8 = 1;
const TURNED: u8 = 2;

/// `Hexagon::contains`, with the same operations in the same order.
///
/// Plainly: turn the offset from the centre so that `u` points at a tip, and mirror it into one
/// quadrant. It is inside when `v <= apothem`, for the straight side, and
/// `apothem * u + half_radius * v <= limit`, for the slanted one.
/// 1. An upright hexagon skips the rotation. Its factors are 0 and 1, which change no finite
///    value, and a point that is not finite is outside either way.
/// 2. The answers of four vectors are narrowed to bytes together.
/// 3. Interleaved points are split in the cheapest order, and the bytes are put right afterwards.
pub(crate) struct Contains<const POSE: u8>(HexagonTerms);

impl Contains<POINTY> {
    #[inline]
    pub(crate) fn pointy(hexagon: &Hexagon) -> Option<Self> {
        let terms = hexagon.terms();
        (terms.axis.x == 0.0 && terms.axis.y.abs() == 1.0).then_some(Self(terms))
    }
}

impl Contains<FLAT> {
    #[inline]
    pub(crate) fn flat(hexagon: &Hexagon) -> Option<Self> {
        let terms = hexagon.terms();
        (terms.axis.y == 0.0 && terms.axis.x.abs() == 1.0).then_some(Self(terms))
    }
}

impl Contains<TURNED> {
    #[inline(always)]
    pub(crate) fn turned(hexagon: &Hexagon) -> Self {
        Self(hexagon.terms())
    }
}

impl<const POSE: u8> Contains<POSE> {
    #[inline(always)]
    pub(crate) fn test<V: Lanes>(&self, x: V, y: V) -> V::Mask {
        let ([across, slanted], [apothem, limit]) = self.measure(x, y);
        across.le(apothem) & slanted.le(limit)
    }

    #[inline(always)]
    fn flags_at<V: Lanes>(&self, points: impl Block<f32>, start: usize) -> V {
        let (x, y) = points.load_shuffled::<V>(start);
        let (values, limits) = self.measure(x, y);
        V::flag_within(values, limits)
    }

    /// How far each point lies toward the straight side and the slanted one, and where those are.
    #[inline(always)]
    fn measure<V: Arithmetic>(&self, x: V, y: V) -> ([V; 2], [V; 2]) {
        let HexagonTerms {
            center,
            axis,
            apothem,
            half_radius,
            limit,
        } = self.0;
        let (x, y) = (x - V::splat(center.x), y - V::splat(center.y));
        let (u, v) = match POSE {
            POINTY => (y, x),
            FLAT => (x, y),
            _ => {
                let (cos, sin) = (V::splat(axis.x), V::splat(axis.y));
                (x * cos + y * sin, y * cos - x * sin)
            }
        };
        let (u, v, apothem) = (u.abs(), v.abs(), V::splat(apothem));
        let slanted = apothem * u + V::splat(half_radius) * v;
        ([v, slanted], [apothem, V::splat(limit)])
    }
}

impl<const POSE: u8> Kernel for Contains<POSE> {
    type Input = f32;
    type Output = bool;

    #[inline(always)]
    fn one(&self, [x, y]: [f32; 2]) -> bool {
        let ([across, slanted], [apothem, limit]) = self.measure(x, y);
        (across <= apothem) & (slanted <= limit)
    }

    #[cfg(helium)]
    #[inline]
    fn helium(&self, points: Points<'_>, inside: &mut [[bool; helium::TURN]]) -> bool {
        match POSE {
            POINTY => helium::contains_upright::<false>(&self.0, points, inside),
            FLAT => helium::contains_upright::<true>(&self.0, points, inside),
            _ => helium::contains_turned(&self.0, points, inside),
        }
    }

    #[inline(always)]
    fn block<V: Lanes, B: Block<f32>>(&self, points: B, inside: &mut [bool; BLOCK]) {
        for group in 0..BLOCK / (4 * V::LANES) {
            let start = group * 4 * V::LANES;
            let flags = [
                self.flags_at::<V>(points, start),
                self.flags_at::<V>(points, start + V::LANES),
                self.flags_at::<V>(points, start + 2 * V::LANES),
                self.flags_at::<V>(points, start + 3 * V::LANES),
            ];
            V::store_flags(flags, B::INTERLEAVED, &mut inside[start..]);
        }
    }
}
