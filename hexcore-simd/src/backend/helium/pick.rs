//! The steps of [`Pick`](crate::kernels::Pick). Each function says whether it was exact.

use hexcore::terms::{AffineTerms, LayoutTerms};

use super::{FLUSHED, INVALID, SATURATED, Storage, TURN};
use crate::Points;

/// A third with 16 binary places. It gives the nearest third of any number within ±16,000.
const THIRD: u32 = 21_846;
const HALF: u32 = 1 << 15;

/// Stores the cells at the `u` and `v` in the registers so numbered. `q4` holds [`THIRD`], `r11`
/// holds [`HALF`] and `r12` their sum.
///
/// Helium rounds down as it converts, so here the strips are integers. A third lands in the high
/// half of its lane, where `PackedHex` wants `r`, and `q` is shifted in below it.
macro_rules! round {
    () => {
        "vadd.f32 q2, q{v}, q{u}
        vsub.f32 q3, q{v}, q{u}
        vadd.f32 q0, q{u}, q{u}
        vcvtm.s32.f32 q2, q2        // b
        vqshl.s32 q1, q2, #19       // saturates beyond 4,096 strips
        vcvtm.s32.f32 q3, q3        // c
        vqshl.s32 q1, q3, #19
        vcvtm.s32.f32 q0, q0        // a
        vadd.i32 q2, q2, q3
        vmlas.u32 q2, q4, r12       // (b + c + 1) / 3
        vsub.i32 q0, q0, q3
        vmlas.u32 q0, q4, r11       // (a - c) / 3
        vsri.32 q{high}, q{low}, #16
        vstrw.32 q{high}, [r2], #16
        "
    };
}

#[inline]
pub(crate) fn pick<const FLAT: bool>(
    LayoutTerms {
        orientation: _,
        origin,
        scale,
    }: LayoutTerms,
    points: Points<'_>,
    cells: &mut [[u32; TURN]],
) -> bool {
    #[rustfmt::skip]
    let constants = [
        origin.x.to_bits(), origin.y.to_bits(), scale.x.to_bits(), scale.y.to_bits(),
        THIRD, HALF, THIRD + HALF,
    ];
    let status = for_each_four!(
        points,
        cells,
        constants,
        "ldm r3, {{r4, r5, r8-r12}}\n vdup.32 q4, r10",
        concat!(
            "vsub.f32 q0, q0, r4
            vmul.f32 q0, q0, r8     // (x - origin.x) * scale.x
            vsub.f32 q1, q1, r5
            vmul.f32 q1, q1, r9     // (y - origin.y) * scale.y
            ",
            round!()
        ),
        u = const FLAT as u32,
        v = const !FLAT as u32,
        low = const 2 * FLAT as u32,
        high = const 2 * !FLAT as u32
    );
    status & (INVALID | FLUSHED | SATURATED) == 0
}

#[inline]
pub(crate) fn pick_affine<const FLAT: bool>(
    AffineTerms {
        orientation: _,
        origin,
        across,
        down,
    }: AffineTerms,
    points: Points<'_>,
    cells: &mut [[u32; TURN]],
) -> bool {
    #[rustfmt::skip]
    let constants = [
        origin.x.to_bits(), origin.y.to_bits(), across.x.to_bits(), across.y.to_bits(),
        THIRD, HALF, THIRD + HALF, down.x.to_bits(), down.y.to_bits(),
    ];
    let status = for_each_four!(
        points,
        cells,
        constants,
        "ldrd r4, r5, [r3, #28]
        vdup.32 q5, r4
        vdup.32 q6, r5
        ldm r3, {{r4, r5, r8-r12}}
        vdup.32 q4, r10",
        concat!(
            "vsub.f32 q2, q0, r4    // x - origin.x
            vmul.f32 q0, q2, r8
            vsub.f32 q3, q1, r5     // y - origin.y
            vmul.f32 q1, q3, r9
            vadd.f32 q0, q0, q1     // u = x * across.x + y * across.y
            vmul.f32 q2, q2, q5
            vmul.f32 q3, q3, q6
            vadd.f32 q1, q2, q3     // v = x * down.x + y * down.y
            ",
            round!()
        ),
        u = const 0,
        v = const 1,
        low = const 2 * FLAT as u32,
        high = const 2 * !FLAT as u32
    );
    status & (INVALID | FLUSHED | SATURATED) == 0
}
