use core::iter::FusedIterator;

use super::{SightLine, Unrolled};
use crate::{Direction, Edge, Hex, Vertex, coordinates::Adjacent, sight::sector::cross};

/// Something that a [`SightLine`] meets.
///
/// Crossed cells alternate with the other three kinds, which are the ways from one to the next.
///
/// ```
/// use hexcore::{Hex, SightLine, sight::SightContact};
///
/// let mut contacts = SightLine::new(Hex::ZERO, Hex::new(2, -1)).contacts();
/// assert_eq!(contacts.next(), Some(SightContact::Cell(Hex::ZERO)));
/// assert!(contacts.next().unwrap().hexes().eq([Hex::new(1, -1), Hex::new(1, 0)]));
/// assert_eq!(contacts.next(), Some(SightContact::Cell(Hex::new(2, -1))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum SightContact {
    /// The line passes through the inside of a cell.
    Cell(Hex),
    /// It crosses a hexside, between its ends.
    Hexside(Edge),
    /// It runs along a whole hexside.
    Along {
        /// The hexside.
        edge: Edge,
        /// The cell on the left, looking along the line.
        left: Hex,
        /// The cell on the right.
        right: Hex,
    },
    /// It passes through a corner, and touches the third cell there at that one point.
    Corner {
        /// The corner.
        vertex: Vertex,
        /// The cell that is touched.
        hex: Hex,
        /// Where that cell lies, looking along the line.
        flank: Flank,
    },
}

impl SightContact {
    /// The cells that the line first meets here: none for a crossed hexside, two along one.
    pub fn hexes(self) -> Adjacent<Hex, 2> {
        Adjacent::new(match self {
            Self::Cell(hex) | Self::Corner { hex, .. } => [Some(hex), None],
            Self::Hexside(_) => [None, None],
            Self::Along { left, right, .. } => [Some(left), Some(right)],
        })
    }
}

/// One side of a line, looking along it on the screen. See [`SightContact::Corner`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Flank {
    /// Anticlockwise of the line.
    Left,
    /// Clockwise of the line.
    Right,
}

impl SightLine {
    /// What the line meets, in order, from its first cell to its last.
    ///
    /// On a map each cell, side and corner has the map's own name. A grazed cell may be off it.
    pub fn contacts(self) -> Contacts {
        let line = self.unrolled();
        Contacts {
            line,
            walk: line.walk(),
            cell: Some(line.start),
        }
    }
}

impl Unrolled {
    #[inline]
    pub(super) fn walk(&self) -> Walk {
        Walk {
            hex: self.start,
            end: self.end,
            line: self.start.delta_to(self.end),
            ahead: self
                .start
                .direction_to(self.end)
                .unwrap_or(Direction::PlusQ),
            drift: 0,
        }
    }

    /// `contact` as the map names it. `None` if it is off the map and out of the coordinate range.
    fn on_map(&self, mut contact: SightContact) -> Option<SightContact> {
        let cell = |hex| {
            let (q, r) = self.start.delta_to(hex);
            self.cell(hex).or(self.line.from.shifted(q, r))
        };
        match &mut contact {
            _ if self.line.map.is_none() => {}
            SightContact::Cell(hex) => *hex = cell(*hex)?,
            SightContact::Hexside(edge) => *edge = self.edge(*edge)?,
            SightContact::Along { edge, left, right } => {
                (*edge, *left, *right) = (self.edge(*edge)?, cell(*left)?, cell(*right)?);
            }
            SightContact::Corner { vertex, hex, .. } => {
                let (owner, corner) = self.part(&vertex.names())?;
                (*vertex, *hex) = (owner.vertex(corner), cell(*hex)?);
            }
        }
        Some(contact)
    }
}

/// The contacts of [`SightLine::contacts`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Contacts {
    line: Unrolled,
    walk: Walk,
    cell: Option<Hex>,
}

impl Iterator for Contacts {
    type Item = SightContact;

    fn next(&mut self) -> Option<SightContact> {
        loop {
            let contact = match self.cell.take() {
                Some(hex) => SightContact::Cell(hex),
                None => {
                    self.walk
                        .next()
                        .inspect(|way| self.cell = Some(way.to))?
                        .contact
                }
            };
            if let Some(contact) = self.line.on_map(contact) {
                return Some(contact);
            }
        }
    }
}

impl FusedIterator for Contacts {}

/// The way from one crossed cell into the next.
pub(super) struct Passage {
    pub(super) from: Hex,
    pub(super) to: Hex,
    pub(super) contact: SightContact,
}

/// The line leaves each cell by the side `ahead` or by one next to it. Which side of the line the
/// two corners between those lie on decides it.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    hex: Hex,
    end: Hex,
    line: (i32, i32),
    ahead: Direction,
    /// How far right of the line the centre of `hex` is.
    drift: i32,
}

impl Walk {
    fn rightward(&self, vector: Hex) -> i32 {
        cross(self.line, (vector.q(), vector.r()))
    }

    /// The line stays between the two centres, so every cell that it meets is in range.
    fn beside(&self, vector: Hex) -> Hex {
        Hex::known(self.hex.q() + vector.q(), self.hex.r() + vector.r())
    }
}

impl Iterator for Walk {
    type Item = Passage;

    // Inlined, it works out only the parts of a contact that its caller reads.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline)]
    fn next(&mut self) -> Option<Passage> {
        let from = self.hex;
        if from == self.end {
            return None;
        }
        let (left, ahead, right) = (self.ahead.rotate(-1), self.ahead, self.ahead.rotate(1));
        let left_corner = 3 * self.drift + self.rightward(left.diagonal_offset());
        let right_corner = 3 * self.drift + self.rightward(ahead.diagonal_offset());
        let through = |side: Direction| (side.offset(), SightContact::Hexside(from.edge(side)));
        let past = |corner: Direction, touched: Direction, flank| {
            let (vertex, hex) = (from.vertex(corner), self.beside(touched.offset()));
            (ahead.offset(), SightContact::Corner { vertex, hex, flank })
        };
        let (step, contact) = match (left_corner, right_corner) {
            // `direction_to` breaks ties clockwise, so a line along hexsides aims at the left corner.
            (0, _) if self.drift == 0 => {
                let (on_left, on_right) = (self.beside(left.offset()), self.beside(ahead.offset()));
                let edge = Edge::joining(on_left, on_right);
                (
                    left.diagonal_offset(),
                    SightContact::Along {
                        edge,
                        left: on_left,
                        right: on_right,
                    },
                )
            }
            (0, _) => past(left, left, Flank::Left),
            (_, 0) => past(ahead, right, Flank::Right),
            (1.., _) => through(left),
            (_, ..0) => through(right),
            _ => through(ahead),
        };
        self.drift += self.rightward(step);
        self.hex = self.beside(step);
        Some(Passage {
            from,
            to: self.hex,
            contact,
        })
    }
}
