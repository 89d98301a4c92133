//! The bytes of one poll, and what they mean.

use crate::{Contact, RawPoint};

// 12-bit differential conversions that leave the converter on, and the plates driven.
const READ_X: u8 = 0xD1;
const READ_Y: u8 = 0x91;
const READ_Z1: u8 = 0xB1;
const READ_Z2: u8 = 0xC1;
/// A conversion that powers down afterwards, which turns PENIRQ back on.
pub(super) const POWER_DOWN: Conversion = [0x90, 0, 0];

const FULL_SCALE: u32 = 0xFFF;
/// How far noise may take Z1 from 0 on an untouched panel.
const Z1_NOISE: u32 = 16;
/// How far noise may take Z2 - Z1 from full scale on an untouched panel.
const GAP_NOISE: u32 = 128;

/// A command, then two bytes for its answer.
type Conversion = [u8; 3];

/// `N` conversions each of X, Y, Z1 and Z2, then one to power down.
// Aligned, it is filled with a few word stores, and links no `memcpy` on a Cortex-M0.
#[repr(align(4))]
pub(super) struct Frame<const N: usize>([[Conversion; N]; 5]);

impl<const N: usize> Frame<N> {
    pub(super) const COMMANDS: Self = Self([
        [[READ_X, 0, 0]; N],
        [[READ_Y, 0, 0]; N],
        [[READ_Z1, 0, 0]; N],
        [[READ_Z2, 0, 0]; N],
        [POWER_DOWN; N],
    ]);

    pub(super) fn bytes(&mut self) -> &mut [u8] {
        self.0.as_flattened_mut()[..4 * N + 1].as_flattened_mut()
    }

    /// The last conversion of each kind.
    pub(super) fn sample(&self) -> Sample {
        let value = |kind: usize| {
            let [_, high, low] = self.0[kind][N - 1];
            u32::from(u16::from_be_bytes([high, low]) >> 3) & FULL_SCALE
        };
        Sample {
            x: value(0),
            y: value(1),
            z1: value(2),
            z2: value(3),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Sample {
    x: u32,
    y: u32,
    z1: u32,
    z2: u32,
}

impl Sample {
    /// With the plates apart, Z1 is at ground and Z2 at the supply. The pressure cannot tell,
    /// since it divides noise by an X that is noise too.
    pub(super) fn plates_are_apart(self) -> bool {
        let Self { z1, z2, .. } = self;
        z2 > z1 + FULL_SCALE - GAP_NOISE || (z1 < Z1_NOISE && z2 > FULL_SCALE / 2)
    }

    /// The touch, unless the values cannot be one.
    #[inline]
    pub(super) fn contact(self, pressure_scale: u32) -> Option<Contact> {
        let Self { x, y, z1, z2 } = self;
        let on_rail = |value| value == 0 || value == FULL_SCALE;
        if on_rail(x) || on_rail(y) || z1 == 0 || z2 < z1 {
            return None;
        }
        let pressure = (pressure_scale * z1).checked_div(x * (z2 - z1) / 64);
        let pressure = pressure
            .and_then(|p| u16::try_from(p).ok())
            .unwrap_or(u16::MAX);
        Some(Contact::new(0, RawPoint::new(x as i32, y as i32)).with_pressure(pressure))
    }
}

/// The touch's resistance is `plate * x/4096 * (z2-z1)/z1`. In its inverse, the 4096 is split
/// between dividend and divisor, so that both fit in 32 bits.
pub(super) const fn pressure_scale(plate_ohms: u16) -> u32 {
    let plate_ohms = if plate_ohms < 64 { 64 } else { plate_ohms };
    64_000_000 / plate_ohms as u32
}
