//! Picking in `f64`.
