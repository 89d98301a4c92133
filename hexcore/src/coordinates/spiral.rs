use core::{iter::FusedIterator, ops::RangeInclusive};

use super::{Direction, Hex, in_range};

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
    center: Hex,
    first: Direction,
    /// The sides of each ring to walk. Fewer than six end with the corner after the last.
    sides: i32,
    front: Leg,
    back: Place,
    /// The cells after `front`. Counting them a ring at a time leaves one test for each step.
    later: usize,
}

/// What is left of one side of a ring, and the whole sides that follow it up to `side`.
#[derive(Clone, Copy, Debug)]
struct Leg {
    ring: i32,
    side: i32,
    at: (i32, i32),
    along: (i32, i32),
    cells: i32,
    turns: i32,
}

impl Leg {
    #[inline]
    const fn len(&self) -> usize {
        (self.cells + self.turns * self.ring) as usize
    }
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
            center,
            first,
            sides,
            front: Leg {
                ring: inner as i32,
                side: -1,
                at: (0, 0),
                along: (0, 0),
                cells: 0,
                turns: 0,
            },
            back: Place::last(reach, sides),
            later: len as usize,
        })
    }

    /// Moves `front` to the next side, and lets it go on round the ring if the back is not there.
    #[inline(always)]
    fn start_leg(&mut self) -> Option<()> {
        let (Leg { ring, side, .. }, later) = (self.front, self.later as i32);
        let mut leg = match side == Place::last(ring, self.sides).side {
            _ if later == 0 => return None,
            true => self.leg(ring + 1, 0),
            false => self.leg(ring, side + 1),
        };
        if leg.side == 0 && leg.ring > 0 && later >= self.sides * leg.ring {
            leg.turns = (self.sides - 1).max(0);
            leg.side = leg.turns;
        }
        leg.cells = leg.cells.min(later);
        (self.front, self.later) = (leg, self.later - leg.len());
        Some(())
    }

    /// The whole of one side. A wedge's closing corner, and ring 0, are sides of one cell.
    #[inline(always)]
    fn leg(&self, ring: i32, side: i32) -> Leg {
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
        Leg {
            ring,
            side,
            at: (
                self.center.q() + out.q() * ring,
                self.center.r() + out.r() * ring,
            ),
            along: (along.q(), along.r()),
            cells: if side == self.sides { 1 } else { ring.max(1) },
            turns: 0,
        }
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
        if self.front.cells == 0 {
            core::hint::cold_path();
            let Leg {
                ring, along, turns, ..
            } = self.front;
            if turns > 0 {
                self.front.along = (-along.1, along.0 + along.1);
                (self.front.cells, self.front.turns) = (ring, turns - 1);
            } else {
                core::hint::cold_path();
                self.start_leg()?;
            }
        }
        let Leg { at, along, .. } = self.front;
        self.front.at = (at.0 + along.0, at.1 + along.1);
        self.front.cells -= 1;
        Some(Hex::known(at.0, at.1))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.later;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Spiral {
    #[inline]
    fn next_back(&mut self) -> Option<Hex> {
        // The front gives back the sides that it has not begun.
        let turns = core::mem::take(&mut self.front.turns);
        self.front.side -= turns;
        self.later += (turns * self.front.ring) as usize;
        if self.later == 0 {
            let Leg {
                at, along, cells, ..
            } = self.front;
            let step = (0..cells).next_back()?;
            self.front.cells = step;
            return Some(Hex::known(at.0 + along.0 * step, at.1 + along.1 * step));
        }
        self.later -= 1;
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
        let Leg { at, along, .. } = self.leg(ring, side);
        Some(Hex::known(at.0 + along.0 * step, at.1 + along.1 * step))
    }
}

impl ExactSizeIterator for Spiral {}
impl FusedIterator for Spiral {}
