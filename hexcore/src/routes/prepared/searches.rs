//! The searches on a prepared map.

use super::{
    super::{
        DistanceField, Goal, KeptField, Mover, Planning, Portal, Price, Reach, Route, Search,
        SearchError, SearchSlot,
        frontier::IS_COMPACT,
        kept::Basis,
        mending::{Move, NEVER},
        plan::Guide,
    },
    Chart, PreparedMap,
    estimate::{Estimate, WIDEST_GOAL},
    extras::one_by_one,
    sprint,
};
use crate::{Hex, Step};

impl<S: AsRef<[u32]>> PreparedMap<S> {
    /// A cheapest route from `start` to `goal`, over the terrain and the portals of `search`.
    ///
    /// # Errors
    ///
    /// If `search` has another shape, an end is off the map, there is no path, or none at a cost
    /// that fits.
    #[doc(alias("a_star", "astar", "path"))]
    pub fn route<'a>(
        &self,
        search: &'a mut Search<impl AsMut<[SearchSlot]>, impl AsRef<[Portal]>>,
        start: Hex,
        goal: Hex,
    ) -> Result<Route<'a>, SearchError> {
        let (chart, shape) = (self.chart(), self.shape());
        shape.same_as(&search.shape())?;
        let ends = [
            SearchError::index_of(&shape, start)?,
            SearchError::index_of(&shape, goal)?,
        ];
        if search.portals().as_ref().is_empty() && chart.terrain.entry(ends[0]) != NEVER {
            if chart.part(ends[0]) != chart.part(ends[1]) {
                return Err(SearchError::NoPath);
            }
            let map = (&chart.terrain, &chart.sightings, chart.greatest_step);
            if !IS_COMPACT
                && chart.sightings.beacon(ends[1]).is_lit()
                && let Some(found) =
                    sprint::cheapest(&mut search.state, search.storage.as_mut(), map, ends)
            {
                return Ok(found.route(&chart.terrain.cells, search.trails()));
            }
        }
        let (mover, goal) = (
            Mover::at(start).with_least_step(chart.least_step),
            Goal::cell(goal),
        );
        let estimate = chart.estimate(search.portals().as_ref(), &mover, &goal)?;
        match estimate {
            // Costs that are numbers take a quicker loop, but none of them is free.
            _ if chart.least_step == 0 => self.plan(search, mover, goal, nothing),
            Some(estimate) => search.plan_bounded(mover, &goal, &estimate, chart.numbers()),
            None => search.plan(mover, goal, chart.numbers()),
        }
    }

    /// [`Search::plan`] on this map. The mover needs no least or greatest step.
    ///
    /// A step costs what the terrain does, plus its `extra`: a number, which may be 0, or a [`Price`].
    /// `None` forbids the step. Landmarks steer toward a cell, or a range of up to 16 around one.
    ///
    /// ```
    /// use hexcore::routes::{Goal, Mover, PreparedMap, Search, SearchError, Turns};
    /// use hexcore::{Hex, Shape};
    ///
    /// let shape = Shape::parallelogram(6, 1);
    /// let (map, mut search) = (PreparedMap::new_vec(shape, |_| 10), Search::new_vec(shape));
    /// let (scout, toll) = (Mover::at(Hex::ZERO).with_turns(Turns::full_cost(30)), Hex::new(2, 0));
    /// let extra = |step: hexcore::Step| Some(if step.to == toll { 5 } else { 0 });
    /// let route = map.plan(&mut search, scout, Goal::cell(Hex::new(5, 0)), extra)?;
    /// assert_eq!((route.spent().turn, route.spent().left), (2, 0));
    /// # Ok::<(), SearchError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Search::plan`], and if `search` has another shape.
    pub fn plan<'a, C: Into<Price>>(
        &self,
        search: &'a mut Search<impl AsMut<[SearchSlot]>, impl AsRef<[Portal]>>,
        mover: Mover,
        goal: Goal<impl Fn(Hex) -> bool, impl Fn(Hex) -> u32>,
        mut extra: impl FnMut(Step) -> Option<C>,
    ) -> Result<Route<'a>, SearchError> {
        let (chart, extras) = (self.chart(), &mut extra);
        self.shape().same_as(&search.shape())?;
        let (portals, mover) = (
            search.portals().as_ref(),
            mover.with_least_step(chart.least_step),
        );
        let Some(estimate) = chart.estimate(portals, &mover, &goal)? else {
            return search.plan(mover, goal, chart.pricer(one_by_one(extras)));
        };
        let start = SearchError::index_of(&self.shape(), mover.pose().hex)?;
        let is_common =
            portals.is_empty() && mover.pose().facing.is_none() && goal.is_plain_target();
        if !IS_COMPACT && is_common && chart.terrain.entry(start) != NEVER {
            let guide = Guide::new(self.shape(), &mover, goal.erased(), &estimate, false);
            let (state, slots) = (&mut search.state, search.storage.as_mut());
            match sprint::soonest(state, slots, chart.terrain, (&guide, start), extras) {
                Some(Ok(found)) => return Ok(found.route(&chart.terrain.cells, search.trails())),
                Some(Err(error)) if !goal.terms.or_nearest => return Err(error),
                _ => {}
            }
        }
        search.plan_bounded(mover, &goal, &estimate, chart.pricer(one_by_one(extras)))
    }

    /// [`Search::resume`] on this map, with `extra` as for [`plan`](Self::plan).
    ///
    /// # Errors
    ///
    /// As for [`Search::resume`], and if `search` has another shape. After an edit of the map it is
    /// [`SearchError::Interrupted`], and the next call starts again.
    pub fn resume<'a, C: Into<Price>>(
        &self,
        search: &'a mut Search<impl AsMut<[SearchSlot]>, impl AsRef<[Portal]>>,
        planning: &mut Planning<impl Fn(Hex) -> bool, impl Fn(Hex) -> u32>,
        cells: usize,
        mut extra: impl FnMut(Step) -> Option<C>,
    ) -> Result<Option<Route<'a>>, SearchError> {
        let chart = self.chart();
        self.shape().same_as(&search.shape())?;
        planning.check_map(
            self.known
                .journal
                .fingerprint
                .wrapping_add(self.known.revision.into()),
        )?;
        let mover = planning.mover.with_least_step(chart.least_step);
        let cost = chart.pricer(|step| extra(step).map(Into::into));
        match chart.estimate(search.portals().as_ref(), &mover, &planning.goal)? {
            Some(estimate) => search.resume_bounded(planning, &mover, cells, &estimate, cost),
            None => search.resume_bounded(planning, &mover, cells, &(), cost),
        }
    }

    /// [`Search::explore`] on this map, with `extra` as for [`plan`](Self::plan).
    ///
    /// # Errors
    ///
    /// As for [`Search::explore`], and if `search` has another shape.
    pub fn explore<'a, C: Into<Price>>(
        &self,
        search: &'a mut Search<impl AsMut<[SearchSlot]>, impl AsRef<[Portal]>>,
        mover: Mover,
        mut extra: impl FnMut(Step) -> Option<C>,
    ) -> Result<Reach<'a>, SearchError> {
        self.shape().same_as(&search.shape())?;
        search.explore(
            mover,
            self.chart().pricer(|step| extra(step).map(Into::into)),
        )
    }

    /// [`KeptField::mend`] on this map, with `extra` as for [`plan`](Self::plan).
    ///
    /// The field learns of the map's edits by itself. [Touch](KeptField::touch) it only where the
    /// answers of `extra` have changed.
    ///
    /// # Errors
    ///
    /// If `field` has another shape, or one of its portals is off the map.
    pub fn mend<'a, C: Into<Price>>(
        &self,
        field: &'a mut KeptField<impl AsRef<[u32]> + AsMut<[u32]>, impl AsRef<[Portal]>>,
        mut extra: impl FnMut(Step) -> Option<C>,
    ) -> Result<DistanceField<'a>, SearchError> {
        self.shape().same_as(&field.shape())?;
        let (terrain, journal, mut open) =
            (self.chart().terrain, self.known.journal, field.opened());
        let missed = match open.basis() {
            Basis::Map(fingerprint) => journal.since(self.regions().ring, fingerprint),
            _ => None,
        };
        match missed {
            Some(cells) => cells.for_each(|cell| open.touch(cell)),
            None => open.start_again(),
        }
        open.mend(
            Basis::Map(journal.fingerprint),
            terrain.entries,
            #[inline(always)]
            |step, taken| match terrain.price(taken) {
                NEVER => None,
                ground => Some(extra(step)?.into().on_top_of(ground)),
            },
        )?;
        Ok(field.field())
    }
}

/// The extra cost of a step over the terrain alone.
#[inline(always)]
pub(super) fn nothing(_: Step) -> Option<Price> {
    Some(Price::FREE)
}

impl Chart<'_> {
    /// The bound for a search, if landmarks have one.
    fn estimate<A, E>(
        &self,
        portals: &[Portal],
        mover: &Mover,
        goal: &Goal<A, E>,
    ) -> Result<Option<Estimate<'_>>, SearchError> {
        let (shape, start, terms) = (self.terrain.cells.shape, mover.pose().hex, goal.terms);
        let cell = SearchError::index_of(&shape, start)?;
        Portal::check_all(portals, &shape)?;
        let is_known = |&target: &Hex| shape.contains(target) && terms.range <= WIDEST_GOAL;
        let Some(target) = terms.target.filter(is_known) else {
            return Ok(None);
        };
        let estimate = Estimate::new(self, portals, cell, target, terms.range);
        if shape.distance(start, target) > terms.range && estimate.is_hopeless(cell) {
            return if terms.or_nearest {
                Ok(None)
            } else {
                Err(SearchError::NoPath)
            };
        }
        Ok(estimate.has_landmarks().then_some(estimate))
    }

    /// The cost closure of the terrain alone, where no cell is free.
    #[inline]
    pub(super) fn numbers(&self) -> impl FnMut(Step) -> Option<u32> {
        let mut price = self.pricer(nothing);
        #[inline(always)]
        move |step| Some(price(step)?.cost)
    }

    /// The cost closure of a search: the terrain, and `extra` on top. A pivot has no terrain.
    #[inline]
    pub(super) fn pricer(
        &self,
        mut extra: impl FnMut(Step) -> Option<Price>,
    ) -> impl FnMut(Step) -> Option<Price> {
        #[inline(always)]
        move |step| {
            let [from, to] = [step.from, step.to].map(|hex| self.terrain.cells.index(hex));
            let direction = (!step.is_portal()).then_some(step.direction);
            match if step.is_pivot() {
                0
            } else {
                self.terrain.price(Move {
                    from,
                    to,
                    direction,
                })
            } {
                NEVER => None,
                ground => Some(extra(step)?.on_top_of(ground)),
            }
        }
    }
}
