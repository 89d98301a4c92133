use hexcore::{Hex, Orientation, Pixel, PixelLayout};
use hexcore_touch::Board;

use super::{Launcher, MAP};
use crate::apps::App;

const CENTER: Pixel = Launcher::SCREEN.center();
const LAYOUT: PixelLayout = PixelLayout::new(Orientation::Pointy, 72, 84, 42).with_origin(CENTER);
const BOARD: Board = Board::new(LAYOUT, Launcher::SCREEN)
    .with_shape(MAP)
    .with_gap(3);

/// Which part of the map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Camera {
    /// From the screen's centre to the map's.
    pub(super) pan: Pixel,
    /// The size of the icons, from 50 to 200 percent.
    pub(super) zoom: u32,
}

impl Camera {
    pub(super) const HOME: Self = Self {
        pan: Pixel::ZERO,
        zoom: 100,
    };

    /// A camera that goes no further than the icons on the map's rim.
    fn new(pan: Pixel, zoom: u32) -> Self {
        let [x, y] = [2 * LAYOUT.width(), 3 * LAYOUT.side()].map(|rim| rim * zoom as i32 / 100);
        let pan = Pixel::new(pan.x.clamp(-x, x), pan.y.clamp(-y, y));
        Self { pan, zoom }
    }

    pub(super) fn dragged(self, by: Pixel) -> Self {
        Self::new(self.pan + by, self.zoom)
    }

    pub(super) fn pinched(self, about: Pixel, percent: u32) -> Self {
        let percent = percent.clamp(5_000u32.div_ceil(self.zoom), 20_000 / self.zoom);
        self.board().zoomed(about, percent).map_or(self, |board| {
            let pan = BOARD.offset(Hex::ZERO, board.layout().origin().floor());
            Self::new(pan, (self.zoom * percent + 50) / 100)
        })
    }

    pub(super) fn board(self) -> Board {
        let zoomed = BOARD.zoomed(CENTER, self.zoom);
        zoomed
            .and_then(|board| board.panned(self.pan))
            .unwrap_or(BOARD)
    }
}
