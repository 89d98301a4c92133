//! Inverting the bits of a plane that are cells.
//!
//! Plainly: work out which bits of each word are cells, and flip those. Where there are vectors:
//! 1. Each slanting border crosses a strip as a *stair*, which is the same in every strip. So the
//!    bits to the left of it come from a table.
//! 2. The cells are to the right of the first stair, to the left of the second, and all those in
//!    the rows between. Where the stairs overlap, flipping the rows that they share mends them.
//! 3. Each piece of a folded shape is a part of the box, moved. So it is flipped in the same way.

use core::{hint::cold_path, ops::Range};

use super::{Area, Frame};
use crate::{maps::bits_below, planes::lanes::LANES};

impl Frame {
    pub(in crate::planes) fn invert_cells(&self, words: &mut [u32]) {
        if LANES == 1 {
            return self.for_each_word(|index, strip, row| {
                if let Some(word) = words.get_mut(index) {
                    *word ^= self.cells(strip, row);
                }
            });
        }
        let Some(fold) = &self.fold else {
            let (columns, rows) = self.area.size();
            return self.flip_part(words, [0..columns, 0..rows], (0, 0));
        };
        for piece in 0..fold.count(&self.area) {
            self.flip_part(words, fold.bounds(&self.area, piece), fold.shift(piece));
        }
    }

    /// Flips the cells in some columns and rows of the box, which the plane holds moved by `shift`.
    fn flip_part(&self, words: &mut [u32], [columns, rows]: [Range<i32>; 2], shift: (i32, i32)) {
        let top = (rows.start + shift.1).max(0);
        let bottom = (rows.end + shift.1).min(self.height() as i32).max(top);
        for strip in (columns.start + shift.0) >> 5..(columns.end + shift.0 + 31) >> 5 {
            let (first, left) = (strip as u32 as usize * self.height(), 32 * strip - shift.0);
            if let Some(words) = words.get_mut(first + top as usize..first + bottom as usize) {
                let mut in_part = u32::MAX;
                if left < columns.start || columns.end < left + 32 {
                    cold_path();
                    in_part = bits_below(columns.end - left) & !bits_below(columns.start - left);
                }
                flip_strip(&self.area, words, (left, top - shift.1), in_part);
            }
        }
    }
}

/// Flips the cells among the `wanted` bits of words that start at a column and a row of the box.
#[inline(always)]
fn flip_strip(area: &Area, words: &mut [u32], (left, top): (i32, i32), wanted: u32) {
    let ((start, len), [across, down]) = (area.band, area.slant);
    let gap = start + i32::from(across) - ((left + 32) << across);
    let stair: &[u32] = match (across, down, gap & 1) {
        (0, 0, _) => const { &stair::<32>(62, 2) },
        (1, ..) => const { &stair::<64>(63, 1) },
        (.., 1) => const { &stair::<16>(62, 4) },
        _ => const { &stair::<16>(60, 4) },
    };
    // The words in which the two borders come into the strip.
    let first = (gap >> down) + 1 - top;
    let second = first + (len >> down) as i32;
    let foot = first + stair.len() as i32;
    let mut between = 0..words.len();
    if foot > 0 {
        flip_stair(words, first, stair, [u32::MAX, wanted]);
        between.start = words.len().min(foot as usize);
    }
    if second < words.len() as i32 {
        flip_stair(words, second, stair, [0, wanted]);
        between.end = second.max(0) as usize;
    }
    let (from, to) = (
        between.start.min(between.end),
        between.start.max(between.end),
    );
    if let Some(words) = words.get_mut(from..to) {
        // The compiler would take only eight words at a time.
        let (blocks, rest) = words.as_chunks_mut::<16>();
        blocks
            .iter_mut()
            .for_each(|block| *block = block.map(|word| word ^ wanted));
        rest.iter_mut().for_each(|word| *word ^= wanted);
    }
}

/// Flips the `wanted` bits on one `side` of a stair that starts at the word `first`.
#[inline(always)]
fn flip_stair(words: &mut [u32], first: i32, stair: &[u32], [side, wanted]: [u32; 2]) {
    let (words, steps) = match usize::try_from(first) {
        Ok(first) => (words.get_mut(first..), Some(stair)),
        Err(_) => (Some(words), stair.get(-first as usize..)),
    };
    if let (Some(words), Some(steps)) = (words, steps) {
        for (word, step) in words.iter_mut().zip(steps) {
            *word ^= (step ^ side) & wanted;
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
