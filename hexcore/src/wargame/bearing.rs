use core::fmt;

use crate::{Direction, Hex};

/// The way from one flat cell to another, from 0 to 23 clockwise from north.
///
/// An even number `n` is exactly `15n` degrees: through the middle of a hexside if `n` is a
/// multiple of four, else along a hexside. An odd number is the open sector between two of those.
///
/// ```
/// use hexcore::{Direction, Hex, wargame::Bearing};
///
/// let east = Bearing::between(Hex::ZERO, Hex::new(2, -1)).unwrap();
/// assert_eq!(east.index(), 6);
/// assert_eq!(east.relative_to(Direction::PlusQ).index(), 22);
/// assert_eq!(Bearing::between(Hex::ZERO, Hex::ZERO), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Bearing(u8);

impl Bearing {
    const NORTH: Direction = Direction::MinusR;

    /// The bearing with the given number, or `None` from 24 on.
    pub const fn from_index(index: u32) -> Option<Self> {
        if index < 24 {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// The bearing from `from` to `to`. A cell has none to itself.
    pub const fn between(from: Hex, to: Hex) -> Option<Self> {
        let Some(nearest) = from.direction_to(to) else {
            return None;
        };
        let ((q, r), spoke, corner) = (
            from.delta_to(to),
            nearest.offset(),
            nearest.rotate(-1).diagonal_offset(),
        );
        let past_spoke = (spoke.q() * r - spoke.r() * q).signum();
        let turn = if corner.q() * r == corner.r() * q {
            -2
        } else {
            past_spoke
        };
        Some(Self::of(nearest).turned(turn))
    }

    /// The bearing of a neighbour.
    pub const fn of(direction: Direction) -> Self {
        Self(4 * Self::NORTH.sixths_to(direction) as u8)
    }

    /// The number, from 0 to 23.
    pub const fn index(self) -> u32 {
        self.0 as u32
    }

    /// The direction in which a unit faces this way best. Along a hexside it is the clockwise one.
    pub const fn facing(self) -> Direction {
        Self::NORTH.rotate((self.0 as i32 + 2) / 4)
    }

    /// This bearing as a unit with the given facing sees it: 0 is dead ahead and 12 behind.
    #[must_use]
    pub const fn relative_to(self, facing: Direction) -> Self {
        self.turned(-(Self::of(facing).0 as i32))
    }

    /// The bearing back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turned(12)
    }

    const fn turned(self, by: i32) -> Self {
        Self((self.0 as i32 + by).rem_euclid(24) as u8)
    }
}

/// Writes the number.
impl fmt::Display for Bearing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
