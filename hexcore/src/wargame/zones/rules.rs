use core::hint::select_unpredictable;

use super::Piece;
use crate::Price;

/// What an enemy's zone does to a unit that moves. The effects combine.
///
/// Games disagree on what "rigid" and "elastic" mean, so each rule is named for its effect.
///
/// ```
/// use hexcore::wargame::ZoneRules;
///
/// const STICKY: ZoneRules = ZoneRules::NONE.stop_on_entry().cost_to_leave(2).no_zone_to_zone();
/// assert_ne!(STICKY, ZoneRules::NONE);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ZoneRules {
    stop_on_entry: bool,
    no_entry: bool,
    no_zone_to_zone: bool,
    locked_in: bool,
    no_stacking: bool,
    pub(super) friends_cancel: bool,
    cost_to_enter: u32,
    cost_to_leave: u32,
}

impl ZoneRules {
    /// Zones have no effect. A cell that holds an enemy still cannot be entered.
    pub const NONE: Self = Self {
        stop_on_entry: false,
        no_entry: false,
        no_zone_to_zone: false,
        locked_in: false,
        no_stacking: false,
        friends_cancel: false,
        cost_to_enter: 0,
        cost_to_leave: 0,
    };

    /// A unit that enters a zone ends its turn there, or with no [`Turns`](crate::Turns) its route.
    /// One that starts in a zone may leave.
    #[must_use]
    pub const fn stop_on_entry(self) -> Self {
        Self {
            stop_on_entry: true,
            ..self
        }
    }

    /// No step enters a zone. This is the usual rule for supply lines and retreats.
    #[must_use]
    pub const fn no_entry(self) -> Self {
        Self {
            no_entry: true,
            ..self
        }
    }

    /// No step goes from one cell in a zone straight to another.
    #[must_use]
    pub const fn no_zone_to_zone(self) -> Self {
        Self {
            no_zone_to_zone: true,
            ..self
        }
    }

    /// No step leaves a cell in a zone, even the first of a move.
    #[must_use]
    pub const fn locked_in(self) -> Self {
        Self {
            locked_in: true,
            ..self
        }
    }

    /// A cell that holds a friend or an ally, other than the mover, is in no zone.
    #[must_use]
    pub const fn friends_cancel(self) -> Self {
        Self {
            friends_cancel: true,
            ..self
        }
    }

    /// A unit may [pass](Price::passing) through a cell that holds a friend or an ally, but may not
    /// stop there. That holds for a unit that ignores zones too.
    #[must_use]
    pub const fn no_stacking(self) -> Self {
        Self {
            no_stacking: true,
            ..self
        }
    }

    /// Each step into a cell in a zone costs `extra` more.
    #[must_use]
    pub const fn cost_to_enter(self, extra: u32) -> Self {
        Self {
            cost_to_enter: extra,
            ..self
        }
    }

    /// Each step out of a cell in a zone costs `extra` more.
    #[must_use]
    pub const fn cost_to_leave(self, extra: u32) -> Self {
        Self {
            cost_to_leave: extra,
            ..self
        }
    }
}

/// What the rules need to know about one step.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// A pivot neither leaves a zone nor enters one.
    pub(super) is_pivot: bool,
    pub(super) leaves_zone: bool,
    pub(super) enters_zone: bool,
    pub(super) meets_enemy: bool,
    pub(super) meets_friend: bool,
}

impl ZoneRules {
    #[inline]
    pub(super) const fn heeded_by(self, mover: Piece) -> Self {
        if mover.ignores_zones {
            Self {
                no_stacking: self.no_stacking,
                ..Self::NONE
            }
        } else {
            self
        }
    }

    #[inline]
    pub(super) fn price(&self, step: Crossing, base: Price) -> Option<Price> {
        // Zones are too scattered for a CPU to predict, so these choices take no branch.
        let base = base.passing(base.passes | (step.meets_friend & self.no_stacking));
        if step.is_pivot {
            return Some(base);
        }
        let (leaves, enters) = (step.leaves_zone, step.enters_zone);
        let forbidden = step.meets_enemy
            | (enters & self.no_entry)
            | (leaves & (self.locked_in | (enters & self.no_zone_to_zone)));
        let price = base
            .plus(u32::from(enters) * self.cost_to_enter)
            .plus(u32::from(leaves) * self.cost_to_leave);
        let price =
            select_unpredictable(enters & self.stop_on_entry, price.ending_turn(true), price);
        (!forbidden).then_some(price)
    }
}
