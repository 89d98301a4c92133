//! The touch path, with a board, a filter, a mode and a calibration that the compiler cannot see.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore_probes::touch::TouchPath;

static mut PATH: TouchPath = TouchPath::NEW;

hexcore_probes::link_only!(poll);

fn poll() {
    // SAFETY: there is one thread and no interrupt, and this is the only use of `PATH`.
    let path = unsafe { &mut *black_box(&raw mut PATH) };
    _ = path.panel.init();
    black_box(path.poll(black_box(0)));
}
