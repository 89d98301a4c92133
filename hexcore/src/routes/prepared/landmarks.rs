//! Landmarks: each cell's cost to a few far-apart cells, which bounds the cost between any two.
//!
//! Plainly, a route from `a` to `b` costs at least what `a` pays to reach a landmark less what `b`
//! pays, and the same holds coming from the landmark (Goldberg and Harrelson, 2005). Here:
//!
//! 1. A route and its reverse differ only by the costs of their ends, so one table serves both ways.
//! 2. No route leaves its part, so each large part has landmarks of its own in the same table.
//! 3. A cost has 15 bits, so a cell's 32 make one cache line and are compared in vectors. Costs are
//!    rounded down to a coarser unit where they would not fit, and stop at [`FAR`].
//! 4. The bound needs only that no cell's cost is above a step's plus that of the cell it enters.
//!    That survives both roundings and any edit that raises a cost. One that lowers a cost is mended.

use core::{array, mem, num::NonZeroU32};

use super::{
    super::{
        Node,
        frontier::IS_COMPACT,
        mending::{Link, Mender, Move, NEVER, Table, Way},
    },
    flood,
    parts::LARGE_PARTS,
    terrain::Terrain,
};

pub(super) const LANDMARKS: usize = 32;

/// A cell's cost to each landmark, two to a word.
pub(super) type Row = [u32; LANDMARKS / 2];

/// The cost of a cell that is out of reach, or too far to tell.
pub(super) const FAR: i16 = i16::MAX;

/// The costs in a row. This is the form that compiles to plain vector loads.
#[inline(always)]
pub(super) fn costs_in(row: &Row) -> [i16; LANDMARKS] {
    let mut pairs = [[0; 2]; LANDMARKS / 2];
    for (pair, word) in pairs.iter_mut().zip(row) {
        *pair = [*word as i16, (word >> 16) as i16];
    }
    array::from_fn(|landmark| pairs.as_flattened().get(landmark).copied().unwrap_or(0))
}

#[inline(always)]
const fn read(row: &Row, landmark: usize) -> u32 {
    row[landmark % LANDMARKS / 2] >> (landmark % 2 * 16) & 0xffff
}

#[inline(always)]
pub(super) const fn write(row: &mut Row, landmark: usize, cost: u32) {
    row[landmark % LANDMARKS / 2] ^= (read(row, landmark) ^ cost) << (landmark % 2 * 16);
}

/// What a cost of 1 in the table stands for.
#[derive(Clone, Copy)]
pub(super) struct Unit(pub(super) NonZeroU32);

impl Unit {
    pub(super) const ONE: Self = Self(NonZeroU32::MIN);

    /// The least multiple of what all costs share in which a long route on `terrain` fits.
    pub(super) fn fitting(terrain: &Terrain<'_>) -> Self {
        let is_priced = |cost: &&u32| !matches!(**cost, 0 | NEVER);
        let (mut common, mut bits, mut count) = (0, 0, 0);
        for &cost in terrain.entries.iter().filter(is_priced) {
            (bits, count) = (bits + u64::from((cost | 1).ilog2()), count + 1);
            common = common_divisor(common, cost);
        }
        let sides = terrain.sides.iter().filter(is_priced);
        let common = sides.fold(common, |common, &cost| common_divisor(common, cost));
        // A mean of the logarithms, which a few very dear cells do not sway.
        let typical = 2_u64 << (bits.div_ceil(count.max(1)) % 32);
        let shape = terrain.cells.shape;
        let span = typical * u64::from(shape.columns() + shape.rows());
        let common = u64::from(common.max(1));
        let unit = common * span.div_ceil(FAR as u64).div_ceil(common);
        NonZeroU32::new(unit.min(NEVER.into()) as u32).map_or(Self::ONE, Self)
    }

    /// `cost` in this unit, rounded down.
    #[inline(always)]
    pub(super) fn of(self, cost: u32) -> u32 {
        match (self.0.get(), cost) {
            (1, _) | (_, NEVER) => cost,
            _ => cost / self.0,
        }
    }
}

fn common_divisor(mut a: u32, mut b: u32) -> u32 {
    while let Some(rest) = b.checked_rem(a).filter(|_| a > 1) {
        (a, b) = (rest, a);
    }
    if a == 1 { 1 } else { b }
}

pub(super) struct Landmarks<'a> {
    pub(super) terrain: Terrain<'a>,
    pub(super) unit: Unit,
    pub(super) rows: &'a mut [Row],
    pub(super) links: &'a mut [Link],
}

impl Landmarks<'_> {
    /// Fills the table. In each large part, the next landmark is the cell farthest from the others.
    pub(super) fn place(&mut self, parts: &[u32], greatest_entry: u32) {
        const LAST: usize = LANDMARKS - 1;
        // A part's first cell is on its northern shore, so it is far enough out to begin with.
        let mut farthest = Farthest::NONE;
        for (cell, &part) in parts.iter().enumerate() {
            farthest.weigh(part, cell, 0);
        }
        // The flood takes 5 KB of stack, which firmware cannot spare.
        let is_simple = self.terrain.sides.is_empty() && self.unit.of(greatest_entry) < flood::RING;
        if is_simple && !IS_COMPACT {
            let node = |cell| Node::of_cell(self.terrain.cells.hex(cell as usize));
            let sources = farthest
                .0
                .map(|(seen, cell)| (seen > 0).then(|| node(cell)));
            if flood::place(&self.terrain, self.unit, self.rows, self.links, sources).is_some() {
                return;
            }
        }
        self.rows.fill([FAR as u32 * 0x1_0001; _]);
        for landmark in 0..LANDMARKS {
            let sources = mem::replace(&mut farthest, Farthest::NONE);
            self.spread(landmark, sources.cells());
            for (cell, (row, &part)) in self.rows.iter_mut().zip(parts).enumerate() {
                let cost = read(row, landmark);
                // Until its own turn, the last landmark's place holds the cost to the nearest.
                let nearest = cost.min(read(row, LAST));
                write(
                    row,
                    LAST,
                    if landmark + 1 < LAST {
                        nearest
                    } else {
                        FAR as u32
                    },
                );
                write(row, landmark, cost);
                farthest.weigh(part, cell, nearest);
            }
        }
    }

    fn spread(&mut self, landmark: usize, sources: impl Iterator<Item = usize>) {
        let mut mender = self.mender(landmark);
        for source in sources {
            mender.table.set(source, 0, Way::SOURCE);
            mender.wake(source);
        }
        mender.spread();
    }

    /// Makes the bounds true again, after steps into `cells` have become cheaper.
    pub(super) fn lower(&mut self, cells: [usize; 2]) {
        for landmark in 0..LANDMARKS {
            let mut mender = self.mender(landmark);
            cells.into_iter().for_each(|cell| mender.wake(cell));
            mender.spread();
        }
    }

    fn mender(&mut self, landmark: usize) -> Mender<'_, Column<'_>> {
        let column = Column {
            terrain: self.terrain,
            unit: self.unit,
            rows: self.rows,
            landmark,
        };
        Mender::new(column, self.terrain.cells, &[], self.links)
    }
}

/// For each large part, one more than the greatest cost seen there, and the first cell with it.
struct Farthest([(u32, u32); LARGE_PARTS]);

impl Farthest {
    const NONE: Self = Self([(0, 0); _]);

    #[inline(always)]
    fn weigh(&mut self, part: u32, cell: usize, cost: u32) {
        let best = self.0.get_mut((part as usize).wrapping_sub(1));
        if let Some(best) = best.filter(|best| cost >= best.0) {
            *best = (cost + 1, cell as u32);
        }
    }

    fn cells(&self) -> impl Iterator<Item = usize> {
        self.0
            .iter()
            .filter(|best| best.0 > 0)
            .map(|best| best.1 as usize)
    }
}

/// The costs to one landmark.
struct Column<'a> {
    terrain: Terrain<'a>,
    unit: Unit,
    rows: &'a mut [Row],
    landmark: usize,
}

impl Table for Column<'_> {
    const HAS_WAYS: bool = false;

    #[inline(always)]
    fn limit(&self) -> u32 {
        FAR as u32 - 1
    }

    #[inline(always)]
    fn cost(&self, cell: usize) -> u32 {
        self.rows
            .get(cell)
            .map_or(0, |row| read(row, self.landmark))
    }

    #[inline(always)]
    fn set(&mut self, cell: usize, cost: u32, _: Way) {
        if let Some(row) = self.rows.get_mut(cell) {
            write(row, self.landmark, cost);
        }
    }

    #[inline(always)]
    fn least_into(&self, cell: usize) -> u32 {
        self.unit.of(self.terrain.entry(cell))
    }

    /// The cell and the hexside are rounded apart, so that a step and its reverse share the latter.
    #[inline(always)]
    fn price(&mut self, step: Move) -> u32 {
        let (from, to) = (step.from, step.to);
        let side = step
            .direction
            .map_or(0, |way| self.terrain.side(from, to, way));
        self.least_into(to).saturating_add(self.unit.of(side))
    }
}
