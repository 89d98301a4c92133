//! The steps of [`indices`](crate::kernels::indices).

use hexcore::{Shape, terms::ShapeTerms};

use super::{FLUSHED, INVALID, SATURATED, TURN};
use crate::kernels;

/// Loads four cells, and leaves `q` and `r` from the anchor in `q0` and `q1`.
macro_rules! offsets {
    () => {
        "vldrw.u32 q0, [r2]
        vshr.s32 q1, q0, #16
        vmovlb.s16 q0, q0
        vsub.i32 q0, q0, r4
        vsub.i32 q1, q1, r5
        "
    };
}

/// Stores the indices in `q0`. The lanes that are enabled become -1 first, and are summed in `r12`.
macro_rules! store {
    () => {
        "vmovt.i8 q0, #255
        vaddvat.u32 r12, q0
        vstrw.32 q0, [r2], #16
        "
    };
}

pub(crate) fn indices(shape: &Shape, cells: &mut [u32]) -> u32 {
    let (turns, rest) = cells.as_chunks_mut::<TURN>();
    let (_, minus_outside) = match shape.terms() {
        ShapeTerms::Tapered {
            anchor,
            least: [q, r, sum],
            rows,
            anchor_index,
            stride,
        } => {
            #[rustfmt::skip]
            let constants = [anchor.q(), anchor.r(), q, r, sum, anchor_index, stride, rows as i32];
            for_each_four!(
                @loop (turns.as_flattened(), turns.as_flattened()), turns, constants,
                "ldrd r4, r5, [r3, #24]
                vdup.32 q4, r4
                vdup.32 q5, r5
                ldm r3, {{r4, r5, r8-r11}}",
                concat!(
                    offsets!(),
                    "vsub.i32 q2, q0, r8
                    vsub.i32 q3, q1, r9
                    vmax.u32 q2, q2, q3
                    vadd.i32 q3, q0, q1
                    vsub.i32 q3, q3, r10
                    vmax.u32 q2, q2, q3     // the farthest of q, r and q + r from its least
                    vabs.s32 q3, q1
                    vabd.s32 q3, q3, q4
                    vmul.i32 q3, q3, q1
                    vshr.s32 q3, q3, #1
                    vadd.i32 q0, q0, q3
                    vadd.i32 q0, q0, r11    // the index
                    vptt.u32 cs, q2, q5
                    ",
                    store!()
                )
            )
        }
        ShapeTerms::Boxed {
            anchor,
            columns,
            rows,
            parity,
            skew: [by_row, by_column],
        } => {
            let (columns, rows) = (columns as i32, rows as i32);
            let constants = [
                anchor.q(),
                anchor.r(),
                parity,
                columns,
                rows,
                by_row,
                by_column,
            ];
            for_each_four!(
                @loop (turns.as_flattened(), turns.as_flattened()), turns, constants,
                "ldrd r4, r5, [r3, #20]
                vdup.32 q4, r4
                vdup.32 q5, r5
                ldm r3, {{r4, r5, r8-r10}}
                vdup.32 q6, r9
                vdup.32 q7, r10",
                concat!(
                    offsets!(),
                    "vhadd.s32 q2, q1, r8
                    vhadd.s32 q3, q0, r8
                    vand q2, q2, q4
                    vadd.i32 q0, q0, q2     // the column
                    vand q3, q3, q5
                    vadd.i32 q1, q1, q3     // the row
                    vptt.u32 hi, q6, q0
                    vmlat.u32 q0, q1, r9    // the index
                    vcmpt.u32 hi, q7, q1
                    vpnot
                    vpstt
                    ",
                    store!()
                )
            )
        }
    };
    minus_outside.wrapping_neg() + kernels::indices(shape, rest)
}
