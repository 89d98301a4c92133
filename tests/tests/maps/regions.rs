//! Flood fills, regions and their outlines.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use fastrand::Rng;
use hexcore::{Direction, Fill, Hex, MapError, OffsetKind, Shape, Wrap};
use hexcore_tests::{hex, random};
use pathfinding::prelude::bfs_reach;

#[test]
fn fills_and_regions_match_a_breadth_first_search() {
    let mut rng = Rng::with_seed(24);
    for _ in 0..300 {
        let shape = random::shape(&mut rng, 12);
        let kinds: BTreeMap<_, _> = shape
            .iter()
            .map(|cell| (cell, rng.u8(..3).checked_sub(1)))
            .collect();
        let region_of = |start: Hex| -> BTreeSet<_> {
            bfs_reach(start, |&cell| {
                shape
                    .neighbors(cell)
                    .filter(|next| kinds[next] == kinds[&start])
                    .collect::<Vec<_>>()
            })
            .collect()
        };
        let mut scratch = vec![u32::MAX; Fill::needed(shape)];
        let start = random::member(&mut rng, shape);
        let filled = shape
            .flood_fill(start, &mut scratch, |step| {
                kinds[&step.to] == kinds[&step.from]
            })
            .unwrap();
        assert_eq!(BTreeSet::from_iter(&filled), region_of(start));

        let mut found = BTreeMap::<_, Vec<_>>::new();
        let count = shape.regions(
            &mut scratch,
            |cell| kinds[&cell],
            |region, cell| found.entry(region).or_default().push(cell),
        );
        assert_eq!(count, Ok(found.len()));
        assert_eq!(
            found.values().flatten().count(),
            kinds.values().flatten().count()
        );
        assert!(
            found
                .values()
                .all(|cells| region_of(cells[0]) == cells.iter().copied().collect())
        );
    }
}

#[test]
fn outlines_are_closed_loops_of_every_border_side() {
    let mut rng = Rng::with_seed(25);
    for round in 0..2_000 {
        let shape = random::world(&mut rng, if round < 30 { 70 } else { 9 });
        // Stripes give loops that circle the world and face only two ways.
        let (pattern, stripes) = (rng.usize(..6), rng.u32(..));
        let is_member = |cell: &Hex| match cell.to_cube().get(pattern) {
            Some(line) => stripes >> (line & 31) & 1 == 1,
            None => rng.u8(..10) < 7,
        };
        let members: BTreeSet<_> = shape.iter().filter(is_member).collect();
        let corner = |vertex| shape.wrap_vertex(vertex).unwrap();
        let mut scratch = vec![u32::MAX; Fill::needed(shape)];
        let borders: Vec<_> = shape
            .outline(&mut scratch, |cell| members.contains(&cell))
            .unwrap()
            .collect();
        for (number, contour) in borders.chunk_by(|a, b| a.contour == b.contour).enumerate() {
            assert_eq!(contour[0].contour, number);
            assert!(
                contour
                    .iter()
                    .zip(contour.iter().cycle().skip(1))
                    .all(|(side, next)| corner(side.end()) == corner(next.start()))
            );
        }
        let mut sides: Vec<_> = borders
            .iter()
            .map(|border| (border.hex, border.direction))
            .collect();
        sides.sort();
        let all = members
            .iter()
            .flat_map(|&cell| Direction::ALL.map(|way| (cell, way)));
        assert!(
            all.filter(|&(cell, way)| shape
                .wrap(cell + way)
                .is_none_or(|next| !members.contains(&next)))
                .eq(sides)
        );
    }
}

#[test]
fn an_outline_of_a_large_map_asks_once_about_each_cell_and_follows_its_coasts() {
    let mut rng = Rng::with_seed(27);
    for _ in 0..6 {
        for shape in random::every_form(rng.u32(60..140), rng.u32(60..140)) {
            let shape = shape.at(random::hex(&mut rng, 9_000));
            let mut land = HashSet::new();
            for _ in 0..12 {
                land.extend(random::member(&mut rng, shape).range(rng.u32(..25)));
            }
            land.retain(|&cell| shape.contains(cell));
            let (mut asked, mut scratch) = (HashSet::new(), vec![0; Fill::needed(shape)]);
            let outline = shape.outline(&mut scratch, |cell| {
                assert!(shape.contains(cell) && asked.insert(cell));
                land.contains(&cell)
            });
            let sides = outline.unwrap().map(|side| (side.hex, side.direction));
            let mut sides = Vec::from_iter(sides);
            sides.sort();
            let all = land
                .iter()
                .flat_map(|&cell| Direction::ALL.map(|way| (cell, way)));
            let coasts = all.filter(|&(cell, way)| !land.contains(&(cell + way)));
            assert!(
                BTreeSet::from_iter(coasts).into_iter().eq(sides),
                "{shape:?}"
            );
            assert_eq!(asked.len(), shape.len());
        }
    }
}

#[test]
fn a_bad_start_and_short_scratch_are_different_errors() {
    let shape = Shape::hexagon(5);
    assert_eq!(
        shape
            .flood_fill(hex(6, 0), &mut [0; 6], |_| true)
            .unwrap_err(),
        MapError::OffMap(hex(6, 0))
    );
    let error = shape
        .flood_fill(Hex::ZERO, &mut [0; 5], |_| true)
        .unwrap_err();
    assert_eq!(
        error,
        MapError::Length {
            needed: 6,
            available: 5
        }
    );
}

#[test]
fn the_outline_of_one_region_is_that_of_its_cells_alone() {
    let mut rng = Rng::with_seed(26);
    for _ in 0..500 {
        let shape = random::shape(&mut rng, 12);
        let members: BTreeSet<_> = shape.iter().filter(|_| rng.u8(..10) < 6).collect();
        let start = random::member(&mut rng, shape);
        let onward = |&cell: &Hex| shape.neighbors(cell).filter(|next| members.contains(next));
        let region: BTreeSet<_> = bfs_reach(start, onward)
            .filter(|_| members.contains(&start))
            .collect();
        let mut scratch = vec![u32::MAX; Fill::needed(shape)];
        let whole = shape.outline(&mut scratch, |cell| region.contains(&cell));
        let expected: Vec<_> = whole.unwrap().collect();
        let outline = shape.region_outline(start, &mut scratch, |cell| members.contains(&cell));
        assert_eq!(Vec::from_iter(outline.unwrap()), expected);
    }
}

#[test]
fn the_outline_of_one_region_asks_only_about_its_surroundings() {
    let (shape, city) = (Shape::parallelogram(256, 160), hex(100, 80));
    let mut scratch = vec![0; Fill::needed(shape)];
    let outline = shape.region_outline(city, &mut scratch, |cell| {
        assert!(cell.distance(city) <= 3);
        cell.distance(city) <= 2
    });
    assert_eq!(outline.unwrap().count(), 30);
    let error = shape.region_outline(hex(-1, 0), &mut scratch, |_| true);
    assert_eq!(error.unwrap_err(), MapError::OffMap(hex(-1, 0)));
}

#[test]
fn a_seam_is_no_border() {
    let world = Shape::rectangle(12, 10, OffsetKind::OddR).wrapping(Wrap::Columns);
    let (mut scratch, city) = (vec![0; Fill::needed(world)], hex(-2, 4));
    let near = |cell| world.distance(cell, city) <= 2;
    let whole = Vec::from_iter(world.outline(&mut scratch, near).unwrap());
    assert_eq!((whole.len(), whole[29].contour), (30, 0));
    assert!(
        world
            .region_outline(city, &mut scratch, near)
            .unwrap()
            .eq(whole)
    );

    let equator = world.outline(&mut scratch, |cell| cell.r() == 5).unwrap();
    assert!(
        equator
            .map(|side| side.contour)
            .eq([[0; 24], [1; 24]].concat())
    );
    let torus = world.wrapping(Wrap::All);
    assert_eq!(torus.outline(&mut scratch, |_| true).unwrap().count(), 0);
}
