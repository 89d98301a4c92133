//! A prepared map and kept fields on whole worlds: the same answers as `Search`, for less work.

use std::cell::Cell;

use fastrand::Rng;
use hexcore::{
    Direction, Edge, Grid, Hex, MapError, OffsetKind, Shape, Step, Wrap,
    routes::{
        Goal, KeptField, Mover, Planning, Portal, Preparation, PreparedMap, Price, Search,
        SearchError, Turns, VecPreparedMap,
    },
};
use hexcore_tests::world::World;

fn prepare(world: &World) -> VecPreparedMap {
    PreparedMap::new_vec(world.shape, |hex| world.cost(hex).unwrap_or(0))
}

/// Adds one to `calls`, and nothing to a step.
fn counted(calls: &Cell<usize>) -> Option<u32> {
    calls.set(calls.get() + 1);
    Some(0)
}

#[test]
fn routes_cost_what_a_plain_search_finds_after_every_edit() {
    let shapes = [
        Shape::rectangle(60, 40, OffsetKind::EvenQ).wrapping(Wrap::Columns),
        Shape::hexagon(25).wrapping(Wrap::All),
        Shape::triangle(60),
    ];
    // Costs as they are, with a common factor, and too dear to be held exactly.
    for (seed, (shape, (scale, offset))) in (0..).zip(
        shapes
            .into_iter()
            .flat_map(|shape| [(1, 0), (10, 0), (40, 1), (1000, 7)].map(|scale| (shape, scale))),
    ) {
        let (world, rng) = (World::on(shape, seed), &mut Rng::with_seed(seed));
        let scaled = |cost: u32| if cost == 0 { 0 } else { cost * scale + offset };
        let mut costs = Grid::vec_from_fn(shape, |hex| scaled(world.cost(hex).unwrap_or(0)));
        let (mut map, search) = (
            PreparedMap::new_vec(shape, |hex| costs[hex]),
            &mut Search::new_vec(shape),
        );
        for _ in 0..60 {
            let (start, end, cost) = (
                world.land(rng),
                world.land(rng),
                scaled([0, 1, 9][rng.usize(..3)]),
            );
            // A whole line can cut a continent in two, or join two.
            for hex in start
                .line_to(end)
                .skip(1)
                .take(rng.usize(..20))
                .filter(|&hex| shape.contains(hex))
            {
                costs[hex] = cost;
                map.set(hex, cost).unwrap();
            }
            let cost = |step: Step| Some(costs[step.to]).filter(|&cost| cost > 0);
            let least = search.route(start, end, cost).map(|route| route.cost());
            assert_eq!(
                map.route(search, start, end).map(|route| route.cost()),
                least
            );

            let rules = |step: Step| {
                Price::FREE
                    .passing(step.to.q() % 4 == 1)
                    .ending_turn(step.to.q() % 16 == 0)
            };
            let turns = [Turns::full_cost, Turns::any_left][rng.usize(..2)](scaled(12));
            let (mover, goal) = (Mover::at(start).with_turns(turns), Goal::within(end, 1));
            let soonest = search
                .plan(mover, goal, |step| Some(rules(step).plus(cost(step)?)))
                .map(|route| route.spent());
            assert_eq!(
                map.plan(search, mover, goal, |step| Some(rules(step)))
                    .map(|route| route.spent()),
                soonest
            );
        }
    }
}

/// Zones, friends, tolls and hexsides that no landmark knows of keep a search's front wide.
#[test]
fn marches_through_crowds_end_when_a_plain_search_says() {
    let shapes = [
        Shape::rectangle(90, 60, OffsetKind::OddR),
        Shape::rectangle(70, 50, OffsetKind::OddQ).wrapping(Wrap::All),
    ];
    let mut arrived = 0;
    for seed in 0..8 {
        let (shape, rng) = (shapes[seed as usize % 2], &mut Rng::with_seed(seed));
        let (world, search) = (World::on(shape, seed), &mut Search::new_vec(shape));
        let streams = (0..4).contains(&seed);
        let side = |edge: Edge| match edge.side().0.r() % 9 {
            0 if streams => (edge.side().0.q() % 3 != 0).then_some(2),
            _ => Some(0),
        };
        let preparation = if streams {
            Preparation::of(shape).with_hexsides()
        } else {
            shape.into()
        };
        let mut map = PreparedMap::new_vec(preparation, |hex| world.cost(hex).unwrap_or(0));
        assert_eq!(map.fill_sides_with(side).is_ok(), streams);
        let toll = [5, 40, 3000, 3_000_000][seed as usize % 4];
        let crowd = Grid::vec_from_fn(shape, |_| match rng.u8(..100) {
            0..8 => Some(Price::FREE.ending_turn(true)),
            8..14 => Some(Price::FREE.passing(true)),
            14 => Some(Price::FREE.plus(toll)),
            15 => None,
            _ => Some(Price::FREE),
        });
        let whole = |step: Step| {
            Some(crowd[step.to]?.plus(world.cost(step.to)? + map.side_cost(step.edge())?))
        };
        for (start, end) in world.connected_pairs(30, seed) {
            let turns = [Turns::full_cost, Turns::any_left][rng.usize(..2)](rng.u32(8..20));
            let mover = match rng.u8(..4) {
                0 => Mover::at(start),
                1 => Mover::at(start).with_turns(turns.at_most(rng.u32(1..12))),
                _ => Mover::at(start).with_turns(turns.starting_with(rng.u32(..30))),
            };
            let goal = Goal::within(end, rng.u32(..3));
            let soonest = search.plan(mover, goal, whole).map(|route| route.spent());
            let Ok(route) = map.plan(search, mover, goal, |step| crowd[step.to]) else {
                assert!(soonest.is_err(), "seed {seed}");
                continue;
            };
            assert_eq!(Ok(route.spent()), soonest, "seed {seed}");
            assert!(route.steps().all(|(step, _)| whole(step).is_some()));
            let mut camps = route.legs().filter(|leg| leg.ends_turn);
            assert!(camps.all(|leg| !crowd[leg.to].unwrap().passes));
            arrived += 1;
        }
    }
    assert!(arrived > 120, "{arrived}");
}

/// A PC keeps a turn's points in a byte, and has another way for those that do not fit.
#[test]
fn marches_are_right_with_no_points_and_with_about_as_many_as_a_byte_holds() {
    let (world, rng) = (World::on(Shape::hexagon(24), 2), &mut Rng::with_seed(2));
    let cost = |hex| world.cost(hex).map_or(0, |cost| 11 * cost);
    let map = PreparedMap::new_vec(world.shape, cost);
    let (search, mut arrived) = (&mut Search::new_vec(world.shape), 0);
    let zones = Grid::vec_from_fn(world.shape, |_| {
        Price::FREE
            .ending_turn(rng.u8(..9) == 0)
            .passing(rng.u8(..9) == 0)
    });
    let whole = |step: Step| (cost(step.to) > 0).then(|| zones[step.to].plus(cost(step.to)));
    for (start, end) in world.connected_pairs(200, 2) {
        let mut points = || [0, 1, 100, 253, 254, 255, 256][rng.usize(..7)];
        let (each, first) = (points(), points());
        let turns = [Turns::full_cost, Turns::any_left][rng.usize(..2)](each).starting_with(first);
        let (mover, goal) = (Mover::at(start).with_turns(turns), Goal::cell(end));
        let soonest = search.plan(mover, goal, whole).map(|route| route.spent());
        let route = map.plan(search, mover, goal, |step| Some(zones[step.to]));
        assert_eq!(route.map(|route| route.spent()), soonest, "{turns:?}");
        arrived += usize::from(soonest.is_ok());
    }
    assert!(arrived > 100, "{arrived}");
}

#[test]
fn a_march_over_open_ground_looks_at_little_but_its_route() {
    let shape = Shape::parallelogram(120, 120);
    let (map, calls) = (PreparedMap::new_vec(shape, |_| 3), Cell::new(0));
    let mover = Mover::at(Hex::new(5, 5)).with_turns(Turns::full_cost(18));
    let search = &mut Search::new_vec(shape);
    let route = map.plan(search, mover, Goal::cell(Hex::new(105, 105)), |_| {
        counted(&calls)
    });
    assert_eq!(route.unwrap().cost(), 600);
    assert!(calls.get() <= 6 * 200, "{}", calls.get());
}

/// From a landmark, the lanes reach all the thickets before any is crossed.
#[test]
fn landmarks_are_placed_where_most_cells_are_reached_at_once() {
    let shape = Shape::rectangle(30, 30, OffsetKind::OddR);
    let is_lane = |hex: Hex| hex.r() % 3 == 1 || hex.q() + hex.r() / 2 == 0;
    let cost = |hex| if is_lane(hex) { 1 } else { 127 };
    let (map, search) = (
        PreparedMap::new_vec(shape, cost),
        &mut Search::new_vec(shape),
    );
    let (rng, [with, without]) = (&mut Rng::with_seed(0), [Cell::new(0), Cell::new(0)]);
    for _ in 0..50 {
        let [start, end] = [(); 2].map(|()| shape.hex_of(rng.usize(..shape.len())).unwrap());
        let least = search
            .route(start, end, |step| Some(counted(&without)? + cost(step.to)))
            .unwrap()
            .cost();
        let route = map.plan(search, Mover::at(start), Goal::cell(end), |_| {
            counted(&with)
        });
        assert_eq!(route.unwrap().cost(), least);
    }
    assert!(2 * with.get() < without.get(), "{with:?} and {without:?}");
}

#[test]
fn landmarks_spare_most_of_the_work_even_with_a_portal() {
    let world = World::new(128, 80, 0);
    let pairs = world.connected_pairs(40, 1);
    let plain = PreparedMap::new_vec(Preparation::of(world.shape).without_landmarks(), |hex| {
        world.cost(hex).unwrap_or(0)
    });
    for portals in [vec![], vec![Portal::two_way(pairs[0].0, pairs[0].1)]] {
        let search = &mut Search::new_vec(world.shape).with_portals(portals);
        let [with, without] = [&prepare(&world), &plain].map(|map| {
            let calls = Cell::new(0);
            for &(start, goal) in &pairs {
                _ = map
                    .plan(search, Mover::at(start), Goal::cell(goal), |_| {
                        counted(&calls)
                    })
                    .unwrap();
            }
            calls.get()
        });
        assert!(5 * with < without, "{with} and {without}");
    }
}

#[test]
fn no_step_is_tried_where_the_terrain_leaves_no_route() {
    let world = World::new(128, 80, 0);
    let (map, mut search) = (prepare(&world), Search::new_vec(world.shape));
    for (start, goal) in world.parted_pairs(20, 1) {
        let route = map.plan(
            &mut search,
            Mover::at(start),
            Goal::cell(goal),
            |_| -> Option<u32> { unreachable!() },
        );
        assert_eq!(route.err(), Some(SearchError::NoPath));
    }
}

#[test]
fn mending_follows_the_change() {
    let (world, rng) = (World::new(128, 80, 0), &mut Rng::with_seed(1));
    let (mut map, mut field, calls) = (
        prepare(&world),
        KeptField::new_vec(world.shape),
        Cell::new(0),
    );
    field.add_source(world.connected_pairs(1, 1)[0].0).unwrap();
    map.mend(&mut field, |_| counted(&calls)).unwrap();
    let making = calls.take();
    map.mend(&mut field, |_| counted(&calls)).unwrap();
    assert_eq!(calls.get(), 0);
    for _ in 0..200 {
        map.set(world.land(rng), rng.u32(..10)).unwrap();
        map.mend(&mut field, |_| counted(&calls)).unwrap();
    }
    assert!(
        calls.get() < 200 * making / 20,
        "{} and {making}",
        calls.get()
    );
}

const ROW: Shape = Shape::parallelogram(9, 1);
const END: Hex = Hex::new(8, 0);

#[test]
fn a_field_is_right_on_another_map_and_after_an_error() {
    let mut field = KeptField::new_vec(ROW);
    field.add_source(END).unwrap();
    for cost in [2, 5] {
        let map = PreparedMap::new_vec(ROW, |_| cost);
        assert_eq!(
            map.mend(&mut field, |_| Some(0)).unwrap().cost(Hex::ZERO),
            Some(8 * cost)
        );
    }
    let refused = field.mend(|step| Some(step.from.q() as u32)).map(drop);
    assert_eq!(
        refused,
        Err(SearchError::ZeroCost(
            Step::on(ROW, Hex::ZERO, Direction::PlusQ).unwrap()
        ))
    );
    assert_eq!(field.field().iter().count(), 0);
    assert_eq!(field.mend(|_| Some(3)).unwrap().cost(Hex::ZERO), Some(24));
    assert_eq!(
        field
            .with_budget(9)
            .mend(|_| Some(3))
            .unwrap()
            .iter()
            .count(),
        4
    );
}

#[test]
fn an_edit_interrupts_a_paused_route() {
    let (mut map, search) = (PreparedMap::new_vec(ROW, |_| 5), &mut Search::new_vec(ROW));
    let mut planning = Planning::new(Mover::at(Hex::ZERO), Goal::cell(END));
    let mut resume = |map: &VecPreparedMap, cells| {
        let route = map.resume(search, &mut planning, cells, |_| Some(0));
        route.map(|route| route.map(|route| route.cost()))
    };
    assert_eq!(resume(&map, 4), Ok(None));
    map.set(Hex::new(1, 0), 1).unwrap();
    assert_eq!(
        [resume(&map, 99), resume(&map, 99)],
        [Err(SearchError::Interrupted), Ok(Some(36))]
    );
}

#[test]
fn refusals_name_the_cause() {
    let (mut map, outside) = (PreparedMap::new_vec(ROW, |_| u32::MAX), Hex::new(9, 0));
    let (search, other) = (&mut Search::new_vec(ROW), Shape::hexagon(2));
    assert_eq!(map.set(outside, 1), Err(MapError::OffMap(outside)));
    assert_eq!(
        map.set_side(END.edge(Direction::MinusQ), None),
        Err(MapError::NoHexsides)
    );
    assert_eq!(
        map.route(search, END, outside).err(),
        Some(SearchError::OffMap(outside))
    );
    assert_eq!(
        map.route(search, END, Hex::ZERO).err(),
        Some(SearchError::CostOverflow)
    );
    let mismatch = Some(SearchError::Map(MapError::Mismatch));
    assert_eq!(
        map.route(&mut Search::new_vec(other), END, END).err(),
        mismatch
    );
    assert_eq!(
        map.mend(&mut KeptField::new_vec(other), |_| Some(0)).err(),
        mismatch
    );

    let needed = PreparedMap::needed(ROW.into());
    let short = PreparedMap::try_new(ROW, |_| 1, vec![0; needed - 1]);
    assert_eq!(
        short.err(),
        Some(MapError::Length {
            needed,
            available: needed - 1
        })
    );
    assert!(KeptField::try_new(ROW, vec![0; KeptField::needed(ROW) - 1]).is_err());
    let used = PreparedMap::try_new(ROW, |_| 1, vec![u32::MAX; needed]).unwrap();
    assert_eq!(used.route(search, END, Hex::ZERO).unwrap().cost(), 8);
}

#[test]
fn landmarks_take_64_bytes_a_cell() {
    let world = Preparation::of(Shape::rectangle(256, 160, OffsetKind::OddR));
    let words = PreparedMap::needed(world) - PreparedMap::needed(world.without_landmarks());
    assert_eq!(4 * words, 64 * 256 * 160);
}
