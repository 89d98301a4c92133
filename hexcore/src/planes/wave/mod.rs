//! Searches on a [`CostMap`](super::CostMap). `sweep` has the algorithm, and `state` the words.

mod cross;
mod engine;
mod results;
mod state;
mod sweep;

use core::fmt;

pub(super) use engine::Engine;
pub use results::{Reach, Route};

use super::{
    Mask,
    cost_map::{Plan, digits},
    frame::{Frame, Place},
    lanes::{LANES, interleaved},
};
use crate::{CapacityError, Hex, SearchError, Shape, ShapeError};
use results::{Heading, Signposts};
use state::{SIGN, SOURCE, State};

/// The number of `u32` words of scratch that a [`Wave`] needs, on a map of costs up to `max_cost`.
pub const fn wave_words(shape: Shape, max_cost: u8) -> usize {
    State::words(&Frame::new(shape), digits(max_cost))
}

/// One search, ready to run: the result of [`CostMap::wave`](super::CostMap::wave).
///
/// Its costs equal those of a [`Search`](crate::Search) that charges for the cell that a step
/// enters. Among routes of equal cost, the two may choose differently. A wall can be left, so a
/// route may start on one.
///
/// ```
/// use hexcore::planes::{self, ArrayCostMap, ArrayMask};
/// use hexcore::{Hex, Shape};
///
/// const BOARD: Shape = Shape::hexagon(5);
/// let map = ArrayCostMap::<{ planes::cost_words(BOARD, 1) }>::new(BOARD, 1);
/// let mut scratch = [0; planes::wave_words(BOARD, 1)];
///
/// let mut zone = ArrayMask::<{ planes::mask_words(BOARD) }>::new(BOARD);
/// zone.insert(Hex::new(1, 0));
/// let reach = map.wave(&mut scratch)?.stopping_at(&zone)?.reach(Hex::ZERO, 2)?;
/// assert!(reach.contains(Hex::new(1, 0)) && !reach.contains(Hex::new(2, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Wave<'a> {
    plan: &'a Plan,
    costs: &'a [u32],
    scratch: &'a mut [u32],
    stops: Option<Stops<'a>>,
}

/// The cells that end a move, and the code for them, which is linked only if some are given.
#[derive(Clone, Copy)]
struct Stops<'a> {
    cells: &'a [u32],
    apply: fn(&mut Wave<'_>, &[u32]),
}

impl<'a> Wave<'a> {
    #[inline]
    pub(super) fn new(
        plan: &'a Plan,
        costs: &'a [u32],
        scratch: &'a mut [u32],
    ) -> Result<Self, CapacityError> {
        let scratch = CapacityError::take(State::words(&plan.frame, plan.digits), scratch)?;
        if let Some(words) = scratch.get_mut(..State::cleared_words(&plan.frame, plan.digits)) {
            words.fill(0);
        }
        Ok(Self {
            plan,
            costs,
            scratch,
            stops: None,
        })
    }

    /// This search, where a move ends on entering a cell of `zones`. It may start in one.
    ///
    /// A second call replaces the first's zones.
    ///
    /// # Errors
    ///
    /// If the mask's shape is not the map's.
    #[doc(alias("zone_of_control", "zoc"))]
    pub fn stopping_at(self, zones: &'a Mask<impl AsRef<[u32]>>) -> Result<Self, ShapeError> {
        self.plan.frame.shape.same_as(&zones.shape())?;
        let stops = Some(Stops {
            cells: zones.words(),
            apply: stop,
        });
        Ok(Self { stops, ..self })
    }

    /// A cheapest route from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// If an end is off the map, or there is no path.
    #[doc(alias = "path")]
    #[inline]
    pub fn route(mut self, start: Hex, goal: Hex) -> Result<Route<'a>, SearchError> {
        let cost = self.run_between(start, goal)?;
        Ok(Route::new(self.finish(), start, cost))
    }

    /// Every cell that can be reached from `start` for `budget` or less.
    ///
    /// # Errors
    ///
    /// If `start` is off the map.
    #[doc(alias("field_of_movement", "movement_range"))]
    pub fn reach(mut self, start: Hex, budget: u32) -> Result<Reach<'a>, SearchError> {
        self.add_source(self.locate(start)?, Heading::Outward);
        self.run_for(budget);
        Ok(Reach::new(self.finish(), Heading::Outward))
    }

    /// Every cell from which a source can be reached for `budget` or less. `u32::MAX` is no limit.
    ///
    /// As in [`Search::distance_field`](crate::Search::distance_field), a cost is that of going
    /// *to* the nearest source, and a wall beside an open cell has one too.
    ///
    /// # Errors
    ///
    /// If a source is off the map.
    #[doc(alias("flow_field", "dijkstra_map"))]
    pub fn distance_field(
        mut self,
        sources: impl IntoIterator<Item = Hex>,
        budget: u32,
    ) -> Result<Reach<'a>, SearchError> {
        for source in sources {
            self.add_source(self.locate(source)?, Heading::Inward);
        }
        self.run_for(budget);
        Ok(Reach::new(self.finish(), Heading::Inward))
    }

    /// Runs from the goal, so that the signposts lead from the start in the order of travel.
    fn run_between(&mut self, start: Hex, goal: Hex) -> Result<u32, SearchError> {
        self.add_source(self.locate(goal)?, Heading::Inward);
        let (start, mut cost) = (self.locate(start)?, 0_u32);
        while state::sign_at(self.scratch, SIGN + self.plan.digits, start) == 0 {
            if !self.tick() {
                return Err(SearchError::NoPath);
            }
            cost = cost.checked_add(1).ok_or(SearchError::CostOverflow)?;
        }
        Ok(cost)
    }

    fn run_for(&mut self, mut budget: u32) {
        while budget > 0 && self.tick() {
            budget -= 1;
        }
    }

    #[inline]
    fn tick(&mut self) -> bool {
        if let Some(Stops { cells, apply }) = self.stops {
            apply(self, cells);
        }
        (self.plan.engine.tick)(self)
    }

    fn locate(&self, hex: Hex) -> Result<Place, SearchError> {
        self.plan.frame.locate(hex).ok_or(SearchError::OffMap(hex))
    }

    /// A move toward a source pays to enter it. A move away from one leaves at once.
    #[inline]
    fn add_source(&mut self, place: Place, heading: Heading) {
        let countdown = match heading {
            Heading::Inward => self.plan.cost(self.costs, place),
            Heading::Outward => 1,
        };
        if let Some(mut state) = State::new(&self.plan.frame, self.plan.digits, self.scratch) {
            state.touch(self.plan.digits, place, SOURCE, countdown);
        }
    }

    #[inline]
    fn finish(self) -> Signposts<'a> {
        Signposts {
            plan: self.plan,
            costs: self.costs,
            cells: self.scratch,
        }
    }
}

/// Ends the countdowns that are due in `zones`, so that those cells do not pass the wave on.
fn stop(wave: &mut Wave<'_>, zones: &[u32]) {
    let (frame, digits) = (&wave.plan.frame, wave.plan.digits);
    let Some(State { cells, windows, .. }) = State::new(frame, digits, wave.scratch) else {
        return;
    };
    for block in windows.iter().flat_map(|&window| state::blocks(window)) {
        let rest = cells.get_mut(interleaved(block * LANES, 0, SIGN + digits)..);
        if let Some(zone) = zones.as_chunks::<LANES>().0.get(block)
            && let [_, above, below, ones, higher @ ..] =
                rest.unwrap_or_default().as_chunks_mut::<LANES>().0
        {
            // A source's signpost names no row, so it is left to go on.
            let mut ended: [_; LANES] =
                core::array::from_fn(|lane| zone[lane] & (above[lane] | below[lane]));
            for digit in higher.iter().take(digits - 1) {
                ended = core::array::from_fn(|lane| ended[lane] & !digit[lane]);
            }
            *ones = core::array::from_fn(|lane| ones[lane] & !ended[lane]);
        }
    }
}

impl fmt::Debug for Wave<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wave")
            .field("shape", &self.plan.frame.shape)
            .finish_non_exhaustive()
    }
}
