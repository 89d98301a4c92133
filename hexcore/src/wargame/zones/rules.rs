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
    pub(super) stop_on_entry: bool,
    pub(super) no_entry: bool,
    pub(super) no_zone_to_zone: bool,
    pub(super) locked_in: bool,
    pub(super) friends_cancel: bool,
    pub(super) cost_to_enter: u32,
    pub(super) cost_to_leave: u32,
}

impl ZoneRules {
    /// Zones have no effect. A cell that holds an enemy still cannot be entered.
    pub const NONE: Self = Self {
        stop_on_entry: false,
        no_entry: false,
        no_zone_to_zone: false,
        locked_in: false,
        friends_cancel: false,
        cost_to_enter: 0,
        cost_to_leave: 0,
    };

    /// A unit that enters a zone ends its move there. One that starts in a zone may leave.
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
