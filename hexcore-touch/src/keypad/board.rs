use core::iter::FusedIterator;

use hexcore::{Hex, Pixel, PixelLayout, Shape, iter::PixelCover};

use crate::Screen;

/// Which pixels of the screen belong to which key.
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
pub struct Board {
    screen: Screen,
    gap: u8,
    shape: Option<Shape>,
    layout: PixelLayout,
}

impl Board {
    /// A board with a key on every cell that shows on `screen`.
    ///
    /// The layout is in pixels of the picture, after the screen's rotation.
    pub const fn new(layout: PixelLayout, screen: Screen) -> Self {
        Self {
            screen,
            gap: 0,
            shape: None,
            layout,
        }
    }

    /// Keeps only the keys in `shape`.
    #[must_use]
    pub const fn with_shape(self, shape: Shape) -> Self {
        Self {
            shape: Some(shape),
            ..self
        }
    }

    /// Gives each key a dead border of `pixels`, where no press starts.
    #[must_use]
    pub const fn with_gap(self, pixels: u8) -> Self {
        Self {
            gap: pixels,
            ..self
        }
    }

    /// Where the cells are.
    pub const fn layout(&self) -> &PixelLayout {
        &self.layout
    }

    /// The screen.
    pub const fn screen(&self) -> Screen {
        self.screen
    }

    /// The width of each key's dead border, in pixels.
    pub const fn gap(&self) -> u8 {
        self.gap
    }

    /// The key under `pixel`. `None` in a gap, off the board and off the screen.
    pub fn key_at(&self, pixel: Pixel) -> Option<Hex> {
        if !self.screen.contains(pixel) {
            return None;
        }
        let key = self.layout.hex_at(pixel).filter(|&cell| self.has(cell))?;
        (self.gap == 0 || self.layout.is_inside(key, pixel, self.gap.into())).then_some(key)
    }

    /// The keys whose cells show on the screen.
    pub fn keys(&self) -> Keys<'_> {
        let last = Pixel::new(
            i32::from(self.screen.width()) - 1,
            i32::from(self.screen.height()) - 1,
        );
        let cells = self
            .screen
            .contains(last)
            .then(|| self.layout.hexes_in(Pixel::ZERO, last));
        Keys { board: self, cells }
    }

    /// Whether `pixel` is within `margin` of the part of `key` that shows.
    pub(super) fn is_near(&self, key: Hex, pixel: Pixel, margin: u8) -> bool {
        self.screen.is_near(pixel, margin) && self.layout.is_near(key, pixel, margin.into())
    }

    pub(crate) fn has(&self, cell: Hex) -> bool {
        self.shape.as_ref().is_none_or(|shape| shape.contains(cell))
    }
}

/// The iterator of [`Board::keys`].
#[derive(Clone, Debug)]
pub struct Keys<'a> {
    board: &'a Board,
    cells: Option<PixelCover>,
}

impl Iterator for Keys<'_> {
    type Item = Hex;

    fn next(&mut self) -> Option<Hex> {
        self.cells.as_mut()?.find(|&cell| self.board.has(cell))
    }
}

impl FusedIterator for Keys<'_> {}
