//! Filling a set from a closure that may be asked in any order.
//!
//! Plainly: ask about each cell, and set its bit. Such a closure mostly reads a grid, so here:
//! 1. It is asked along straight lines, where one coordinate stays the same. Those are the columns
//!    of a flat rectangle, and otherwise the rows.
//! 2. The loop along a line only gathers bits in a register. It is so short that the compiler copies
//!    it for each formula that a grid may choose, and leaves in it only what changes along the line.
//! 3. The bits of 32 columns are transposed into those of rows.
//!
//! The closure is called from two places. The compiler inlines it in both only because each is deep
//! in loops, so [`line()`] must not become a call.

use core::ops::Range;

use super::{BitSet, bit_set::add_bits};
use crate::{Hex, Shape};

impl BitSet<&mut [u32]> {
    /// Adds the cells for which `member` holds. It is asked once about each.
    pub(crate) fn add_where(&mut self, member: impl FnMut(Hex) -> bool) {
        match self.order.has_straight_rows() {
            true => by_rows(self.order, self.storage, member),
            false => by_columns(self.order, self.storage, member),
        }
    }
}

#[inline(never)]
fn by_rows(shape: Shape, words: &mut [u32], mut member: impl FnMut(Hex) -> bool) {
    for number in 0..shape.rows() as i32 {
        let row = shape.row(number);
        let Range {
            start: mut index,
            end,
        } = row.indices();
        let first = row.hex(index);
        let mut q = first.q();
        while index < end {
            let len = (end - index).min(64);
            let bits = line(q, len, |q| member(Hex::known(q, first.r())));
            add_bits(words, index, bits as u32);
            add_bits(words, index + 32, (bits >> 32) as u32);
            (index, q) = (index + 64, q + 64);
        }
    }
}

#[inline(never)]
fn by_columns(shape: Shape, words: &mut [u32], mut member: impl FnMut(Hex) -> bool) {
    let (columns, rows) = (shape.columns() as usize, shape.rows() as usize);
    for top in (0..rows).step_by(64) {
        let (row, height) = (shape.row(top as i32), (rows - top).min(64));
        for left in row.indices().step_by(32) {
            let mut tile = [0; 32];
            for (bits, index) in tile.iter_mut().zip(left..row.indices().end) {
                let first = row.hex(index);
                *bits = line(first.r(), height, |r| member(Hex::known(first.q(), r)));
            }
            add_tile(words, (left, columns), &mut tile);
        }
    }
}

/// A bit for each of `len` coordinates from `first` on.
#[inline(always)]
fn line(first: i32, len: usize, mut member: impl FnMut(i32) -> bool) -> u64 {
    let (first, mut bits) = (first as i16, 0_u64);
    for at in first..first + len as i16 {
        bits = 2 * bits + u64::from(member(at.into()));
    }
    bits.reverse_bits().rotate_left(len as u32)
}

/// Sets the bits of 32 columns of 64 cells, from the index `first`, in rows that are `columns` long.
fn add_tile(words: &mut [u32], (first, columns): (usize, usize), tile: &mut [u64; 32]) {
    // Each half of the words is a square of bits. Swapping ever smaller corners transposes it.
    swap_corners::<16>(tile);
    swap_corners::<8>(tile);
    swap_corners::<4>(tile);
    swap_corners::<2>(tile);
    swap_corners::<1>(tile);
    for (row, &bits) in tile.iter().enumerate() {
        add_bits(words, first + row * columns, bits as u32);
        add_bits(words, first + (row + 32) * columns, (bits >> 32) as u32);
    }
}

/// In each square of bits that is twice `SIZE` wide, swaps the two corners off its diagonal.
#[inline(always)]
fn swap_corners<const SIZE: usize>(tile: &mut [u64; 32]) {
    let left_halves = u64::MAX / ((1 << SIZE) + 1);
    for [upper, lower] in tile.as_chunks_mut::<SIZE>().0.as_chunks_mut().0 {
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differing = (*upper >> SIZE ^ *lower) & left_halves;
            (*upper, *lower) = (*upper ^ differing << SIZE, *lower ^ differing);
        }
    }
}
