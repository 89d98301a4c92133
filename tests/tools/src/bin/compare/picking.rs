//! Points to cells, against hexx.

use std::hint::black_box;

use fastrand::Rng;
use hexcore::{
    Grid, Layout, Orientation, PackedHex, PixelLayout, Point, PreciseLayout, Shape, Size,
};
use hexcore_simd::{Backend, Points};
use hexx::{
    HexLayout, Vec2,
    storage::{HexStore, HexagonalMap},
};

use crate::table::{Table, Work};

pub(crate) const POINTS: usize = 2048;
pub(crate) const EACH_POINT: Work = Work(POINTS, "point");

const RADIUS: f32 = 10.0;
const ORIGIN: Point = Point::new(12.5, -7.25);
const PEER: &str = "hexx world_pos_to_hex";

/// Points spread evenly over a square around (0,0).
pub(crate) fn scatter(count: usize, side: f32) -> Vec<[f32; 2]> {
    let mut rng = Rng::with_seed(1);
    let point = |_| [(); 2].map(|()| (rng.f32() - 0.5) * side);
    (0..count).map(point).collect()
}

pub(crate) fn separate(points: &[[f32; 2]]) -> (Vec<f32>, Vec<f32>) {
    points.iter().map(|&[x, y]| (x, y)).unzip()
}

pub(crate) fn compare(table: &mut Table, backend: Backend) {
    let layout = Layout::new(Orientation::Pointy, Size::Circumradius(RADIUS)).with_origin(ORIGIN);
    let layout = black_box(layout);
    let points = scatter(POINTS, 2000.0);
    let (xs, ys) = separate(&points);
    batch(
        table,
        "pick-batch",
        backend,
        &layout,
        &points,
        (&points).into(),
    );
    batch(
        table,
        "pick-xy",
        backend,
        &layout,
        &points,
        (&xs, &ys).into(),
    );
    batch(
        table,
        "pick-portable",
        Backend::PORTABLE,
        &layout,
        &points,
        (&points).into(),
    );
    scalar(table, &layout, &points);
    pixels(table, backend, &points);
    counting(table, backend, &layout, &points);
    counting_doubles(table, backend, &layout, &points);
    ten_million(table, backend, &layout);
}

fn peer_layout() -> HexLayout {
    let layout = HexLayout::pointy().with_hex_size(RADIUS);
    black_box(layout.with_origin(Vec2::new(ORIGIN.x, ORIGIN.y)))
}

fn peer_batch(layout: &HexLayout, points: &[[f32; 2]], cells: &mut [hexx::Hex]) {
    for (point, cell) in points.iter().zip(cells) {
        *cell = layout.world_pos_to_hex(Vec2::from_array(*point));
    }
}

/// Both must name one cell, unless the point is within rounding error of the border.
fn check(layout: &Layout, points: &[[f32; 2]], ours: &[PackedHex], theirs: &[hexx::Hex]) {
    for ((&point, ours), theirs) in points.iter().zip(ours).zip(theirs) {
        assert_eq!(ours.get(), layout.hex_at(point), "{point:?}");
        let theirs = hexcore::Hex::new(theirs.x, theirs.y);
        let on_border = layout.hexagon(theirs).signed_distance(point).abs() < 1e-3;
        assert!(ours.get() == Some(theirs) || on_border, "{point:?}");
    }
}

fn batch(
    table: &mut Table,
    key: &str,
    backend: Backend,
    layout: &Layout,
    points: &[[f32; 2]],
    input: Points,
) {
    let peer = peer_layout();
    let (mut ours, mut theirs) = (vec![PackedHex::NONE; POINTS], vec![hexx::Hex::ZERO; POINTS]);
    table.row(
        key,
        EACH_POINT,
        || backend.hexes_at(layout, input, &mut ours),
        PEER,
        || peer_batch(&peer, points, &mut theirs),
    );
    check(layout, points, &ours, &theirs);
}

/// A barrier after each point keeps the compiler from vectorizing the loop.
fn one_at_a_time<T>(points: &[[f32; 2]], cells: &mut [T], pick: impl Fn([f32; 2]) -> T) {
    for (point, cell) in points.iter().zip(cells) {
        *cell = pick(*point);
        black_box(());
    }
}

fn scalar(table: &mut Table, layout: &Layout, points: &[[f32; 2]]) {
    let peer = peer_layout();
    let (mut ours, mut theirs) = (vec![PackedHex::NONE; POINTS], vec![hexx::Hex::ZERO; POINTS]);
    table.row(
        "pick-scalar",
        EACH_POINT,
        || {
            let layout = *layout;
            one_at_a_time(points, &mut ours, |point| {
                PackedHex::new(layout.hex_at(point))
            });
        },
        PEER,
        || {
            let peer = peer.clone();
            one_at_a_time(points, &mut theirs, |point| {
                peer.world_pos_to_hex(point.into())
            });
        },
    );
    check(layout, points, &ours, &theirs);
}

fn pixels(table: &mut Table, backend: Backend, points: &[[f32; 2]]) {
    let layout = black_box(PixelLayout::new(Orientation::Pointy, 17, 20, 10));
    let pixels: Vec<_> = points
        .iter()
        .map(|point| point.map(|at| at as i32))
        .collect();
    let (mut batch, mut scalar) = (vec![PackedHex::NONE; POINTS], vec![PackedHex::NONE; POINTS]);
    table.row(
        "pick-pixels",
        EACH_POINT,
        || backend.hexes_at(&layout, &pixels, &mut batch),
        "PixelLayout::hex_at in a loop",
        || {
            for (&pixel, cell) in pixels.iter().zip(&mut scalar) {
                *cell = PackedHex::new(layout.hex_at(pixel.into()));
            }
        },
    );
    assert_eq!(batch, scalar);
}

fn counting(table: &mut Table, backend: Backend, layout: &Layout, points: &[[f32; 2]]) {
    const ONE_LOOP: &str = "hexx picking into a HexagonalMap";
    let peer = peer_layout();
    let add = |counts: &mut HexagonalMap<u32>, hex| {
        if let Some(count) = counts.get_mut(hex) {
            *count = count.saturating_add(1);
        }
    };
    let mut cells = vec![hexx::Hex::ZERO; POINTS];
    // The smaller map misses about half of the points. A pass of its own lets the compiler make
    // vectors of hexx's picking, where the build's flags allow it.
    for (key, radius, name) in [
        ("count", 110, ONE_LOOP),
        ("count-half-outside", 50, ONE_LOOP),
        ("count-two-passes", 110, "hexx picking all, then counting"),
    ] {
        let mut ours = zeros(radius);
        let mut theirs = HexagonalMap::new(hexx::Hex::ZERO, radius, |_| 0_u32);
        let mut count_theirs = |counts: &mut HexagonalMap<u32>| {
            if name == ONE_LOOP {
                for &point in points {
                    add(counts, peer.world_pos_to_hex(point.into()));
                }
            } else {
                peer_batch(&peer, points, &mut cells);
                cells.iter().for_each(|&hex| add(counts, hex));
            }
        };
        table.row(
            key,
            EACH_POINT,
            || backend.count(layout, points, &mut ours),
            name,
            || count_theirs(&mut theirs),
        );
        // They have run different numbers of times, so compare one more pass of each.
        ours.fill(0);
        theirs.values_mut().for_each(|count| *count = 0);
        let outside = backend.count(layout, points, &mut ours).unwrap();
        count_theirs(&mut theirs);
        assert!(ours.as_slice().iter().eq(theirs.values()));
        assert_eq!(outside + theirs.values().sum::<u32>() as usize, POINTS);
    }
}

/// The points of `count` moved to survey coordinates, which only `f64` holds.
fn counting_doubles(table: &mut Table, backend: Backend, layout: &Layout, points: &[[f32; 2]]) {
    let moved = |[x, y]: [f32; 2]| [f64::from(x) + 583_000.0, f64::from(y) + 4_507_000.0];
    let precise = PreciseLayout::from_circumradius(Orientation::Pointy, RADIUS.into());
    let precise = black_box(precise.with_origin(moved(ORIGIN.into())));
    let doubles: Vec<_> = points.iter().copied().map(moved).collect();
    let (mut ours, mut singles) = (zeros(110), zeros(110));
    table.row(
        "count-f64",
        EACH_POINT,
        || backend.count(&precise, &doubles, &mut ours),
        "our count, in f32",
        || backend.count(layout, points, &mut singles),
    );
    ours.fill(0);
    singles.fill(0);
    assert_eq!(backend.count(&precise, &doubles, &mut ours), Ok(0));
    assert_eq!(backend.count(layout, points, &mut singles), Ok(0));
    assert!(ours == singles);
}

fn zeros(radius: u32) -> Grid<u32, Vec<u32>> {
    let shape = black_box(Shape::hexagon(radius));
    Grid::try_new(shape, vec![0; shape.len()]).unwrap()
}

fn ten_million(table: &mut Table, backend: Backend, layout: &Layout) {
    const KEY: &str = "pick-ten-million";
    const COUNT: usize = 10_000_000;
    if !table.wants(KEY) {
        return;
    }
    let points = scatter(COUNT, 2000.0);
    let (mut cells, mut copy) = (vec![PackedHex::NONE; COUNT], vec![[1.0; 2]; COUNT]);
    table.row(
        KEY,
        Work(COUNT, "point"),
        || backend.hexes_at(layout, &points, &mut cells),
        "a plain copy of the points",
        || copy.copy_from_slice(&points),
    );
    let picked = points
        .iter()
        .map(|&point| PackedHex::new(layout.hex_at(point)));
    assert!(picked.eq(cells) && copy == points);
}
