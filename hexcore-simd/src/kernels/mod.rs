//! The computations, each written once for a vector of any width.

mod contains;
mod first_hits;
mod index;
mod pick;
mod pick_pixels;
mod pick_precise;
mod plane;

use bytemuck::{Pod, cast_slice};

pub(crate) use contains::Contains;
pub(crate) use first_hits::{FirstHits, bits_of, first_hits};
pub(crate) use index::indices;
pub(crate) use pick::Pick;
#[cfg(helium)]
pub(crate) use pick_pixels::Boxes;
pub(crate) use pick_pixels::PickPixels;
pub(crate) use pick_precise::PickPrecise;
pub(crate) use plane::Plane;

#[cfg(helium)]
use crate::backend::helium::TURN;
use crate::{Points, backend::Lanes, points::Storage};

/// The points that a kernel takes at a time. A fixed length leaves no bounds checks in its loop.
pub(crate) const BLOCK: usize = 64;

/// Floats next to this one are whole numbers apart. Adding it to a value within ±2²² rounds the
/// value, and leaves the result in the low bits in two's complement.
pub(crate) const ROUNDER: f32 = 12_582_912.0;

pub(crate) trait Kernel {
    /// The type of x and y. Vectors load an `i32` as its bits.
    type Input: Pod;
    type Output: Copy;

    /// The scalar function, whose answers the other methods must give.
    fn one(&self, point: [Self::Input; 2]) -> Self::Output;

    fn block<V: Lanes, B: Block<Self::Input>>(&self, points: B, output: &mut [Self::Output; BLOCK]);

    /// Runs the points on Helium. False means that the output cannot be trusted.
    #[cfg(helium)]
    fn helium(&self, points: Points<'_, Self::Input>, output: &mut [[Self::Output; TURN]]) -> bool {
        self.each(points, output.as_flattened_mut());
        true
    }

    /// Runs the points one by one.
    #[inline(never)]
    fn each(&self, points: Points<'_, Self::Input>, output: &mut [Self::Output]) {
        points.map_into(
            output,
            #[inline(always)]
            |point| self.one(point),
        );
    }

    /// Runs the whole blocks, and leaves what remains.
    #[inline(always)]
    fn blocks<V: Lanes>(&self, points: Points<'_, Self::Input>, output: &mut [Self::Output]) {
        let output = output.as_chunks_mut().0;
        match points.0 {
            Storage::Interleaved(pairs) => {
                for (pairs, output) in pairs.as_chunks::<BLOCK>().0.iter().zip(output) {
                    self.block::<V, _>(pairs, output);
                }
            }
            Storage::Separate(xs, ys) => {
                let (xs, ys) = (xs.as_chunks::<BLOCK>().0, ys.as_chunks::<BLOCK>().0);
                for (points, output) in xs.iter().zip(ys).zip(output) {
                    self.block::<V, _>(points, output);
                }
            }
        }
    }
}

/// A fixed number of points, interleaved or separate.
pub(crate) trait Block<T>: Copy {
    const INTERLEAVED: bool;

    /// The x and the y of the points from `start` on.
    fn load<V: Lanes>(self, start: usize) -> (V, V);

    /// `load`, with interleaved points in the order of `Lanes::load_pairs_shuffled`.
    #[inline(always)]
    fn load_shuffled<V: Lanes>(self, start: usize) -> (V, V) {
        self.load(start)
    }

    fn point(self, index: usize) -> [T; 2];

    fn points(&self) -> Points<'_, T>;
}

impl<T: Pod, const N: usize> Block<T> for &[[T; 2]; N] {
    const INTERLEAVED: bool = true;

    #[inline(always)]
    fn load_shuffled<V: Lanes>(self, start: usize) -> (V, V) {
        V::load_pairs_shuffled(cast_slice(&self[start..]))
    }

    #[inline(always)]
    fn load<V: Lanes>(self, start: usize) -> (V, V) {
        V::load_pairs(cast_slice(&self[start..]))
    }

    #[inline(always)]
    fn point(self, index: usize) -> [T; 2] {
        self[index]
    }

    #[inline(always)]
    fn points(&self) -> Points<'_, T> {
        (*self).into()
    }
}

impl<T: Pod, const N: usize> Block<T> for (&[T; N], &[T; N]) {
    const INTERLEAVED: bool = false;

    #[inline(always)]
    fn load<V: Lanes>(self, start: usize) -> (V, V) {
        (
            V::load(cast_slice(&self.0[start..])),
            V::load(cast_slice(&self.1[start..])),
        )
    }

    #[inline(always)]
    fn point(self, index: usize) -> [T; 2] {
        [self.0[index], self.1[index]]
    }

    #[inline(always)]
    fn points(&self) -> Points<'_, T> {
        (*self).into()
    }
}

/// Flat is pointy with x and y exchanged, and q and r too.
#[inline(always)]
fn transpose<T>(flat: bool, (first, second): (T, T)) -> (T, T) {
    if flat {
        (second, first)
    } else {
        (first, second)
    }
}
