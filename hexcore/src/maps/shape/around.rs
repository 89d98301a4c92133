//! The six neighbours of a cell, with their indices.
//!
//! Plainly: take each step, wrap it, and find the index of the cell there. Only a step that leaves
//! the shape does that. Each other neighbour is a known number of indices away.

use super::{Shape, Wrap};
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
        pack(
            self.rim_around(hex)
                .map(|(hex, index)| (index != NO_CELL).then_some(hex)),
        )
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
        let (q, r) = self.anchor.delta_to(hex);
        let (mut around, mut exits) = ([(hex, NO_CELL); 6], 0b111111_i32);
        if let Some(site) = self.site(q, r, Some(0)) {
            let indices = site.around();
            around = six(
                #[inline(always)]
                |way| match site.exits >> way.index() & 1 {
                    0 => (
                        Hex::known(hex.q() + way.offset().q(), hex.r() + way.offset().r()),
                        indices[way.index()],
                    ),
                    _ => (hex, NO_CELL),
                },
            );
            exits = if self.wrap == Wrap::None {
                0
            } else {
                site.exits
            };
        }
        while let Some(&way) = Direction::ALL.get(exits.trailing_zeros() as usize) {
            let (q, r) = (q + way.offset().q(), r + way.offset().r());
            let (q, r) = if self.wrap == Wrap::None {
                (q, r)
            } else {
                self.reduce(q, r)
            };
            if let Some(site) = self.site(q, r, Some(0)) {
                let hex = Hex::known(self.anchor.q() + q, self.anchor.r() + r);
                around[way.index()] = (hex, site.index as usize);
            }
            exits &= exits - 1;
        }
        around
    }

    /// The index of `hex`, with its [`Self::inner_indices`].
    #[cfg(not(any(target_os = "none", feature = "compact")))]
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
