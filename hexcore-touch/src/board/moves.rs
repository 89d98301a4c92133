//! Pan and zoom.

use hexcore::{GeometryError, Hex, Pixel, PixelGrid, PixelLayout};

use super::{Board, KeySet};

impl<L: PixelGrid, K: KeySet> Board<L, K> {
    /// The same board with its keys moved across the screen `by` so many pixels.
    ///
    /// # Errors
    ///
    /// If that takes cell (0,0) beyond [`PixelLayout::MAX_ORIGIN`].
    pub fn panned(self, by: Pixel) -> Result<Self, GeometryError> {
        Ok(self.with_layout(shifted(self.layout, by.x.into(), by.y.into())?))
    }

    /// The same board with its keys at `percent` of their size. What is `about` a pixel stays there.
    ///
    /// Tiles have whole sizes, so through a pinch, zoom the board that it began with each time.
    /// Zooming the last result would add up the rounding. The gap keeps its width.
    ///
    /// ```
    /// use hexcore::{Hex, Orientation, Pixel, PixelLayout};
    /// use hexcore_touch::{Board, Screen};
    ///
    /// let board = Board::new(PixelLayout::new(Orientation::Pointy, 32, 32, 16), Screen::new(320, 240));
    /// let closer = board.zoomed(Pixel::new(160, 96), 150)?;
    /// assert_eq!(closer.layout().width(), 48);
    /// assert_eq!(closer.key_at(Pixel::new(160, 96)), board.key_at(Pixel::new(160, 96)));
    /// # Ok::<(), hexcore::GeometryError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a tile would vanish or be too large, or cell (0,0) would be too far away.
    pub fn zoomed(self, about: Pixel, percent: u32) -> Result<Self, GeometryError> {
        let scale = |length: i32| (i64::from(length) * i64::from(percent) + 50).div_euclid(100);
        let size = |length| i32::try_from(scale(length)).unwrap_or(i32::MAX);
        let tile = self.layout.upright();
        let (width, height, side) = (size(tile.width()), size(tile.height()), size(tile.side()));
        if (width, height, side) == (tile.width(), tile.height(), tile.side()) {
            return Ok(self);
        }
        let tile = PixelLayout::try_new(tile.orientation(), width, height, side.max(1))?;
        let layout = self.layout.with_upright(tile);

        // Rounded sizes are not quite in proportion, so measure from the cell under `about`.
        let anchor = self.layout.hex_at(about).unwrap_or(Hex::ZERO);
        let (offset, center) = (self.offset(anchor, about), layout.center(anchor).floor());
        let x = i64::from(about.x) - scale(offset.x) - i64::from(center.x);
        let y = i64::from(about.y) - scale(offset.y) - i64::from(center.y);
        Ok(self.with_layout(shifted(layout, x, y)?))
    }
}

fn shifted<L: PixelGrid>(layout: L, x: i64, y: i64) -> Result<L, GeometryError> {
    // The tile's corner is on a whole pixel whenever its centre is not.
    let upright = layout.upright();
    let [quarters_x, quarters_y] = upright.origin().quarters();
    let moved = |quarters: i32, by: i64| {
        i32::try_from(i64::from(quarters >> 2) + by).map_err(|_| GeometryError::OriginTooFar)
    };
    if (quarters_x | quarters_y) & 3 == 0 {
        return layout.try_with_origin(Pixel::new(moved(quarters_x, x)?, moved(quarters_y, y)?));
    }
    let corner = Pixel::new(
        moved(quarters_x - 2 * upright.width(), x)?,
        moved(quarters_y - 2 * upright.height(), y)?,
    );
    Ok(layout.with_upright(upright.try_with_top_left(corner)?))
}
