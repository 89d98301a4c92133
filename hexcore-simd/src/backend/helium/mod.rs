//! Helium, the vector unit of Cortex-M55 and M85: four lanes, in assembly, because stable Rust has
//! no intrinsics for it.
//!
//! Helium takes subnormal numbers as zero, and the scalar functions do not. But it records that in
//! the floating-point status register, as it does a NaN turned into an integer and an integer that
//! saturates. So the loops check nothing. The register is read once after each, and if it shows
//! trouble, the scalar function does those points again.

/// Runs `$step` on each four of the points, and gives the status bits that were raised.
///
/// `$setup` runs once, and finds the words of `$constants` at `r3`. A step finds x in `q0` and y in
/// `q1`. It must store four outputs at `r2`, move `r2` past them, and touch no other memory but to
/// read the constants. Both may use `r4`, `r5`, `r8` to `r12` and every vector register.
///
/// The `@loop` form loads no points. It also gives the last value of `r12`, which starts as zero.
macro_rules! for_each_four {
    ($points:expr, $output:expr, $constants:expr, $setup:expr, $step:expr $(, $($operand:tt)+)?) => {{
        let output: &mut [[_; TURN]] = $output;
        let (status, _) = match $points.0 {
            Storage::Interleaved(pairs) => for_each_four!(
                @loop (pairs, pairs), output, $constants, $setup,
                concat!("vld20.32 {{q0, q1}}, [r0]\n vld21.32 {{q0, q1}}, [r0]!\n", $step)
                $(, $($operand)+)?
            ),
            Storage::Separate(xs, ys) => for_each_four!(
                @loop (xs, ys), output, $constants, $setup,
                concat!("vldrw.u32 q0, [r0], #16\n vldrw.u32 q1, [r1], #16\n", $step)
                $(, $($operand)+)?
            ),
        };
        status
    }};
    (@loop ($xs:expr, $ys:expr), $output:expr, $constants:expr, $setup:expr, $step:expr
        $(, $($operand:tt)+)?) => {{
        let turns = $output.len().min($xs.len() / TURN).min($ys.len() / TURN);
        let (mut status, mut tally) = (0_u32, 0_u32);
        if turns > 0 {
            // SAFETY: the build script has found that the target has these instructions. The loop
            // runs `turns` times, and each slice holds `TURN` items for each. Loads and stores need
            // only the alignment of their items. Every register that changes is named here, but
            // for the status and predicate registers, which are put back.
            unsafe {
                core::arch::asm!(
                    "vmrs r4, fpscr",
                    "vmrs r5, p0",
                    "push {{r4, r5}}",
                    "bic r4, r4, {float_flags}",
                    "bic r4, r4, {saturated}",
                    "vmsr fpscr, r4",
                    $setup,
                    "2:",
                    $step,
                    $step,
                    "le lr, 2b",
                    "vmrs r0, fpscr",
                    "pop {{r4, r5}}",
                    "vmsr fpscr, r4",
                    "vmsr p0, r5",
                    float_flags = const INVALID | FLUSHED,
                    saturated = const SATURATED,
                    $($($operand)+,)?
                    inout("r0") $xs.as_ptr() => status,
                    inout("r1") $ys.as_ptr() => _,
                    inout("r2") $output.as_mut_ptr() => _,
                    in("r3") $constants.as_ptr(),
                    inout("lr") turns => _,
                    out("r4") _, out("r5") _, out("r8") _, out("r9") _,
                    out("r10") _, out("r11") _, inout("r12") tally,
                    out("q0") _, out("q1") _, out("q2") _, out("q3") _,
                    out("q4") _, out("q5") _, out("q6") _, out("q7") _,
                );
            }
        }
        (status, tally)
    }};
}

mod contains;
mod index;
mod pick;
mod pick_pixels;

pub(crate) use contains::{contains_turned, contains_upright};
pub(crate) use index::indices;
pub(crate) use pick::{pick, pick_affine};
pub(crate) use pick_pixels::pick_pixels;

use crate::{Points, kernels::Kernel, points::Storage};

/// The points in one turn of a loop: two vectors.
pub(crate) const TURN: usize = 8;

/// The turns between looks at the status. More cost less, but one bad point spoils them all.
const RUN: usize = 128;

/// The bit of the status register for an invalid operation, such as NaN to an integer.
const INVALID: u32 = 1;
/// The bits for a subnormal operand and a subnormal result, which were taken as zero.
const FLUSHED: u32 = 1 << 7 | 1 << 3;
/// The bit for an integer that saturated.
const SATURATED: u32 = 1 << 27;

/// Fills `output`, which is as long as `points`.
pub(crate) fn run<K: Kernel>(kernel: &K, points: Points<'_, K::Input>, output: &mut [K::Output]) {
    let len = output.len();
    let (mut turns, rest) = output.as_chunks_mut::<TURN>();
    let mut start = 0;
    while !turns.is_empty() {
        let run;
        (run, turns) = turns.split_at_mut(RUN.min(turns.len()));
        let points = points.slice(start..start + run.len() * TURN);
        if !kernel.helium(points, run) {
            run_again(kernel, points, run);
        }
        start += run.len() * TURN;
    }
    if !rest.is_empty() {
        kernel.each(points.slice(start..len), rest);
    }
}

/// Tries a run that failed in parts, so that a lone NaN sends few points to the scalar function.
#[cold]
fn run_again<K: Kernel>(kernel: &K, points: Points<'_, K::Input>, run: &mut [[K::Output; TURN]]) {
    const PART: usize = 4;
    let worth_trying = run.len() > PART;
    for (index, part) in run.chunks_mut(PART).enumerate() {
        let start = index * PART * TURN;
        let points = points.slice(start..start + part.len() * TURN);
        if !(worth_trying && kernel.helium(points, part)) {
            kernel.each(points, part.as_flattened_mut());
        }
    }
}
