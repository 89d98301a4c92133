//! Controllers, calibration and its store.

mod calibration;
mod drivers;
mod ranges;
mod store;
mod store_with_ecc;
mod tape;
