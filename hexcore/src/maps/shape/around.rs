//! The six neighbours of a cell, with their indices.
//!
//! Plainly: take each step, wrap it, and find the index of the cell there. Only a step that leaves
//! the shape does that. Each other neighbour is a known number of indices away.

use super::{Shape, Wrap, formula::Site};
use crate::{
    Direction, Hex,
    coordinates::{Adjacent, pack, six},
};

/// The index of a neighbour that is off the map. No slice is this long.
pub(crate) const NO_CELL: usize = usize::MAX;

impl Shape {
    /// Each [`Shape::neighbor`] of `hex`, in direction order.
    #[inline]
    pub fn neighbors(&self, hex: Hex) -> Adjacent<Hex, 6> {
        if self.surrounds(hex, 1) {
            Adjacent::all(hex.inner_neighbors())
        } else {
            Adjacent::of_rim(self.rim_neighbors(hex))
        }
    }

    #[cold]
    fn rim_neighbors(&self, hex: Hex) -> [Option<Hex>; 6] {
        pack(|way| self.neighbor(hex, way))
    }

    /// Each neighbour and its index, which is [`NO_CELL`] off the map.
    #[inline(always)]
    pub(crate) fn around(&self, hex: Hex) -> [(Hex, usize); 6] {
        match self.inner_indices(hex) {
            Some(indices) => {
                let hexes = hex.inner_neighbors();
                six(|way| (hexes[way.index()], indices[way.index()]))
            }
            None => {
                let around = self.rim_around(hex);
                six(|way| around[way.index()])
            }
        }
    }

    #[inline(never)]
    pub(crate) fn rim_around(&self, hex: Hex) -> [(Hex, usize); 6] {
        six(
            #[cfg_attr(not(target_os = "none"), inline(always))]
            |way| match self.step(hex, way) {
                (_, NO_CELL) => (hex, NO_CELL),
                found => found,
            },
        )
    }

    /// One neighbour and its index, which is [`NO_CELL`] off the map.
    #[inline(always)]
    pub(crate) fn step(&self, hex: Hex, way: Direction) -> (Hex, usize) {
        let (q, r) = (hex.q() + way.offset().q(), hex.r() + way.offset().r());
        match self.index_at(q, r) {
            Some(index) => (Hex::known(q, r), index),
            None => self.across((q, r)),
        }
    }

    /// The cell that coordinates outside the shape stand for and its index, or else [`NO_CELL`].
    #[inline(always)]
    pub(crate) fn across(&self, (q, r): (i32, i32)) -> (Hex, usize) {
        match self.wrap {
            Wrap::None => (Hex::ZERO, NO_CELL),
            _ => {
                let (hex, index) = self.wrapped(q, r);
                (hex, index as usize)
            }
        }
    }

    /// The result fits a register, so the caller's usual path stays out of memory.
    #[inline(never)]
    fn wrapped(&self, q: i32, r: i32) -> (Hex, i32) {
        let (q, r) = self.reduce(q - self.anchor.q(), r - self.anchor.r());
        let (q, r) = (q + self.anchor.q(), r + self.anchor.r());
        match self.index_at(q, r) {
            Some(index) => (Hex::known(q, r), index as i32),
            None => (Hex::ZERO, NO_CELL as i32),
        }
    }

    /// The `values` of the neighbours of `hex`, if all six are inside with no seam between.
    #[inline(always)]
    pub(crate) fn inner_values<'a, T>(&self, hex: Hex, values: &'a [T]) -> Option<[&'a T; 6]> {
        let (q, r) = self.anchor.delta_to(hex);
        let Site { index, steps, .. } = self.site(q, r, Some(1))?;
        let [right, down, left, up] = steps;
        // They make three pairs, and one check of bounds serves each.
        let pair = |first: i32, apart: i32| {
            let (first, apart) = (first as u32 as usize, apart as u32 as usize);
            let last = values.get(first + apart)?;
            Some([values.get(first)?, last])
        };
        let [e, f] = pair(index - up, right)?;
        let [d, a] = pair(index - left, left + right)?;
        let [c, b] = pair(index - left + down, left)?;
        Some([a, b, c, d, e, f])
    }

    /// The index of `hex`, with its [`Self::inner_indices`].
    #[inline(always)]
    pub(crate) fn inner_site(&self, hex: Hex) -> Option<(usize, [usize; 6])> {
        let (q, r) = self.anchor.delta_to(hex);
        let site = self.site(q, r, Some(1))?;
        Some((site.index as u32 as usize, site.around()))
    }

    /// The indices of the neighbours of `hex`, if all six are inside with no seam between.
    #[inline(always)]
    pub(crate) fn inner_indices(&self, hex: Hex) -> Option<[usize; 6]> {
        let (q, r) = self.anchor.delta_to(hex);
        Some(self.site(q, r, Some(1))?.around())
    }
}
