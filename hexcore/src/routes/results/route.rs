use core::{fmt, iter, iter::FusedIterator};

use super::{super::frontier::Node, Trails, replay::Replay};
use crate::{Direction, Hex, Spent, Step};

/// A route, whichever search found it. It iterates over its cells in the order of travel, with both
/// ends, and its methods describe the whole of it however much has been iterated.
///
/// ```
/// use hexcore::{ArraySearch, Direction, Hex, Shape};
///
/// let mut search = ArraySearch::<19>::new(Shape::hexagon(2));
/// let route = search.route(Hex::ZERO, Hex::new(0, 2), |_| Some(3))?;
/// let steps = route.steps().map(|(step, cost)| (step.direction, cost));
/// assert!(steps.eq([(Direction::PlusR, 3); 2]));
/// assert_eq!((route.cost(), route.count()), (6, 3));
/// # Ok::<(), hexcore::SearchError>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Route<'a> {
    trails: Trails<'a>,
    /// The end that is not the search's source.
    far_end: Node,
    /// Whether the unit goes toward the source, the way that the trails lead.
    is_inward: bool,
    time: u32,
    pub(crate) arrives: bool,
    /// The node that iteration has come to, or none before it starts.
    at: Node,
    replay: Replay,
}

/// One move of a [`Route`]: a step, or for a mover with a facing, a pivot of 60 degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Leg {
    /// The step that is taken, which may be [through a portal](Step::is_portal), or `None` for a pivot.
    pub step: Option<Step>,
    /// Where the unit is afterwards.
    pub to: Hex,
    /// The direction of the step, or the facing after the pivot.
    pub direction: Direction,
    /// The points that the move takes, which at a [`Price`](crate::Price) that ends the turn are
    /// all that are left. Points that are lost in waiting for the next turn are in no leg.
    pub cost: u32,
    /// What has been spent afterwards, and in which turn the move is made.
    pub spent: Spent,
    /// Whether it is the last move of its turn. The last of the route always is.
    pub ends_turn: bool,
}

impl<'a> Route<'a> {
    #[inline(always)]
    pub(crate) const fn new(trails: Trails<'a>, far_end: Node, is_inward: bool, time: u32) -> Self {
        Self {
            trails,
            far_end,
            is_inward,
            time,
            arrives: true,
            at: Node::NONE,
            replay: Replay::EMPTY,
        }
    }

    /// What it costs. With turns, that counts the points lost at the end of each.
    #[inline(always)]
    pub fn cost(&self) -> u32 {
        self.spent().cost
    }

    /// Its cost, its last turn and the points then left.
    #[inline(always)]
    pub fn spent(&self) -> Spent {
        Spent::at(self.trails.turns(), self.time)
    }

    /// The last cell.
    pub fn end(&self) -> Hex {
        let trail = self.trails.trail(self.far_end);
        let end = trail
            .take(if self.is_inward { usize::MAX } else { 1 })
            .last();
        end.and_then(|end| self.trails.hex(end)).unwrap_or_default()
    }

    /// Whether it ends at the goal. Only [`Goal::or_nearest`](crate::Goal::or_nearest) can end short.
    pub const fn arrives(&self) -> bool {
        self.arrives
    }

    /// Its cells, from the start. A pivot adds none.
    #[inline(always)]
    pub fn cells(&self) -> Self {
        Self {
            at: Node::NONE,
            replay: Replay::EMPTY,
            ..*self
        }
    }

    /// The steps between its cells, each with the points that it takes.
    pub fn steps(&self) -> impl Iterator<Item = (Step, u32)> + Clone + use<'a> {
        self.moves().filter_map(|leg| Some((leg.step?, leg.cost)))
    }

    /// Its moves, with their turns. Pivots are among them.
    pub fn legs(&self) -> impl Iterator<Item = Leg> + Clone + use<'a> {
        let mut moves = self.moves().peekable();
        iter::from_fn(move || {
            let leg = moves.next()?;
            let ends_turn = moves
                .peek()
                .is_none_or(|next| next.spent.turn > leg.spent.turn);
            Some(Leg { ends_turn, ..leg })
        })
    }

    /// The legs, before it is known which of them end a turn.
    fn moves(&self) -> impl Iterator<Item = Leg> + Clone + use<'a> {
        let (mut route, turns) = (self.cells(), self.trails.turns());
        let mut time = turns.map_or(0, |turns| turns.start() as u32);
        route.next();
        iter::from_fn(move || {
            let (from, before) = (route.at, Spent::at(turns, time));
            let step = Step {
                spent: before,
                ..route.advance()?
            };
            time += route.trails.time_between(from, route.at)?;
            let spent = Spent::at(turns, time);
            Some(Leg {
                step: (!step.is_pivot()).then_some(step),
                to: step.to,
                direction: step.direction,
                cost: turns.map_or(spent.cost - before.cost, |turns| turns.paid(before, spent)),
                spent,
                ends_turn: false,
            })
        })
    }

    /// Makes the next move.
    #[inline(always)]
    fn advance(&mut self) -> Option<Step> {
        if self.is_inward {
            let (to, step) = self.trails.back(self.at)?;
            self.at = to;
            return Some(step.reverse());
        }
        (self.replay, self.at) = self.replay.next(self.trails)?;
        Some(self.trails.back(self.at)?.1)
    }
}

impl Iterator for Route<'_> {
    type Item = Hex;

    #[inline(always)]
    fn next(&mut self) -> Option<Hex> {
        if self.at == Node::NONE {
            (self.replay, self.at) = match self.is_inward {
                true => (self.replay, self.far_end),
                false => Replay::new(self.trails, self.far_end),
            };
            return self.trails.hex(self.at);
        }
        // With no facing there are no pivots, so the next node is all that is needed.
        if self.is_inward {
            self.at = self.trails.parent(self.at)?;
            return self.trails.hex(self.at);
        }
        if self.at.is_cell() {
            (self.replay, self.at) = self.replay.next(self.trails)?;
            return self.trails.hex(self.at);
        }
        loop {
            let step = self.advance()?;
            if !step.is_pivot() {
                return Some(step.to);
            }
        }
    }

    /// It takes a walk to know this.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.clone().count();
        (count, Some(count))
    }
}

impl ExactSizeIterator for Route<'_> {}
impl FusedIterator for Route<'_> {}

impl fmt::Debug for Route<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
