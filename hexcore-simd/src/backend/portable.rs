//! Eight lanes on `wide`: SSE2, NEON, wasm simd128 or plain arrays, chosen at compile time.

use bytemuck::cast;
use wide::{f32x8, i8x16, i16x8, i32x8, u32x8};

use super::{Arithmetic, Lanes};
use crate::kernels::ROUNDER;

/// Whether `wide` has instructions for this target. Its plain arrays are slower than a loop.
pub(crate) const HAS_VECTORS: bool = cfg!(any(
    target_feature = "sse2",
    target_feature = "simd128",
    all(target_arch = "aarch64", target_feature = "neon")
));

impl Arithmetic for f32x8 {
    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self::splat(value)
    }

    #[inline(always)]
    fn abs(self) -> Self {
        self.abs()
    }
}

impl Lanes for f32x8 {
    const LANES: usize = 8;
    type Mask = Self;

    #[inline(always)]
    fn load(values: &[f32]) -> Self {
        Self::from_array(values.as_chunks().0[0])
    }

    #[inline(always)]
    fn load_pairs(pairs: &[[f32; 2]]) -> (Self, Self) {
        let pairs: [_; 8] = pairs.as_chunks().0[0];
        (
            Self::from_array(pairs.map(|[x, _]| x)),
            Self::from_array(pairs.map(|[_, y]| y)),
        )
    }

    #[inline(always)]
    fn store_bits(self, output: &mut [u32]) {
        output.as_chunks_mut::<8>().0[0] = cast(self);
    }

    #[inline(always)]
    fn flag_within(values: [Self; 2], limits: [Self; 2]) -> Self {
        Lanes::le(values[0], limits[0]) & Lanes::le(values[1], limits[1])
    }

    #[inline(always)]
    fn store_flags(flags: [Self; 4], _shuffled: bool, output: &mut [bool]) {
        let words = flags.map(|mask| i16x8::from_i32x8_saturate(cast(mask)));
        for (half, words) in words.as_chunks::<2>().0.iter().enumerate() {
            let bytes = i8x16::from_i16x16_saturate(cast(*words));
            output.as_chunks_mut().0[half] = bytes.to_array().map(|byte| byte & 1 == 1);
        }
    }

    #[inline(always)]
    fn floor(self) -> Self {
        if cfg!(any(
            target_feature = "sse4.1",
            target_feature = "simd128",
            target_arch = "aarch64"
        )) {
            self.floor()
        } else {
            // With no instruction for it, `wide` pays for a range that the kernels do not need.
            let nearest = (self + Self::splat(ROUNDER)) - Self::splat(ROUNDER);
            nearest - (self.simd_lt(nearest) & Self::ONE)
        }
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        self * factor + addend
    }

    #[inline(always)]
    fn le(self, other: Self) -> Self {
        self.simd_le(other)
    }

    #[inline(always)]
    fn lt(self, other: Self) -> Self {
        self.simd_lt(other)
    }

    #[inline(always)]
    fn select(mask: Self, yes: Self, no: Self) -> Self {
        mask.select(yes, no)
    }

    #[inline(always)]
    fn bitmask(mask: Self) -> u64 {
        mask.to_bitmask().into()
    }

    #[inline(always)]
    fn integer_offset(self, origin: i32) -> Self {
        Self::from_i32x8(cast::<_, i32x8>(self) - i32x8::splat(origin))
    }

    #[inline(always)]
    fn halve_bits(self) -> Self {
        Self::from_bits(self.to_bits() >> 1)
    }

    #[inline(always)]
    fn join_bits(low: Self, high: Self) -> Self {
        Self::from_bits((low.to_bits() & u32x8::splat(0xFFFF)) | (high.to_bits() << 16))
    }
}
