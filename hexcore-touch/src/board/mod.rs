//! Where the keys are.

mod key_set;
mod moves;

use core::ops::Range;

use hexcore::{Hex, Pixel, PixelGrid, PixelLayout, Shape};

pub use key_set::{AllKeys, KeySet};

use crate::{Area, Screen};

/// Which pixels of the screen belong to which key.
///
/// `L` is an upright [`PixelLayout`] or a [`TiltedLayout`](hexcore::TiltedLayout), and `K` the
/// [`KeySet`].
///
/// ```
/// use hexcore_touch::{Board, Screen};
/// use hexcore::{Hex, Orientation, Pixel, PixelLayout, Shape};
///
/// const SCREEN: Screen = Screen::new(320, 240);
/// const LAYOUT: PixelLayout =
///     PixelLayout::new(Orientation::Pointy, 42, 48, 24).with_origin(SCREEN.center());
/// const BOARD: Board = Board::new(LAYOUT, SCREEN).with_shape(Shape::hexagon(1)).with_gap(2);
///
/// assert_eq!(BOARD.keys().count(), 7);
/// assert_eq!(BOARD.key_at(Pixel::new(200, 120)), Some(Hex::new(1, 0)));
/// assert_eq!(BOARD.key_at(Pixel::new(181, 120)), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
pub struct Board<L = PixelLayout, K = AllKeys> {
    screen: Screen,
    viewport: Area,
    gap: u8,
    shape: Option<Shape>,
    layout: L,
    keys: K,
}

impl<L: PixelGrid> Board<L> {
    /// A board with a key on every cell that shows on `screen`.
    ///
    /// The layout, upright or tilted, is in pixels of the picture, after the screen's rotation.
    ///
    /// ```
    /// use hexcore::{Hex, Orientation, Pixel, PixelLayout, Tilt, TiltedLayout};
    /// use hexcore_touch::{Board, Screen};
    ///
    /// const UPRIGHT: PixelLayout = PixelLayout::new(Orientation::Pointy, 42, 48, 24);
    /// const BOARD: Board<TiltedLayout> =
    ///     Board::new(UPRIGHT.tilted(Tilt::from_degrees(16)), Screen::new(800, 480));
    ///
    /// assert_eq!(BOARD.key_at(Pixel::new(404, 116)), Some(Hex::new(10, 0)));
    /// ```
    pub const fn new(layout: L, screen: Screen) -> Self {
        Self {
            screen,
            viewport: screen.area(),
            gap: 0,
            shape: None,
            layout,
            keys: AllKeys,
        }
    }
}

impl<L: PixelGrid, K: KeySet> Board<L, K> {
    /// Keeps only the keys in `keys`, and in the [shape](Self::with_shape) if there is one.
    ///
    /// ```
    /// use hexcore::{Hex, Orientation, PixelLayout};
    /// use hexcore_touch::{Board, Screen};
    ///
    /// let board = Board::new(PixelLayout::new(Orientation::Pointy, 32, 32, 16), Screen::new(320, 240));
    /// assert_eq!(board.with_keys([Hex::new(1, 1), Hex::new(3, 2)]).keys().count(), 2);
    /// assert_eq!(board.with_keys(|key: Hex| key.r() == 1).keys().count(), 10);
    /// ```
    #[must_use]
    pub const fn with_keys<Set: KeySet>(self, keys: Set) -> Board<L, Set> {
        Board {
            screen: self.screen,
            viewport: self.viewport,
            gap: self.gap,
            shape: self.shape,
            layout: self.layout,
            keys,
        }
    }

    /// Puts the same keys somewhere else.
    #[must_use]
    pub const fn with_layout(self, layout: L) -> Self {
        Self { layout, ..self }
    }

    /// Keeps only the keys in `shape`.
    #[must_use]
    pub const fn with_shape(mut self, shape: Shape) -> Self {
        self.shape = Some(shape);
        self
    }

    /// Keeps the board to a part of the screen. Outside it nothing is picked and nothing is drawn,
    /// which leaves room for buttons. The layout is still in pixels of the whole picture.
    #[must_use]
    pub const fn with_viewport(self, viewport: Area) -> Self {
        Self {
            viewport: viewport.clipped(self.screen.width(), self.screen.height()),
            ..self
        }
    }

    /// Gives each key a dead border of `pixels`, where no press starts.
    #[must_use]
    pub const fn with_gap(mut self, pixels: u8) -> Self {
        self.gap = pixels;
        self
    }

    /// Where the cells are.
    pub const fn layout(&self) -> &L {
        &self.layout
    }

    /// The screen.
    pub const fn screen(&self) -> Screen {
        self.screen
    }

    /// The part of the screen that it takes, which is all of it unless you say less.
    pub const fn viewport(&self) -> Area {
        self.viewport
    }

    /// The shape that its keys are kept to, if there is one.
    pub const fn shape(&self) -> Option<Shape> {
        self.shape
    }

    /// The width of each key's dead border, in pixels.
    pub const fn gap(&self) -> u8 {
        self.gap
    }

    /// The key under `pixel`. `None` in a gap, off the board, and outside the viewport.
    pub fn key_at(&self, pixel: Pixel) -> Option<Hex> {
        if !self.screen.is_near_part(&self.viewport, pixel, 0) {
            return None;
        }
        let key = self
            .layout
            .hex_at(pixel)
            .filter(|&cell| self.has_key(cell))?;
        (self.gap == 0 || self.layout.is_inside(key, pixel, self.gap.into())).then_some(key)
    }

    /// How many pixels `pixel` is to the right of the centre of `key`, and below it.
    pub fn offset(&self, key: Hex, pixel: Pixel) -> Pixel {
        let [x, y] = self.layout.center(key).quarters();
        let from = |coordinate: i32, quarters: i32| coordinate.saturating_sub((quarters + 1) >> 2);
        Pixel::new(from(pixel.x, x), from(pixel.y, y))
    }

    /// The keys whose cells show on the screen.
    pub fn keys(&self) -> impl Iterator<Item = Hex> + Clone {
        let last = self.viewport.last();
        let mut cells = last.map(|last| self.layout.hexes_in(self.viewport.top_left(), last));
        core::iter::from_fn(move || {
            (cells.as_mut()?).find(|&cell| self.has_key(cell) && self.shows(cell))
        })
    }

    /// Whether `pixel` is within `margin` of the part of `key` that shows.
    pub(crate) fn is_near(&self, key: Hex, pixel: Pixel, margin: u8) -> bool {
        self.screen.is_near(pixel, margin) && self.layout.is_near(key, pixel, margin.into())
    }

    /// Whether `pixel` is in the screen's box, but outside the viewport.
    pub(crate) const fn is_beside(&self, pixel: Pixel) -> bool {
        self.screen.area().is_near(pixel, 0) && !self.viewport.is_near(pixel, 0)
    }

    /// Whether `cell` has a key, on the screen or off it.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn has_key(&self, cell: Hex) -> bool {
        self.shape.as_ref().is_none_or(|shape| shape.contains(cell)) && self.keys.has(cell)
    }

    /// The x of each pixel in row `y` that is both on the screen and in the viewport.
    pub(crate) fn row(&self, y: i32) -> Range<i32> {
        let (live, xs) = (self.screen.row(y), self.viewport.xs());
        let (start, end) = (live.start.max(xs.start), live.end.min(xs.end));
        if start < end && self.viewport.ys().contains(&y) {
            start..end
        } else {
            xs.start..xs.start
        }
    }

    /// Whether a cell in the viewport has a pixel on the screen itself.
    fn shows(&self, cell: Hex) -> bool {
        !self.screen.is_round()
            || self.layout.spans(cell).any(|span| {
                let (xs, live) = (span.xs(), self.row(span.y));
                xs.start.max(live.start) < xs.end.min(live.end)
            })
    }
}

/// A [`Board`] or a reference to one, as a [`Keypad`](crate::Keypad) holds it. This trait is sealed.
pub trait AsBoard: Sealed + Copy {
    #[doc(hidden)]
    type Layout: PixelGrid;
    #[doc(hidden)]
    type Keys: KeySet;

    #[doc(hidden)]
    fn as_board(&self) -> &Board<Self::Layout, Self::Keys>;
}

pub trait Sealed {}

impl<L, K> Sealed for Board<L, K> {}
impl<L: PixelGrid, K: KeySet> AsBoard for Board<L, K> {
    type Layout = L;
    type Keys = K;

    fn as_board(&self) -> &Self {
        self
    }
}

impl<L, K> Sealed for &Board<L, K> {}
impl<L: PixelGrid, K: KeySet> AsBoard for &Board<L, K> {
    type Layout = L;
    type Keys = K;

    fn as_board(&self) -> &Board<L, K> {
        self
    }
}
