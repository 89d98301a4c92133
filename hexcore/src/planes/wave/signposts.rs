//! What a finished wave leaves in its scratch memory, for a `Route` or a `Reach` to read.

use super::state::{self, SIGN, SOURCE};
use crate::{
    Direction, Hex, Shape, Step,
    maps::{CellSet, Order},
    planes::{
        cost_map::Plan,
        lanes::{LANES, Lanes, each_digit},
    },
};

/// The touched cells, each pointing to the neighbour that touched it.
#[derive(Clone, Copy)]
pub(crate) struct Signposts<'a> {
    pub(super) plan: &'a Plan,
    pub(super) costs: &'a [u32],
    pub(super) cells: &'a [u32],
    /// The cell that units move out from, or `None` if they move inward, toward the sources.
    pub(super) start: Option<Hex>,
}

impl Signposts<'_> {
    pub(crate) const fn shape(&self) -> Shape {
        self.plan.frame.shape
    }

    /// Whether `hex` is within the budget. A source is.
    pub(crate) fn contains(&self, hex: Hex) -> bool {
        let place = self.plan.frame.locate(hex);
        place.is_some_and(|place| {
            self.block(place.index / LANES).0[place.index % LANES] & place.bit != 0
        })
    }

    /// The step that the signpost of a cell of the shape points along.
    #[inline(always)]
    pub(crate) fn step(&self, from: Hex) -> Option<Step> {
        let direction = state::direction(self.sign(from))?;
        let offset = direction.offset();
        let to = match self.plan.engine.jumps {
            Some(jumps) => (jumps.neighbor)(&self.plan.frame.shape, from, direction)?,
            None => Hex::known(from.q() + offset.q(), from.r() + offset.r()),
        };
        Some(Step::new(from, to, direction))
    }

    #[inline]
    pub(crate) fn entry_cost(&self, hex: Hex) -> u32 {
        self.plan.cost(self.costs, self.plan.frame.place(hex))
    }

    /// The cost between a cell that is within the budget and its source.
    pub(crate) fn cost(&self, mut hex: Hex) -> u32 {
        let steps = core::iter::from_fn(|| self.step(hex).inspect(|step| hex = step.to));
        steps.map(|step| self.price(step)).sum()
    }

    /// The next cell and its cost, in a walk that goes out along each branch of signposts and back.
    pub(crate) fn after(&self, last: Option<(Hex, u32)>) -> Option<(Hex, u32)> {
        let (shape, mut next_source, mut next_side) = (self.shape(), 0, 0);
        if let Some((mut hex, mut cost)) = last {
            loop {
                let ways = Direction::ALL.into_iter().skip(next_side);
                let mut branches = ways.filter_map(|way| {
                    let back = self.step(shape.neighbor(hex, way)?)?;
                    (back.direction == way.opposite() && self.contains(back.from)).then_some(back)
                });
                if let Some(back) = branches.next() {
                    return Some((back.from, cost + self.price(back)));
                }
                let Some(back) = self.step(hex) else { break };
                (hex, cost) = (back.to, cost - self.price(back));
                next_side = back.direction.opposite().index() + 1;
            }
            next_source = shape.index_of(hex)? + 1;
        }
        let source = match self.start {
            Some(start) => last.is_none().then_some(start),
            None => (next_source..)
                .map_while(|index| shape.hex_of(index))
                .find(|&hex| self.sign(hex) == SOURCE),
        };
        Some((source?, 0))
    }

    #[inline(always)]
    fn sign(&self, hex: Hex) -> u32 {
        state::sign_at(self.plan, self.cells, self.plan.frame.place(hex))
    }

    /// What a unit pays for a step back toward the source, or for its reverse.
    #[inline]
    fn price(&self, back: Step) -> u32 {
        self.entry_cost(if self.start.is_some() {
            back.from
        } else {
            back.to
        })
    }

    /// The cells of one block that are within the budget. Going inward, some may be off the map.
    #[inline(always)]
    pub(super) fn block(&self, number: usize) -> Lanes {
        let (digits, [first, second, third]) = (
            self.plan.digits,
            [0, 1, 2].map(|plane| self.plane(number, plane)),
        );
        const { assert!(SOURCE == 1) };
        let pointing = second | third;
        // Going inward, a cell is touched at the cost of leaving it for a source.
        if self.start.is_none() || !pointing.any() {
            return first | pointing;
        }
        // Going outward, it is entered once its countdown is due, and a wall never is.
        let (mut open, mut waiting) = (Lanes::ZERO, Lanes::ZERO);
        each_digit(digits, |digit| open = open | self.cost_digit(number, digit));
        each_digit(digits - 1, |digit| {
            waiting = waiting | self.plane(number, SIGN + 1 + digit)
        });
        first & !pointing | pointing & open & !waiting
    }

    /// One plane of the scratch, in a block of [`LANES`].
    #[inline(always)]
    pub(super) fn plane(&self, number: usize, plane: usize) -> Lanes {
        let first = state::first_word(self.plan, number * LANES);
        Lanes::at(self.cells, first + plane * self.plan.engine.lanes())
    }

    #[inline(always)]
    pub(super) fn cost_digit(&self, number: usize, digit: usize) -> Lanes {
        Lanes::at(self.costs, (number * self.plan.digits + digit) * LANES)
    }

    /// Makes `target`, which has the map's shape, the cells within the budget.
    pub(crate) fn write_cells<O: Order>(&self, mut target: CellSet<O, &mut [u32]>) {
        let frame = &self.plan.frame;
        if O::IS_PLANE {
            for (number, block) in target.storage.as_chunks_mut().0.iter_mut().enumerate() {
                *block = self.block(number).0;
            }
            if self.start.is_none() {
                frame.trim(target.storage);
            }
        } else {
            target.clear();
            frame.for_each_word(|index, strip, row| {
                let bits = self.block(index / LANES).0[index % LANES];
                frame.for_each_run((strip, row), bits, |first, cells| {
                    target.order.add(target.storage, first, cells);
                });
            });
        }
    }
}
