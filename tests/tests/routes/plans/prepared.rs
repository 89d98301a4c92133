//! A prepared map and kept fields against the oracle, with edits between the searches.
//!
//! The case's random tolls are the closure's extra costs, and the oracle gets them with the terrain.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use hexcore::{
    Direction, Goal, Hex, Planning, Price, Route, SearchError, Step,
    routes::{
        DistanceField, EntryCost, KeptField, Portal, Preparation, PreparedMap, VecKeptField,
        VecPreparedMap,
    },
};

use super::{AnySearch, Case, Kind, Place, Toll, kind, on_each_map, score};

/// A map, the costs that it was told, and the tolls on top of them.
struct Land {
    map: VecPreparedMap,
    entries: Vec<Option<u32>>,
    sides: Vec<[Option<u32>; 6]>,
    has_sides: bool,
    /// The least cost of a cell, and what all are multiplied by.
    scale: (u32, u32),
    tolls: Vec<[Option<Toll>; 6]>,
    fares: BTreeMap<(usize, usize), Toll>,
}

fn ground(cost: Option<u32>) -> EntryCost {
    match cost {
        Some(0) => EntryCost::FREE,
        cost => cost.unwrap_or(0).into(),
    }
}

fn random_cost(rng: &mut Rng, (least, scale): (u32, u32), walls: u8) -> Option<u32> {
    let rough = if scale > 10 { rng.u32(..scale) } else { 0 };
    Some(scale * rng.u32(least..=3) + rough).filter(|_| rng.u8(..100) >= walls)
}

impl Land {
    fn new(case: &mut Case, rng: &mut Rng) -> Self {
        let (world, walls) = (&mut case.world, rng.u8(..50));
        let scale = case
            .unit
            .points
            .map_or([1, 1, 10, 70_000][rng.usize(..4)], |_| 1);
        let scale = (u32::from(rng.u8(..4) > 0), scale);
        let entries = Vec::from_iter(world.cells.iter().map(|_| random_cost(rng, scale, walls)));
        let (mut preparation, has_sides) = (Preparation::of(world.shape), rng.u8(..3) == 0);
        if has_sides {
            preparation = preparation.with_hexsides();
        }
        if rng.u8(..5) == 0 {
            preparation = preparation.without_landmarks();
        }
        // Most steps have no toll, so that a bound that is too high would show.
        let share = [0, 10, 50][rng.usize(..3)];
        for toll in world
            .prices
            .iter_mut()
            .flatten()
            .filter(|_| rng.u8(..100) >= share)
        {
            *toll = Some(FREE);
        }
        let mut land = Self {
            map: PreparedMap::new_vec(preparation, |hex| ground(entries[world.numbers[&hex]])),
            sides: vec![[Some(0); 6]; entries.len()],
            tolls: world.prices.clone(),
            fares: BTreeMap::new(),
            entries,
            has_sides,
            scale,
        };
        (0..2 * land.entries.len()).for_each(|_| land.edit_side(case, rng));
        let told = land.map.clone();
        assert_eq!(
            land.map
                .fill_sides_with(|edge| told.side_cost(edge))
                .is_ok(),
            has_sides
        );
        land.tell(case);
        land
    }

    fn edit_side(&mut self, case: &Case, rng: &mut Rng) {
        let (cell, way) = (rng.usize(..self.entries.len()), rng.usize(..6));
        if let Some(other) = case.world.next[cell][way].filter(|_| self.has_sides) {
            let cost = random_cost(rng, (0, self.scale.1), 40);
            (self.sides[cell][way], self.sides[other][(way + 3) % 6]) = (cost, cost);
            let edge = case.world.cells[cell].edge(Direction::ALL[way]);
            self.map.set_side(edge, cost).unwrap();
            assert_eq!(self.map.side_cost(edge), cost);
        }
    }

    /// Changes some of the terrain. At times it moves the friends and the portals, and some tolls.
    fn edit(&mut self, case: &mut Case, rng: &mut Rng, search: &mut AnySearch) {
        for _ in 0..[1, 2, 12][rng.usize(..3)] {
            let cell = rng.usize(..self.entries.len());
            self.entries[cell] = random_cost(rng, self.scale, 40);
            self.map
                .set(case.world.cells[cell], ground(self.entries[cell]))
                .unwrap();
            self.edit_side(case, rng);
        }
        if rng.bool() {
            (case.world.prices, case.world.fares) = (self.tolls.clone(), self.fares.clone());
            case.edit(rng, search);
            (self.tolls, self.fares) = (case.world.prices.clone(), case.world.fares.clone());
        }
        if rng.bool() {
            case.world.portals.clear();
            search.portals_mut().clear();
        }
        self.tell(case);
    }

    /// The terrain's cost for a move from one cell to another.
    fn cost(&self, from: usize, to: usize, kind: Kind) -> Option<u32> {
        match kind {
            Kind::Step(way) => Some(self.entries[to]? + self.sides[from][way]?),
            Kind::Portal => self.entries[to],
            Kind::Pivot(_) => Some(0),
        }
    }

    fn tell(&self, case: &mut Case) {
        let with = |toll: Toll, from, to, kind| {
            let cost = toll.cost + self.cost(from, to, kind)?;
            Some(Toll { cost, ..toll })
        };
        let world = &mut case.world;
        for (from, prices) in world.prices.iter_mut().enumerate() {
            let whole = |way: usize| {
                with(
                    self.tolls[from][way]?,
                    from,
                    world.next[from][way]?,
                    Kind::Step(way),
                )
            };
            *prices = std::array::from_fn(whole);
        }
        let fare = |(&(from, to), &toll)| Some(((from, to), with(toll, from, to, Kind::Portal)?));
        world.fares = self.fares.iter().filter_map(fare).collect();
        case.mover = case.mover.with_least_step(0).with_greatest_step(u32::MAX);
        case.solve();
    }

    fn extra(&self, case: &Case, step: Step) -> Option<Price> {
        let [from, to] = [step.from, step.to].map(|hex| case.world.numbers[&hex]);
        let ground = self
            .cost(from, to, kind(step))
            .expect("no step into a wall is asked about");
        let whole = case.price(step)?;
        Some(
            Price::new(whole.cost - ground)
                .ending_turn(whole.ends_turn)
                .passing(whole.passes),
        )
    }

    fn check_plan(&self, case: &Case, rng: &mut Rng, search: &mut AnySearch) {
        let (target, range) = (
            rng.usize(..self.entries.len()),
            [0, 0, 1, 2, 17][rng.usize(..5)],
        );
        let (ranges, or_nearest) = (case.world.ranges(target), rng.u8(..4) == 0);
        let (gap, facing) = (
            |cell: usize| ranges[cell].saturating_sub(range),
            rng.usize(..6),
        );
        let goal =
            Goal::within(case.world.cells[target], range).with_facing(Direction::ALL[facing]);
        let goal = if or_nearest { goal.or_nearest() } else { goal };
        let goal = [goal, goal, goal, goal.straight()][rng.usize(..4)];
        let accepts = |(cell, way): Place| gap(cell) == 0 && way.is_none_or(|way| way == facing);
        let check = |outcome: Result<Route<'_>, SearchError>| match (
            outcome.map(|route| (route.arrives(), case.replay(route))),
            case.best(accepts),
        ) {
            (Ok((true, (end, score))), Some(best)) => assert!(accepts(end) && score == best),
            (Ok((false, (end, score))), None) if or_nearest => {
                let ends = case
                    .truth
                    .iter()
                    .map(|(place, &score)| (gap(place.0), score));
                assert_eq!(Some((gap(end.0), score)), ends.min());
            }
            (Err(SearchError::TooFar), None) if !or_nearest => assert!(case.is_limited()),
            (Err(SearchError::NoPath), None) if !or_nearest => {
                assert!(!case.unlimited.keys().any(|&place| accepts(place)));
            }
            (outcome, best) => panic!("{outcome:?}, where the best is {best:?}"),
        };
        let extra = |step| self.extra(case, step);
        check(self.map.plan(search, case.mover, goal, extra));
        let mut planning = Planning::new(case.mover, goal);
        loop {
            let outcome = self
                .map
                .resume(search, &mut planning, rng.usize(..20), extra);
            if let Some(outcome) = outcome.transpose() {
                break check(outcome);
            }
        }
    }

    /// The searches that take no closure, and the map's own knowledge.
    fn check_terrain(&mut self, case: &Case, rng: &mut Rng, search: &mut AnySearch) {
        let (world, goal) = (&case.world, rng.usize(..self.entries.len()));
        let costs = |with_portals| {
            let moves = moves(case, with_portals).into_iter();
            let priced =
                moves.filter_map(|(from, to, kind)| Some((from, to, self.cost(from, to, kind)?)));
            least_costs(world.cells.len(), &Vec::from_iter(priced), [goal])
        };
        let (truth, on_foot, end) = (costs(true), costs(false), world.cells[goal]);
        let paid = |route: Route<'_>| {
            let cost = |(step, cost): (Step, u32)| {
                let [from, to] = [step.from, step.to].map(|hex| world.numbers[&hex]);
                assert_eq!(self.cost(from, to, kind(step)), Some(cost));
                cost
            };
            assert_eq!(
                (route.steps().map(cost).sum::<u32>(), route.end()),
                (route.cost(), end)
            );
            route.cost()
        };
        for (cell, &start) in world.cells.iter().enumerate() {
            let route = self.map.route(search, start, end).map(paid);
            assert_eq!(route, truth[cell].ok_or(SearchError::NoPath));
            assert_eq!(self.map.connects(start, end), on_foot[cell].is_some());
            assert_eq!(self.map.cost(start), self.entries[cell]);
            assert!(self.entries[cell].is_none_or(|cost| cost >= self.map.least_step()));
        }
        let budget = [rng.u32(..12 * self.scale.1), u32::MAX][rng.usize(..2)];
        let within = |cell: usize| truth[cell].filter(|&cost| cost <= budget);
        let field = self.map.distance_field(search, [end], budget).unwrap();
        assert!((0..truth.len()).all(|cell| field.cost(world.cells[cell]) == within(cell)));
        let start = rng.usize(..truth.len());
        let reach = self.map.reach(search, world.cells[start], budget).unwrap();
        assert_eq!(reach.cost(end), within(start));
    }
}

const FREE: Toll = Toll {
    cost: 0,
    stops: false,
    passes: false,
};

/// Every move between two cells, whether or not it is allowed.
fn moves(case: &Case, with_portals: bool) -> Vec<(usize, usize, Kind)> {
    let world = &case.world;
    let sides = (0..world.cells.len()).flat_map(|from| (0..6).map(move |way| (from, way)));
    let steps =
        sides.filter_map(|(from, way)| Some((from, world.next[from][way]?, Kind::Step(way))));
    let links = world.links().filter(|_| with_portals);
    steps
        .chain(links.map(|(from, to)| (from, to, Kind::Portal)))
        .collect()
}

/// Each cell's cost to a source: improve any that can be, until none can.
fn least_costs(
    cells: usize,
    moves: &[(usize, usize, u32)],
    sources: impl IntoIterator<Item = usize>,
) -> Vec<Option<u32>> {
    let (mut costs, mut before) = (vec![None; cells], Vec::new());
    sources
        .into_iter()
        .for_each(|source| costs[source] = Some(0));
    while costs != before {
        before.clone_from(&costs);
        for &(from, to, cost) in moves {
            costs[from] = [costs[from], costs[to].map(|rest| cost + rest)]
                .into_iter()
                .flatten()
                .min();
        }
    }
    costs
}

fn check_searches(case: &mut Case, rng: &mut Rng) {
    let (mut land, search) = (Land::new(case, rng), &mut case.search());
    for _ in 0..3 {
        (0..3).for_each(|_| land.check_plan(case, rng, search));
        let reach = land
            .map
            .explore(search, case.mover, |step| land.extra(case, step))
            .unwrap();
        for (cell, &hex) in case.world.cells.iter().enumerate() {
            assert_eq!(
                reach.spent(hex).map(score),
                case.best(|place| place.0 == cell)
            );
        }
        land.edit(case, rng, search);
    }
}

#[test]
fn plans_with_no_turns() {
    on_each_map(|rng| Case::random(rng, None, false), check_searches);
}

#[test]
fn plans_over_turns() {
    on_each_map(|rng| Case::random(rng, Some(false), false), check_searches);
    on_each_map(|rng| Case::random(rng, Some(true), false), check_searches);
}

#[test]
fn plans_with_a_facing() {
    let kind = |rng: &mut Rng| {
        let any_left = [None, Some(false), Some(true)][rng.usize(..3)];
        Case::random(rng, any_left, true)
    };
    on_each_map(kind, check_searches);
}

#[test]
fn the_terrain_alone() {
    on_each_map(
        |rng| Case::random(rng, None, false),
        |case, rng| {
            let (mut land, search) = (Land::new(case, rng), &mut case.search());
            for _ in 0..4 {
                land.check_terrain(case, rng, search);
                land.edit(case, rng, search);
            }
        },
    );
}

/// Checks the costs, the routes and the order of a field, and says whether any step is free.
fn check_field(
    case: &Case,
    field: DistanceField<'_>,
    sources: &BTreeSet<usize>,
    budget: u32,
) -> bool {
    let world = &case.world;
    let priced = |(from, to, kind): (usize, usize, Kind)| {
        let toll = case.find((from, None), kind, world.cells[to])?.toll;
        (!toll.stops || sources.contains(&to)).then_some((from, to, toll.cost))
    };
    let priced = Vec::from_iter(moves(case, true).into_iter().filter_map(priced));
    let truth = least_costs(world.cells.len(), &priced, sources.iter().copied());
    let mut listed = BTreeMap::<Hex, u32>::new();
    for (hex, cost) in &field {
        let rest = field
            .downhill(hex)
            .map(|step| case.price(step).unwrap().cost + listed[&step.to]);
        assert_eq!(
            (cost, rest.is_none()),
            (rest.unwrap_or(0), sources.contains(&world.numbers[&hex]))
        );
        assert!(listed.insert(hex, cost).is_none());
    }
    for (&hex, truth) in world.cells.iter().zip(truth) {
        let truth = truth.filter(|&cost| cost <= budget);
        let walked = field
            .route_from(hex)
            .map(|route| route.steps().map(|step| step.1).sum());
        assert_eq!(
            [field.cost(hex), listed.get(&hex).copied(), walked],
            [truth; 3]
        );
    }
    priced.iter().any(|step| step.2 == 0)
}

#[test]
fn mended_fields_equal_new_ones() {
    let check = |case: &mut Case, rng: &mut Rng| {
        let (mut land, search) = (Land::new(case, rng), &mut case.search());
        let budget = [rng.u32(..20 * land.scale.1), u32::MAX][rng.usize(..2)];
        let (shape, cells, mut sources) =
            (case.world.shape, case.world.cells.clone(), BTreeSet::new());
        let empty = || -> VecKeptField<Vec<Portal>> {
            KeptField::new_vec(shape)
                .with_budget(budget)
                .with_portals(Vec::new())
        };
        let (mut on_map, mut alone) = (empty(), empty());
        for _ in 0..6 {
            let (tolls, fares, prices) = (
                land.tolls.clone(),
                land.fares.clone(),
                case.world.prices.clone(),
            );
            let whole_fares = case.world.fares.clone();
            land.edit(case, rng, search);
            // Each field is told only what it must be, and of a step by either of its ends.
            let cost = |toll: Option<&Toll>| toll.map(|toll| (toll.cost, toll.stops));
            for (from, to, kind) in moves(case, true) {
                let pairs = match kind {
                    Kind::Step(way) => [(&tolls, &land.tolls), (&prices, &case.world.prices)]
                        .map(|(old, new)| (old[from][way].as_ref(), new[from][way].as_ref())),
                    _ => [(&fares, &land.fares), (&whole_fares, &case.world.fares)]
                        .map(|(old, new)| (old.get(&(from, to)), new.get(&(from, to)))),
                };
                for ((old, new), field) in pairs.into_iter().zip([&mut on_map, &mut alone]) {
                    if cost(old) != cost(new) {
                        field.touch(cells[[from, to][rng.usize(..2)]]);
                    }
                }
            }
            let (added, removed) = (
                rng.usize(..cells.len()),
                rng.choice(sources.clone()).filter(|_| rng.bool()),
            );
            sources.insert(added);
            removed.inspect(|cell| _ = sources.remove(cell));
            for field in [&mut on_map, &mut alone] {
                field.add_source(cells[added]).unwrap();
                removed.inspect(|&cell| field.remove_source(cells[cell]).unwrap());
                if field.portals() != search.portals() {
                    field.portals_mut().clone_from(search.portals());
                }
            }
            let mut fresh = empty();
            fresh.portals_mut().clone_from(search.portals());
            sources
                .iter()
                .for_each(|&cell| fresh.add_source(cells[cell]).unwrap());
            let fresh = fresh.mend(|step| case.price(step)).unwrap();
            let on_map = land
                .map
                .mend(&mut on_map, |step| land.extra(case, step))
                .unwrap();
            for mended in [on_map, alone.mend(|step| case.price(step)).unwrap()] {
                let has_free_steps = check_field(case, mended, &sources, budget);
                assert!(
                    has_free_steps
                        || cells
                            .iter()
                            .all(|&hex| mended.downhill(hex) == fresh.downhill(hex))
                );
            }
        }
    };
    on_each_map(|rng| Case::random(rng, None, false), check);
}
