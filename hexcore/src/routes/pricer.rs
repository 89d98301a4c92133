//! From a user's cost closure to the numbers that the frontier compares.

use core::{cell::Cell, hint::cold_path};

use super::{
    Cost, Mover, Price, SearchError, Spent,
    frontier::{FORBIDDEN, Pricer, Sides, Totals},
};
use crate::Step;

// The bits of a quote that are above any sum of a time and a cost.
pub(super) const ENDS_TURN: u64 = 1 << 40;
const PASSES: u64 = 1 << 48;

/// The time after a move from `time` if there are no turns, with the rest of its price above that.
#[inline(always)]
pub(super) fn quote(time: u32, price: Price) -> u64 {
    let rest = u64::from(price.ends_turn) * ENDS_TURN + u64::from(price.passes) * PASSES;
    u64::from(time) + u64::from(price.cost) + rest
}

/// The inverse of [`quote`], which is `None` for a move that is forbidden.
#[inline]
pub(super) fn price(time: u32, quote: u64) -> Option<Price> {
    let price = Price::FREE.plus((quote as u32).wrapping_sub(time));
    let price = price.ending_turn(quote & ENDS_TURN != 0);
    (quote != FORBIDDEN).then_some(price.passing(quote & PASSES != 0))
}

/// The first price that was refused. Its step counts as forbidden until the search stops.
#[derive(Default)]
pub(super) struct Fault(Cell<Option<SearchError>>);

impl Fault {
    /// Quotes each step by `cost`. The mover comes from a closure so that a constant one folds away.
    #[inline]
    pub(super) fn pricer<'a, C: Cost>(
        &self,
        mover: impl Fn() -> &'a Mover,
        cost: impl FnMut(Step) -> Option<C>,
    ) -> impl Pricer {
        Quoter {
            fault: self,
            mover,
            cost,
        }
    }

    /// `outcome`, unless a price was refused.
    #[inline]
    pub(super) fn or<T>(&self, outcome: Result<T, SearchError>) -> Result<T, SearchError> {
        self.0.get().map_or(outcome, Err)
    }
}

struct Quoter<'a, M, F> {
    fault: &'a Fault,
    mover: M,
    cost: F,
}

impl<'a, M: Fn() -> &'a Mover, F: FnMut(Step) -> Option<C>, C: Cost> Quoter<'_, M, F> {
    #[inline(always)]
    fn quote(&mut self, step: Step, time: u32) -> u64 {
        let price = (self.cost)(step).and_then(|price| self.checked(step, price.into()));
        price.map_or(FORBIDDEN, |price| quote(time, price))
    }

    /// `price`, unless the mover refuses it.
    #[inline(always)]
    fn checked(&self, step: Step, price: Price) -> Option<Price> {
        if let Err(error) = (self.mover)().check(step, price) {
            cold_path();
            self.fault.0.set(self.fault.0.get().or(Some(error)));
            return None;
        }
        Some(price)
    }
}

impl<'a, M: Fn() -> &'a Mover, F: FnMut(Step) -> Option<C>, C: Cost> Pricer for Quoter<'_, M, F> {
    #[inline(always)]
    fn sides(&mut self, sides: Sides<'_>, time: u32, totals: &mut Totals) {
        let spent = Spent::at((self.mover)().turns, time);
        sides.price(
            totals,
            #[inline(always)]
            |step| self.quote(Step { spent, ..step }, time),
        );
    }

    #[cfg(not(any(target_os = "none", feature = "compact")))]
    #[inline(always)]
    fn step(&mut self, step: Step, time: u32) -> u32 {
        let (mover, spent) = ((self.mover)(), Spent::only(time));
        let step = Step { spent, ..step };
        let price = (self.cost)(step).map(Into::into);
        // Walls are too scattered to predict, so one takes the same test as a cost that is in range.
        let (least, cost) = (mover.least_step.max(1), price.map_or(0, |price| price.cost));
        let tested = core::hint::select_unpredictable(price.is_some(), cost, least);
        if (tested < least) | (tested > mover.greatest_step) {
            cold_path();
            return price
                .and_then(|price| self.checked(step, price))
                .map_or(0, |price| price.cost);
        }
        cost
    }
}
