//! Batch functions on Cortex-M, beside loops of their scalar twins.

use std::collections::HashMap;

use anyhow::Result;
use hexcore_tools::emulator::Machine;

use crate::{Row, counts};

const POINTS: u64 = 1024;

#[rustfmt::skip]
pub(crate) fn measure() -> Result<Vec<Row>> {
    let [m0, m4, m55] = [Machine::CORTEX_M0, Machine::CORTEX_M4F, Machine::CORTEX_M55]
        .map(|machine| counts(machine, &["count_batches"]));
    let (m0, m4, m55) = (m0?, m4?, m55?);
    let each = |name: &str| (m55[name] + POINTS / 2) / POINTS;
    Ok(vec![
        ("m55-pick-instructions", "for each point of a slice of 1,024", Some(5), each("pick")),
        ("m55-pick-slice", "instructions for that whole slice", Some(5500), m55["pick"]),
        ("m55-pick-loop", "for each point in a loop, for comparison", None, each("pick-loop")),
        ("m55-contains-instructions", "for each point of a slice of 1,024", Some(3), each("contains")),
        ("m55-contains-slice", "instructions for that whole slice", Some(3150), m55["contains"]),
        ("m55-contains-loop", "for each point in a loop, for comparison", None, each("contains-loop")),
        ("m55-affine-instructions", "for each point, on an affine layout", Some(7), each("affine")),
        ("m55-pixels-instructions", "for each pixel, on an integer layout", Some(9), each("pixels")),
        ("m55-count-instructions", "for each point counted into a grid", Some(25), each("count")),
        ("m55-batch-percent", "the worst batch function, in % of its loop", Some(125), worst_percent(&m55)),
        ("m4-batch-percent", "the worst batch function, in % of its loop", Some(125), worst_percent(&m4)),
        ("m0-batch-percent", "the worst batch function, in % of its loop", Some(125), worst_percent(&m0)),
    ])
}

fn worst_percent(figures: &HashMap<String, u64>) -> u64 {
    let percent = |(name, &looped): (&String, &u64)| {
        Some((100 * figures[name.strip_suffix("-loop")?]).div_ceil(looped))
    };
    figures.iter().filter_map(percent).max().unwrap_or(u64::MAX)
}
