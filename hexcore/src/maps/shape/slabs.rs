//! A shape as the straight borders that enclose it, for work that must stop at them.

use super::{Form, Shape, Wrap};
use crate::{Hex, OffsetKind, coordinates::length};

/// The vectors between two parallel lines: those whose [`Slab::measure`] is in `low..=high`.
#[derive(Clone, Copy)]
pub(crate) struct Slab {
    /// The weights of `q` and `r`. A step to a neighbour measures at most 2.
    axis: (i32, i32),
    pub(crate) low: i32,
    pub(crate) high: i32,
}

impl Slab {
    /// Every vector.
    pub(crate) const ENDLESS: Self = Self::new((0, 0), 0, 0);

    const fn new(axis: (i32, i32), low: i32, high: i32) -> Self {
        Self { axis, low, high }
    }

    #[inline]
    pub(crate) const fn measure(&self, (q, r): (i32, i32)) -> i32 {
        self.axis.0 * q + self.axis.1 * r
    }

    /// This slab for vectors that start `shift` farther on.
    const fn seen_from(self, shift: (i32, i32)) -> Self {
        let by = self.measure(shift);
        Self::new(self.axis, self.low - by, self.high - by)
    }
}

impl Shape {
    /// A radius within which every vector is the only short way to its cell.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(crate) fn short_radius(&self) -> u32 {
        let period = match self.wrap {
            Wrap::None => return u32::MAX,
            Wrap::Columns => self.columns(),
            Wrap::Rows => self.rows(),
            Wrap::All => self.columns().min(self.rows()),
        };
        (period - 1) / 2
    }

    /// Whether no other way from `origin` to the cell at `(q, r)` from it is the short one.
    #[inline]
    pub(crate) fn is_short_way(&self, origin: Hex, (q, r): (i32, i32)) -> bool {
        let leads_to = |cell| self.short_way(origin, cell) == (q, r);
        length(q, r) <= self.short_radius() || self.wrap_shifted(origin, q, r).is_some_and(leads_to)
    }

    /// Slabs that all hold the vector from `origin` to the nearest copy of each cell of the shape,
    /// and to the cells that touch those.
    pub(crate) fn slabs(&self, origin: Hex) -> [Slab; 3] {
        let [q, r, sum] = self.bounds();
        let [q, r, sum] = [((1, 0), q), ((0, 1), r), ((1, 1), sum)].map(|(axis, (low, high))| {
            Slab::new(axis, low, high).seen_from((origin.q(), origin.r()))
        });
        // A zigzag border is straight when measured in half cells.
        let zigzag = |axis, first: i32, cells: u16| {
            Slab::new(axis, first, first + 2 * i32::from(cells) - 1)
                .seen_from(self.anchor.delta_to(origin))
        };
        let (columns, rows) = match self.form {
            Form::Rectangle(OffsetKind::OddR) => (zigzag((2, 1), 0, self.columns), r),
            Form::Rectangle(OffsetKind::EvenR) => (zigzag((2, 1), -1, self.columns), r),
            Form::Rectangle(OffsetKind::OddQ) => (q, zigzag((1, 2), 0, self.rows)),
            Form::Rectangle(OffsetKind::EvenQ) => (q, zigzag((1, 2), -1, self.rows)),
            Form::Parallelogram => (q, r),
            _ if self.wrap == Wrap::None => return [q, r, sum],
            _ => {
                let radius = i32::from(self.rows / 2) + 1;
                return [q, r, sum].map(|slab| Slab::new(slab.axis, -radius, radius));
            }
        };
        let [across, down] = self.seams();
        let [columns, rows] =
            [(columns, across), (rows, down)].map(|(border, seam)| match seam.width() {
                0 => border,
                width => Slab::new(seam.axis, -width / 2 - 2, width / 2 + 2),
            });
        [columns, rows, Slab::ENDLESS]
    }
}
