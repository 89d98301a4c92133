//! Inverting the bits of a plane that are cells.
//!
//! Plainly: work out which bits of each word are cells, and flip those. Where there are vectors:
//! 1. Each slanting border crosses a strip as a *stair*, which is the same in every strip. So the
//!    bits to the left of it come from a table.
//! 2. The cells are to the right of the first stair, to the left of the second, and all those in
//!    the rows between. Where the stairs overlap, flipping the rows that they share mends them.

use super::Frame;
use crate::{maps::bits_below, planes::lanes::LANES};

impl Frame {
    pub(in crate::planes) fn invert_cells(&self, words: &mut [u32]) {
        if LANES == 1 || self.is_folded() {
            return self.for_each_word(|index, strip, row| {
                if let Some(word) = words.get_mut(index) {
                    *word ^= self.cells(strip, row);
                }
            });
        }
        let ((columns, rows), (start, len)) = (self.area.size(), self.area.band);
        let [across, down] = self.area.slant;
        let stair: &[u32] = match (across, down, start & 1) {
            (0, 0, _) => const { &stair::<32>(62, 2) },
            (1, ..) => const { &stair::<64>(63, 1) },
            (.., 1) => const { &stair::<16>(62, 4) },
            _ => const { &stair::<16>(60, 4) },
        };
        for strip in 0..self.strips() {
            let words = words.get_mut(strip * self.height()..).unwrap_or_default();
            let words = words.get_mut(..rows as usize).unwrap_or_default();
            let (left, right) = (32 * strip as i32, 32 * strip as i32 + 32);
            let in_box = bits_below(columns - left);
            // The rows in which the two borders come into the strip.
            let first = ((start + i32::from(across) - (right << across)) >> down) + 1;
            let second = first + (len >> down) as i32;
            let mut flip_stair = |top: i32, side: u32| {
                let words = words.get_mut(top.max(0) as usize..).unwrap_or_default();
                let steps = stair.get(-top.min(0) as usize..).unwrap_or_default();
                for (word, step) in words.iter_mut().zip(steps) {
                    *word ^= (step ^ side) & in_box;
                }
            };
            flip_stair(first, u32::MAX);
            flip_stair(second, 0);
            let foot = first + stair.len() as i32;
            let [from, to] = [foot.min(second), foot.max(second)].map(|row| row.min(rows).max(0));
            for word in words
                .get_mut(from as usize..to as usize)
                .unwrap_or_default()
            {
                *word ^= in_box;
            }
        }
    }
}

/// The bits to the left of a border, in each row. It starts at `first` and moves left by `pace`,
/// both in half cells.
const fn stair<const ROWS: usize>(first: i32, pace: i32) -> [u32; ROWS] {
    let (mut steps, mut row) = ([0; ROWS], 0);
    while row < ROWS {
        steps[row] = bits_below((first - pace * row as i32) >> 1);
        row += 1;
    }
    steps
}
