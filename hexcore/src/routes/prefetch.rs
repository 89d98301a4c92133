//! Asking for memory early.

/// Starts to bring `item` into the cache, where stable Rust has a way to.
#[inline(always)]
pub(super) fn prefetch<T>(item: &T) {
    cfg_select! {
        target_feature = "sse2" => safe_arch::prefetch_t0(item),
        _ => _ = item,
    }
}
