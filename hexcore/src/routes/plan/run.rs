//! The client of the frontier that knows about goals, turns and facing, and can pause.
//!
//! Firmware has one copy of it, however many closures it uses.

use super::{
    super::{
        Route, SearchError, SearchSlot, Trails,
        frontier::{
            Entry, FORBIDDEN, Frontier, IS_COMPACT, MOST, Node, Pose, Pricer, Sides, Slots, State,
            Stay, Stop, Target, Totals, Tree,
        },
    },
    Mover,
    guide::{Bound, Guide},
    moves::Moves,
};
use crate::Hex;

/// The queue's size. With 128 near buckets, steps that cost some tens are seldom dealt.
pub(super) const ROWS: usize = 5;

/// All that a search has to keep while it is paused, besides its slots.
pub(super) struct Run {
    frontier: Frontier<ROWS>,
    /// The best place to end that has been settled.
    best: Option<Candidate>,
    /// Whether all that is left is to empty the queue.
    is_decided: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    node: Node,
    hex: Hex,
    /// The least is best: [`Guide::shortfall`], then the time, then the drift from the line.
    rank: (u64, u32, u32),
}

impl Candidate {
    const fn arrives(&self) -> bool {
        self.rank.0 == 0
    }
}

impl Run {
    pub(super) const fn new() -> Self {
        Self {
            frontier: Frontier::new(MOST),
            best: None,
            is_decided: false,
        }
    }

    /// Starts a search in `self`, from the mover's start, or for a distance field from each of `sources`.
    pub(super) fn begin(
        &mut self,
        state: &mut State,
        slots: &mut [SearchSlot],
        guide: &Guide<'_, impl Bound>,
        sources: &mut dyn Iterator<Item = Hex>,
    ) -> Result<(), SearchError> {
        let (mover, terms) = (guide.mover, guide.goal.terms);
        if let Some(target) = terms.target.filter(|_| !terms.or_nearest) {
            SearchError::index_of(&state.shape, target)?;
        }
        let any_left = mover.turns.is_some_and(|turns| turns.any_left);
        if any_left && guide.has_estimate() && mover.greatest_step == u32::MAX {
            return Err(SearchError::NoGreatestStep);
        }
        let slots = &mut state.begin(slots);
        state.clear_records(slots.all, usize::MAX);
        state.has_facing = mover.pose().facing.is_some();
        (state.turns, state.has_turns) =
            (mover.turns.unwrap_or(state.turns), mover.turns.is_some());
        state.reader = Some(guide.reader);
        *self = Self::new();
        self.frontier.limit = guide.limit(0);
        for hex in sources.chain((!guide.is_inward).then_some(mover.pose().hex)) {
            let cell = SearchError::index_of(&state.shape, hex)?;
            let (entry, time) = (
                Entry::new(
                    Pose {
                        hex,
                        ..mover.pose()
                    },
                    cell,
                ),
                mover.start_time(),
            );
            self.frontier
                .start(slots, entry, time, guide.key(hex, time));
        }
        Ok(())
    }

    /// Does the work of up to `count` nodes, and says whether the search is over.
    pub(super) fn advance(
        &mut self,
        state: &mut State,
        slots: &mut [SearchSlot],
        guide: &Guide<'_, impl Bound>,
        count: usize,
        pricer: &mut (impl Pricer + ?Sized),
    ) -> Result<bool, SearchError> {
        let slots = &mut state.slots(slots);
        let settled = state.settled;
        self.is_decided = match self.is_decided {
            true => true,
            false if guide.is_plain() => self.advance_plainly(state, slots, guide, count, pricer),
            false => {
                let pricer = &mut |sides: Sides<'_>, time, totals: &mut Totals| {
                    pricer.sides(sides, time, totals)
                };
                self.advance_fully(state, slots, guide, count, pricer)?
            }
        };
        let rest = count.saturating_sub(state.settled - settled);
        Ok(self.is_decided && self.frontier.finish_some(state, slots, rest))
    }

    /// What `advance_fully` does for a plain task, with none of its tests in the loop.
    #[inline(never)]
    fn advance_plainly<B: Bound>(
        &mut self,
        state: &mut State,
        slots: &mut Slots<'_>,
        guide: &Guide<'_, B>,
        count: usize,
        pricer: &mut (impl Pricer + ?Sized),
    ) -> bool {
        let (shape, target, bound) = (guide.shape, guide.goal.terms.target, guide.bound);
        let least_step = u64::from(guide.mover.least_gain());
        let key_of = |_: &Slots<'_>, Entry { node, index }, cost| match target {
            _ if B::IS_KNOWN => cost + u64::from(bound.at(node.cell(), index as usize)),
            Some(target) => cost + least_step * u64::from(shape.distance(node.cell(), target)),
            None => cost,
        };
        let node = target.map_or(Node::NONE, Node::of_cell);
        let steps = guide.steps(guide.mover.pose().hex);
        let mut heading = Target::new(node, steps, steps.saturating_mul(least_step as u32));
        if B::IS_KNOWN {
            // With a good bound, any map is like open ground.
            (heading.singly, heading.straight) = (usize::MAX, u32::MAX);
        }
        let stop = if !IS_COMPACT && !B::IS_KNOWN && count == usize::MAX && state.settled == 0 {
            self.frontier
                .spread_to_end(state, slots, key_of, heading, pricer)
        } else {
            self.frontier
                .spread(state, slots, key_of, heading, 0..count, pricer)
        };
        if let (Stop::Goal(time), Some(hex)) = (&stop, target) {
            self.best = Some(Candidate {
                node,
                hex,
                rank: (0, *time, 0),
            });
        }
        !matches!(stop, Stop::Paused)
    }

    fn advance_fully(
        &mut self,
        state: &mut State,
        slots: &mut Slots<'_>,
        guide: &Guide<'_, impl Bound>,
        count: usize,
        pricer: &mut dyn Pricer,
    ) -> Result<bool, SearchError> {
        let at_first = *state;
        let key_of = |slots: &Slots<'_>, entry: Entry, time| {
            let pose = Tree {
                state: &at_first,
                slots: slots.all,
            }
            .pose(entry.node);
            pose.map_or(FORBIDDEN, |pose| guide.key(pose.hex, time))
        };
        for _ in 0..count {
            let Some((entry, time)) = self.frontier.settle(state, slots, key_of) else {
                return Ok(true);
            };
            if self.frontier.limit == MOST && guide.mover.is_limited() {
                self.frontier.limit = guide.limit(state.settled);
            }
            let tree = Tree {
                state,
                slots: slots.all,
            };
            let (Some(pose), Some(slot)) =
                (tree.pose(entry.node), tree.slots.get(entry.index as usize))
            else {
                continue;
            };
            let trail = slot.trail();
            let may_stop = trail.stay() != Stay::Passes;
            if may_stop && self.ends_with(guide, tree, (entry.node, pose), time) {
                return Ok(true);
            }
            let frontier = &mut self.frontier;
            Moves {
                frontier,
                state,
                entry,
                slots,
                guide,
                pose,
                time,
                trail,
            }
            .offer_all(pricer)?;
        }
        Ok(false)
    }

    /// Weighs a node that has just been settled as the route's end, and says whether to stop.
    #[inline]
    fn ends_with(
        &mut self,
        guide: &Guide<'_, impl Bound>,
        tree: Tree<'_>,
        (node, pose): (Node, Pose),
        time: u32,
    ) -> bool {
        let hex = pose.hex;
        if let Some(best) = self.best.filter(Candidate::arrives)
            && guide.key(hex, time.into()) > guide.key(best.hex, best.rank.1.into())
        {
            // Every route that ties with the best has now been seen.
            return true;
        }
        let arrives = guide.accepts(pose);
        if !arrives && !guide.goal.terms.or_nearest {
            return false;
        }
        let line = guide.line.as_ref();
        let shortfall = if arrives { 0 } else { guide.shortfall(hex) };
        let rank = (shortfall, time, line.map_or(0, |line| line.drift(hex)));
        if self.best.is_none_or(|best| rank < best.rank) {
            self.best = Some(Candidate { node, hex, rank });
        }
        arrives && line.is_none_or(|line| line.is_followed(tree, node))
    }

    /// The outcome of a search that is over.
    #[inline]
    pub(super) fn route<'a>(
        &self,
        trails: Trails<'a>,
        mover: &Mover,
    ) -> Result<Route<'a>, SearchError> {
        let best = match self.best {
            Some(best) => best,
            None if !self.frontier.cut_off => return Err(SearchError::NoPath),
            None if mover.is_limited() => return Err(SearchError::TooFar),
            None => return Err(SearchError::CostOverflow),
        };
        let mut route = Route::new(trails, best.node, false, best.rank.1);
        route.arrives = best.arrives();
        Ok(route)
    }
}
