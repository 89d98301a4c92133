//! Every batch function gives the scalar answers, on every back end and for both point orders.

use std::fmt::Debug;

use fastrand::Rng;
use hexcore::{
    Affine, FractionalHex, Hex, Hexagon, Layout, Orientation, PackedHex, Pixel, PixelLayout, Point,
    PreciseLayout, Size, Tilt,
};
use hexcore_simd::{Backend, BatchLayout, Points, contains_x8, first_hits_x8, hexes_at_x8};

const ORIENTATIONS: [Orientation; 2] = [Orientation::Pointy, Orientation::Flat];

/// Runs `batch` in every way over an output full of `stale`, and compares it with `scalar`.
fn assert_same<T: Copy + Debug, O: Copy + Debug + PartialEq>(
    subject: &impl Debug,
    points: &[[T; 2]],
    stale: O,
    scalar: impl Fn([T; 2]) -> O,
    batch: impl Fn(Backend, Points<T>, &mut [O]),
) {
    let (xs, ys): (Vec<T>, Vec<T>) = points.iter().map(|&[x, y]| (x, y)).unzip();
    let expected: Vec<O> = points.iter().map(|&point| scalar(point)).collect();
    for backend in Backend::available() {
        for input in [Points::from(points), Points::from((&xs, &ys))] {
            let mut output = vec![stale; points.len()];
            batch(backend, input, &mut output);
            for ((point, got), expected) in points.iter().zip(output).zip(&expected) {
                assert_eq!(got, *expected, "{point:?} on {backend} in {subject:?}");
            }
        }
    }
}

fn eights(points: &[[f32; 2]]) -> impl Iterator<Item = ([[f32; 2]; 8], [f32; 8], [f32; 8])> {
    let groups = points.as_chunks::<8>().0.iter();
    groups.map(|group| (*group, group.map(|[x, _]| x), group.map(|[_, y]| y)))
}

fn check_layout(layout: &Layout, points: &[[f32; 2]]) {
    let scalar = |point| PackedHex::new(layout.hex_at(point));
    check_picks(layout, points, |point| layout.hex_at(point));
    for (group, xs, ys) in eights(points) {
        assert_eq!(hexes_at_x8(layout, xs, ys), group.map(scalar), "{group:?}");
    }
}

fn check_picks<L: BatchLayout<Coordinate: Debug> + Debug>(
    layout: &L,
    points: &[[L::Coordinate; 2]],
    hex_at: impl Fn([L::Coordinate; 2]) -> Option<Hex>,
) {
    let (scalar, stale) = (
        |point| PackedHex::new(hex_at(point)),
        Hex::new(77, 77).into(),
    );
    assert_same(layout, points, stale, scalar, |backend, points, cells| {
        backend.hexes_at(layout, points, cells).unwrap()
    });
}

fn check_tiles(layout: &PixelLayout, pixels: &[[i32; 2]]) {
    check_picks(layout, pixels, |pixel| layout.hex_at(pixel.into()));
}

fn check_hexagon(hexagon: &Hexagon, points: &[[f32; 2]]) {
    let scalar = |point| hexagon.contains(point);
    assert_same(hexagon, points, true, scalar, |backend, points, inside| {
        backend.contains(hexagon, points, inside).unwrap()
    });
    for (group, xs, ys) in eights(points) {
        let mask = contains_x8(hexagon, xs, ys);
        let bits = std::array::from_fn(|lane| mask >> lane & 1 == 1);
        assert_eq!(bits, group.map(scalar), "{group:?}");
    }
}

fn check_hexagons(hexagons: &[Hexagon], points: &[[f32; 2]]) {
    let scalar = |point| hexagons.iter().position(|hexagon| hexagon.contains(point));
    let stale = Some(usize::MAX);
    assert_same(&hexagons, points, stale, scalar, |backend, points, hits| {
        backend.first_hits(hexagons, points, hits).unwrap()
    });
    for (group, xs, ys) in eights(points) {
        assert_eq!(first_hits_x8(hexagons, xs, ys), group.map(scalar));
    }
}

fn sizes() -> [Size; 6] {
    let stretched = |width, height| Size::Box { width, height };
    [
        Size::Circumradius(10.0),
        Size::Apothem(0.37),
        Size::Circumradius(1e-14),
        Size::Circumradius(1e14),
        stretched(32.0, 32.0),
        stretched(3.0, 700.0),
    ]
}

fn layouts() -> impl Iterator<Item = Layout> {
    ORIENTATIONS
        .into_iter()
        .flat_map(|orientation| sizes().map(|size| Layout::new(orientation, size)))
        .flat_map(|layout| {
            let origin = Point::new(layout.width() * 3.3, layout.height() * -41.7);
            [layout, layout.y_up(), layout.with_origin(origin)]
        })
}

fn hexagons() -> impl Iterator<Item = Hexagon> {
    layouts()
        .map(|layout| layout.hexagon(Hex::ZERO))
        .flat_map(|hexagon| {
            [0.0, 0.4, std::f32::consts::PI].map(|by| hexagon.try_rotate(by).unwrap())
        })
}

/// The corners and points on the sides, each with the eight floats around it.
fn border(corners: [Point; 6]) -> impl Iterator<Item = [f32; 2]> {
    let around = |value: f32| [value.next_down(), value, value.next_up()];
    (0..6)
        .flat_map(|side| [0.0, 0.3, 0.5].map(|along| (side, along)))
        .flat_map(move |(side, along)| {
            let (from, to) = (corners[side], corners[(side + 1) % 6]);
            let xs = around(from.x + (to.x - from.x) * along);
            let ys = around(from.y + (to.y - from.y) * along);
            xs.into_iter().flat_map(move |x| ys.map(|y| [x, y]))
        })
}

/// Every pair of awkward values, then random bit patterns.
fn awkward_points() -> Vec<[f32; 2]> {
    let magnitudes = [
        0.0,
        1e-45,
        1e-39,
        f32::MIN_POSITIVE,
        16.0,
        3e6,
        2e7,
        3e9,
        3e38,
    ];
    let values = magnitudes.into_iter().chain([f32::INFINITY, f32::NAN]);
    let values: Vec<f32> = values.flat_map(|value| [value, -value]).collect();
    let mut rng = Rng::with_seed(1);
    let random = (0..500).map(|_| [(); 2].map(|()| f32::from_bits(rng.u32(..))));
    let pairs = values
        .iter()
        .flat_map(|&x| values.iter().map(move |&y| [x, y]));
    pairs.chain(random).collect()
}

#[test]
fn picking_agrees_on_borders() {
    for layout in layouts() {
        for radius in [0, 1, 100, 3000, Hex::LIMIT] {
            let cells = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
                .map(|(q, r)| Hex::new(q * radius, r * radius));
            let points = cells
                .into_iter()
                .flat_map(|hex| border(layout.corners(hex)));
            check_layout(&layout, &points.collect::<Vec<_>>());
        }
    }
}

#[test]
fn picking_agrees_on_awkward_values() {
    let points = awkward_points();
    layouts().for_each(|layout| check_layout(&layout, &points));
}

/// One odd point among ordinary ones, so that only it can send its block to the range check.
#[test]
fn picking_notices_a_lone_point_anywhere_in_a_block() {
    let mut rng = Rng::with_seed(2);
    for layout in layouts() {
        let mut lone = awkward_points();
        rng.shuffle(&mut lone);
        lone.truncate(64);
        lone.extend((0..128).map(|_| {
            let (along, rim) = (rng.f32() * 16_384.0, 16_382.0 + rng.f32() * 3.0);
            let (q, r) = [(rim, -along), (-along, rim), (along, rim - along)][rng.usize(..3)];
            let sign = [-1.0, 1.0][rng.usize(..2)];
            <[f32; 2]>::from(layout.center(FractionalHex::new(q * sign, r * sign)))
        }));
        let mut points = vec![layout.origin().into(); lone.len() * 65];
        for (slot, point) in points.iter_mut().step_by(65).zip(lone) {
            *slot = point;
        }
        check_layout(&layout, &points);
    }
}

fn tiles(rng: &mut Rng) -> Vec<PixelLayout> {
    let mut sizes = vec![
        (32, 32, 16),
        (1, 1, 1),
        (1, 4096, 1),
        (4096, 1, 1),
        (4096, 4096, 1),
        (4095, 4096, 2047),
        (4096, 4096, 4096),
    ];
    sizes.extend((0..40).map(|_| {
        let height = rng.i32(1..70);
        (rng.i32(1..70), height, rng.i32(1..=height))
    }));
    let far = PixelLayout::MAX_ORIGIN;
    sizes
        .into_iter()
        .flat_map(|(across, along, side)| {
            [
                PixelLayout::new(Orientation::Pointy, across, along, side),
                PixelLayout::new(Orientation::Flat, along, across, side),
            ]
        })
        .flat_map(|layout| {
            [
                layout.with_top_left(Pixel::new(-7, 12)),
                layout.with_origin(Pixel::new(far, -far)),
            ]
        })
        .collect()
}

#[test]
fn pixel_picking_agrees_on_borders_near_and_far() {
    let mut rng = Rng::with_seed(3);
    for layout in tiles(&mut rng) {
        let mut pixels = Vec::new();
        for radius in [0, 3, 15, 60, 1000, 2500, Hex::LIMIT] {
            let corners = layout.corners(Hex::new(radius, -rng.i32(0..=radius)));
            for side in 0..6 {
                let (from, to) = (corners[side].floor(), corners[(side + 1) % 6].floor());
                for _ in 0..4 {
                    let along = rng.i32(0..=64);
                    let x = from.x + (to.x - from.x) * along / 64;
                    let y = from.y + (to.y - from.y) * along / 64;
                    pixels.extend((0..9).map(|step| [x + step % 3 - 1, y + step / 3 - 1]));
                }
            }
        }
        check_tiles(&layout, &pixels);
    }
}

#[test]
fn pixel_picking_agrees_on_a_lone_pixel_at_any_distance() {
    let mut rng = Rng::with_seed(4);
    for layout in tiles(&mut rng) {
        let origin = <[i32; 2]>::from(layout.center(Hex::ZERO).floor());
        let mut pixels = vec![origin; 65 * 96];
        for (index, slot) in pixels.iter_mut().step_by(65).enumerate() {
            *slot = origin.map(|at| at.wrapping_add(rng.i32(..) >> (index % 24)));
        }
        pixels.extend([[i32::MIN, i32::MAX], [i32::MAX, 0], [0, i32::MIN]]);
        check_tiles(&layout, &pixels);
    }
}

#[test]
fn the_hexagon_test_agrees_on_borders_and_awkward_values() {
    let awkward = awkward_points();
    for hexagon in hexagons() {
        check_hexagon(&hexagon, &border(hexagon.corners()).collect::<Vec<_>>());
        check_hexagon(&hexagon, &awkward);
    }
}

#[test]
fn the_first_of_overlapping_hexagons_wins() {
    let mut rng = Rng::with_seed(5);
    for count in [0, 1, 7, 300] {
        let hexagons: Vec<Hexagon> = (0..count)
            .map(|index| {
                let center = Point::new(rng.f32() * 60.0, rng.f32() * 60.0);
                let size = Size::Circumradius(1.0 + rng.f32() * 20.0);
                let upright = Hexagon::new(ORIENTATIONS[index % 2], center, size);
                upright.try_rotate((index % 3) as f32).unwrap()
            })
            .collect();
        let borders = hexagons.iter().take(20).flat_map(|h| border(h.corners()));
        check_hexagons(
            &hexagons,
            &borders.chain(awkward_points()).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn every_length_and_alignment_agrees() {
    let mut rng = Rng::with_seed(6);
    let pixels: Vec<[i32; 2]> = (0..210)
        .map(|_| [rng.i32(-30..30), rng.i32(-30..30)])
        .collect();
    let points: Vec<[f32; 2]> = pixels
        .iter()
        .map(|pixel| pixel.map(|at| at as f32))
        .collect();
    let layout = Layout::new(Orientation::Flat, Size::Circumradius(20.0));
    let hexagons = [Hex::ZERO, Hex::new(1, 0)].map(|hex| layout.hexagon(hex));
    for len in 0..200 {
        let range = len % 7..len % 7 + len;
        check_layout(&layout, &points[range.clone()]);
        check_hexagon(&hexagons[0], &points[range.clone()]);
        check_hexagons(&hexagons, &points[range.clone()]);
        check_tiles(
            &PixelLayout::new(Orientation::Pointy, 9, 7, 3),
            &pixels[range],
        );
    }
}

#[test]
fn affine_picking_agrees_on_borders_and_awkward_values() {
    let cameras = [
        Affine::rotation(0.7),
        Affine::rotation(-2.0).then(Affine::scale(-1.0, 0.5)),
    ];
    let awkward = awkward_points();
    let upright = ORIENTATIONS.map(|orientation| Layout::new(orientation, Size::Apothem(0.37)));
    for (layout, camera) in upright
        .iter()
        .flat_map(|layout| cameras.map(|by| (layout, by)))
    {
        let layout = layout
            .with_origin(Point::new(3.3, -41.7))
            .transformed(camera);
        let cells = [0, 1, 100, 3000, Hex::LIMIT]
            .into_iter()
            .flat_map(|radius| (0..6).map(move |turns| Hex::new(radius, 0).rotate(turns)));
        let borders = cells.flat_map(|hex| border(layout.corners(hex)));
        let points: Vec<_> = borders.chain(awkward.iter().copied()).collect();
        check_picks(&layout, &points, |point| layout.hex_at(point));
    }
}

#[test]
fn tilted_picking_agrees() {
    let mut rng = Rng::with_seed(7);
    let layout = PixelLayout::new(Orientation::Flat, 48, 42, 24);
    let layout = layout.tilted(Tilt::from_millidegrees(-16_100));
    let pixel = |index| [(); 2].map(|()| rng.i32(..) >> (index % 26));
    let pixels: Vec<_> = (0..500).map(pixel).collect();
    check_picks(&layout, &pixels, |pixel| layout.hex_at(pixel.into()));
}

#[test]
fn f64_picking_agrees_on_corners_and_on_a_lone_point_at_any_distance() {
    let mut rng = Rng::with_seed(8);
    for orientation in ORIENTATIONS {
        let layout =
            PreciseLayout::from_circumradius(orientation, 0.37).with_origin([583_000.1, -4e6]);
        let mut points = Vec::new();
        for radius in [0, 1, 100, 5400, 5500, 8191, 8192, Hex::LIMIT] {
            for turns in 0..6 {
                let hex = Hex::new(radius, -rng.i32(0..=radius)).rotate(turns);
                points.extend(layout.corners(hex).into_iter().cycle().take(64));
            }
        }
        for index in 0..600 {
            points.extend([layout.origin(); 64]);
            let far = |at| at + (rng.f64() - 0.5) * 2_f64.powi(index / 10);
            points.push(match index % 10 {
                0 => [f64::from_bits(rng.u64(..)), layout.origin()[1]],
                1 => [layout.origin()[0], f64::NAN],
                _ => layout.origin().map(far),
            });
        }
        check_picks(&layout, &points, |point| layout.hex_at(point));
    }
}
