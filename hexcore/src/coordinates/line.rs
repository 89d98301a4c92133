use core::iter::FusedIterator;

use super::{Hex, cell_of_strips};
use crate::arithmetic::div_floor;

impl Hex {
    /// The `distance + 1` cells from here to `end`, each a neighbour of the one before.
    ///
    /// The line has the same cells when reversed or moved. It is a path: for what a straight
    /// line really touches, see [`SightLine`](crate::SightLine).
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// let line = Hex::ZERO.line_to(Hex::new(1, 1));
    /// assert!(line.eq([Hex::ZERO, Hex::new(0, 1), Hex::new(1, 1)]));
    /// ```
    pub const fn line_to(self, end: Self) -> Line {
        let (q, r) = self.delta_to(end);
        let steps = self.distance(end) as i32;
        Line {
            start: self,
            strips: [
                Strip::new(2 * q + r),
                Strip::new(q + 2 * r),
                Strip::new(r - q),
            ],
            steps: if steps == 0 { 1 } else { steps },
            remaining: steps as usize + 1,
        }
    }
}

/// The cells of [`Hex::line_to`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Line {
    start: Hex,
    strips: [Strip; 3],
    steps: i32,
    remaining: usize,
}

/// Which strip of one family holds the line's point: see `cell_of_strips`.
///
/// That is `floor(rise * step / steps)`, kept up step by step with no division.
#[derive(Clone, Debug)]
struct Strip {
    rise: i32,
    whole: i32,
    remainder: i32,
}

impl Strip {
    const fn new(rise: i32) -> Self {
        Self {
            rise,
            whole: 0,
            remainder: 0,
        }
    }

    fn advance(&mut self, steps: i32) {
        self.remainder += self.rise;
        // The rise is at most twice the number of steps.
        let carry = i32::from(self.remainder >= steps) + i32::from(self.remainder >= 2 * steps)
            - i32::from(self.remainder < 0)
            - i32::from(self.remainder < -steps);
        self.whole += carry;
        self.remainder -= carry * steps;
    }
}

impl Iterator for Line {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.remaining = self.remaining.checked_sub(1)?;
        let [a, b, c] = &self.strips;
        let (q, r) = cell_of_strips(a.whole, b.whole, c.whole);
        for strip in &mut self.strips {
            strip.advance(self.steps);
        }
        Some(Hex::known(self.start.q() + q, self.start.r() + r))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl DoubleEndedIterator for Line {
    #[inline]
    fn next_back(&mut self) -> Option<Hex> {
        self.remaining = self.remaining.checked_sub(1)?;
        // At most `2 * steps²`, which just fits.
        let [a, b, c] = self.strips.each_ref().map(|strip| {
            strip.whole
                + div_floor(
                    strip.remainder + strip.rise * self.remaining as i32,
                    self.steps,
                )
        });
        let (q, r) = cell_of_strips(a, b, c);
        Some(Hex::known(self.start.q() + q, self.start.r() + r))
    }
}

impl ExactSizeIterator for Line {}
impl FusedIterator for Line {}
