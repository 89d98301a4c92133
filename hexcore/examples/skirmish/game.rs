//! The rules and a simple player for both sides. Nothing here touches the heap.

use core::fmt::{self, Write};

use fastrand::Rng;
use hexcore::{
    ArrayBitSet, ArrayGrid, ArraySearch, Edge, FieldOfView, Hex, Reach, SearchError, ViewSlot,
    wargame::{Forces, Label, LabelFormat, Piece, ZoneRules},
};

use crate::map::{self, DEPOTS, MAP, OBJECTIVE, TERRAIN};

pub(crate) type Cells = ArrayBitSet<{ MAP.bit_words() }>;

pub(crate) const SIDES: [&str; 2] = ["Blue", "Red"];
const MOVEMENT_POINTS: u32 = 4;
const SIGHT_RANGE: u32 = 5;
const FULL_STRENGTH: u32 = 3;
const MOVEMENT: ZoneRules = ZoneRules::NONE
    .stop_on_entry()
    .cost_to_leave(1)
    .no_zone_to_zone();
const SUPPLY: ZoneRules = ZoneRules::NONE.no_entry().friends_cancel();
const FITS: &str = "the scratch is sized for the map, and units stay on it";

#[derive(Clone, Copy)]
pub(crate) struct Unit {
    pub(crate) side: u8,
    pub(crate) hex: Hex,
    /// At zero it is off the map, and returns through its depot.
    pub(crate) strength: u32,
}

impl Unit {
    fn piece(&self) -> Option<Piece> {
        (self.strength > 0).then_some(Piece::new(self.hex, self.side))
    }
}

/// What one unit would do now.
pub(crate) struct Plan<'a> {
    pub(crate) reach: Reach<'a>,
    pub(crate) goal: Hex,
}

pub(crate) struct Game {
    pub(crate) units: [Unit; 8],
    turn: u32,
    dice: Rng,
    search: ArraySearch<{ MAP.len() }>,
    words: [u32; MAP.scratch_words()],
}

fn forces(
    units: &[Unit],
) -> Forces<'_, Unit, impl Fn(&Unit) -> Option<Piece>, impl Fn(Edge) -> bool> {
    Forces::new(MAP, units, Unit::piece).with_barriers(map::is_barrier)
}

fn label(hex: Hex) -> Label {
    LabelFormat::DEFAULT
        .label(hex)
        .expect("the map is within 99 by 99")
}

impl Game {
    pub(crate) fn new(seed: u64) -> Self {
        let posts = [
            "0204", "0305", "0206", "0103", "1504", "1405", "1506", "1603",
        ];
        let units = core::array::from_fn(|index| Unit {
            side: (index / 4) as u8,
            hex: LabelFormat::DEFAULT
                .parse(posts[index])
                .expect("the posts are labels"),
            strength: FULL_STRENGTH,
        });
        Self {
            units,
            turn: 0,
            dice: Rng::with_seed(seed),
            search: ArraySearch::new(MAP),
            words: [0; _],
        }
    }

    pub(crate) fn side_to_move(&self) -> u8 {
        (self.turn % 2) as u8
    }

    pub(crate) fn on_map(&self) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(|unit| unit.strength > 0)
    }

    /// What the side to move can see.
    pub(crate) fn visible(&self) -> Cells {
        let (mut seen, mut scratch) = (
            Cells::new(MAP),
            [ViewSlot::EMPTY; ViewSlot::needed(SIGHT_RANGE)],
        );
        for unit in self
            .on_map()
            .filter(|unit| unit.side == self.side_to_move())
        {
            let view = FieldOfView::new(unit.hex, SIGHT_RANGE).on(MAP);
            view.cast(&mut scratch, map::blocks_sight, |hex| _ = seen.insert(hex))
                .expect(FITS);
        }
        seen
    }

    pub(crate) fn enemy_zone(&self) -> Cells {
        let mut zone = Cells::new(MAP);
        forces(&self.units)
            .enemy_zone(self.side_to_move(), &mut zone)
            .expect(FITS);
        zone
    }

    /// The free cell in reach that is nearest to an enemy in sight, or else to the objective.
    pub(crate) fn plan(&mut self, index: usize) -> Result<Plan<'_>, SearchError> {
        let (unit, seen, units) = (self.units[index], self.visible(), self.units);
        let enemies = units
            .iter()
            .filter(|other| other.strength > 0 && other.side != unit.side);
        let targets = enemies
            .map(|enemy| enemy.hex)
            .filter(|&hex| seen.contains(hex));
        let targets = targets
            .clone()
            .chain(targets.count().eq(&0).then_some(OBJECTIVE));
        let field = self.search.distance_field(targets, u32::MAX, map::cost)?;
        let to_target =
            ArrayGrid::<_, { MAP.len() }>::from_fn(MAP, |hex| field.cost(hex).unwrap_or(u32::MAX));

        let movement =
            forces(&units).movement(Piece::new(unit.hex, unit.side), MOVEMENT, &mut self.words)?;
        let reach = self.search.reach(unit.hex, MOVEMENT_POINTS, |step| {
            movement.cost(step, map::cost(step)?)
        })?;
        let is_free = |hex| {
            hex == unit.hex
                || !units
                    .iter()
                    .any(|other| other.strength > 0 && other.hex == hex)
        };
        let goal = reach
            .iter()
            .map(|(hex, _)| hex)
            .filter(|&hex| is_free(hex))
            .min_by_key(|&hex| to_target[hex]);
        Ok(Plan {
            reach,
            goal: goal.unwrap_or(unit.hex),
        })
    }

    /// Moves and fights with each unit of one side, and tells `log` about it.
    pub(crate) fn play_turn(&mut self, log: &mut impl Write) -> fmt::Result {
        let side = self.side_to_move();
        writeln!(log, "Turn {}: {}", self.turn + 1, SIDES[usize::from(side)])?;
        for index in 0..self.units.len() {
            match self.units[index] {
                unit if unit.side != side => {}
                Unit { strength: 0, .. } => self.reinforce(index, log)?,
                _ => {
                    self.advance(index, log)?;
                    self.attack(index, log)?;
                }
            }
        }
        writeln!(log, "{}", MAP.picture(|hex| self.symbol(hex)))?;
        self.turn += 1;
        Ok(())
    }

    fn symbol(&self, hex: Hex) -> char {
        match self.on_map().find(|unit| unit.hex == hex) {
            Some(unit) => ['B', 'R'][usize::from(unit.side)],
            None if TERRAIN[hex] == b'.' && hex.edges().into_iter().any(map::is_river) => ':',
            None => TERRAIN[hex].into(),
        }
    }

    fn reinforce(&mut self, index: usize, log: &mut impl Write) -> fmt::Result {
        let side = self.units[index].side;
        let hex = DEPOTS[usize::from(side)];
        if self.on_map().any(|unit| unit.hex == hex) {
            return Ok(());
        }
        self.units[index] = Unit {
            side,
            hex,
            strength: FULL_STRENGTH,
        };
        writeln!(log, "  {} gets a fresh unit", label(hex))
    }

    fn advance(&mut self, index: usize, log: &mut impl Write) -> fmt::Result {
        let start = self.units[index].hex;
        let Plan { reach, goal } = self.plan(index).expect(FITS);
        let cost = reach.cost(goal).filter(|&cost| cost > 0);
        self.units[index].hex = goal;
        cost.map_or(Ok(()), |cost| {
            writeln!(
                log,
                "  {} moves to {} for {cost}",
                label(start),
                label(goal)
            )
        })
    }

    fn attack(&mut self, index: usize, log: &mut impl Write) -> fmt::Result {
        let (unit, units) = (self.units[index], self.units);
        let forces = forces(&units);
        let Some(target) = forces
            .exerting(unit.hex, unit.side)
            .min_by_key(|enemy| enemy.strength)
        else {
            return Ok(());
        };
        let supply = forces
            .supply(unit.side, SUPPLY, &mut self.words)
            .expect(FITS);
        let depot = DEPOTS[usize::from(unit.side)];
        let in_supply = self
            .search
            .route(unit.hex, depot, |step| supply.cost(step, map::cost(step)?))
            .is_ok();
        let needed = 4 + u8::from(map::blocks_sight(target.hex)) + u8::from(!in_supply);
        let hit = self.dice.u8(1..=6) >= needed;
        for enemy in self
            .units
            .iter_mut()
            .filter(|enemy| hit && enemy.hex == target.hex)
        {
            enemy.strength = enemy.strength.saturating_sub(1);
        }
        let result = match (hit, target.strength) {
            (false, _) => "misses",
            (true, 1) => "routs",
            (true, _) => "hits",
        };
        let note = if in_supply { "" } else { ", out of supply," };
        writeln!(
            log,
            "  {}{note} {result} {}",
            label(unit.hex),
            label(target.hex)
        )
    }
}
