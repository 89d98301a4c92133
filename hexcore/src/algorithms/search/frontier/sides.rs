//! The six steps out of a cell. This is the only code that is compiled again for each cost closure.

use core::hint::cold_path;

use super::Node;
use crate::{Direction, Hex, Step};

/// For each direction, the cost so far after that step. A sum of two `u32` always fits.
pub(crate) type Totals = [u64; 6];

/// The total of a step that cannot be taken. It improves on nothing.
pub(crate) const FORBIDDEN: u64 = u64::MAX;

/// Prices all the steps out of a cell in one call, so that its being `dyn` costs little.
pub(crate) type Pricer<'a> = dyn FnMut(&Sides, &mut Totals) + 'a;

/// The steps to ask about.
pub(crate) struct Sides {
    pub(crate) from: Hex,
    /// The cost so far at `from`.
    pub(crate) cost: u32,
    /// The cell that each step enters, or [`Node::NONE`] where there is no step.
    pub(crate) to: [Node; 6],
    /// Whether those are just the six cells around, with no rim or seam.
    pub(crate) is_inland: bool,
}

impl Sides {
    /// Only the step from `from` in `direction`, which enters `to`.
    pub(crate) const fn one(from: Hex, cost: u32, direction: Direction, to: Hex) -> Self {
        let mut sides = Self {
            from,
            cost,
            to: [Node::NONE; 6],
            is_inland: false,
        };
        sides.to[direction.index()] = Node::of_cell(to);
        sides
    }

    /// Fills `totals` by asking `total` about each step.
    #[inline(always)]
    pub(crate) fn price(&self, totals: &mut Totals, mut total: impl FnMut(Step) -> u64) {
        let from = self.from;
        let step = |to, direction| Step {
            from,
            to,
            direction,
        };
        if self.is_inland {
            // The same as below, but with constant offsets, so the six share their arithmetic.
            for (direction, answer) in Direction::ALL.into_iter().zip(totals) {
                let offset = direction.offset();
                let to = Hex::known(from.q() + offset.q(), from.r() + offset.r());
                *answer = total(step(to, direction));
            }
            return;
        }
        cold_path();
        for (direction, answer) in Direction::ALL.into_iter().zip(totals) {
            *answer = match self.to[direction.index()] {
                Node::NONE => FORBIDDEN,
                to => total(step(to.cell(), direction)),
            };
        }
    }
}
