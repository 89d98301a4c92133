//! The client of the frontier that knows about goals, turns and facing, and can pause.
//!
//! It exists once in a program, however many closures that has.

use super::{
    super::{
        SearchError, SearchSlot,
        frontier::{
            Around, Entry, FORBIDDEN, Frontier, MOST, Node, Pose, Pricer, Sides, Slots, State,
        },
        tree::Tree,
    },
    Itinerary, Mover,
    goal::AnyGoal,
    line::Line,
};
use crate::{Direction, Hex, Shape};

/// All that a search has to keep while it is paused, besides its slots.
pub(super) struct Run {
    frontier: Frontier,
    /// The best place to end that has been settled.
    best: Option<Candidate>,
}

#[derive(Clone, Copy)]
struct Candidate {
    pose: Pose,
    /// The least is best: [`Guide::shortfall`], then the time, then the drift from the line.
    rank: (u64, u32, u32),
}

impl Candidate {
    const fn arrives(&self) -> bool {
        self.rank.0 == 0
    }
}

pub(super) type Task<'a> = (&'a Mover, &'a AnyGoal<'a>);

impl Run {
    pub(super) const fn new() -> Self {
        Self {
            frontier: Frontier::new(MOST),
            best: None,
        }
    }

    /// Runs a whole search in `self`, which is new.
    pub(super) fn complete(
        &mut self,
        state: &mut State,
        slots: &mut [SearchSlot],
        task: Task<'_>,
        pricer: &mut Pricer<'_>,
    ) -> Result<(), SearchError> {
        self.begin(state, slots, task)?;
        self.advance(state, slots, task, usize::MAX, pricer);
        Ok(())
    }

    /// Starts a search in `self`, which is new.
    pub(super) fn begin(
        &mut self,
        state: &mut State,
        slots: &mut [SearchSlot],
        (mover, goal): Task<'_>,
    ) -> Result<(), SearchError> {
        let (guide, start) = (Guide::new(state.shape, mover, goal), mover.pose());
        if let Some(target) = goal.terms.target {
            SearchError::index_of(&state.shape, target)?;
        }
        let entry = Entry::new(start, SearchError::index_of(&state.shape, start.hex)?);
        if start.facing.is_some() {
            state.claim_facing_slots(slots)?;
        }
        state.begin(slots, start.facing.is_some());
        // A cell from which the goal is out of reach is of no use, unless it may be the nearest.
        if !goal.terms.or_nearest {
            self.frontier.limit = mover.progress(guide.deadline).min(MOST.into()) as u32;
        }
        let time = mover.start_time();
        let key = guide.key(start.hex, time);
        self.frontier
            .offer(&mut state.slots(slots), entry, time, key, None);
        Ok(())
    }

    /// Settles up to `count` nodes, and says whether the search is over.
    pub(super) fn advance(
        &mut self,
        state: &mut State,
        slots: &mut [SearchSlot],
        (mover, goal): Task<'_>,
        count: usize,
        pricer: &mut Pricer<'_>,
    ) -> bool {
        let (shape, slots) = (state.shape, &mut state.slots(slots));
        let guide = Guide::new(shape, mover, goal);
        // Each is compiled with no trace of the other.
        let is_over = if state.has_facing {
            self.advance_with::<true>(state, slots, &guide, count, pricer)
        } else {
            self.advance_with::<false>(state, slots, &guide, count, pricer)
        };
        if is_over {
            self.frontier.finish(state, slots);
        }
        is_over
    }

    fn advance_with<const HAS_FACING: bool>(
        &mut self,
        state: &mut State,
        slots: &mut Slots<'_>,
        guide: &Guide<'_>,
        count: usize,
        pricer: &mut Pricer<'_>,
    ) -> bool {
        let (shape, mut around) = (state.shape, Around::new());
        let slots = &mut slots.with_facing(HAS_FACING);
        let pose_of = |node: Node| node.pose(&shape, HAS_FACING);
        let key_of = |node, time| pose_of(node).map_or(FORBIDDEN, |pose| guide.key(pose.hex, time));
        for _ in 0..count {
            let Some((entry, time)) = self.frontier.settle(state, slots, key_of) else {
                return true;
            };
            let Some(pose) = pose_of(entry.node) else {
                continue;
            };
            let tree = Tree {
                state,
                slots: slots.all,
            };
            if self.ends_with(guide, tree, pose, time) {
                return true;
            }
            if HAS_FACING {
                self.expand_facing(slots, guide, pose, time, pricer);
                continue;
            }
            around.look(&shape, &slots.numbering, (entry, time), pricer);
            match &guide.line {
                None => self.frontier.expand(slots, &around, key_of),
                Some(line) => {
                    line.expand(&mut self.frontier, slots, (pose.hex, time), &around, key_of);
                }
            }
        }
        false
    }

    /// Weighs a pose that has just been settled as the route's end, and says whether to stop.
    #[inline]
    fn ends_with(&mut self, guide: &Guide<'_>, tree: Tree<'_>, pose: Pose, time: u32) -> bool {
        let arrival = self.best.filter(Candidate::arrives);
        if let Some(Candidate { pose: end, rank }) = arrival
            && guide.key(pose.hex, time.into()) > guide.key(end.hex, rank.1.into())
        {
            // Every route that ties with the best has now been seen.
            return true;
        }
        let arrives = guide.accepts(pose);
        if !arrives && !guide.goal.terms.or_nearest {
            return false;
        }
        let line = guide.line.as_ref();
        let rank = (
            if arrives {
                0
            } else {
                guide.shortfall(pose.hex)
            },
            time,
            line.map_or(0, |line| line.drift(pose.hex)),
        );
        if self.best.is_none_or(|best| rank < best.rank) {
            self.best = Some(Candidate { pose, rank });
        }
        arrives && line.is_none_or(|line| line.is_followed(tree, pose))
    }

    /// Offers the three moves of a unit with a facing: a pivot each way, and a step forward.
    fn expand_facing(
        &mut self,
        slots: &mut Slots<'_>,
        guide: &Guide<'_>,
        pose: Pose,
        time: u32,
        pricer: &mut Pricer<'_>,
    ) {
        let Some(facing) = pose.facing else { return };
        let mut offer = |hex, way: Direction, total| {
            if total == FORBIDDEN {
                return;
            }
            let facing_way = Pose {
                hex,
                facing: Some(way),
            };
            let entry = Entry::new(facing_way, slots.numbering.cells.index(hex));
            let key = guide.key(hex, total);
            self.frontier.offer(slots, entry, total, key, Some(facing));
        };
        for sixths in [-1, 1] {
            offer(
                pose.hex,
                facing.rotate(sixths),
                guide.mover.after_pivot(time),
            );
        }
        if let Some(to) = guide.shape.neighbor(pose.hex, facing) {
            let mut totals = [FORBIDDEN; 6];
            pricer(&Sides::one(pose.hex, time, facing, to), &mut totals);
            offer(to, facing, totals[facing.index()]);
        }
    }

    /// The outcome of a search that is over.
    pub(super) fn itinerary<'a>(
        &self,
        state: &'a State,
        slots: &'a mut [SearchSlot],
        mover: &Mover,
    ) -> Result<Itinerary<'a>, SearchError> {
        match self.best {
            Some(best) => Itinerary::new(state, slots, *mover, best.pose, best.arrives())
                .ok_or(SearchError::NoPath),
            None if !self.frontier.cut_off => Err(SearchError::NoPath),
            None if mover.is_limited() => Err(SearchError::TooFar),
            None => Err(SearchError::CostOverflow),
        }
    }
}

/// What follows from a mover and a goal: the keys, and which poses end the search.
struct Guide<'a> {
    shape: Shape,
    mover: &'a Mover,
    goal: &'a AnyGoal<'a>,
    deadline: u32,
    /// The caller's estimate, where it is a bound on the time still to come.
    estimate: Option<&'a dyn Fn(Hex) -> u32>,
    line: Option<Line>,
}

impl<'a> Guide<'a> {
    fn new(shape: Shape, mover: &'a Mover, goal: &'a AnyGoal<'a>) -> Self {
        let start = mover.pose();
        let is_straight = goal.terms.straight && start.facing.is_none();
        let line_end = goal.terms.target.filter(|_| is_straight);
        let has_bargains = mover.turns.is_some_and(|turns| turns.any_left);
        Self {
            shape,
            mover,
            goal,
            deadline: mover.deadline(),
            estimate: goal.estimate.filter(|_| !has_bargains),
            line: line_end.map(|end| Line::new(shape, start.hex, end)),
        }
    }

    /// The steps from `hex` into the target's range, or 0 with no target.
    #[inline]
    fn steps(&self, hex: Hex) -> u32 {
        let terms = &self.goal.terms;
        let steps = terms.target.map_or(0, |to| self.shape.distance(hex, to));
        steps.saturating_sub(terms.range)
    }

    /// A bound on when the goal can be reached, from `hex` at `time`.
    #[inline]
    fn key(&self, hex: Hex, time: u64) -> u64 {
        if time > self.deadline.into() {
            return FORBIDDEN;
        }
        let by_steps = u64::from(self.steps(hex)) * u64::from(self.mover.least_step);
        let ahead = self
            .estimate
            .map_or(by_steps, |estimate| by_steps.max(estimate(hex).into()));
        // A key that is too large to hold only comes last. It is the time that has to fit.
        (self.mover.progress(time as u32) + ahead).min(MOST.into())
    }

    #[inline]
    fn accepts(&self, pose: Pose) -> bool {
        let terms = &self.goal.terms;
        let is_there = match self.goal.accepts {
            Some(accepts) => accepts(pose.hex),
            None if terms.range == 0 => terms.target == Some(pose.hex),
            None => self.steps(pose.hex) == 0,
        };
        is_there && pose.facing.zip(terms.facing).is_none_or(|(a, b)| a == b)
    }

    /// How far short of the goal a route falls if it stops at `hex`. It is at least 1.
    fn shortfall(&self, hex: Hex) -> u64 {
        let by_estimate = self.goal.accepts.and(self.goal.estimate);
        1 + u64::from(by_estimate.map_or_else(|| self.steps(hex), |estimate| estimate(hex)))
    }
}
