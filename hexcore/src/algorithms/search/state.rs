//! The loop that every search runs, and what it leaves for the results and the next search.

use core::{hint::cold_path, num::NonZeroU32};

use super::{SearchError, SearchSlot, queue::Queue};
use crate::{Direction, Hex, PackedHex, Shape, Step, storage::Indexer};

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) shape: Shape,
    /// The head of the list of settled cells, cheapest first. Only their slots are in use.
    pub(super) first: PackedHex,
    pub(super) settled: usize,
    /// Left set if a closure panics, when any slot may be in use.
    running: bool,
}

impl State {
    pub(super) const fn new(shape: Shape) -> Self {
        Self {
            shape,
            first: PackedHex::NONE,
            settled: 0,
            running: false,
        }
    }

    /// Settles cells in order of cost plus estimate, and says whether the budget cut a step off.
    pub(super) fn run(
        &mut self,
        slots: &mut [SearchSlot],
        sources: impl IntoIterator<Item = Hex>,
        goal: Option<Hex>,
        budget: u32,
        estimate: impl Fn(Hex) -> u32,
        mut cost: impl FnMut(Step) -> Option<NonZeroU32>,
    ) -> Result<bool, SearchError> {
        self.tidy(slots);
        self.running = true;
        let shape = self.shape;
        let indexer = Indexer::new(&shape);
        let mut queue = Queue::new(indexer, slots, budget);
        for source in sources {
            queue.offer_source(
                source,
                SearchError::index_of(&shape, source)?,
                estimate(source),
            );
        }
        // `last` starts as no slot's index.
        let (mut last, mut settled, goal) = (usize::MAX, 0, PackedHex::new(goal));
        while let Some((from, index, spent)) = queue.pop(&estimate) {
            *queue.after(last).unwrap_or(&mut self.first) = from.into();
            last = index;
            settled += 1;
            if goal == from.into() {
                break;
            }
            let mut price = |direction, to| {
                cost(Step {
                    from,
                    to,
                    direction,
                })
                .map_or(0, NonZeroU32::get)
            };
            let Some(around) = indexer.around(&shape, from, index) else {
                cold_path();
                shape.for_each_neighbor(from, |direction, to, index| {
                    let step = price(direction, to);
                    if queue.improves(index, spent, step) {
                        queue.offer(
                            to,
                            index,
                            spent.saturating_add(step),
                            estimate(to),
                            direction,
                        );
                    }
                });
                continue;
            };
            let mut steps = [0; 6];
            each_side(
                #[inline(always)]
                |side| {
                    let direction = Direction::ALL[side];
                    steps[side] = price(direction, beside(from, direction));
                },
            );
            let mut improved = queue.improvements(&around, spent, &steps).unwrap_or(0);
            while improved != 0 {
                let side = (improved.trailing_zeros() as usize).min(5);
                let direction = Direction::ALL[side];
                let to = beside(from, direction);
                improved &= improved - 1;
                queue.offer(
                    to,
                    around[side] as usize,
                    spent.saturating_add(steps[side]),
                    estimate(to),
                    direction,
                );
            }
        }
        (self.settled, self.running) = (settled, false);
        Ok(queue.finish())
    }

    fn tidy(&mut self, slots: &mut [SearchSlot]) {
        // Past this share of the map, one sweep is quicker than following the list.
        if self.running || self.settled > self.shape.len() / 8 {
            slots
                .iter_mut()
                .take(self.shape.len())
                .for_each(|slot| *slot = SearchSlot::EMPTY);
        } else {
            SearchSlot::clear_list(Indexer::new(&self.shape), slots, self.first);
        }
        *self = Self::new(self.shape);
    }
}

/// The neighbour of a cell that is not on the rim.
#[inline(always)]
fn beside(hex: Hex, direction: Direction) -> Hex {
    let step = direction.offset();
    Hex::known(hex.q() + step.q(), hex.r() + step.r())
}

/// The loop over six sides, unrolled, which the compiler will not do for a body of this size.
#[inline(always)]
fn each_side(mut visit: impl FnMut(usize)) {
    visit(0);
    visit(1);
    visit(2);
    visit(3);
    visit(4);
    visit(5);
}

#[test]
fn tidying_after_a_short_search_leaves_far_slots_alone() {
    const MAP: Shape = Shape::hexagon(20);
    let (mut state, mut slots) = (State::new(MAP), [SearchSlot::EMPTY; MAP.len()]);
    slots[0] = SearchSlot::new(7, Direction::PlusQ);
    let open = |_| NonZeroU32::new(1);
    state
        .run(&mut slots, [Hex::ZERO], None, 3, |_| 0, open)
        .unwrap();
    state.tidy(&mut slots);
    let costs = slots.iter().map(SearchSlot::cost);
    assert!(costs.filter(|&cost| cost != SearchSlot::UNSEEN).eq([7]));
}
