use super::{SightLine, SightRule, Unrolled};
use crate::Hex;

/// When high ground blocks a line. See [`Elevation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ElevationRule {
    /// A cell blocks when it is higher than both ends.
    AboveBothEnds,
    /// A cell blocks when it reaches the line's height at the point nearest to its centre.
    /// Level ground reaches a line that lies on it, so add the eye's height to each end.
    ReachesLine,
    /// A cell blocks when it is higher than both ends, or when it is next to an end and higher
    /// than that one.
    ///
    /// In BattleTech a cell that is merely as high blocks, and the defender chooses the side of a
    /// hexside. For that game, give each end as the top of its unit less one, and use
    /// [`HexsideRule::WorseFlank`](crate::HexsideRule::WorseFlank).
    #[doc(alias = "BattleTech")]
    AboveBothOrAdjacentEnd,
}

/// A sight line with a height at each end. It says which cells are high enough to block.
///
/// ```
/// use hexcore::{ElevationRule, Hex, SightLine, SightRule};
///
/// let line = SightLine::new(Hex::ZERO, Hex::new(4, 0));
/// let from_tower = line.elevation(ElevationRule::ReachesLine, 9, 1);
/// let hill_at = |q| move |hex: Hex| from_tower.blocks(hex, if hex.q() == q { 4 } else { 0 });
///
/// assert!(line.is_clear(SightRule::DEFAULT, hill_at(1)));
/// assert!(!line.is_clear(SightRule::DEFAULT, hill_at(3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Elevation {
    line: Unrolled,
    rule: ElevationRule,
    from_height: i32,
    to_height: i32,
}

impl SightLine {
    /// This line with the given heights at its first and last cell, in any unit.
    #[inline]
    pub const fn elevation(
        self,
        rule: ElevationRule,
        from_height: i32,
        to_height: i32,
    ) -> Elevation {
        Elevation {
            line: self.unrolled(),
            rule,
            from_height,
            to_height,
        }
    }

    /// Whether the line gets over the `top` of each cell, as [`SightLine::elevation`] rules it.
    ///
    /// ```
    /// use hexcore::{ElevationRule, Hex, SightLine, SightRule};
    ///
    /// let line = SightLine::new(Hex::ZERO, Hex::new(4, 0));
    /// let sees = |eye| line.is_clear_over(SightRule::DEFAULT, ElevationRule::ReachesLine, eye, 3, |_| 4);
    /// assert!(sees(9) && !sees(7));
    /// ```
    pub fn is_clear_over(
        self,
        rule: SightRule,
        elevation: ElevationRule,
        from_height: i32,
        to_height: i32,
        mut top: impl FnMut(Hex) -> i32,
    ) -> bool {
        let elevation = self.elevation(elevation, from_height, to_height);
        let line = &elevation.line;
        let blocks = |hex| {
            line.cell(hex)
                .is_some_and(|cell| elevation.blocks_at(hex, top(cell)))
        };
        line.is_clear(rule, blocks, |_| false)
    }
}

impl Elevation {
    /// Whether `hex`, a cell on the line whose top is at `height`, blocks it.
    #[inline]
    pub fn blocks(&self, hex: Hex, height: i32) -> bool {
        match self.line.line.map {
            Some(_) => self
                .find(hex)
                .is_some_and(|hex| self.blocks_at(hex, height)),
            None => self.blocks_at(hex, height),
        }
    }

    /// Where the unrolled line meets a cell of its map.
    fn find(&self, cell: Hex) -> Option<Hex> {
        let passages = self.line.walk();
        let mut met = passages.flat_map(|way| way.contact.hexes().chain([way.to]));
        met.find(|&hex| self.line.cell(hex) == Some(cell))
    }

    /// [`Elevation::blocks`] for a cell of the unrolled line.
    #[inline]
    pub(crate) const fn blocks_at(&self, hex: Hex, height: i32) -> bool {
        let (above_from, above_to) = (height > self.from_height, height > self.to_height);
        let (from, to) = (self.line.start, self.line.end);
        match self.rule {
            ElevationRule::AboveBothEnds => above_from && above_to,
            ElevationRule::ReachesLine => {
                let line = from.delta_to(to);
                let over_from = (height as i64 - self.from_height as i64) as i128;
                let over_to = (height as i64 - self.to_height as i64) as i128;
                over_from * dot(line, hex.delta_to(to)) + over_to * dot(line, from.delta_to(hex))
                    >= 0
            }
            ElevationRule::AboveBothOrAdjacentEnd => {
                (above_from && (above_to || hex.distance(from) == 1))
                    || (above_to && hex.distance(to) == 1)
            }
        }
    }
}

/// The dot product of two axial vectors, in cube coordinates.
#[inline]
const fn dot(a: (i32, i32), b: (i32, i32)) -> i128 {
    (a.0 * b.0) as i128 + (a.1 * b.1) as i128 + ((a.0 + a.1) * (b.0 + b.1)) as i128
}
