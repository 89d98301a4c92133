//! A grid and a search over statics of any capacity.

use core::{hint::black_box, num::NonZeroU32};

use hexcore::{Grid, Hex, Search, SearchSlot, Shape};

/// The memory for a map of `N` cells. It starts as zeros, so it takes no flash.
pub struct Map<const N: usize> {
    costs: [u8; N],
    slots: [SearchSlot; N],
}

impl<const N: usize> Map<N> {
    /// All zeros.
    pub const EMPTY: Self = Self {
        costs: [0; N],
        slots: [SearchSlot::EMPTY; N],
    };

    /// Fills the grid, and gives the cost of a route across it. With `AGAIN`, a second call with a
    /// closure of its own searches for the way back.
    pub fn route<const AGAIN: bool>(&mut self, shape: Shape) -> Option<u32> {
        let shape = black_box(shape);
        let mut grid = Grid::try_new(shape, &mut self.costs).ok()?;
        grid.fill_with(|hex| hex.q() as u8);
        let mut search = Search::try_new(shape, &mut self.slots).ok()?;
        let [start, goal] = black_box([Hex::ZERO; 2]);
        let route = search.route(start, goal, |step| {
            NonZeroU32::new((*grid.get(step.to)?).into())
        });
        let cost = route.ok()?.cost();
        if !AGAIN {
            return Some(cost);
        }
        let route = search.route(goal, start, |step| {
            NonZeroU32::new(u32::from(*grid.get(step.from)?) + cost)
        });
        Some(route.ok()?.cost())
    }
}

/// A program that uses a map of `$radius`, and searches it from two places if `$again`.
#[macro_export]
macro_rules! map_of_radius {
    ($radius:expr, $again:expr) => {
        const SHAPE: hexcore::Shape = hexcore::Shape::hexagon($radius);
        static mut MAP: $crate::map::Map<{ SHAPE.len() }> = $crate::map::Map::EMPTY;

        $crate::link_only!(|| {
            // SAFETY: there is one thread and no interrupt, and this is the only use of `MAP`.
            let map = unsafe { &mut *core::hint::black_box(&raw mut MAP) };
            core::hint::black_box(map.route::<$again>(SHAPE))
        });
    };
}
