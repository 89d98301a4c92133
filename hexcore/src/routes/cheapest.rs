//! The plainest client of the frontier: one node for each cell, and costs that only add up.
//!
//! It serves routes, reach and distance fields whose costs are numbers. Firmware has one copy of
//! it, however many cost closures it uses.

use super::{
    SearchError, SearchSlot,
    frontier::{Entry, Frontier, IS_COMPACT, Node, Pose, Pricer, Slots, State, Stop, Target},
};
use crate::{Hex, Wrap};

/// The smallest queue for a microcontroller. Elsewhere, one that seldom has to be dealt.
const ROWS: usize = if IS_COMPACT { 2 } else { 9 };

/// Settles cells in order of cost plus steps to `goal`, and gives the goal's cost if there is one.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(super) fn run(
    state: &mut State,
    slots: &mut [SearchSlot],
    sources: &mut dyn FnMut() -> Option<Hex>,
    goal: Option<Hex>,
    budget: u32,
    pricer: &mut (impl Pricer + ?Sized),
) -> Result<u32, SearchError> {
    let (shape, slots) = (state.shape, &mut state.begin(slots));
    let key_of = |_: &Slots<'_>, entry: Entry, cost: u64| {
        cost + u64::from(goal.map_or(0, |goal| shape.distance(entry.node.cell(), goal)))
    };
    let (mut frontier, mut steps) = (Frontier::<ROWS>::new(budget), 0);
    while let Some(source) = sources() {
        let entry = Entry::new(Pose::at(source), SearchError::index_of(&shape, source)?);
        steps = key_of(slots, entry, 0);
        frontier.start(slots, entry, 0, steps);
    }
    let target = Target::new(
        goal.map_or(Node::NONE, Node::of_cell),
        steps as u32,
        steps as u32,
    );
    let stop = if !IS_COMPACT && goal.is_some() && shape.wrap_mode() == Wrap::None {
        // The same keys, with no tests in the loop.
        let key_of = move |_: &Slots<'_>, entry: Entry, cost| {
            cost + u64::from(entry.node.steps_to(target.goal))
        };
        frontier.spread_to_end(state, slots, key_of, target, pricer)
    } else {
        frontier.spread_to_end(state, slots, key_of, target, pricer)
    };
    // A route reads only its own slots, so the queue's can wait for a sweep that is due anyway.
    if IS_COMPACT || goal.is_none() || !state.has_settled_many() {
        frontier.finish(state, slots);
    }
    match stop {
        Stop::Goal(cost) => Ok(cost),
        _ if goal.is_none() => Ok(0),
        _ if frontier.cut_off => Err(SearchError::CostOverflow),
        _ => Err(SearchError::NoPath),
    }
}
