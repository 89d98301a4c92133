//! Neighbours and distances, across the seams where a shape has them.

use super::{Form, Shape};
use crate::{
    Chunks, Direction, Hex, MapError, Orientation, arithmetic::div_floor, coordinates::length,
};

/// Which borders of a [`Shape`] are joined to the opposite ones.
///
/// ```
/// use hexcore::{Direction, Hex, OffsetKind, Shape, Wrap};
///
/// let world = Shape::rectangle(8, 4, OffsetKind::OddR).wrapping(Wrap::Columns);
/// assert_eq!(world.neighbor(Hex::ZERO, Direction::MinusQ), Some(Hex::new(7, 0)));
/// assert_eq!(world.distance(Hex::ZERO, Hex::new(6, 0)), 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias("torus", "cylinder"))]
#[cfg_attr(feature = "bevy", derive(bevy_reflect::Reflect))]
pub enum Wrap {
    /// No border is joined.
    #[default]
    None,
    /// The last column meets the first: a cylinder, like a world map.
    Columns,
    /// The last row meets the first.
    Rows,
    /// Every border is joined: a torus. A hexagon repeats as [`Chunks`] do.
    All,
}

impl Shape {
    /// This shape with the given seams. Neighbours, searches, regions and zones cross them.
    ///
    /// # Panics
    ///
    /// Where [`Shape::try_wrapping`] gives an error.
    #[must_use]
    #[track_caller]
    pub const fn wrapping(self, wrap: Wrap) -> Self {
        MapError::or_panic(self.try_wrapping(wrap))
    }

    /// [`Shape::wrapping`] for any shape.
    ///
    /// # Errors
    ///
    /// If copies of the shape would not fit together.
    pub const fn try_wrapping(self, wrap: Wrap) -> Result<Self, MapError> {
        let wrapped = Self { wrap, ..self };
        match (self.form, wrap) {
            (_, Wrap::None) | (Form::Hexagon, Wrap::All) | (Form::Parallelogram, _) => Ok(wrapped),
            (Form::Rectangle(kind), _) => {
                let (columns, rows) = wrapped.periods();
                match kind.orientation() {
                    Orientation::Pointy if rows & 1 == 1 => Err(MapError::OddPeriod),
                    Orientation::Flat if columns & 1 == 1 => Err(MapError::OddPeriod),
                    _ => Ok(wrapped),
                }
            }
            _ => Err(MapError::CannotWrap),
        }
    }

    /// Which borders are joined.
    pub const fn wrap_mode(&self) -> Wrap {
        self.wrap
    }

    /// The cell of the shape that `hex` stands for, or `None` beyond a border with no seam.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub const fn wrap(&self, hex: Hex) -> Option<Hex> {
        self.wrap_shifted(hex, 0, 0)
    }

    /// The next cell of the shape in `direction`, across a seam if there is one.
    ///
    /// `hex` itself may be outside the shape.
    #[inline]
    pub const fn neighbor(&self, hex: Hex, direction: Direction) -> Option<Hex> {
        let step = direction.offset();
        self.wrap_shifted(hex, step.q(), step.r())
    }

    /// The number of steps from `a` to `b`, across seams where that is shorter.
    #[inline]
    pub const fn distance(&self, a: Hex, b: Hex) -> u32 {
        match self.wrap {
            Wrap::None => a.distance(b),
            _ => self.wrapped_distance(a, b),
        }
    }

    const fn wrapped_distance(&self, a: Hex, b: Hex) -> u32 {
        let (q, r) = a.delta_to(b);
        let (q, r) = self.reduce(q, r);
        // The difference is now inside the first copy, so the next ones back hold the shortest.
        let (columns, rows) = self.periods();
        let (mut copy, mut shortest) = (1, length(q, r));
        while copy < 4 && !matches!(self.form, Form::Hexagon) {
            let back = self.translation(columns * (copy & 1), rows * (copy >> 1));
            let steps = length(q - back.0, r - back.1);
            shortest = if steps < shortest { steps } else { shortest };
            copy += 1;
        }
        shortest
    }

    /// `wrap` for `hex + (q, r)`, which need not be in the coordinate range.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline)]
    pub(crate) const fn wrap_shifted(&self, hex: Hex, q: i32, r: i32) -> Option<Hex> {
        let from_anchor = self.anchor.delta_to(hex);
        let (q, r) = (from_anchor.0 + q, from_anchor.1 + r);
        let inside = if self.holds(q, r, 0) {
            Some((q, r))
        } else {
            self.across_seam(q, r)
        };
        match inside {
            Some((q, r)) => Some(Hex::known(self.anchor.q() + q, self.anchor.r() + r)),
            None => None,
        }
    }

    const fn across_seam(&self, q: i32, r: i32) -> Option<(i32, i32)> {
        if matches!(self.wrap, Wrap::None) {
            return None;
        }
        let (q, r) = self.reduce(q, r);
        if self.holds(q, r, 0) {
            Some((q, r))
        } else {
            None
        }
    }

    /// Takes whole copies of a wrapping shape away from the vector `(q, r)`.
    #[inline]
    pub(super) const fn reduce(&self, q: i32, r: i32) -> (i32, i32) {
        const fn whole(value: i32, period: i32) -> i32 {
            // Most vectors end in this copy or the next, and need no division.
            match value {
                _ if period == 0 => 0,
                ..0 if value >= -period => -period,
                0.. if value < period => 0,
                0.. if value < 2 * period => period,
                _ => div_floor(value, period) * period,
            }
        }
        if let (Form::Hexagon, Some(copies)) = (self.form, Chunks::checked_new(self.rows() / 2)) {
            return copies.place_of(q, r);
        }
        let (column, row) = self.place(q, r);
        let (columns, rows) = self.periods();
        let back = self.translation(whole(column, columns), whole(row, rows));
        (q - back.0, r - back.1)
    }

    /// The columns and rows after which the shape repeats, or 0 where it does not.
    pub(super) const fn periods(&self) -> (i32, i32) {
        let (columns, rows) = (self.columns as i32, self.rows as i32);
        match self.wrap {
            Wrap::None => (0, 0),
            Wrap::Columns => (columns, 0),
            Wrap::Rows => (0, rows),
            Wrap::All => (columns, rows),
        }
    }
}
