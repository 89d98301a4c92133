//! A search over explicit states, on a table of neighbours of its own.
//!
//! It has no queue and no estimate. With turns it plays every move from every state, turn by turn.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use hexcore::{Hex, OffsetKind, Shape, Wrap};
use hexcore_tests::random;

const STEPS: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// A map whose cells are numbered, with a cost and a stop for each step, different each way.
pub(crate) struct World {
    pub(crate) shape: Shape,
    pub(crate) cells: Vec<Hex>,
    pub(crate) numbers: BTreeMap<Hex, usize>,
    pub(crate) next: Vec<[Option<usize>; 6]>,
    /// The cost of each step and whether it ends the turn, or `None` for a wall.
    pub(crate) prices: Vec<[Option<(u32, bool)>; 6]>,
}

/// A shape, and the two vectors by which it repeats. Over half have seams.
fn tiling(rng: &mut Rng) -> (Shape, [(i32, i32); 2]) {
    let (columns, rows) = (rng.i32(1..=8), rng.i32(1..=8));
    let (wide, tall, kind) = (
        columns as u32,
        rows as u32,
        random::OFFSET_KINDS[rng.usize(..4)],
    );
    let radius = rows / 2;
    let (shape, [across, down]) = match (rng.u8(..8), kind) {
        (0, _) => return (Shape::triangle(tall), [(0, 0); 2]),
        (1, _) => (
            Shape::hexagon(tall / 2),
            [(2 * radius + 1, -radius), (radius, radius + 1)],
        ),
        (2, _) => (Shape::parallelogram(wide, tall), [(columns, 0), (0, rows)]),
        (_, OffsetKind::OddR | OffsetKind::EvenR) => (
            Shape::rectangle(wide, tall, kind),
            [(columns, 0), (-rows / 2, rows)],
        ),
        _ => (
            Shape::rectangle(wide, tall, kind),
            [(columns, -columns / 2), (0, rows)],
        ),
    };
    let (wrap, periods) = match rng.u8(..5) {
        0 => (Wrap::None, [(0, 0); 2]),
        1 => (Wrap::Columns, [across, (0, 0)]),
        2 => (Wrap::Rows, [(0, 0), down]),
        _ => (Wrap::All, [across, down]),
    };
    shape
        .try_wrapping(wrap)
        .map_or((shape, [(0, 0); 2]), |shape| (shape, periods))
}

impl World {
    /// A map on which the steps cost from `least` to `most`.
    pub(crate) fn random(rng: &mut Rng, least: u32, most: u32) -> Self {
        let (shape, [a, b]) = tiling(rng);
        let shape = shape.at(random::hex(rng, 10_000));
        let cells: Vec<_> = shape.iter().collect();
        let numbers: BTreeMap<_, _> = cells.iter().copied().zip(0..).collect();
        let beside = |cell: Hex, (q, r)| {
            (0..9).find_map(|copy| {
                let (i, j) = (copy % 3 - 1, copy / 3 - 1);
                let (q, r) = (q + i * a.0 + j * b.0, r + i * a.1 + j * b.1);
                numbers.get(&Hex::new(cell.q() + q, cell.r() + r)).copied()
            })
        };
        let next = cells
            .iter()
            .map(|&cell| STEPS.map(|step| beside(cell, step)))
            .collect();
        let (walls, stops) = (rng.u8(..45), [0, 20][rng.usize(..2)]);
        let mut price = |_| {
            let price = (rng.u32(least..=most), rng.u8(..100) < stops);
            (rng.u8(..100) >= walls).then_some(price)
        };
        let prices = cells.iter().map(|_| STEPS.map(&mut price)).collect();
        Self {
            shape,
            cells,
            numbers,
            next,
            prices,
        }
    }

    /// The steps from `from` to each cell, walls aside.
    pub(crate) fn ranges(&self, from: usize) -> Vec<u32> {
        let mut ranges = vec![u32::MAX; self.cells.len()];
        let (mut ring, mut range) = (BTreeSet::from([from]), 0);
        while !ring.is_empty() {
            ring.iter().for_each(|&cell| ranges[cell] = range);
            let around = ring.iter().flat_map(|&cell| self.next[cell]).flatten();
            ring = around.filter(|&cell| ranges[cell] == u32::MAX).collect();
            range += 1;
        }
        ranges
    }
}

/// A cell's number, and a facing if the unit has one.
pub(crate) type Place = (usize, Option<usize>);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Points {
    pub(crate) first: u32,
    pub(crate) later: u32,
    pub(crate) any_left: bool,
}

/// The points that are left, and whether the turn has been ended.
pub(crate) type Purse = (u32, bool);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) to: Place,
    pub(crate) way: usize,
    pub(crate) is_pivot: bool,
    pub(crate) cost: u32,
    pub(crate) stops: bool,
}

impl Points {
    /// The purse after `next`, if it can be made in this turn.
    pub(crate) fn pay(self, (left, has_ended): Purse, next: Move) -> Option<Purse> {
        if next.is_pivot && next.cost == 0 {
            return Some((left, has_ended));
        }
        let can_pay = if self.any_left {
            left > 0
        } else {
            left >= next.cost
        };
        let left = if next.stops {
            0
        } else {
            left.saturating_sub(next.cost)
        };
        (can_pay && !has_ended).then_some((left, next.stops))
    }
}

/// The turn, the points gone and the points left. The least is the best.
pub(crate) type Score = (u32, u32, u32);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Unit {
    pub(crate) start: Place,
    pub(crate) pivot_cost: u32,
    pub(crate) points: Option<Points>,
}

impl Unit {
    pub(crate) fn moves(&self, world: &World, (cell, facing): Place) -> Vec<Move> {
        let mut moves = Vec::new();
        for way in 0..6 {
            if let (Some(to), Some((cost, stops))) =
                (world.next[cell][way], world.prices[cell][way])
                && facing.is_none_or(|facing| facing == way)
            {
                moves.push(Move {
                    to: (to, facing),
                    way,
                    is_pivot: false,
                    cost,
                    stops,
                });
            }
            if facing.is_some_and(|facing| [1, 5].contains(&facing.abs_diff(way))) {
                let (to, cost) = ((cell, Some(way)), self.pivot_cost);
                moves.push(Move {
                    to,
                    way,
                    is_pivot: true,
                    cost,
                    stops: false,
                });
            }
        }
        moves
    }

    /// The best score at each place that can be reached.
    pub(crate) fn scores(&self, world: &World) -> BTreeMap<Place, Score> {
        match self.points {
            Some(points) => self.play_turns(world, points),
            None => self.relax(world),
        }
    }

    /// Bellman and Ford's method: improve any cost that can be, until none can.
    fn relax(&self, world: &World) -> BTreeMap<Place, Score> {
        let mut best = BTreeMap::from([(self.start, (1, 0, 0))]);
        let mut changed = BTreeSet::from([self.start]);
        while !changed.is_empty() {
            for place in std::mem::take(&mut changed) {
                for next in self.moves(world, place) {
                    let score = (1, best[&place].1 + next.cost, 0);
                    if best.get(&next.to).is_none_or(|&known| score < known) {
                        best.insert(next.to, score);
                        changed.insert(next.to);
                    }
                }
            }
        }
        best
    }

    fn play_turns(&self, world: &World, points: Points) -> BTreeMap<Place, Score> {
        let (mut best, mut camps) = (BTreeMap::new(), vec![self.start]);
        let (mut turn, mut allowance, mut granted) = (1, points.first, points.first);
        while !camps.is_empty() {
            let mut open: Vec<_> = camps
                .drain(..)
                .map(|place| (place, (allowance, false)))
                .collect();
            let mut states = BTreeSet::from_iter(open.clone());
            while let Some((place, purse)) = open.pop() {
                for next in self.moves(world, place) {
                    let state = points.pay(purse, next).map(|purse| (next.to, purse));
                    open.extend(state.filter(|&state| states.insert(state)));
                }
            }
            // Those with the most points left come first.
            for &(place, (left, _)) in states.iter().rev() {
                best.entry(place).or_insert_with(|| {
                    camps.push(place);
                    (turn, granted - left, left)
                });
            }
            (turn, allowance, granted) = (turn + 1, points.later, granted + points.later);
        }
        best
    }
}
