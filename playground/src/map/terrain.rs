//! The ground, and what it does to moving and seeing.

use hexcore::{Grid, Offset, OffsetKind, Shape, Step, VecGrid};

pub(super) const KIND: OffsetKind = OffsetKind::OddQ;
pub(super) const BOARD: Shape = Shape::rectangle(19, 11, KIND);
pub(super) const HIGHEST: u8 = 3;
/// Heights for sight are in quarters of a level.
const LEVEL: i32 = 4;
const EYE: i32 = 3;
const CLIMB_COST: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cover {
    Road,
    Grass,
    Forest,
    Wall,
}

impl Cover {
    pub(super) fn name(self) -> &'static str {
        ["road", "grass", "forest", "wall"][self as usize]
    }

    pub(super) fn cost(self) -> Option<u32> {
        [Some(1), Some(2), Some(4), None][self as usize]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) cover: Cover,
    pub(super) level: u8,
}

impl Cell {
    /// The height that blocks sight.
    pub(super) fn top(self) -> i32 {
        LEVEL * i32::from(self.level) + [0, 0, 4, 10][self.cover as usize]
    }

    /// The height of the eyes of a unit here, which is also what must be seen of the cell.
    pub(super) fn eye(self) -> i32 {
        self.top().max(LEVEL * i32::from(self.level) + EYE)
    }
}

pub(super) type Terrain = VecGrid<Cell>;

pub(super) fn step_cost(terrain: &Terrain, step: Step) -> Option<u32> {
    let (from, to) = (terrain[step.from], terrain[step.to]);
    Some(to.cover.cost()? + CLIMB_COST * u32::from(to.level.saturating_sub(from.level)))
}

/// A valley with a road, two woods, a hill and a walled keep. A digit is grass at that level.
pub(super) fn valley() -> Terrain {
    const ROWS: [&[u8; 19]; 11] = [
        b"fff00ff011110000000",
        b"ff000ff1222110#####",
        b"f0000f01233210#000#",
        b"00000001122100#000#",
        b"00000000111000#0=0#",
        b"00000000000000##=##",
        b"00000000000===00=00",
        b"====000====000===00",
        b"0000===0000ff000000",
        b"0000000000ffff00110",
        b"00##00000fffff01221",
    ];
    Grid::vec_from_fn(BOARD, |hex| {
        let Offset { column, row } = hex.to_offset(KIND);
        let (cover, level) = match ROWS[row as usize][column as usize] {
            b'=' => (Cover::Road, 0),
            b'f' => (Cover::Forest, 0),
            b'#' => (Cover::Wall, 0),
            digit => (Cover::Grass, digit - b'0'),
        };
        Cell { cover, level }
    })
}
