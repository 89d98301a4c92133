//! The caller's closure, asked about many steps in one call.
//!
//! A compiler inlines a large closure only if it has a single caller. So every search of a plan asks
//! through this one loop, which also leaves the searches the same code for all closures.

use super::super::Price;
use crate::Step;

/// What steps cost on top of the terrain.
pub(crate) trait Extras {
    fn price(&mut self, steps: &[Step], prices: &mut [Option<Price>]);
}

impl<F: FnMut(Step) -> Option<C>, C: Into<Price>> Extras for F {
    #[inline(never)]
    fn price(&mut self, steps: &[Step], prices: &mut [Option<Price>]) {
        for (&step, price) in steps.iter().zip(prices) {
            *price = self(step).map(Into::into);
        }
    }
}

/// `extras` as a closure again.
pub(super) fn one_by_one(extras: &mut dyn Extras) -> impl FnMut(Step) -> Option<Price> {
    |step| {
        let mut price = [None];
        extras.price(&[step], &mut price);
        price[0]
    }
}
