use core::{fmt, iter::FusedIterator};

use super::{super::frontier::Node, Route, Trails};
use crate::{
    Direction, Grid, Hex, MapError, Spent, Step,
    maps::{CellSet, Order},
};

/// The cells where a unit can end its move, whichever search found them, with a route to each.
///
/// ```
/// use hexcore::{ArraySearch, Hex, Shape};
///
/// let mut search = ArraySearch::<37>::new(Shape::hexagon(3));
/// let reach = search.reach(Hex::ZERO, 4, |_| Some(2))?;
/// assert_eq!((reach.cost(Hex::new(2, 0)), reach.cost(Hex::new(3, 0))), (Some(4), None));
/// assert!(reach.route_to(Hex::new(1, 0)).unwrap().eq([Hex::ZERO, Hex::new(1, 0)]));
/// # Ok::<(), hexcore::SearchError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Reach<'a, const INWARD: bool = false>(pub(crate) Trails<'a>);

/// A [`Reach`] that runs the other way: from every cell to the nearest of some sources.
///
/// ```
/// use hexcore::{ArraySearch, Hex, Shape};
///
/// let mut search = ArraySearch::<37>::new(Shape::hexagon(3));
/// let exits = [Hex::new(-3, 0), Hex::new(3, 0)];
/// let field = search.distance_field(exits, u32::MAX, |_| Some(1))?;
/// assert_eq!(field.cost(Hex::new(1, 0)), Some(2));
/// assert_eq!(field.downhill(Hex::new(1, 0)).unwrap().to, Hex::new(2, 0));
/// assert_eq!(field.source_of(Hex::new(1, 0)), Some(exits[1]));
/// # Ok::<(), hexcore::SearchError>(())
/// ```
pub type DistanceField<'a> = Reach<'a, true>;

impl<'a, const INWARD: bool> Reach<'a, INWARD> {
    /// Whether `hex` is in reach. The start, or a source, is.
    #[inline]
    pub fn contains(&self, hex: Hex) -> bool {
        self.0.find(hex, None).is_some()
    }

    /// The cost of the best route, or `None` out of reach.
    ///
    /// On planes it adds that route up, so for many cells use [`costs_into`](Self::costs_into).
    #[inline]
    pub fn cost(&self, hex: Hex) -> Option<u32> {
        Some(self.spent(hex)?.cost)
    }

    /// That cost, with its turn and the points then left.
    #[inline]
    pub fn spent(&self, hex: Hex) -> Option<Spent> {
        Some(self.route(hex, None)?.spent())
    }

    /// The cells in reach and their costs. Each comes after those between it and its source, and a
    /// [`Search`](crate::Search) gives the cheapest first.
    #[inline]
    pub fn iter(&self) -> Costs<'a> {
        Costs {
            trails: self.0,
            is_plain: matches!(self.0, Trails::Slots(tree) if tree.state.reader.is_none()),
            last: Node::NONE,
            cost: 0,
        }
    }

    /// Makes `target`, a [`BitSet`](crate::BitSet) or a [`Mask`](crate::planes::Mask), the cells in reach.
    ///
    /// # Errors
    ///
    /// If its shape is not the map's. It is unchanged then.
    #[inline]
    pub fn cells_into(
        &self,
        target: &mut CellSet<impl Order, impl AsMut<[u32]>>,
    ) -> Result<(), MapError> {
        self.0.shape().same_as(&target.shape())?;
        if let Trails::Planes(signposts) = self.0 {
            signposts.write_cells(target.view_mut());
        } else {
            target.clear();
            self.iter()
                .for_each(|(hex, _)| _ = target.replace(hex, true));
        }
        Ok(())
    }

    /// Writes the cost of each cell to `target`, and `u32::MAX` out of reach.
    ///
    /// # Errors
    ///
    /// If its shape is not the map's. It is unchanged then.
    #[inline]
    pub fn costs_into(
        &self,
        target: &mut Grid<u32, impl AsRef<[u32]> + AsMut<[u32]>>,
    ) -> Result<(), MapError> {
        self.0.shape().same_as(&target.shape())?;
        if let Trails::Planes(signposts) = self.0
            && signposts.fits_slots()
        {
            signposts.write_costs(target.as_mut_slice());
            return Ok(());
        }
        target.fill(u32::MAX);
        for (hex, cost) in self {
            target
                .get_mut(hex)
                .into_iter()
                .for_each(|slot| *slot = cost);
        }
        Ok(())
    }

    #[inline(always)]
    fn route(&self, hex: Hex, facing: Option<Direction>) -> Option<Route<'a>> {
        let node = self.0.find(hex, facing)?;
        Some(Route::new(self.0, node, INWARD, self.0.time(node)?))
    }
}

impl<'a> Reach<'a> {
    /// The best route from the start to `hex`, or `None` out of reach.
    #[inline]
    pub fn route_to(&self, hex: Hex) -> Option<Route<'a>> {
        self.route(hex, None)
    }

    /// The best that ends with `facing`. A mover with no facing ends with any.
    pub fn route_to_facing(&self, hex: Hex, facing: Direction) -> Option<Route<'a>> {
        self.route(hex, Some(facing))
    }

    /// The last move of the best route to `hex`. `None` at the start and out of reach.
    #[inline]
    pub fn step_into(&self, hex: Hex) -> Option<Step> {
        Some(self.0.back(self.0.find(hex, None)?)?.1)
    }
}

impl<'a> DistanceField<'a> {
    /// A cheapest route from `hex` to a source, or `None` out of reach.
    #[inline]
    pub fn route_from(&self, hex: Hex) -> Option<Route<'a>> {
        self.route(hex, None)
    }

    /// The first step of that route. `None` at a source and out of reach.
    #[inline]
    pub fn downhill(&self, hex: Hex) -> Option<Step> {
        Reach::<false>(self.0).step_into(hex).map(Step::reverse)
    }

    /// The source that is nearest to `hex`, or `None` out of reach.
    ///
    /// It walks the route. To share out a whole map in one pass, go through [`Self::iter`] and give
    /// each cell the source of the one [`downhill`](Self::downhill), which has come before it.
    #[doc(alias = "voronoi")]
    pub fn source_of(&self, hex: Hex) -> Option<Hex> {
        Some(self.route_from(hex)?.end())
    }
}

impl<'a, const INWARD: bool> IntoIterator for &Reach<'a, INWARD> {
    type Item = (Hex, u32);
    type IntoIter = Costs<'a>;

    #[inline]
    fn into_iter(self) -> Costs<'a> {
        self.iter()
    }
}

impl<const INWARD: bool> fmt::Debug for Reach<'_, INWARD> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().fmt(f)
    }
}

/// The cells of a [`Reach`] and their costs.
#[derive(Clone)]
#[must_use]
pub struct Costs<'a> {
    trails: Trails<'a>,
    /// Whether a search has one node for each cell, and the unit may stop at any. It is found once,
    /// where the compiler still knows which search ran and can drop the code for the others.
    is_plain: bool,
    /// The node that was given last, or none at first, and its cost.
    last: Node,
    cost: u32,
}

impl Iterator for Costs<'_> {
    type Item = (Hex, u32);

    #[inline(always)]
    fn next(&mut self) -> Option<(Hex, u32)> {
        let tree = match self.trails {
            Trails::Slots(tree) => tree,
            Trails::Kept(ways) => {
                let (hex, cost) = ways.after(self.last.is_cell().then(|| self.last.cell()))?;
                self.last = Node::of_cell(hex);
                return Some((hex, cost));
            }
            Trails::Planes(signposts) => {
                let last = self.last.is_cell().then(|| (self.last.cell(), self.cost));
                let (hex, cost) = signposts.after(last)?;
                (self.last, self.cost) = (Node::of_cell(hex), cost);
                return Some((hex, cost));
            }
        };
        loop {
            let node = tree
                .slot(self.last)
                .map_or(tree.state.first, |slot| slot.next);
            let slot = tree.slot(node)?;
            let hex = match self.is_plain {
                true => node.cell(),
                false => tree.pose(node)?.hex,
            };
            self.last = node;
            if self.is_plain || self.trails.find(hex, None) == Some(node) {
                return Some((hex, Spent::at(tree.state.turns(), slot.cost()).cost));
            }
        }
    }

    /// It takes a walk to know this.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.clone().count();
        (count, Some(count))
    }
}

impl ExactSizeIterator for Costs<'_> {}
impl FusedIterator for Costs<'_> {}

impl fmt::Debug for Costs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.clone()).finish()
    }
}
