use hexcore::{Orientation, PackedHex, PreciseLayout, terms::PreciseTerms};

use super::{BLOCK, Block, Kernel, pick::Rounded, transpose};
use crate::backend::Lanes;

/// Where `u` and `v` are within 8,192, every cell is in the coordinate range.
const SAFE_DISTANCE: i64 = 1 << (13 + 32);

/// `PreciseLayout::hex_at`.
///
/// Plainly: this is [`Pick`](super::Pick), with `u` and `v` in 64-bit fixed point.
/// 1. They come from the scalar function's own code, so they have its bits.
/// 2. The first pass is a plain loop with no branch, and all of its numbers are 64 bits wide. The
///    compiler makes full vectors of it in each back end's instructions, so no back end has code
///    for `f64`.
/// 3. It leaves `a - c` and `b + c` as the halves of one word. The second pass reads those as
///    pairs of `i32`, twice as many to a vector, and finishes as `Pick` does.
/// 4. The range is checked once for a block, on the OR of all positions. A block that fails is
///    picked by the scalar function.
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
        let (mut words, mut all) = ([0_u64; BLOCK], 0);
        for (index, word) in words.iter_mut().enumerate() {
            const WHOLE: i64 = -1 << 32;
            let (u, v) = terms.plane(points.point(index));
            all |= u.wrapping_add(SAFE_DISTANCE) | v.wrapping_add(SAFE_DISTANCE);
            let (a, b, c) = (
                u.wrapping_add(u),
                v.wrapping_add(u),
                v.wrapping_sub(u) & WHOLE,
            );
            *word = (a.wrapping_sub(c) & WHOLE) as u64 | b.wrapping_add(c) as u64 >> 32;
        }
        if all as u64 >= 2 * SAFE_DISTANCE as u64 {
            core::hint::cold_path();
            return self.each(points.points(), cells);
        }
        for vector in 0..BLOCK / V::LANES {
            let start = vector * V::LANES;
            let halves = V::load_pairs(bytemuck::cast_slice(&words[start..]));
            let (high, low) = transpose(cfg!(target_endian = "little"), halves);
            let cell = Rounded::thirds(high.integer_offset(0), low.integer_offset(0));
            cell.pack(FLAT).store_bits(&mut cells[start..]);
        }
    }
}
