//! A route on bit planes. The compiler can see nothing of the map, not even its shape.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore_probes::planes::{ENDS, Map, OPEN, Scratch, route};

static MAP: Map = OPEN;
static mut SCRATCH: Scratch = [0; _];

hexcore_probes::link_only!(|| {
    // SAFETY: there is one thread and no interrupt, and this is the only use of `SCRATCH`.
    let scratch = unsafe { &mut *black_box(&raw mut SCRATCH) };
    black_box(route(black_box(&MAP), scratch, black_box(ENDS)))
});
