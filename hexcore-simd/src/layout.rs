use hexcore::{
    AffineLayout, Layout, Orientation, PackedHex, PixelLayout, PreciseLayout, TiltedLayout,
};

use crate::{
    Backend, LengthError, Points,
    kernels::{Pick, PickPixels, PickPrecise},
};

/// A layout that picks in batches: [`Layout`], [`AffineLayout`], [`PreciseLayout`],
/// [`PixelLayout`] or [`TiltedLayout`]. The last uses no vectors.
///
/// It is a bound for generic code, and has no methods to call.
///
/// ```
/// use hexcore::PackedHex;
/// use hexcore_simd::{Backend, BatchLayout, Points};
///
/// fn pick<L: BatchLayout>(layout: &L, points: Points<L::Coordinate>, cells: &mut [PackedHex]) {
///     Backend::PORTABLE.hexes_at(layout, points, cells).unwrap();
/// }
/// ```
///
/// What does the work is private:
///
/// ```compile_fail,E0624
/// # use hexcore_simd::{Backend, BatchLayout, Points};
/// fn pick<L: BatchLayout>(layout: &L, points: Points<L::Coordinate>) {
///     layout.pick_on(Backend::PORTABLE, points, &mut []).unwrap();
/// }
/// ```
///
/// No other type can implement it:
///
/// ```compile_fail,E0277
/// struct Mine;
/// impl hexcore_simd::BatchLayout for Mine {
///     type Coordinate = f32;
/// }
/// ```
#[expect(
    private_bounds,
    reason = "a bound gives outside code the methods of a supertrait that is only unnameable"
)]
pub trait BatchLayout: Sealed<Self::Coordinate> {
    /// The type of x and y: `f32`, `f64` or `i32`.
    type Coordinate: Copy + 'static;
}

pub(crate) trait Sealed<T> {
    /// Writes the bits of the `PackedHex` under each point.
    fn pick_on(
        &self,
        backend: Backend,
        points: Points<'_, T>,
        cells: &mut [u32],
    ) -> Result<(), LengthError>;
}

macro_rules! batch_layout {
    ($layout:ident, $coordinate:ident, $kernel:ident $(<$inferred:tt>)?) => {
        impl BatchLayout for $layout {
            type Coordinate = $coordinate;
        }

        impl Sealed<$coordinate> for $layout {
            fn pick_on(
                &self,
                backend: Backend,
                points: Points<'_, $coordinate>,
                cells: &mut [u32],
            ) -> Result<(), LengthError> {
                match self.orientation() {
                    Orientation::Pointy => backend.run(&$kernel::<$($inferred,)? false>::new(self), points, cells),
                    Orientation::Flat => backend.run(&$kernel::<$($inferred,)? true>::new(self), points, cells),
                }
            }
        }
    };
}

batch_layout!(Layout, f32, Pick<_>);
batch_layout!(AffineLayout, f32, Pick<_>);
batch_layout!(PreciseLayout, f64, PickPrecise);
batch_layout!(PixelLayout, i32, PickPixels);

impl BatchLayout for TiltedLayout {
    type Coordinate = i32;
}

/// Its exact test needs more bits than a float lane has.
impl Sealed<i32> for TiltedLayout {
    fn pick_on(
        &self,
        _: Backend,
        pixels: Points<'_, i32>,
        cells: &mut [u32],
    ) -> Result<(), LengthError> {
        pixels.fit(cells)?;
        pixels.map_into(
            cells,
            #[inline(always)]
            |pixel| PackedHex::new(self.hex_at(pixel.into())).to_bits(),
        );
        Ok(())
    }
}
