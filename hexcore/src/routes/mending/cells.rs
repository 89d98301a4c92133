//! The cells of a shape by index, and the indices of their neighbours.

use crate::{Direction, Hex, Shape, coordinates::six, maps::Indexer, routes::cpu::prefetch};

#[derive(Clone, Copy)]
pub(crate) struct Cells<'a> {
    pub(crate) shape: Shape,
    indexer: Indexer,
    /// Each cell's coordinates, since working them out takes a division or a square root.
    hexes: &'a [u32],
}

impl<'a> Cells<'a> {
    /// Fills the words that [`Self::new`] takes.
    pub(crate) fn list(shape: Shape, hexes: &mut [u32]) {
        for (word, hex) in hexes.iter_mut().zip(shape) {
            *word = (hex.r() as u32) << 16 | u32::from(hex.q() as u16);
        }
    }

    #[inline]
    pub(crate) fn new(shape: Shape, hexes: &'a [u32]) -> Self {
        let indexer = Indexer::new(&shape);
        Self {
            shape,
            indexer,
            hexes,
        }
    }

    #[inline(always)]
    pub(crate) fn hex(&self, cell: usize) -> Hex {
        let word = self.hexes.get(cell).copied().unwrap_or(0);
        Hex::known((word as i16).into(), word as i32 >> 16)
    }

    /// Starts to fetch what [`Self::hex`] will read.
    #[inline(always)]
    pub(crate) fn prefetch(&self, cell: usize) {
        if let Some(word) = self.hexes.get(cell) {
            prefetch(word);
        }
    }

    /// The index of a cell that is on the map.
    #[inline(always)]
    pub(crate) const fn index(&self, hex: Hex) -> usize {
        self.indexer.index(hex)
    }

    #[inline(always)]
    pub(crate) fn around(&self, cell: usize) -> Around {
        self.around_hex(self.hex(cell))
    }

    /// The neighbours of a cell that is on the map.
    #[inline(always)]
    pub(crate) fn around_hex(&self, hex: Hex) -> Around {
        let (indices, sides) = match self.shape.inner_indices(hex) {
            Some(indices) => (six(|way| indices[way.index()] as u32), 0b11_1111),
            None => {
                let Around { indices, sides } = self.around_rim(hex);
                (six(|way| indices[way.index()]), sides)
            }
        };
        Around { indices, sides }
    }

    #[cold]
    #[inline(never)]
    fn around_rim(&self, hex: Hex) -> Around {
        let (mut indices, mut sides) = ([self.index(hex) as u32; 6], 0);
        for (direction, index) in Direction::ALL.into_iter().zip(&mut indices) {
            if let Some(hex) = self.shape.neighbor(hex, direction) {
                *index = self.index(hex) as u32;
                sides |= 1 << direction.index();
            }
        }
        Around { indices, sides }
    }
}

/// Some neighbours of a cell, each with the direction to it, in direction order.
pub(crate) struct Around {
    /// Where there is no neighbour, the cell itself stands in.
    pub(crate) indices: [u32; 6],
    /// A bit for each direction that is still to come.
    pub(crate) sides: u32,
}

impl Around {
    /// The neighbour in `direction`, which must be there.
    #[inline(always)]
    pub(crate) const fn toward(&self, direction: Direction) -> usize {
        self.indices[direction.index()] as usize
    }

    /// The neighbours that pass a test.
    ///
    /// Which ones pass is too random for a CPU to predict, so all six are tested first, as bits.
    #[inline(always)]
    pub(crate) fn those(mut self, passes: impl Fn(Direction, usize) -> bool) -> Self {
        let mut bits = 0;
        for side in (0..6).rev() {
            bits = 2 * bits + u32::from(passes(Direction::ALL[side], self.indices[side] as usize));
        }
        self.sides &= bits;
        self
    }
}

impl Iterator for Around {
    type Item = (Direction, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let side = self.sides.trailing_zeros() as usize;
        let index = *self.indices.get(side)? as usize;
        self.sides &= self.sides - 1;
        Some((Direction::ALL[side], index))
    }
}

/// The three directions ahead of a step in the one whose index is the low three bits of `side`.
///
/// The other three lead to the cell that the step left and to two beside that one. Where a step
/// costs what its cell does, no best route goes on to them.
#[inline(always)]
pub(crate) const fn ahead(side: u32) -> [Direction; 3] {
    const FANS: [[Direction; 3]; 8] = {
        let [a, b, c, d, e, f] = Direction::ALL;
        [
            [f, b, a],
            [a, c, b],
            [b, d, c],
            [c, e, d],
            [d, f, e],
            [e, a, f],
            [a; 3],
            [a; 3],
        ]
    };
    FANS[side as usize % 8]
}
