//! The start-up code alone, which is taken off every other size.

#![cfg_attr(target_os = "none", no_std, no_main)]

hexcore_probes::link_only!(|| core::hint::black_box(()));
