use core::fmt;

use super::Bearing;
use crate::{Direction, Edge, FractionalHex, Hex, Layout, coordinates::round_plane};

/// A point of Mark Butler's Cartesian lattice, which flat cells share with their hexsides.
///
/// Cell `(q,r)` is at `x = 4 + 2q`, `y = 8 + 2q + 4r`, so no step depends on a column's parity.
/// A hexside is halfway between its two cells.
///
/// ```
/// use hexcore::{Direction, Hex, wargame::{LatticePoint, Site}};
///
/// let point = LatticePoint::from(Hex::ZERO);
/// assert_eq!(point, LatticePoint::new(4, 8));
/// assert_eq!(point.neighbor(Direction::PlusQ), Some(LatticePoint::new(6, 10)));
/// assert_eq!(LatticePoint::new(5, 9).site(), Some(Site::Hexside(Hex::ZERO.edge(Direction::PlusQ))));
/// assert_eq!(LatticePoint::new(5, 8).site(), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct LatticePoint {
    /// Grows eastward, by three quarters of a cell's circumradius.
    pub x: i32,
    /// Grows southward, by half a cell's apothem.
    pub y: i32,
}

/// What stands at a [`LatticePoint`]. See there for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Site {
    /// The centre of a cell.
    Center(Hex),
    /// The middle of a hexside.
    Hexside(Edge),
}

impl LatticePoint {
    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point at half the axial vector `(q, r)`.
    const fn from_halves(q: i32, r: i32) -> Self {
        Self::new(4 + q, 8 + q + 2 * r)
    }

    /// The centre or hexside here. `None` where `x + y` is odd, and out of the coordinate range.
    pub const fn site(self) -> Option<Site> {
        if (self.x ^ self.y) & 1 == 1 {
            return None;
        }
        let (q, r) = (
            self.x.saturating_sub(4),
            self.y.saturating_sub(self.x).saturating_sub(4) / 2,
        );
        match (Edge::from_sum(q, r), Hex::checked_new(q / 2, r / 2)) {
            (Some(edge), _) => Some(Site::Hexside(edge)),
            (_, Some(hex)) if (q | r) & 1 == 0 => Some(Site::Center(hex)),
            _ => None,
        }
    }

    /// The cell whose centre this is.
    pub const fn to_hex(self) -> Option<Hex> {
        match self.site() {
            Some(Site::Center(hex)) => Some(hex),
            _ => None,
        }
    }

    /// The hexside whose middle this is.
    pub const fn to_edge(self) -> Option<Edge> {
        match self.site() {
            Some(Site::Hexside(edge)) => Some(edge),
            _ => None,
        }
    }

    /// The next centre in `direction`. `None` unless both are centres.
    pub fn neighbor(self, direction: Direction) -> Option<Self> {
        Some(self.to_hex()?.neighbor(direction)?.into())
    }

    /// The hexside half a step away in `direction`. `None` unless this is a centre.
    pub fn hexside(self, direction: Direction) -> Option<Self> {
        Some(self.to_hex()?.edge(direction).into())
    }

    /// The number of steps to `other`. `None` unless both are centres.
    #[doc(alias = "range")]
    pub fn distance(self, other: Self) -> Option<u32> {
        Some(self.to_hex()?.distance(other.to_hex()?))
    }

    /// The bearing of `other`. `None` unless they are two different centres.
    pub fn bearing(self, other: Self) -> Option<Bearing> {
        Bearing::between(self.to_hex()?, other.to_hex()?)
    }

    /// The centre or hexside that a screen position picks: the nearest, if cells are regular.
    ///
    /// `None` for NaN and out of the coordinate range. [`Layout::center`] is the way back.
    pub fn nearest(layout: &Layout, point: impl Into<[f32; 2]>) -> Option<Self> {
        // Centres and hexsides together are the cells of a grid of half the size.
        let FractionalHex { q, r } = layout.fractional_at(point);
        let (q, r) = round_plane(2.0 * q + r, 3.0 * r)?;
        Some(Self::from_halves(q, r)).filter(|point| point.site().is_some())
    }
}

impl From<Hex> for LatticePoint {
    fn from(hex: Hex) -> Self {
        Self::from_halves(2 * hex.q(), 2 * hex.r())
    }
}

impl From<Edge> for LatticePoint {
    fn from(edge: Edge) -> Self {
        let (q, r) = edge.sum();
        Self::from_halves(q, r)
    }
}

impl From<LatticePoint> for FractionalHex {
    fn from(point: LatticePoint) -> Self {
        let (x, y) = (point.x as f32, point.y as f32);
        Self::new((x - 4.0) * 0.5, (y - x - 4.0) * 0.25)
    }
}

/// Writes `x,y`.
impl fmt::Display for LatticePoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::text::write_pair(f, self.x, self.y)
    }
}
