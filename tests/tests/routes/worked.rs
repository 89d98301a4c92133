//! Small cases with known answers, and the work that a search does.

use fastrand::Rng;
use hexcore::{
    ArraySearch, Direction, Goal, Hex, Mover, OffsetKind, Planning, Price, Search, SearchError,
    SearchSlot, Shape, Step, Turns, Wrap,
};
use hexcore_tests::{hex, random};

const WORLD: Shape = Shape::rectangle(256, 160, OffsetKind::OddR).wrapping(Wrap::Columns);

/// The calls of a closure that always answers `cost`, on the way to `goal`.
fn calls(mover: Mover, goal: Goal<impl Fn(Hex) -> bool, impl Fn(Hex) -> u32>, cost: u32) -> u32 {
    let mut calls = 0;
    let counted = |_| {
        calls += 1;
        Some(cost)
    };
    assert!(Search::new_vec(WORLD).plan(mover, goal, counted).is_ok());
    calls
}

#[test]
fn sixty_open_steps_take_at_most_360_calls_at_any_scale() {
    let (start, end) = (hex(200, 40), hex(230, 70));
    let end = WORLD.wrap(end).unwrap();
    for scale in [1, 10, 1_000_000] {
        let (mover, goal) = (Mover::at(start).with_least_step(scale), Goal::cell(end));
        let estimate = |hex| scale * WORLD.distance(hex, end);
        let in_turns = mover.with_turns(Turns::full_cost(2 * scale));
        let counts = [
            calls(mover, goal, scale),
            calls(mover, goal.straight(), scale),
            calls(Mover::at(start), goal.with_estimate(estimate), scale),
            calls(in_turns, goal, scale),
        ];
        // Six a cell, less the step back, or less all three that cannot improve on their cells.
        assert!(
            counts.iter().all(|count| [183, 301, 360].contains(count)),
            "{counts:?}"
        );
    }
}

#[test]
fn an_enemy_as_the_goal_takes_little_work() {
    let (enemy, mut search) = (hex(70, 50), Search::new_vec(WORLD));
    let mut outcome = |mover, goal| {
        let mut calls = 0;
        let route = search.plan(mover, goal, |step| {
            calls += 1;
            (step.to != enemy).then_some(1)
        });
        (route.map(|route| (route.end(), route.arrives())), calls)
    };
    let (mover, beside) = (Mover::at(hex(50, 50)).with_least_step(1), hex(69, 50));
    let attack = outcome(mover, Goal::within(enemy, 1));
    assert_eq!(attack, (Ok((beside, true)), 1 + 5 * 19));

    let (mover, goal) = (mover.with_max_cost(25), Goal::cell(enemy));
    let (found, calls) = outcome(mover, goal);
    assert!(found == Err(SearchError::TooFar) && calls < 2_000);
    assert_eq!(outcome(mover, goal.or_nearest()).0, Ok((beside, false)));
}

#[test]
fn the_fewest_turns_are_not_the_least_cost() {
    // Three steps of 3 along one row, or four steps of 2 by way of the next.
    let cost = |step: Step| match (step.from.r(), step.to.r()) {
        (0, 0) => Some(3),
        (0, 1) if step.from == Hex::ZERO => Some(2),
        (1, 0) if step.to == hex(3, 0) => Some(2),
        (1, 1) => Some(2),
        _ => None,
    };
    let mut search = Search::new_vec(Shape::parallelogram(4, 2));
    let mut costs = |mover| {
        let route = search.plan(mover, Goal::cell(hex(3, 0)), cost).unwrap();
        Vec::from_iter(route.legs().map(|leg| (leg.cost, leg.spent.turn)))
    };
    let mover = Mover::at(Hex::ZERO);
    assert_eq!(costs(mover), [(2, 1); 4]);
    assert_eq!(
        costs(mover.with_turns(Turns::full_cost(3))),
        [(3, 1), (3, 2), (3, 3)]
    );
}

#[test]
fn a_straight_route_stays_within_a_cell_of_the_line() {
    let rng = &mut Rng::with_seed(5);
    let map = Shape::rectangle(90, 70, OffsetKind::OddR).wrapping(Wrap::Columns);
    let mut search = Search::new_vec(map);
    for _ in 0..300 {
        let start = map.wrap(hex(rng.i32(0..90), 35)).unwrap();
        let far = start + random::hex(rng, 30);
        let mover = Mover::at(start).with_least_step([0, 4, 10][rng.usize(..3)]);
        let turns = [Turns::full_cost(25), Turns::any_left(25)]
            .get(rng.usize(..4))
            .copied();
        let mover = turns.map_or(mover, |turns| mover.with_turns(turns));
        let range = rng.u32(..2) * 3;
        let goal = Goal::within(map.wrap(far).unwrap(), range).straight();
        let route = search.plan(mover, goal, |_| Some(10)).unwrap();
        assert_eq!(
            route.legs().count() as u32,
            start.distance(far).saturating_sub(range)
        );
        for (cell, on_line) in route.cells().zip(start.line_to(far)) {
            assert!(map.distance(cell, on_line) <= 1, "{mover:?} to {far}");
        }
    }
}

#[test]
fn a_paused_search_knows_that_another_has_run() {
    fn can_be_stored(_: &(impl Send + Sync + 'static)) {}

    let (mover, open) = (Mover::at(Hex::ZERO), |_| Some(1));
    let planning = Planning::new(mover, Goal::cell(hex(8, 0)));
    let mut player = (Search::new_vec(Shape::hexagon(9)), planning);
    can_be_stored(&player);
    let (search, planning) = &mut player;
    assert!(search.resume(planning, 20, open).unwrap().is_none());
    let reach = search.explore(mover.with_max_cost(2), open).unwrap();
    assert_eq!(reach.iter().count(), 19);
    let mut resume = |cells| Ok(search.resume(planning, cells, open)?.unwrap().cost());
    assert_eq!(resume(20), Err(SearchError::Interrupted));
    assert_eq!(resume(999), Ok(8));
}

#[test]
fn a_facing_needs_six_slots_a_cell_and_clears_them() {
    let (map, open) = (Shape::hexagon(1), |_| Some(1));
    let mover = Mover::at(Hex::ZERO).with_facing(Direction::PlusQ, 1);
    let error = ArraySearch::<7>::new(map).explore(mover, open).unwrap_err();
    let (needed, available) = (42, 7);
    assert_eq!(
        error,
        hexcore::MapError::Length { needed, available }.into()
    );

    let mut used = Search::new_vec(Shape::hexagon(4));
    assert!(used.reach(Hex::ZERO, 0, |_| Some(Price::FREE)).is_ok());
    let mut search = Search::try_new(map, used.into_storage()).unwrap();
    let reach = search.explore(mover, open).unwrap();
    assert_eq!(reach.cost(hex(-1, 0)), Some(4));
    let reach = search.explore(Mover::at(hex(1, 0)), open).unwrap();
    assert_eq!(reach.iter().count(), 7);
    assert_eq!(size_of::<SearchSlot>(), 12);
}

#[test]
fn extreme_numbers_give_the_answer_or_an_error() {
    use SearchError::{CostOverflow, NoPath, OffMap};
    const MAX: u32 = u32::MAX;
    let mut search = Search::new_vec(Shape::parallelogram(4, 1));
    let (mover, goal) = (Mover::at(Hex::ZERO), Goal::cell(hex(3, 0)));
    let with = |turns| mover.with_turns(turns);
    for (mover, cost, expected) in [
        (mover, MAX / 3 - 1, Ok((1, MAX - 3))),
        (mover, MAX / 3, Err(CostOverflow)),
        (with(Turns::any_left(2)), MAX, Ok((3, 6))),
        (with(Turns::full_cost(MAX)), 7, Ok((1, 21))),
        (with(Turns::full_cost(MAX)), MAX, Err(CostOverflow)),
        (with(Turns::full_cost(0)), 0, Ok((1, 0))),
        (with(Turns::full_cost(0)), 1, Err(NoPath)),
        (with(Turns::any_left(0)), 0, Err(NoPath)),
        (Mover::at(hex(9, 9)), 1, Err(OffMap(hex(9, 9)))),
    ] {
        let (mover, price) = (mover.with_least_step(cost), Some(Price::FREE.plus(cost)));
        let spent = search
            .plan(mover, goal, |_| price)
            .map(|route| route.spent());
        assert_eq!(spent.map(|spent| (spent.turn, spent.cost)), expected);
    }
}

#[test]
fn the_nearest_cell_to_a_goal_off_the_map_is_on_its_rim() {
    let (mut search, far) = (Search::new_vec(Shape::hexagon(3)), Goal::cell(hex(40, 0)));
    let (mover, open) = (Mover::at(hex(-1, 2)).with_least_step(1), |_| Some(1));
    let route = search
        .plan(mover, far.or_nearest().straight(), open)
        .unwrap();
    assert_eq!(
        (route.end(), route.cost(), route.arrives()),
        (hex(3, 0), 4, false)
    );
    assert_eq!(
        search.plan(mover, far, open).err(),
        Some(SearchError::OffMap(hex(40, 0)))
    );
}

#[test]
fn a_long_route_is_walked_in_order() {
    let mut search = Search::new_vec(Shape::parallelogram(16_000, 1));
    let route = search.route(Hex::ZERO, hex(15_999, 0), |_| Some(1));
    assert!(route.unwrap().map(Hex::q).eq(0..16_000));
}
