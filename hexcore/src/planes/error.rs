use core::{error::Error, fmt};

use crate::{CapacityError, Hex, OffMap, SearchError, ShapeError};

/// Why work on planes fails. Each narrower error of this module's methods converts to it.
///
/// ```
/// use hexcore::planes::{ArrayCostMap, PlaneError};
/// use hexcore::{Hex, Shape};
///
/// let mut map = ArrayCostMap::<16>::new(Shape::hexagon(1), 3);
/// let error = map.set(Hex::ZERO, 4).unwrap_err();
/// assert_eq!(error.to_string(), "cell 0,0 costs 4, but the map holds costs up to 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PlaneError {
    /// The storage is too small.
    Capacity(CapacityError),
    /// This cell is outside the shape.
    OffMap(Hex),
    /// A map's greatest cost is from 1 to 15, and this is not.
    MaxCost(u8),
    /// A cost is greater than the map was made for.
    Cost {
        /// The cell.
        hex: Hex,
        /// The cost that it was given.
        cost: u8,
        /// The greatest that the map holds.
        limit: u8,
    },
    /// A radius is greater than the table was made for, or than any table holds.
    Radius {
        /// The radius that was asked for.
        radius: u32,
        /// The greatest that is allowed.
        limit: u32,
    },
    /// Two shapes differ.
    Shape(ShapeError),
    /// A wave cannot start, or finds no route.
    Search(SearchError),
}

impl From<CapacityError> for PlaneError {
    fn from(error: CapacityError) -> Self {
        Self::Capacity(error)
    }
}

impl From<OffMap> for PlaneError {
    fn from(error: OffMap) -> Self {
        Self::OffMap(error.hex)
    }
}

impl From<ShapeError> for PlaneError {
    fn from(error: ShapeError) -> Self {
        Self::Shape(error)
    }
}

impl From<SearchError> for PlaneError {
    fn from(error: SearchError) -> Self {
        Self::Search(error)
    }
}

impl fmt::Display for PlaneError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Capacity(error) => error.fmt(f),
            Self::OffMap(hex) => OffMap { hex }.fmt(f),
            Self::MaxCost(cost) => write!(f, "the greatest cost is from 1 to 15, not {cost}"),
            Self::Cost { hex, cost, limit } => write!(
                f,
                "cell {hex} costs {cost}, but the map holds costs up to {limit}"
            ),
            Self::Radius { radius, limit } => {
                write!(f, "the radius is {radius}, but the limit is {limit}")
            }
            Self::Shape(error) => error.fmt(f),
            Self::Search(error) => error.fmt(f),
        }
    }
}

impl Error for PlaneError {}
