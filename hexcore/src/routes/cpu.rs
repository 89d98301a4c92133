//! What x86 can do for a search that a compiler does not find. Other CPUs get the plain forms.

#[cfg(target_feature = "sse2")]
use safe_arch::{
    cmp_gt_mask_i32_m128i, m128i, move_mask_i8_m128i, pack_i16_to_i8_m128i, pack_i32_to_i16_m128i,
};

/// Starts to bring `item` into the cache.
#[inline(always)]
pub(super) fn prefetch<T>(item: &T) {
    cfg_select! {
        target_feature = "sse2" => safe_arch::prefetch_t0(item),
        _ => _ = item,
    }
}

/// A guess at the index that follows `to`, straight on from `from`. It may be any number, and is a
/// little off where rows differ in length.
#[inline(always)]
pub(super) const fn beyond(from: usize, to: usize) -> usize {
    to.wrapping_mul(2).wrapping_sub(from)
}

/// A bit for each of `numbers` that is below `limit`.
#[cfg(not(any(target_os = "none", feature = "compact")))]
#[inline(always)]
pub(super) fn below(numbers: [u32; 6], limit: u32) -> u32 {
    cfg_select! {
        target_feature = "sse2" => {
            // Lanes compare with a sign. Flipping the top bits makes that the order with none.
            let (top, limit) = (splat(1 << 31), splat(limit ^ 1 << 31));
            bits(lanes(numbers).map(|half| is_above(limit, half ^ top)))
        }
        _ => {
            let add = |bits, number| 2 * bits + u32::from(number < limit);
            numbers.into_iter().rev().fold(0, add)
        }
    }
}

/// Six numbers in two vectors.
#[cfg(target_feature = "sse2")]
#[inline(always)]
pub(super) fn lanes([a, b, c, d, e, f]: [u32; 6]) -> [m128i; 2] {
    [[a, b, c, d], [e, f, 0, 0]].map(m128i::from)
}

#[cfg(target_feature = "sse2")]
#[inline(always)]
pub(super) fn splat(number: u32) -> m128i {
    m128i::from([number; 4])
}

/// All ones in each lane where `a` is the greater, as a signed number.
#[cfg(target_feature = "sse2")]
#[inline(always)]
pub(super) fn is_above(a: m128i, b: m128i) -> m128i {
    cmp_gt_mask_i32_m128i(a, b)
}

/// A bit for each of six [`lanes`] that is all ones.
#[cfg(target_feature = "sse2")]
#[inline(always)]
pub(super) fn bits([first, second]: [m128i; 2]) -> u32 {
    let words = pack_i32_to_i16_m128i(first, second);
    move_mask_i8_m128i(pack_i16_to_i8_m128i(words, words)) as u32 % 64
}
