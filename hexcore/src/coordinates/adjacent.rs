use core::{array, iter::FusedIterator};

use super::{Direction, Hex};

impl Hex {
    /// The six cells around this one, in direction order.
    ///
    /// At the rim of the coordinate range there are fewer.
    #[inline]
    #[doc(alias = "all_neighbors")]
    pub fn neighbors(self) -> Adjacent<Hex, 6> {
        if self.length() < Self::LIMIT as u32 {
            Adjacent::all(self.inner_neighbors())
        } else {
            Adjacent::of_rim(self.rim_neighbors())
        }
    }

    /// The neighbours of a cell that is not on the rim of the coordinate range.
    #[inline(always)]
    pub(crate) fn inner_neighbors(self) -> [Self; 6] {
        six(|way| Self::known(self.q() + way.offset().q(), self.r() + way.offset().r()))
    }

    #[cold]
    fn rim_neighbors(self) -> [Option<Self>; 6] {
        pack(|direction| self.neighbor(direction))
    }

    /// The six cells beyond this one's corners, in direction order.
    ///
    /// At the rim of the coordinate range there are fewer.
    #[doc(alias = "all_diagonals")]
    pub fn diagonals(self) -> Adjacent<Hex, 6> {
        Adjacent::new(Direction::ALL.map(|direction| self.diagonal(direction)))
    }
}

/// The `N` things next to a cell, an edge or a vertex, without those that do not exist.
#[derive(Clone, Debug)]
#[must_use]
pub struct Adjacent<T, const N: usize>(
    /// What exists comes first, so a loop over it is a flat one that the compiler unrolls.
    array::IntoIter<Option<T>, N>,
);

impl<T, const N: usize> Adjacent<T, N> {
    #[inline]
    pub(crate) fn new(items: [Option<T>; N]) -> Self {
        if items.iter().all(Option::is_some) {
            return Self::packed(items);
        }
        core::hint::cold_path();
        let mut items = items.into_iter().flatten();
        Self::packed(array::from_fn(|_| items.next()))
    }

    #[inline(always)]
    pub(crate) fn all(items: [T; N]) -> Self {
        Self::packed(items.map(Some))
    }

    /// For items with no `None` before a `Some`.
    #[inline(always)]
    pub(crate) fn packed(items: [Option<T>; N]) -> Self {
        Self(items.into_iter())
    }
}

impl<T: Copy> Adjacent<T, 6> {
    /// For packed items from a call that is not inlined. They are copied one by one, since a
    /// result that such a call wrote in place would have to be in memory on the usual path too.
    #[inline(always)]
    pub(crate) fn of_rim(items: [Option<T>; 6]) -> Self {
        Self::packed(six(|way| items[way.index()]))
    }
}

/// What `each` gives for the six directions, with every `None` moved to the end.
#[inline(always)]
pub(crate) fn pack<T>(mut each: impl FnMut(Direction) -> Option<T>) -> [Option<T>; 6] {
    let (mut packed, mut len) = ([const { None }; 6], 0);
    for way in Direction::ALL {
        if let (Some(slot), item @ Some(_)) = (packed.get_mut(len), each(way)) {
            (*slot, len) = (item, len + 1);
        }
    }
    packed
}

/// `Direction::ALL.map(each)`, which the compiler does not always inline.
#[inline(always)]
pub(crate) fn six<T>(mut each: impl FnMut(Direction) -> T) -> [T; 6] {
    let [a, b, c, d, e, f] = Direction::ALL;
    [each(a), each(b), each(c), each(d), each(e), each(f)]
}

impl<T, const N: usize> Iterator for Adjacent<T, N> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.0.next()?
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.as_slice().iter().flatten().count();
        (len, Some(len))
    }
}

impl<T, const N: usize> DoubleEndedIterator for Adjacent<T, N> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.0.by_ref().rev().find_map(|item| item)
    }
}

impl<T, const N: usize> ExactSizeIterator for Adjacent<T, N> {}
impl<T, const N: usize> FusedIterator for Adjacent<T, N> {}
