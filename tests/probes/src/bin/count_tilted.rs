//! Measures a tilted layout. The mean pick is counted less the loop around it.

#![cfg_attr(target_os = "none", no_std, no_main)]

hexcore_probes::counting!(figures);

#[cfg(target_os = "none")]
fn figures() -> [(&'static str, u64); 4] {
    use core::hint::black_box;

    use hexcore::Hex;
    use hexcore_probes::{
        meter::Meter,
        picking::{LAYOUT, TILTED_LAYOUT, tilted_pick},
    };

    fn each_pixel(work: impl Fn(i32, i32)) {
        for y in 0..480 {
            for x in 0..800 {
                work(x, y);
            }
        }
    }

    let (meter, layout) = (Meter::start(), black_box(&TILTED_LAYOUT));
    let idle = meter.count(|| each_pixel(|_, _| black_box(())));
    let picks = meter.count(|| each_pixel(|x, y| _ = black_box(&tilted_pick(layout, x, y))));
    let far = meter.count(|| (0..800).for_each(|x| _ = black_box(&tilted_pick(layout, x, 9_000))));
    let tilts = meter.count(|| {
        for _ in 0..100 {
            black_box(&black_box(&LAYOUT).tilted(layout.tilt()));
        }
    });
    let mut rows = 0;
    let spans = meter.count(|| {
        rows = Hex::ZERO
            .range(3)
            .flat_map(|key| layout.spans(key))
            .map(black_box)
            .count();
    });
    [
        ("tilted-pick", (picks - idle + 400 * 480) / (800 * 480)),
        ("tilted-exact", far / 800),
        ("tilt", tilts / 100),
        ("tilted-span", spans / rows as u64),
    ]
}
