use super::GeometryError;

/// A position or a vector in `f32`.
///
/// Queries such as [`Layout::hex_at`](crate::Layout::hex_at) accept whatever converts into
/// `[f32; 2]`: this type, a tuple, and the points of glam, nalgebra, macroquad and mint.
/// Constructors take this type, so that they can be `const`.
///
/// ```
/// use hexcore::Point;
///
/// assert_eq!(<[f32; 2]>::from(Point::new(1.0, 2.0)), [1.0, 2.0]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Point {
    /// Grows to the right.
    pub x: f32,
    /// Grows down the screen, or up it in a [`y_up`](crate::Layout::y_up) layout.
    pub y: f32,
}

impl Point {
    /// The point (0,0).
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The point at `x`, `y`.
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// `[x, y]`, which other crates' points are made from.
    #[inline]
    pub const fn to_array(self) -> [f32; 2] {
        [self.x, self.y]
    }

    pub(super) const fn finite(self) -> Result<Self, GeometryError> {
        if self.x.is_finite() && self.y.is_finite() {
            Ok(self)
        } else {
            Err(GeometryError::NotFinite)
        }
    }
}

impl From<[f32; 2]> for Point {
    #[inline]
    fn from([x, y]: [f32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [f32; 2] {
    #[inline]
    fn from(point: Point) -> Self {
        point.to_array()
    }
}
