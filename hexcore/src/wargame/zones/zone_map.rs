//! Zones that are kept up as units move, so that no mover has to read all the others.

use core::fmt;

use super::{Forces, Piece, ZoneRules, rules::Crossing};
use crate::{Direction, Edge, Hex, MapError, Price, Shape, Step, routes::Cost};

/// The memory that a [`ZoneMap`] needs for one cell: eight bytes.
///
/// It counts units. A count that reaches 65,535 stays there until the next [`Forces::survey`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ZoneSlot {
    /// The enemies whose zones cover the cell.
    zones: u16,
    enemies: u16,
    friends: u16,
    /// A bit for each direction in which no zone reaches out of the cell.
    barriers: u8,
}

impl ZoneSlot {
    /// An unused slot. It is all zero bits.
    pub const EMPTY: Self = Self {
        zones: 0,
        enemies: 0,
        friends: 0,
        barriers: 0,
    };
}

/// The enemies of one side and their zones, for all of that side's movers.
///
/// [`Forces::survey`] reads the units once. After that, judging a step and telling of a unit that
/// has moved both take constant time.
///
/// ```
/// use hexcore::wargame::{Forces, Piece, ZoneMap, ZoneRules, ZoneSlot};
/// use hexcore::{ArraySearch, Goal, Hex, Mover, Shape, Turns};
///
/// const MAP: Shape = Shape::parallelogram(6, 2);
/// let mut search = ArraySearch::<{ MAP.len() }>::new(MAP);
/// let mut slots = [ZoneSlot::EMPTY; ZoneMap::needed(MAP)];
/// let units = [Piece::new(Hex::ZERO, 0), Piece::new(Hex::new(2, 1), 1)];
/// let forces = Forces::new(MAP, &units, |&piece| Some(piece));
/// let mut zones = forces.survey(0, &mut slots)?;
///
/// // Each of the two cells beside the enemy ends a turn.
/// let mover = Mover::at(Hex::ZERO).with_turns(Turns::full_cost(9));
/// let route = search.plan(mover, Goal::cell(Hex::new(5, 0)), |step| {
///     zones.price(units[0], ZoneRules::NONE.stop_on_entry(), step, 1)
/// })?;
/// assert_eq!(route.spent().turn, 3);
///
/// forces.update(&mut zones, Some(units[1]), None);
/// assert!(!zones.is_in_zone(Hex::new(2, 0)));
/// # Ok::<(), hexcore::SearchError>(())
/// ```
#[derive(Clone)]
pub struct ZoneMap<S> {
    shape: Shape,
    side: u8,
    /// A bit for each side that is hostile to it.
    hostile: [u8; 32],
    storage: S,
}

impl<U, P: Fn(&U) -> Option<Piece>, B: Fn(Edge) -> bool> Forces<'_, U, P, B> {
    /// The zones that `side` has to heed, in `storage`: an array, a slice or a `Vec`.
    ///
    /// # Errors
    ///
    /// If there are fewer slots than cells.
    pub fn survey<S: AsMut<[ZoneSlot]>>(
        &self,
        side: u8,
        mut storage: S,
    ) -> Result<ZoneMap<S>, MapError> {
        let slots = MapError::take(self.shape.len(), storage.as_mut())?;
        slots.fill(ZoneSlot::EMPTY);
        if self.is_barrier.is_some() {
            self.mark_barriers(slots);
        }
        let mut hostile = [0; _];
        for other in (0..=u8::MAX).filter(|&other| self.are_hostile(side, other)) {
            hostile[usize::from(other / 8)] |= 1 << (other % 8);
        }
        let mut zones = ZoneMap {
            shape: self.shape,
            side,
            hostile,
            storage,
        };
        for piece in self.pieces() {
            self.update(&mut zones, None, Some(piece));
        }
        Ok(zones)
    }

    /// Asks about each hexside once. One on a seam has a name on each border, and is asked by both.
    fn mark_barriers(&self, slots: &mut [ZoneSlot]) {
        for (index, hex) in self.shape.iter().enumerate() {
            let mut bar = |index: usize, way: Direction| {
                if let Some(slot) = slots.get_mut(index) {
                    slot.barriers |= 1 << way.index();
                }
            };
            for (way, (to, beyond)) in Direction::ALL.into_iter().zip(self.shape.around(hex)) {
                let is_shared = hex.delta_to(to) == Hex::ZERO.delta_to(way.offset());
                let is_asked = beyond < self.shape.len() && (way.index() < 3 || !is_shared);
                if is_asked && self.bars(Step::new(hex, to, way)) {
                    bar(index, way);
                    if is_shared {
                        bar(beyond, way.opposite());
                    }
                }
            }
        }
    }

    /// Tells `zones` that a unit that was `before` is now `after`. `None` is out of play.
    ///
    /// It goes by the alliances and barriers of the survey, and reads no other unit, so these forces
    /// may be made from an empty slice. If the alliances or the barriers change, survey again.
    pub fn update(
        &self,
        zones: &mut ZoneMap<impl AsMut<[ZoneSlot]>>,
        before: Option<Piece>,
        after: Option<Piece>,
    ) {
        let (shape, hostile, slots) = (zones.shape, &zones.hostile, zones.storage.as_mut());
        for (piece, change) in [(before, -1), (after, 1)] {
            let Some(piece) = piece.filter(|piece| shape.contains(piece.hex)) else {
                continue;
            };
            let here = shape.index_of(piece.hex).and_then(|index| slots.get(index));
            let barriers = here.map_or(0, |slot| slot.barriers);
            let mut count = |hex, field: fn(&mut ZoneSlot) -> &mut u16| {
                let slot = shape.index_of(hex).and_then(|index| slots.get_mut(index));
                if let Some(count) = slot.map(field).filter(|count| **count < u16::MAX) {
                    *count = count.saturating_add_signed(change);
                }
            };
            if hostile[usize::from(piece.side / 8)] >> (piece.side % 8) & 1 == 0 {
                count(piece.hex, |slot| &mut slot.friends);
                continue;
            }
            count(piece.hex, |slot| &mut slot.enemies);
            let is_open = |way: &Direction| piece.has_zone && barriers >> way.index() & 1 == 0;
            let ways = Direction::ALL.into_iter().filter(is_open);
            for hex in ways.filter_map(|way| shape.neighbor(piece.hex, way)) {
                count(hex, |slot| &mut slot.zones);
            }
        }
    }
}

/// A [`ZoneMap`] that owns a `Vec`.
#[cfg(feature = "alloc")]
pub type VecZoneMap = ZoneMap<alloc::vec::Vec<ZoneSlot>>;

#[cfg(feature = "alloc")]
impl VecZoneMap {
    /// [`Forces::survey`], into a new `Vec`.
    pub fn new_vec<U>(
        forces: &Forces<'_, U, impl Fn(&U) -> Option<Piece>, impl Fn(Edge) -> bool>,
        side: u8,
    ) -> Self {
        let slots = alloc::vec![ZoneSlot::EMPTY; ZoneMap::needed(forces.shape)];
        forces
            .survey(side, slots)
            .expect("there is a slot for each cell")
    }
}

impl ZoneMap<()> {
    /// The number of slots that [`Forces::survey`] needs on `shape`.
    pub const fn needed(shape: Shape) -> usize {
        shape.len()
    }
}

impl<S> ZoneMap<S> {
    /// Gives the storage back, for the next survey.
    pub fn into_storage(self) -> S {
        self.storage
    }
}

impl<S: AsRef<[ZoneSlot]>> ZoneMap<S> {
    /// Whether an enemy's zone covers `hex`, whatever the rules make of that.
    #[inline]
    pub fn is_in_zone(&self, hex: Hex) -> bool {
        self.slot(hex).zones > 0
    }

    /// Whether any unit stands in `hex`, of whatever side.
    #[inline]
    pub fn is_occupied(&self, hex: Hex) -> bool {
        let slot = self.slot(hex);
        slot.enemies > 0 || slot.friends > 0
    }

    /// [`Movement::price`](super::Movement::price) for `mover`, which is a unit of this side as the
    /// map last heard of it.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn price(
        &self,
        mover: Piece,
        rules: ZoneRules,
        step: Step,
        base: impl Cost,
    ) -> Option<Price> {
        // The mover is no friend of its own.
        let has_friend = |hex, slot: ZoneSlot| slot.friends > u16::from(hex == mover.hex);
        let in_zone = |hex, slot: ZoneSlot| {
            (slot.zones > 0) & !(rules.friends_cancel & has_friend(hex, slot))
        };
        let (from, to) = (self.slot(step.from), self.slot(step.to));
        let crossing = Crossing {
            leaves_zone: in_zone(step.from, from),
            enters_zone: in_zone(step.to, to),
            meets_enemy: to.enemies > 0,
            meets_friend: has_friend(step.to, to),
            is_pivot: step.is_pivot(),
        };
        rules.heeded_by(mover).price(crossing, base.into())
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn slot(&self, hex: Hex) -> ZoneSlot {
        let index = self.shape.index_of(hex);
        let slot = index.and_then(|index| self.storage.as_ref().get(index));
        slot.copied().unwrap_or(ZoneSlot::EMPTY)
    }
}

impl<S> fmt::Debug for ZoneMap<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ZoneMap")
            .field("shape", &self.shape)
            .field("side", &self.side)
            .finish_non_exhaustive()
    }
}
