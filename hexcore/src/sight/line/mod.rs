mod contacts;
mod elevation;
mod rules;

pub use contacts::{Contacts, Flank, SightContact};
pub use elevation::{Elevation, ElevationRule};
pub use rules::{HexsideRule, SightRule};

use crate::{Direction, Edge, Hex, Shape, maps::centered};

/// The straight line between the centres of two cells, and exactly what it meets.
///
/// Every answer is the same reversed, and anywhere on the map. The two end cells never block.
/// Beside a staggered border the line can meet cells off the map. The closures decide whether
/// those block, unless the line is from [`Shape::sight_line`], which also crosses seams.
///
/// ```
/// use hexcore::{Hex, HexsideRule, SightLine, SightRule};
///
/// // This line runs along the hexside between (1,0) and (0,1).
/// let line = SightLine::new(Hex::ZERO, Hex::new(1, 1));
/// let woods = |hex| hex == Hex::new(1, 0);
///
/// assert!(line.is_clear(SightRule::DEFAULT, woods));
/// assert!(!line.is_clear(SightRule::new(HexsideRule::Either), woods));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias("line_of_sight", "LOS", "supercover"))]
pub struct SightLine {
    from: Hex,
    to: Hex,
    #[cfg_attr(feature = "serde", serde(skip_deserializing))]
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "serde", serde(serialize_with = "refuse_map"))]
    map: Option<Shape>,
}

/// The stored form is the two ends, which would not say where the seams are.
#[cfg(feature = "serde")]
fn refuse_map<S: serde::Serializer>(_: &Option<Shape>, _: S) -> Result<S::Ok, S::Error> {
    Err(serde::ser::Error::custom(
        "a sight line on a map is not stored: store its ends",
    ))
}

impl Shape {
    /// The sight line on this map, which takes the short way to `to`, across seams too.
    ///
    /// Its closures are given only cells and edges of the map, and what is off it never blocks.
    /// To draw it, aim at the [`Shape::nearest_copy`].
    ///
    /// ```
    /// use hexcore::{Hex, OffsetKind, Shape, SightRule, Wrap};
    ///
    /// let world = Shape::rectangle(256, 160, OffsetKind::OddR).wrapping(Wrap::Columns);
    /// let line = world.sight_line(Hex::new(254, 0), Hex::new(1, 0));
    /// assert!(line.is_clear(SightRule::DEFAULT, |hex| hex == Hex::new(100, 0)));
    /// assert!(!line.is_clear(SightRule::DEFAULT, |hex| hex == Hex::ZERO));
    /// ```
    pub const fn sight_line(&self, from: Hex, to: Hex) -> SightLine {
        let map = Some(*self);
        SightLine { from, to, map }
    }
}

impl SightLine {
    /// The line from one cell to another.
    pub const fn new(from: Hex, to: Hex) -> Self {
        Self {
            from,
            to,
            map: None,
        }
    }

    /// The first cell and the last.
    pub const fn ends(self) -> (Hex, Hex) {
        (self.from, self.to)
    }

    #[inline]
    const fn unrolled(self) -> Unrolled {
        let (start, end) = match &self.map {
            Some(map) => centered(map.short_way(self.from, self.to)),
            None => (self.from, self.to),
        };
        Unrolled {
            line: self,
            start,
            end,
        }
    }
}

/// A line on the endless grid. That of a map is moved to where all of it is in the coordinate range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Unrolled {
    line: SightLine,
    start: Hex,
    end: Hex,
}

impl Unrolled {
    /// The cell that one on this line stands for, or `None` off the map.
    #[inline]
    const fn cell(&self, hex: Hex) -> Option<Hex> {
        match &self.line.map {
            Some(map) => self.cell_of(map, hex),
            None => Some(hex),
        }
    }

    /// Out of line, or else the closures that call it would be too large to go into a walk's loop.
    #[inline(never)]
    const fn cell_of(&self, map: &Shape, hex: Hex) -> Option<Hex> {
        let (q, r) = self.start.delta_to(hex);
        map.wrap_shifted(self.line.from, q, r)
    }

    /// The first of the `names` of a side or a corner whose cell is on the map, as a name there.
    #[inline]
    fn part(&self, names: &[((i32, i32), Direction)]) -> Option<(Hex, Direction)> {
        let on_map = |&((q, r), way)| Some((self.cell(Hex::checked_new(q, r)?)?, way));
        names.iter().find_map(on_map)
    }

    #[inline]
    fn edge(&self, edge: Edge) -> Option<Edge> {
        match self.line.map {
            Some(_) => self.part(&edge.names()).map(|(hex, side)| hex.edge(side)),
            None => Some(edge),
        }
    }
}
