//! The battlefield. All of it is constant, so on a microcontroller it would stay in flash.

use core::num::NonZeroU32;

use hexcore::{Edge, Grid, Hex, OffsetKind, Shape, Step};

pub(crate) const MAP: Shape = Shape::rectangle(16, 9, OffsetKind::OddQ);

pub(crate) const WOODS: u8 = b'f';
pub(crate) const HILL: u8 = b'^';
pub(crate) const LAKE: u8 = b'~';
pub(crate) const TOWN: u8 = b'#';

pub(crate) const TERRAIN: Grid<u8, &[u8]> = Grid::from_slice(
    MAP,
    b"..ff.......^^...\
      ..f.........^...\
      ......f.........\
      ....^.....f...f.\
      #...^....#.....#\
      ...........ff...\
      .f....f.........\
      .ff.~~......^...\
      ....~~....ff^^..",
);

/// Where each side's supplies and reinforcements come from.
pub(crate) const DEPOTS: [Hex; 2] = [Hex::new(0, 4), Hex::new(15, -3)];
pub(crate) const OBJECTIVE: Hex = Hex::new(9, 0);

/// The river runs down the east side of this column in each row.
const WEST_BANK: [i32; 9] = [6, 6, 7, 7, 7, 7, 8, 8, 8];

pub(crate) const BRIDGES: [Edge; 2] = [
    Edge::between(Hex::new(7, -1), Hex::new(8, -1)).unwrap(),
    Edge::between(Hex::new(8, 2), Hex::new(9, 2)).unwrap(),
];

pub(crate) fn is_river(edge: Edge) -> bool {
    let mut banks = edge.hexes().filter(|&hex| MAP.contains(hex)).map(|hex| {
        let offset = hex.to_offset(OffsetKind::OddQ);
        offset.column <= WEST_BANK[offset.row as usize]
    });
    banks.next().zip(banks.next()).is_some_and(|(a, b)| a != b)
}

/// Zones of control and attacks stop at the river, except at a bridge.
pub(crate) fn is_barrier(edge: Edge) -> bool {
    is_river(edge) && !BRIDGES.contains(&edge)
}

pub(crate) fn blocks_sight(hex: Hex) -> bool {
    matches!(TERRAIN[hex], WOODS | HILL | TOWN)
}

pub(crate) fn cost(step: Step) -> Option<NonZeroU32> {
    let ground = match (TERRAIN[step.from], TERRAIN[step.to]) {
        (_, LAKE) => return None,
        (HILL, HILL) => 1,
        (_, HILL) => 3,
        (_, WOODS) => 2,
        _ => 1,
    };
    NonZeroU32::new(if is_barrier(step.edge()) {
        ground + 3
    } else {
        ground
    })
}
