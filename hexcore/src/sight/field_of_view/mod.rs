//! Shadowcasting, one sixth of the circle at a time.
//!
//! Plainly, a view is a sight line to each cell. Shadowcasting (Björn Bergström's method for
//! square grids) shares that work: it goes outward from the origin, and carries along the light
//! that the walls so far have let through.
//!
//! A *spoke* is the straight row of cells from the origin in one of the six directions, and a
//! *sextant* is what lies from one spoke to the next. Its cells at one distance are a *ring*, whose
//! *places* count from 0 on the first spoke to the ring's number on the second.

mod elevated;
mod horizon;
mod light;
mod ranks;
mod sextant;
mod shadows;
mod view;
#[cfg(test)]
mod work;

pub use elevated::ElevatedView;
pub use horizon::HorizonSlot;
pub use light::ViewSlot;
pub use view::View;

use crate::{Direction, Hex, MapError, Sector, Shape};

use sextant::{Bounds, Sextant};
use shadows::{pass, pass_with_care, shine};

/// The cells that can be seen from one cell.
///
/// A cell is seen exactly when the [`SightLine`](crate::SightLine) to it is clear under
/// [`SightRule::DEFAULT`](crate::SightRule::DEFAULT). So if one cell sees another, it is seen by
/// it. The origin is always seen, and so is a wall with a clear line to its centre.
///
/// [`FieldOfView::with_scratch`] reads the walls from a set and fills another, as a
/// [`ViewTable`](crate::planes::ViewTable) does. [`FieldOfView::cast`] takes closures instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[doc(alias("range_fov", "directional_fov", "shadowcasting"))]
pub struct FieldOfView {
    pub(crate) origin: Hex,
    pub(crate) radius: u32,
    pub(crate) sector: Sector,
    map: Option<Shape>,
    lit_walls: bool,
}

impl FieldOfView {
    /// The view all around `origin`, out to `radius` steps. A radius counts up to [`Hex::LIMIT`].
    pub const fn new(origin: Hex, radius: u32) -> Self {
        Self {
            origin,
            radius: Self::capped(radius),
            sector: Sector::FULL,
            map: None,
            lit_walls: false,
        }
    }

    const fn capped(radius: u32) -> u32 {
        if radius < Hex::LIMIT as u32 {
            radius
        } else {
            Hex::LIMIT as u32
        }
    }

    /// This view, limited to the cells whose centres are in `sector`.
    #[must_use]
    pub const fn within(self, sector: Sector) -> Self {
        Self { sector, ..self }
    }

    /// This view, with both closures given only cells of `map`. Cells off it do not block.
    ///
    /// The work ends at the map's rim however large the radius is.
    /// An origin off the map sees into it, but is not itself reported.
    /// For a border that blocks, leave this out and let `blocks` say so.
    ///
    /// Across seams the view takes the short way. A cell is reported at most once, and exactly
    /// when [`Shape::sight_line`] to it is clear.
    ///
    /// ```
    /// use hexcore::{FieldOfView, Hex, OffsetKind, Shape, ViewSlot, Wrap};
    ///
    /// let world = Shape::rectangle(8, 4, OffsetKind::OddR).wrapping(Wrap::All);
    /// let (mut scratch, mut seen) = ([ViewSlot::EMPTY; ViewSlot::needed(50)], 0);
    /// FieldOfView::new(Hex::ZERO, 50).on(world).cast(&mut scratch, |_| false, |_| seen += 1)?;
    /// assert_eq!(seen, 32);
    /// # Ok::<(), hexcore::MapError>(())
    /// ```
    #[must_use]
    pub const fn on(self, map: Shape) -> Self {
        Self {
            map: Some(map),
            ..self
        }
    }

    /// This view, which also sees a wall when light from the origin's centre strikes any of it.
    ///
    /// Rooms and corridors then show all their walls. Other cells are seen as before.
    #[must_use]
    pub const fn with_lit_walls(self, lit_walls: bool) -> Self {
        Self { lit_walls, ..self }
    }

    /// Calls `see` once for each cell in view. `blocks` says which cells are opaque.
    ///
    /// # Errors
    ///
    /// If `scratch` is shorter than [`ViewSlot::needed`]. No cell is reported then.
    #[inline(always)]
    pub fn cast(
        &self,
        scratch: &mut [ViewSlot],
        blocks: impl FnMut(Hex) -> bool,
        see: impl FnMut(Hex),
    ) -> Result<(), MapError> {
        let scratch = MapError::take(ViewSlot::needed(self.radius), scratch)?;
        // The compiler usually knows this, and so firmware links only the kind of view that it casts.
        let is_open = self.map.is_none() && self.sector == Sector::FULL && !self.lit_walls;
        match cfg!(any(target_os = "none", feature = "compact")) && is_open {
            true => self.cast_open(scratch, blocks, see),
            false => self.cast_any(scratch, blocks, see),
        }
        Ok(())
    }

    /// [`cast`](Self::cast) with no map, no sector and no lit walls, in the least code.
    fn cast_open(
        &self,
        scratch: &mut [ViewSlot],
        mut blocks: impl FnMut(Hex) -> bool,
        mut see: impl FnMut(Hex),
    ) {
        see(self.origin);
        for &spoke in &Direction::ALL {
            let sextant = Sextant::new(self, &Bounds::NONE, spoke);
            let rings = 1..self.radius + 1;
            shine(ViewSlot::WHOLE, rings, scratch, |number, light, passed| {
                pass(
                    &sextant.open_ring(number),
                    light,
                    passed,
                    &mut blocks,
                    &mut see,
                )
            });
        }
    }

    fn cast_any(
        &self,
        scratch: &mut [ViewSlot],
        mut blocks: impl FnMut(Hex) -> bool,
        mut see: impl FnMut(Hex),
    ) {
        if let Some(origin) = self.locate(0, 0) {
            see(origin);
        }
        let bounds = Bounds::new(self);
        for sextant in Sextant::all(self, &bounds) {
            self.cast_sextant(&sextant, scratch, &mut blocks, &mut see);
        }
    }

    fn cast_sextant(
        &self,
        sextant: &Sextant<'_>,
        scratch: &mut [ViewSlot],
        blocks: &mut impl FnMut(Hex) -> bool,
        see: &mut impl FnMut(Hex),
    ) {
        // A wall whose centre is in the sector can be struck by light from outside it.
        let opening = match self.lit_walls {
            true => ViewSlot::WHOLE,
            false => sextant.opening(),
        };
        let last_plain = sextant.last_plain_ring();
        shine(
            opening,
            sextant.rings(),
            scratch,
            #[inline(always)]
            |number, light, passed| match number <= last_plain {
                true => pass(&sextant.plain_ring(number), light, passed, blocks, see),
                false => pass_with_care(sextant, number, light, passed, blocks, see),
            },
        );
    }

    /// Whether the cell at `vector` is in the sector, and is not seen the long way around.
    #[inline(never)]
    fn wants(&self, vector: (i32, i32)) -> bool {
        let is_short = |map: Shape| map.is_short_way(self.origin, vector);
        self.sector.holds(vector) && self.map.is_none_or(is_short)
    }

    /// The cell at a vector from the origin. Inlined, it would slow the rings that have room.
    #[inline(never)]
    fn locate(&self, q: i32, r: i32) -> Option<Hex> {
        match &self.map {
            Some(map) => map.wrap_shifted(self.origin, q, r),
            None => self.origin.shifted(q, r),
        }
    }
}

#[test]
fn the_least_code_sees_the_same_cells_in_the_same_order() {
    extern crate std;
    let mut scratch = [ViewSlot::EMPTY; ViewSlot::needed(9)];
    let corner = Hex::new(Hex::LIMIT, -Hex::LIMIT);
    let origins = [Hex::ZERO, Hex::new(Hex::LIMIT - 3, -40), corner];
    for (seed, origin) in (0..300).zip(origins.into_iter().cycle()) {
        let view = FieldOfView::new(origin, seed as u32 / 3 % 10);
        let blocks = |hex: Hex| (hex.q() * 31 + hex.r() * 57 + seed) % (3 + seed % 11) == 0;
        let (mut open, mut any) = (std::vec![], std::vec![]);
        view.cast_open(&mut scratch, blocks, |hex| open.push(hex));
        view.cast_any(&mut scratch, blocks, |hex| any.push(hex));
        assert_eq!(open, any, "{view:?}");
    }
}
