//! How the other side plays. It never rolls a die, so a turn cut short plays the same again.

use hexcore::Hex;

use super::{
    Side, Unit,
    battle::{Battle, Nearby, Output},
    terrain::Terrain,
    unit::Stage,
};

/// A unit holds its ground until a foe is this near, and one step further with each turn.
const ALARM: u32 = 12;

impl Battle {
    /// Plays the next red unit, and gives the cell where it acted. With none left, it ends the turn.
    pub(super) fn play_red(&mut self, output: Output<'_>) -> Option<Hex> {
        let Some((index, &unit)) = self
            .army(Side::Red)
            .find(|(_, unit)| unit.stage == Stage::Ready)
        else {
            self.end_turn(output);
            return None;
        };
        let (to, target) = self.choose(&unit).unwrap_or((unit.cell, None));
        self.order(index, to, target, output);
        (to != unit.cell || target.is_some()).then_some(to)
    }

    /// Where to go, and whom to strike: the foe that it leaves weakest, or else toward the nearest.
    fn choose(&self, unit: &Unit) -> Option<(Hex, Option<usize>)> {
        let mut reach = self.reach(unit)?;
        if Terrain::at(unit.cell) == Side::Red.keep() {
            reach.clear();
            reach.try_insert(unit.cell).ok()?;
        }
        if let Some(keep) = reach
            .iter()
            .find(|&cell| Terrain::at(cell) == Side::Blue.keep())
        {
            return Some((keep, None));
        }
        let (mut weakest, mut nearest) = ((u8::MAX, None), (u32::MAX, unit.cell));
        for (index, foe) in self.army(Side::Blue) {
            let health_left = foe.health.saturating_sub(unit.blow(foe));
            if let Some(stand) = Self::stand_for(unit, &reach, foe)
                && health_left < weakest.0
            {
                weakest = (health_left, Some((stand, Some(index))));
            }
            let distance = foe.cell.distance(unit.cell);
            if distance < nearest.0 {
                nearest = (distance, foe.cell);
            }
        }
        if weakest.1.is_some() || nearest.0 > ALARM + u32::from(self.turn) {
            return weakest.1;
        }
        Some((self.toward(unit, &reach, nearest.1)?, None))
    }

    /// The furthest cell in `reach` on the way to `goal`, which may be far outside the window.
    fn toward(&self, unit: &Unit, reach: &Nearby, goal: Hex) -> Option<Hex> {
        let (mut nearest, mut stop) = (unit.cell, None);
        self.search(unit, unit.cell, u32::MAX, &mut |cell| {
            if cell.distance(goal) < nearest.distance(goal) {
                nearest = cell;
            }
        })?;
        // Coming back from there, the first cell in reach has the least way left to go.
        self.search(unit, nearest, u32::MAX, &mut |cell| {
            if stop.is_none() && reach.contains(cell) {
                stop = Some(cell);
            }
        })?;
        stop
    }
}
