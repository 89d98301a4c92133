//! Mending a table of each cell's cost to its nearest source. Kept fields and landmarks share it.
//!
//! Plainly, one would run Dijkstra's algorithm again. Instead this goes outward from the change,
//! and stops where nothing changes (Ramalingam and Reps, 1996):
//!
//! 1. [`Mender::forget`] takes the cost from each cell that no longer has a way down for it.
//! 2. [`Mender::reconsider`] gives those cells, and the changed ones, their best step as it is now.
//! 3. [`Mender::spread`] is Dijkstra's algorithm, from the cells whose costs have fallen.
//!
//! Making a table from nothing is the third step alone, and so is mending a landmark.

mod cells;
mod links;

pub(crate) use cells::{Cells, ahead};
pub(crate) use links::{Link, List, Queue, is_loose};

use super::{Portal, Spent};
use crate::{Direction, Hex, Shape, Step};

/// The cost of a cell that is out of reach, and of a step that cannot be taken.
pub(crate) const NEVER: u32 = u32::MAX;

/// The first step from a cell toward its source. Of two that are as good, the lesser is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Way(pub(crate) u32);

impl Way {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const SOURCE: Self = Self(1);
    const FIRST_SIDE: u32 = 2;
    const FIRST_PORTAL: u32 = Self::FIRST_SIDE + 6;

    #[inline]
    const fn new(direction: Option<Direction>, to: usize) -> Self {
        Self(match direction {
            Some(direction) => Self::FIRST_SIDE + direction as u32,
            None => Self::FIRST_PORTAL + to as u32,
        })
    }

    /// The direction, if it is a step to a neighbour.
    #[inline]
    pub(crate) fn direction(self) -> Option<Direction> {
        let side = self.0.wrapping_sub(Self::FIRST_SIDE);
        Direction::ALL.get(side as usize).copied()
    }

    /// The index of the cell that it leads to, if it is a portal.
    pub(crate) fn exit(self) -> Option<usize> {
        Some(self.0.checked_sub(Self::FIRST_PORTAL)? as usize)
    }
}

/// A step between two cells. A portal has no direction.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) direction: Option<Direction>,
}

impl Move {
    /// This as a cost closure sees it, when `spent` has been.
    #[inline(always)]
    pub(crate) fn step(self, cells: &Cells<'_>, spent: u32) -> Step {
        let (from, to) = (cells.hex(self.from), cells.hex(self.to));
        let step = match self.direction {
            Some(direction) => Step::new(from, to, direction),
            None => Step::portal(from, to),
        };
        Step {
            spent: Spent::only(spent),
            ..step
        }
    }

    #[inline]
    const fn way(&self) -> Way {
        Way::new(self.direction, self.to)
    }
}

/// What is mended, and what the steps on it cost.
pub(crate) trait Table {
    /// Whether it keeps a [`Way`] for each cell, and so must hear of ties.
    const HAS_WAYS: bool;

    /// The greatest cost that it holds. A cell that is out of reach has a greater one.
    fn limit(&self) -> u32;

    fn cost(&self, cell: usize) -> u32;

    fn way(&self, _cell: usize) -> Way {
        Way::NONE
    }

    fn set(&mut self, cell: usize, cost: u32, way: Way);

    /// A cost that no step into `cell` is below. It is quick, and saves most calls of `price`.
    fn least_into(&self, cell: usize) -> u32;

    /// The cost of a step, or [`NEVER`].
    fn price(&mut self, step: Move) -> u32;
}

pub(crate) struct Mender<'a, T> {
    pub(crate) table: T,
    cells: Cells<'a>,
    portals: &'a [Portal],
    queue: Queue<'a>,
}

impl<'a, T: Table> Mender<'a, T> {
    pub(crate) fn new(
        table: T,
        cells: Cells<'a>,
        portals: &'a [Portal],
        links: &'a mut [Link],
    ) -> Self {
        let queue = Queue::new(links);
        Self {
            table,
            cells,
            portals,
            queue,
        }
    }

    /// Makes the table exact, given the cells whose steps out have changed, or that have become or
    /// ceased to be sources.
    pub(crate) fn mend(&mut self, changed: List) {
        let doubted = self.forget(changed);
        self.reconsider(doubted);
        self.spread();
    }

    /// Goes through the changed cells cheapest first, so that all cheaper cells have been judged.
    /// A cell keeps its cost if a step to one of those still gives it. If none does, the cells
    /// whose ways lead to it are in doubt too. This gives every cell that was in doubt.
    fn forget(&mut self, mut changed: List) -> List {
        let mut doubted = List::EMPTY;
        while let Some(cell) = changed.take(self.queue.links) {
            match self.table.cost(cell) {
                NEVER => doubted.add(self.queue.links, cell),
                cost => self.queue.push(cell, cost),
            }
        }
        while let Some(cell) = self.next() {
            doubted.add(self.queue.links, cell);
            let cost = self.table.cost(cell);
            if self.table.way(cell) == Way::SOURCE {
                continue;
            }
            let (total, way) = self.best_step(cell, cost, cost);
            if total <= cost {
                self.table.set(cell, cost, way);
                continue;
            }
            self.table.set(cell, NEVER, Way::NONE);
            let (table, queue) = (&self.table, &mut self.queue);
            let leads_here = |back, from| table.way(from) == Way::new(back, cell);
            let around = self.cells.around(cell);
            for (_, from) in around.those(|out, from| leads_here(Some(out.opposite()), from)) {
                queue.push(from, table.cost(from));
            }
            for from in entrances_to(self.portals, self.cells.shape, self.cells.hex(cell)) {
                if leads_here(None, from) {
                    queue.push(from, table.cost(from));
                }
            }
        }
        doubted
    }

    fn reconsider(&mut self, mut doubted: List) {
        while let Some(cell) = doubted.take(self.queue.links) {
            let cost = self.table.cost(cell);
            let (total, way) = match self.table.way(cell) {
                Way::SOURCE => (0, Way::SOURCE),
                _ => self.best_step(cell, cost, cost.min(self.table.limit())),
            };
            if total <= cost && total != NEVER {
                self.table.set(cell, total, way);
                if total < cost {
                    self.queue.push(cell, total);
                }
            }
        }
    }

    /// The best step from `from` to a cell that costs less than `below`, and the total by it, which
    /// is at most `most` or else [`NEVER`]. Cells of equal cost are left out, since free steps
    /// between them could go round in a circle.
    #[inline(always)]
    fn best_step(&mut self, from: usize, below: u32, most: u32) -> (u32, Way) {
        let mut best = (NEVER, Way::NONE);
        let (around, table) = (self.cells.around(from), &mut self.table);
        let may_serve = |table: &T, to| {
            let cost = table.cost(to);
            (cost < below) & (cost.saturating_add(table.least_into(to)) <= most)
        };
        let sides = around.those(|_, to| may_serve(table, to));
        let mut weigh = |table: &mut T, to: usize, direction| {
            let step = Move {
                from,
                to,
                direction,
            };
            let total = table.cost(to).saturating_add(table.price(step));
            if total <= most {
                best = best.min((total, step.way()));
            }
        };
        for (direction, to) in sides {
            weigh(table, to, Some(direction));
        }
        for to in exits_from(self.portals, self.cells.shape, self.cells.hex(from)) {
            if may_serve(table, to) {
                weigh(table, to, None);
            }
        }
        best
    }

    /// Has the next [`Self::spread`] look at the steps into `cell`.
    pub(crate) fn wake(&mut self, cell: usize) {
        self.queue.push(cell, self.table.cost(cell));
    }

    /// Lowers each cost that a step toward a waiting cell improves on, and so on from there.
    pub(crate) fn spread(&mut self) {
        while let Some(to) = self.next() {
            let cost = self.table.cost(to);
            let least = cost.saturating_add(self.table.least_into(to));
            if least > self.table.limit() {
                continue;
            }
            let must_be_over = least - u32::from(T::HAS_WAYS && least > cost);
            let around = self.cells.around(to);
            for (out, from) in around.those(|_, from| self.table.cost(from) > must_be_over) {
                let direction = Some(out.opposite());
                self.offer(
                    Move {
                        from,
                        to,
                        direction,
                    },
                    cost,
                );
            }
            for from in entrances_to(self.portals, self.cells.shape, self.cells.hex(to)) {
                let direction = None;
                self.offer(
                    Move {
                        from,
                        to,
                        direction,
                    },
                    cost,
                );
            }
        }
    }

    /// Offers `step` to the cell that it leaves. The one that it enters has `cost`.
    #[inline(always)]
    fn offer(&mut self, step: Move, cost: u32) {
        let (table, from) = (&mut self.table, step.from);
        let (total, old) = (cost.saturating_add(table.price(step)), table.cost(from));
        if total > table.limit() {
            return;
        }
        if total < old {
            table.set(from, total, step.way());
            self.queue.push(from, total);
        } else if T::HAS_WAYS && total == old && total > cost {
            table.set(from, total, step.way().min(table.way(from)));
        }
    }

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        self.queue.pop(|cell| self.table.cost(cell))
    }
}

#[inline(always)]
pub(crate) fn entrances_to(
    portals: &[Portal],
    shape: Shape,
    exit: Hex,
) -> impl Iterator<Item = usize> {
    let links = portals.iter().flat_map(Portal::links);
    links.filter_map(move |(from, to)| (to == exit).then(|| shape.index_of(from))?)
}

#[inline(always)]
fn exits_from(portals: &[Portal], shape: Shape, entrance: Hex) -> impl Iterator<Item = usize> {
    let links = portals.iter().flat_map(Portal::links);
    links.filter_map(move |(from, to)| (from == entrance).then(|| shape.index_of(to))?)
}
