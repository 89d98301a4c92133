//! Random reads from a hexagonal map, against hexx.

use std::hint::black_box;

use fastrand::Rng;
use hexcore::{ArrayGrid, Hex, Shape};
use hexx::storage::{HexStore, HexagonalMap};

use crate::table::{Table, Work};

const RADIUS: u32 = 32;
const BOARD: Shape = Shape::hexagon(RADIUS);
const READS: usize = 2048;

pub(crate) fn compare(table: &mut Table) {
    let value = |q: i32, r: i32| (q * 100 + r) as u32;
    let grid = ArrayGrid::<_, { BOARD.len() }>::from_fn(BOARD, |hex| value(hex.q(), hex.r()));
    let map = HexagonalMap::new(hexx::Hex::ZERO, RADIUS, |hex| value(hex.x, hex.y));
    let (grid, map) = black_box((grid, map));

    let mut rng = Rng::with_seed(1);
    let cells: Vec<Hex> = (0..READS)
        .map(|_| BOARD.hex_of(rng.usize(..BOARD.len())).unwrap())
        .collect();
    let peer_cells: Vec<_> = cells
        .iter()
        .map(|hex| hexx::Hex::new(hex.q(), hex.r()))
        .collect();
    let add = |sum: u32, value: &u32| sum.wrapping_add(*value);
    let ours = || cells.iter().filter_map(|&hex| grid.get(hex)).fold(0, add);
    let theirs = || {
        peer_cells
            .iter()
            .filter_map(|&hex| map.get(hex))
            .fold(0, add)
    };
    table.row(
        "grid-get",
        Work(READS, "read"),
        ours,
        "hexx HexagonalMap",
        theirs,
    );
    assert_eq!(ours(), theirs());
}
