//! The shadow of each wall, worked out beforehand.
//!
//! Mirroring in the eye's row and in the vertical through it keeps rows as rows, so the table
//! covers one *quadrant*: the cells below the eye's row, and not left of the eye. Column 0 of a row
//! is its first cell there. Turning by a sixth would save more, but would cost a transposition.
//!
//! The quadrant is cut into square *tiles* of at most 16 rows and columns. An *entry* is the shadow
//! that one wall casts on one tile, with a word for each row. The low half of the word holds the
//! cells hidden from an eye a hair to one side, and the high half from one a hair to the other.

use crate::coordinates::length;

/// The most rows and columns in a tile.
pub(super) const SIDE: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub(super) radius: u32,
    /// The number of tiles along the quadrant, and of cells along a tile.
    pub(super) tiles: usize,
    pub(super) side: usize,
}

impl Tiling {
    pub(super) const fn new(radius: u32) -> Self {
        let cells = if radius == 0 { 1 } else { radius as usize };
        let tiles = cells.div_ceil(SIDE);
        // This is a division that rounds up, written so that it links no panic.
        let mut side = 1;
        while side * tiles < cells {
            side += 1;
        }
        Self {
            radius,
            tiles,
            side,
        }
    }

    /// The words in the table. Each entry is read as if it had [`SIDE`] rows, so some are spare.
    pub(super) const fn words(&self) -> usize {
        self.start([self.tiles, 0], [0, 0]) + SIDE - self.side
    }

    /// Where the entries start for the `walls` of one tile and the `targets` of another, each
    /// given as row and column. The entries follow in the order of the walls' cells.
    ///
    /// A wall hides nothing above it or to its left, so those pairs of tiles are left out.
    #[inline]
    pub(super) const fn start(&self, targets: [usize; 2], walls: [usize; 2]) -> usize {
        const fn pair(target: usize, wall: usize) -> usize {
            target * (target + 1) / 2 + wall
        }
        let pairs = pair(targets[0], walls[0]) * pair(self.tiles, 0) + pair(targets[1], walls[1]);
        pairs * self.wall_rows() * self.side * self.side
    }

    /// The rows of walls that a tile has entries for.
    ///
    /// They count from the eye's row, and targets count from the next. A wall can hide a cell of its
    /// own row, so a tile takes one row more, unless that is the view's rim.
    #[inline]
    pub(super) const fn wall_rows(&self) -> usize {
        self.side + (self.tiles > 1) as usize
    }

    /// Writes the table into enough `words`.
    pub(super) const fn build(&self, words: &mut [u32]) {
        let mut targets = [0, 0];
        while targets[0] < self.tiles {
            let mut walls = [0, 0];
            while walls[0] <= targets[0] {
                self.build_entries(words, targets, walls);
                walls = next(walls, targets[1] + 1);
            }
            targets = next(targets, self.tiles);
        }
    }

    const fn build_entries(&self, words: &mut [u32], targets: [usize; 2], walls: [usize; 2]) {
        let (side, mut index, mut cell) = (self.side, self.start(targets, walls), [0, 0]);
        while cell[0] < self.wall_rows() {
            let (wall, mut row) = ([walls[0] * side + cell[0], walls[1] * side + cell[1]], 0);
            while row < side && index < words.len() {
                let first = [targets[0] * side + row + 1, targets[1] * side];
                words[index] = shadow(wall, first, side);
                (index, row) = (index + 1, row + 1);
            }
            cell = next(cell, side);
        }
    }
}

/// The next place in rows of `columns`.
const fn next([row, column]: [usize; 2], columns: usize) -> [usize; 2] {
    if column + 1 < columns {
        [row, column + 1]
    } else {
        [row + 1, 0]
    }
}

/// One word of an entry: which of `count` cells, from `first` on, `wall` hides from each eye.
const fn shadow(wall: [usize; 2], first: [usize; 2], count: usize) -> u32 {
    let ((wall_x, wall_y, wall_ring), (mut x, y, mut ring)) = (center(wall), center(first));
    let (mut word, mut column) = (0, 0);
    while wall_ring > 0 && first[0] >= wall[0] && column < count {
        // How far the wall's centre is from the line to the target, and how far its corners reach.
        let aside = x * wall_y - y * wall_x;
        let reach = x + if x > y { x } else { y };
        if wall_ring < ring {
            word |= ((-reach < aside && aside <= reach) as u32) << column;
            word |= ((-reach <= aside && aside < reach) as u32) << (SIDE + column);
        }
        // Past the diagonal, each column is a ring further out.
        (column, x, ring) = (column + 1, x + 2, ring + (3 * x >= y) as u32);
    }
    word
}

/// A cell's `x`, `y` and distance, in units that put its corners at (±1, ±1) and (0, ±2) from it.
const fn center([row, column]: [usize; 2]) -> (i32, i32, u32) {
    let (row, column) = (row as i32, column as i32);
    (2 * column + row % 2, 3 * row, length(column - row / 2, row))
}
