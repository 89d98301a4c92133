//! Loops over a whole map, or over the cells around one.

use std::hint::black_box;

use hexcore::{Grid, Hex, Shape};

use super::{SHAPES, add, by_hand::Padded, value};
use crate::table::{Table, Work};

const BY_HAND: &str = "a loop over padded rows";

fn diffuse(own: f32, [a, b, c, d, e, f]: [f32; 6]) -> f32 {
    0.4 * own + 0.1 * (a + b + c + d + e + f)
}

/// One step of diffusion.
pub(super) fn stencil(table: &mut Table, kind: &str, shape: Shape) {
    #[inline(never)]
    fn by_hand(map: &Padded, heat: &mut [f32], next: &mut [f32]) {
        map.copy_seams(heat);
        for (_, row) in &map.rows {
            let (next, len) = (&mut next[row.clone()], row.len());
            let line = |start: usize| &heat[start..][..len];
            let [a, b, c, d, e, f] = map.around(row.start);
            let [own, a, b, c, d, e, f] = [
                line(row.start),
                line(a),
                line(b),
                line(c),
                line(d),
                line(e),
                line(f),
            ];
            for at in 0..len {
                next[at] = diffuse(own[at], [a[at], b[at], c[at], d[at], e[at], f[at]]);
            }
        }
    }
    let (map, heat) = (Padded::new(shape), |hex| value(hex) as f32);
    let (grid, mut next) = (Grid::vec_from_fn(shape, heat), Grid::new_vec(shape, 0.0));
    let (mut array, mut next_array) = (map.array(shape, heat), vec![0.0; map.len]);
    let ours = || grid.stencil_into(&mut next, 0.0, |_, own, around| diffuse(own, around));
    let theirs = || by_hand(&map, &mut array, &mut next_array);
    table.row(
        &format!("stencil{kind}"),
        Work(shape.len(), "cell"),
        ours,
        BY_HAND,
        theirs,
    );
    assert!(
        next.iter()
            .all(|(hex, &heat)| heat == next_array[map.slot(hex)])
    );
}

/// Writing every cell from its coordinates, and listing the cells with a rare value.
pub(super) fn cells(table: &mut Table, kind: &str, shape: Shape) {
    let (map, work) = (Padded::new(shape), || Work(shape.len(), "cell"));
    let (mut grid, mut array) = (Grid::new_vec(shape, 0), vec![0; map.len]);
    let ours = || grid.fill_with(value);
    let theirs = || {
        for (first, row) in &map.rows {
            for (q, slot) in (first.q()..).zip(&mut array[row.clone()]) {
                *slot = (q * 100 + first.r()) as u32 % 1000;
            }
        }
    };
    table.row(&format!("fill-with{kind}"), work(), ours, BY_HAND, theirs);
    assert!(
        grid.iter()
            .all(|(hex, &value)| value == array[map.slot(hex)])
    );

    let ours = || {
        let mut found = vec![];
        for (hex, &value) in &grid {
            if value == 7 {
                found.push((hex.q(), hex.r()));
            }
        }
        found
    };
    let theirs = || {
        let mut found = vec![];
        for (first, row) in &map.rows {
            for (q, &value) in (first.q()..).zip(&array[row.clone()]) {
                if value == 7 {
                    found.push((q, first.r()));
                }
            }
        }
        found
    };
    table.row(&format!("grid-iter{kind}"), work(), ours, BY_HAND, theirs);
    let [ours, theirs] = [ours(), theirs()].map(|mut found| {
        found.sort();
        found
    });
    assert!(ours == theirs && !ours.is_empty());
}

/// Adding up the cells within `radius` of some places, by rows and by rings. By hand, each is tested too.
pub(super) fn walks(table: &mut Table, suffix: &str, radius: i32) {
    const STEPS: [(i32, i32); 6] = [(-1, 1), (-1, 0), (0, -1), (1, -1), (1, 0), (0, 1)];
    let (shape, radius) = black_box((SHAPES[0].1, radius));
    let grid = Grid::vec_from_fn(shape, value);
    let centers: Vec<_> = shape.iter().step_by(397).collect();
    let (values, columns, rows) = (grid.as_slice(), shape.columns(), shape.rows());
    let read = move |q: i32, r: i32| {
        let (column, row) = ((q + (r >> 1)) as u32, r as u32);
        if column < columns && row < rows {
            values[(row * columns + column) as usize]
        } else {
            0
        }
    };
    let by_rows = move |center: Hex| {
        let mut sum = 0;
        for r in -radius..radius + 1 {
            for q in -radius - r.min(0)..radius - r.max(0) + 1 {
                sum += read(center.q() + q, center.r() + r);
            }
        }
        sum
    };
    let by_rings = |center: Hex| {
        let mut sum = read(center.q(), center.r());
        for ring in 1..radius + 1 {
            let (mut q, mut r) = (center.q() + ring, center.r());
            for step in STEPS {
                for _ in 0..ring {
                    sum += read(q, r);
                    (q, r) = (q + step.0, r + step.1);
                }
            }
        }
        sum
    };
    fn total(grid: &Grid<u32, Vec<u32>>, cells: impl Iterator<Item = Hex>) -> u32 {
        let mut sum = 0;
        for hex in cells {
            if let Some(value) = grid.get(hex) {
                sum = add(sum, value);
            }
        }
        sum
    }
    fn sum(grid: &Grid<u32, Vec<u32>>, cells: impl Iterator<Item = Hex>) -> u32 {
        cells.filter_map(|hex| grid.get(hex)).sum()
    }
    let mut row = |key: &str, ours: &dyn Fn(Hex) -> u32, theirs: &dyn Fn(Hex) -> u32| {
        let all =
            |walk: &dyn Fn(Hex) -> u32| centers.iter().map(|&center| walk(center)).sum::<u32>();
        table.row(
            &format!("{key}{suffix}"),
            Work(Hex::ZERO.range(radius as u32).len() * centers.len(), "cell"),
            || all(ours),
            "nested loops over a slice",
            || all(theirs),
        );
        assert_eq!(all(ours), all(theirs));
    };
    let radius = radius as u32;
    row(
        "walk-range",
        &|center| total(&grid, center.range(radius)),
        &by_rows,
    );
    row(
        "walk-spiral",
        &|center| total(&grid, center.spiral(radius)),
        &by_rings,
    );
    row(
        "walk-shape-range",
        &|center| total(&grid, shape.range(center, radius)),
        &by_rings,
    );
    row(
        "walk-range-sum",
        &|center| sum(&grid, center.range(radius)),
        &by_rows,
    );
}
