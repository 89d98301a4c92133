use core::{iter::FusedIterator, ops::Range};

use super::regions::spread;
use crate::{BitSet, CapacityError, Direction, Edge, Hex, SearchError, Shape, Vertex};

impl Shape {
    /// The sides between the cells for which `member` holds and the rest, as closed loops.
    ///
    /// Each side starts where the one before it in its loop ends. The region is on the right, so
    /// an outer loop runs clockwise and one around a hole anticlockwise. An outline is for
    /// drawing, so a seam is a border like any other.
    ///
    /// ```
    /// use hexcore::{Hex, Shape};
    ///
    /// const BOARD: Shape = Shape::hexagon(3);
    /// let mut scratch = [0; BOARD.scratch_words()];
    /// let mut sides = [0; 2];
    /// for border in BOARD.outline(&mut scratch, |hex| hex.distance(Hex::ZERO) == 1)? {
    ///     sides[border.contour] += 1;
    /// }
    /// assert_eq!(sides, [18, 6]);
    /// # Ok::<(), hexcore::CapacityError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `scratch` is shorter than [`Shape::scratch_words`].
    #[doc(alias("contour", "perimeter"))]
    pub fn outline<'a>(
        &self,
        scratch: &'a mut [u32],
        member: impl FnMut(Hex) -> bool,
    ) -> Result<Outline<'a>, CapacityError> {
        let [mut members, traced] = BitSet::carve(*self, scratch)?;
        members.fill_with(member);
        Ok(Outline::new(members, traced, 0..self.len()))
    }

    /// The [outline](Shape::outline) of one region: the members that are connected to `start`.
    ///
    /// `member` is asked only about the region and the cells next to it, so apart from clearing
    /// `scratch` the work follows the region and not the map. A region goes on across a seam. The
    /// outline is empty if `start` is no member.
    ///
    /// ```
    /// use hexcore::{Hex, Shape};
    ///
    /// const BOARD: Shape = Shape::hexagon(50);
    /// let mut scratch = [0; BOARD.scratch_words()];
    /// let is_land = |hex: Hex| hex.length() < 2 || hex.length() > 9;
    /// assert_eq!(BOARD.region_outline(Hex::ZERO, &mut scratch, is_land)?.count(), 18);
    /// # Ok::<(), hexcore::SearchError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `start` is off the map, or `scratch` is shorter than [`Shape::scratch_words`].
    pub fn region_outline<'a>(
        &self,
        start: Hex,
        scratch: &'a mut [u32],
        mut member: impl FnMut(Hex) -> bool,
    ) -> Result<Outline<'a>, SearchError> {
        let index = SearchError::index_of(self, start)?;
        let [mut members, mut pending] = BitSet::carve(*self, scratch)?;
        let mut indices = index..index;
        if member(start) {
            let widen = |hex| {
                let index = self.index_of_member(hex);
                indices = indices.start.min(index)..indices.end.max(index + 1);
            };
            spread(
                index,
                &mut members,
                &mut pending,
                |step| member(step.to),
                widen,
            );
        }
        // The fill leaves nothing pending, so that set is empty again.
        Ok(Outline::new(members, pending, indices))
    }
}

/// One side of a region's [outline](Shape::outline). See there for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Border {
    /// The number of its loop, from 0.
    pub contour: usize,
    /// The cell inside the region.
    pub hex: Hex,
    /// The way out of the region.
    pub direction: Direction,
}

impl Border {
    /// The side as an edge.
    pub const fn edge(self) -> Edge {
        self.hex.edge(self.direction)
    }

    /// The corner where the side starts.
    pub const fn start(self) -> Vertex {
        self.hex.vertex(self.direction.rotate(-1))
    }

    /// The corner where the side ends, and the next one starts.
    pub const fn end(self) -> Vertex {
        self.hex.vertex(self.direction)
    }
}

/// The sides of [`Shape::outline`].
#[derive(Debug)]
#[must_use]
pub struct Outline<'a> {
    members: BitSet<&'a mut [u32]>,
    /// The cells whose `MARKED` side has been given out.
    traced: BitSet<&'a mut [u32]>,
    /// The indices of the members that may yet start a loop.
    unseen: Range<usize>,
    next: Option<Border>,
    contours: usize,
}

impl<'a> Outline<'a> {
    /// Every loop has sides that face each way, so marking those of one way marks the loop.
    const MARKED: Direction = Direction::MinusR;

    fn new(
        members: BitSet<&'a mut [u32]>,
        traced: BitSet<&'a mut [u32]>,
        unseen: Range<usize>,
    ) -> Self {
        Self {
            members,
            traced,
            unseen,
            next: None,
            contours: 0,
        }
    }

    fn member_toward(&self, hex: Hex, direction: Direction) -> Option<Hex> {
        hex.neighbor(direction)
            .filter(|&neighbor| self.members.contains(neighbor))
    }

    fn start_loop(&mut self) -> Option<Border> {
        while !self.unseen.is_empty() {
            let index = self.members.first_from(self.unseen.start)?;
            self.unseen.start = index + 1;
            let hex = self.members.shape().hex_of(index)?;
            if self.member_toward(hex, Self::MARKED).is_none() && self.mark(hex) {
                self.contours += 1;
                return Some(Border {
                    contour: self.contours - 1,
                    hex,
                    direction: Self::MARKED,
                });
            }
        }
        None
    }

    fn mark(&mut self, hex: Hex) -> bool {
        self.traced.try_insert(hex) == Ok(true)
    }
}

impl Iterator for Outline<'_> {
    type Item = Border;

    fn next(&mut self) -> Option<Border> {
        let border = self.next.or_else(|| self.start_loop())?;
        let ahead = border.direction.rotate(1);
        let next = match self.member_toward(border.hex, ahead) {
            Some(hex) => Border {
                hex,
                direction: border.direction.rotate(-1),
                ..border
            },
            None => Border {
                direction: ahead,
                ..border
            },
        };
        self.next = (next.direction != Self::MARKED || self.mark(next.hex)).then_some(next);
        Some(border)
    }
}

impl FusedIterator for Outline<'_> {}
