use hexcore::{Layout, Orientation, PackedHex, PixelLayout};

use crate::{
    Backend, LengthError, Points,
    backend::cast,
    kernels::{Pick, PickPixels},
};

/// A layout that picks in batches: [`Layout`] or [`PixelLayout`]. This trait is sealed.
pub trait BatchLayout: Sealed<Self::Coordinate> {
    /// The type of x and y: `f32` or `i32`.
    type Coordinate: Copy + 'static;
}

impl BatchLayout for Layout {
    type Coordinate = f32;
}

impl BatchLayout for PixelLayout {
    type Coordinate = i32;
}

pub trait Sealed<T> {
    fn pick_on(
        &self,
        backend: Backend,
        points: Points<'_, T>,
        cells: &mut [PackedHex],
    ) -> Result<(), LengthError>;
}

impl Sealed<f32> for Layout {
    fn pick_on(
        &self,
        backend: Backend,
        points: Points<'_, f32>,
        cells: &mut [PackedHex],
    ) -> Result<(), LengthError> {
        let cells = cast::cell_bits(cells);
        match self.orientation() {
            Orientation::Pointy => backend.run(&Pick::<false>::new(self), points, cells),
            Orientation::Flat => backend.run(&Pick::<true>::new(self), points, cells),
        }
    }
}

impl Sealed<i32> for PixelLayout {
    fn pick_on(
        &self,
        backend: Backend,
        pixels: Points<'_, i32>,
        cells: &mut [PackedHex],
    ) -> Result<(), LengthError> {
        let cells = cast::cell_bits(cells);
        match self.orientation() {
            Orientation::Pointy => backend.run(&PickPixels::<false>::new(self), pixels, cells),
            Orientation::Flat => backend.run(&PickPixels::<true>::new(self), pixels, cells),
        }
    }
}
