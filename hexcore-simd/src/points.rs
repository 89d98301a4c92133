use core::ops::Range;

use hexcore::{Pixel, Point};

use crate::{LengthError, backend::cast};

/// A borrowed list of points, in the numbers that their layout takes: `f32`, `f64` or `i32`.
///
/// The slice functions convert their argument, so this type seldom needs naming. Pass a reference
/// to a slice, array or `Vec` of `[x, y]`, or a pair of references to the x and the y values.
/// Other slices are borrowed too, with no copy:
///
/// | You have | Pass |
/// |---|---|
/// | `&[Point]` | [`Points::from_points(points)`](Points::from_points) |
/// | `&[Pixel]` | [`Points::from_pixels(pixels)`](Points::from_pixels) |
/// | `&[glam::Vec2]` | `bytemuck::cast_slice::<_, [f32; 2]>(points)`, with glam's `bytemuck` feature |
///
/// ```
/// use hexcore::{Hexagon, Orientation, Point, Size};
/// use hexcore_simd::{Points, contains};
///
/// let hexagon = Hexagon::new(Orientation::Flat, Point::ZERO, Size::Circumradius(10.0));
/// let mut inside = [false; 2];
/// contains(&hexagon, &vec![[5.0, 8.0], [9.0, 3.0]], &mut inside)?;
/// contains(&hexagon, (&[5.0, 9.0], &[8.0, 3.0]), &mut inside)?;
/// let points = [Point::new(5.0, 8.0), Point::new(9.0, 3.0)];
/// contains(&hexagon, Points::from_points(&points), &mut inside)?;
/// assert_eq!(inside, [true, false]);
/// # Ok::<(), hexcore_simd::LengthError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Points<'a, T = f32>(pub(crate) Storage<'a, T>);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Storage<'a, T> {
    Interleaved(&'a [[T; 2]]),
    Separate(&'a [T], &'a [T]),
}

impl<'a> Points<'a, f32> {
    /// Borrows a slice of [`Point`].
    pub fn from_points(points: &'a [Point]) -> Self {
        cast::points(points).into()
    }
}

impl<'a> Points<'a, i32> {
    /// Borrows a slice of [`Pixel`].
    pub fn from_pixels(pixels: &'a [Pixel]) -> Self {
        cast::pixels(pixels).into()
    }
}

impl<T: Copy> Points<'_, T> {
    pub(crate) fn len(self) -> Result<usize, LengthError> {
        match self.0 {
            Storage::Interleaved(pairs) => Ok(pairs.len()),
            Storage::Separate(xs, ys) if xs.len() == ys.len() => Ok(xs.len()),
            Storage::Separate(xs, ys) => Err(LengthError::Coordinates {
                xs: xs.len(),
                ys: ys.len(),
            }),
        }
    }

    /// Fills `output` with the answers to the points, one by one.
    #[inline(always)]
    pub(crate) fn map_into<O>(self, output: &mut [O], answer: impl Fn([T; 2]) -> O) {
        // The compiler would make Helium's vectors of these loops, and lose subnormal numbers.
        let keep_scalar = || {
            if cfg!(helium) {
                core::hint::black_box(());
            }
        };
        match self.0 {
            Storage::Interleaved(pairs) => {
                for (&point, output) in pairs.iter().zip(output) {
                    *output = answer(point);
                    keep_scalar();
                }
            }
            Storage::Separate(xs, ys) => {
                for ((&x, &y), output) in xs.iter().zip(ys).zip(output) {
                    *output = answer([x, y]);
                    keep_scalar();
                }
            }
        }
    }

    /// Checks that `output` has a slot for each point.
    #[inline]
    pub(crate) fn fit<O>(self, output: &[O]) -> Result<(), LengthError> {
        let (points, output) = (self.len()?, output.len());
        if points == output {
            Ok(())
        } else {
            Err(LengthError::Output { points, output })
        }
    }

    /// The points in `range`, or none if it reaches past the end. That leaves no panic to link.
    #[inline]
    pub(crate) fn slice(self, range: Range<usize>) -> Self {
        Self(match self.0 {
            Storage::Interleaved(pairs) => Storage::Interleaved(pairs.get(range).unwrap_or(&[])),
            Storage::Separate(xs, ys) => Storage::Separate(
                xs.get(range.clone()).unwrap_or(&[]),
                ys.get(range).unwrap_or(&[]),
            ),
        })
    }
}

impl<'a, T, P: AsRef<[[T; 2]]> + ?Sized> From<&'a P> for Points<'a, T> {
    fn from(pairs: &'a P) -> Self {
        Self(Storage::Interleaved(pairs.as_ref()))
    }
}

impl<'a, T, X, Y> From<(&'a X, &'a Y)> for Points<'a, T>
where
    X: AsRef<[T]> + ?Sized,
    Y: AsRef<[T]> + ?Sized,
{
    fn from((xs, ys): (&'a X, &'a Y)) -> Self {
        Self(Storage::Separate(xs.as_ref(), ys.as_ref()))
    }
}
