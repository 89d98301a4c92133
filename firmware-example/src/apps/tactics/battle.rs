//! The rules: moves, blows, turns and the fog of war.

use hexcore::{ArrayBitSet, BitSet, FieldOfView, Hex, Search, SearchSlot, Shape, Step, ViewSlot};

use super::{
    Event, Kind, Side, Unit,
    map::{MAP, SHAPE},
    terrain::Terrain,
    unit::Stage,
};

/// No unit goes further in a turn, so a search needs no more of the map than this.
const RADIUS: u32 = Kind::MOST_POINTS / Terrain::LEAST_COST;
const WINDOW: Shape = Shape::hexagon(RADIUS);
const SIGHT: u32 = 5;
/// What a unit gets back when its turn starts in a village or a keep.
const HEALING: u8 = 2;

/// Some cells of the whole map.
pub(super) type Cells = ArrayBitSet<{ BitSet::needed(SHAPE) }>;
/// Some cells within a move of one unit.
pub(super) type Nearby = ArrayBitSet<{ BitSet::needed(WINDOW) }>;
pub(super) type Output<'a> = &'a mut dyn FnMut(Event);

#[derive(Clone, Debug)]
pub(super) struct Battle {
    pub(super) units: [Unit; Unit::ROSTER.len()],
    pub(super) turn: u16,
    /// Whose turn it is.
    pub(super) side: Side,
    /// What blue has ever seen, and what it sees now.
    pub(super) explored: Cells,
    pub(super) seen: Cells,
}

impl Battle {
    /// Before the first [`look`](Self::look).
    pub(super) const fn new() -> Self {
        Self {
            units: Unit::ROSTER,
            turn: 1,
            side: Side::Blue,
            explored: Cells::new(SHAPE),
            seen: Cells::new(SHAPE),
        }
    }

    /// The living units of `side`, with their numbers.
    pub(super) fn army(&self, side: Side) -> impl Iterator<Item = (usize, &Unit)> + Clone {
        (self.units.iter().enumerate())
            .filter(move |(_, unit)| unit.side == side && unit.is_alive())
    }

    #[inline(never)]
    pub(super) fn unit_at(&self, cell: Hex) -> Option<usize> {
        (self.units.iter()).position(|unit| unit.cell == cell && unit.is_alive())
    }

    /// A side wins when it stands in the other's keep, or alone on the island.
    pub(super) fn winner(&self) -> Option<Side> {
        [Side::Blue, Side::Red].into_iter().find(|&side| {
            let takes_keep = |(_, unit): (_, &Unit)| Terrain::at(unit.cell) == side.other().keep();
            self.army(side).any(takes_keep) || self.army(side.other()).next().is_none()
        })
    }

    /// Gives `visit` each cell that `unit` could get to from `start` for `points`, the cheapest
    /// first. It keeps to the window around the unit, where foes bar the way and friends do not.
    #[inline(never)]
    pub(super) fn search(
        &self,
        unit: &Unit,
        start: Hex,
        points: u32,
        visit: &mut dyn FnMut(Hex),
    ) -> Option<()> {
        let mut slots = [SearchSlot::EMPTY; WINDOW.len()];
        let mut mask = [0; BitSet::needed(WINDOW)];
        let foes = self.army(unit.side.other()).map(|(_, foe)| foe.cell);
        let window = MAP.window(unit.cell, RADIUS).ok()?;
        let window = window.without(foes, &mut mask).ok()?;
        let cost = |step: Step| Terrain::of(*window.get(step.to)?).cost();
        let mut search = Search::try_new(window.shape(), &mut slots[..]).ok()?;
        for (cell, _) in &search.reach(start, points, cost).ok()? {
            visit(cell);
        }
        Some(())
    }

    /// The cells where `unit` can end its move, with its own.
    pub(super) fn reach(&self, unit: &Unit) -> Option<Nearby> {
        let points = if unit.stage == Stage::Ready {
            unit.kind.points()
        } else {
            0
        };
        let mut cells = Nearby::new(WINDOW.try_at(unit.cell).ok()?);
        self.search(unit, unit.cell, points, &mut |cell| {
            if cell == unit.cell || self.unit_at(cell).is_none() {
                _ = cells.try_insert(cell);
            }
        })?;
        Some(cells)
    }

    /// The best cell in `reach` from which `unit` can strike `target`: out of its range if
    /// possible, then in cover, then near.
    pub(super) fn stand_for(unit: &Unit, reach: &Nearby, target: &Unit) -> Option<Hex> {
        let mut best = (u32::MAX, None);
        for cell in reach.iter().filter(|&cell| unit.threatens(cell, target)) {
            let is_exposed = target.threatens(target.cell, &Unit { cell, ..*unit });
            let is_bare = Terrain::at(cell).cover() == 0;
            let rank =
                u32::from(is_exposed) << 9 | u32::from(is_bare) << 8 | cell.distance(unit.cell);
            if rank < best.0 {
                best = (rank, Some(cell));
            }
        }
        best.1
    }

    /// Moves a unit to a cell in its reach, and has it strike the `target` if there is one.
    pub(super) fn order(
        &mut self,
        index: usize,
        to: Hex,
        target: Option<usize>,
        output: Output<'_>,
    ) {
        if to != self.units[index].cell {
            output(Event::Move(self.units[index], to));
            self.units[index].cell = to;
        }
        if let Some(target) = target {
            self.strike(index, target, 1, output);
            // One who survives strikes back, half as hard.
            self.strike(target, index, 2, output);
        }
        self.look();
        let unit = self.units[index];
        let has_foe = |foe: &Unit| unit.threatens(to, foe) && self.seen.contains(foe.cell);
        let may_strike =
            unit.side == Side::Blue && target.is_none() && self.units.iter().any(has_foe);
        self.units[index].stage = if may_strike {
            Stage::Moved
        } else {
            Stage::Done
        };
        self.winner().map(Event::Won).map(output);
    }

    fn strike(&mut self, by: usize, at: usize, divisor: u8, output: Output<'_>) {
        let (striker, target) = (self.units[by], &mut self.units[at]);
        if striker.is_alive() && striker.threatens(striker.cell, target) {
            target.health = target
                .health
                .saturating_sub(striker.blow(target).div_ceil(divisor));
            output(Event::Hit(*target));
        }
    }

    pub(super) fn end_turn(&mut self, output: Output<'_>) {
        self.side = self.side.other();
        self.turn = self.turn.saturating_add((self.side == Side::Blue).into());
        for unit in &mut self.units {
            unit.stage = Stage::Ready;
            if unit.side == self.side && unit.is_alive() && Terrain::at(unit.cell).heals() {
                unit.health = (unit.health + HEALING).min(Unit::FULL_HEALTH);
            }
        }
        output(Event::Turn(self.turn, self.side));
    }

    /// Works out what blue sees.
    #[inline(never)]
    pub(super) fn look(&mut self) {
        let mut scratch = [ViewSlot::EMPTY; ViewSlot::needed(SIGHT)];
        self.seen.clear();
        for unit in self
            .units
            .iter()
            .filter(|unit| unit.side == Side::Blue && unit.is_alive())
        {
            let view = FieldOfView::new(unit.cell, SIGHT);
            // The scratch is sized for this radius.
            _ = view.cast(
                &mut scratch,
                |cell| Terrain::at(cell).blocks_sight(),
                |cell| {
                    // Beyond the map there is nothing to see.
                    _ = self.seen.try_insert(cell);
                    _ = self.explored.try_insert(cell);
                },
            );
        }
    }
}
