//! Oracles, emulator runs and benchmarks for hexcore.

#[cfg(feature = "emulator")]
pub mod emulator;
pub mod oracle;
pub mod random;

use std::path::{Path, PathBuf};

/// The path of a file in `../shared/data`, beside the checkout.
///
/// # Panics
///
/// If it is missing, so that a test of outside data never passes without it.
pub fn shared_data(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../shared/data")
        .join(name);
    assert!(
        path.exists(),
        "the outside data {} is missing",
        path.display()
    );
    path
}

/// The manual's examples, which run as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/maps.md")]
#[doc = include_str!("../../docs/simd.md")]
#[doc = include_str!("../../docs/wargames.md")]
struct Manual;
