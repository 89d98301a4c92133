use core::hint::black_box;

use hexcore::{Hex, PackedHex};

use super::{BLOCK, Block, Kernel, Plane, ROUNDER, transpose};
use crate::backend::{HAS_VECTORS, Lanes};
#[cfg(helium)]
use crate::{Points, backend::helium};

/// Floats next to this one are halves apart.
const HALF_ROUNDER: f32 = ROUNDER / 2.0;

/// Within this distance on the plane, every cell is in the coordinate range: no coordinate
/// exceeds `|u| + |v| / 3 + 1`, which is at most 1.06 times the distance, plus one.
const SAFE_DISTANCE: f32 = 15_000.0;

/// `hex_at` of the `f32` layouts. The operations that can round are the scalar ones, in order.
///
/// Plainly: take the point to `(u, v)`, on the plane where cells are pointy, 1 wide and
/// 2 high. Three families of parallel strips cut that plane into triangles, six to a cell, and the
/// point is in the strips `a = floor(2u)`, `b = floor(v + u)` and `c = floor(v - u)`. Then `q` is
/// `(a - c) / 3` to the nearest, and `r` is `(b + c) / 3` rounded up.
/// 1. Whole numbers stay in floats. A multiply-add divides by three and rounds at once, by adding
///    a number so large that the quotient is left in the low bits.
/// 2. `r` is rounded to a half, with a half added. One third and two thirds both round to a half,
///    so dropping the last bit rounds up.
/// 3. The range is checked once for a block, on a sum of squares, which shows NaN too. Only a block
///    that fails is picked again with a check on each point.
/// 4. Two of the sums go to the multipliers, which would otherwise wait for the adders.
pub(crate) struct Pick<'a, L: Plane, const FLAT: bool> {
    layout: &'a L,
    /// A copy, which the compiler can keep in registers from block to block.
    terms: L::Terms,
    /// For `Lanes::add_on_multiplier`.
    one: f32,
}

/// Pointy coordinates: `q + ROUNDER`, and `r + HALF_ROUNDER` or half more.
#[derive(Clone, Copy)]
pub(super) struct Rounded<V>(V, V);

impl<V: Lanes> Rounded<V> {
    /// The cell with these values of `a - c` and `b + c`. A third is never near a tie.
    #[inline(always)]
    pub(super) fn thirds(difference: V, sum: V) -> Self {
        let third = V::splat(1.0 / 3.0);
        Self(
            difference.mul_add(third, V::splat(ROUNDER)),
            sum.mul_add(third, V::splat(HALF_ROUNDER + 0.5)),
        )
    }

    /// The bits of the `PackedHex`, for a cell in range.
    #[inline(always)]
    pub(super) fn pack(self, flat: bool) -> V {
        let (q, r) = transpose(flat, (self.0, self.1.halve_bits()));
        V::join_bits(q, r)
    }
}

impl<'a, L: Plane, const FLAT: bool> Pick<'a, L, FLAT> {
    #[inline]
    pub(crate) fn new(layout: &'a L) -> Self {
        let one = if HAS_VECTORS { black_box(1.0) } else { 1.0 };
        Self {
            layout,
            terms: layout.plane_terms(),
            one,
        }
    }

    /// The bits of the `PackedHex` under any point.
    #[inline(always)]
    pub(crate) fn checked<V: Lanes>(&self, x: V, y: V) -> V {
        let (u, v) = L::plane::<V, FLAT>(self.terms, x, y);
        let cell = self.round(u, v);
        let q = cell.0 - V::splat(ROUNDER);
        let r = (cell.1 - V::splat(HALF_ROUNDER)).floor();
        let limit = V::splat(Hex::LIMIT as f32);
        let in_range = q.abs().le(limit) & r.abs().le(limit) & (q + r).abs().le(limit);
        let none = V::splat(f32::from_bits(PackedHex::NONE.to_bits()));
        V::select(in_range, cell.pack(FLAT), none)
    }

    #[inline(always)]
    fn round<V: Lanes>(&self, u: V, v: V) -> Rounded<V> {
        let one = V::splat(self.one);
        let a = u.add_on_multiplier(u, one).floor();
        let b = v.add_on_multiplier(u, one).floor();
        let c = (v - u).floor();
        Rounded::thirds(a - c, b + c)
    }
}

impl<L: Plane, const FLAT: bool> Kernel for Pick<'_, L, FLAT> {
    type Input = f32;
    type Output = u32;

    #[inline(always)]
    fn one(&self, point: [f32; 2]) -> u32 {
        PackedHex::new(self.layout.cell(point)).to_bits()
    }

    #[cfg(helium)]
    #[inline]
    fn helium(&self, points: Points<'_>, cells: &mut [[u32; helium::TURN]]) -> bool {
        self.layout.helium::<FLAT>(points, cells)
    }

    #[inline(always)]
    fn block<V: Lanes, B: Block<f32>>(&self, points: B, cells: &mut [u32; BLOCK]) {
        let (mut across, mut down) = (V::splat(0.0), V::splat(0.0));
        for vector in 0..BLOCK / V::LANES {
            let start = vector * V::LANES;
            let (x, y) = points.load::<V>(start);
            let (u, v) = L::plane::<V, FLAT>(self.terms, x, y);
            (across, down) = (u.mul_add(u, across), v.mul_add(v, down));
            self.round(u, v).pack(FLAT).store_bits(&mut cells[start..]);
        }
        if !(across + down).all_below(SAFE_DISTANCE * SAFE_DISTANCE) {
            core::hint::cold_path();
            // Unless the compiler forgets the first pass, it spills every value for this one.
            let points = black_box(points);
            for vector in 0..BLOCK / V::LANES {
                let start = vector * V::LANES;
                let (x, y) = points.load::<V>(start);
                self.checked(x, y).store_bits(&mut cells[start..]);
            }
        }
    }
}
