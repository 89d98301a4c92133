use core::{error::Error, fmt};

use crate::{CapacityError, Hex, OffMap};

/// Why a [`CostMap`](super::CostMap) or a [`ViewTable`](super::ViewTable) refuses a value.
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
    /// Two masks have different shapes.
    Mismatch,
}

impl From<CapacityError> for PlaneError {
    fn from(error: CapacityError) -> Self {
        Self::Capacity(error)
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
            Self::Mismatch => crate::ShapeError::Mismatch.fmt(f),
        }
    }
}

impl Error for PlaneError {}
