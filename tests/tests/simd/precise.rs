//! `f64` picking against the nearest centre, found in exact integers.

use std::cmp::Ordering;

use fastrand::Rng;
use hexcore::{GeometryError, Hex, Layout, Orientation, PackedHex, PreciseLayout, Size};
use hexcore_simd::Backend;

/// The size of pointy cells, in whole quanta.
#[derive(Clone, Copy, Debug)]
enum Cell {
    Regular { radius: i128 },
    Stretched { width: i128, height: i128 },
}

impl Cell {
    /// Whether `(x, y)` is nearer to the first centre or the second, once cells are made regular.
    fn nearer(self, [x, y]: [i128; 2], cells: [(i128, i128); 2]) -> Ordering {
        let [(m, n), (other_m, other_n)] = cells.map(|(q, r)| (2 * q + r, r));
        match self {
            Self::Stretched { width, height } => {
                let square = |m, n| {
                    let (dx, dy): (i128, i128) = (2 * x - m * width, 4 * y - 3 * n * height);
                    3 * (dx * height).pow(2) + (dy * width).pow(2)
                };
                square(m, n).cmp(&square(other_m, other_n))
            }
            // The squared distances differ by a multiple of `whole - roots * √3`.
            Self::Regular { radius } => {
                let part = |m: i128, n: i128| 3 * radius * (m * m + 3 * n * n) - 12 * y * n;
                let whole = part(m, n) - part(other_m, other_n);
                let roots = 4 * x * (m - other_m);
                (whole * whole.abs()).cmp(&(3 * roots * roots.abs()))
            }
        }
    }

    /// The cell with the nearest centre, by walking downhill from `cell`.
    fn owner(self, point: [i128; 2], mut cell: (i128, i128)) -> (i128, i128) {
        let steps = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];
        while let Some(next) = (steps.iter().map(|step| (cell.0 + step.0, cell.1 + step.1)))
            .find(|&next| self.nearer(point, [next, cell]).is_lt())
        {
            cell = next;
        }
        cell
    }

    fn width_and_height(self) -> [f64; 2] {
        match self {
            Self::Regular { radius } => [3_f64.sqrt(), 2.0].map(|by| by * radius as f64),
            Self::Stretched { width, height } => [width as f64, height as f64],
        }
    }
}

/// A point from five millionths of a cell to half a cell away from a side of `cell`.
fn near_a_side(rng: &mut Rng, size: [f64; 2], (q, r): (i128, i128)) -> [i128; 2] {
    let corners = [[2, 1], [0, 2], [-2, 1], [-2, -1], [0, -2], [2, -1], [2, 1]];
    let (side, along) = (rng.usize(..6), [0.0, rng.f64(), rng.f64()][rng.usize(..3)]);
    let center = [q as f64 + r as f64 / 2.0, r as f64 * 0.75];
    let away = [5e-6, 5e-6, 1e-3, 0.5][rng.usize(..4)];
    [0, 1].map(|axis| {
        let [from, to] = [side, side + 1].map(|corner| f64::from(corners[corner][axis]) / 4.0);
        let at = center[axis] + from + (to - from) * along + away * (2.0 * rng.f64() - 1.0);
        (at * size[axis]) as i128
    })
}

#[test]
fn every_point_a_millionth_from_a_border_gets_the_cell_of_the_nearest_centre() {
    let mut rng = Rng::with_seed(1);
    let (mut checked, mut beyond) = (0, 0);
    for round in 0..320 {
        let (flat, y_up) = (round & 1 != 0, round & 2 != 0);
        let orientation = [Orientation::Pointy, Orientation::Flat][usize::from(flat)];
        let turn = |[x, y]: [i128; 2]| if flat { [y, x] } else { [x, y] };
        // Every number below is a whole number of quanta under 2⁵³, so `f64` holds it exactly.
        let quantum = 2_f64.powi(rng.i32(-70..20));
        let real = |quanta: i128| quanta as f64 * quantum;
        let [first, second] = [(); 2].map(|()| rng.i128(1 << 23..1 << 27));
        let (cell, layout) = if round & 4 == 0 {
            let layout = PreciseLayout::from_circumradius(orientation, real(first));
            (Cell::Regular { radius: first }, layout)
        } else {
            let [width, height] = turn([first, second]).map(real);
            let layout = PreciseLayout::stretched(orientation, width, height);
            let (width, height) = (first, second);
            (Cell::Stretched { width, height }, layout)
        };
        let origin = [(); 2].map(|()| rng.i128(-1 << 52..1 << 52) >> (round % 5 * 10));
        let layout = layout.with_origin(origin.map(real));
        let layout = if y_up { layout.y_up() } else { layout };

        let size = cell.width_and_height();
        let [dx, dy] = size.map(|size| (size / 1e6) as i128 / 2);
        let (mut points, mut expected) = (Vec::new(), Vec::new());
        for _ in 0..200 {
            let reach = [2, 300, Hex::LIMIT.into()][rng.usize(..3)];
            let along = rng.i128(0..=reach);
            let (q, r) = [(reach, -along), (-along, reach), (along, reach - along)][rng.usize(..3)];
            let hint = if rng.bool() { (q, r) } else { (-q, -r) };
            let [x, y] = near_a_side(&mut rng, size, hint);
            let owner = cell.owner([x, y], hint);
            let around = [[-dx, -dy], [dx, -dy], [-dx, dy], [dx, dy]];
            if (around.iter()).all(|[dx, dy]| cell.owner([x + dx, y + dy], owner) == owner) {
                let [x, y] = turn([x, y]);
                points.push([origin[0] + x, origin[1] + if y_up { -y } else { y }].map(real));
                let [q, r] = turn(owner.into());
                expected.push(PackedHex::new(Hex::checked_new(q as i32, r as i32)));
            }
        }
        for (&point, expected) in points.iter().zip(&expected) {
            assert_eq!(layout.hex_at(point), expected.get(), "{point:?} {layout:?}");
        }
        for backend in Backend::available() {
            let mut cells = vec![PackedHex::NONE; points.len()];
            backend.hexes_at(&layout, &points, &mut cells).unwrap();
            assert_eq!(cells, expected, "on {backend}");
        }
        checked += points.len();
        beyond += expected.iter().filter(|cell| cell.get().is_none()).count();
    }
    assert!(checked > 55_000 && beyond > 1000, "{checked}, {beyond}");
}

/// Every number here is exact in both types, borders included.
#[test]
fn ties_centres_and_corners_are_those_of_the_f32_layout() {
    for orientation in [Orientation::Pointy, Orientation::Flat] {
        let (width, height) = (32.0, 16.0);
        let single = Layout::new(orientation, Size::Box { width, height });
        let single = single.with_origin([3.0, -5.0].into());
        let double = PreciseLayout::stretched(orientation, 32.0, 16.0).with_origin([3.0, -5.0]);
        for (single, double) in [(single, double), (single.y_up(), double.y_up())] {
            let widen = |point: hexcore::Point| point.to_array().map(f64::from);
            assert_eq!((double.width(), double.height()), (32.0, 16.0));
            assert_eq!(double.is_y_up(), single.is_y_up());
            assert_eq!(double.origin(), [3.0, -5.0]);
            for point in (-50..50).flat_map(|x| (-50..50).map(move |y| [x as f32, y as f32])) {
                let hex = single.hex_at(point).unwrap();
                assert_eq!(double.hex_at(point.map(f64::from)), Some(hex), "{point:?}");
                assert_eq!(double.center(hex), widen(single.center(hex)));
                assert_eq!(double.corners(hex), single.corners(hex).map(widen));
            }
        }
    }
}

#[test]
fn points_that_are_far_or_no_number_have_no_cell() {
    let layout = PreciseLayout::stretched(Orientation::Pointy, 1.0, 2.0);
    let powers = (15..1024).flat_map(|power| [1.0, 1.5].map(|by| by * 2_f64.powi(power)));
    for far in powers.chain([f64::INFINITY, f64::NAN]) {
        for point in [[far, 0.0], [0.0, far], [far, far], [far, -far]] {
            assert_eq!(layout.hex_at(point), None, "{point:?}");
            assert_eq!(layout.hex_at(point.map(|at| -at)), None, "-{point:?}");
        }
    }
}

#[test]
fn bad_sizes_and_origins_are_errors() {
    use GeometryError::{NotFinite, NotPositive, SizeOutOfRange};
    let flat = Orientation::Flat;
    for (size, error) in [
        (0.0, NotPositive),
        (-1.0, NotPositive),
        (f64::NAN, NotFinite),
        (f64::INFINITY, NotFinite),
        (9e-16, SizeOutOfRange),
        (2e15, SizeOutOfRange),
    ] {
        assert_eq!(PreciseLayout::try_from_circumradius(flat, size), Err(error));
        assert_eq!(PreciseLayout::try_stretched(flat, size, 1.0), Err(error));
        assert_eq!(PreciseLayout::try_stretched(flat, 1.0, size), Err(error));
    }
    for origin in [[f64::NAN, 0.0], [0.0, f64::INFINITY]] {
        let layout = PreciseLayout::from_circumradius(flat, 1.0);
        assert_eq!(layout.try_with_origin(origin), Err(NotFinite));
    }
}

#[test]
fn the_least_and_greatest_cells_have_a_local_layout() {
    for orientation in [Orientation::Pointy, Orientation::Flat] {
        for size in [1e-15, 1e15] {
            for layout in [
                PreciseLayout::from_circumradius(orientation, size),
                PreciseLayout::stretched(orientation, size, size).y_up(),
            ] {
                let cell = hexcore::Hex::new(3, -7);
                let center = layout.center(cell).map(|part| part as f32);
                assert_eq!(layout.local().hex_at(center), Some(cell));
            }
        }
    }
}
