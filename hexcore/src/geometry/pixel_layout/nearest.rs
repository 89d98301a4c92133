use super::{PixelLayout, Tile};
use crate::{Edge, Hex, Pixel, Vertex, geometry::quadrant::Quadrant};

impl PixelLayout {
    /// The edge nearest to `pixel`, or `None` where [`PixelLayout::hex_at`] gives none.
    pub fn nearest_edge(&self, pixel: Pixel) -> Option<Edge> {
        let (hex, quadrant, a, b) = self.fold(pixel)?;
        let (Tile { width, height, .. }, cap) = (self.tile, self.tile.cap());
        // Squared distances, both multiplied by the squared length of the slanted side.
        let to_slanted = square((height - b) * width - a * cap);
        let to_upright = square(width - a) * (square(width) + square(cap));
        Some(hex.edge(quadrant.side(to_slanted < to_upright)))
    }

    /// The vertex nearest to `pixel`, or `None` where [`PixelLayout::hex_at`] gives none.
    pub fn nearest_vertex(&self, pixel: Pixel) -> Option<Vertex> {
        let (hex, quadrant, a, b) = self.fold(pixel)?;
        let Tile {
            width,
            height,
            side,
            ..
        } = self.tile;
        let to_tip = square(a) + square(height - b);
        Some(hex.vertex(quadrant.corner(to_tip < square(width - a) + square(side - b))))
    }

    fn fold(&self, pixel: Pixel) -> Option<(Hex, Quadrant, i32, i32)> {
        let hex = self.hex_at(pixel)?;
        let (a, b) = self.local(hex, pixel);
        let quadrant = Quadrant {
            orientation: self.orientation(),
            right: a >= 0,
            below: b >= 0,
        };
        Some((hex, quadrant, a.abs(), b.abs()))
    }
}

fn square(value: i32) -> i64 {
    i64::from(value) * i64::from(value)
}
