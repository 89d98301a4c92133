//! Shadowcasting, one sixth of the circle at a time.

mod light;

use core::mem;

pub use light::ViewSlot;

use crate::{CapacityError, Direction, Hex, Sector, Shape};
use light::{Light, Slope};

/// The cells that can be seen from one cell.
///
/// A cell is seen exactly when the [`SightLine`](crate::SightLine) to it is clear under
/// [`SightRule::DEFAULT`](crate::SightRule::DEFAULT). So if one cell sees another, it is seen by
/// it. The origin is always seen, and so is a wall with a clear line to its centre.
///
/// ```
/// use hexcore::{ArrayBitSet, FieldOfView, Hex, Shape, ViewSlot};
///
/// const BOARD: Shape = Shape::hexagon(8);
/// let mut scratch = [ViewSlot::EMPTY; ViewSlot::needed(5)];
/// let mut seen = ArrayBitSet::<{ BOARD.bit_words() }>::new(BOARD);
///
/// let wall = Hex::new(1, 0);
/// FieldOfView::new(Hex::ZERO, 5).on(BOARD).cast(&mut scratch, |hex| hex == wall, |hex| {
///     seen.insert(hex);
/// })?;
/// assert!(seen.contains(wall) && !seen.contains(Hex::new(2, 0)));
/// # Ok::<(), hexcore::CapacityError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[doc(alias("range_fov", "directional_fov", "shadowcasting"))]
pub struct FieldOfView {
    origin: Hex,
    radius: u32,
    sector: Sector,
    map: Option<Shape>,
}

impl FieldOfView {
    /// The view all around `origin`, out to `radius` steps. A radius counts up to [`Hex::LIMIT`].
    pub const fn new(origin: Hex, radius: u32) -> Self {
        Self {
            origin,
            radius: Self::capped(radius),
            sector: Sector::FULL,
            map: None,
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
    /// From an origin on the map, the work ends at the map's rim however large the radius is.
    /// An origin off the map sees into it, but is not itself reported.
    /// The view crosses seams. If it goes all the way around, a cell can be seen more than once.
    /// For a border that blocks, leave this out and let `blocks` say so.
    #[must_use]
    pub const fn on(self, map: Shape) -> Self {
        Self {
            map: Some(map),
            ..self
        }
    }

    /// Calls `see` once for each cell in view. `blocks` says which cells are opaque.
    ///
    /// # Errors
    ///
    /// If `scratch` is shorter than [`ViewSlot::needed`]. No cell is reported then.
    pub fn cast(
        &self,
        scratch: &mut [ViewSlot],
        mut blocks: impl FnMut(Hex) -> bool,
        mut see: impl FnMut(Hex),
    ) -> Result<(), CapacityError> {
        let scratch = CapacityError::take(ViewSlot::needed(self.radius), scratch)?;
        let origin = self.locate(0, 0);
        if let Some(origin) = origin {
            see(origin);
        }
        for spoke in Direction::ALL {
            if self.sector.meets_sextant(spoke) {
                self.cast_sextant(spoke, origin.is_some(), scratch, &mut blocks, &mut see);
            }
        }
        Ok(())
    }

    fn cast_sextant(
        &self,
        spoke: Direction,
        from_inside: bool,
        scratch: &mut [ViewSlot],
        blocks: &mut impl FnMut(Hex) -> bool,
        see: &mut impl FnMut(Hex),
    ) {
        let (out, along) = (spoke.offset(), spoke.rotate(2).offset());
        let origin = self.origin;
        let (this_ring, next_ring) = scratch.split_at_mut(scratch.len() / 2);
        let (mut light, mut passed) = (Light::new(this_ring), Light::new(next_ring));
        light.add(Slope::new(0, 1), Slope::new(1, 1));
        for ring in 1..self.radius + 1 {
            let (q, r) = (out.q() * ring as i32, out.r() * ring as i32);
            let vector = |place: u32| (q + along.q() * place as i32, r + along.r() * place as i32);
            let has_room = self.has_room(ring);
            let locate = |place| match vector(place) {
                (q, r) if has_room => Some(Hex::known(origin.q() + q, origin.r() + r)),
                (q, r) => self.locate(q, r),
            };
            for beam in light.beams() {
                let (lit, mut low, mut high) = (beam.lit(ring), beam.low, beam.high);
                // Shapes are convex, so a beam that has left the map does not come back.
                let mut touched = lit.start.saturating_sub(1)..lit.end + 1;
                if !has_room && from_inside && touched.all(|place| locate(place).is_none()) {
                    continue;
                }
                // The cell on each side of the lit ones can only trim the beam.
                if lit.start > 0 && locate(lit.start - 1).is_some_and(&mut *blocks) {
                    low = low.max(Slope::shadow(lit.start - 1, ring).1);
                }
                if locate(lit.end).is_some_and(&mut *blocks) {
                    high = high.min(Slope::shadow(lit.end, ring).0);
                }
                for place in lit {
                    let Some(hex) = locate(place) else {
                        continue;
                    };
                    if self.sector == Sector::FULL || self.sector.holds(vector(place)) {
                        see(hex);
                    }
                    if blocks(hex) {
                        let (start, end) = Slope::shadow(place, ring);
                        passed.add(low, start);
                        low = end;
                    }
                }
                passed.add(low, high);
            }
            if passed.is_dark() {
                break;
            }
            mem::swap(&mut light, &mut passed);
            passed.clear();
        }
    }

    /// Whether all of `ring` is inside the map and the coordinate range, and so needs no checks.
    #[inline]
    fn has_room(&self, ring: u32) -> bool {
        match &self.map {
            Some(map) => map.surrounds(self.origin, ring),
            None => self.origin.length() + ring <= Hex::LIMIT as u32,
        }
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
