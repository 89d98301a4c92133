//! Hexagons and layouts.

mod float_layout;
mod hexagon;
mod pixel_layout;
mod pixel_picking;
