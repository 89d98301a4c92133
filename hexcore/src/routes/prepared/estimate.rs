//! What a prepared map knows of the way to one goal: whether there is one, and the least it costs.

use super::{
    super::{Portal, mending::NEVER, plan::Bound},
    Chart,
    bound::{Beacon, Sightings},
    parts::NO_PART,
};
use crate::Hex;

/// The greatest range of a goal whose cells are looked at, of which there are then 817.
pub(super) const WIDEST_GOAL: u32 = 16;

/// The most links through portals that are told apart. With more, the bound is weaker.
const MOST_LINKS: usize = 16;

/// The cost from a cell with no route.
const HOPELESS: u64 = u64::MAX;

/// The bound that a search gets for that. Any number is true, and this leaves room for a time.
const VERY_FAR: u64 = 1 << 30;

/// A way through a portal.
#[derive(Clone, Copy)]
struct Link {
    entrance: usize,
    exit: usize,
    /// A bound on the cost from the entrance to the goal, by way of the exit.
    onward: u64,
}

pub(crate) struct Estimate<'a> {
    chart: &'a Chart<'a>,
    pub(super) sightings: Sightings<'a>,
    pub(super) goal: Beacon,
    /// The parts that have a cell of the goal, or `None` if there are too many to list.
    goal_parts: Option<heapless::Vec<u32, 6>>,
    has_portals: bool,
    /// The links that may be of use.
    links: heapless::Vec<Link, MOST_LINKS>,
    /// A bound on the cost by way of any link that there was no room for.
    by_other_links: u64,
}

impl<'a> Estimate<'a> {
    /// For a route from `start` to within `range` of `target`, which is at most [`WIDEST_GOAL`].
    pub(super) fn new(
        chart: &'a Chart<'a>,
        portals: &[Portal],
        start: usize,
        target: Hex,
        range: u32,
    ) -> Self {
        let mut estimate = Self {
            chart,
            sightings: chart.sightings,
            goal: Beacon::DARK,
            goal_parts: Some(heapless::Vec::new()),
            has_portals: !portals.is_empty(),
            links: heapless::Vec::new(),
            by_other_links: HOPELESS,
        };
        let (shape, home) = (chart.terrain.cells.shape, chart.part(start));
        let range = range.min(WIDEST_GOAL) as i32;
        for r in -range..=range {
            for q in (-range).max(-range - r)..=range.min(range - r) {
                let cell = shape
                    .wrap_shifted(target, q, r)
                    .and_then(|hex| shape.index_of(hex));
                let may_be_reached = |part| part == home || home == NO_PART || !portals.is_empty();
                if let Some(cell) = cell.filter(|&cell| may_be_reached(chart.part(cell))) {
                    estimate.add_to_goal(cell);
                }
            }
        }
        estimate.add_links(portals);
        estimate
    }

    fn add_to_goal(&mut self, cell: usize) {
        let part = self.chart.part(cell);
        if part != NO_PART {
            self.sightings.add(&mut self.goal, cell);
            self.goal_parts
                .take_if(|parts| !parts.contains(&part) && parts.push(part).is_err());
        }
    }

    /// Works out each link's bound, by Bellman and Ford's method over the links alone.
    fn add_links(&mut self, portals: &[Portal]) {
        let (shape, terrain) = (self.chart.terrain.cells.shape, self.chart.terrain);
        let mut is_overfull = false;
        for (from, to) in portals.iter().flat_map(Portal::links) {
            let ends = shape.index_of(from).zip(shape.index_of(to));
            if let Some((entrance, exit)) = ends.filter(|ends| terrain.entry(ends.1) != NEVER) {
                // However many links a route takes, it walks from the last one's exit.
                self.by_other_links = self.by_other_links.min(self.on_foot(exit));
                is_overfull |= self
                    .links
                    .push(Link {
                        entrance,
                        exit,
                        onward: HOPELESS,
                    })
                    .is_err();
            }
        }
        if is_overfull {
            return self.links.clear();
        }
        self.by_other_links = HOPELESS;
        let mut has_changed = true;
        while core::mem::take(&mut has_changed) {
            for place in 0..self.links.len() {
                let exit = self.links.get(place).map_or(0, |link| link.exit);
                let onward = self.from(exit).saturating_add(terrain.entry(exit).into());
                if let Some(link) = self
                    .links
                    .get_mut(place)
                    .filter(|link| onward < link.onward)
                {
                    (link.onward, has_changed) = (onward, true);
                }
            }
        }
        for link in core::mem::take(&mut self.links) {
            if link.onward < self.on_foot(link.entrance) {
                _ = self.links.push(link);
            }
        }
    }

    /// Whether the terrain leaves no route from `start`, which is not itself in the goal.
    pub(super) fn is_hopeless(&self, start: usize) -> bool {
        let terrain = &self.chart.terrain;
        if terrain.entry(start) != NEVER {
            return self.from(start) == HOPELESS;
        }
        let mut first_steps = terrain
            .cells
            .around(start)
            .those(|way, to| terrain.joins(start, to, way));
        self.links.iter().all(|link| link.entrance != start)
            && self.by_other_links == HOPELESS
            && first_steps.all(|(_, to)| self.from(to) == HOPELESS)
    }

    /// Whether any landmark has a cost for the goal.
    pub(super) fn has_landmarks(&self) -> bool {
        self.goal.is_lit()
    }

    /// A bound on the cost from `cell` with no portal.
    #[inline(always)]
    fn on_foot(&self, cell: usize) -> u64 {
        match &self.goal_parts {
            Some(parts) if !parts.contains(&self.chart.part(cell)) => HOPELESS,
            _ => self.sightings.bound(&self.goal, cell).into(),
        }
    }

    fn from(&self, cell: usize) -> u64 {
        let part = self.chart.part(cell);
        let near = self
            .links
            .iter()
            .filter(|link| self.chart.part(link.entrance) == part);
        let through = |link: &Link| {
            let walk = self
                .sightings
                .bound(&self.sightings.beacon(link.entrance), cell);
            link.onward.saturating_add(walk.into())
        };
        near.map(through)
            .fold(self.on_foot(cell).min(self.by_other_links), u64::min)
    }
}

impl Bound for Estimate<'_> {
    #[inline(always)]
    fn at(&self, _: Hex, cell: usize) -> u32 {
        match self.chart.terrain.entry(cell) {
            // Only the start can be a wall.
            NEVER => 0,
            _ if self.has_portals => self.from(cell).min(VERY_FAR) as u32,
            _ => self.sightings.bound(&self.goal, cell),
        }
    }

    fn greatest_fall(&self) -> u32 {
        self.chart.greatest_step
    }
}
