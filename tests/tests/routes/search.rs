//! Routes, reach and fields against the pathfinding crate, and their edge cases.

use std::{
    collections::BTreeMap,
    num::NonZeroU32,
    panic::{AssertUnwindSafe, catch_unwind},
};

use fastrand::Rng;
use hexcore::{
    Direction, Goal, Hex, MapError, Mover, Planning, Route, Search, SearchError, SearchSlot, Shape,
    Step, Wrap,
};
use hexcore_tests::{exactly, hex, random, world::World};
use pathfinding::prelude::dijkstra_all;

/// A cost for each step, different each way. Zero is a wall.
struct Terrain {
    shape: Shape,
    costs: Vec<[u32; 6]>,
}

impl Terrain {
    fn random(rng: &mut Rng) -> Self {
        let shape = random::shape(rng, 14);
        let (most, walls) = ([1, 3, 40, 5_000, 3_000_000][rng.usize(..5)], rng.u8(..50));
        let mut cost = |()| u32::from(rng.u8(..100) >= walls) * rng.u32(1..=most);
        let costs = shape.iter().map(|_| [(); 6].map(&mut cost)).collect();
        Self { shape, costs }
    }

    fn cost(&self, step: Step) -> Option<NonZeroU32> {
        assert_eq!(Step::on(self.shape, step.from, step.direction), Some(step));
        NonZeroU32::new(self.costs[self.shape.index_of(step.from)?][step.direction.index()])
    }

    /// The peer's least costs from `start`, with each step priced as `turn` makes it.
    fn dijkstra(&self, start: Hex, turn: fn(Step) -> Step) -> BTreeMap<Hex, u32> {
        let priced = |step: Step| Some((step.to, self.cost(turn(step))?.get()));
        let steps =
            |&from: &Hex| Direction::ALL.map(|way| priced(Step::on(self.shape, from, way)?));
        let tree = dijkstra_all(&start, |from| steps(from).into_iter().flatten());
        let costs = tree.into_iter().map(|(cell, (_, cost))| (cell, cost));
        costs.chain([(start, 0)]).collect()
    }

    /// The ends of a route and its cost, once walking it has shown that cost to be true.
    fn walk(&self, route: Route<'_>) -> (Hex, Hex, u32) {
        let (steps, cells) = (Vec::from_iter(route.steps()), exactly(route.cells()));
        let ends = steps.iter().map(|(step, _)| [step.from, step.to]);
        assert!(ends.eq(cells.windows(2)));
        let is_true = |&(step, paid): &_| self.cost(step).unwrap().get() == paid;
        assert!(steps.iter().all(is_true));
        assert_eq!(route.cost(), steps.iter().map(|step| step.1).sum::<u32>());
        (cells[0], cells[cells.len() - 1], route.cost())
    }
}

#[test]
fn costs_equal_the_peers_dijkstra_on_1000_maps() {
    for seed in 0..1_000 {
        let rng = &mut Rng::with_seed(seed);
        let terrain = Terrain::random(rng);
        let (shape, cost) = (terrain.shape, |step| terrain.cost(step));
        let walk = |route: Route<'_>| terrain.walk(route);
        let (mut search, start) = (Search::new_vec(shape), random::member(rng, shape));
        let truth = terrain.dijkstra(start, |step| step);
        for goal in [(); 4].map(|()| random::member(rng, shape)) {
            let expected = truth.get(&goal).map(|&cost| (start, goal, cost));
            let found = search.route(start, goal, cost).map(walk);
            assert_eq!(found, expected.ok_or(SearchError::NoPath), "seed {seed}");
        }

        let budget = *truth.values().nth(rng.usize(..truth.len())).unwrap();
        let reach = search.reach(start, budget, cost).unwrap();
        let found = exactly(reach.iter());
        assert!(found.is_sorted_by_key(|&(_, cost)| cost));
        let in_budget = truth.values().filter(|&&cost| cost <= budget);
        assert_eq!(found.len(), in_budget.count());
        for cell in shape {
            let expected = truth.get(&cell).copied().filter(|&cost| cost <= budget);
            assert_eq!(reach.cost(cell), expected);
            let after = |step: Step| truth[&step.from] + cost(step).unwrap().get();
            let by_last_step = reach.step_into(cell).map(after);
            assert_eq!(by_last_step, expected.filter(|_| cell != start));
            let walked = reach.route_to(cell).map(walk);
            assert_eq!(walked, expected.map(|cost| (start, cell, cost)));
        }

        let sources = [start, random::member(rng, shape), start];
        let truths = sources.map(|source| terrain.dijkstra(source, Step::reverse));
        let field = search.distance_field(sources, u32::MAX, cost).unwrap();
        let with_a_cost = shape.iter().filter_map(|cell| field.cost(cell));
        assert_eq!(field.iter().len(), with_a_cost.count());
        for cell in shape {
            let expected = truths.iter().filter_map(|to| to.get(&cell).copied()).min();
            assert_eq!(field.cost(cell), expected);
            let source = field.source_of(cell).filter(|end| sources.contains(end));
            let walked = field.route_from(cell).map(walk);
            assert_eq!(walked, expected.map(|cost| (cell, source.unwrap(), cost)));
            let second = field.route_from(cell).and_then(|mut route| route.nth(1));
            assert_eq!(field.downhill(cell).map(|step| step.to), second);
        }
    }
}

#[test]
fn worked_routes() {
    let mut search = Search::new_vec(Shape::hexagon(4));
    let open = [hex(1, 0), hex(2, 0), hex(3, -1), hex(3, -2), hex(2, -2)];
    let reach = search.reach(Hex::ZERO, 5, |step| open.contains(&step.to).then_some(1));
    assert_eq!(reach.unwrap().cost(hex(2, -2)), Some(5));

    let wall = |step: Step| (step.edge() != Hex::ZERO.edge(Direction::PlusQ)).then_some(1);
    assert_eq!(search.route(Hex::ZERO, hex(1, 0), wall).unwrap().cost(), 2);
    assert_eq!(search.route(hex(1, 0), Hex::ZERO, wall).unwrap().cost(), 2);
    let staying = search.route(hex(1, 0), hex(1, 0), |_| None::<u32>);
    assert!(staying.unwrap().eq([hex(1, 0)]));
}

#[test]
fn the_three_failures_differ() {
    let mut search = Search::new_vec(Shape::hexagon(4));
    let moat = |step: Step| (step.to.distance(hex(2, 0)) != 1).then_some(1);
    let mut error = |start, goal| search.route(start, goal, moat).unwrap_err();
    assert_eq!(error(hex(-3, 0), hex(2, 0)), SearchError::NoPath);
    assert_eq!(error(hex(5, 0), Hex::ZERO), SearchError::OffMap(hex(5, 0)));
    assert_eq!(error(Hex::ZERO, hex(0, 5)), SearchError::OffMap(hex(0, 5)));
    let sources = [Hex::ZERO, hex(9, 0)];
    assert!(search.distance_field(sources, 9, moat).is_err());
    let empty = search.distance_field([], 9, moat).unwrap();
    assert_eq!(empty.cost(Hex::ZERO), None);
    let error = Search::try_new(search.shape(), [SearchSlot::EMPTY; 60]).unwrap_err();
    let (needed, available) = (61, 60);
    assert_eq!(error, MapError::Length { needed, available });
}

#[test]
fn costs_never_wrap() {
    const MAX: u32 = u32::MAX;
    const OVERFLOW: Result<u32, SearchError> = Err(SearchError::CostOverflow);
    let swamp = |step: Step| Some(if step.to == hex(1, 0) { MAX } else { 1 });
    let total = |shape, [from, to]: [i32; 2], cost: &dyn Fn(Step) -> Option<u32>| {
        Ok(Search::new_vec(shape)
            .route(hex(from, 0), hex(to, 0), cost)?
            .cost())
    };
    let (row, field) = (Shape::parallelogram(4, 1), Shape::hexagon(3));
    for shape in [row, field] {
        assert_eq!(total(shape, [0, 1], &|_| Some(MAX)), OVERFLOW);
        assert_eq!(total(shape, [0, 3], &|_| Some(1 << 31)), OVERFLOW);
        assert_eq!(total(shape, [0, 1], &|_| Some(MAX - 1)), Ok(MAX - 1));
        assert_eq!(total(shape, [0, 2], &|_| Some(MAX / 2)), Ok(MAX - 1));
    }
    assert_eq!(total(field, [-1, 2], &swamp), Ok(4));
    assert_eq!(total(field, [0, 1], &swamp), OVERFLOW);
    let mut search = Search::new_vec(field);
    assert_eq!(
        search.reach(Hex::ZERO, MAX, swamp).unwrap().iter().len(),
        36
    );
}

#[test]
fn a_short_search_on_a_large_map_asks_about_few_steps() {
    assert!(size_of::<SearchSlot>() <= 16);
    let (mut search, mut asked) = (Search::new_vec(Shape::hexagon(300)), 0);
    let route = search.route(hex(100, 0), hex(106, 4), |_| {
        asked += 1;
        Some(1)
    });
    assert_eq!(route.unwrap().cost(), 10);
    assert!(asked <= 60, "{asked}");
}

#[test]
fn a_search_survives_a_closure_that_panicked() {
    let mut search = Search::new_vec(Shape::hexagon(4));
    let failing = |step: Step| Some(1).inspect(|_| assert_ne!(step.to, hex(3, 0), "on purpose"));
    let attempt = AssertUnwindSafe(|| search.reach(Hex::ZERO, 9, failing).is_ok());
    assert!(catch_unwind(attempt).is_err());
    let reach = search.reach(hex(4, 0), 99, |_| Some(5));
    assert_eq!(reach.unwrap().iter().len(), 61);
}

/// The sum may change with the search, but must be the same with and without the `compact` feature.
#[test]
fn both_loops_choose_the_same_among_equal_routes() {
    let world = World::new(120, 80, 3);
    let (mut search, mut sum) = (Search::new_vec(world.shape), 0);
    for (start, goal) in world.connected_pairs(40, 4) {
        let cost = |step: Step| world.cost(step.to);
        let cells = Vec::from_iter(search.route(start, goal, cost).unwrap());
        sum += cells
            .iter()
            .map(|&cell| world.shape.index_of(cell).unwrap())
            .sum::<usize>();

        // A search that pauses has firmware's loop on every target, and may stop within a batch.
        let planning = &mut Planning::new(Mover::at(start).with_least_step(1), Goal::cell(goal));
        let resumed = loop {
            if let Some(route) = search.resume(planning, 7, cost).unwrap() {
                break Vec::from_iter(route);
            }
        };
        assert_eq!(resumed, cells);
    }
    assert_eq!(sum, 11_973_517);
}

/// A PC remembers 256 rows or columns, so two sources that far apart keep taking each other's place.
#[test]
fn a_field_on_a_long_map_has_each_cell_at_its_cheapest_neighbor_plus_the_step() {
    use hexcore::OffsetKind::{EvenQ, EvenR, OddQ, OddR};
    let shapes = [
        Shape::rectangle(7, 300, OddR),
        Shape::rectangle(6, 300, EvenR).wrapping(Wrap::All),
        Shape::rectangle(300, 7, EvenQ),
        Shape::rectangle(300, 6, OddQ).wrapping(Wrap::All),
        Shape::parallelogram(5, 300),
        Shape::hexagon(135),
        Shape::triangle(275),
        Shape::inverted_triangle(275),
    ];
    for (shape, dearest) in shapes.into_iter().zip([3, 700].into_iter().cycle()) {
        let shape = shape.at(hex(-9, -140));
        let cost = |step: Step| {
            let seed = 6 * shape.index_of(step.from)? + step.direction.index();
            Some(Rng::with_seed(seed as u64).u32(..=dearest)).filter(|&cost| cost > 0)
        };
        let apart = |a: Hex, b: Hex| match shape.columns() > shape.rows() {
            true => b.q() - a.q() == 256,
            false => b.r() - a.r() == 256,
        };
        let inner = || {
            shape
                .iter()
                .filter(|&cell| cell.range(1).all(|near| shape.contains(near)))
        };
        let first = inner().next().unwrap();
        let sources = [first, inner().find(|&cell| apart(first, cell)).unwrap()];
        let (mut search, budget) = (Search::new_vec(shape), 12 * dearest);
        let field = search.distance_field(sources, budget, cost).unwrap();
        for cell in shape {
            let steps = Direction::ALL.map(|way| Step::on(shape, cell, way));
            let totals = steps
                .into_iter()
                .filter_map(|step| Some(field.cost(step?.to)? + cost(step?)?));
            let best = totals.chain(sources.contains(&cell).then_some(0)).min();
            assert_eq!(
                field.cost(cell),
                best.filter(|&best| best <= budget),
                "{cell} of {shape:?}"
            );
        }
        assert!(field.iter().len() > 100);
    }
}

#[test]
fn a_step_that_overflows_is_blamed_only_if_its_cell_has_no_other_way_in() {
    let (mut search, goal) = (Search::new_vec(Shape::triangle(4)), hex(3, 0));
    for (direct, error) in [
        (Some(5), SearchError::NoPath),
        (None, SearchError::CostOverflow),
    ] {
        let route = search.route(Hex::ZERO, goal, |step| match (step.from, step.to) {
            (Hex::ZERO, to) if to == hex(1, 0) => Some(1),
            (Hex::ZERO, _) => direct,
            (_, to) => (to == hex(0, 1)).then_some(u32::MAX),
        });
        assert_eq!(route.err(), Some(error));
    }
}
