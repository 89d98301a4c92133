use core::fmt;

use super::{Adjacent, Direction, Edge, FractionalHex, Hex, six};

/// The corner that three cells share. It is the same value when named from any of them.
///
/// ```
/// use hexcore::{Direction, Hex};
///
/// let vertex = Hex::ZERO.vertex(Direction::PlusQ);
/// assert_eq!(vertex, Hex::new(0, 1).vertex(Direction::MinusR));
/// assert!(vertex.hexes().eq([Hex::ZERO, Hex::new(1, 0), Hex::new(0, 1)]));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("corner", "GridVertex"))]
pub struct Vertex {
    // The sum of the three cells. `r` comes first, for the same order as `Hex`.
    r: i32,
    q: i32,
}

impl Hex {
    /// The corner at the clockwise end of this cell's side toward `direction`.
    #[inline]
    pub const fn vertex(self, direction: Direction) -> Vertex {
        let corner = direction.diagonal_offset();
        Vertex {
            q: 3 * self.q() + corner.q(),
            r: 3 * self.r() + corner.r(),
        }
    }

    /// The six corners of this cell, in direction order.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn vertices(self) -> [Vertex; 6] {
        six(|direction| self.vertex(direction))
    }
}

impl Vertex {
    /// Which corner this is of each of its cells, the least cell first.
    const fn corners(self) -> [Direction; 3] {
        use Direction::*;
        if self.q.rem_euclid(3) == 1 {
            [PlusQ, MinusQPlusR, MinusR]
        } else {
            [PlusR, PlusQMinusR, MinusQ]
        }
    }

    /// The coordinates of the least cell, and the index of its corner here, with no branch.
    #[inline(always)]
    pub(crate) const fn first_name(self) -> ((i32, i32), usize) {
        // Division rounds down only above zero.
        const BIAS: i32 = Hex::LIMIT + 2;
        let (q, r) = ((self.q + 1 + 3 * BIAS) as u32, (self.r + 3 * BIAS) as u32);
        (
            ((q / 3) as i32 - BIAS, (r / 3) as i32 - BIAS),
            (r % 3 / 2) as usize,
        )
    }

    /// The coordinates of each of its cells, the least first, and which corner of it this is.
    #[inline]
    pub(crate) fn names(self) -> [((i32, i32), Direction); 3] {
        self.corners().map(|corner| {
            let offset = corner.diagonal_offset();
            (
                ((self.q - offset.q()) / 3, (self.r - offset.r()) / 3),
                corner,
            )
        })
    }

    /// A cell and a direction that name this vertex: the least cell that is in range.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn corner(self) -> (Hex, Direction) {
        let mut names = self.names().into_iter();
        let name = names.find_map(|((q, r), corner)| Some((Hex::checked_new(q, r)?, corner)));
        name.unwrap_or((Hex::ZERO, Direction::PlusQ))
    }

    /// The three cells that meet here, least first. At the rim there are fewer.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn hexes(self) -> Adjacent<Hex, 3> {
        Adjacent::new(self.names().map(|((q, r), _)| Hex::checked_new(q, r)))
    }

    /// The three edges that meet here. At the rim there are fewer.
    pub fn edges(self) -> Adjacent<Edge, 3> {
        Adjacent::new(self.corners().map(|corner| self.edge_away_from(corner)))
    }

    /// The vertices at the far ends of [`Vertex::edges`], in the same order.
    pub fn neighbors(self) -> Adjacent<Self, 3> {
        Adjacent::new(self.corners().map(|corner| {
            let step = corner.diagonal_offset();
            self.edge_away_from(corner).map(|_| Self {
                q: self.q + step.q(),
                r: self.r + step.r(),
            })
        }))
    }

    /// The edge between the two cells other than the one that has this as its `corner`.
    const fn edge_away_from(self, corner: Direction) -> Option<Edge> {
        let step = corner.diagonal_offset();
        Edge::from_sum((2 * self.q + step.q()) / 3, (2 * self.r + step.r()) / 3)
    }
}

impl From<Vertex> for FractionalHex {
    fn from(vertex: Vertex) -> Self {
        Self::new(vertex.q as f32 / 3.0, vertex.r as f32 / 3.0)
    }
}

impl fmt::Debug for Vertex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hex, direction) = self.corner();
        write!(f, "Vertex({hex} {direction:?})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Vertex {
    fn format(&self, f: defmt::Formatter<'_>) {
        let (hex, direction) = self.corner();
        defmt::write!(f, "Vertex({} {})", hex, direction);
    }
}
