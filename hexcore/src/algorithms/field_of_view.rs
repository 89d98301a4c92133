//! Shadowcasting, one sixth of the circle at a time.
//!
//! In a sextant, cell `i` of ring `k` lies at slope `i / k`, and the slopes of its outermost
//! corners are ratios of small integers. The light is a sorted list of closed ranges of slopes,
//! from which each ring's walls cut their shadows.

use core::mem;

use crate::{CapacityError, Direction, Hex, Sector, Shape};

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

/// Scratch memory for a [`FieldOfView`]. See there for an example.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ViewSlot {
    low: Slope,
    high: Slope,
}

impl ViewSlot {
    /// An unused slot. It is all zero bits, so a `static` of them takes no flash.
    pub const EMPTY: Self = Self {
        low: Slope::new(0, 0),
        high: Slope::new(0, 0),
    };

    /// The number of slots that a view of the given radius needs.
    pub const fn needed(radius: u32) -> usize {
        // A shadow is wider than a step along its ring, so `radius + 1` beams fit between them.
        // There is one list for this ring and one for the next.
        2 * (FieldOfView::capped(radius) as usize + 1)
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Slope {
    rise: u16,
    run: u16,
}

impl Slope {
    #[inline]
    const fn new(rise: u32, run: u32) -> Self {
        Self {
            rise: rise as u16,
            run: run as u16,
        }
    }

    #[inline]
    const fn is_below(self, other: Self) -> bool {
        (self.rise as u32 * other.run as u32) < other.rise as u32 * self.run as u32
    }

    /// The places along `ring` at or just below, and at or just above this slope.
    #[inline]
    fn places(self, ring: u32) -> (u32, u32) {
        let (scaled, run) = (u32::from(self.rise) * ring, u32::from(self.run).max(1));
        (scaled / run, scaled.div_ceil(run))
    }

    /// The slopes of the outermost corners of a cell. The lower stops at the sextant's edge.
    #[inline]
    const fn shadow(place: u32, ring: u32) -> (Self, Self) {
        let (rise, run) = (3 * place, 3 * ring);
        (
            if 2 * place > ring {
                Self::new(rise - 1, run + 1)
            } else {
                Self::new(rise.saturating_sub(2), run - 1)
            },
            if 2 * place < ring {
                Self::new(rise + 2, run + 1)
            } else {
                Self::new(rise + 1, run - 1)
            },
        )
    }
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
        if let Some(origin) = self.locate(0, 0) {
            see(origin);
        }
        for spoke in Direction::ALL {
            if self.sector.meets_sextant(spoke) {
                self.cast_sextant(spoke, scratch, &mut blocks, &mut see);
            }
        }
        Ok(())
    }

    fn cast_sextant(
        &self,
        spoke: Direction,
        scratch: &mut [ViewSlot],
        blocks: &mut impl FnMut(Hex) -> bool,
        see: &mut impl FnMut(Hex),
    ) {
        let (out, along) = (spoke.offset(), spoke.rotate(2).offset());
        let (this_ring, next_ring) = scratch.split_at_mut(scratch.len() / 2);
        let (mut light, mut passed) = (
            Light {
                slots: this_ring,
                len: 0,
            },
            Light {
                slots: next_ring,
                len: 0,
            },
        );
        light.add(Slope::new(0, 1), Slope::new(1, 1));
        for ring in 1..self.radius + 1 {
            for &ViewSlot { mut low, high } in light.slots.iter().take(light.len) {
                let ((first, first_lit), (last_lit, last)) = (low.places(ring), high.places(ring));
                // The spoke that closes this sextant opens the next, which reports it.
                let lit = first_lit..ring.min(last_lit + 1);
                for place in first..last + 1 {
                    let q = out.q() * ring as i32 + along.q() * place as i32;
                    let r = out.r() * ring as i32 + along.r() * place as i32;
                    let Some(hex) = self.locate(q, r) else {
                        continue;
                    };
                    if lit.contains(&place)
                        && (self.sector == Sector::FULL || self.sector.holds((q, r)))
                    {
                        see(hex);
                    }
                    if blocks(hex) {
                        let (start, end) = Slope::shadow(place, ring);
                        passed.add(low, if start.is_below(high) { start } else { high });
                        low = if low.is_below(end) { end } else { low };
                    }
                }
                passed.add(low, high);
            }
            if passed.len == 0 {
                break;
            }
            mem::swap(&mut light, &mut passed);
            passed.len = 0;
        }
    }

    #[inline(always)]
    fn locate(&self, q: i32, r: i32) -> Option<Hex> {
        match &self.map {
            Some(map) => map.wrap_shifted(self.origin, q, r),
            None => self.origin.shifted(q, r),
        }
    }
}

struct Light<'a> {
    slots: &'a mut [ViewSlot],
    len: usize,
}

impl Light<'_> {
    /// A beam of no width has a wall on each side, and so is dark.
    #[inline]
    fn add(&mut self, low: Slope, high: Slope) {
        debug_assert!(self.len < self.slots.len() || !low.is_below(high));
        if let Some(slot) = self.slots.get_mut(self.len) {
            *slot = ViewSlot { low, high };
            self.len += usize::from(low.is_below(high));
        }
    }
}
