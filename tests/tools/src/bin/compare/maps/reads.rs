//! Reading cells, their neighbours, sides and corners, and whole saved maps.

use std::hint::black_box;

use fastrand::Rng;
use hexcore::{
    ArrayGrid, EdgeMap, Grid, Hex, OffsetKind, Orientation, Shape, Wrap,
    maps::{Layer, Part, VecGrid, VertexMap},
};
use hexx::{
    HexOrientation,
    storage::{HexStore, HexagonalMap, RectMetadata, RombusMap, WrapStrategy},
};

use super::{add, value};
use crate::table::{Table, Work};

const RADIUS: u32 = 32;
const BOARD: Shape = Shape::hexagon(RADIUS);
const READS: usize = 2048;

pub(super) fn cells(table: &mut Table) {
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

/// Adds up the neighbours of every cell.
pub(super) fn neighbors(table: &mut Table, kind: &str, shape: Shape) {
    #[inline(never)]
    fn total(grid: &VecGrid<u32>) -> u32 {
        let mut sum = 0;
        for hex in grid.shape() {
            for (_, value) in grid.neighbors(hex) {
                sum = add(sum, value);
            }
        }
        sum
    }

    /// hexx's cells are listed beforehand, which is quicker than its own iterators.
    fn row(
        table: &mut Table,
        kind: &str,
        shape: Shape,
        name: &str,
        read: impl Fn(hexx::Hex) -> Option<u32>,
    ) {
        let grid = black_box(Grid::vec_from_fn(shape, value));
        let cells: Vec<_> = shape
            .iter()
            .map(|hex| hexx::Hex::new(hex.q(), hex.r()))
            .collect();
        let ours = || total(&grid);
        let theirs = || {
            let mut sum = 0;
            for hex in &cells {
                for next in hex.all_neighbors() {
                    if let Some(value) = read(next) {
                        sum = add(sum, &value);
                    }
                }
            }
            sum
        };
        table.row(
            &format!("neighbors{kind}"),
            Work(shape.len(), "cell"),
            ours,
            name,
            theirs,
        );
        assert_eq!(ours(), theirs());
    }

    // hexx has no triangle, so that is a rhombus with 0 in the other half.
    let value = |hex: hexx::Hex| {
        Some(Hex::new(hex.x, hex.y))
            .filter(|&hex| shape.contains(hex))
            .map_or(0, value)
    };
    let wraps = shape.wrap_mode() == Wrap::All;
    if let Some(radius) = shape.radius() {
        let map = black_box(HexagonalMap::new(hexx::Hex::ZERO, radius, value));
        let wrapped = |hex| {
            map.get(hex)
                .or_else(|| map.get(map.bounds().wrap(hex)))
                .copied()
        };
        match wraps {
            true => row(table, kind, shape, "hexx HexagonalMap, wrap", wrapped),
            false => row(table, kind, shape, "hexx HexagonalMap", |hex| {
                map.get(hex).copied()
            }),
        }
    } else if let Some(stagger) = shape.offset_kind() {
        let size = hexx::UVec2::new(shape.columns(), shape.rows());
        let map = RectMetadata::from_start_dim(hexx::IVec2::ZERO, size)
            .with_orientation(match stagger.orientation() {
                Orientation::Pointy => HexOrientation::Pointy,
                Orientation::Flat => HexOrientation::Flat,
            })
            .with_wrap_strategies([WrapStrategy::Cycle; 2]);
        let map = black_box(map.build(value));
        match wraps {
            true => row(table, kind, shape, "hexx RectMap, wrapped_get", |hex| {
                Some(*map.wrapped_get(hex))
            }),
            false => row(table, kind, shape, "hexx RectMap", |hex| {
                map.get(hex).copied()
            }),
        }
    } else {
        let map = black_box(RombusMap::new(
            hexx::Hex::ZERO,
            shape.rows(),
            shape.columns(),
            value,
        ));
        row(table, kind, shape, "hexx RombusMap", |hex| {
            map.get(hex).copied()
        });
    }
}

/// Random reads of sides and of corners, against those of cells.
pub(super) fn sides_and_corners(table: &mut Table, kind: &str, shape: Shape) {
    #[inline(never)]
    fn total<K: Part>(layer: &Layer<K, u32, Vec<u32>>, keys: &[K]) -> u32 {
        keys.iter().map(|&key| &layer[key]).fold(0, add)
    }

    let mut rng = Rng::with_seed(2);
    let cells: Vec<_> = (0..READS)
        .map(|_| shape.hex_of(rng.usize(..shape.len())).unwrap())
        .collect();
    let edges: Vec<_> = cells
        .iter()
        .map(|hex| hex.edges()[rng.usize(..6)])
        .collect();
    let vertices: Vec<_> = cells
        .iter()
        .map(|hex| hex.vertices()[rng.usize(..6)])
        .collect();
    let (mut sides, mut corners) = (EdgeMap::new_vec(shape, 0), VertexMap::new_vec(shape, 0));
    sides.fill_with(|edge| value(edge.side().0));
    corners.fill_with(|vertex| value(vertex.corner().0));
    let (grid, sides, corners) = black_box((Grid::vec_from_fn(shape, value), sides, corners));

    let by_cell = || total(&grid, &cells);
    let by_side = || total(&sides, &edges);
    let by_corner = || total(&corners, &vertices);
    table.row(
        &format!("edge-get{kind}"),
        Work(READS, "read"),
        by_side,
        "reads of a Grid",
        by_cell,
    );
    table.row(
        &format!("corner-get{kind}"),
        Work(READS, "read"),
        by_corner,
        "reads of a Grid",
        by_cell,
    );
    let owners = edges
        .iter()
        .map(|&edge| shape.wrap_edge(edge).unwrap().side().0);
    assert_eq!(by_side(), owners.map(value).sum::<u32>());
    let owners = vertices
        .iter()
        .map(|&vertex| shape.wrap_vertex(vertex).unwrap().corner().0);
    assert_eq!(by_corner(), owners.map(value).sum::<u32>());
}

/// Loading with postcard, against saving.
pub(super) fn loading(table: &mut Table) {
    let shape = Shape::rectangle(1024, 1024, OffsetKind::OddR);
    let grid = Grid::vec_from_fn(shape, |hex| value(hex) as u8);
    let save = || postcard::to_allocvec(&grid).unwrap();
    let (saved, mut memory) = (save(), vec![0_u8; shape.len()]);
    let load = || postcard::from_bytes::<VecGrid<u8>>(&saved).unwrap();
    let load_in_place = || {
        let input = &mut postcard::Deserializer::from_bytes(&saved);
        Grid::deserialize_into(&mut memory, input).is_ok()
    };
    table.row(
        "load-grid",
        Work(shape.len(), "cell"),
        load,
        "saving it",
        save,
    );
    table.row(
        "load-grid-in-place",
        Work(shape.len(), "cell"),
        load_in_place,
        "saving it",
        save,
    );
    assert!(load() == grid && memory == grid.as_slice());
}
