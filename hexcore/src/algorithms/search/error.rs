use core::{error::Error, fmt};

use crate::{CapacityError, Hex, Shape};

/// Why a search or a flood fill has no result.
///
/// ```
/// use hexcore::{ArraySearch, Hex, SearchError, Shape};
///
/// let mut search = ArraySearch::<7>::new(Shape::hexagon(1));
/// let blocked = search.route(Hex::ZERO, Hex::new(1, 0), |_| None);
/// assert_eq!(blocked.unwrap_err(), SearchError::NoPath);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SearchError {
    /// This start, goal or source is outside the shape.
    OffMap(Hex),
    /// The scratch memory is too small.
    Scratch(CapacityError),
    /// No sequence of allowed steps reaches the goal.
    NoPath,
    /// No route costs less than `u32::MAX`, and dearer ones were not followed.
    CostOverflow,
    /// No route is within the [`Mover`](crate::Mover)'s limits, and longer ones were not followed.
    TooFar,
    /// Another search has used the memory since this [`Planning`](crate::Planning) was paused.
    Interrupted,
}

impl SearchError {
    #[inline]
    pub(crate) fn index_of(shape: &Shape, hex: Hex) -> Result<usize, Self> {
        shape.index_of(hex).ok_or(Self::OffMap(hex))
    }
}

impl From<CapacityError> for SearchError {
    fn from(error: CapacityError) -> Self {
        Self::Scratch(error)
    }
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OffMap(hex) => crate::OffMap { hex }.fmt(f),
            Self::Scratch(error) => error.fmt(f),
            Self::NoPath => f.write_str("there is no path"),
            Self::CostOverflow => f.write_str("no path costs less than 4294967295"),
            Self::TooFar => f.write_str("there is no path within the limit"),
            Self::Interrupted => f.write_str("another search ran while this one was paused"),
        }
    }
}

impl Error for SearchError {}
