//! `hexcore` against oracles, peers, worked cases and outside data, as one test program.

mod bit_sets;
mod containers;
mod coordinates;
mod edges;
mod field_of_view;
mod float_layout;
mod golden;
mod hexagon;
mod hexx_peer;
mod interop;
mod labels;
mod lattice;
mod outside_data;
mod pixel_layout;
mod regions;
mod search;
mod shapes;
mod sight;
mod zones;

use hexcore::Hex;

const fn hex(q: i32, r: i32) -> Hex {
    Hex::new(q, r)
}

/// The cell with a label in the default format.
fn labelled(label: &str) -> Hex {
    hexcore::wargame::LabelFormat::DEFAULT.parse(label).unwrap()
}
