//! Bit sets and bit planes.

mod bit_sets;
