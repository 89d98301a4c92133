//! Changing a prepared map's costs, and all that follows from them.

use super::{
    super::mending::NEVER,
    EntryCost, PreparedMap, Range,
    journal::Journal,
    landmarks::{Landmarks, Unit},
    parts::Parts,
    terrain::Terrain,
};
use crate::{Edge, Hex, MapError};

impl<S: AsMut<[u32]>> PreparedMap<S> {
    /// Sets the cost of entering `hex`, where 0 is a wall. The work follows what that changes.
    ///
    /// # Errors
    ///
    /// If `hex` is off the map.
    pub fn set(&mut self, hex: Hex, cost: impl Into<EntryCost>) -> Result<(), MapError> {
        let cell = self.shape().index_of(hex).ok_or(MapError::OffMap(hex))?;
        self.edited().set(hex, cell, cost.into().0);
        Ok(())
    }

    /// Sets what crossing `edge` adds to a step, either way. `None` makes it a wall.
    ///
    /// # Errors
    ///
    /// If the map has no room for hexsides, or `edge` is not the side of a cell of it.
    pub fn set_side(&mut self, edge: Edge, cost: Option<u32>) -> Result<(), MapError> {
        self.check_hexsides()?;
        if let Some((cells, place)) = self.find_side(edge)? {
            self.edited().set_side(cells, place, cost.unwrap_or(NEVER));
        }
        Ok(())
    }

    /// Sets the cost of every cell, and prepares the map again.
    pub fn fill_with<G: Into<EntryCost>>(&mut self, mut cost: impl FnMut(Hex) -> G) {
        let (shape, mut map) = (self.shape(), self.edited());
        for (entry, hex) in map.memory.costs.iter_mut().zip(shape) {
            *entry = cost(hex).into().0;
        }
        map.prepare();
    }

    /// Sets every hexside between two cells as [`Self::set_side`] would, and prepares the map again.
    ///
    /// # Errors
    ///
    /// If the map has no room for hexsides.
    pub fn fill_sides_with(
        &mut self,
        mut cost: impl FnMut(Edge) -> Option<u32>,
    ) -> Result<(), MapError> {
        self.check_hexsides()?;
        for edge in self.shape().edges() {
            if let Some((_, place)) = self.find_side(edge)?
                && let Some(side) = self.edited().memory.costs.get_mut(place)
            {
                *side = cost(edge).unwrap_or(NEVER);
            }
        }
        self.edited().prepare();
        Ok(())
    }

    /// Prepares the map again, which changes no answer's cost.
    ///
    /// Landmarks do not learn of costs that rise, so routes are quicker after this once walls have
    /// changed the lie of the land.
    pub fn refresh(&mut self) {
        self.edited().survey();
    }

    fn edited(&mut self) -> Editor<'_> {
        Editor {
            memory: self.known.layout.regions_mut(self.storage.as_mut()),
            known: &mut self.known,
        }
    }
}

/// The edits, apart from the type of the storage, so that a program has one copy of them.
struct Editor<'a> {
    known: &'a mut super::Known,
    memory: super::memory::RegionsMut<'a>,
}

impl Editor<'_> {
    fn prepare(&mut self) {
        self.known.journal = Journal::new(self.memory.costs);
        self.survey();
    }

    /// Works out from nothing all that follows from the costs.
    fn survey(&mut self) {
        let terrain = Terrain::new(
            self.known.preparation.shape,
            self.memory.hexes,
            self.memory.costs,
        );
        self.known.entries = Range::NONE;
        self.known.sides = Range::NONE;
        terrain
            .entries
            .iter()
            .for_each(|&cost| self.known.entries.admit(cost));
        terrain
            .sides
            .iter()
            .for_each(|&cost| self.known.sides.admit(cost));
        self.known.planes = None;
        self.known.unit = Unit::fitting(&terrain);
        self.known.revision = self.known.revision.wrapping_add(1);
        self.parts().number_all();
        if self.known.preparation.has_landmarks {
            let greatest = self.known.entries.greatest;
            let (mut landmarks, parts) = self.landmarks();
            landmarks.place(parts, greatest);
        }
    }

    fn set(&mut self, hex: Hex, cell: usize, cost: u32) {
        let Some(old) = self.replace(cell, cell, cost) else {
            return;
        };
        self.known.entries.admit(cost);
        self.known.update_planes(self.memory.planes, hex, cost);
        match (old, cost) {
            (NEVER, _) => self.parts().join(cell),
            (_, NEVER) => self.parts().remove(cell),
            _ => {}
        }
        self.settle([cell; 2], cost < old);
    }

    fn set_side(&mut self, [from, to]: [usize; 2], place: usize, cost: u32) {
        let Some(old) = self.replace(from, place, cost) else {
            return;
        };
        self.known.sides.admit(cost);
        let mut parts = self.parts();
        match (old, cost) {
            _ if parts.terrain.entry(from) == NEVER => {}
            (NEVER, _) => parts.join(from),
            (_, NEVER) => _ = parts.part(from, to),
            _ => {}
        }
        self.settle([from, to], cost < old);
    }

    /// Stores a cost at `place`, and gives the old one if that differs.
    fn replace(&mut self, cell: usize, place: usize, cost: u32) -> Option<u32> {
        let stored = self
            .memory
            .costs
            .get_mut(place)
            .filter(|old| **old != cost)?;
        let old = core::mem::replace(stored, cost);
        self.known
            .journal
            .record(self.memory.ring, cell, place, [old, cost]);
        self.known.revision = self.known.revision.wrapping_add(1);
        Some(old)
    }

    /// Ends an edit of the steps into `cells`.
    fn settle(&mut self, cells: [usize; 2], is_cheaper: bool) {
        if self.parts().is_short_of_numbers() {
            self.parts().number_all();
        }
        if is_cheaper && self.known.preparation.has_landmarks {
            self.landmarks().0.lower(cells);
        }
    }

    fn parts(&mut self) -> Parts<'_> {
        Parts {
            terrain: Terrain::new(
                self.known.preparation.shape,
                self.memory.hexes,
                self.memory.costs,
            ),
            numbers: self.memory.parts,
            links: self.memory.links,
            unused: &mut self.known.unused_part,
        }
    }

    fn landmarks(&mut self) -> (Landmarks<'_>, &[u32]) {
        let landmarks = Landmarks {
            terrain: Terrain::new(
                self.known.preparation.shape,
                self.memory.hexes,
                self.memory.costs,
            ),
            unit: self.known.unit,
            rows: self.memory.rows,
            links: self.memory.links,
        };
        (landmarks, self.memory.parts)
    }
}
