//! What a search keeps in its scratch memory, and how to reach one cell of it.
//!
//! Each cell has a *signpost* of three bits, and a *countdown* with as many bits as a cost. The
//! signpost is 0 until the wave touches the cell, and then points to the neighbour that did. The
//! countdown is the time left until the cell passes the wave on. It is *due* at 1, and done at 0.

use core::ops::Range;

use crate::{
    Direction,
    planes::{
        frame::{Frame, Place},
        lanes::{LANES, interleaved, read_digits, write_digits},
    },
};

/// The planes of a signpost. Those of the countdown follow them.
pub(super) const SIGN: usize = 3;

/// The signpost of a cell that the wave started from.
pub(super) const SOURCE: u32 = 1;

/// The signpost that points in `direction`.
///
/// Bit 1 stands for the row above, bit 2 for the row below, and both for the cell's own row.
/// Bit 0 chooses between the two neighbours in that row.
#[inline(always)]
pub(super) const fn signpost(direction: Direction) -> u32 {
    match direction {
        Direction::PlusQMinusR => 0b010,
        Direction::MinusR => 0b011,
        Direction::MinusQPlusR => 0b100,
        Direction::PlusR => 0b101,
        Direction::MinusQ => 0b110,
        Direction::PlusQ => 0b111,
    }
}

/// The inverse of [`signpost`].
#[inline(always)]
pub(super) fn direction(sign: u32) -> Option<Direction> {
    const DIRECTIONS: [Option<Direction>; 8] = {
        let (mut table, mut side) = ([None; 8], 0);
        while side < 6 {
            table[signpost(Direction::ALL[side]) as usize] = Some(Direction::ALL[side]);
            side += 1;
        }
        table
    };
    DIRECTIONS[sign as usize % 8]
}

/// The signpost of the cell at `place`, where each cell has `planes` bits.
#[inline(always)]
pub(super) fn sign_at(cells: &[u32], planes: usize, place: Place) -> u32 {
    read_digits(cells, interleaved(place.index, 0, planes), SIGN, place.bit)
}

/// The blocks of one strip that the next sweep has to visit.
///
/// The start is kept inverted, so that zeros are an empty window and both ends widen by `max`.
pub(super) type Window = [u32; 2];

#[inline(always)]
pub(super) const fn window(blocks: Range<usize>) -> Window {
    [!(blocks.start as u32), blocks.end as u32]
}

#[inline(always)]
pub(super) const fn blocks([start, end]: Window) -> Range<usize> {
    !start as usize..end as usize
}

/// A block of the front that may cross to another strip or over a seam, after its strip and index.
pub(super) type Crossing = [u32; 2 + LANES];

/// The scratch memory, in its parts.
pub(super) struct State<'a> {
    /// The signposts and countdowns, [`interleaved`].
    pub(super) cells: &'a mut [u32],
    pub(super) windows: &'a mut [Window],
    /// Empty where the frame has nothing to cross.
    pub(super) crossings: &'a mut [Crossing],
}

impl<'a> State<'a> {
    /// The number of words in the cells and the windows. They start as zeros.
    #[inline(always)]
    pub(super) const fn cleared_words(frame: &Frame, digits: usize) -> usize {
        (SIGN + digits) * frame.words() + 2 * frame.strips
    }

    #[inline(always)]
    pub(super) const fn words(frame: &Frame, digits: usize) -> usize {
        let blocks = frame.words() / LANES * has_crossings(frame) as usize;
        Self::cleared_words(frame, digits) + blocks * (2 + LANES)
    }

    #[inline(always)]
    pub(super) fn new(frame: &Frame, digits: usize, scratch: &'a mut [u32]) -> Option<Self> {
        let (cells, rest) = scratch.split_at_mut_checked((SIGN + digits) * frame.words())?;
        let (windows, crossings) = rest.split_at_mut_checked(2 * frame.strips)?;
        Some(Self {
            cells,
            windows: windows.as_chunks_mut().0,
            crossings: crossings.as_chunks_mut().0,
        })
    }

    /// Gives the cell at `place` a signpost and a countdown, and brings it into the next sweep.
    #[inline(always)]
    pub(super) fn touch(&mut self, digits: usize, place: Place, sign: u32, countdown: u32) {
        let planes = SIGN + digits;
        let first = interleaved(place.index, 0, planes);
        write_digits(
            self.cells,
            first,
            planes,
            place.bit,
            sign | countdown << SIGN,
        );
        if let Some(old) = self.windows.get_mut(place.strip) {
            let new = window(place.index.saturating_sub(1) / LANES..(place.index + 1) / LANES + 1);
            *old = [old[0].max(new[0]), old[1].max(new[1])];
        }
    }
}

/// Whether some neighbours lie in different strips, or across a seam.
#[inline(always)]
pub(super) const fn has_crossings(frame: &Frame) -> bool {
    frame.strips > 1 || frame.has_seams()
}
