//! The plain loop, for cells with no facing and costs that only add up.
//!
//! It settles a node, prices its six steps, and offers each that improves on what is known. But it
//! first settles a whole *batch* with the least key, whose costs are all final. That lets a PC work
//! on them in `stages`. Any other loop keeps to the same order, so it chooses the same among equal routes.

use super::{
    Around, FORBIDDEN, Frontier, KeyOf, Node, Pricer, SearchSlot, Slots, State, Stay, Trail, Way,
};
use crate::Direction;

/// The most nodes that are settled together.
pub(super) const BATCH: usize = 32;

/// Why [`Frontier::spread`] stopped.
pub(crate) enum Stop {
    /// It settled the goal, at this cost.
    Goal(u32),
    /// No node is waiting.
    Exhausted,
    /// It went on from as many nodes as it was asked to.
    Paused,
}

/// Where a search is going.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    /// It may be no node.
    pub(crate) goal: Node,
    /// The nodes that are settled one at a time, so that on open ground the search heads straight there.
    pub(crate) singly: usize,
    /// The greatest key at which they are.
    pub(crate) straight: u32,
}

impl Target {
    /// A goal that is `steps` away, from a start with `key`. A search is not on open ground once it
    /// has settled a few times as many nodes, or its key has risen by an eighth.
    #[inline]
    pub(crate) const fn new(goal: Node, steps: u32, key: u32) -> Self {
        Self {
            goal,
            singly: 3 * steps as usize,
            straight: key.saturating_add(key / 8),
        }
    }

    /// The size of the next batch.
    #[inline]
    pub(super) const fn batch(self, state: &State, key: u32) -> usize {
        if state.settled < self.singly && key <= self.straight {
            1
        } else {
            BATCH
        }
    }
}

impl<const ROWS: usize> Frontier<ROWS> {
    /// [`Self::spread`] with no pause, from the start of a search.
    #[inline(always)]
    pub(crate) fn spread_to_end(
        &mut self,
        state: &mut State,
        slots: &mut Slots<'_>,
        key_of: impl KeyOf,
        target: Target,
        pricer: &mut (impl Pricer + ?Sized),
    ) -> Stop {
        cfg_select! {
            any(target_os = "none", feature = "compact") => {
                self.spread(state, slots, key_of, target, core::iter::repeat(()), pricer)
            }
            _ => {
                let cost = self.spread_in_stages(state, slots, key_of, target, pricer);
                cost.map_or(Stop::Exhausted, Stop::Goal)
            }
        }
    }

    /// Goes on from one settled node for each item of `allowance`.
    #[inline(always)]
    pub(crate) fn spread(
        &mut self,
        state: &mut State,
        slots: &mut Slots<'_>,
        key_of: impl KeyOf,
        target: Target,
        allowance: impl Iterator,
        pricer: &mut (impl Pricer + ?Sized),
    ) -> Stop {
        let (shape, mut around) = (state.shape, Around::EMPTY);
        for _ in allowance {
            if self.unexpanded.node == Node::NONE {
                let Some(bucket) = self.queue.least_bucket(slots, key_of) else {
                    return Stop::Exhausted;
                };
                for place in 0..target.batch(state, self.queue.key(bucket)) {
                    match self.settle_from(bucket, state, slots) {
                        Some((entry, cost)) if entry.node == target.goal => {
                            return Stop::Goal(cost);
                        }
                        Some((entry, _)) if place == 0 => self.unexpanded = entry,
                        Some(_) => {}
                        None => break,
                    }
                }
            }
            let entry = self.unexpanded;
            let Some(&mut slot) = slots.get(entry.index) else {
                return Stop::Exhausted;
            };
            self.unexpanded = slots.entry(slot.next);
            around.look(&shape, &slots.cells, entry);
            around.skip(|_, index| slots.all.get(index).is_some_and(SearchSlot::is_settled));
            around.price(entry.node, None, slot.cost(), pricer);
            for (side, &total) in around.totals.iter().enumerate() {
                let to = around.entry(side);
                if total != FORBIDDEN
                    && slots
                        .get(to.index)
                        .is_some_and(|slot| total < slot.wide_cost())
                {
                    let trail = Trail::new(Way::Step(Direction::ALL[side]), Stay::Free);
                    self.offer(slots, to, total, key_of(slots, to, total), trail);
                }
            }
        }
        Stop::Paused
    }
}
