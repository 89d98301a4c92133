//! Pixels to cells.

use anyhow::Result;
use hexcore_tools::emulator::Machine;

use crate::{Row, counts, probe, soft_float_routines};

#[rustfmt::skip]
pub(crate) fn measure() -> Result<Vec<Row>> {
    let m0 = counts(Machine::CORTEX_M0, &["count_pick", "count_tilted"])?;
    let m4 = counts(Machine::CORTEX_M4F, &["count_pick", "count_tilted"])?;
    let (pick, float) = (probe("size_pick")?, probe("size_float_pick")?);
    let (tilted, all_tilted) = (probe("size_tilted_pick")?, probe("size_tilted")?);
    let empty = probe("size_empty")?.flash()?;
    Ok(vec![
        ("m0-pick-instructions", "exact integer pick, mean over 320x240", Some(75), m0["pick"]),
        ("m0-float-pick-instructions", "float cube rounding, for comparison", None, m0["float-pick"]),
        ("m4-pick-instructions", "exact integer pick, mean over 320x240", Some(55), m4["pick"]),
        ("m4-float-pick-instructions", "float cube rounding, for comparison", None, m4["float-pick"]),
        ("m0-pick-flash", "bytes that integer picking adds", Some(520), pick.flash()? - empty),
        ("m0-float-pick-flash", "bytes that float cube rounding adds", None, float.flash()? - empty),
        ("m0-tilted-pick-instructions", "tilted integer pick, mean over 800x480", Some(70), m0["tilted-pick"]),
        ("m4-tilted-pick-instructions", "tilted integer pick, mean over 800x480", None, m4["tilted-pick"]),
        ("m0-tilted-far-instructions", "the same far off, or on a border", None, m0["tilted-exact"]),
        ("m0-tilt-instructions", "tilting a layout at run time", None, m0["tilt"]),
        ("m0-tilted-span-instructions", "for each row of a tilted key", None, m0["tilted-span"]),
        ("m0-tilted-pick-flash", "bytes that tilted picking adds", None, tilted.flash()? - empty),
        ("m0-tilted-soft-float", "float routines in tilting, picking, drawing", Some(0), soft_float_routines(&all_tilted)?),
    ])
}
