//! Casting a view.
//!
//! Plainly: for each wall, mark the cells that it hides from an eye a hair to the left, and those
//! that it hides from one a hair to the right. A cell is dark if it is hidden from both. So a line
//! may graze walls on one flank, as [`SightRule::DEFAULT`](crate::SightRule::DEFAULT) has it.
//!
//! 1. The marks of one wall on one tile are an entry of the [table](super::table).
//! 2. The walls of a tile are packed into a few long words, so that the loop over them seldom
//!    ends, and a wall's position in them is the number of its entry.
//! 3. The eye's own row is in no quadrant. It is seen as far as the first wall each way.

use core::array;

use super::{
    View,
    table::{SIDE, Tiling},
};
use crate::{
    Hex, Sector,
    planes::frame::{Frame, bits_below, ones},
};

/// A word for each row of a tile.
type Rows = [u32; SIDE];

pub(super) fn cast(view: &View<'_>, frame: &Frame, walls: &[u32], seen: &mut [u32]) {
    let (origin, sector) = (view.origin, view.sector);
    let plain = sector == Sector::FULL && frame.shape.surrounds(origin, view.radius);
    if plain {
        cast_on::<true>(
            view,
            Map {
                frame,
                origin,
                sector,
                walls,
                seen,
            },
        );
    } else {
        cast_on::<false>(
            view,
            Map {
                frame,
                origin,
                sector,
                walls,
                seen,
            },
        );
    }
}

#[inline(always)]
fn cast_on<const PLAIN: bool>(view: &View<'_>, mut map: Map<'_, PLAIN>) {
    let Tiling { side, tiles, .. } = view.table.tiling;
    let radius = view.radius as i32;
    own_row(&mut map, radius);
    let tiles = (0..tiles).take_while(|tile| tile * side < radius as usize);
    for down in [-1, 1] {
        for row in tiles.clone() {
            for column in tiles.clone() {
                let dark = dark_cells(view, &map, down, [row, column]);
                show(&mut map, radius, side, down, [row, column], dark);
            }
        }
    }
}

fn own_row<const PLAIN: bool>(map: &mut Map<'_, PLAIN>, radius: i32) {
    map.see((0, 0), 1);
    for near in (1..=radius).step_by(32) {
        let walls = map.walls((near, 0));
        map.see(
            (near, 0),
            (walls ^ walls.wrapping_sub(1)) & bits_below(radius + 1 - near),
        );
        if walls != 0 {
            break;
        }
    }
    for near in (1..=radius).step_by(32) {
        let walls = map.walls((-near - 31, 0));
        let count = (walls.leading_zeros() as i32 + 1).min(radius + 1 - near);
        map.see((-near - 31, 0), !bits_below(32 - count));
        if walls != 0 {
            break;
        }
    }
}

/// The vectors to the leftmost cells of `row` in the left and the right tile of a `column`.
/// The left tile counts as [`SIDE`] wide.
#[inline(always)]
fn starts(down: i32, row: usize, first_column: usize) -> [(i32, i32); 2] {
    let (r, odd, first) = (down * row as i32, row as i32 & 1, first_column as i32);
    let middle = (odd - r) >> 1;
    [
        (middle - odd - first - (SIDE as i32 - 1), r),
        (middle + first, r),
    ]
}

/// The dark cells of a tile and of its mirror image on the left, by column.
#[inline(always)]
fn dark_cells<const PLAIN: bool>(
    view: &View<'_>,
    map: &Map<'_, PLAIN>,
    down: i32,
    targets: [usize; 2],
) -> [Rows; 2] {
    let (tiling, side) = (view.table.tiling, view.table.tiling.side);
    let (mut left, mut right) = ([0; SIDE], [0; SIDE]);
    for tile_row in 0..targets[0] + 1 {
        for tile_column in 0..targets[1] + 1 {
            let entries = view
                .table
                .storage
                .get(tiling.start(targets, [tile_row, tile_column])..);
            let entries = entries.unwrap_or_default();
            let rows = if tile_row == targets[0] {
                tiling.wall_rows()
            } else {
                side
            };
            let rows = rows.min((view.radius as usize).saturating_sub(tile_row * side));
            for first in (0..rows).step_by(4) {
                let (mut mirrored, mut straight) = (0_u64, 0_u64);
                for (place, row) in (first..rows.min(first + 4)).enumerate() {
                    let [left, right] = starts(down, tile_row * side + row, tile_column * side);
                    let left = map.walls(left) << SIDE & !bits_below(32 - side as i32);
                    mirrored |= u64::from(left) << 32 >> (place * side);
                    straight |=
                        u64::from(map.walls(right) & bits_below(side as i32)) << (place * side);
                }
                let entries = entries.get(first * side * side..).unwrap_or_default();
                shade(&mut left, entries, side, mirrored.reverse_bits());
                shade(&mut right, entries, side, straight);
            }
        }
    }
    let both_eyes = |rows: &Rows| rows.map(|word| word & word >> SIDE);
    let mut dark = [both_eyes(&left), both_eyes(&right)];
    // Cells straight above or below the eye are in both quadrants, and each has one of their flanks.
    if targets[1] == 0 {
        for row in 0..SIDE {
            let on_axis = (targets[0] * side + row) as u32 & 1;
            let hidden = (left[row] & right[row]) >> SIDE & on_axis;
            dark[0][row] |= hidden;
            dark[1][row] |= hidden;
        }
    }
    dark
}

/// Adds the entries of some `walls` to `hidden`.
#[inline(always)]
fn shade(hidden: &mut Rows, entries: &[u32], side: usize, mut walls: u64) {
    while walls != 0 {
        let start = walls.trailing_zeros() as usize * side;
        if let Some(entry) = entries.get(start..start + SIDE) {
            *hidden = array::from_fn(|row| hidden[row] | entry[row]);
        }
        walls &= walls - 1;
    }
}

/// Sees the cells of a tile and its mirror image that are in range and not dark.
#[inline(always)]
fn show<const PLAIN: bool>(
    map: &mut Map<'_, PLAIN>,
    radius: i32,
    side: usize,
    down: i32,
    [tile_row, tile_column]: [usize; 2],
    [left, right]: [Rows; 2],
) {
    for index in 0..side.min(SIDE).min(radius as usize - tile_row * side) {
        let (row, first_column) = (tile_row * side + index + 1, tile_column * side);
        let columns = radius + 1 - row.div_ceil(2) as i32 - first_column as i32;
        let in_range = bits_below(columns.min(side as i32));
        let starts = starts(down, row, first_column);
        map.see(starts[0], (!left[index] & in_range).reverse_bits() >> SIDE);
        map.see(starts[1], !right[index] & in_range);
    }
}

/// The map as seen from the eye. It is `PLAIN` if the view is all around, and all on the map.
struct Map<'a, const PLAIN: bool> {
    frame: &'a Frame,
    origin: Hex,
    sector: Sector,
    walls: &'a [u32],
    seen: &'a mut [u32],
}

impl<const PLAIN: bool> Map<'_, PLAIN> {
    /// The walls among the 32 cells from a vector on.
    #[inline(always)]
    fn walls(&self, (q, r): (i32, i32)) -> u32 {
        if PLAIN || !self.frame.has_seams() {
            return self
                .frame
                .read(self.walls, (self.origin.q() + q, self.origin.r() + r));
        }
        let mut walls = 0;
        for_each_run(
            self.frame,
            self.origin,
            (q, r),
            u32::MAX,
            |shift, corner| {
                walls |= self.frame.read(self.walls, corner) << shift;
            },
        );
        walls
    }

    /// Sees some of the 32 `cells` from a vector on.
    #[inline(always)]
    fn see(&mut self, (q, r): (i32, i32), mut cells: u32) {
        let (frame, corner) = (self.frame, (self.origin.q() + q, self.origin.r() + r));
        if PLAIN {
            return frame.add(self.seen, corner, cells);
        }
        if self.sector != Sector::FULL {
            let outside = |&bit: &u32| {
                !self
                    .sector
                    .contains(Hex::ZERO, Hex::known(q + bit as i32, r))
            };
            cells = ones(cells)
                .filter(outside)
                .fold(cells, |cells, bit| cells ^ 1 << bit);
        }
        if !frame.has_seams() {
            return frame.add(self.seen, corner, cells & frame.inside(corner));
        }
        for_each_run(frame, self.origin, (q, r), cells, |shift, corner| {
            frame.add(self.seen, corner, cells >> shift & frame.inside(corner));
        });
    }
}

/// Cuts the 32 `cells` from a vector on at the seams. Visits the first bit of each piece, and the
/// cell of the map that it stands for. A piece goes on to the end of that cell's row.
fn for_each_run(
    frame: &Frame,
    origin: Hex,
    (q, r): (i32, i32),
    mut cells: u32,
    mut visit: impl FnMut(u32, (i32, i32)),
) {
    while cells != 0 {
        let first = cells.trailing_zeros();
        let mut len = 1;
        if let Some(hex) = frame.shape.wrap_shifted(origin, q + first as i32, r) {
            visit(first, (hex.q(), hex.r()));
            len = frame.span(hex.r()).end - hex.q();
        }
        cells &= !bits_below(first as i32 + len);
    }
}
