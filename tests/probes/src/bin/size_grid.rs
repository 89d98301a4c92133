//! A radius-40 byte grid over a zeroed static.
#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore::{Grid, Hex, Shape};

const BOARD: Shape = Shape::hexagon(40);
static mut CELLS: [u8; BOARD.len()] = [0; BOARD.len()];

hexcore_probes::link_only!(|| {
    // SAFETY: there is one thread and no interrupt, and this is the only use of `CELLS`.
    let cells = unsafe { &mut *black_box(&raw mut CELLS) };
    black_box(Grid::from_mut_slice(BOARD, cells).get_mut(black_box(Hex::ZERO))).is_some()
});
