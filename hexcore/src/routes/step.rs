use core::{fmt, hash};

use crate::{Direction, Edge, Hex, Spent};

/// A move from a cell to its neighbour. Searches ask what each one costs.
///
/// A search that has [portals](Self::is_portal), or a mover that [maneuvers](Self::is_pivot), asks
/// about those moves too.
///
/// Steps are equal if they are the same move, whatever was spent before them or faced in them.
///
/// ```
/// use hexcore::{Direction, Hex, Shape, Step};
///
/// let step = Step::on(Shape::hexagon(2), Hex::ZERO, Direction::PlusR).unwrap();
/// assert_eq!(step.to, Hex::new(0, 1));
/// assert_eq!(step.edge(), Hex::ZERO.edge(Direction::PlusR));
/// ```
#[derive(Clone, Copy, Debug, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Step {
    /// The cell that is left.
    pub from: Hex,
    /// The cell that is entered. Across a seam, it is on the far side of the map.
    pub to: Hex,
    /// The way from one to the other.
    pub direction: Direction,
    /// What the route has taken before this step, which may yet wait for the next turn. In a
    /// distance field it is the cost from here on, after this step.
    pub spent: Spent,
    /// The way that the unit faces before it, if it has a facing.
    pub facing: Option<Direction>,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Kind {
    Neighbor,
    Pivot,
    Portal,
}

impl Step {
    #[inline]
    pub(crate) const fn new(from: Hex, to: Hex, direction: Direction) -> Self {
        Self {
            from,
            to,
            direction,
            spent: Spent::only(0),
            facing: None,
            kind: Kind::Neighbor,
        }
    }

    /// The step from `from` in `direction`, or `None` unless both ends are in `shape`.
    #[inline]
    pub const fn on(shape: crate::Shape, from: Hex, direction: Direction) -> Option<Self> {
        match shape.neighbor(from, direction) {
            Some(to) if shape.contains(from) => Some(Self::new(from, to, direction)),
            _ => None,
        }
    }

    /// The step through a portal.
    pub(crate) const fn portal(from: Hex, to: Hex) -> Self {
        Self {
            kind: Kind::Portal,
            ..Self::new(from, to, Direction::PlusQ)
        }
    }

    /// Whether it goes through a [`Portal`](super::Portal). It then crosses no hexside, so its
    /// direction and its edge mean nothing.
    #[inline]
    pub const fn is_portal(self) -> bool {
        matches!(self.kind, Kind::Portal)
    }

    /// Whether it is a pivot of 60 degrees within one cell, from `facing` to `direction`. A search
    /// asks about those only for a mover that is [maneuvering](crate::Mover::maneuvering).
    #[inline]
    pub const fn is_pivot(self) -> bool {
        matches!(self.kind, Kind::Pivot)
    }

    /// The hexside that a step to a neighbour crosses.
    #[inline]
    pub const fn edge(self) -> Edge {
        self.from.edge(self.direction)
    }

    /// The step back.
    #[inline]
    #[must_use]
    pub const fn reverse(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            direction: self.direction.opposite(),
            ..self
        }
    }

    const fn identity(&self) -> (Hex, Hex, Direction, Kind) {
        (self.from, self.to, self.direction, self.kind)
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl hash::Hash for Step {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Neighbor => write!(f, "the step from {} to {}", self.from, self.to),
            Kind::Pivot => write!(f, "a pivot in {}", self.from),
            Kind::Portal => write!(f, "the portal from {} to {}", self.from, self.to),
        }
    }
}
