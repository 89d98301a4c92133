use hexcore::{Orientation, PreciseLayout};
use svg::{
    Document, Node,
    node::element::{Polygon, Rectangle, Text},
};

use crate::{
    bins::{Bins, ROW_STEP},
    points::extent,
};

/// The size of the plot, in SVG units.
pub(crate) const WIDTH: f64 = 720.0;
pub(crate) const HEIGHT: f64 = 450.0;
const MARGIN: f64 = 12.0;
const LINE: f64 = 20.0;

/// Draws counts on a log scale, or the sums of the column `weight` on a linear one.
pub(crate) fn draw(bins: &Bins, caption: &str, weight: Option<&str>) -> Document {
    let [least, most] = extent(bins.occupied().map(|bin| bin.sum));
    let [least, most] = if weight.is_some() {
        [least, most]
    } else {
        [1.0, most.max(2.0)]
    };
    let share = |sum: f64| match weight {
        None => sum.log(most),
        Some(_) if least == most => 1.0,
        // Halves, so that the difference cannot overflow.
        Some(_) => (sum / 2.0 - least / 2.0) / (most / 2.0 - least / 2.0),
    };
    let color = |share: f64| format!("#{:x}", colorous::VIRIDIS.eval_continuous(share));

    let (width, height) = (WIDTH + 2.0 * MARGIN, HEIGHT + 2.0 * (MARGIN + LINE));
    let mut document = Document::new()
        .set("viewBox", (0.0, 0.0, width, height))
        .set("font-family", "sans-serif")
        .set("font-size", 13)
        .add(rectangle([0.0, 0.0], [width, height], "white"));
    let page = page(bins);
    let decimals = if page.width() < 4.0 { 3 } else { 1 };
    for bin in bins.occupied() {
        let corners = page
            .corners(bin.hex)
            .map(|[x, y]| format!("{x:.decimals$},{y:.decimals$}"));
        document.append(
            Polygon::new()
                .set("points", corners.join(" "))
                .set("fill", color(share(bin.sum))),
        );
    }

    let legend = height - MARGIN;
    for step in (0..10).map(f64::from) {
        document.append(rectangle(
            [MARGIN + 8.0 * step, legend - 11.0],
            [8.0, 12.0],
            &color(step / 9.0),
        ));
    }
    let scale = match weight {
        None => format!("1 to {most}, log scale"),
        Some(name) => format!("sum of {name}, {least:.3} to {most:.3}"),
    };
    document
        .add(Text::new(caption).set("x", MARGIN).set("y", legend - LINE))
        .add(Text::new(scale).set("x", MARGIN + 88.0).set("y", legend))
}

/// The largest regular cells with which the bins that have points fit the plot.
fn page(bins: &Bins) -> PreciseLayout {
    let unit = PreciseLayout::from_circumradius(Orientation::Pointy, 1.0);
    let [[left, right], [top, bottom]] =
        [0, 1].map(|axis| extent(bins.occupied().map(|bin| unit.center(bin.hex)[axis])));
    let radius = (WIDTH / (right - left + 2.0 * ROW_STEP)).min(HEIGHT / (bottom - top + 2.0));
    PreciseLayout::from_circumradius(Orientation::Pointy, radius).with_origin([
        MARGIN + WIDTH / 2.0 - radius * left.midpoint(right),
        MARGIN + HEIGHT / 2.0 - radius * top.midpoint(bottom),
    ])
}

fn rectangle([x, y]: [f64; 2], [width, height]: [f64; 2], fill: &str) -> Rectangle {
    Rectangle::new()
        .set("x", x)
        .set("y", y)
        .set("width", width)
        .set("height", height)
        .set("fill", fill)
}
