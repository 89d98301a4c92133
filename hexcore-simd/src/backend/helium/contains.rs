//! The steps of [`Contains`](crate::kernels::Contains). Each function says whether it was exact.

use hexcore::terms::HexagonTerms;

use super::{FLUSHED, INVALID, SATURATED, Storage, TURN};
use crate::Points;

/// Puts the apothem in `q4` and `r4`, half the radius in `r5`, the limit in `q5`, true in `q6`,
/// false in `q7`, the centre in `r8` and `r9`, and cos, sin and -sin in `r10` to `r12`.
macro_rules! setup {
    () => {
        "ldr r4, [r3, #28]
        vdup.32 q5, r4
        ldm r3, {{r4, r5, r8-r12}}
        vdup.32 q4, r4
        vmov.i32 q6, #1
        vmov.i32 q7, #0
        "
    };
}

/// Tests the `u` and `v` in the registers so numbered. The slanted side is tried only in the lanes
/// that pass the straight one, which joins the two answers. NaN fails either comparison.
macro_rules! test {
    () => {
        "vptttt.f32 ge, q4, q{v}
        vmult.f32 q{u}, q{u}, r4
        vmult.f32 q{v}, q{v}, r5
        vaddt.f32 q0, q0, q1
        vcmpt.f32 ge, q5, q0
        vpsel q0, q6, q7
        vstrb.32 q0, [r2], #4
        "
    };
}

#[inline(always)]
fn constants(terms: &HexagonTerms) -> [f32; 8] {
    let HexagonTerms {
        center,
        axis,
        apothem,
        half_radius,
        limit,
    } = *terms;
    let (cos, sin) = (axis.x, axis.y);
    [
        apothem,
        half_radius,
        center.x,
        center.y,
        cos,
        sin,
        -sin,
        limit,
    ]
}

#[inline]
pub(crate) fn contains_upright<const FLAT: bool>(
    terms: &HexagonTerms,
    points: Points<'_>,
    inside: &mut [[bool; TURN]],
) -> bool {
    let constants = constants(terms);
    let status = for_each_four!(
        points,
        inside,
        constants,
        concat!(setup!(), "vdup.32 q2, r8\n vdup.32 q3, r9"),
        concat!(
            "vabd.f32 q0, q0, q2    // |x - center.x|
            vabd.f32 q1, q1, q3     // |y - center.y|
            ",
            test!()
        ),
        u = const !FLAT as u32,
        v = const FLAT as u32
    );
    status & FLUSHED == 0
}

#[inline]
pub(crate) fn contains_turned(
    terms: &HexagonTerms,
    points: Points<'_>,
    inside: &mut [[bool; TURN]],
) -> bool {
    let constants = constants(terms);
    let status = for_each_four!(
        points,
        inside,
        constants,
        setup!(),
        concat!(
            "vsub.f32 q2, q0, r8    // x - center.x
            vsub.f32 q3, q1, r9     // y - center.y
            vmul.f32 q0, q2, r10
            vmul.f32 q1, q3, r12
            vabd.f32 q0, q0, q1     // u = |x * cos - y * -sin|
            vmul.f32 q1, q3, r10
            vmul.f32 q2, q2, r11
            vabd.f32 q1, q1, q2     // v = |y * cos - x * sin|
            ",
            test!()
        ),
        u = const 0,
        v = const 1
    );
    status & FLUSHED == 0
}
