//! Shapes, containers, sight, regions and labels.

mod containers;
mod field_of_view;
mod labels;
mod lattice;
mod outside_data;
mod regions;
mod shapes;
mod sight;
