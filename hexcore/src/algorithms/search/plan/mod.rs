//! Searches for a game: a [`Mover`] and a [`Goal`] go in, and an [`Itinerary`] comes out.

mod explored;
mod goal;
mod guide;
mod itinerary;
mod line;
mod mover;
mod price;
mod run;
mod turns;

use core::fmt;

pub use explored::Explored;
pub use goal::Goal;
pub use itinerary::{Itinerary, Leg};
pub use mover::Mover;
pub use price::{Price, Spent};
pub use turns::Turns;

use super::{
    Search, SearchError, SearchSlot,
    frontier::{FORBIDDEN, Pricer, Sides, State, Totals, share},
};
use crate::{Hex, Step};
use goal::AnyGoal;
use run::{Run, Task};

impl<S: AsMut<[SearchSlot]>> Search<S> {
    /// The best route for `mover` to `goal`: the cheapest, or with [`Turns`] the soonest.
    ///
    /// `cost` gets each step and what was [`Spent`] before it. It answers with a number or a
    /// [`Price`], where 0 is a free step, or with `None` to forbid the step. Only the best way into
    /// each cell is followed, so having spent more should never lead to arriving sooner. With
    /// turns, `Spent` is as the previous move left it, though this one may wait for the next turn.
    ///
    /// ```
    /// use hexcore::{ArraySearch, Goal, Hex, Mover, Shape, Turns};
    ///
    /// let mut search = ArraySearch::<91>::new(Shape::hexagon(5));
    /// let scout = Mover::at(Hex::ZERO).with_least_step(10).with_turns(Turns::full_cost(25));
    /// let itinerary = search.plan(scout, Goal::cell(Hex::new(5, 0)), |_, _| Some(10))?;
    /// assert_eq!((itinerary.spent().turn, itinerary.spent().left), (3, 15));
    ///
    /// let camps = itinerary.legs().filter(|leg| leg.ends_turn).map(|leg| leg.to);
    /// assert!(camps.eq([2, 4, 5].map(|q| Hex::new(q, 0))));
    /// # Ok::<(), hexcore::SearchError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the start or the target is off the map, there are too few slots for a facing, or there is
    /// no path, none within the mover's limits, or none at a cost that fits.
    pub fn plan<P: Into<Price>>(
        &mut self,
        mover: Mover,
        goal: Goal<impl Fn(Hex) -> bool, impl Fn(Hex) -> u32>,
        cost: impl FnMut(Step, Spent) -> Option<P>,
    ) -> Result<Itinerary<'_>, SearchError> {
        let (state, slots) = (&mut self.state, self.storage.as_mut());
        plan(
            state,
            slots,
            &mover,
            &goal.erased(),
            share(&mut pricer(&mover, cost)),
        )
    }

    /// Everywhere that `mover` can go within its limits, with turns, costs and routes.
    ///
    /// `cost` is as for [`Search::plan`]. See [`Explored`] for an example.
    ///
    /// # Errors
    ///
    /// If the start is off the map, or there are too few slots for a facing.
    pub fn explore<P: Into<Price>>(
        &mut self,
        mover: Mover,
        cost: impl FnMut(Step, Spent) -> Option<P>,
    ) -> Result<Explored<'_>, SearchError> {
        let (state, slots) = (&mut self.state, self.storage.as_mut());
        // With no goal to steer for, cells are settled in the order of their times.
        let mover = mover.with_least_step(0);
        let task = (&mover, &AnyGoal::NOWHERE);
        Run::new().complete(state, slots, task, share(&mut pricer(&mover, cost)))?;
        Ok(Explored {
            state,
            slots,
            mover,
        })
    }

    /// Works on `planning` for up to `cells` more cells, and gives its route once that is known.
    ///
    /// A cell takes at most six calls of `cost`, and with a facing, each of its six poses counts as
    /// a cell and takes one. The route is the one that [`Search::plan`] gives. After a route or an
    /// error, the next call starts again. See [`Planning`] for an example.
    ///
    /// # Errors
    ///
    /// As for [`Search::plan`], and [`SearchError::Interrupted`] if this `Search` has done other
    /// work since the last call.
    pub fn resume<P: Into<Price>>(
        &mut self,
        planning: &mut Planning<impl Fn(Hex) -> bool, impl Fn(Hex) -> u32>,
        cells: usize,
        cost: impl FnMut(Step, Spent) -> Option<P>,
    ) -> Result<Option<Itinerary<'_>>, SearchError> {
        let (state, slots) = (&mut self.state, self.storage.as_mut());
        let Planning { mover, goal, pause } = planning;
        let pricer = &mut pricer(mover, cost);
        pause.resume(state, slots, (mover, &goal.erased()), cells, share(pricer))
    }
}

/// A route that is worked out a little at a time, by [`Search::resume`].
///
/// It borrows nothing, so it can wait in a struct beside its `Search`. The cells seen so far are in
/// that search's slots, so keep to the same one, and use another for any work in between.
///
/// ```
/// use hexcore::{ArraySearch, Goal, Hex, Mover, Planning, Shape};
///
/// let mut search = ArraySearch::<331>::new(Shape::hexagon(10));
/// let mut planning = Planning::new(Mover::at(Hex::ZERO), Goal::cell(Hex::new(9, 0)));
/// let mut frames = 1;
/// let cost = loop {
///     match search.resume(&mut planning, 50, |_, _| Some(1))? {
///         Some(itinerary) => break itinerary.spent().cost,
///         None => frames += 1,
///     }
/// };
/// assert!(cost == 9 && frames > 4);
/// # Ok::<(), hexcore::SearchError>(())
/// ```
#[doc(alias("incremental", "time_sliced"))]
pub struct Planning<A = fn(Hex) -> bool, E = fn(Hex) -> u32> {
    mover: Mover,
    goal: Goal<A, E>,
    pause: Pause,
}

impl<A, E> Planning<A, E> {
    /// A route for `mover` to `goal`, on which no work has been done.
    pub const fn new(mover: Mover, goal: Goal<A, E>) -> Self {
        let pause = Pause {
            run: Run::new(),
            left_as: None,
        };
        Self { mover, goal, pause }
    }
}

impl<A, E> fmt::Debug for Planning<A, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planning")
            .field("mover", &self.mover)
            .field("goal", &self.goal)
            .finish_non_exhaustive()
    }
}

struct Pause {
    run: Run,
    /// The search as the last call left it, or `None` if the next call is to start again.
    left_as: Option<State>,
}

impl Pause {
    fn resume<'a>(
        &mut self,
        state: &'a mut State,
        slots: &'a mut [SearchSlot],
        (mover, goal): Task<'_>,
        cells: usize,
        pricer: &mut (impl Pricer + ?Sized),
    ) -> Result<Option<Itinerary<'a>>, SearchError> {
        match self.left_as.take() {
            Some(left_as) if left_as == *state => {}
            Some(_) => return Err(SearchError::Interrupted),
            None => {
                self.run = Run::new();
                self.run.begin(state, slots, (mover, goal))?;
            }
        }
        if self.run.advance(state, slots, (mover, goal), cells, pricer) {
            return self.run.itinerary(state, slots, mover).map(Some);
        }
        self.left_as = Some(*state);
        Ok(None)
    }
}

fn plan<'a>(
    state: &'a mut State,
    slots: &'a mut [SearchSlot],
    mover: &Mover,
    goal: &AnyGoal<'_>,
    pricer: &mut (impl Pricer + ?Sized),
) -> Result<Itinerary<'a>, SearchError> {
    let mut run = Run::new();
    run.complete(state, slots, (mover, goal), pricer)?;
    run.itinerary(state, slots, mover)
}

#[inline]
fn pricer<P: Into<Price>>(
    mover: &Mover,
    mut cost: impl FnMut(Step, Spent) -> Option<P>,
) -> impl FnMut(Sides<'_>, u32, &mut Totals) {
    #[inline(always)]
    move |sides, time, totals| {
        let spent = mover.spent(time);
        sides.price(
            totals,
            #[inline(always)]
            |step| cost(step, spent).map_or(FORBIDDEN, |price| mover.quote(time, price.into())),
        )
    }
}
