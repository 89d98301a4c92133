//! Movement over several turns.
//!
//! A route is better if it takes fewer turns, and then if it leaves more points. So the frontier's
//! cost is a *time*: one number that orders those pairs. Setting out sooner never means arriving
//! later, which is all that Dijkstra's algorithm needs.
//!
//! With 3 points a turn, times 0 to 3 are the first turn with 3 to 0 points left. Time 4 is that
//! turn ended, when not even a free step is left. The second turn starts at 5.

use super::{Price, Spent, frontier::FORBIDDEN};

/// The movement points that a unit has each turn, and what they buy.
///
/// The best route takes the fewest turns, and then leaves the most points. It is often not the
/// cheapest.
///
/// ```
/// use hexcore::{ArraySearch, Goal, Hex, Mover, Shape, Turns};
///
/// let mut search = ArraySearch::<5>::new(Shape::parallelogram(5, 1));
/// let mut turns_for = |turns| {
///     let mover = Mover::at(Hex::ZERO).with_turns(turns);
///     let route = search.plan(mover, Goal::cell(Hex::new(4, 0)), |_| Some(2));
///     route.map(|route| route.spent().turn)
/// };
/// assert_eq!(turns_for(Turns::full_cost(3)), Ok(4));
/// assert_eq!(turns_for(Turns::any_left(3)), Ok(2));
/// assert_eq!(turns_for(Turns::any_left(3).starting_with(1)), Ok(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Turns {
    pub(super) points: u32,
    first_points: u32,
    last_turn: u32,
    pub(super) any_left: bool,
}

impl Turns {
    /// A step needs its full cost, and points left over are lost, as in Battle for Wesnoth.
    ///
    /// A step that costs more than a whole turn's points cannot be taken. A free step can be
    /// taken with no points left.
    pub const fn full_cost(points: u32) -> Self {
        Self {
            points,
            first_points: points,
            last_turn: u32::MAX,
            any_left: false,
        }
    }

    /// Any point left buys any step, as in Civilization V. With none left, even a free step waits.
    pub const fn any_left(points: u32) -> Self {
        Self {
            any_left: true,
            ..Self::full_cost(points)
        }
    }

    /// These turns, with `points` in the first: fewer for a unit that has moved, or more.
    #[must_use]
    pub const fn starting_with(self, points: u32) -> Self {
        Self {
            first_points: points,
            ..self
        }
    }

    /// These turns, of which a route may take no more than `count`. Zero counts as one.
    #[must_use]
    pub const fn at_most(self, count: u32) -> Self {
        Self {
            last_turn: if count == 0 { 1 } else { count },
            ..self
        }
    }

    pub(super) const fn is_limited(&self) -> bool {
        self.last_turn != u32::MAX
    }

    /// The most points that any turn has.
    #[inline]
    pub(super) fn width(&self) -> u32 {
        self.points.max(self.first_points)
    }

    /// The number of times in a turn: one for each count of points left, and one for its end.
    #[inline]
    pub(super) fn stride(&self) -> u32 {
        self.width().saturating_add(2).max(2)
    }

    /// The time with `left` points left, when `past` turns are over.
    #[inline]
    fn time(&self, past: u32, left: u32) -> u64 {
        u64::from(past) * u64::from(self.stride()) + u64::from(self.width() - left)
    }

    /// The turns that are over at `time`, and the points left, which are `None` once it has ended.
    #[inline]
    fn split(&self, time: u32) -> (u32, Option<u32>) {
        let left = self.width().checked_sub(time % self.stride());
        (time / self.stride(), left)
    }

    /// The points left at `time`, or `None` once its turn has ended.
    #[inline]
    pub(super) fn left(&self, time: u32) -> Option<u32> {
        self.split(time).1
    }

    /// The start of the turn after that of `time`.
    #[inline]
    pub(super) fn next_start(&self, time: u32) -> u64 {
        self.time(self.split(time).0 + 1, self.points)
    }

    pub(super) fn start(&self) -> u64 {
        self.time(0, self.first_points)
    }

    /// The latest time within the limit on turns at which no more than `max_cost` has been spent.
    pub(super) fn deadline(&self, max_cost: u32) -> u64 {
        let by_cost = match max_cost.checked_sub(self.first_points) {
            None => self.time(0, self.first_points - max_cost),
            Some(_) if self.points == 0 => u64::MAX,
            Some(later) => {
                let past = (later / self.points).saturating_add(1);
                self.time(past, self.points - later % self.points)
            }
        };
        by_cost.min(self.time(self.last_turn - 1, 0) + 1)
    }

    #[inline]
    pub(super) fn spent(&self, time: u32) -> Spent {
        let (past, left) = self.split(time);
        self.spent_in(past, left.unwrap_or(0))
    }

    /// What has been spent with `left` points left, when `past` turns are over.
    #[inline]
    pub(super) const fn spent_in(&self, past: u32, left: u32) -> Spent {
        Spent {
            cost: self
                .first_points
                .wrapping_add(past * self.points)
                .wrapping_sub(left),
            turn: past + 1,
            left,
        }
    }

    /// The points that a move took, given what had been spent on each side of it.
    pub(super) const fn paid(&self, before: Spent, after: Spent) -> u32 {
        let had = if before.turn == after.turn {
            before.left
        } else {
            self.points
        };
        had.saturating_sub(after.left)
    }

    /// The time after a move at `price`, which waits for the next turn if it must and it `can_wait`.
    #[inline]
    pub(super) fn after(&self, time: u32, price: Price, can_wait: bool) -> u64 {
        let least_needed = if self.any_left { 1 } else { price.cost };
        let (past, had) = match self.split(time) {
            (past, Some(left)) if left >= least_needed => (past, left),
            (past, _) if can_wait && self.points >= least_needed => (past + 1, self.points),
            _ => return FORBIDDEN,
        };
        if price.ends_turn {
            self.time(past, 0) + 1
        } else {
            self.time(past, had.saturating_sub(price.cost))
        }
    }

    /// `time` on a scale of costs, to which an estimate can be added.
    ///
    /// Where a last point buys any step, that point is worth `last_point`. With no free steps, a
    /// turn with no points left is as good as ended, so both share the next turn's start.
    #[inline]
    pub(super) fn progress(&self, time: u32, last_point: u32, has_free_steps: bool) -> u64 {
        let last_point = if self.any_left { last_point.max(1) } else { 1 };
        let (width, gap) = (u64::from(self.width()), u64::from(has_free_steps));
        let spent_out = width + u64::from(last_point) - 1;
        let (past, left) = self.split(time);
        let this_turn = match left {
            Some(0) => spent_out,
            Some(left) => width - u64::from(left),
            None => spent_out + gap,
        };
        u64::from(past) * (spent_out + 2 * gap) + this_turn
    }
}
