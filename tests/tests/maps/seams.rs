//! Every answer on a wrapping shape takes the short way.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use hexcore::{
    Direction, Edge, EdgeMap, Hex, HexsideRule, OffsetKind, Shape, SightLine, SightRule, Wrap,
    maps::VertexMap,
};
use hexcore_tests::{exactly, hex, random};

use hexcore_tests::oracle::is_clear;
use hexcore_tests::random::world;

#[test]
fn the_first_and_last_columns_of_a_world_map_are_neighbours() {
    let world = Shape::rectangle(256, 160, OffsetKind::OddR).wrapping(Wrap::Columns);
    let (east, west) = (hex(250, 10), hex(-5, 10));
    assert_eq!(world.nearest_copy(east, west), Some(hex(251, 10)));
    assert_eq!(world.direction_to(east, west), Some(Direction::PlusQ));
    assert_eq!(world.direction_to(west, east), Some(Direction::MinusQ));
    assert_eq!(world.direction_to(west, hex(251, 10)), None);
    assert_eq!(
        world.edge_between(west, east),
        Some(east.edge(Direction::PlusQ))
    );
    assert_eq!(exactly(world.line_to(west, east).unwrap()), [west, east]);
    assert!(world.line_to(west, hex(0, -1)).is_none());
}

#[test]
fn the_nearest_copy_is_the_best_of_all_and_the_same_from_both_ends() {
    for seed in 0..3_000 {
        let rng = &mut Rng::with_seed(seed);
        let map = world(rng, 12);
        let (from, to) = (random::member(rng, map), random::member(rng, map));
        let length = |copy: Hex| {
            let squares = (copy - from).to_cube().map(|value| value * value);
            (from.distance(copy), squares.iter().sum::<i32>())
        };
        let copies = from.range(from.distance(to));
        let best = copies
            .filter(|&copy| map.wrap(copy) == Some(to))
            .map(length)
            .min();

        let copy = map.nearest_copy(from, to).unwrap();
        assert_eq!(
            (map.wrap(copy), Some(length(copy))),
            (Some(to), best),
            "seed {seed}"
        );
        assert_eq!(from.distance(copy), map.distance(from, to), "seed {seed}");
        assert!(copy == to || Some(length(to)) != best, "seed {seed}");
        assert_eq!(
            map.nearest_copy(to, from),
            Some(to - (copy - from)),
            "seed {seed}"
        );
        assert_eq!(map.direction_to(from, to), from.direction_to(copy));

        // Either end may be a copy itself.
        let elsewhere = from + random::hex(rng, 40);
        if let Some(cell) = map.wrap(elsewhere) {
            let way = map.nearest_copy(cell, to).unwrap() - cell;
            assert_eq!(
                map.nearest_copy(elsewhere, copy),
                Some(elsewhere + way),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_line_steps_from_neighbour_to_neighbour_on_the_map() {
    for seed in 0..5_000 {
        let rng = &mut Rng::with_seed(seed);
        let map = world(rng, 9);
        let (from, to) = (random::member(rng, map), random::member(rng, map));
        let line = exactly(map.line_to(from, to).unwrap());
        let plain = exactly(from.line_to(map.nearest_copy(from, to).unwrap()));
        assert_eq!(
            (line[0], line[line.len() - 1], line.len()),
            (from, to, plain.len())
        );
        for (&cell, &copy) in line.iter().zip(&plain) {
            assert!(map.contains(cell) && map.wrap(copy).is_none_or(|plain| plain == cell));
        }
        for pair in line.windows(2) {
            assert!(
                map.neighbors(pair[0]).any(|next| next == pair[1]),
                "seed {seed}"
            );
        }
        assert!(map.line_to(to, from).unwrap().rev().eq(line.clone()));
        assert!(
            map.line_to(to, from).unwrap().eq(line.into_iter().rev()),
            "seed {seed}"
        );
    }
}

#[test]
fn neighbours_and_no_others_have_an_edge_of_the_map_between_them() {
    for seed in 0..200 {
        let map = world(&mut Rng::with_seed(seed), 5);
        let edges: HashSet<_> = map.edges().collect();
        for (a, b) in map.iter().flat_map(|a| map.iter().map(move |b| (a, b))) {
            let ways = Direction::ALL
                .into_iter()
                .filter(|&way| a != b && map.neighbor(a, way) == Some(b));
            let slots: Vec<_> = ways.map(|way| map.edge_index_of(a.edge(way))).collect();
            match map.edge_between(a, b) {
                Some(edge) => {
                    assert!(edges.contains(&edge) && slots.contains(&map.edge_index_of(edge)))
                }
                None => assert_eq!(slots, []),
            }
            assert_eq!(map.edge_between(a, b), map.edge_between(b, a));
        }
    }
}

#[test]
fn sight_across_a_seam_is_sight_on_the_unrolled_map() {
    use HexsideRule::{Both, EachFlank, Either, WorseFlank};
    use hexcore::sight::SightContact::{Along, Cell, Corner, Hexside};
    for seed in 0..3_000 {
        let rng = &mut Rng::with_seed(seed);
        let map = world(rng, 12);
        let (from, to) = (random::member(rng, map), random::member(rng, map));
        let woods: HashSet<_> = map.iter().filter(|_| rng.u8(..6) == 0).collect();
        let blocks = |cell| {
            assert!(map.contains(cell));
            woods.contains(&cell)
        };
        let unrolled = |copy| map.wrap(copy).is_some_and(blocks);
        let (line, copy) = (
            map.sight_line(from, to),
            map.nearest_copy(from, to).unwrap(),
        );
        let clear = line.is_clear(SightRule::DEFAULT, blocks);
        assert_eq!(clear, is_clear(from, copy, unrolled), "seed {seed}");
        assert_eq!(
            clear,
            map.sight_line(to, from)
                .is_clear(SightRule::DEFAULT, blocks)
        );

        let rule = SightRule::new([Either, Both, EachFlank, WorseFlank][rng.usize(..4)])
            .with_corners(rng.bool());
        let plain = SightLine::new(from, copy);
        let wrap = |hex| map.wrap(hex).unwrap_or(hex);
        let named = plain.contacts().map(|contact| match contact {
            Cell(hex) => Cell(wrap(hex)),
            Hexside(edge) => Hexside(map.wrap_edge(edge).unwrap()),
            Along { edge, left, right } => Along {
                edge: map.wrap_edge(edge).unwrap(),
                left: wrap(left),
                right: wrap(right),
            },
            Corner { vertex, hex, flank } => Corner {
                vertex: map.wrap_vertex(vertex).unwrap(),
                hex: wrap(hex),
                flank,
            },
        });
        assert!(line.contacts().eq(named), "seed {seed}");
        assert!(postcard::to_allocvec(&line).is_err());
        assert_eq!(
            line.hindrance(rule, |cell| blocks(cell).into()),
            plain.hindrance(rule, |copy| unrolled(copy).into())
        );

        let mut walls = EdgeMap::new_vec(map, false);
        walls.fill_with(|_| rng.u8(..8) == 0);
        let edges: HashSet<_> = map.edges().collect();
        let is_wall = |edge| {
            assert!(edges.contains(&edge));
            walls[edge]
        };
        let unrolled_wall = |edge: Edge| {
            let (copy, way) = edge.side();
            let sides = [(copy, way), (copy + way, way.opposite())];
            sides
                .iter()
                .any(|&(copy, way)| map.wrap(copy).is_some_and(|cell| walls[cell.edge(way)]))
        };
        assert_eq!(
            line.is_clear_with_walls(rule, blocks, is_wall),
            plain.is_clear_with_walls(rule, unrolled, unrolled_wall),
            "seed {seed}"
        );
    }
}

#[test]
fn a_seam_on_the_rim_of_the_coordinate_range_is_crossed_too() {
    let map = Shape::parallelogram(16_384, 1).wrapping(Wrap::Columns);
    let (east, west) = (hex(16_383, 0), hex(1, 0));
    assert_eq!(map.nearest_copy(east, west), None);
    assert_eq!(map.direction_to(east, west), Some(Direction::PlusQ));
    assert_eq!(
        exactly(map.line_to(east, west).unwrap()),
        [east, Hex::ZERO, west]
    );
    assert!(
        !map.sight_line(east, west)
            .is_clear(SightRule::DEFAULT, |cell| cell == Hex::ZERO)
    );

    let rng = &mut Rng::with_seed(3);
    for _ in 0..2_000 {
        let (map, from, to) = (world(rng, 9), random::rim_hex(rng), random::rim_hex(rng));
        let way = map.direction_to(from, to);
        assert_eq!(way.map(Direction::opposite), map.direction_to(to, from));
        assert!(map.wrap_mode() != Wrap::None || way == from.direction_to(to));
    }
}

#[test]
fn ranges_and_rings_name_each_cell_once_at_its_least_distance() {
    for seed in 0..3_000 {
        let rng = &mut Rng::with_seed(seed);
        let map = world(rng, 12);
        let stray = [0, 0, 9][rng.usize(..3)];
        let center = random::member(rng, map) + random::hex(rng, stray);
        let mut seen = HashSet::new();
        let rings: Vec<Vec<_>> = (0..36)
            .map(|radius| {
                let copies = center.ring(radius).filter_map(|copy| map.wrap(copy));
                let mut expected: Vec<_> = copies.filter(|&cell| seen.insert(cell)).collect();
                let ring: Vec<_> = map.ring(center, radius).collect();
                let mut found = ring.clone();
                if map.wrap_mode() != Wrap::None {
                    found.sort();
                    expected.sort();
                }
                assert_eq!(found, expected, "seed {seed}, radius {radius}");
                ring
            })
            .collect();
        let (inner, outer) = (rng.usize(..8), rng.usize(7..14));
        assert!(map.range(center, outer as u32).eq(rings[..=outer].concat()));
        assert!(
            map.rings(center, inner as u32..=outer as u32)
                .eq(rings[inner..=outer].concat())
        );
        let (mut cells, skipped) = (map.range(center, inner as u32), rng.usize(..9));
        let mut folded = Vec::from_iter(cells.by_ref().take(skipped));
        cells.for_each(|cell| folded.push(cell));
        assert_eq!(folded, rings[..=inner].concat());
        assert_eq!(map.range(center, u32::MAX).count(), map.len());
        assert_eq!(map.ring(center, u32::MAX).count(), 0);
    }
    let strip = Shape::parallelogram(16_384, 1).wrapping(Wrap::Columns);
    assert_eq!(strip.range(hex(16_383, 0), u32::MAX).count(), 16_384);
}

#[test]
fn a_range_at_the_limit_of_the_coordinates_holds_the_near_cells() {
    let rng = &mut Rng::with_seed(28);
    for _ in 0..300 {
        let (shape, rim) = (random::shape(rng, 20), random::rim_hex(rng));
        let Some(map) = rim.line_to(Hex::ZERO).find_map(|at| shape.try_at(at).ok()) else {
            continue;
        };
        let (center, radius) = (random::member(rng, map), rng.u32(..25));
        let mut found = Vec::from_iter(map.range(center, radius));
        assert!(found.is_sorted_by_key(|&cell| map.distance(center, cell)));
        found.sort_by_key(|&cell| map.index_of(cell));
        let near = |&cell: &Hex| map.distance(center, cell) <= radius;
        assert!(map.iter().filter(near).eq(found), "{map:?}");
    }
}

/// Checks a layer of sides or corners, given the parts of a cell and the cells of a part.
macro_rules! check_every_name {
    ($map:expr, $layer:ident, $parts:ident, $wrap:ident) => {{
        let map = $map;
        let mut layer = $layer::new_vec(map, None);
        layer.fill_with(Some);
        // Two names are of one part when they are the same part of copies of one cell.
        let mut names = HashMap::new();
        for part in map.anchor().range(14).flat_map(Hex::$parts) {
            let places = part.hexes().filter_map(|copy| {
                Some((
                    map.wrap(copy)?,
                    copy.$parts().iter().position(|&own| own == part),
                ))
            });
            let place = places.min();
            assert_eq!(layer.get(part).copied().flatten(), map.$wrap(part));
            assert_eq!(place.is_some(), map.$wrap(part).is_some());
            assert_eq!(
                *names.entry(place).or_insert(map.$wrap(part)),
                map.$wrap(part)
            );
        }
        let mut expected: Vec<_> = names.into_values().flatten().collect();
        let mut all: Vec<_> = map.$parts().collect();
        assert!(
            layer
                .iter()
                .map(|(part, value)| (part, *value))
                .eq(all.iter().map(|&part| (part, Some(part))))
        );
        expected.sort();
        all.sort();
        assert!(
            all == expected && all.windows(2).all(|pair| pair[0] != pair[1]),
            "{map:?}"
        );
    }};
}

#[test]
fn every_name_of_a_side_or_a_corner_finds_its_one_value() {
    for seed in 0..300 {
        let map = world(&mut Rng::with_seed(seed), 7);
        check_every_name!(map, EdgeMap, edges, wrap_edge);
        check_every_name!(map, VertexMap, vertices, wrap_vertex);
    }
    let torus = Shape::rectangle(8, 8, OffsetKind::OddR).wrapping(Wrap::All);
    assert_eq!(
        (torus.edges().count(), torus.vertices().count()),
        (192, 128)
    );
}
