//! Any number of held keys, with no heap.

use heapless::Vec;
use hexcore::Hex;

/// A set of keys that can be read many times, in links on the stack.
pub(super) struct Chain<'a> {
    keys: Vec<Hex, 16>,
    earlier: Option<&'a Chain<'a>>,
}

impl Chain<'_> {
    /// Calls `then` with the set of `keys`. Each 16 of them take one frame of stack.
    pub(super) fn of<T>(
        keys: impl IntoIterator<Item = Hex>,
        then: impl FnOnce(&Chain<'_>) -> T,
    ) -> T {
        Chain::extend(None, &mut keys.into_iter(), then)
    }

    fn extend<T>(
        earlier: Option<&Chain<'_>>,
        keys: &mut dyn Iterator<Item = Hex>,
        then: impl FnOnce(&Chain<'_>) -> T,
    ) -> T {
        let mut link = Chain {
            keys: Vec::new(),
            earlier,
        };
        while !link.keys.is_full() {
            match keys.next() {
                Some(key) if link.contains(key) => {}
                Some(key) => _ = link.keys.push(key),
                None => return then(&link),
            }
        }
        Chain::extend(Some(&link), keys, then)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Hex> {
        core::iter::successors(Some(self), |link| link.earlier)
            .flat_map(|link| link.keys.iter().copied())
    }

    pub(super) fn contains(&self, key: Hex) -> bool {
        self.iter().any(|other| other == key)
    }
}

/// What a view keeps of the lit keys that it has no room to list: where they are, and enough to
/// tell whether they have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Crowd {
    min: [i32; 2],
    max: [i32; 2],
    /// The sum of the keys' hashes. `None` while they are half drawn.
    fingerprint: Option<u64>,
}

impl Crowd {
    pub(super) fn of(keys: impl Iterator<Item = Hex>) -> Option<Self> {
        keys.fold(None, |crowd, key| Some(Self::with(crowd, key)))
    }

    /// `crowd` and one more key.
    pub(super) fn with(crowd: Option<Self>, key: Hex) -> Self {
        let cell = [key.q(), key.r()];
        let (min, max) = crowd.map_or((cell, cell), |crowd| (crowd.min, crowd.max));
        let sum = crowd.map_or(Some(0), |crowd| crowd.fingerprint);
        Self {
            min: [min[0].min(cell[0]), min[1].min(cell[1])],
            max: [max[0].max(cell[0]), max[1].max(cell[1])],
            fingerprint: sum.map(|sum| sum.wrapping_add(hash(key))),
        }
    }

    /// The same keys while a failing target may leave some of them lit and some not.
    pub(super) fn half_drawn(self) -> Self {
        Self {
            fingerprint: None,
            ..self
        }
    }

    pub(super) fn may_have(&self, key: Hex) -> bool {
        (self.min[0]..=self.max[0]).contains(&key.q())
            && (self.min[1]..=self.max[1]).contains(&key.r())
    }
}

/// Steele, Lea and Flood's SplitMix64, so that sums of different sets all but never agree.
fn hash(key: Hex) -> u64 {
    let mut bits = (u64::from(key.q() as u32) << 32 | u64::from(key.r() as u32))
        .wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
