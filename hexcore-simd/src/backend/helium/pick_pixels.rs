//! The steps of [`PickPixels`](crate::kernels::PickPixels).

use super::{FLUSHED, INVALID, SATURATED, Storage, TURN};
use crate::{Points, kernels::Boxes};

/// Says whether every pixel was near enough to be exact.
///
/// The constants outnumber the registers, so each step loads them in two groups.
#[inline]
pub(crate) fn pick_pixels<const FLAT: bool>(
    boxes: &Boxes,
    pixels: Points<'_, i32>,
    cells: &mut [[u32; TURN]],
) -> bool {
    let Boxes {
        origin,
        middle,
        width,
        pitch,
        cap,
        reach,
    } = *boxes;
    // This shift saturates an offset of more than half of `reach`, or somewhat less.
    let shift = (reach as u32).leading_zeros() + 1;
    #[rustfmt::skip]
    let constants = [
        origin.0 as u32, origin.1 as u32, shift,
        middle.0.to_bits(), middle.1.to_bits(), (1.0 / pitch).to_bits(), (-pitch).to_bits(),
        (-width / 2.0).to_bits(), (1.0 / width).to_bits(), (-width).to_bits(),
        (pitch / 2.0 - 0.25).to_bits(), (width / 2.0).to_bits(), cap.to_bits(), 1,
    ];
    let status = for_each_four!(
        pixels,
        cells,
        constants,
        "ldr r4, [r3, #8]
        vdup.32 q6, r4
        vmov.f32 q7, #0.25",
        "ldm r3!, {{r4, r5, r8-r12}}
        vqsub.s32 q{x}, q{x}, r4
        vqsub.s32 q{y}, q{y}, r5
        vqshl.s32 q2, q0, q6
        vqshl.s32 q2, q1, q6
        vcvt.f32.s32 q0, q0
        vcvt.f32.s32 q1, q1
        vsub.f32 q{x}, q{x}, r9
        vsub.f32 q{y}, q{y}, r10
        vmul.f32 q3, q{y}, r11
        vrintn.f32 q3, q3           // r
        vfma.f32 q{y}, q3, r12      // y in the box
        ldm r3, {{r4, r5, r8-r12}}
        sub r3, r3, #28
        vfma.f32 q{x}, q3, r4
        vmul.f32 q2, q{x}, r5
        vrintn.f32 q2, q2           // q
        vfma.f32 q{x}, q2, r8       // x in the box
        vcvt.s32.f32 q2, q2
        vcvt.s32.f32 q3, q3
        vadd.f32 q{y}, q{y}, r9
        vmul.f32 q{y}, q{y}, r10
        vabd.f32 q4, q{x}, q7
        vmul.f32 q4, q4, r11
        vpttt.f32 gt, q4, q{y}      // above the slanted sides
        vsubt.i32 q3, q3, r12
        vcmpt.f32 gt, q{x}, zr      // and to the right
        vaddt.i32 q2, q2, r12
        vmovnt.i32 q{low}, q{high}
        vstrw.32 q{low}, [r2], #16
        ",
        x = const FLAT as u32,
        y = const !FLAT as u32,
        low = const 2 + FLAT as u32,
        high = const 3 - FLAT as u32
    );
    status & SATURATED == 0
}
