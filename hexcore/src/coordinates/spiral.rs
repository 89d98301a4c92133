use core::iter::FusedIterator;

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
    #[track_caller]
    pub const fn ring(self, radius: u32) -> Spiral {
        in_range(self.checked_ring(radius))
    }

    /// [`Hex::ring`], or `None` if a cell is out of the coordinate range.
    pub const fn checked_ring(self, radius: u32) -> Option<Spiral> {
        match self.checked_spiral(radius) {
            Some(mut spiral) if radius > 0 => {
                spiral.ring = radius as i32;
                spiral.remaining = 6 * radius as usize;
                Some(spiral)
            }
            other => other,
        }
    }

    /// This cell, then each [ring](Hex::ring) out to `radius`.
    ///
    /// # Panics
    ///
    /// If a cell is out of the coordinate range.
    #[track_caller]
    #[doc(alias = "spiral_range")]
    pub const fn spiral(self, radius: u32) -> Spiral {
        in_range(self.checked_spiral(radius))
    }

    /// [`Hex::spiral`], or `None` if a cell is out of the coordinate range.
    pub const fn checked_spiral(self, radius: u32) -> Option<Spiral> {
        Spiral::new(self, radius, Direction::PlusQ, 6)
    }

    /// The slice of a spiral from the spoke toward `first` clockwise to the spoke toward `last`.
    ///
    /// It includes this cell and both spokes. With `first == last` it is that one spoke.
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
        Spiral::new(self, radius, first, first.sixths_to(last) as i32)
    }
}

/// Cells ring by ring, each ring clockwise: [`Hex::ring`], [`Hex::spiral`] and [`Hex::wedge`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Spiral {
    center: Hex,
    first: Direction,
    sides: i32,
    ring: i32,
    side: i32,
    step: i32,
    remaining: usize,
}

impl Spiral {
    const fn new(center: Hex, radius: u32, first: Direction, sides: i32) -> Option<Self> {
        if radius > 2 * Hex::LIMIT as u32 {
            return None;
        }
        let reach = radius as i32;
        let mut side = 0;
        while side <= sides {
            let spoke = first.rotate(side).offset();
            if center
                .shifted(spoke.q() * reach, spoke.r() * reach)
                .is_none()
            {
                return None;
            }
            side += 1;
        }
        let closing_spoke = if sides < 6 { reach } else { 0 };
        let remaining = (1 + sides * (reach * (reach + 1) / 2) + closing_spoke) as usize;
        Some(Self {
            center,
            first,
            sides,
            ring: 0,
            side: 0,
            step: 0,
            remaining,
        })
    }
}

impl Iterator for Spiral {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.remaining = self.remaining.checked_sub(1)?;
        let spoke = self.first.rotate(self.side);
        let (out, along) = (spoke.offset(), spoke.rotate(2).offset());
        let hex = Hex::known(
            self.center.q() + out.q() * self.ring + along.q() * self.step,
            self.center.r() + out.r() * self.ring + along.r() * self.step,
        );
        let was_closing_spoke = self.side == self.sides;
        self.step += 1;
        if self.step == self.ring {
            (self.side, self.step) = (self.side + 1, 0);
        }
        if self.ring == 0 || was_closing_spoke || self.side == 6 {
            (self.ring, self.side, self.step) = (self.ring + 1, 0, 0);
        }
        Some(hex)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for Spiral {}
impl FusedIterator for Spiral {}
