//! A search that is paused, and how it knows that its memory is as it left it.

use core::{
    cell::Cell,
    fmt,
    hash::{Hash, Hasher},
    iter,
};

use super::{
    super::frontier::{Pricer, Sides, State, Totals, share},
    Goal, Mover,
    guide::{Bound, Guide},
    run::Run,
};
use crate::{Hex, SearchError, SearchSlot};

/// A route that is worked out a little at a time, by [`Search::resume`](crate::Search::resume).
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
///     match search.resume(&mut planning, 50, |_| Some(1))? {
///         Some(route) => break route.cost(),
///         None => frames += 1,
///     }
/// };
/// assert!(cost == 9 && frames > 4);
/// # Ok::<(), hexcore::SearchError>(())
/// ```
#[doc(alias("incremental", "time_sliced"))]
pub struct Planning<A = fn(Hex) -> bool, E = fn(Hex) -> u32> {
    pub(crate) mover: Mover,
    pub(crate) goal: Goal<A, E>,
    pub(super) pause: Pause,
    /// Stands for the prepared map, as it was at the last call.
    map: u64,
}

impl<A, E> Planning<A, E> {
    /// A route for `mover` to `goal`, on which no work has been done.
    pub const fn new(mover: Mover, goal: Goal<A, E>) -> Self {
        let pause = Pause {
            run: Run::new(),
            left_as: None,
        };
        Self {
            mover,
            goal,
            pause,
            map: 0,
        }
    }

    /// Gives up the work so far if it was done on another prepared `map`, or before an edit.
    pub(crate) fn check_map(&mut self, map: u64) -> Result<(), SearchError> {
        let has_changed = core::mem::replace(&mut self.map, map) != map;
        match self.pause.left_as.take_if(|_| has_changed) {
            Some(_) => Err(SearchError::Interrupted),
            None => Ok(()),
        }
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

pub(super) struct Pause {
    pub(super) run: Run,
    /// What the search's state said after the last call, or `None` if the next is to start again.
    pub(super) left_as: Option<(u32, usize, u64)>,
}

impl Pause {
    /// Goes on for up to `cells` more, and says whether the search is over.
    pub(super) fn resume(
        &mut self,
        state: &mut State,
        slots: &mut [SearchSlot],
        guide: Guide<'_, impl Bound>,
        mut cells: usize,
        pricer: &mut (impl Pricer + ?Sized),
    ) -> Result<bool, SearchError> {
        let mark = |state: &State| (state.serial, state.settled, state.fingerprint);
        match self.left_as.take() {
            Some(left_as) if left_as == mark(state) => {}
            Some(_) => return Err(SearchError::Interrupted),
            None => {
                let Some(rest) = state.tidy_some(slots, cells) else {
                    return Ok(false);
                };
                (cells, state.fingerprint) = (rest, 0);
                self.run.begin(state, slots, &guide, &mut iter::empty())?;
            }
        }
        // The slots follow from the task and the closures' answers, so those are what is hashed.
        let print = &Fingerprint(Cell::new(state.fingerprint));
        (
            guide.shape,
            guide.portals,
            guide.mover,
            guide.goal.terms,
            cells,
        )
            .hash(&mut { print });
        let estimate = guide.goal.estimate;
        let estimate = estimate.map(|estimate| move |hex| print.add(estimate(hex).into()) as u32);
        let mut guide: Guide<'_, _> = guide;
        guide.goal.estimate = estimate.as_ref().map(|estimate| estimate as _);
        let pricer = &mut |sides: Sides<'_>, time, totals: &mut Totals| {
            pricer.sides(sides, time, totals);
            totals.iter().for_each(|&total| _ = print.add(total));
        };
        let is_over = self
            .run
            .advance(state, slots, &guide, cells, share(pricer))?;
        state.fingerprint = print.finish();
        self.left_as = (!is_over).then(|| mark(state));
        Ok(is_over)
    }
}

/// A hash that several closures add to.
struct Fingerprint(Cell<u64>);

impl Fingerprint {
    /// Mixes `value` in, and hands it on.
    #[inline]
    fn add(&self, value: u64) -> u64 {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        self.0
            .set((self.0.get() ^ value).wrapping_mul(ODD).rotate_left(29));
        value
    }
}

impl Hasher for &Fingerprint {
    fn finish(&self) -> u64 {
        self.0.get()
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| _ = self.add(byte.into()));
    }
}
