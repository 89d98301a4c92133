//! Routes, movement ranges and distance fields. Start with [`Search`].

mod cheapest;
mod cpu;
mod error;
mod frontier;
mod kept;
mod lines;
mod mending;
mod plan;
mod portal;
mod prepared;
mod price;
mod pricer;
mod results;
mod shortlist;
mod step;
mod turns;

use core::fmt;

pub use error::SearchError;
pub use frontier::SearchSlot;
pub use kept::{ArrayKeptField, KeptField};
pub use plan::{Goal, Mover, Planning};
pub use portal::Portal;
pub use prepared::{ArrayPreparedMap, EntryCost, Preparation, PreparedMap};
pub use price::{Cost, Price, Spent};
pub use results::{Costs, DistanceField, Leg, Reach, Route};
pub use step::Step;
pub use turns::Turns;
pub(crate) use {frontier::Node, results::Trails};
#[cfg(feature = "alloc")]
pub use {kept::VecKeptField, prepared::VecPreparedMap};

use crate::{Hex, MapError, Shape};
use frontier::{IS_COMPACT, State, Tree, share};
use pricer::Fault;

/// Routes, movement ranges and distance fields on one [`Shape`], in the caller's memory.
///
/// It takes one [`SearchSlot`] of 12 bytes for each cell. Keep it between searches: each one tidies
/// only the slots that the last one used, so a short search on a large map is quick.
///
/// Every search takes a closure that gives the [`Cost`] of a [`Step`], or `None` to forbid it. So
/// `NonZeroU32::new(cost)` makes 0 a wall, while `Some(0)` is an error. A total stays below
/// `u32::MAX`. The closure is asked only about steps between cells of the shape, and whether it is
/// asked about one that cannot matter differs between targets.
///
/// [`route`](Self::route), [`reach`](Self::reach) and [`distance_field`](Self::distance_field) link
/// the least code, if costs are numbers and there are no portals. [`plan`](Self::plan), [`explore`](Self::explore) and
/// [`resume`](Self::resume) add turns, facing and looser goals.
///
/// ```
/// use hexcore::{ArraySearch, Hex, Search, Shape, Step};
///
/// const BOARD: Shape = Shape::hexagon(4);
/// let mut search = ArraySearch::<{ Search::needed(BOARD) }>::new(BOARD);
/// let cost = |step: Step| (step.to != Hex::new(1, 0)).then_some(1);
///
/// assert_eq!(search.route(Hex::ZERO, Hex::new(2, 0), cost)?.cost(), 3);
/// assert_eq!(search.reach(Hex::ZERO, 1, cost)?.iter().count(), 6);
/// # Ok::<(), hexcore::SearchError>(())
/// ```
#[derive(Clone)]
#[doc(alias("pathfinding", "dijkstra"))]
pub struct Search<S, P = [Portal; 0]> {
    state: State,
    storage: S,
    portals: P,
    /// Lengthens storage that is the search's own `Vec`.
    grow: Option<fn(&mut S, usize)>,
}

/// A [`Search`] that owns a `Vec`, and lengthens it when a search needs more.
#[cfg(feature = "alloc")]
pub type VecSearch = Search<alloc::vec::Vec<SearchSlot>>;

#[cfg(feature = "alloc")]
impl VecSearch {
    /// A search on `shape`.
    ///
    /// # Panics
    ///
    /// If the shape has too many cells. [`Search::try_new`] gives an error instead.
    #[track_caller]
    pub fn new_vec(shape: Shape) -> Self {
        MapError::require(shape.len(), SearchSlot::usable(shape.len()));
        Self {
            state: State::new(shape),
            storage: alloc::vec![SearchSlot::EMPTY; shape.len()],
            portals: [],
            grow: Some(|slots, len| slots.resize(len, SearchSlot::EMPTY)),
        }
    }
}

impl Search<()> {
    /// The number of slots for a search on `shape`. A facing [takes more](SearchSlot::needed_with_facing).
    pub const fn needed(shape: Shape) -> usize {
        shape.len()
    }
}

/// A [`Search`] that owns an array. Size it with [`Search::needed`].
///
/// It holds its shape, so as a `static` the whole of it is copied from flash. To avoid that, make
/// the `static` an array of [`SearchSlot::EMPTY`], and lend it to [`Search::try_new`].
pub type ArraySearch<const N: usize> = Search<[SearchSlot; N]>;

impl<const N: usize> ArraySearch<N> {
    /// A search on `shape`.
    ///
    /// # Panics
    ///
    /// If `N` is too small. [`Search::try_new`] gives an error instead.
    #[track_caller]
    pub const fn new(shape: Shape) -> Self {
        MapError::require(shape.len(), SearchSlot::usable(N));
        Self {
            state: State::new(shape),
            storage: [SearchSlot::EMPTY; N],
            portals: [],
            grow: None,
        }
    }
}

impl<S, P> Search<S, P> {
    /// The map that is searched.
    pub const fn shape(&self) -> Shape {
        self.state.shape
    }

    /// This search, on a map with `portals`: an array, a slice or a `Vec`. Every call goes through them.
    ///
    /// They take [spare slots](SearchSlot::spare_for_portals), and each cell that a search visits
    /// looks through them all.
    pub fn with_portals<Q: AsRef<[Portal]>>(self, portals: Q) -> Search<S, Q> {
        let mut search = Search {
            state: self.state,
            storage: self.storage,
            portals,
            grow: self.grow,
        };
        search.portals_mut();
        search
    }

    /// The portals.
    pub const fn portals(&self) -> &P {
        &self.portals
    }

    /// The portals, to change them. That interrupts a [`Planning`] that is paused.
    pub const fn portals_mut(&mut self) -> &mut P {
        self.state.serial = self.state.serial.wrapping_add(1);
        &mut self.portals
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
    /// If there are fewer slots than cells. A shape of more than 134 million cells is refused too.
    pub fn try_new(shape: Shape, mut storage: S) -> Result<Self, MapError> {
        let slots = storage.as_mut();
        MapError::check(shape.len(), SearchSlot::usable(slots.len()))?;
        slots.fill(SearchSlot::EMPTY);
        Ok(Self {
            state: State::new(shape),
            storage,
            portals: [],
            grow: None,
        })
    }
}

impl<S: AsMut<[SearchSlot]>, P: AsRef<[Portal]>> Search<S, P> {
    /// A cheapest route from `start` to `goal`.
    ///
    /// Where costs are numbers, each step costs at least 1, and that steers the search (A*). To steer
    /// by more, or with a [`Price`], give [`plan`](Self::plan) a least step.
    ///
    /// # Errors
    ///
    /// If an end is off the map, a step costs 0, there is no path, or none at a cost that fits.
    #[doc(alias("a_star", "astar", "path"))]
    #[inline]
    pub fn route<C: Cost>(
        &mut self,
        start: Hex,
        goal: Hex,
        cost: impl FnMut(Step) -> Option<C>,
    ) -> Result<Route<'_>, SearchError> {
        if const { Self::may_plan::<C>() } && !self.is_plain::<C>() {
            let mover = Mover::at(start).with_least_step(C::IS_NUMBER.into());
            return self.plan(mover, Goal::cell(goal), cost);
        }
        SearchError::index_of(&self.state.shape, goal)?;
        let cost = self.spread([start], Some(goal), u32::MAX, cost)?;
        // Turning the trail makes the route quicker to walk, for flash that firmware cannot spare.
        if IS_COMPACT {
            return Ok(Route::new(self.trails(), Node::of_cell(goal), false, cost));
        }
        self.state.turn_trail(self.storage.as_mut(), goal);
        Ok(Route::new(self.trails(), Node::of_cell(start), true, cost))
    }

    /// Every cell that can be reached from `start` for `budget` or less, with costs and routes.
    ///
    /// # Errors
    ///
    /// If `start` is off the map, or a step costs 0.
    #[doc(alias("field_of_movement", "movement_range"))]
    #[inline]
    pub fn reach<C: Cost>(
        &mut self,
        start: Hex,
        budget: u32,
        cost: impl FnMut(Step) -> Option<C>,
    ) -> Result<Reach<'_>, SearchError> {
        if const { Self::may_plan::<C>() } && !self.is_plain::<C>() {
            return self.explore(Mover::at(start).with_max_cost(budget), cost);
        }
        self.spread([start], None, budget, cost)?;
        // It is so already. Said here, it lets the compiler drop the code that reads other searches.
        self.state.reader = None;
        Ok(Reach(self.trails()))
    }

    /// The cost from every cell to its nearest source, as far as `budget`. `u32::MAX` is no limit.
    ///
    /// `cost` is asked about steps *toward* a source, so one-way slopes come out right. A wall
    /// that can be left has a cost too, as a unit that stood on it would.
    ///
    /// # Errors
    ///
    /// If a source is off the map, or a step costs 0.
    #[doc(alias("flow_field", "dijkstra_map"))]
    #[inline]
    pub fn distance_field<C: Cost>(
        &mut self,
        sources: impl IntoIterator<Item = Hex>,
        budget: u32,
        mut cost: impl FnMut(Step) -> Option<C>,
    ) -> Result<DistanceField<'_>, SearchError> {
        let cost = |step: Step| cost(step.reverse());
        let outcome = if const { Self::may_plan::<C>() } && !self.is_plain::<C>() {
            self.spread_inward(sources, budget, cost)
        } else {
            self.spread(sources, None, budget, cost).map(drop)
        };
        // The search sees each step from its far end.
        outcome.map_err(|error| match error {
            SearchError::ZeroCost(step) => SearchError::ZeroCost(step.reverse()),
            other => other,
        })?;
        Ok(Reach(self.trails()))
    }

    /// Whether a closure that answers with `C` could ever need more than the plain loop. If not, no
    /// second caller is compiled for it, which would keep it from being inlined.
    const fn may_plan<C: Cost>() -> bool {
        let is_empty_array = size_of::<P>() == 0 && align_of::<P>() == align_of::<Portal>();
        !(C::IS_NUMBER && is_empty_array)
    }

    #[inline(always)]
    fn is_plain<C: Cost>(&self) -> bool {
        C::IS_NUMBER && self.portals.as_ref().is_empty()
    }

    #[inline(always)]
    fn spread<C: Cost>(
        &mut self,
        sources: impl IntoIterator<Item = Hex>,
        goal: Option<Hex>,
        budget: u32,
        cost: impl FnMut(Step) -> Option<C>,
    ) -> Result<u32, SearchError> {
        let (state, slots) = (&mut self.state, self.storage.as_mut());
        let (mut sources, fault) = (sources.into_iter(), Fault::default());
        let pricer = &mut fault.pricer(|| &Mover::PLAIN, cost);
        let sources = &mut || sources.next();
        let outcome = cheapest::run(state, slots, sources, goal, budget, share(pricer));
        if C::CAN_BE_ZERO {
            fault.or(outcome)
        } else {
            outcome
        }
    }

    #[inline(always)]
    fn trails(&mut self) -> Trails<'_> {
        Trails::Slots(Tree {
            state: &self.state,
            slots: self.storage.as_mut(),
        })
    }

    /// Makes sure that there is a slot for each of `poses`. A `Vec` gets those for the portals too.
    fn reserve(&mut self, poses: usize) -> Result<(), MapError> {
        MapError::check(poses, SearchSlot::usable(poses))?;
        self.lengthen(poses + SearchSlot::spare_for_portals(self.portals.as_ref().len()));
        MapError::check(poses, self.storage.as_mut().len())
    }

    /// Doubles the slots after those of `poses`, and says whether it could.
    fn add_spare(&mut self, poses: usize) -> bool {
        let spare = self.storage.as_mut().len().saturating_sub(poses);
        self.lengthen(poses + 2 * spare + 1024)
    }

    fn lengthen(&mut self, len: usize) -> bool {
        let len = SearchSlot::usable(len);
        let grow = self.grow.filter(|_| self.storage.as_mut().len() < len);
        grow.map(|grow| grow(&mut self.storage, len)).is_some()
    }
}

impl<S, P> fmt::Debug for Search<S, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("shape", &self.state.shape)
            .finish_non_exhaustive()
    }
}
