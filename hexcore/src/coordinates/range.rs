use core::{iter::FusedIterator, ops};

use super::{Hex, in_range};

impl Hex {
    /// The cells at most `radius` steps away, in [`Hex`]'s order.
    ///
    /// ```
    /// assert_eq!(hexcore::Hex::ZERO.range(3).len(), 37);
    /// ```
    ///
    /// # Panics
    ///
    /// If one of them is out of the coordinate range.
    #[inline]
    #[track_caller]
    pub const fn range(self, radius: u32) -> Range {
        in_range(self.checked_range(radius))
    }

    /// [`Hex::range`], or `None` if a cell is out of the coordinate range.
    #[inline]
    pub const fn checked_range(self, radius: u32) -> Option<Range> {
        if radius > Self::LIMIT as u32 - self.distance(Self::ZERO) {
            return None;
        }
        let radius = radius as i32;
        let len = (3 * radius * (radius + 1) + 1) as usize;
        Some(Range::new(self, Rim::Hexagon(radius), radius, len))
    }
}

/// Where the rows of a [`Range`] end.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rim {
    /// At so many steps.
    Hexagon(i32),
    /// At this squared distance.
    Circle(u32),
}

impl Rim {
    /// The first and last `q` of row `r`.
    #[inline]
    pub(super) fn row(self, r: i32) -> (i32, i32) {
        match self {
            Self::Hexagon(radius) => (-radius - r.min(0), radius - r.max(0)),
            Self::Circle(squared) => chord(squared, r),
        }
    }
}

/// `q² + qr + r² ≤ n` is `(2q + r)² ≤ 4n - 3r²`. The root stays out of the caller's loop.
#[inline(never)]
fn chord(squared: u32, r: i32) -> (i32, i32) {
    let half_width = (4 * squared).saturating_sub(3 * (r * r) as u32).isqrt() as i32;
    (-((half_width + r) >> 1), (half_width - r) >> 1)
}

/// The cells of [`Hex::range`] and [`Hex::circular_range`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Range {
    center: Hex,
    rim: Rim,
    /// The row that the front is in, and the `q` that are left there.
    r: i32,
    run: ops::Range<i32>,
    /// A half turn leaves the cells unchanged, so the walk from the back is one from the front, negated.
    back: RowCursor,
    /// The cells after `run`. Counting them a row at a time leaves one test for each step.
    later: usize,
}

impl Range {
    /// The `len` cells of the rows within `rows` of the centre. None of those rows is empty.
    #[inline]
    pub(super) const fn new(center: Hex, rim: Rim, rows: i32, len: usize) -> Self {
        Self {
            center,
            rim,
            r: center.r() - rows - 1,
            run: 0..0,
            back: RowCursor::new(-rows, rows),
            later: len,
        }
    }

    #[inline(always)]
    fn start_row(&mut self) -> Option<()> {
        if self.later == 0 {
            return None;
        }
        self.r += 1;
        let (first, last) = self.rim.row(self.r - self.center.r());
        let start = self.center.q() + first;
        let len = self.later.min((last - first + 1) as usize);
        (self.run, self.later) = (start..start + len as i32, self.later - len);
        Some(())
    }
}

impl Iterator for Range {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        if self.run.start == self.run.end {
            core::hint::cold_path();
            self.start_row()?;
        }
        self.run.start += 1;
        Some(Hex::known(self.run.start - 1, self.r))
    }

    #[inline]
    fn fold<A, F: FnMut(A, Hex) -> A>(mut self, mut state: A, mut each: F) -> A {
        loop {
            for q in self.run.clone() {
                state = each(state, Hex::known(q, self.r));
            }
            if self.start_row().is_none() {
                return state;
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.run.len() + self.later;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Range {
    #[inline]
    fn next_back(&mut self) -> Option<Hex> {
        if self.later == 0 {
            return Some(Hex::known(self.run.next_back()?, self.r));
        }
        self.later -= 1;
        let (q, r) = self.back.next(|r| self.rim.row(r))?;
        Some(Hex::known(self.center.q() - q, self.center.r() - r))
    }
}

impl ExactSizeIterator for Range {}
impl FusedIterator for Range {}

/// Walks a region row by row, asking for the ends of each row as it gets there.
#[derive(Clone, Debug)]
pub(crate) struct RowCursor {
    r: i32,
    last_r: i32,
    q: i32,
    last_q: i32,
}

impl RowCursor {
    /// The rows from `first` to `last`, as far as they are in the coordinate range.
    pub(crate) const fn new(first: i32, last: i32) -> Self {
        Self {
            r: if first < -Hex::LIMIT {
                -Hex::LIMIT
            } else {
                first
            } - 1,
            last_r: if last > Hex::LIMIT { Hex::LIMIT } else { last },
            q: 0,
            last_q: -1,
        }
    }

    #[inline]
    pub(crate) fn next(&mut self, ends: impl Fn(i32) -> (i32, i32)) -> Option<(i32, i32)> {
        while self.q > self.last_q {
            if self.r >= self.last_r {
                return None;
            }
            self.r += 1;
            let (first, last) = ends(self.r);
            self.q = first.max(-Hex::LIMIT - self.r.min(0));
            self.last_q = last.min(Hex::LIMIT - self.r.max(0));
        }
        self.q += 1;
        Some((self.q - 1, self.r))
    }
}
