use core::fmt;

use super::{Adjacent, Direction, FractionalHex, Hex, Vertex, six};

/// The side that two cells share. It is the same value when named from either of them.
///
/// ```
/// use hexcore::{Direction, Edge, Hex};
///
/// let (west, east) = (Hex::ZERO, Hex::new(1, 0));
/// let edge = west.edge(Direction::PlusQ);
/// assert_eq!(edge, east.edge(Direction::MinusQ));
/// assert_eq!(Edge::between(east, west), Some(edge));
/// assert!(edge.hexes().eq([west, east]));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("hexside", "GridEdge"))]
pub struct Edge {
    // The sum of the two cells. `r` comes first, for the same order as `Hex`.
    r: i16,
    q: i16,
}

impl Hex {
    /// The side of this cell toward `direction`.
    #[inline]
    pub const fn edge(self, direction: Direction) -> Edge {
        let step = direction.offset();
        Edge {
            q: (2 * self.q() + step.q()) as i16,
            r: (2 * self.r() + step.r()) as i16,
        }
    }

    /// The six sides of this cell, in direction order.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn edges(self) -> [Edge; 6] {
        six(|direction| self.edge(direction))
    }
}

impl Edge {
    /// The edge between two cells, or `None` unless they are neighbours.
    pub const fn between(a: Hex, b: Hex) -> Option<Self> {
        if a.distance(b) == 1 {
            Some(Self::joining(a, b))
        } else {
            None
        }
    }

    /// `between` for cells that are known to be neighbours.
    pub(crate) const fn joining(a: Hex, b: Hex) -> Self {
        Self {
            q: (a.q() + b.q()) as i16,
            r: (a.r() + b.r()) as i16,
        }
    }

    /// The edge whose two cells sum to `(q, r)`, if there is one.
    pub(crate) const fn from_sum(q: i32, r: i32) -> Option<Self> {
        let edge = Self {
            q: q as i16,
            r: r as i16,
        };
        if (q | r) & 1 == 0 || edge.q as i32 != q || edge.r as i32 != r {
            return None;
        }
        match edge.ends() {
            [None, None] => None,
            _ => Some(edge),
        }
    }

    pub(crate) const fn sum(self) -> (i32, i32) {
        (self.q as i32, self.r as i32)
    }

    /// The step from the lesser cell to the greater: one of the first three directions.
    pub(crate) const fn forward(self) -> Direction {
        match (self.q & 1, self.r & 1) {
            (1, 0) => Direction::PlusQ,
            (0, 1) => Direction::PlusR,
            _ => Direction::MinusQPlusR,
        }
    }

    /// The coordinates of the lesser cell, and the index of [`Edge::forward`], with no branch.
    #[inline(always)]
    pub(crate) const fn first_name(self) -> ((i32, i32), usize) {
        let (q, r) = self.sum();
        (
            ((q >> 1) + (q & r & 1), r >> 1),
            ((q & 1) + 2 * (r & 1) - 1) as usize,
        )
    }

    /// The coordinates of the lesser and the greater cell, and which side of each this is.
    #[inline]
    pub(crate) const fn names(self) -> [((i32, i32), Direction); 2] {
        let (((q, r), _), forward) = (self.first_name(), self.forward());
        let step = forward.offset();
        [
            ((q, r), forward),
            ((q + step.q(), r + step.r()), forward.opposite()),
        ]
    }

    /// The lesser and the greater cell. At least one is in the coordinate range.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(crate) const fn ends(self) -> [Option<Hex>; 2] {
        let [(lesser, _), (greater, _)] = self.names();
        [
            Hex::checked_new(lesser.0, lesser.1),
            Hex::checked_new(greater.0, greater.1),
        ]
    }

    /// A cell and a direction that name this edge: the lesser cell, where that is in range.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub const fn side(self) -> (Hex, Direction) {
        match self.ends() {
            [Some(lesser), _] => (lesser, self.forward()),
            [_, Some(greater)] => (greater, self.forward().opposite()),
            [None, None] => (Hex::ZERO, self.forward()),
        }
    }

    /// The two cells, lesser first. At the rim of the coordinate range there is one.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn hexes(self) -> Adjacent<Hex, 2> {
        Adjacent::new(self.ends())
    }

    /// The two ends, clockwise around the cell of [`Edge::side`].
    #[cfg_attr(not(target_os = "none"), inline)]
    pub const fn vertices(self) -> [Vertex; 2] {
        let (hex, direction) = self.side();
        [hex.vertex(direction.rotate(-1)), hex.vertex(direction)]
    }

    /// The four edges that share an end with this one. At the rim there are fewer.
    pub fn neighbors(self) -> Adjacent<Self, 4> {
        let ((q, r), forward) = (self.sum(), self.forward());
        Adjacent::new([1, 2, 4, 5].map(|sixths| {
            let step = forward.rotate(sixths).offset();
            Self::from_sum(q + step.q(), r + step.r())
        }))
    }
}

/// The edge's midpoint.
impl From<Edge> for FractionalHex {
    fn from(edge: Edge) -> Self {
        Self::new(f32::from(edge.q) * 0.5, f32::from(edge.r) * 0.5)
    }
}

impl fmt::Debug for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hex, direction) = self.side();
        write!(f, "Edge({hex} {direction:?})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Edge {
    fn format(&self, f: defmt::Formatter<'_>) {
        let (hex, direction) = self.side();
        defmt::write!(f, "Edge({} {})", hex, direction);
    }
}
