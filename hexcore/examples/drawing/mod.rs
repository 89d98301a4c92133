//! The SVG parts of a wargame map that both examples draw.

use hexcore::{Hex, Layout, Orientation, Point, Shape, Size, wargame::LabelFormat};
use svg::{
    Document,
    node::element::{Polygon, Polyline, Text},
};

pub(crate) const LAYOUT: Layout = Layout::new(Orientation::Flat, Size::Circumradius(30.0));

/// An empty page that fits `map`, with `footer` more units below it.
pub(crate) fn page(map: Shape, footer: f32) -> Document {
    let corners = map.iter().flat_map(|hex| LAYOUT.corners(hex));
    let (right, bottom) = corners.fold((0_f32, 0_f32), |(x, y), corner| {
        (x.max(corner.x), y.max(corner.y))
    });
    let (left, top) = (-36.0, -32.0);
    let (width, height) = (
        (right + 6.0 - left).ceil(),
        (bottom + 6.0 + footer - top).ceil(),
    );
    Document::new()
        .set("viewBox", (left, top, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("text-anchor", "middle")
        .add(
            svg::node::element::Rectangle::new()
                .set("x", left)
                .set("y", top)
                .set("width", width)
                .set("height", height)
                .set("fill", "white"),
        )
}

pub(crate) fn cell(hex: Hex, fill: &str) -> Polygon {
    Polygon::new()
        .set("points", points(LAYOUT.corners(hex)))
        .set("fill", fill)
}

pub(crate) fn line(through: impl IntoIterator<Item = Point>, color: &str, width: f32) -> Polyline {
    Polyline::new()
        .set("points", points(through))
        .set("fill", "none")
        .set("stroke", color)
        .set("stroke-width", width)
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
}

pub(crate) fn text(content: impl ToString, at: Point, size: u32, color: &str) -> Text {
    Text::new(content.to_string())
        .set("x", at.x.round())
        .set("y", at.y.round())
        .set("font-size", size)
        .set("fill", color)
}

/// The point `down` units below the centre of `hex`.
pub(crate) fn below(hex: Hex, down: f32) -> Point {
    let center = LAYOUT.center(hex);
    Point::new(center.x, center.y + down)
}

/// The label at the top of a cell.
pub(crate) fn label(hex: Hex) -> Text {
    text(
        LabelFormat::DEFAULT.label(hex).as_deref().unwrap_or(""),
        below(hex, -16.0),
        9,
        "#555",
    )
}

fn points(points: impl IntoIterator<Item = Point>) -> String {
    let pairs = points
        .into_iter()
        .map(|point| format!("{:.1},{:.1}", point.x, point.y));
    pairs.collect::<Vec<_>>().join(" ")
}
