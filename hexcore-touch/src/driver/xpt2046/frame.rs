//! The bytes of one poll, and what they mean.

use core::num::NonZeroU32;

use embedded_hal::spi::Operation::{self, TransferInPlace, Write};

use crate::{Contact, RawPoint, arithmetic::quotient};

// 12-bit differential conversions that leave the converter on, and the plates driven.
const READ_X: u8 = 0xD1;
const READ_Y: u8 = 0x91;
const READ_Z1: u8 = 0xB1;
const READ_Z2: u8 = 0xC1;
/// A conversion that powers down afterwards, which turns PENIRQ back on.
///
/// The chip waits for a byte with its top bit set, so zeros only pass time. The first two let it
/// finish a conversion that was cut short, and the last 16 give PENIRQ 50 µs to tell the truth.
pub(super) const POWER_DOWN: [u8; 21] = {
    let mut bytes = [0; _];
    bytes[2] = 0x90;
    bytes
};

const FULL_SCALE: u32 = 0xFFF;
/// How far noise may take Z1 from 0 on an untouched panel.
const Z1_NOISE: u32 = 16;
/// How far noise may take Z2 - Z1 from full scale on an untouched panel.
const GAP_NOISE: u32 = 128;

/// A command, then two bytes for its answer.
type Conversion = [u8; 3];

/// The conversions of X, Y, Z1 and Z2, which the chip's answers replace.
// Aligned, it is filled with a few word stores, and links no `memcpy` on a Cortex-M0.
#[repr(align(4))]
pub(super) struct Frame([Conversion; 4]);

impl Frame {
    pub(super) const COMMANDS: Self = Self([
        [READ_X, 0, 0],
        [READ_Y, 0, 0],
        [READ_Z1, 0, 0],
        [READ_Z2, 0, 0],
    ]);

    /// The transaction for X.
    #[inline(always)]
    pub(super) fn x<const N: usize>(&mut self) -> [Operation<'_, u8>; 2] {
        [settle::<READ_X, N>(), TransferInPlace(&mut self.0[0])]
    }

    /// The transaction for Y.
    #[inline(always)]
    pub(super) fn y<const N: usize>(&mut self) -> [Operation<'_, u8>; 2] {
        [settle::<READ_Y, N>(), TransferInPlace(&mut self.0[1])]
    }

    /// The transaction for Z1 and Z2, which drive the plates alike. It ends the frame.
    #[inline(always)]
    pub(super) fn z<const N: usize>(&mut self) -> [Operation<'_, u8>; 3] {
        let z = TransferInPlace(self.0[2..].as_flattened_mut());
        [settle::<READ_Z1, N>(), z, Write(&POWER_DOWN)]
    }

    pub(super) fn sample(&self) -> Sample {
        let value = |kind: usize| {
            let [_, high, low] = self.0[kind];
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

/// Drives the plates for `COMMAND`, and lets them settle for the time of `N` conversions.
///
/// Zeros pass the time, because a `SpiDevice` that was made without a timer panics on a delay.
#[inline(always)]
fn settle<'a, const COMMAND: u8, const N: usize>() -> Operation<'a, u8> {
    let bytes: &[Conversion; N] = &const {
        let mut bytes = [[0; 3]; N];
        bytes[0][0] = COMMAND;
        bytes
    };
    Write(bytes.as_flattened())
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
        let pressure = NonZeroU32::new(x * (z2 - z1) / 64).map_or(u32::MAX, |resistance| {
            quotient(pressure_scale * z1, resistance)
        });
        let pressure = pressure.try_into().unwrap_or(u16::MAX);
        Some(Contact::new(0, RawPoint::new(x as i32, y as i32)).with_pressure(pressure))
    }
}

/// The touch's resistance is `plate * x/4096 * (z2-z1)/z1`. In its inverse, the 4096 is split
/// between dividend and divisor, so that both fit in 32 bits.
pub(super) const fn pressure_scale(plate_ohms: u16) -> u32 {
    let plate_ohms = if plate_ohms < 64 { 64 } else { plate_ohms };
    64_000_000 / plate_ohms as u32
}
