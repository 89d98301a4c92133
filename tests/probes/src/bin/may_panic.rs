//! Calls a constructor that can panic. On bare metal it must fail to link.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

hexcore_probes::link_only!(|| black_box(hexcore::Hex::new(black_box(0), 0)));
