//! The caller's closure, asked about many steps in one call.
//!
//! A compiler inlines a large closure only if it has a single caller. So every search of a plan asks
//! through this one loop, which also leaves the searches the same code for all closures.

use super::{
    super::{
        Price,
        frontier::FORBIDDEN,
        pricer::{price, quote},
        shortlist::Side,
    },
    sprint::Batch,
};
use crate::Step;

/// The steps to ask about.
#[derive(Clone, Copy)]
pub(crate) enum Questions<'a> {
    One(&'a Step),
    /// Of these, only the parts that the closure reads are ever worked out.
    Sides(&'a [Side], &'a Batch),
}

/// What steps cost on top of the terrain.
pub(crate) trait Extras {
    /// Gives each step its [`quote`] from a time of 0.
    fn price(&mut self, questions: Questions<'_>, quotes: &mut [u64]);
}

impl<F: FnMut(Step) -> Option<C>, C: Into<Price>> Extras for F {
    #[inline(never)]
    fn price(&mut self, questions: Questions<'_>, quotes: &mut [u64]) {
        let sides = match questions {
            Questions::One(_) => &[Side::default()],
            Questions::Sides(sides, _) => sides,
        };
        for (&side, answer) in sides.iter().zip(quotes) {
            let step = match questions {
                Questions::One(&step) => step,
                Questions::Sides(_, batch) => batch.step(side),
            };
            *answer = self(step).map_or(FORBIDDEN, |price| quote(0, price.into()));
        }
    }
}

/// `extras` as a closure again.
pub(super) fn one_by_one(extras: &mut dyn Extras) -> impl FnMut(Step) -> Option<Price> {
    |step| {
        let mut quote = [FORBIDDEN];
        extras.price(Questions::One(&step), &mut quote);
        price(0, quote[0])
    }
}
