use super::super::frontier::{MOST, Pose};
use crate::{Direction, Hex, Price, SearchError, Step, Turns};

/// A unit as a search sees it: where it starts, how it moves and how far it may go.
///
/// ```
/// use hexcore::{Direction, Hex, Mover, Turns};
///
/// const TANK: Mover = Mover::at(Hex::ZERO)
///     .with_least_step(10)
///     .with_turns(Turns::full_cost(60).at_most(5))
///     .with_facing(Direction::PlusQ, 10);
///
/// let at_the_bridge = TANK.with_start(Hex::new(4, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Mover {
    start: Hex,
    facing: Option<Direction>,
    /// The cost of a pivot, or `None` if the closure rules on pivots and on steps every way.
    pub(super) pivot_cost: Option<u32>,
    pub(crate) least_step: u32,
    pub(crate) greatest_step: u32,
    max_cost: u32,
    pub(crate) turns: Option<Turns>,
}

impl Mover {
    /// A mover that promises nothing, and has no turns.
    pub(crate) const PLAIN: Self = Self::at(Hex::ZERO);

    /// A unit at `start` that steps in any direction, with no turns and no limit.
    pub const fn at(start: Hex) -> Self {
        Self {
            start,
            facing: None,
            pivot_cost: Some(0),
            least_step: 0,
            greatest_step: u32::MAX,
            max_cost: u32::MAX,
            turns: None,
        }
    }

    /// This mover, setting out from `start`. So one `const` can describe a kind of unit.
    #[must_use]
    pub const fn with_start(self, start: Hex) -> Self {
        Self { start, ..self }
    }

    /// This mover, with a promise that no step to a neighbour costs less than `cost`.
    ///
    /// The promise steers the search toward its goal, and without one it spreads all around. A step
    /// that it meets and finds cheaper is [`SearchError::TooCheap`]. So a map with free steps has no
    /// least step, and is steered by [`Goal::with_estimate`](super::Goal::with_estimate).
    #[must_use]
    #[doc(alias = "heuristic")]
    pub const fn with_least_step(self, cost: u32) -> Self {
        Self {
            least_step: cost,
            ..self
        }
    }

    /// This mover, with a promise that no step costs more than `cost`.
    ///
    /// Under [`Turns::any_left`] a last point can buy the dearest step, so an
    /// [estimate](super::Goal::with_estimate) of the cost says nothing about the turns without this.
    /// A step that the search finds dearer is [`SearchError::TooDear`].
    #[must_use]
    pub const fn with_greatest_step(self, cost: u32) -> Self {
        Self {
            greatest_step: cost,
            ..self
        }
    }

    /// This mover, which goes nowhere that takes [`Spent::cost`](crate::Spent::cost) above `cost`.
    ///
    /// With [`Turns`], that counts the points lost at the end of each turn.
    #[must_use]
    #[doc(alias("budget", "cap"))]
    pub const fn with_max_cost(self, cost: u32) -> Self {
        Self {
            max_cost: cost,
            ..self
        }
    }

    /// This mover, which looks for the fewest turns in place of the least cost.
    #[must_use]
    pub const fn with_turns(self, turns: Turns) -> Self {
        Self {
            turns: Some(turns),
            ..self
        }
    }

    /// This mover, which starts with `facing` and steps only forward.
    ///
    /// Each pivot of 60 degrees is a move of its own that costs `pivot_cost`. A free pivot never
    /// waits for the next turn. The search needs
    /// [`SearchSlot::needed_with_facing`](crate::SearchSlot::needed_with_facing) slots.
    #[must_use]
    #[doc(alias("turn_cost", "heading"))]
    pub const fn with_facing(self, facing: Direction, pivot_cost: u32) -> Self {
        Self {
            facing: Some(facing),
            pivot_cost: Some(pivot_cost),
            ..self
        }
    }

    /// This mover, which starts with `facing`, and whose every move is for the cost closure to rule on.
    ///
    /// The closure is asked about each [pivot](Step::is_pivot), and about steps in all six
    /// directions, which keep the [facing](Step::facing). So it can allow steps sideways or backward,
    /// and test the ground under a unit that covers several cells. Otherwise it is as
    /// [`with_facing`](Self::with_facing).
    ///
    /// ```
    /// use hexcore::{ArraySearch, Direction, Goal, Hex, Mover, SearchSlot, Shape, Step};
    ///
    /// const MAP: Shape = Shape::hexagon(2);
    /// let mut search = ArraySearch::<{ SearchSlot::needed_with_facing(MAP) }>::new(MAP);
    /// let truck = |step: Step| match step.facing? {
    ///     _ if step.is_pivot() => Some(3),
    ///     facing if step.direction == facing => Some(1),
    ///     facing => (step.direction == facing.opposite()).then_some(2),
    /// };
    /// let mover = Mover::at(Hex::ZERO).maneuvering(Direction::PlusQ);
    /// assert_eq!(search.plan(mover, Goal::cell(Hex::new(-2, 0)), truck)?.cost(), 4);
    /// # Ok::<(), hexcore::SearchError>(())
    /// ```
    #[must_use]
    #[doc(alias("sidestep", "strafe", "reverse"))]
    pub const fn maneuvering(self, facing: Direction) -> Self {
        Self {
            facing: Some(facing),
            pivot_cost: None,
            ..self
        }
    }

    pub(crate) const fn pose(&self) -> Pose {
        Pose {
            hex: self.start,
            facing: self.facing,
        }
    }

    pub(crate) fn is_limited(&self) -> bool {
        self.max_cost != u32::MAX || self.turns.is_some_and(|turns| turns.is_limited())
    }

    /// Refuses a bare 0, and a price that breaks a promise.
    #[inline]
    pub(crate) fn check(&self, step: Step, price: Price) -> Result<(), SearchError> {
        match price.cost {
            _ if price.is_bare_zero() => Err(SearchError::ZeroCost(step)),
            _ if step.is_pivot() => Ok(()),
            cost if cost < self.least_step && !step.is_portal() => {
                Err(SearchError::TooCheap(step, cost))
            }
            cost if cost > self.greatest_step => Err(SearchError::TooDear(step, cost)),
            _ => Ok(()),
        }
    }

    // The frontier's cost is called a time here, as in `turns.rs`. With no turns it is the cost.

    pub(crate) fn start_time(&self) -> u64 {
        self.turns.map_or(0, |turns| turns.start())
    }

    /// The latest time that is within the limits.
    pub(super) fn deadline(&self) -> u32 {
        let by_turns = self.turns.map(|turns| turns.deadline(self.max_cost));
        by_turns.unwrap_or(self.max_cost.into()).min(MOST.into()) as u32
    }

    /// The least by which a step advances `Guide::progress`.
    #[inline]
    pub(super) fn least_gain(&self) -> u32 {
        // No step takes more than a turn's points, whatever it costs.
        let most = self.turns.map_or(u32::MAX, |turns| turns.width());
        self.least_step.min(most)
    }
}
