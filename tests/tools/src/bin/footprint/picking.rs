//! Pixels to cells.

use anyhow::Result;
use hexcore_tools::Machine;

use crate::{Row, counts, probe};

#[rustfmt::skip]
pub(crate) fn measure() -> Result<Vec<Row>> {
    let m0 = counts(Machine::CORTEX_M0, &["count_pick"])?;
    let m4 = counts(Machine::CORTEX_M4F, &["count_pick"])?;
    let (pick, float) = (probe("size_pick")?, probe("size_float_pick")?);
    let empty = probe("size_empty")?.flash()?;
    Ok(vec![
        ("m0-pick-instructions", "exact integer pick, mean over 320x240", Some(75), m0["pick"]),
        ("m0-float-pick-instructions", "float cube rounding, for comparison", None, m0["float-pick"]),
        ("m4-pick-instructions", "exact integer pick, mean over 320x240", Some(55), m4["pick"]),
        ("m4-float-pick-instructions", "float cube rounding, for comparison", None, m4["float-pick"]),
        ("m0-pick-flash", "bytes that integer picking adds", Some(520), pick.flash()? - empty),
        ("m0-float-pick-flash", "bytes that float cube rounding adds", None, float.flash()? - empty),
    ])
}
