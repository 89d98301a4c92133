//! The sizes that a camera's cells can have.

use hexcore::{Orientation, Pixel, PixelLayout};

use super::{Place, parts};
use crate::arithmetic::divide;

/// What lets a camera zoom.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lens {
    orientation: Orientation,
    /// A cell's width, height and side at 100%.
    sizes: [i32; 3],
    zooms: [u16; 2],
    // The code is behind pointers, so that a camera with no lens does not link it.
    tile: fn(&Self, u16) -> Option<PixelLayout>,
    zoomed: fn(&Self, Place, Pixel, u32) -> Place,
}

impl Lens {
    /// A lens that takes `layout` as 100%.
    pub(super) const fn new(layout: &PixelLayout) -> Self {
        Self {
            orientation: layout.orientation(),
            sizes: [layout.width(), layout.height(), layout.side()],
            zooms: [100, 100],
            tile,
            zoomed,
        }
    }

    pub(super) fn with_zooms(self, least: u16, most: u16) -> Self {
        let zooms = [least.min(most), least.max(most)];
        Self { zooms, ..self }
    }

    /// The layout at `zoom`, with cell (0,0) on pixel (0,0), unless its cells vanish or are too large.
    pub(super) fn tile(&self, zoom: u16) -> Option<PixelLayout> {
        (self.tile)(self, zoom)
    }

    /// `place` as near to `percent` as it can go, with what is `about` a pixel still there.
    pub(super) fn zoomed(&self, place: Place, about: Pixel, percent: u32) -> Place {
        (self.zoomed)(self, place, about, percent)
    }
}

fn tile(lens: &Lens, zoom: u16) -> Option<PixelLayout> {
    let [width, height, side] = lens.sizes.map(|size| (size * i32::from(zoom) + 50) / 100);
    PixelLayout::try_new(lens.orientation, width, height, side.max(1)).ok()
}

fn zoomed(lens: &Lens, place: Place, about: Pixel, percent: u32) -> Place {
    let zoom = percent.min(lens.zooms[1].into()).max(lens.zooms[0].into()) as u16;
    let (Some(old), Some(new)) = (tile(lens, place.zoom), tile(lens, zoom)) else {
        return place;
    };
    // Tiles have whole sizes, so the map grows by what they did and not by the percentage.
    let (about, old, new) = (parts(about.into()), spacing(&old), spacing(&new));
    let origin = [0, 1].map(|axis| {
        let grown = (place.origin[axis] - about[axis]) * new[axis];
        about[axis] + divide(grown, old[axis].max(1), 0)
    });
    Place { origin, zoom }
}

/// Lengths in proportion to the distance between cells, across and down.
fn spacing(tile: &PixelLayout) -> [i64; 2] {
    match tile.orientation() {
        Orientation::Pointy => [tile.width(), tile.height() + tile.side()],
        Orientation::Flat => [tile.width() + tile.side(), tile.height()],
    }
    .map(i64::from)
}
