use core::{iter::FusedIterator, ops::Range};

use super::{Direction, Hex};

impl Hex {
    /// A shortest path to `end` in two straight runs, with one turn clockwise between them.
    ///
    /// The path that turns the other way is `end.bent_line_to(self).rev()`.
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// let path = Hex::ZERO.bent_line_to(Hex::new(2, 1));
    /// assert!(path.eq([Hex::ZERO, Hex::new(1, 0), Hex::new(2, 0), Hex::new(2, 1)]));
    /// ```
    #[doc(alias = "rectiline_to")]
    pub const fn bent_line_to(self, end: Self) -> BentLine {
        let first = match self.diagonal_to(end) {
            Some(direction) => direction,
            None => Direction::PlusQ,
        };
        // The first run is what is left when the second direction is crossed out.
        let ((q, r), second) = (self.delta_to(end), first.rotate(1).offset());
        BentLine {
            start: self,
            first,
            bend: q * second.r() - r * second.q(),
            steps: 0..self.distance(end) as i32 + 1,
        }
    }
}

/// The cells of [`Hex::bent_line_to`].
#[derive(Clone, Debug)]
#[must_use]
pub struct BentLine {
    start: Hex,
    first: Direction,
    bend: i32,
    steps: Range<i32>,
}

impl BentLine {
    fn after(&self, steps: i32) -> Hex {
        let (first, second) = (self.first.offset(), self.first.rotate(1).offset());
        let (before, after) = (steps.min(self.bend), (steps - self.bend).max(0));
        Hex::known(
            self.start.q() + first.q() * before + second.q() * after,
            self.start.r() + first.r() * before + second.r() * after,
        )
    }
}

impl Iterator for BentLine {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.steps.next().map(|steps| self.after(steps))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.steps.size_hint()
    }
}

impl DoubleEndedIterator for BentLine {
    #[inline]
    fn next_back(&mut self) -> Option<Hex> {
        self.steps.next_back().map(|steps| self.after(steps))
    }
}

impl ExactSizeIterator for BentLine {}
impl FusedIterator for BentLine {}
