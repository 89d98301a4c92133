use super::{
    super::{
        Cost, Portal,
        frontier::{FORBIDDEN, MOST, Pose, Reader},
    },
    Mover,
    goal::AnyGoal,
    line::Line,
    moves::{Moves, Record, Travel},
};
use crate::{Hex, SearchError, Shape, Step};

/// The least that is still to be paid from a cell, given with its index. `()` knows nothing.
///
/// It is trusted to be 0 at the goal, and to fall by no more than the cost of any step.
pub(crate) trait Bound {
    const IS_KNOWN: bool = true;

    fn at(&self, hex: Hex, cell: usize) -> u32;

    /// The most by which one step can lower it.
    fn greatest_fall(&self) -> u32;
}

impl Bound for () {
    const IS_KNOWN: bool = false;

    fn at(&self, _: Hex, _: usize) -> u32 {
        0
    }

    fn greatest_fall(&self) -> u32 {
        0
    }
}

/// With more portals than this, the walk to the nearest is not worth measuring for each key.
const FEW_PORTALS: usize = 16;

/// What follows from a mover and a goal: the keys, and which poses end the search.
pub(crate) struct Guide<'a, B> {
    pub(super) shape: Shape,
    pub(crate) mover: &'a Mover,
    pub(super) goal: AnyGoal<'a>,
    pub(crate) bound: &'a B,
    /// Whether every cost is a number.
    has_numbers: bool,
    /// Whether this is a distance field, whose steps are taken toward the sources.
    pub(super) is_inward: bool,
    pub(crate) deadline: u32,
    pub(super) line: Option<Line>,
    pub(super) portals: &'a [Portal],
    /// The least that seems to be left to pay at any portal's exit.
    after_portals: u64,
    // The code for rules that not every program has. It is linked only where one of these is set.
    pub(super) reader: &'static Reader,
    pub(super) record: Option<Record<B>>,
    pub(super) travel: Option<Travel<B>>,
}

impl<'a, B: Bound> Guide<'a, B> {
    pub(crate) fn new(
        shape: Shape,
        mover: &'a Mover,
        goal: AnyGoal<'a>,
        bound: &'a B,
        has_numbers: bool,
    ) -> Self {
        let start = mover.pose();
        let is_straight = goal.terms.straight && start.facing.is_none();
        let line_end = goal.terms.target.filter(|_| is_straight);
        Self {
            shape,
            mover,
            goal,
            bound,
            has_numbers,
            is_inward: false,
            deadline: mover.deadline(),
            line: line_end.map(|end| Line::new(shape, start.hex, end)),
            portals: &[],
            after_portals: u64::MAX,
            reader: &Reader::FACINGS,
            record: None,
            travel: None,
        }
    }

    /// This guide, for a closure that answers with `C`, on a map with `portals`.
    #[inline(always)]
    pub(super) fn on_map<C: Cost>(mut self, portals: &'a [Portal]) -> Result<Self, SearchError> {
        if !C::IS_NUMBER || !portals.is_empty() {
            self.reader = &Reader::RECORDS;
            self.record = Some(|moves, arrival| Moves::record(moves, arrival));
        }
        if !portals.is_empty() {
            Portal::check_all(portals, &self.shape)?;
            let exits = portals.iter().flat_map(Portal::links);
            self.after_portals = exits
                .map(|(_, exit)| self.by_walking(exit))
                .min()
                .unwrap_or(0);
            self.portals = portals;
            self.travel = Some(|moves, pricer| Moves::travel(moves, pricer));
        }
        Ok(self)
    }

    /// The number of slots that the poses take.
    pub(super) fn nodes(&self) -> usize {
        let facings = self.mover.pose().facing.map_or(1, |_| 6);
        self.shape.len().saturating_mul(facings)
    }

    /// Whether the task is only A* to one cell, or Dijkstra's algorithm with no goal.
    pub(super) fn is_plain(&self) -> bool {
        let (mover, goal) = (self.mover, &self.goal);
        let has_closures = goal.accepts.is_some() || goal.estimate.is_some();
        let is_loose = goal.terms.range > 0 || goal.terms.or_nearest || self.line.is_some();
        let is_simple = mover.turns.is_none() && mover.pose().facing.is_none();
        let is_pruned = mover.is_limited() && goal.terms.target.is_some();
        self.has_numbers
            && self.portals.is_empty()
            && is_simple
            && !has_closures
            && !is_loose
            && !is_pruned
    }

    /// Whether the caller's estimate steers the search.
    pub(super) fn has_estimate(&self) -> bool {
        self.goal.estimate.is_some()
    }

    /// `time` on the scale of step costs, to which an estimate can be added.
    #[inline]
    pub(crate) fn progress(&self, time: u32) -> u64 {
        let least = self.mover.least_gain();
        // The most by which one step can lower what is added.
        let last_point = if self.has_estimate() {
            self.mover.greatest_step.max(least)
        } else {
            least
        };
        let last_point = last_point.max(self.bound.greatest_fall());
        let has_free_moves =
            least == 0 || !self.portals.is_empty() || self.mover.pivot_cost.is_none();
        match &self.mover.turns {
            Some(turns) => turns.progress(time, last_point, has_free_moves),
            None => time.into(),
        }
    }

    /// The greatest key that is of any use, once `settled` nodes have been.
    ///
    /// A cell from which the goal is out of reach is of no use, unless it may be the nearest. But
    /// that rests on the caller's promises, so first enough cells are let in to go straight to the
    /// target, and to find a step on the way that breaks one.
    pub(super) fn limit(&self, settled: usize) -> u32 {
        let on_trial = settled <= 1 + self.steps(self.mover.pose().hex) as usize;
        if self.goal.terms.or_nearest || (on_trial && !self.is_plain()) {
            return MOST;
        }
        self.progress(self.deadline).min(MOST.into()) as u32
    }

    /// The steps from `hex` into the target's range, or 0 with no target.
    #[inline]
    pub(crate) fn steps(&self, hex: Hex) -> u32 {
        let terms = &self.goal.terms;
        let steps = terms.target.map_or(0, |to| self.shape.distance(hex, to));
        steps.saturating_sub(terms.range)
    }

    /// The least that is left to pay from `hex`, if the unit takes no portal.
    #[inline]
    fn by_walking(&self, hex: Hex) -> u64 {
        let steps = if B::IS_KNOWN { 0 } else { self.steps(hex) };
        let by_steps = u64::from(steps) * u64::from(self.mover.least_gain());
        by_steps.max(
            self.goal
                .estimate
                .map_or(0, |estimate| estimate(hex).into()),
        )
    }

    /// The least that is left if it takes any: the walk to the nearest, and from the best exit.
    fn by_portal(&self, hex: Hex) -> u64 {
        let few = Some(self.portals).filter(|portals| portals.len() <= FEW_PORTALS);
        let links = few.into_iter().flatten().flat_map(Portal::links);
        let steps = links
            .map(|(entrance, _)| self.shape.distance(hex, entrance))
            .min();
        self.after_portals + u64::from(steps.unwrap_or(0)) * u64::from(self.mover.least_gain())
    }

    /// A bound on when the goal can be reached, from `hex` at `time`.
    #[inline]
    pub(super) fn key(&self, hex: Hex, time: u64) -> u64 {
        if time > self.deadline.into() {
            return FORBIDDEN;
        }
        let mut ahead = self.by_walking(hex);
        if ahead > self.after_portals {
            ahead = ahead.min(self.by_portal(hex));
        }
        if B::IS_KNOWN {
            ahead = ahead.max(self.bound.at(hex, self.shape.index_of_member(hex)).into());
        }
        let key = self.progress(time as u32) + ahead;
        // A cell from which the goal is hopeless may still be the nearest, so it only comes last.
        if self.goal.terms.or_nearest {
            key.min(MOST.into())
        } else {
            key
        }
    }

    #[inline]
    pub(crate) fn accepts(&self, pose: Pose) -> bool {
        let terms = &self.goal.terms;
        let is_there = match self.goal.accepts {
            Some(accepts) => accepts(pose.hex),
            None if terms.range == 0 => terms.target == Some(pose.hex),
            None => self.steps(pose.hex) == 0,
        };
        is_there && pose.facing.zip(terms.facing).is_none_or(|(a, b)| a == b)
    }

    /// Refuses an estimate that makes the goal seem nearer after `step` than before it.
    #[inline]
    pub(super) fn check(&self, step: Step, time: u32, key_after: u64) -> Result<(), SearchError> {
        if self.goal.estimate.is_some() && key_after < self.key(step.from, time.into()) {
            return Err(SearchError::EstimateTooHigh(step));
        }
        Ok(())
    }

    /// How far short of the goal a route falls if it stops at `hex`. It is at least 1.
    pub(super) fn shortfall(&self, hex: Hex) -> u64 {
        let by_estimate = self.goal.accepts.and(self.goal.estimate);
        1 + u64::from(by_estimate.map_or_else(|| self.steps(hex), |estimate| estimate(hex)))
    }
}

impl<B> Clone for Guide<'_, B> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<B> Copy for Guide<'_, B> {}
