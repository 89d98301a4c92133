//! Reading every cost of a finished wave into a grid.
//!
//! Plainly, a cell's cost is the price of the step along its signpost, plus the cost of the cell
//! that this leads to, its *parent*.
//!
//! 1. The planes are read once, a word at a time, and each cell's slot of the grid gets a *link*:
//!    how many indices away its parent is, and its own entry cost. The rest reads only the grid.
//! 2. A link is replaced by a *total* of the entry costs from the source to the cell. If the parent
//!    has no total yet, the links are followed to a cell that has, and all those between get theirs.
//! 3. The rows, and the cells of each, are taken outward from a source, so most parents come first.
//! 4. On rough ground the next commonest case is a grandparent with a total. That takes no loop.

use super::{
    Signposts,
    state::{self, SIGN, SOURCE},
};
use crate::{
    Direction, Hex, Shape, Wrap,
    maps::Row,
    planes::lanes::{LANES, Lanes},
};

/// A slot with this flag is a link. Its three high bytes are a distance less [`FARTHEST`], which
/// makes them negative. Its low byte is the entry cost twice, ready to be added to a total.
const LINK: u32 = 1 << 31;
const FARTHEST: i32 = 1 << 22;
/// Any other slot is a total, and then these bits of entry cost.
const ENTRY: u32 = 0b1111;
const TWICE: u32 = 0x11;
const UNREACHED: u32 = !LINK;

impl Signposts<'_> {
    /// Whether every distance and total fits in a slot. They do on any map of up to 4 million
    /// cells, and twice that unless the last row meets the first.
    pub(crate) fn fits_slots(&self) -> bool {
        let (len, wrap) = (self.shape().len(), self.shape().wrap_mode());
        len <= (LINK >> 4 >> self.plan.digits) as usize
            && (len <= FARTHEST as usize || matches!(wrap, Wrap::None | Wrap::Columns))
    }

    /// Writes each cell's cost, in index order, and `u32::MAX` out of reach. They must fit.
    pub(crate) fn write_costs(&self, slots: &mut [u32]) {
        slots.fill(UNREACHED);
        if let Some(source) = self.write_links(slots) {
            add_up(&self.shape(), source, slots);
        }
        // A unit that moves inward does not pay for the cell that it starts in.
        let unpaid = if self.start.is_none() { ENTRY } else { 0 };
        for slot in slots {
            *slot = match *slot {
                UNREACHED => u32::MAX,
                total => (total >> 4) - (total & unpaid),
            };
        }
    }

    /// Gives each source its total and each other cell in reach its link. Returns one source.
    fn write_links(&self, slots: &mut [u32]) -> Option<Hex> {
        let (frame, mut source) = (&self.plan.frame, None);
        for strip in 0..frame.strips() {
            for top in (0..frame.height()).step_by(LANES) {
                let number = (strip * frame.height() + top) / LANES;
                let reached = self.block(number);
                if !reached.any() {
                    continue;
                }
                let mut planes = [Lanes::ZERO; 8];
                for (digit, plane) in planes.iter_mut().enumerate().take(self.plan.digits) {
                    *plane = self.cost_digit(number, digit) & reached;
                }
                for digit in 0..SIGN {
                    planes[4 + digit] = self.plane(number, digit) & reached;
                }
                const { assert!(SOURCE == 1) };
                let sources = reached & !(planes[5] | planes[6]);
                let bytes = transpose(planes);
                for lane in 0..LANES {
                    let (word, linked) = ((strip, top + lane), reached.0[lane] & !sources.0[lane]);
                    let bytes = bytes[lane].as_flattened();
                    frame.for_each_run(
                        word,
                        linked,
                        #[inline(always)]
                        |first, cells| link_run(&frame.shape, first, cells, bytes, slots),
                    );
                    let rim = if frame.has_seams() {
                        frame.rim(word.0, word.1)
                    } else {
                        0
                    };
                    frame.for_each_hex(word, sources.0[lane] | linked & rim, |hex| {
                        if self.write_one(hex, slots).is_some_and(|slot| slot < LINK) {
                            source = Some(hex);
                        }
                    });
                }
            }
        }
        source
    }

    /// Writes and gives the slot of a source, or of a cell whose parent may be across a seam.
    #[inline(never)]
    fn write_one(&self, hex: Hex, slots: &mut [u32]) -> Option<u32> {
        let (shape, entry) = (self.shape(), self.entry_cost(hex));
        let index = shape.index_of(hex)?;
        let slot = slots.get_mut(index)?;
        *slot = match self.step(hex) {
            Some(step) => link(shape.index_of(step.to)? as i32 - index as i32) + entry * TWICE,
            None if self.start.is_none() => entry * TWICE,
            None => 0,
        };
        Some(*slot)
    }
}

/// Turns eight planes into a byte for each cell, row by row.
#[inline(always)]
fn transpose(mut words: [Lanes; 8]) -> [[[u8; 4]; 8]; LANES] {
    let mut swap = |words_apart: usize, bits_apart: u32, mask: u32| {
        for low in 0..8 {
            if low & words_apart == 0 {
                let high = (low + words_apart) % 8;
                let differing = (words[low] >> bits_apart ^ words[high]) & Lanes([mask; LANES]);
                words[low] = words[low] ^ differing << bits_apart;
                words[high] = words[high] ^ differing;
            }
        }
    };
    // After these, the byte of bit `n` is byte `n / 8` of word `n % 8`.
    swap(4, 4, 0x0F0F_0F0F);
    swap(2, 2, 0x3333_3333);
    swap(1, 1, 0x5555_5555);
    // After these, each word has four cells that follow one another.
    swap(2, 16, 0x0000_FFFF);
    swap(1, 8, 0x00FF_00FF);
    gather(&words)
}

/// Out of line, or else the compiler would not keep the words in vectors until here.
#[inline(never)]
fn gather(words: &[Lanes; 8]) -> [[[u8; 4]; 8]; LANES] {
    let mut rows = [[[0; 4]; 8]; LANES];
    for (lane, row) in rows.iter_mut().enumerate() {
        for (four, word) in row.iter_mut().zip([0, 4, 1, 5, 2, 6, 3, 7]) {
            *four = words[word % 8].0[lane].to_le_bytes();
        }
    }
    rows
}

/// A link to the parent that is `distance` indices away, with no entry cost yet.
#[inline(always)]
const fn link(distance: i32) -> u32 {
    ((distance - FARTHEST) as u32) << 8
}

/// Links the cells from the first to the last of `cells`, which count from `(q, r)`, as if no
/// parent were across a seam. One that has no signpost is left out of reach.
#[inline(always)]
fn link_run(shape: &Shape, (q, r): (i32, i32), cells: u32, bytes: &[u8], slots: &mut [u32]) {
    let bits = cells.trailing_zeros() as usize..32 - cells.leading_zeros() as usize;
    let (q, bytes) = (q + bits.start as i32, bytes.get(bits).unwrap_or_default());
    let link = |addends: &[u32; 16], byte: u8| {
        addends[usize::from(byte) / 16].wrapping_add(u32::from(byte) * TWICE)
    };
    let (index, distances) = shape.index_and_steps(q, r);
    let (slots, own) = (
        slots.get_mut(index as usize..).unwrap_or_default(),
        addends(distances),
    );
    if shape.has_straight_rows() {
        for (slot, &byte) in slots.iter_mut().zip(bytes) {
            *slot = link(&own, byte);
        }
    } else {
        // High and low columns take turns.
        let other = addends(shape.index_and_steps(q + 1, r).1);
        let mut put = |index: usize, link| slots.get_mut(index).map(|slot| *slot = link);
        let (mut index, (pairs, last)) = (0, bytes.as_chunks());
        for &[first, second] in pairs {
            put(index, link(&own, first));
            put(index + distances[0] as usize, link(&other, second));
            index += shape.columns() as usize + 2;
        }
        if let [byte] = *last {
            put(index, link(&own, byte));
        }
    }
}

/// For each signpost, what makes a link when it is added to the cell's byte times [`TWICE`].
#[inline(always)]
fn addends(distances: [i32; 6]) -> [u32; 16] {
    let mut addends = [UNREACHED; 16];
    for way in Direction::ALL {
        let sign = state::signpost(way);
        addends[sign as usize % 8] = link(distances[way.index()]).wrapping_sub((sign << 4) * TWICE);
    }
    addends
}

/// Replaces every link with a total.
fn add_up(shape: &Shape, source: Hex, slots: &mut [u32]) {
    let middle = shape.row_holding(shape.index_of_member(source));
    let mut settle_row = |row: &Row| {
        let indices = row.indices();
        let (q, r) = row.hex(indices.start).delta_to(source);
        let column = if shape.has_straight_rows() {
            q + r / 2
        } else {
            q
        };
        let end = indices.end.min(slots.len());
        let split = end.min(indices.start + column.max(0) as usize);
        for index in split..end {
            settle(slots, index);
        }
        for index in (indices.start..split).rev() {
            settle(slots, index);
        }
    };
    let (mut row, mut index) = (middle, middle.indices().start);
    while index < shape.len() {
        row.seek(shape, index);
        settle_row(&row);
        index = row.indices().end;
    }
    row = middle;
    while let Some(index) = row.indices().start.checked_sub(1) {
        row.seek(shape, index);
        settle_row(&row);
    }
}

#[inline(always)]
const fn parent(index: usize, link: u32) -> usize {
    (index + FARTHEST as usize).wrapping_add_signed(link as i32 as isize >> 8)
}

/// The index and the slot that the link at `index` leads to.
#[inline(always)]
fn follow(slots: &[u32], index: usize, link: u32) -> (usize, u32) {
    let parent = parent(index, link);
    (parent, slots.get(parent).copied().unwrap_or(0))
}

/// What replaces `link`, when its parent has the total `above`.
#[inline(always)]
const fn total_after(above: u32, link: u32) -> u32 {
    (above & !ENTRY) + (link & 0xFF)
}

#[inline(always)]
fn settle(slots: &mut [u32], index: usize) {
    if let Some(&link @ LINK..) = slots.get(index) {
        match slots.get(parent(index, link)) {
            Some(&above @ ..LINK) => slots[index] = total_after(above, link),
            _ => settle_chain(slots, index, link),
        }
    }
}

#[cold]
fn settle_chain(slots: &mut [u32], mut index: usize, link: u32) {
    let (next, above) = follow(slots, index, link);
    if let (total @ ..LINK, Some(slot)) = (follow(slots, next, above).1, slots.get_mut(index)) {
        return *slot = total_after(total_after(total, above), link);
    }
    let (mut total, mut at) = (0, (index, link));
    while at.1 >= LINK {
        (total, at) = (total + (at.1 & ENTRY), follow(slots, at.0, at.1));
    }
    total += at.1 >> 4;
    while let Some(slot @ LINK..) = slots.get_mut(index) {
        let link = *slot;
        *slot = total << 4 | link & ENTRY;
        (index, total) = (follow(slots, index, link).0, total - (link & ENTRY));
    }
}
