//! The everyday calls on maps, against hexx and against loops over slices, on each kind of shape.

mod by_hand;
mod loops;
mod reads;
mod regions;

use std::hint::black_box;

use hexcore::{
    Hex,
    OffsetKind::{OddQ, OddR},
    Shape, Wrap,
};

use crate::table::Table;

/// Each kind of shape at about 41,000 cells, and what it adds to a row's key.
const SHAPES: [(&str, Shape); 8] = [
    ("", Shape::rectangle(256, 160, OddR)),
    ("-flat", Shape::rectangle(256, 160, OddQ)),
    ("-hexagon", Shape::hexagon(116)),
    (
        "-torus",
        Shape::rectangle(256, 160, OddR).wrapping(Wrap::All),
    ),
    ("-rhombus", Shape::parallelogram(256, 160)),
    ("-triangle", Shape::triangle(286)),
    (
        "-flat-torus",
        Shape::rectangle(256, 160, OddQ).wrapping(Wrap::All),
    ),
    ("-hex-torus", Shape::hexagon(116).wrapping(Wrap::All)),
];

/// What the maps hold.
fn value(hex: Hex) -> u32 {
    (hex.q() * 100 + hex.r()) as u32 % 1000
}

fn add(sum: u32, value: &u32) -> u32 {
    sum.wrapping_add(*value)
}

pub(crate) fn compare(table: &mut Table) {
    reads::cells(table);
    reads::loading(table);
    loops::walks(table, "", 5);
    loops::walks(table, "-far", 16);
    for compare in [
        reads::neighbors,
        loops::stencil,
        reads::sides_and_corners,
        loops::cells,
        regions::compare,
    ] {
        for (kind, shape) in black_box(SHAPES) {
            compare(table, kind, shape);
        }
    }
}
