//! The whole game.

use anyhow::Result;
use hexcore_tools::emulator::Machine;

use crate::{Row, counts, probe, soft_float_routines};

#[rustfmt::skip]
pub(crate) fn measure() -> Result<Vec<Row>> {
    let m0 = counts(Machine::CORTEX_M0, &["count_tactics"])?;
    let game = probe("size_tactics")?;
    Ok(vec![
        ("m0-tactics-flash", "bytes for the game, less its map and art", Some(49_152), game.flash()? - m0["assets"]),
        ("m0-tactics-assets", "bytes of its map and its sprites' pixels", None, m0["assets"]),
        ("m0-tactics-ram", "bytes of its state and peak stack", Some(10_240), game.ram()? + m0["ram"]),
        ("m0-tactics-soft-float", "float routines in it", Some(0), soft_float_routines(&game)?),
    ])
}
