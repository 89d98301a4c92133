//! Integer picking on a layout that the compiler cannot see.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore_probes::picking::{LAYOUT, pick};

hexcore_probes::link_only!(|| black_box(pick(black_box(&LAYOUT), black_box(0), black_box(0))));
