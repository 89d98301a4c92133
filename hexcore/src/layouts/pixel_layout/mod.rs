mod cover;
mod pick;
mod scan;
mod spans;
mod tiled;

use core::hash::{Hash, Hasher};

pub use pick::PixelTerms;
pub use spans::{Span, Spans};

use super::{
    GeometryError, Pixel, Subpixel,
    tile::{Outline, Tile},
};
use crate::{Edge, Hex, Orientation, Vertex};
use pick::Picker;

/// A grid of cells on whole pixels, for panels and tile maps. It is exact and uses no float.
///
/// A tile is given by its width, its height, and the length of the two sides that are upright
/// (pointy) or level (flat). The Tiled editor rounds those sizes before it lays a map out, so
/// use [`PixelLayout::tiled`] for its maps.
///
/// ```
/// use hexcore::{Hex, Orientation, Pixel, PixelLayout};
///
/// const KEYS: PixelLayout =
///     PixelLayout::new(Orientation::Pointy, 32, 32, 16).with_origin(Pixel::new(160, 120));
///
/// assert_eq!(KEYS.hex_at(Pixel::new(174, 131)), Some(Hex::new(0, 1)));
/// assert_eq!(KEYS.center(Hex::new(0, 1)).floor(), Pixel::new(176, 144));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct PixelLayout {
    picker: Picker,
    pub(super) tile: Tile,
    /// The centre of cell (0,0) in half pixels, in the pointy frame.
    pub(super) origin: (i32, i32),
}

/// The picker follows from the rest.
impl Hash for PixelLayout {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.tile, self.origin).hash(hasher);
    }
}

impl PixelLayout {
    /// The largest tile width and height.
    pub const MAX_TILE: i32 = 4096;

    /// The largest magnitude of the origin's x and y.
    pub const MAX_ORIGIN: i32 = 1 << 27;

    /// A layout with cell (0,0) centred on pixel (0,0).
    ///
    /// # Panics
    ///
    /// Where [`PixelLayout::try_new`] gives an error.
    #[track_caller]
    pub const fn new(orientation: Orientation, width: i32, height: i32, side: i32) -> Self {
        GeometryError::or_panic(Self::try_new(orientation, width, height, side))
    }

    /// A layout with cell (0,0) centred on pixel (0,0).
    ///
    /// # Errors
    ///
    /// If a size is not positive, the tile is too large, or the side does not fit in it.
    pub const fn try_new(
        orientation: Orientation,
        width: i32,
        height: i32,
        side: i32,
    ) -> Result<Self, GeometryError> {
        if side <= 0 {
            return Err(GeometryError::NotPositive);
        }
        Self::try_with_any_side(orientation, width, height, side)
    }

    /// [`PixelLayout::try_new`] that also takes a side of 0, which makes diamonds.
    pub(crate) const fn try_with_any_side(
        orientation: Orientation,
        width: i32,
        height: i32,
        side: i32,
    ) -> Result<Self, GeometryError> {
        match Tile::new(orientation, width, height, side) {
            Ok(tile) => Ok(Self::place(tile, (0, 0))),
            Err(error) => Err(error),
        }
    }

    /// This layout with cell (0,0) centred on `origin`.
    ///
    /// # Errors
    ///
    /// Beyond [`PixelLayout::MAX_ORIGIN`].
    pub const fn try_with_origin(self, origin: Pixel) -> Result<Self, GeometryError> {
        self.moved_to(origin.x.saturating_mul(2), origin.y.saturating_mul(2))
    }

    /// This layout with the top left of the box around cell (0,0) on `corner`, as a tile map
    /// places its images. An odd tile then has its centre on a half pixel.
    ///
    /// # Panics
    ///
    /// If the centre is beyond [`PixelLayout::MAX_ORIGIN`].
    #[must_use]
    #[track_caller]
    pub const fn with_top_left(self, corner: Pixel) -> Self {
        GeometryError::or_panic(self.try_with_top_left(corner))
    }

    /// [`PixelLayout::with_top_left`] for a corner that may be too far.
    ///
    /// # Errors
    ///
    /// If the centre is beyond [`PixelLayout::MAX_ORIGIN`].
    pub const fn try_with_top_left(self, corner: Pixel) -> Result<Self, GeometryError> {
        self.moved_to(
            corner.x.saturating_mul(2).saturating_add(self.width()),
            corner.y.saturating_mul(2).saturating_add(self.height()),
        )
    }

    /// This layout with its origin at `x`, `y` half pixels.
    pub(crate) const fn moved_to(self, x: i32, y: i32) -> Result<Self, GeometryError> {
        let limit = 2 * Self::MAX_ORIGIN as u32;
        if x.unsigned_abs() > limit || y.unsigned_abs() > limit {
            return Err(GeometryError::OriginTooFar);
        }
        Ok(Self::place(self.tile, self.orientation().transpose(x, y)))
    }

    pub(super) const fn place(tile: Tile, origin: (i32, i32)) -> Self {
        Self {
            picker: Picker::new(&tile, origin),
            tile,
            origin,
        }
    }

    /// Pointy or flat.
    pub const fn orientation(&self) -> Orientation {
        self.tile.orientation
    }

    /// The full width of a tile.
    pub const fn width(&self) -> i32 {
        self.orientation()
            .transpose(self.tile.width, self.tile.height)
            .0
    }

    /// The full height of a tile.
    pub const fn height(&self) -> i32 {
        self.orientation()
            .transpose(self.tile.width, self.tile.height)
            .1
    }

    /// The length of the upright (pointy) or level (flat) sides.
    pub const fn side(&self) -> i32 {
        self.tile.side
    }

    /// The exact centre of `hex`.
    pub const fn center(&self, hex: Hex) -> Subpixel {
        let (a, b) = self.center_in_halves(hex);
        self.subpixel(2 * a, 2 * b)
    }

    /// The exact corners of `hex`, clockwise, in the order of [`Hex::vertices`].
    pub fn corners(&self, hex: Hex) -> [Subpixel; 6] {
        let (a, b) = self.center_in_halves(hex);
        self.tile
            .corners()
            .map(|corner| self.subpixel(2 * (a + corner.0), 2 * (b + corner.1)))
    }

    /// The exact midpoint of `edge`.
    pub const fn edge_midpoint(&self, edge: Edge) -> Subpixel {
        let (q, r) = edge.sum();
        let (a, b) = self.tile.center(q, r);
        self.subpixel(2 * self.origin.0 + a, 2 * self.origin.1 + b)
    }

    /// The edge nearest to `pixel`, or `None` where [`PixelLayout::hex_at`] gives none.
    pub fn nearest_edge(&self, pixel: Pixel) -> Option<Edge> {
        let hex = self.hex_at(pixel)?;
        Some(hex.edge(self.tile.nearest_side(self.local(hex, pixel), 1)))
    }

    /// The vertex nearest to `pixel`, or `None` where [`PixelLayout::hex_at`] gives none.
    pub fn nearest_vertex(&self, pixel: Pixel) -> Option<Vertex> {
        let hex = self.hex_at(pixel)?;
        Some(hex.vertex(self.tile.nearest_corner(self.local(hex, pixel), 1)))
    }

    /// Whether `pixel` is in `hex` once each of its sides has moved out by `margin` pixels.
    ///
    /// With no margin this is `hex_at(pixel) == Some(hex)`. A margin counts up to
    /// [`PixelLayout::MAX_TILE`], and a slanted side's length is rounded to half a pixel.
    ///
    /// ```
    /// use hexcore::{Hex, Orientation, Pixel, PixelLayout};
    ///
    /// let layout = PixelLayout::new(Orientation::Pointy, 32, 32, 16);
    /// assert_eq!(layout.hex_at_sticky(Pixel::new(18, 0), Hex::ZERO, 4), Some(Hex::ZERO));
    /// assert_eq!(layout.hex_at_sticky(Pixel::new(20, 0), Hex::ZERO, 4), Some(Hex::new(1, 0)));
    /// ```
    pub const fn is_near(&self, hex: Hex, pixel: Pixel, margin: i32) -> bool {
        Outline::new(&self.tile, margin).contains(self.local(hex, pixel))
    }

    /// The centre of `hex` in half pixels, in the pointy frame.
    const fn center_in_halves(&self, hex: Hex) -> (i32, i32) {
        let (a, b) = self.tile.center(hex.q(), hex.r());
        (self.origin.0 + a, self.origin.1 + b)
    }

    /// `pixel` relative to the centre of `hex` in half pixels, in the pointy frame.
    const fn local(&self, hex: Hex, pixel: Pixel) -> (i32, i32) {
        let (a, b) = self.frame(pixel);
        let center = self.center_in_halves(hex);
        (2 * a - center.0, 2 * b - center.1)
    }

    /// `pixel` in the pointy frame.
    const fn frame(&self, pixel: Pixel) -> (i32, i32) {
        let Pixel { x, y } = pixel.bounded();
        self.orientation().transpose(x, y)
    }

    const fn subpixel(&self, a: i32, b: i32) -> Subpixel {
        let (x, y) = self.orientation().transpose(a, b);
        Subpixel::from_quarters([x, y])
    }
}
