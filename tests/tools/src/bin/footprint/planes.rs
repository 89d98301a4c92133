//! Routes on bit planes.

use anyhow::Result;
use hexcore_tools::emulator::Machine;

use crate::{Row, counts, probe};

#[rustfmt::skip]
pub(crate) fn measure() -> Result<Vec<Row>> {
    let m0 = counts(Machine::CORTEX_M0, &["count_planes"])?;
    let (route, empty) = (probe("size_planes")?, probe("size_empty")?);
    Ok(vec![
        ("m0-planes-instructions", "a route across 631 cells, walked to its end", Some(75_000), m0["route"]),
        ("m0-planes-by-search", "instructions for Search on the same maps", Some(400_000), m0["search"]),
        ("m0-planes-ram", "bytes of scratch and peak stack for it", Some(1024), route.ram()? + m0["stack"]),
        ("m0-planes-map", "bytes for the map, in flash or in RAM", None, m0["map"]),
        ("m0-planes-flash", "bytes of code for it", Some(2048), route.flash()? - empty.flash()? - m0["map"]),
    ])
}
