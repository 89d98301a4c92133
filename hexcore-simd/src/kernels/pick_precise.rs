use hexcore::{Hex, Orientation, PackedHex, PreciseLayout, terms::PreciseTerms};

use super::{BLOCK, Block, Kernel, ROUNDER, transpose};
use crate::backend::Lanes;

/// `PreciseLayout::hex_at`.
///
/// Plainly: find the point's three strips `a`, `b` and `c`. Then `q` is `(a - c) / 3` and `r` is
/// `(b + c + 1) / 3`, each to the nearest.
/// 1. The strips come from the scalar function's own code, so they have its bits.
/// 2. A block is a plain loop with no branch. The compiler makes vectors of it in each back end's
///    instructions, so no back end has code for `f64`.
/// 3. Thirds are taken in `f32`, because vectors multiply those faster than integers.
pub(crate) struct PickPrecise<'a, const FLAT: bool>(&'a PreciseLayout);

impl<'a, const FLAT: bool> PickPrecise<'a, FLAT> {
    pub(crate) fn new(layout: &'a PreciseLayout) -> Self {
        Self(layout)
    }
}

impl<const FLAT: bool> Kernel for PickPrecise<'_, FLAT> {
    type Input = f64;
    type Output = u32;

    #[inline(always)]
    fn one(&self, point: [f64; 2]) -> u32 {
        PackedHex::new(self.0.hex_at(point)).to_bits()
    }

    #[inline(always)]
    fn block<V: Lanes, B: Block<f64>>(&self, points: B, cells: &mut [u32; BLOCK]) {
        let PreciseTerms {
            orientation: _,
            origin,
            scale,
        } = self.0.terms();
        let terms = PreciseTerms {
            orientation: transpose(FLAT, (Orientation::Pointy, Orientation::Flat)).0,
            origin,
            scale,
        };
        for (index, cell) in cells.iter_mut().enumerate() {
            let (near, [a, b, c]) = terms.strips(points.point(index));
            let q = third(a.wrapping_sub(c));
            let r = third(b.wrapping_add(c).wrapping_add(1));
            let (q, r) = transpose(FLAT, (q, r));
            let reach =
                (q.unsigned_abs().max(r.unsigned_abs())).max(q.wrapping_add(r).unsigned_abs());
            *cell = if near & (reach <= Hex::LIMIT as u32) {
                (q as u32 & 0xFFFF) | (r as u32) << 16
            } else {
                PackedHex::NONE.to_bits()
            };
        }
    }
}

/// `n / 3` to the nearest, for `n` within ±2²⁰.
#[inline(always)]
fn third(n: i32) -> i32 {
    let rounded = n as f32 * (1.0 / 3.0) + ROUNDER;
    rounded.to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
}
