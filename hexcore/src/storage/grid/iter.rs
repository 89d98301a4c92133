use core::{iter::FusedIterator, ops::Range, slice};

use super::Grid;
use crate::{Hex, Shape, storage::Hexes};

macro_rules! entries {
    ($(#[$attribute:meta])* $name:ident, $inner:ident, $method:ident, $bound:ident $(, $mutable:tt)?) => {
        $(#[$attribute])*
        #[derive(Debug)]
        #[must_use]
        pub struct $name<'a, T>(Hexes, slice::$inner<'a, T>);

        impl<'a, T> $name<'a, T> {
            pub(super) fn new(shape: Shape, values: &'a $($mutable)? [T]) -> Self {
                Self(shape.iter(), values.$method())
            }
        }

        impl<'a, T> Iterator for $name<'a, T> {
            type Item = (Hex, &'a $($mutable)? T);

            #[inline]
            fn next(&mut self) -> Option<Self::Item> {
                Some((self.0.next()?, self.1.next()?))
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.1.size_hint()
            }
        }

        impl<T> DoubleEndedIterator for $name<'_, T> {
            fn next_back(&mut self) -> Option<Self::Item> {
                Some((self.0.next_back()?, self.1.next_back()?))
            }
        }

        impl<T> ExactSizeIterator for $name<'_, T> {}
        impl<T> FusedIterator for $name<'_, T> {}

        impl<'a, T, S: $bound<[T]>> IntoIterator for &'a $($mutable)? Grid<T, S> {
            type Item = (Hex, &'a $($mutable)? T);
            type IntoIter = $name<'a, T>;

            fn into_iter(self) -> Self::IntoIter {
                self.$method()
            }
        }
    };
}

entries!(
    /// The cells and values of [`Grid::iter`].
    #[derive(Clone)]
    Entries, Iter, iter, AsRef
);
entries!(
    /// The cells and values of [`Grid::iter_mut`].
    EntriesMut, IterMut, iter_mut, AsMut, mut
);

/// The rows of [`Grid::rows`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Rows<'a, T> {
    shape: Shape,
    values: &'a [T],
    rows: Range<i32>,
}

impl<'a, T> Rows<'a, T> {
    pub(super) fn new(shape: Shape, values: &'a [T]) -> Self {
        Self {
            shape,
            values,
            rows: 0..shape.rows() as i32,
        }
    }
}

impl<'a, T> Iterator for Rows<'a, T> {
    type Item = &'a [T];

    fn next(&mut self) -> Option<&'a [T]> {
        self.values.get(self.shape.row_indices(self.rows.next()?))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rows.size_hint()
    }
}

impl<T> DoubleEndedIterator for Rows<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.values
            .get(self.shape.row_indices(self.rows.next_back()?))
    }
}

impl<T> ExactSizeIterator for Rows<'_, T> {}
impl<T> FusedIterator for Rows<'_, T> {}
