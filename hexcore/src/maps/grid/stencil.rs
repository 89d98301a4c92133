//! One step over a whole map, in which each cell follows from itself and its six neighbours.
//!
//! Plainly: look the six up for each cell. Here:
//! 1. Between the ends of a row, the neighbours are in the rows above and below at a fixed offset.
//!    So the loop reads three slices in step, which the compiler does with vectors.
//! 2. Where such a row is off the map, its slice is a short array of the stated value.
//! 3. A flat rectangle's rows zigzag, so its loop takes a high cell and the low one after it.
//! 4. Several cells read the place just past an end of a row, so it is looked up only once.

use core::{cmp::Ordering, ops::Range};

use super::Grid;
use crate::{
    Direction::{MinusR, PlusR},
    Hex, MapError, Shape,
    coordinates::six,
    maps::shape::{NO_CELL, Row},
};

/// The cells that are taken at a time next to a border.
const PIECE: usize = 32;

impl<T: Copy, S: AsRef<[T]>> Grid<T, S> {
    /// Writes `rule(hex, value, neighbors)` for each cell into another grid of the same shape.
    ///
    /// This is one step of an influence map, a fire, a flow of water or a cellular automaton. The
    /// six values are in [direction](crate::Direction::ALL) order. They come from across a seam
    /// where there is one, and a neighbour that is off the map has the value `off_map`.
    ///
    /// ```
    /// use hexcore::{ArrayGrid, Hex, Shape};
    ///
    /// let mut fire = ArrayGrid::<bool, 37>::filled(Shape::hexagon(3), false);
    /// let mut next = fire;
    /// fire[Hex::ZERO] = true;
    ///
    /// fire.stencil_into(&mut next, false, |_, burns, around| burns || around.contains(&true))?;
    /// assert_eq!(next.iter().filter(|&(_, &burns)| burns).count(), 7);
    /// # Ok::<(), hexcore::MapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`MapError::Mismatch`], with `target` unchanged.
    #[doc(alias("diffuse", "convolve", "automaton", "influence"))]
    pub fn stencil_into<U>(
        &self,
        target: &mut Grid<U, impl AsMut<[U]>>,
        off_map: T,
        mut rule: impl FnMut(Hex, T, [T; 6]) -> U,
    ) -> Result<(), MapError> {
        self.shape.same_as(&target.shape)?;
        let source = Source {
            shape: self.shape,
            values: self.as_slice(),
            off_map: [off_map; PIECE + 2],
        };
        let slots = target.as_mut_slice();
        let mut lines = [Line::none(off_map); 3];
        let mut next = self.shape.row(0);
        lines[2] = source.line(&next);
        for number in 1..self.shape.rows() as i32 + 1 {
            let row = next;
            lines = [lines[1], lines[2], Line::none(off_map)];
            if number < self.shape.rows() as i32 {
                next = self.shape.row(number);
                lines[2] = source.line(&next);
            }
            let mut rest = row.indices();
            while let Some(index) = rest.next() {
                source.cell(&row, &lines, index, slots, &mut rule);
                while let Some(done) = source.run(&row, rest.start..rest.end - 1, slots, &mut rule)
                {
                    rest.start += done;
                }
            }
        }
        Ok(())
    }
}

struct Source<'a, T> {
    shape: Shape,
    values: &'a [T],
    off_map: [T; PIECE + 2],
}

/// The values of a row by `q`, with the one just past each end.
#[derive(Clone, Copy)]
struct Line<'a, T> {
    first_q: i32,
    values: &'a [T],
    past: [T; 2],
}

impl<T: Copy> Line<'_, T> {
    /// A row above or below the map, which has a value for no `q`.
    fn none(filler: T) -> Self {
        Self {
            first_q: 2 * Hex::LIMIT,
            values: &[],
            past: [filler; 2],
        }
    }

    #[inline(always)]
    fn get(&self, q: i32) -> Option<T> {
        match (q - self.first_q) as usize {
            at if at < self.values.len() => Some(self.values[at]),
            at if at == self.values.len() => Some(self.past[1]),
            usize::MAX => Some(self.past[0]),
            _ => None,
        }
    }
}

impl<'a, T: Copy> Source<'a, T> {
    #[inline(always)]
    fn line(&self, row: &Row) -> Line<'a, T> {
        let indices = row.indices();
        let before = row.coordinates(indices.start as i32 - 1);
        let after = row.coordinates(indices.end as i32);
        let past = |place| self.value(self.shape.across(place).1);
        Line {
            first_q: before.0 + 1,
            past: [past(before), past(after)],
            values: self.values.get(indices).unwrap_or_default(),
        }
    }

    #[inline(always)]
    fn value(&self, index: usize) -> T {
        self.values.get(index).copied().unwrap_or(self.off_map[0])
    }

    /// Does one cell of `row`, which is the middle one of `lines`.
    #[inline(always)]
    fn cell<U>(
        &self,
        row: &Row,
        [above, own, below]: &[Line<T>; 3],
        index: usize,
        slots: &mut [U],
        rule: &mut impl FnMut(Hex, T, [T; 6]) -> U,
    ) {
        let hex = row.hex(index);
        let around = six(
            #[inline(always)]
            |way| {
                let (q, level) = row.coordinates(index as i32 + way.offset().q());
                let r = hex.r() + way.offset().r();
                let value = match r.cmp(&level) {
                    Ordering::Less => above.get(q),
                    Ordering::Equal => own.get(q),
                    Ordering::Greater => below.get(q),
                };
                value.unwrap_or_else(|| self.value(self.shape.across((q, r)).1))
            },
        );
        if let Some(slot) = slots.get_mut(index) {
            *slot = rule(hex, self.value(index), around);
        }
    }

    /// Does the first cells of `indices`, which are between the ends of `row`, and counts them.
    /// `None` leaves the first one to [`Source::cell`].
    #[inline(always)]
    fn run<U>(
        &self,
        row: &Row,
        indices: Range<usize>,
        slots: &mut [U],
        rule: &mut impl FnMut(Hex, T, [T; 6]) -> U,
    ) -> Option<usize> {
        let (start, zigzag) = (indices.start, !self.shape.has_straight_rows());
        if indices.len() < 2 || (zigzag && row.hex(start).r() != row.hex(start + 1).r()) {
            return None;
        }
        let toward = |way| self.shape.step(row.hex(start), way).1;
        let (above, below) = (toward(MinusR), toward(PlusR));
        let most = if above == NO_CELL || below == NO_CELL {
            PIECE
        } else {
            usize::MAX
        };
        let len = indices.len().min(most) & !usize::from(zigzag);
        // Each slice starts at the first neighbour that it has.
        let line = |index: usize, before| match index {
            NO_CELL => Some(&self.off_map[..]),
            _ => self.values.get(index - before..),
        };
        let lines = [
            line(above, zigzag.into())?,
            line(start, 1)?,
            line(below, 1)?,
        ];
        let slots = slots.get_mut(start..)?.get_mut(..len)?;
        let rule = |at: usize, own, around| rule(row.hex(start + at), own, around);
        if zigzag {
            zigzag_run(lines, slots, rule)?
        } else {
            straight_run(lines, slots, rule)?
        }
        Some(len)
    }
}

/// Never inlined, so that the compiler knows that `slots` overlaps nothing.
#[inline(never)]
fn straight_run<T: Copy, U>(
    [above, own, below]: [&[T]; 3],
    slots: &mut [U],
    mut rule: impl FnMut(usize, T, [T; 6]) -> U,
) -> Option<()> {
    let len = slots.len();
    let (up_left, up_right) = (shifted(above, 0, len)?, shifted(above, 1, len)?);
    let (down_left, down_right) = (shifted(below, 0, len)?, shifted(below, 1, len)?);
    let (left, middle, right) = (
        shifted(own, 0, len)?,
        shifted(own, 1, len)?,
        shifted(own, 2, len)?,
    );
    for at in 0..len {
        let around = [
            right[at],
            down_right[at],
            down_left[at],
            left[at],
            up_left[at],
            up_right[at],
        ];
        slots[at] = rule(at, middle[at], around);
    }
    Some(())
}

#[inline(never)]
fn zigzag_run<T: Copy, U>(
    [above, own, below]: [&[T]; 3],
    slots: &mut [U],
    mut rule: impl FnMut(usize, T, [T; 6]) -> U,
) -> Option<()> {
    let pairs = slots.as_chunks_mut::<2>().0;
    let len = pairs.len();
    let halves = |line| -> Option<[&[[T; 2]]; 2]> {
        let pairs = <[T]>::as_chunks::<2>(line).0;
        Some([shifted(pairs, 0, len)?, shifted(pairs, 1, len)?])
    };
    let (above, own, below) = (halves(above)?, halves(own)?, halves(below)?);
    for at in 0..len {
        // Four columns of each row: the one before the pair, the pair, and the one after.
        let ([a0, a1], [a2, _]) = (above[0][at], above[1][at]);
        let ([o0, o1], [o2, o3]) = (own[0][at], own[1][at]);
        let ([_, b1], [b2, b3]) = (below[0][at], below[1][at]);
        pairs[at] = [
            rule(2 * at, o1, [o2, b1, o0, a0, a1, a2]),
            rule(2 * at + 1, o2, [b3, b2, b1, o1, a2, o3]),
        ];
    }
    Some(())
}

#[inline(always)]
fn shifted<T>(line: &[T], by: usize, len: usize) -> Option<&[T]> {
    line.get(by..)?.get(..len)
}
