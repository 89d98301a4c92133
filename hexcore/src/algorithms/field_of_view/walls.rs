//! Walls that light falls on, though their centres are dark.

use super::{
    light::{Light, Slope},
    sextant::Ring,
};
use crate::Hex;

/// Calls `see` for each wall of `ring` that some of `light` strikes, and whose centre it misses.
///
/// The closures are `dyn`, so that this code exists once however many views a program casts.
pub(super) fn see_glanced(
    ring: &Ring<'_>,
    light: &Light<'_>,
    blocks: &mut dyn FnMut(Hex) -> bool,
    see: &mut dyn FnMut(Hex),
) {
    let mut wall = |place| ring.cell(place).filter(|&hex| blocks(hex));
    // Two beams can strike one wall. Place 0 counts as done: light that reaches the first wall on
    // a spoke reaches its centre, and that wall hides the rest of the spoke.
    let mut done = 0;
    for beam in light.beams() {
        let lit = beam.lit(ring.number);
        for place in [lit.start.saturating_sub(1), lit.end] {
            if place > done
                && place < ring.number
                && let Some(hex) = wall(place)
            {
                // A wall next to it in the ring takes the rays beyond the joint of the two.
                let (mut low, mut high) = Slope::shadow(place, ring.number);
                if wall(place - 1).is_some() {
                    low = Slope::joint(place - 1, ring.number);
                }
                if wall(place + 1).is_some() {
                    high = Slope::joint(place, ring.number);
                }
                if low.max(beam.low).is_below(high.min(beam.high)) {
                    done = place;
                    if ring.reports(place, hex) {
                        see(hex);
                    }
                }
            }
        }
    }
}
