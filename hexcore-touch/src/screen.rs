//! The display's size and rotation.

use core::ops::Range;

use hexcore::Pixel;

use crate::{Area, arithmetic::square_root};

/// How the picture is turned on the glass, numbered as in tslib's `pointercal`.
///
/// Each variant gives the picture's pixel for `(x, y)` on an unrotated `W` by `H` screen.
///
/// See [`Screen`] for an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rotation {
    /// `(x, y)`
    #[default]
    None = 0,
    /// `(y, W-1-x)`
    Clockwise = 1,
    /// `(W-1-x, H-1-y)`
    UpsideDown = 2,
    /// `(H-1-y, x)`
    Counterclockwise = 3,
}

impl Rotation {
    /// Every rotation, in the order of its number.
    pub const ALL: [Self; 4] = [
        Self::None,
        Self::Clockwise,
        Self::UpsideDown,
        Self::Counterclockwise,
    ];

    const fn swaps_axes(self) -> bool {
        matches!(self, Self::Clockwise | Self::Counterclockwise)
    }
}

/// The size of a display, and how its picture is turned.
///
/// A calibration maps to the unrotated screen, so it stays valid when the picture turns.
///
/// ```
/// use hexcore_touch::{Rotation, Screen};
/// use hexcore::Pixel;
///
/// let portrait = Screen::new(320, 240).with_rotation(Rotation::Clockwise);
/// assert_eq!((portrait.width(), portrait.height()), (240, 320));
/// assert_eq!(portrait.rotate(Pixel::new(0, 10)), Pixel::new(10, 319));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Screen {
    // The picture's size, after rotation.
    width: u16,
    height: u16,
    rotation: Rotation,
    round: bool,
}

impl Screen {
    /// An unrotated screen. One with no width or height holds no pixel, and so no key.
    pub const fn new(width: u16, height: u16) -> Self {
        Self {
            width,
            height,
            rotation: Rotation::None,
            round: false,
        }
    }

    /// The same screen with only the largest circle about its middle live, as on a watch.
    ///
    /// ```
    /// use hexcore::Pixel;
    /// use hexcore_touch::Screen;
    ///
    /// let watch = Screen::new(240, 240).round();
    /// assert!(watch.contains(Pixel::new(0, 120)) && !watch.contains(Pixel::new(20, 20)));
    /// ```
    #[must_use]
    pub const fn round(mut self) -> Self {
        self.round = true;
        self
    }

    /// Whether only a circle is live.
    pub const fn is_round(self) -> bool {
        self.round
    }

    /// The same glass with its picture at `rotation`.
    #[must_use]
    pub const fn with_rotation(mut self, rotation: Rotation) -> Self {
        if rotation.swaps_axes() != self.rotation.swaps_axes() {
            (self.width, self.height) = (self.height, self.width);
        }
        Self { rotation, ..self }
    }

    /// The picture's width in pixels.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The picture's height in pixels.
    pub const fn height(self) -> u16 {
        self.height
    }

    /// How the picture is turned.
    pub const fn rotation(self) -> Rotation {
        self.rotation
    }

    /// The middle of the picture.
    pub const fn center(self) -> Pixel {
        Pixel::new(self.width as i32 / 2, self.height as i32 / 2)
    }

    /// The box around the picture.
    pub const fn area(self) -> Area {
        Area::new(0, 0, self.width, self.height)
    }

    /// Whether `pixel` is part of the picture.
    pub const fn contains(self, pixel: Pixel) -> bool {
        self.is_near(pixel, 0)
    }

    /// The picture's pixel for a pixel of the unrotated screen.
    pub const fn rotate(self, pixel: Pixel) -> Pixel {
        let Pixel { x, y } = pixel;
        match self.rotation {
            Rotation::None => pixel,
            Rotation::Clockwise => Pixel::new(y, mirror(x, self.height)),
            Rotation::UpsideDown => Pixel::new(mirror(x, self.width), mirror(y, self.height)),
            Rotation::Counterclockwise => Pixel::new(mirror(y, self.width), x),
        }
    }

    /// The inverse of [`rotate`](Self::rotate).
    pub const fn unrotate(self, pixel: Pixel) -> Pixel {
        let Pixel { x, y } = pixel;
        match self.rotation {
            Rotation::None | Rotation::UpsideDown => self.rotate(pixel),
            Rotation::Clockwise => Pixel::new(mirror(y, self.height), x),
            Rotation::Counterclockwise => Pixel::new(y, mirror(x, self.width)),
        }
    }

    /// Whether `pixel` is in the picture or at most `margin` pixels outside it.
    pub(crate) const fn is_near(&self, pixel: Pixel, margin: u8) -> bool {
        self.is_near_part(&self.area(), pixel, margin)
    }

    /// The same for the `part` of the picture in an area that is within its box.
    #[inline(always)]
    pub(crate) const fn is_near_part(&self, part: &Area, pixel: Pixel, margin: u8) -> bool {
        part.is_near(pixel, margin)
            && (!self.round || is_in_circle(self.width, self.height, pixel, margin as u32))
    }

    /// The x of each pixel in row `y` of the picture.
    pub(crate) fn row(self, y: i32) -> Range<i32> {
        let width = i32::from(self.width);
        if !self.contains(Pixel::new(width / 2, y)) {
            return 0..0;
        }
        if !self.round {
            return 0..width;
        }
        let radius = u32::from(self.width.min(self.height));
        let reach = square_root((radius.pow(2) - from_middle(y, self.height).pow(2)).into()) as i32;
        (width - reach) / 2..(width + reach + 1) / 2
    }
}

/// Whether the middle of `pixel`, which is near the screen, is within `margin` of its circle.
#[cold]
const fn is_in_circle(width: u16, height: u16, pixel: Pixel, margin: u32) -> bool {
    // In half pixels, and no larger than can be squared.
    let diameter = if width < height { width } else { height };
    let radius = diameter.saturating_add(2 * margin as u16) as u32;
    let (x, y) = (from_middle(pixel.x, width), from_middle(pixel.y, height));
    x <= radius && y <= radius && x * x <= radius * radius - y * y
}

/// Half pixels from the middle of an axis to the middle of a pixel.
const fn from_middle(coordinate: i32, length: u16) -> u32 {
    (2 * coordinate + 1 - length as i32).unsigned_abs()
}

/// Wrapping only moves a coordinate from far off one side of the screen to far off the other.
const fn mirror(coordinate: i32, length: u16) -> i32 {
    (length as i32 - 1).wrapping_sub(coordinate)
}
