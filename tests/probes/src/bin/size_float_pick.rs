//! Float cube rounding, for comparison.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore_probes::picking::{FLOAT_LAYOUT, float_pick};

hexcore_probes::link_only!(|| black_box(float_pick(
    black_box(&FLOAT_LAYOUT),
    black_box(0),
    black_box(0)
)));
