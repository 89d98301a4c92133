//! A game as bytes: a version, the turn, the side to play, four bytes for each unit, and a bit for
//! each explored cell in index order. Numbers have their low byte first.

use super::{
    Side, Unit,
    battle::{Battle, Cells},
    map::SHAPE,
    unit::Stage,
};

const VERSION: u8 = 1;
pub(super) const BYTES: usize = 4 * (1 + Unit::ROSTER.len() + SHAPE.len().div_ceil(32));

/// A game in progress, for a [`Store`](hexcore_touch::calibration::Store) to keep.
pub type Save = [u8; BYTES];

impl Battle {
    pub(super) fn save(&self) -> Save {
        let [low, high] = self.turn.to_le_bytes();
        let mut save = [0; BYTES];
        let (words, _) = save.as_chunks_mut();
        words[0] = [VERSION, low, high, self.side as u8];
        let (units, explored) = words[1..].split_at_mut(Unit::ROSTER.len());
        for (word, unit) in units.iter_mut().zip(&self.units) {
            let [low, high] = (SHAPE.index_of(unit.cell).unwrap_or(0) as u16).to_le_bytes();
            *word = [low, high, unit.health, unit.stage as u8];
        }
        for (word, bits) in explored.iter_mut().zip(self.explored.as_words()) {
            *word = bits.to_le_bytes();
        }
        save
    }

    /// Takes up a saved game, as it was before a [`look`](Self::look). It changes nothing if the
    /// bytes are not one.
    pub(super) fn load(&mut self, save: &Save) -> Option<()> {
        let (&[VERSION, low, high, side], words) = save.as_chunks().0.split_first()? else {
            return None;
        };
        let side = *[Side::Blue, Side::Red].get(usize::from(side))?;
        let (mut units, (saved_units, explored)) =
            (Unit::ROSTER, words.split_at(Unit::ROSTER.len()));
        for (unit, &[low, high, health, stage]) in units.iter_mut().zip(saved_units) {
            unit.cell = SHAPE.hex_of(u16::from_le_bytes([low, high]).into())?;
            unit.health = (health <= Unit::FULL_HEALTH).then_some(health)?;
            unit.stage = *[Stage::Ready, Stage::Moved, Stage::Done].get(usize::from(stage))?;
        }
        (self.units, self.turn, self.side) = (units, u16::from_le_bytes([low, high]), side);
        let word = |index| explored.get(index).copied().map_or(0, u32::from_le_bytes);
        self.explored = Cells::from_array(SHAPE, core::array::from_fn(word));

        Some(())
    }
}
