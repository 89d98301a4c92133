//! Controllers, calibration and its store.

mod calibration;
mod drivers;
mod store;
