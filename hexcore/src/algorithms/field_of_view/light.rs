//! The light in one sextant, as a sorted list of closed ranges of slopes.
//!
//! Cell `i` of ring `k` lies at slope `i / k`, and the slopes of its outermost corners are ratios
//! of small integers, so shadows are cut exactly.

use core::ops::Range;

use super::FieldOfView;

/// Scratch memory for a [`FieldOfView`]. See there for an example.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ViewSlot {
    pub(super) low: Slope,
    pub(super) high: Slope,
}

impl ViewSlot {
    /// An unused slot. It is all zero bits, so a `static` of them takes no flash.
    pub const EMPTY: Self = Self {
        low: Slope::new(0, 0),
        high: Slope::new(0, 0),
    };

    /// The number of slots that a view of the given radius needs.
    pub const fn needed(radius: u32) -> usize {
        // A shadow is wider than a step along its ring, so `radius + 1` beams fit between them.
        // There is one list for this ring and one for the next.
        2 * (FieldOfView::capped(radius) as usize + 1)
    }

    /// The places along `ring` whose centres this beam lights.
    ///
    /// The spoke that closes a sextant is left out, since it opens the next.
    #[inline]
    pub(super) fn lit(self, ring: u32) -> Range<u32> {
        let at = |slope: Slope| (u32::from(slope.rise) * ring, u32::from(slope.run).max(1));
        let ((low, low_run), (high, high_run)) = (at(self.low), at(self.high));
        low.div_ceil(low_run)..ring.min(high / high_run + 1)
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Slope {
    rise: u16,
    run: u16,
}

impl Slope {
    #[inline]
    pub(super) const fn new(rise: u32, run: u32) -> Self {
        Self {
            rise: rise as u16,
            run: run as u16,
        }
    }

    #[inline]
    const fn is_below(self, other: Self) -> bool {
        (self.rise as u32 * other.run as u32) < other.rise as u32 * self.run as u32
    }

    #[inline]
    pub(super) const fn min(self, other: Self) -> Self {
        if other.is_below(self) { other } else { self }
    }

    #[inline]
    pub(super) const fn max(self, other: Self) -> Self {
        if self.is_below(other) { other } else { self }
    }

    /// The slopes of the outermost corners of a cell. The lower stops at the sextant's edge.
    #[inline]
    pub(super) const fn shadow(place: u32, ring: u32) -> (Self, Self) {
        let (rise, run) = (3 * place, 3 * ring);
        (
            if 2 * place > ring {
                Self::new(rise - 1, run + 1)
            } else {
                Self::new(rise.saturating_sub(2), run - 1)
            },
            if 2 * place < ring {
                Self::new(rise + 2, run + 1)
            } else {
                Self::new(rise + 1, run - 1)
            },
        )
    }
}

pub(super) struct Light<'a> {
    slots: &'a mut [ViewSlot],
    len: usize,
}

impl<'a> Light<'a> {
    #[inline]
    pub(super) fn new(slots: &'a mut [ViewSlot]) -> Self {
        Self { slots, len: 0 }
    }

    #[inline]
    pub(super) fn beams(&self) -> impl Iterator<Item = &ViewSlot> {
        self.slots.iter().take(self.len)
    }

    #[inline]
    pub(super) fn is_dark(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// A beam of no width has a wall on each side, and so is dark.
    #[inline]
    pub(super) fn add(&mut self, low: Slope, high: Slope) {
        debug_assert!(self.len < self.slots.len() || !low.is_below(high));
        if let Some(slot) = self.slots.get_mut(self.len) {
            *slot = ViewSlot { low, high };
            self.len += usize::from(low.is_below(high));
        }
    }
}
