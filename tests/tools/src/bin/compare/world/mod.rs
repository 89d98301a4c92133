//! A prepared map and kept fields, on continents.

mod edits;
mod turn;

use hexcore::{
    Hex, SearchError,
    routes::{Preparation, PreparedMap, Search, VecPreparedMap, VecSearch},
};
use hexcore_tests::world::World;
use hexcore_tools::peers::{Graph, Padded};

use crate::table::{Table, Work, timed};

type Pair = (Hex, Hex);

fn prepare(world: &World) -> VecPreparedMap {
    PreparedMap::new_vec(world.shape, |hex| world.cost(hex).unwrap_or(0))
}

/// A prepared world, the scratch memory, and the last routes with their costs.
struct Router<'a> {
    world: &'a World,
    map: VecPreparedMap,
    search: VecSearch,
    pairs: Vec<Pair>,
    routes: Vec<(Vec<Hex>, u32)>,
}

impl<'a> Router<'a> {
    fn new(world: &'a World, count: usize) -> Self {
        Self {
            world,
            map: prepare(world),
            search: Search::new_vec(world.shape),
            pairs: world.connected_pairs(count, 1),
            routes: vec![Default::default(); count],
        }
    }

    fn find(&mut self) {
        for (&(start, goal), (cells, cost)) in self.pairs.iter().zip(&mut self.routes) {
            let route = self.map.route(&mut self.search, start, goal).unwrap();
            *cost = route.cost();
            cells.clear();
            route.for_each(|hex| cells.push(hex));
        }
    }

    /// Times the routes beside `peer`. Each must join its ends over land, for the peer's cost.
    fn race(
        &mut self,
        table: &mut Table,
        key: &str,
        name: &str,
        mut peer: impl FnMut(Pair) -> Option<u32>,
    ) {
        let (pairs, mut least) = (self.pairs.clone(), Vec::new());
        let peer = || least = pairs.iter().map(|&pair| peer(pair)).collect();
        table.row(key, Work(pairs.len(), "route"), || self.find(), name, peer);
        for (((cells, cost), least), ends) in self.routes.iter().zip(least).zip(pairs) {
            assert_eq!((cells[0], cells[cells.len() - 1]), ends);
            assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
            let paid = cells[1..].iter().map(|&hex| self.world.cost(hex)).sum();
            assert_eq!([Some(*cost), paid], [least; 2]);
        }
    }
}

pub(crate) fn compare(table: &mut Table) {
    // Making a large world or a hierarchy takes seconds, so each waits until a row wants it.
    let world = std::cell::LazyCell::new(|| World::new(256, 160, 0));
    let large = std::cell::LazyCell::new(|| World::new(1024, 1024, 0));
    for (key, world, count) in [
        (
            "route-world",
            &world as &dyn std::ops::Deref<Target = World>,
            400,
        ),
        ("route-world-large", &large, 24),
    ] {
        if table.wants(key) {
            let padded = Padded::new(world);
            Router::new(world, count)
                .race(table, key, "pathfinding astar", |pair| padded.astar(pair));
        }
    }
    if table.wants("route-world-hierarchy") || table.wants("prepare-world") {
        hierarchy(table, &world);
    }
    if table.wants("tenfold-prepare") {
        growth(table, &world);
    }
    if table.wants("no-route") {
        no_route(table, &world);
    }
    if table.wants("field-repair") || table.wants("edit-world") {
        edits::compare(table, &large);
    }
    if table.wants("reach-world") || table.wants("field-world") {
        spreads(table, &world);
    }
    if table.wants("turn") {
        turn::compare(table, &world);
    }
}

fn hierarchy(table: &mut Table, world: &World) {
    let graph = Graph::new(world);
    let (hierarchy, first) = timed(|| graph.prepare());
    let key = "route-world-hierarchy";
    Router::new(world, 400).race(table, key, "a fast_paths query", graph.router(&hierarchy));
    if table.wants("prepare-world") {
        let ours = (0..30)
            .map(|_| timed(|| prepare(world)).1)
            .fold(f64::INFINITY, f64::min);
        let theirs = first.min(timed(|| graph.prepare()).1);
        table.print("prepare-world", "map", ours, "fast_paths prepare", theirs);
    }
}

fn growth(table: &mut Table, world: &World) {
    let tenfold = World::new(810, 506, 0);
    let name = "itself on 10 times the cells";
    // Each is prepared again in its own memory. Only the larger would get new pages from a new `Vec`.
    // The smaller is prepared ten times a sample, since a shorter one would more often escape other load.
    let mut maps = [(world, 10), (&tenfold, 1)].map(|(world, times)| {
        let mut map = prepare(world);
        let mut again = move || map.fill_with(|hex| world.cost(hex).unwrap_or(0));
        move || timed(|| (0..times).for_each(|_| again())).1 / f64::from(times)
    });
    let samples = [(); 20].map(|()| maps.each_mut().map(|sample| sample()));
    let best = |map: usize| {
        samples
            .iter()
            .map(|times| times[map])
            .fold(f64::INFINITY, f64::min)
    };
    table.print("tenfold-prepare", "map", best(0), name, best(1));
    let [small, large] = [world, &tenfold].map(|world| {
        4.0 * PreparedMap::needed(Preparation::of(world.shape)) as f64 / world.shape.len() as f64
    });
    println!(
        "{:<22}{:<8}{small:>9.1} B{large:>9.1} B  {name}",
        "", "cell"
    );
    assert!(large <= small, "the memory grows faster than the map");
}

fn no_route(table: &mut Table, world: &World) {
    let (map, padded, pairs) = (
        prepare(world),
        Padded::new(world),
        world.parted_pairs(100, 1),
    );
    let mut search = Search::new_vec(world.shape);
    let ours = || {
        for &(start, goal) in &pairs {
            assert_eq!(
                map.route(&mut search, start, goal).err(),
                Some(SearchError::NoPath)
            );
        }
    };
    let peer = || assert!(pairs.iter().all(|&pair| padded.astar(pair).is_none()));
    table.row(
        "no-route",
        Work(pairs.len(), "route"),
        ours,
        "pathfinding astar",
        peer,
    );
}

/// Ranges and fields, for which the map chooses planes, beside the search that it would else use.
fn spreads(table: &mut Table, world: &World) {
    let (mut map, shape) = (prepare(world), world.shape);
    let [mut unused, mut search] = [(); 2].map(|()| Search::new_vec(shape));
    let starts = Vec::from_iter(world.connected_pairs(32, 1).into_iter().map(|pair| pair.0));
    let cost = |step: hexcore::Step| world.cost(step.to);
    let each = || Work(starts.len(), "search");

    let [mut ours, mut theirs] =
        [(); 2].map(|()| vec![hexcore::planes::Mask::new_vec(shape); starts.len()]);
    let by_map = || {
        for (&start, cells) in starts.iter().zip(&mut ours) {
            map.reach(&mut unused, start, 36)
                .unwrap()
                .cells_into(cells)
                .unwrap();
        }
    };
    let by_search = || {
        for (&start, cells) in starts.iter().zip(&mut theirs) {
            search
                .reach(start, 36, cost)
                .unwrap()
                .cells_into(cells)
                .unwrap();
        }
    };
    table.row("reach-world", each(), by_map, "Search::reach", by_search);
    assert!(ours == theirs);

    let [mut ours, mut theirs] =
        [(); 2].map(|()| vec![hexcore::Grid::new_vec(shape, 0); starts.len()]);
    let by_map = || {
        for (&source, costs) in starts.iter().zip(&mut ours) {
            map.distance_field(&mut unused, [source], u32::MAX)
                .unwrap()
                .costs_into(costs)
                .unwrap();
        }
    };
    let by_search = || {
        for (&source, costs) in starts.iter().zip(&mut theirs) {
            search
                .distance_field([source], u32::MAX, cost)
                .unwrap()
                .costs_into(costs)
                .unwrap();
        }
    };
    table.row(
        "field-world",
        each(),
        by_map,
        "Search::distance_field",
        by_search,
    );
    assert!(ours == theirs);
}
