//! How many indices away a neighbour is, for a walk that takes one step at a time.
//!
//! Plainly: find the neighbour's index, by the formula for the shape's form. Here:
//! 1. A step crosses from one *line* to the next, or stays in it. The lines are the columns of a
//!    flat rectangle, and otherwise the rows. Only the lesser of the two decides the distance.
//! 2. In a rectangle the distance follows that line's parity. In a hexagon or a triangle it follows
//!    how far the line is from the anchor. Either number is the step's *bend*.
//! 3. So each direction has a base and a gain for each unit of bend, and two steps show both.

use super::{Form, Shape};
use crate::{Direction, Hex, coordinates::six};

/// The distances in index from a cell to its neighbours, where those are inside with no seam between.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Strides {
    by_column: bool,
    /// The bits of a line's number that make the bend.
    mask: i32,
    /// For each direction, what makes the lesser line's number from the cell's `q` or `r`.
    lesser: [i32; 6],
    base: [i32; 6],
    gain: [i32; 6],
}

impl Strides {
    pub(crate) fn new(shape: &Shape) -> Self {
        let by_column = !shape.has_straight_rows();
        let line = |hex: Hex| if by_column { hex.q() } else { hex.r() };
        let mut strides = Self {
            by_column,
            mask: match shape.form {
                Form::Rectangle(_) => 1,
                _ => -1,
            },
            lesser: six(|way| line(way.offset()).min(0) - line(shape.anchor)),
            base: [0; 6],
            gain: [0; 6],
        };
        let [near, far] = [1, 2].map(|by| {
            let (q, r) = (shape.anchor.q() + by, shape.anchor.r() + by);
            let distances = shape.index_and_steps(q, r).1;
            six(|way| (strides.bend(q, r, way), distances[way.index()]))
        });
        for (way, (near, far)) in near.into_iter().zip(far).enumerate() {
            // The two bends are 1 apart, so this product is the quotient.
            strides.gain[way] = (far.1 - near.1) * (far.0 - near.0);
            strides.base[way] = near.1 - strides.gain[way] * near.0;
        }
        strides
    }

    #[inline(always)]
    pub(crate) fn distance(&self, hex: Hex, way: Direction) -> i32 {
        self.base[way.index()] + self.gain[way.index()] * self.bend(hex.q(), hex.r(), way)
    }

    #[inline(always)]
    fn bend(&self, q: i32, r: i32, way: Direction) -> i32 {
        let line = if self.by_column { q } else { r } + self.lesser[way.index()];
        // Above a hexagon's middle, this mirrors the step to the one below.
        (line ^ line >> 31) & self.mask
    }
}
