//! The functions for slices of any length, on the preferred back end or on a chosen one.

use hexcore::{Hexagon, PackedHex};

use crate::{
    Backend, BatchLayout, LengthError, Points,
    backend::cast,
    kernels::{Contains, FirstHits},
};

/// Sets `inside[i]` to whether point `i` is in `hexagon`, as [`Hexagon::contains`] does.
///
/// # Errors
///
/// If the slices are not equally long.
///
/// ```
/// use hexcore::{Hexagon, Orientation, Point, Size};
///
/// let hexagon = Hexagon::new(Orientation::Flat, Point::ZERO, Size::Circumradius(10.0));
/// let mut inside = [false; 2];
/// hexcore_simd::contains(&hexagon, &[[5.0, 8.0], [9.0, 3.0]], &mut inside)?;
/// assert_eq!(inside, [true, false]);
/// # Ok::<(), hexcore_simd::LengthError>(())
/// ```
pub fn contains<'a>(
    hexagon: &Hexagon,
    points: impl Into<Points<'a>>,
    inside: &mut [bool],
) -> Result<(), LengthError> {
    Backend::best().contains(hexagon, points, inside)
}

/// Sets `hits[i]` to the index of the first of `hexagons` that contains point `i`.
///
/// The time grows with the number of hexagons. For the cells of a grid use [`hexes_at`].
///
/// # Errors
///
/// If the points and `hits` are not equally long.
///
/// ```
/// use hexcore::{Hexagon, Orientation, Point, Size};
///
/// let rings = [1.0, 5.0].map(|r| Hexagon::new(Orientation::Flat, Point::ZERO, Size::Apothem(r)));
/// let mut hits = [None; 3];
/// hexcore_simd::first_hits(&rings, (&[0.0, 3.0, 9.0], &[0.0; 3]), &mut hits)?;
/// assert_eq!(hits, [Some(0), Some(1), None]);
/// # Ok::<(), hexcore_simd::LengthError>(())
/// ```
pub fn first_hits<'a>(
    hexagons: &[Hexagon],
    points: impl Into<Points<'a>>,
    hits: &mut [Option<usize>],
) -> Result<(), LengthError> {
    Backend::best().first_hits(hexagons, points, hits)
}

/// Sets `cells[i]` to the cell under point `i`, as the layout's `hex_at` gives it.
///
/// NaN, infinity and points out of the coordinate range get [`PackedHex::NONE`].
///
/// # Errors
///
/// If the slices are not equally long.
///
/// ```
/// use hexcore::{Hex, Orientation, PackedHex, PixelLayout};
///
/// let tiles = PixelLayout::new(Orientation::Pointy, 32, 32, 16);
/// let mut cells = [PackedHex::NONE; 2];
/// hexcore_simd::hexes_at(&tiles, &[[14, 11], [i32::MAX, 0]], &mut cells)?;
/// assert_eq!(cells.map(PackedHex::get), [Some(Hex::new(0, 1)), None]);
/// # Ok::<(), hexcore_simd::LengthError>(())
/// ```
#[doc(alias("pick", "hex_at"))]
pub fn hexes_at<'a, L: BatchLayout>(
    layout: &L,
    points: impl Into<Points<'a, L::Coordinate>>,
    cells: &mut [PackedHex],
) -> Result<(), LengthError> {
    Backend::best().hexes_at(layout, points, cells)
}

impl Backend {
    /// [`contains`] on this back end.
    ///
    /// # Errors
    ///
    /// If the slices are not equally long.
    pub fn contains<'a>(
        self,
        hexagon: &Hexagon,
        points: impl Into<Points<'a>>,
        inside: &mut [bool],
    ) -> Result<(), LengthError> {
        let points = points.into();
        if let Some(pointy) = Contains::pointy(hexagon) {
            self.run(&pointy, points, inside)
        } else if let Some(flat) = Contains::flat(hexagon) {
            self.run(&flat, points, inside)
        } else {
            self.run(&Contains::turned(hexagon), points, inside)
        }
    }

    /// [`first_hits`] on this back end.
    ///
    /// # Errors
    ///
    /// If the points and `hits` are not equally long.
    pub fn first_hits<'a>(
        self,
        hexagons: &[Hexagon],
        points: impl Into<Points<'a>>,
        hits: &mut [Option<usize>],
    ) -> Result<(), LengthError> {
        self.run(&FirstHits(hexagons), points.into(), hits)
    }

    /// [`hexes_at`] on this back end.
    ///
    /// # Errors
    ///
    /// If the slices are not equally long.
    pub fn hexes_at<'a, L: BatchLayout>(
        self,
        layout: &L,
        points: impl Into<Points<'a, L::Coordinate>>,
        cells: &mut [PackedHex],
    ) -> Result<(), LengthError> {
        layout.pick_on(self, points.into(), cast::cell_bits(cells))
    }
}
