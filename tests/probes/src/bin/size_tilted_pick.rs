//! Tilted picking on a layout that the compiler cannot see.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore_probes::picking::{TILTED_LAYOUT, tilted_pick};

hexcore_probes::link_only!(|| black_box(tilted_pick(
    black_box(&TILTED_LAYOUT),
    black_box(0),
    black_box(0)
)));
