//! The indices of a cell and of its neighbours, from what is remembered of the cell's *line*.
//!
//! Plainly, each cell goes through its shape's formula. But along a row, or a column of a flat
//! rectangle, all seven indices rise together. So the formula runs once for a line, and any other
//! cell there takes one test and one addition of vectors, whatever the shape.

use super::Node;
use crate::Shape;

/// The lines that are remembered. Any that are this far apart take each other's place.
const LINES: usize = 256;

pub(super) struct Lines {
    columns: u32,
    /// For each line, the [number](Self::number) of its first cell off the rim, and how many there are.
    spans: [(u32, u32); LINES],
    /// What a cell's own index is above its number times the stride. It is in `around` too, but the
    /// next cell waits for it, and a vector is slow to take apart.
    own: [u32; LINES],
    /// The same for its neighbours in direction order, and then for itself.
    around: [[u32; 8]; LINES],
}

impl Lines {
    #[inline(always)]
    pub(super) const fn new(shape: &Shape) -> Self {
        Self {
            columns: shape.columns(),
            spans: [(0, 0); _],
            own: [0; _],
            around: [[0; _]; _],
        }
    }

    /// The index of `node`, and a list of its neighbours' and its own. There are none if it is on
    /// the rim, or its line is not known. `FLAT` tells whether the shape is a flat rectangle.
    #[inline(always)]
    pub(super) fn recall<const FLAT: bool>(&self, node: Node) -> Option<(u32, [u32; 8])> {
        let (line, number, shift) = self.number(node, FLAT);
        let (first, len) = self.spans[line];
        let index = |base: u32| base.wrapping_add(shift);
        (number.wrapping_sub(first) < len)
            .then(|| (index(self.own[line]), self.around[line].map(index)))
    }

    /// Remembers the line of `node`, unless that cell is on the rim, and gives what `recall` would.
    #[inline(always)]
    pub(super) fn learn(&mut self, shape: &Shape, node: Node) -> Option<(u32, [u32; 8])> {
        let (own, [a, b, c, d, e, f]) = shape.inner_site(node.cell())?;
        let (line, number, shift) = self.number(node, !shape.has_straight_rows());
        let (place, len) = shape.place_in_line(node.cell());
        let indices = [a, b, c, d, e, f, own, own].map(|index| index as u32);
        self.spans[line] = (number - place as u32 + 1, len as u32 - 2);
        self.around[line] = indices.map(|index| index.wrapping_sub(shift));
        self.own[line] = self.around[line][6];
        Some((own as u32, indices))
    }

    /// Where the line of `node` is kept, a number that counts up along it, and that times the stride.
    #[inline(always)]
    const fn number(&self, node: Node, is_flat: bool) -> (usize, u32, u32) {
        let (number, stride) = match is_flat {
            true => (node.bits().rotate_left(16), self.columns),
            false => (node.bits(), 1),
        };
        let line = (number >> 16) as usize % LINES;
        (line, number, number.wrapping_mul(stride))
    }
}
