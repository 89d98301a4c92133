use core::{iter::FusedIterator, ops::RangeInclusive};

use super::{
    Direction, Hex,
    coil::{Coil, Run},
    in_range,
};

impl Hex {
    /// The cells exactly `radius` steps away, clockwise from the one toward [`Direction::PlusQ`].
    ///
    /// The ring of radius 0 is this cell.
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// assert!(Hex::ZERO.ring(1).eq(Hex::ZERO.neighbors()));
    /// assert_eq!(Hex::ZERO.ring(4).len(), 24);
    /// ```
    ///
    /// # Panics
    ///
    /// If one of them is out of the coordinate range.
    #[inline]
    #[track_caller]
    pub const fn ring(self, radius: u32) -> Spiral {
        in_range(self.checked_ring(radius))
    }

    /// [`Hex::ring`], or `None` if a cell is out of the coordinate range.
    #[inline]
    pub const fn checked_ring(self, radius: u32) -> Option<Spiral> {
        self.checked_rings(radius..=radius)
    }

    /// The cells of each [ring](Hex::ring) whose radius is in `radii`, the innermost first.
    ///
    /// ```
    /// // What a gun with a least range of 2 and a greatest of 3 can hit.
    /// assert_eq!(hexcore::Hex::ZERO.rings(2..=3).len(), 12 + 18);
    /// ```
    ///
    /// # Panics
    ///
    /// If a cell of the last ring is out of the coordinate range.
    #[inline]
    #[track_caller]
    pub const fn rings(self, radii: RangeInclusive<u32>) -> Spiral {
        in_range(self.checked_rings(radii))
    }

    /// [`Hex::rings`], or `None` if a cell of the last ring is out of the coordinate range.
    #[inline]
    pub const fn checked_rings(self, radii: RangeInclusive<u32>) -> Option<Spiral> {
        Spiral::new(self, *radii.start(), *radii.end(), Direction::PlusQ, 6)
    }

    /// One side of a [ring](Hex::ring): the `radius + 1` cells from the one toward `direction`
    /// clockwise to the ring's next corner.
    ///
    /// # Panics
    ///
    /// If one of them is out of the coordinate range.
    #[track_caller]
    pub const fn ring_edge(self, radius: u32, direction: Direction) -> Spiral {
        in_range(self.checked_ring_edge(radius, direction))
    }

    /// [`Hex::ring_edge`], or `None` if a cell is out of the coordinate range.
    pub const fn checked_ring_edge(self, radius: u32, direction: Direction) -> Option<Spiral> {
        Spiral::new(self, radius, radius, direction, 1)
    }

    /// This cell, then each [ring](Hex::ring) out to `radius`.
    ///
    /// # Panics
    ///
    /// If a cell is out of the coordinate range.
    #[inline]
    #[track_caller]
    #[doc(alias = "spiral_range")]
    pub const fn spiral(self, radius: u32) -> Spiral {
        in_range(self.checked_spiral(radius))
    }

    /// [`Hex::spiral`], or `None` if a cell is out of the coordinate range.
    #[inline]
    pub const fn checked_spiral(self, radius: u32) -> Option<Spiral> {
        self.checked_rings(0..=radius)
    }

    /// The slice of a spiral from the straight line of cells toward `first`, clockwise to the line
    /// toward `last`.
    ///
    /// It includes this cell and both lines. With `first == last` it is that one line.
    ///
    /// ```
    /// use hexcore::{Direction::{PlusQ, PlusR}, Hex};
    ///
    /// assert_eq!(Hex::ZERO.wedge(3, PlusQ, PlusR).len(), 1 + 2 + 3 + 4);
    /// ```
    ///
    /// # Panics
    ///
    /// If a cell is out of the coordinate range.
    #[track_caller]
    pub const fn wedge(self, radius: u32, first: Direction, last: Direction) -> Spiral {
        in_range(self.checked_wedge(radius, first, last))
    }

    /// [`Hex::wedge`], or `None` if a cell is out of the coordinate range.
    pub const fn checked_wedge(
        self,
        radius: u32,
        first: Direction,
        last: Direction,
    ) -> Option<Spiral> {
        Spiral::new(self, 0, radius, first, first.sixths_to(last) as i32)
    }
}

/// Cells ring by ring, each ring clockwise: [`Hex::ring`], [`Hex::spiral`] and their kin.
#[derive(Clone, Debug)]
#[must_use]
pub struct Spiral {
    front: Coil,
    /// Whether `front` has every cell, as it does of whole rings until the back is walked.
    /// Otherwise it has one side.
    is_coiled: bool,
    rest: Sides,
}

/// The cells of a [`Spiral`] after its front.
#[derive(Clone, Debug)]
struct Sides {
    center: Hex,
    first: Direction,
    /// The sides of each ring to walk. Fewer than six end with the corner after the last.
    sides: i32,
    /// The ring and the side that the front is in.
    begun: (i32, i32),
    back: Place,
    len: i32,
}

/// A cell that is `step` cells along a side of a ring, counted from the corner before it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Place {
    ring: i32,
    side: i32,
    step: i32,
}

impl Place {
    #[inline]
    const fn last(ring: i32, sides: i32) -> Self {
        let (side, step) = match (ring, sides) {
            (0, _) => (0, 0),
            (_, 6) => (5, ring - 1),
            _ => (sides, 0),
        };
        Self { ring, side, step }
    }
}

impl Spiral {
    pub(crate) const EMPTY: Self = Hex::ZERO.rings(RangeInclusive::new(1, 0));

    #[cfg_attr(not(target_os = "none"), inline(always))]
    const fn new(
        center: Hex,
        inner: u32,
        outer: u32,
        first: Direction,
        sides: i32,
    ) -> Option<Self> {
        /// The number of cells out to a ring.
        const fn within(ring: i32, sides: i32) -> i32 {
            let closing_corners = if sides < 6 { ring } else { 0 };
            1 + sides * (ring * (ring + 1) / 2) + closing_corners
        }
        let is_far_from_limit = outer <= Hex::LIMIT as u32 - center.length();
        if !is_far_from_limit && !has_corners_in_range(center, outer, first, sides) {
            return None;
        }
        let reach = outer as i32;
        let len = match inner {
            0 => within(reach, sides),
            _ if inner <= outer => within(reach, sides) - within(inner as i32 - 1, sides),
            _ => 0,
        };
        Some(Self {
            front: Coil::new(center, inner, if sides == 6 { reach } else { -1 }),
            is_coiled: sides == 6,
            rest: Sides {
                center,
                first,
                sides,
                begun: (inner as i32, -1),
                back: Place::last(reach, sides),
                len: if sides == 6 { 0 } else { len },
            },
        })
    }
}

impl Sides {
    /// The side after the one that was begun, as far as the back.
    #[inline(always)]
    fn pop_side(&mut self) -> Option<Run> {
        let (ring, side) = match self.begun {
            _ if self.len == 0 => return None,
            (ring, side) if side >= Place::last(ring, self.sides).side => (ring + 1, 0),
            (ring, side) => (ring, side + 1),
        };
        // A wedge's closing corner, and ring 0, are sides of one cell.
        let cells = if side == self.sides { 1 } else { ring.max(1) }.min(self.len);
        (self.begun, self.len) = ((ring, side), self.len - cells);
        Some(self.side(ring, side, cells))
    }

    #[inline]
    fn pop_back(&mut self) -> Option<Hex> {
        self.len = Some(self.len - 1).filter(|&len| len >= 0)?;
        let place @ Place { ring, side, step } = self.back;
        self.back = match (side, step) {
            (0, 0) => Place::last(ring - 1, self.sides),
            (_, 0) => Place {
                ring,
                side: side - 1,
                step: ring - 1,
            },
            _ => Place {
                step: step - 1,
                ..place
            },
        };
        self.side(ring, side, step + 1).pop_back()
    }

    /// The first `cells` of a side.
    #[inline(always)]
    fn side(&self, ring: i32, side: i32, cells: i32) -> Run {
        /// Each direction's step, round and round, so that no sum of turns needs a division.
        const STEPS: [Hex; 16] = {
            let (mut steps, mut turns) = ([Hex::ZERO; 16], 0);
            while turns < 16 {
                steps[turns] = Direction::ALL[turns % 6].offset();
                turns += 1;
            }
            steps
        };
        let turns = self.first.index() + side as usize;
        let (out, along) = (STEPS[turns % 16], STEPS[(turns + 2) % 16]);
        let corner = (
            self.center.q() + out.q() * ring,
            self.center.r() + out.r() * ring,
        );
        Run::new(corner, (along.q(), along.r()), cells)
    }
}

#[cold]
const fn has_corners_in_range(center: Hex, ring: u32, first: Direction, sides: i32) -> bool {
    let (mut side, mut fits) = (0, ring <= 2 * Hex::LIMIT as u32);
    while fits && side <= sides {
        let (out, ring) = (first.rotate(side).offset(), ring as i32);
        fits = center.shifted(out.q() * ring, out.r() * ring).is_some();
        side += 1;
    }
    fits
}

impl Iterator for Spiral {
    type Item = Hex;

    #[inline(always)]
    fn next(&mut self) -> Option<Hex> {
        self.front.next_or(
            #[inline(always)]
            || {
                if self.is_coiled {
                    None
                } else {
                    self.rest.pop_side()
                }
            },
        )
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.rest.len as usize;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Spiral {
    #[inline]
    fn next_back(&mut self) -> Option<Hex> {
        if core::mem::take(&mut self.is_coiled) {
            (self.rest.begun, self.rest.len) = self.front.unwind();
        }
        self.rest.pop_back().or_else(|| self.front.run.pop_back())
    }
}

impl ExactSizeIterator for Spiral {}
impl FusedIterator for Spiral {}
