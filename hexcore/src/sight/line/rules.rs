use super::{Flank, SightContact, SightLine, Unrolled, contacts::Passage};
use crate::{Edge, Hex};

/// How the two cells count when a line runs along the hexside between them.
///
/// See [`SightLine`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum HexsideRule {
    /// Either cell blocks. At each hexside the greater hindrance counts.
    Either,
    /// Both cells of one hexside must block. At each hexside the lesser hindrance counts.
    Both,
    /// It takes a blocker on each flank, anywhere on the line. Hindrance is summed for each flank,
    /// and the lesser sum counts.
    EachFlank,
    /// Hindrance is summed for each flank, and the greater sum counts. Any blocker blocks.
    WorseFlank,
}

/// How cells that a line only grazes count. Cells that it crosses always do.
///
/// ```
/// use hexcore::{Hex, HexsideRule, SightLine, SightRule};
///
/// // This line touches a corner of (2,-1).
/// let line = SightLine::new(Hex::ZERO, Hex::new(5, -1));
/// let rule = SightRule::new(HexsideRule::Either);
/// assert!(line.is_clear(rule, |hex| hex == Hex::new(2, -1)));
/// assert!(!line.is_clear(rule.with_corners(true), |hex| hex == Hex::new(2, -1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SightRule {
    pub(crate) hexsides: HexsideRule,
    pub(crate) corners: bool,
}

impl SightRule {
    /// A line may graze blockers on one flank, but not on both: [`HexsideRule::EachFlank`] with
    /// corners counted. This is the rule of [`FieldOfView`](crate::FieldOfView).
    pub const DEFAULT: Self = Self::new(HexsideRule::EachFlank).with_corners(true);

    /// The given rule for hexsides, with touched corners not counted.
    pub const fn new(hexsides: HexsideRule) -> Self {
        Self {
            hexsides,
            corners: false,
        }
    }

    /// Whether a cell touched at a corner counts, as if beside a hexside with nothing opposite.
    #[must_use]
    pub const fn with_corners(self, corners: bool) -> Self {
        Self { corners, ..self }
    }
}

impl Default for SightRule {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// What a line has grazed so far.
struct Grazes {
    rule: HexsideRule,
    left: u32,
    right: u32,
}

impl Grazes {
    const fn new(rule: SightRule) -> Self {
        Self {
            rule: rule.hexsides,
            left: 0,
            right: 0,
        }
    }

    fn add(&mut self, left: u32, right: u32) {
        let (left, right) = match self.rule {
            HexsideRule::Either => (left.max(right), 0),
            HexsideRule::Both => (left.min(right), 0),
            HexsideRule::EachFlank | HexsideRule::WorseFlank => (left, right),
        };
        (self.left, self.right) = (
            self.left.saturating_add(left),
            self.right.saturating_add(right),
        );
    }

    fn add_corner(&mut self, flank: Flank, touched: u32, opposite: u32) {
        match flank {
            Flank::Left => self.add(touched, opposite),
            Flank::Right => self.add(opposite, touched),
        }
    }

    #[inline]
    fn total(&self) -> u32 {
        match self.rule {
            HexsideRule::EachFlank => self.left.min(self.right),
            _ => self.left.max(self.right),
        }
    }
}

impl SightLine {
    /// Whether the line gets through. `blocks` is asked only about cells between the ends.
    pub fn is_clear(self, rule: SightRule, mut blocks: impl FnMut(Hex) -> bool) -> bool {
        let line = self.unrolled();
        line.is_clear(
            rule,
            |hex| line.cell(hex).is_some_and(&mut blocks),
            |_| false,
        )
    }

    /// [`SightLine::is_clear`] on a map where hexsides can be walls.
    ///
    /// A wall blocks a line that crosses it, and an unbroken barrier of walls and cells blocks one
    /// that passes through its joints. A wall's free end counts as a touched corner. A wall that
    /// the line runs along blocks only under the rules where one grazed cell does.
    ///
    /// ```
    /// use hexcore::{Direction, Hex, SightLine, SightRule};
    ///
    /// let wall = Hex::ZERO.edge(Direction::PlusQ);
    /// let line = SightLine::new(Hex::ZERO, Hex::new(3, 0));
    /// assert!(!line.is_clear_with_walls(SightRule::DEFAULT, |_| false, |edge| edge == wall));
    /// ```
    pub fn is_clear_with_walls(
        self,
        rule: SightRule,
        mut blocks: impl FnMut(Hex) -> bool,
        mut is_wall: impl FnMut(Edge) -> bool,
    ) -> bool {
        let line = self.unrolled();
        line.is_clear(
            rule,
            |hex| line.cell(hex).is_some_and(&mut blocks),
            |edge| line.edge(edge).is_some_and(&mut is_wall),
        )
    }

    /// The summed `hindrance` of the cells between the ends, such as smoke. It stops at `u32::MAX`.
    ///
    /// ```
    /// use hexcore::{Hex, HexsideRule, SightLine, SightRule};
    ///
    /// let line = SightLine::new(Hex::ZERO, Hex::new(4, -2));
    /// assert_eq!(line.hindrance(SightRule::new(HexsideRule::WorseFlank), |_| 1), 3);
    /// ```
    pub fn hindrance(self, rule: SightRule, mut hindrance: impl FnMut(Hex) -> u32) -> u32 {
        let (mut crossed, mut grazes) = (0_u32, Grazes::new(rule));
        let line = self.unrolled();
        let mut hindrance = |hex| line.cell(hex).map_or(0, &mut hindrance);
        for Passage { to, contact, .. } in line.walk() {
            match contact {
                SightContact::Along { left, right, .. } => {
                    grazes.add(hindrance(left), hindrance(right))
                }
                SightContact::Corner { hex, flank, .. } if rule.corners => {
                    grazes.add_corner(flank, hindrance(hex), 0)
                }
                _ => {}
            }
            if to != line.end {
                crossed = crossed.saturating_add(hindrance(to));
            }
        }
        crossed.saturating_add(grazes.total())
    }
}

impl Unrolled {
    pub(super) fn is_clear(
        &self,
        rule: SightRule,
        mut blocks: impl FnMut(Hex) -> bool,
        mut is_wall: impl FnMut(Edge) -> bool,
    ) -> bool {
        let mut grazes = Grazes::new(rule);
        let mut wall = |a, b| is_wall(Edge::joining(a, b));
        self.walk().all(|Passage { from, to, contact }| {
            let sealed = match contact {
                SightContact::Cell(_) | SightContact::Hexside(_) => wall(from, to),
                SightContact::Corner { hex, flank, .. } => {
                    let (touched, opposite) = (
                        blocks(hex) || wall(from, hex) || wall(hex, to),
                        wall(from, to),
                    );
                    if rule.corners {
                        grazes.add_corner(flank, touched.into(), opposite.into());
                    }
                    touched && opposite
                }
                SightContact::Along { left, right, .. } => {
                    let between = wall(left, right);
                    let [left, right] = [left, right].map(|hex| {
                        let solid = blocks(hex);
                        Beside {
                            solid,
                            near: solid || wall(from, hex),
                            far: solid || wall(hex, to),
                        }
                    });
                    let sealed = (left.near && right.near)
                        || (left.far && right.far)
                        || (between && left.any() && right.any());
                    if rule.hexsides != HexsideRule::Both {
                        grazes.add(left.counts(rule).into(), right.counts(rule).into());
                    }
                    sealed
                        || (between
                            && matches!(
                                rule.hexsides,
                                HexsideRule::Either | HexsideRule::WorseFlank
                            ))
                }
            };
            !sealed && grazes.total() == 0 && (to == self.end || !blocks(to))
        })
    }
}

/// The obstacles on one flank of a hexside that a line runs along.
struct Beside {
    solid: bool,
    /// Something reaches the end of the hexside that the line meets first.
    near: bool,
    far: bool,
}

impl Beside {
    const fn any(&self) -> bool {
        self.near || self.far
    }

    const fn counts(&self, rule: SightRule) -> bool {
        self.solid || (rule.corners && self.any())
    }
}
