mod error;
mod queue;
mod results;
mod slot;

use core::{fmt, num::NonZeroU32};

pub use error::SearchError;
pub use results::{Costs, DistanceField, Reach, Route};
pub use slot::SearchSlot;

use crate::{CapacityError, Direction, Hex, PackedHex, Shape, Step, storage::Indexer};
use queue::Queue;
use results::Tree;

/// Routes, movement ranges and distance fields on one [`Shape`], in the caller's memory.
///
/// It takes one [`SearchSlot`] of at most 12 bytes for each cell.
/// Keep it between searches: each one tidies
/// only the slots that the last one used, so a short search on a large map is quick.
///
/// A cost closure is asked only about steps between cells of the shape. It returns `None` to
/// forbid a step, so `NonZeroU32::new(cost)` makes 0 a wall. A total stays below `u32::MAX`.
///
/// ```
/// use core::num::NonZeroU32;
/// use hexcore::{ArraySearch, Hex, Shape, Step};
///
/// const BOARD: Shape = Shape::hexagon(4);
/// let mut search = ArraySearch::<{ BOARD.len() }>::new(BOARD);
/// let cost = |step: Step| NonZeroU32::new(if step.to == Hex::new(1, 0) { 0 } else { 1 });
///
/// let route = search.route(Hex::ZERO, Hex::new(2, 0), cost)?;
/// assert_eq!((route.cost(), route.len()), (3, 4));
///
/// let reach = search.reach(Hex::ZERO, 1, cost)?;
/// assert_eq!(reach.iter().len(), 6);
/// # Ok::<(), hexcore::SearchError>(())
/// ```
#[derive(Clone)]
#[doc(alias("pathfinding", "dijkstra"))]
pub struct Search<S> {
    state: State,
    storage: S,
}

/// A [`Search`] that owns an array. Size it as `ArraySearch<{ BOARD.len() }>`.
pub type ArraySearch<const N: usize> = Search<[SearchSlot; N]>;

#[derive(Clone, Copy)]
struct State {
    shape: Shape,
    /// The head of the list of settled cells, cheapest first. Only their slots are in use.
    first: PackedHex,
    settled: usize,
    /// Left set if a closure panics, when any slot may be in use.
    running: bool,
}

impl State {
    const fn new(shape: Shape) -> Self {
        Self {
            shape,
            first: PackedHex::NONE,
            settled: 0,
            running: false,
        }
    }
}

impl<const N: usize> ArraySearch<N> {
    /// A search on `shape`.
    ///
    /// # Panics
    ///
    /// If `N` is too small. [`Search::try_new`] gives an error instead.
    #[track_caller]
    pub const fn new(shape: Shape) -> Self {
        CapacityError::require(shape.len(), SearchSlot::usable(N));
        Self {
            state: State::new(shape),
            storage: [SearchSlot::EMPTY; N],
        }
    }
}

impl<S> Search<S> {
    /// The map that is searched.
    pub const fn shape(&self) -> Shape {
        self.state.shape
    }

    /// Gives the storage back.
    pub fn into_storage(self) -> S {
        self.storage
    }
}

impl<S: AsMut<[SearchSlot]>> Search<S> {
    /// A search on `shape` in `storage`: an array, a slice or a `Vec`. This clears it once.
    ///
    /// # Errors
    ///
    /// If there are fewer slots than cells. A shape of more than 2²⁹ cells is refused too.
    pub fn try_new(shape: Shape, mut storage: S) -> Result<Self, CapacityError> {
        let slots = storage.as_mut();
        CapacityError::check(shape.len(), SearchSlot::usable(slots.len()))?;
        CapacityError::take(shape.len(), slots)?.fill(SearchSlot::EMPTY);
        Ok(Self {
            state: State::new(shape),
            storage,
        })
    }

    /// A cheapest route from `start` to `goal`, by A*.
    ///
    /// # Errors
    ///
    /// If an end is off the map, there is no path, or none was found at a cost that fits.
    #[doc(alias("a_star", "astar", "path"))]
    pub fn route(
        &mut self,
        start: Hex,
        goal: Hex,
        cost: impl FnMut(Step) -> Option<NonZeroU32>,
    ) -> Result<Route<'_>, SearchError> {
        let (state, slots) = (&mut self.state, self.storage.as_mut());
        let shape = state.shape;
        SearchError::index_of(&shape, goal)?;
        let estimate = |hex| shape.distance(hex, goal);
        let overflowed = state.run(slots, [start], Some(goal), u32::MAX, estimate, cost)?;
        let failure = if overflowed {
            SearchError::CostOverflow
        } else {
            SearchError::NoPath
        };
        Route::outward(*state, slots, goal).ok_or(failure)
    }

    /// Every cell that can be reached from `start` for `budget` or less, with costs and routes.
    ///
    /// # Errors
    ///
    /// If `start` is off the map.
    #[doc(alias("field_of_movement", "movement_range"))]
    pub fn reach(
        &mut self,
        start: Hex,
        budget: u32,
        cost: impl FnMut(Step) -> Option<NonZeroU32>,
    ) -> Result<Reach<'_>, SearchError> {
        let (state, slots) = (&mut self.state, self.storage.as_mut());
        state.run(slots, [start], None, budget, |_| 0, cost)?;
        Ok(Reach::new(*state, slots))
    }

    /// The cost from every cell to its nearest source, as far as `budget`. `u32::MAX` is no limit.
    ///
    /// `cost` is asked about steps *toward* a source, so one-way slopes come out right. A wall
    /// that can be left has a cost too, as a unit that stood on it would.
    ///
    /// # Errors
    ///
    /// If a source is off the map.
    #[doc(alias("flow_field", "dijkstra_map"))]
    pub fn distance_field(
        &mut self,
        sources: impl IntoIterator<Item = Hex>,
        budget: u32,
        mut cost: impl FnMut(Step) -> Option<NonZeroU32>,
    ) -> Result<DistanceField<'_>, SearchError> {
        let (state, slots) = (&mut self.state, self.storage.as_mut());
        state.run(
            slots,
            sources,
            None,
            budget,
            |_| 0,
            |step| cost(step.reverse()),
        )?;
        Ok(DistanceField::new(Tree {
            state: *state,
            slots,
        }))
    }
}

impl State {
    /// Settles cells in order of cost plus estimate, and says whether the budget cut a step off.
    fn run(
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
        let (shape, budget) = (self.shape, budget.min(SearchSlot::UNSEEN - 1));
        let indexer = Indexer::new(&shape);
        let mut queue = Queue::new(indexer, slots);
        for source in sources {
            queue.offer_source(
                source,
                SearchError::index_of(&shape, source)?,
                estimate(source),
            );
        }
        let (mut last, mut cut_off) = (None, false);
        while let Some((from, index, spent)) = queue.pop(&estimate) {
            match last.replace(index) {
                Some(last) => queue.chain(last, from),
                None => self.first = from.into(),
            }
            self.settled += 1;
            if goal == Some(from) {
                break;
            }
            // Which steps are improvements is too random to predict, so mark them with no branch.
            let neighbors = indexer.neighbors(&shape, from);
            let (mut steps, mut improved) = ([0; 6], 0_u32);
            each_side(
                #[inline(always)]
                |side| {
                    let ((to, index), direction) = (neighbors[side], Direction::ALL[side]);
                    if let Some(known) = queue.cost(index) {
                        let step = cost(Step {
                            from,
                            to,
                            direction,
                        })
                        .map_or(0, NonZeroU32::get);
                        // A total that overflows still counts for an unseen cell, to be cut off below.
                        let cheaper = (u64::from(spent) + u64::from(step) < u64::from(known))
                            | (known == SearchSlot::UNSEEN);
                        improved |= u32::from((step != 0) & cheaper) << side;
                        steps[side] = step;
                    }
                },
            );
            while let Some(&(to, index)) = neighbors.get(improved.trailing_zeros() as usize) {
                let side = improved.trailing_zeros() as usize;
                let (total, direction) = (spent.saturating_add(steps[side]), Direction::ALL[side]);
                improved &= improved - 1;
                let ahead = estimate(to);
                if total.saturating_add(ahead) > budget {
                    cut_off = true;
                } else if Some(total) < queue.cost(index) {
                    // On a narrow wrapping shape, two steps can lead to one cell.
                    queue.offer(to, index, total, ahead, direction);
                }
            }
        }
        queue.discard();
        self.running = false;
        Ok(cut_off)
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

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("shape", &self.state.shape)
            .finish_non_exhaustive()
    }
}
