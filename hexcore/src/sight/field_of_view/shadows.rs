//! What the walls of one ring do to the light that reaches it.

use core::{mem, ops::Range};

use super::{
    light::{Light, Slope, ViewSlot},
    sextant::{Ring, Sextant},
};
use crate::Hex;

/// Takes the `opening` beam through each of `rings` by `pass`, until no light is left.
#[inline(always)]
pub(super) fn shine(
    opening: ViewSlot,
    rings: Range<u32>,
    scratch: &mut [ViewSlot],
    mut pass: impl FnMut(u32, &[ViewSlot], Light<'_>) -> usize,
) {
    let (mut this_ring, mut next_ring) = scratch.split_at_mut(scratch.len() / 2);
    let mut light = Light::new(this_ring);
    light.add(opening.low, opening.high);
    let mut beams = light.len();
    for number in rings {
        let light = this_ring.get(..beams).unwrap_or_default();
        beams = pass(number, light, Light::new(next_ring));
        if beams == 0 {
            break;
        }
        mem::swap(&mut this_ring, &mut next_ring);
    }
}

/// Reports the cells whose centres `light` falls on, and adds what gets by them to `passed`.
///
/// Returns the number of beams that do.
#[inline(always)]
pub(super) fn pass(
    ring: &Ring<'_>,
    light: &[ViewSlot],
    mut passed: Light<'_>,
    blocks: &mut (impl FnMut(Hex) -> bool + ?Sized),
    see: &mut (impl FnMut(Hex) + ?Sized),
) -> usize {
    for beam in light {
        let (lit, mut low, mut high) = (beam.lit(ring.number), beam.low, beam.high);
        let on_map = ring.clip(lit.clone());
        if on_map.is_empty() && ring.is_beyond(beam) {
            continue;
        }
        // The cell on each side of the lit ones can only trim the beam.
        let before = lit.start.wrapping_sub(1);
        if ring.cell(before).is_some_and(&mut *blocks) {
            low = low.max(Slope::shadow(before, ring.number).1);
        }
        if ring.cell(lit.end).is_some_and(&mut *blocks) {
            high = high.min(Slope::shadow(lit.end, ring.number).0);
        }
        for place in on_map {
            let Some(hex) = ring.clipped_cell(place) else {
                continue;
            };
            if ring.reports(place) {
                see(hex);
            }
            if blocks(hex) {
                let (start, end) = Slope::shadow(place, ring.number);
                passed.add(low, start);
                low = end;
            }
        }
        passed.add(low, high);
    }
    passed.len()
}

/// [`pass`] for a ring that meets a border or a seam, or has a sector or lit walls.
///
/// The closures are `dyn`, so that this code exists once however many views a program casts.
#[inline(never)]
pub(super) fn pass_with_care(
    sextant: &Sextant<'_>,
    number: u32,
    light: &[ViewSlot],
    passed: Light<'_>,
    blocks: &mut dyn FnMut(Hex) -> bool,
    see: &mut dyn FnMut(Hex),
) -> usize {
    let ring = &sextant.ring(number);
    if ring.lights_walls() {
        see_glanced(ring, light, blocks, see);
    }
    pass(ring, light, passed, blocks, see)
}

/// Reports each wall that some of `light` strikes, and whose centre it misses.
fn see_glanced(
    ring: &Ring<'_>,
    light: &[ViewSlot],
    blocks: &mut dyn FnMut(Hex) -> bool,
    see: &mut dyn FnMut(Hex),
) {
    let mut wall = |place| ring.cell(place).filter(|&hex| blocks(hex));
    // Two beams can strike one wall. Place 0 counts as done: light that reaches the first wall on
    // a spoke reaches its centre, and that wall hides the rest of the spoke.
    let mut done = 0;
    for beam in light {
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
                    if ring.reports(place) {
                        see(hex);
                    }
                }
            }
        }
    }
}
