//! Measures a route on bit planes, over seeded maps of 15% walls and costs from 1 to 3.

#![cfg_attr(target_os = "none", no_std, no_main)]

hexcore_probes::counting!(figures);

/// The mean instructions and the most stack, with the instructions of `Search` on the same maps.
#[cfg(target_os = "none")]
fn figures() -> [(&'static str, u64); 4] {
    use core::{hint::black_box, num::NonZeroU32};

    use hexcore::{ArrayGrid, Search, SearchSlot, Step};
    use hexcore_probes::meter::{Meter, peak_stack};
    use hexcore_probes::planes::{BOARD, ENDS, OPEN, route};

    const MAPS: u64 = 16;
    let (mut map, mut scratch, mut slots) = (OPEN, [0; _], [SearchSlot::EMPTY; BOARD.len()]);
    let mut costs = ArrayGrid::<u8, { BOARD.len() }>::filled(BOARD, 0);
    let (meter, mut seed) = (Meter::start(), 1_u32);
    let (mut planes, mut search, mut stack) = (0, 0, 0);
    for _ in 0..MAPS {
        costs.fill_with(|hex| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            // Clearings keep the ends from being walled in.
            let is_wall = (seed >> 8) % 100 < 15 && ENDS.iter().all(|end| end.distance(hex) > 1);
            if is_wall {
                0
            } else {
                1 + ((seed >> 20) % 3) as u8
            }
        });
        map.fill_with(|hex| costs[hex]).unwrap();
        let (mut found, mut least) = (None, None);
        planes += meter.count(|| found = route(black_box(&map), &mut scratch, black_box(ENDS)));
        stack = stack.max(peak_stack(|| {
            _ = black_box(route(black_box(&map), &mut scratch, ENDS))
        }));
        let mut searcher = Search::try_new(BOARD, &mut slots).unwrap();
        search += meter.count(|| {
            let cost = |step: Step| NonZeroU32::new(costs[step.to].into());
            least = searcher
                .route(ENDS[0], ENDS[1], cost)
                .ok()
                .map(|route| route.cost());
        });
        assert!(
            found.is_some() && found == least,
            "the two searches disagree"
        );
    }
    [
        ("route", planes / MAPS),
        ("search", search / MAPS),
        ("stack", stack as u64),
        ("map", size_of_val(&map) as u64),
    ]
}
