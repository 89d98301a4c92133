//! Which of a cell's six steps the terrain alone would let improve on their cells.
//!
//! [`one_by_one`] is the plain form. x86 tests all six at once, which a compiler does not find.

use core::hint::select_unpredictable;

use super::{
    UNSEEN,
    clock::{Stand, left_at},
};

/// The mark of each neighbour, and its entry, which is a wall's or else below 512.
pub(super) struct Neighbors {
    pub(super) marks: [u32; 6],
    pub(super) entries: [u32; 6],
}

/// A bit for each step that would arrive before the time of its mark.
#[inline(always)]
pub(super) fn sooner<const ANY_LEFT: bool>(stand: Stand, around: &Neighbors) -> u32 {
    cfg_select! {
        target_feature = "sse2" => at_once::<ANY_LEFT>(stand, around),
        _ => one_by_one::<ANY_LEFT>(stand, around),
    }
}

#[cfg_attr(target_feature = "sse2", allow(dead_code))]
#[inline(always)]
fn one_by_one<const ANY_LEFT: bool>(stand: Stand, around: &Neighbors) -> u32 {
    // A mark counts down from `UNSEEN`, so these do too, and then no side needs a subtraction.
    let [now, later] = [stand.now, stand.later].map(|time| i64::from(UNSEEN) - i64::from(time));
    let mut sides = 0;
    for (&mark, &entry) in around.marks.iter().zip(&around.entries).rev() {
        // As a signed number a wall is the least, and so it stays a wall.
        let paid = match ANY_LEFT {
            true => (entry as i32).min(left_at(stand.now) as i32) as u32,
            false => entry,
        };
        let start = select_unpredictable(entry < stand.too_dear, now, later);
        sides = 2 * sides + u32::from(i64::from(paid) + i64::from(mark >> 8) < start);
    }
    sides
}

#[cfg(target_feature = "sse2")]
#[inline(always)]
fn at_once<const ANY_LEFT: bool>(stand: Stand, around: &Neighbors) -> u32 {
    use crate::routes::cpu::{bits, is_above, lanes, splat};
    use safe_arch::{add_i32_m128i, min_i16_m128i, shr_imm_u32_m128i};
    let [now, later] = [stand.now, stand.later].map(|time| UNSEEN.wrapping_sub(time));
    let (marks, entries) = (lanes(around.marks), lanes(around.entries));
    let test = |half: usize| {
        // Lanes compare with a sign, so a wall gives up its top bits, which also leaves room for the sum.
        let entry = entries[half] & splat(u32::MAX >> 2);
        // There is a minimum only for 16 bits. It leaves a wall as it is, since its low half is -1.
        let paid = match ANY_LEFT {
            true => min_i16_m128i(entry, splat(0x7fff_0000 | left_at(stand.now))),
            false => entry,
        };
        let start = splat(later) ^ (is_above(splat(stand.too_dear), entry) & splat(now ^ later));
        is_above(
            start,
            add_i32_m128i(paid, shr_imm_u32_m128i::<8>(marks[half])),
        )
    };
    bits([test(0), test(1)])
}

#[cfg(target_feature = "sse2")]
#[test]
fn six_at_once_are_as_one_by_one() {
    use super::clock::{LAST_TIME, NO_TURN};
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(1), [false; 64]);
    for _ in 0..20_000 {
        let now = rng.u32(..=LAST_TIME);
        let stand = Stand {
            now,
            too_dear: [0, left_at(now) + 1, NO_TURN][rng.usize(..3)],
            later: [now + rng.u32(1..256), NO_TURN][rng.usize(..2)],
        };
        let mut mark =
            || (UNSEEN - [now + rng.u32(..600), UNSEEN][rng.usize(..2)]) << 8 | rng.u32(..256);
        let marks = [(); 6].map(|()| mark());
        let entries = [(); 6].map(|()| [u32::MAX, rng.u32(..512), rng.u32(..9)][rng.usize(..3)]);
        let around = &Neighbors { marks, entries };
        assert_eq!(
            at_once::<true>(stand, around),
            one_by_one::<true>(stand, around)
        );
        assert_eq!(
            at_once::<false>(stand, around),
            one_by_one::<false>(stand, around)
        );
        seen[at_once::<false>(stand, around) as usize] = true;
    }
    assert_eq!(seen, [true; 64]);
}
