//! A map that owns its costs, and so can work out once what every search would have to learn.
//!
//! `terrain` has the costs. From them follow the `parts` and the `landmarks`, which `edit` keeps
//! true. `searches` runs the ordinary searches with the `estimate` that those give, or for the
//! commonest tasks a `sprint`. `spreads` does the same for searches with no goal.

mod blocks;
mod bound;
mod edit;
mod estimate;
mod extras;
mod flood;
mod journal;
mod landmarks;
mod memory;
mod parts;
mod searches;
mod spreads;
mod sprint;
mod terrain;

use core::fmt;

pub use memory::Preparation;
pub use terrain::EntryCost;

use super::mending::{Cells, NEVER};
use crate::{Edge, Hex, MapError, Shape, planes::CostMap};
use bound::Sightings;
use journal::Journal;
use landmarks::Unit;
use memory::{Layout, Regions};
use parts::NO_PART;
use terrain::{Terrain, side_index};

/// The cost of entering each cell, with what makes searches on it quick, in the caller's memory.
///
/// It knows its least step, its connected parts and its landmarks, and keeps them true through
/// every edit. Each route is a best one, and where the terrain alone leaves none, that is known at
/// once. A [`Search`](super::Search) of the same shape is the scratch memory, so one can serve many
/// maps, and many threads can share a map.
///
/// ```
/// use hexcore::routes::{ArrayPreparedMap, ArraySearch, Preparation, PreparedMap, SearchError};
/// use hexcore::{Hex, Shape};
///
/// const BOARD: Shape = Shape::hexagon(5);
/// const PLAN: Preparation = Preparation::of(BOARD);
/// let river = |hex: Hex| if hex.q() == 0 { 0 } else { 30 };
/// let mut map = ArrayPreparedMap::<{ PreparedMap::needed(PLAN) }>::new(PLAN, river);
/// let mut search = ArraySearch::<{ BOARD.len() }>::new(BOARD);
///
/// let (west, east) = (Hex::new(-2, 0), Hex::new(2, 0));
/// assert_eq!(map.route(&mut search, west, east).unwrap_err(), SearchError::NoPath);
/// map.set(Hex::ZERO, 10)?;
/// assert_eq!(map.route(&mut search, west, east)?.cost(), 100);
/// # Ok::<(), SearchError>(())
/// ```
#[derive(Clone)]
#[doc(alias("landmarks", "alt", "preprocessing"))]
pub struct PreparedMap<S = ()> {
    known: Known,
    storage: S,
}

/// A [`PreparedMap`] that owns an array. Size it by [`PreparedMap::needed`].
pub type ArrayPreparedMap<const N: usize> = PreparedMap<[u32; N]>;

/// A [`PreparedMap`] that owns a `Vec`. It needs the `alloc` feature.
#[cfg(feature = "alloc")]
pub type VecPreparedMap = PreparedMap<alloc::vec::Vec<u32>>;

/// What a map knows besides its words.
#[derive(Clone, Copy)]
struct Known {
    preparation: Preparation,
    layout: Layout,
    entries: Range,
    sides: Range,
    unit: Unit,
    unused_part: u32,
    journal: Journal,
    /// It changes whenever a bound may have.
    revision: u32,
    /// The costs as bit planes, if those have been wanted and are up to date.
    planes: Option<CostMap<()>>,
}

/// A map as its searches read it.
struct Chart<'a> {
    terrain: Terrain<'a>,
    sightings: Sightings<'a>,
    parts: &'a [u32],
    least_step: u32,
    greatest_step: u32,
}

impl Chart<'_> {
    #[inline(always)]
    fn part(&self, cell: usize) -> u32 {
        self.parts.get(cell).copied().unwrap_or(NO_PART)
    }
}

/// The least and the greatest of the costs that some cells or sides have had, walls aside.
#[derive(Clone, Copy)]
struct Range {
    least: u32,
    greatest: u32,
}

impl Range {
    const NONE: Self = Self {
        least: NEVER,
        greatest: 0,
    };

    #[inline]
    fn admit(&mut self, cost: u32) {
        self.least = self.least.min(cost);
        self.greatest = self.greatest.max(if cost == NEVER { 0 } else { cost });
    }
}

impl PreparedMap {
    /// The number of `u32` words that a map takes.
    pub const fn needed(preparation: Preparation) -> usize {
        preparation.words()
    }
}

impl<const N: usize> ArrayPreparedMap<N> {
    /// A map on which entering each cell has `cost`, where 0 is a wall.
    ///
    /// # Panics
    ///
    /// If `N` is too small. [`PreparedMap::try_new`] gives an error instead.
    #[track_caller]
    pub fn new<G: Into<EntryCost>>(
        preparation: impl Into<Preparation>,
        cost: impl FnMut(Hex) -> G,
    ) -> Self {
        let preparation = preparation.into();
        MapError::require(preparation.words(), N);
        Self::in_zeros(preparation, cost, [0; N])
    }
}

#[cfg(feature = "alloc")]
impl VecPreparedMap {
    /// A map on the heap on which entering each cell has `cost`, where 0 is a wall.
    pub fn new_vec<G: Into<EntryCost>>(
        preparation: impl Into<Preparation>,
        cost: impl FnMut(Hex) -> G,
    ) -> Self {
        let preparation = preparation.into();
        Self::in_zeros(preparation, cost, alloc::vec![0; preparation.words()])
    }
}

impl<S: AsMut<[u32]>> PreparedMap<S> {
    /// A map in `storage` on which entering each cell has `cost`, where 0 is a wall.
    ///
    /// # Errors
    ///
    /// If there are fewer words than [`PreparedMap::needed`].
    pub fn try_new<G: Into<EntryCost>>(
        preparation: impl Into<Preparation>,
        cost: impl FnMut(Hex) -> G,
        mut storage: S,
    ) -> Result<Self, MapError> {
        let preparation = preparation.into();
        MapError::take(preparation.words(), storage.as_mut())?.fill(0);
        Ok(Self::in_zeros(preparation, cost, storage))
    }

    fn in_zeros<G: Into<EntryCost>>(
        preparation: Preparation,
        cost: impl FnMut(Hex) -> G,
        mut storage: S,
    ) -> Self {
        let layout = Layout::new(&preparation, storage.as_mut());
        Cells::list(
            preparation.shape,
            layout.regions_mut(storage.as_mut()).hexes,
        );
        let known = Known {
            preparation,
            layout,
            planes: None,
            entries: Range::NONE,
            sides: Range::NONE,
            unit: Unit::ONE,
            unused_part: 0,
            journal: Journal::new(&[]),
            revision: 0,
        };
        let mut map = Self { known, storage };
        map.fill_with(cost);
        map
    }
}

impl<S> PreparedMap<S> {
    /// The cells of the map.
    pub const fn shape(&self) -> Shape {
        self.known.preparation.shape
    }

    /// A cost that no step is below: that of the cheapest cell since the map was last prepared.
    pub const fn least_step(&self) -> u32 {
        let Range { least, greatest } = self.known.entries;
        if least < greatest { least } else { greatest }
    }

    /// Gives the storage back.
    pub fn into_storage(self) -> S {
        self.storage
    }

    fn check_hexsides(&self) -> Result<(), MapError> {
        let has_hexsides = self.known.preparation.has_hexsides;
        has_hexsides.then_some(()).ok_or(MapError::NoHexsides)
    }

    /// The cells on each side of `edge`, and the place of its cost. On the border there is none.
    fn find_side(&self, edge: Edge) -> Result<Option<([usize; 2], usize)>, MapError> {
        let (shape, (hex, direction)) = (self.shape(), edge.side());
        let beyond = shape.neighbor(hex, direction);
        let ends = [shape.wrap(hex), beyond].map(|end| shape.index_of(end?));
        match ends {
            [Some(from), Some(to)] => Ok(Some((
                [from, to],
                shape.len() + side_index(from, to, direction),
            ))),
            [None, None] => Err(MapError::OffMap(hex)),
            _ => Ok(None),
        }
    }
}

impl<S: AsRef<[u32]>> PreparedMap<S> {
    /// The cost of entering `hex`, or `None` for a wall or off the map.
    #[inline]
    pub fn cost(&self, hex: Hex) -> Option<u32> {
        EntryCost(*self.regions().costs.get(self.shape().index_of(hex)?)?).cost()
    }

    /// What crossing `edge` adds to a step, or `None` for a wall or unless it is between two cells.
    pub fn side_cost(&self, edge: Edge) -> Option<u32> {
        let (_, place) = self.find_side(edge).ok()??;
        EntryCost(self.regions().costs.get(place).copied().unwrap_or(0)).cost()
    }

    /// Whether the terrain has a route from `start` to `goal`, portals aside. It takes constant time.
    #[doc(alias("component", "reachable"))]
    pub fn connects(&self, start: Hex, goal: Hex) -> bool {
        let (chart, shape) = (self.chart(), self.shape());
        let Some((from, to)) = shape.index_of(start).zip(shape.index_of(goal)) else {
            return false;
        };
        let leads = |cell| chart.part(cell) == chart.part(to) && chart.part(to) != NO_PART;
        // A wall is in no part, but it can be left.
        let mut first_steps = chart.terrain.cells.around(from);
        from == to
            || leads(from)
            || first_steps.any(|(way, cell)| chart.terrain.joins(from, cell, way) && leads(cell))
    }

    #[inline]
    fn regions(&self) -> Regions<'_> {
        self.known.layout.regions(self.storage.as_ref())
    }

    #[inline]
    fn chart(&self) -> Chart<'_> {
        let (
            known,
            Regions {
                rows,
                costs,
                hexes,
                parts,
                ..
            },
        ) = (&self.known, self.regions());
        let terrain = Terrain::new(self.shape(), hexes, costs);
        Chart {
            sightings: Sightings {
                rows,
                entries: terrain.entries,
                unit: known.unit,
            },
            terrain,
            parts,
            least_step: self.least_step(),
            greatest_step: known.entries.greatest.saturating_add(known.sides.greatest),
        }
    }
}

impl<S> fmt::Debug for PreparedMap<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PreparedMap")
            .field(&self.known.preparation)
            .finish_non_exhaustive()
    }
}
