//! The steps out of a cell. On a microcontroller, only [`Sides::price`] is compiled for each closure.

use core::hint::cold_path;

use super::{Entry, Node};
use crate::{Direction, Shape, Step, coordinates::six, maps::Indexer, routes::step::Kind};

/// Whether to build the loop for a microcontroller, where flash is short and branches are cheap.
pub(crate) const IS_COMPACT: bool = cfg!(any(target_os = "none", feature = "compact"));

/// For each of some [`Sides`], the cost so far after that step. A sum of two `u32` always fits.
pub(crate) type Totals = [u64; 6];

/// The total of a step that cannot be taken. It improves on nothing.
pub(crate) const FORBIDDEN: u64 = u64::MAX;

/// Gives the totals after steps, given the cost so far.
pub(crate) trait Pricer {
    /// It takes all the steps out of a cell in one call, so that it costs little where [`share`]
    /// makes it `dyn`.
    fn sides(&mut self, sides: Sides<'_>, time: u32, totals: &mut Totals);

    /// The cost of one step to a neighbour, for a unit with no facing or turns. It is never free, so 0 forbids it.
    #[cfg(not(any(target_os = "none", feature = "compact")))]
    fn step(&mut self, step: Step, time: u32) -> u32 {
        let sides = Sides {
            from: Node::of_cell(step.from),
            facing: None,
            kind: Kind::Neighbor,
            to: &[Node::of_cell(step.to)],
            directions: &[step.direction],
        };
        let mut totals = [FORBIDDEN; 6];
        self.sides(sides, time, &mut totals);
        match totals[0] {
            FORBIDDEN => 0,
            total => (total - u64::from(time)) as u32,
        }
    }
}

impl<P: FnMut(Sides<'_>, u32, &mut Totals)> Pricer for P {
    #[inline(always)]
    fn sides(&mut self, sides: Sides<'_>, time: u32, totals: &mut Totals) {
        self(sides, time, totals);
    }
}

/// On a microcontroller every closure goes through one copy of the search, to save flash.
#[cfg(any(target_os = "none", feature = "compact"))]
pub(crate) fn share(pricer: &mut impl Pricer) -> &mut dyn Pricer {
    pricer
}

/// Elsewhere each closure gets a copy of the plain loop, into which it is inlined.
#[cfg(not(any(target_os = "none", feature = "compact")))]
pub(crate) fn share(pricer: &mut impl Pricer) -> &mut impl Pricer {
    pricer
}

/// Up to six steps to ask about.
#[derive(Clone, Copy)]
pub(crate) struct Sides<'a> {
    pub(crate) from: Node,
    pub(crate) facing: Option<Direction>,
    pub(crate) kind: Kind,
    /// The cell that each step enters, or [`Node::NONE`] where there is no step.
    pub(crate) to: &'a [Node],
    pub(crate) directions: &'a [Direction],
}

impl Sides<'_> {
    /// Asks `total` about each step.
    #[inline(always)]
    pub(crate) fn price(self, totals: &mut Totals, mut total: impl FnMut(Step) -> u64) {
        for ((&to, &direction), sum) in self.to.iter().zip(self.directions).zip(totals) {
            *sum = match to {
                Node::NONE => FORBIDDEN,
                to => total(Step {
                    facing: self.facing,
                    kind: self.kind,
                    ..Step::new(self.from.cell(), to.cell(), direction)
                }),
            };
        }
    }
}

/// The neighbours of a settled cell.
pub(crate) struct Around {
    nodes: [Node; 6],
    /// The index of each one's slot. Where there is no neighbour it is the settled cell's own.
    indices: [u32; 6],
    /// What each would cost by way of the settled cell.
    pub(crate) totals: Totals,
}

impl Around {
    pub(crate) const EMPTY: Self = Self {
        nodes: [Node::NONE; 6],
        indices: [0; 6],
        totals: [0; 6],
    };

    /// Finds the neighbours of `center`.
    #[inline(always)]
    pub(crate) fn look(&mut self, shape: &Shape, cells: &Indexer, center: Entry) {
        let hex = center.node.cell();
        if let Some(indices) = cells.around(shape, hex, center.index as usize) {
            self.indices = indices;
            self.nodes = six(
                #[inline(always)]
                |direction| center.node.beside(direction),
            );
        } else {
            cold_path();
            for (side, direction) in Direction::ALL.iter().enumerate() {
                let to = shape.neighbor(hex, *direction).map(Node::of_cell);
                self.nodes[side] = to.unwrap_or(Node::NONE);
                self.indices[side] = to.unwrap_or(center.node).index(cells) as u32;
            }
        }
    }

    /// Leaves out the steps for which `is_useless` holds, given their side and their cell's index.
    #[inline(always)]
    pub(crate) fn skip(&mut self, is_useless: impl Fn(usize, usize) -> bool) {
        for (side, node) in self.nodes.iter_mut().enumerate() {
            if is_useless(side, self.indices[side] as usize) {
                *node = Node::NONE;
            }
        }
    }

    /// Prices the steps out of `center`, which was reached for `cost`.
    #[inline(always)]
    pub(crate) fn price(
        &mut self,
        center: Node,
        facing: Option<Direction>,
        cost: u32,
        pricer: &mut (impl Pricer + ?Sized),
    ) {
        let sides = Sides {
            from: center,
            kind: Kind::Neighbor,
            facing,
            to: &self.nodes,
            directions: &Direction::ALL,
        };
        pricer.sides(sides, cost, &mut self.totals);
    }

    #[inline]
    pub(crate) const fn entry(&self, side: usize) -> Entry {
        Entry {
            node: self.nodes[side],
            index: self.indices[side],
        }
    }
}
