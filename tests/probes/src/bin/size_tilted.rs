//! All that a keypad asks of a tilted layout, made at run time. It must link no float routine.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore::{Pixel, Tilt};
use hexcore_probes::picking::LAYOUT;

hexcore_probes::link_only!(|| {
    let pixel = || black_box(Pixel::ZERO);
    let layout = black_box(LAYOUT).tilted(Tilt::from_millidegrees(black_box(0)));
    let layout = layout.try_with_origin(pixel()).ok()?;
    for key in layout.hexes_in(pixel(), pixel()) {
        black_box((
            layout.center(key),
            layout.hex_at_sticky(pixel(), key, black_box(0)),
        ));
        black_box(layout.inset_spans(key, black_box(0)).last());
    }
    Some(())
});
