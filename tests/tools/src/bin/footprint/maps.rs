//! Grids and searches.

use anyhow::Result;

use crate::{Row, probe};

#[rustfmt::skip]
pub(crate) fn measure() -> Result<Vec<Row>> {
    let empty = probe("size_empty")?.flash()?;
    let (small, large) = (probe("size_small_map")?.flash()?, probe("size_large_map")?.flash()?);
    let twice = probe("size_second_search")?.flash()?;
    let grid = probe("size_grid")?;
    Ok(vec![
        ("m0-map-flash", "bytes for a grid and A* of 91 cells", Some(6144), small - empty),
        ("m0-second-search-flash", "bytes more for a second cost closure", Some(1024), twice - small),
        ("m0-map-flash-growth", "bytes more for ten times the cells", Some(64), large.saturating_sub(small)),
        ("m0-grid-ram", "bytes of RAM for a static radius-40 byte grid", Some(4924), grid.ram()?),
        ("m0-grid-flash", "bytes of flash for it, with the code to use it", Some(128), grid.flash()? - empty),
    ])
}
