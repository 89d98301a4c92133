//! Counts a large set of points into hexagonal bins, and draws the counts as an SVG.
//!
//! `cargo run --release -p hexcore-simd --example heatmap`

use std::{
    f32::consts::TAU,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use hexcore::{Grid, Layout, OffsetKind, Orientation, Point, Shape, Size};
use hexcore_simd::Backend;
use svg::{
    Document, Node,
    node::element::{Polygon, Rectangle, Text},
};

/// Counts points into hexagonal bins and draws them.
#[derive(Parser)]
struct Cli {
    /// A CSV file with the columns x and y [default: two million synthetic points]
    input: Option<PathBuf>,
    /// The SVG file to write
    #[arg(short, long, default_value = "heatmap.svg")]
    output: PathBuf,
    /// The number of bins across
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(4..=500))]
    columns: u32,
}

/// The size of the plot, in SVG units.
const WIDTH: f32 = 720.0;
const HEIGHT: f32 = 450.0;

type Counts = Grid<u32, Vec<u32>>;

fn main() -> Result<()> {
    run(&Cli::parse())
}

fn run(cli: &Cli) -> Result<()> {
    let (points, source) = match &cli.input {
        Some(path) => {
            ensure!(
                !is_same_file(path, &cli.output),
                "{} is the input; it would be overwritten",
                cli.output.display()
            );
            let points = read(path).with_context(|| format!("cannot read {}", path.display()))?;
            (points, "points")
        }
        None => (spiral(2_000_000), "synthetic points"),
    };
    let step = WIDTH / cli.columns as f32;
    let page = Layout::new(Orientation::Pointy, Size::Apothem(step / 2.0));
    let rows = (HEIGHT / (0.75 * page.height())) as u32 + 2;
    let shape = Shape::rectangle(cli.columns + 1, rows, OffsetKind::OddR);
    let mut counts = Grid::try_new(shape, vec![0; shape.len()])?;

    let (min, max) = bounds(&points)?;
    let bins = bins(&page, min, max).context("x and y must each span a usable range")?;
    let start = Instant::now();
    let skipped = hexcore_simd::count(&bins, &points, &mut counts)?;
    let (counted, elapsed) = (points.len() - skipped, start.elapsed());
    eprintln!(
        "Counted {counted} {source} in {elapsed:.1?} on {}, and skipped {skipped}",
        Backend::best()
    );

    let caption = format!(
        "{counted} {source}, x {:.3} to {:.3}, y {:.3} to {:.3}",
        min.x, max.x, min.y, max.y
    );
    svg::save(&cli.output, &draw(&page, &counts, &caption))
        .with_context(|| format!("cannot write {}", cli.output.display()))?;
    eprintln!("Wrote {}", cli.output.display());
    Ok(())
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

fn read(path: &Path) -> Result<Vec<[f32; 2]>> {
    #[derive(serde::Deserialize)]
    struct Row {
        x: f32,
        y: f32,
    }
    let mut reader = csv::ReaderBuilder::new()
        .trim(csv::Trim::All)
        .from_path(path)?;
    let header: Vec<_> = reader.headers()?.iter().collect();
    let names: csv::StringRecord = header.iter().map(|name| name.to_lowercase()).collect();
    ensure!(
        ["x", "y"]
            .iter()
            .all(|&wanted| names.iter().any(|name| name == wanted)),
        "expected the header `x,y`, with a comma between the columns, but found `{}`",
        header.join(",")
    );
    reader.set_headers(names);
    let rows = reader
        .deserialize()
        .map(|row| row.map(|Row { x, y }| [x, y]));
    Ok(rows.collect::<Result<_, _>>()?)
}

/// Two blurred spiral arms.
fn spiral(count: usize) -> Vec<[f32; 2]> {
    let mut rng = fastrand::Rng::with_seed(1);
    let point = |index| {
        let radius = rng.f32();
        let (sin, cos) = (TAU * (1.1 * radius + (index % 2) as f32 / 2.0)).sin_cos();
        [cos, sin].map(|along| radius * along + 0.09 * (0..4).map(|_| rng.f32() - 0.5).sum::<f32>())
    };
    (0..count).map(point).collect()
}

/// The corners of the plot, which holds every finite point.
fn bounds(points: &[[f32; 2]]) -> Result<(Point, Point)> {
    let (mut min, mut max) = (
        Point::new(f32::MAX, f32::MAX),
        Point::new(f32::MIN, f32::MIN),
    );
    for &[x, y] in points
        .iter()
        .filter(|[x, y]| x.is_finite() && y.is_finite())
    {
        min = Point::new(min.x.min(x), min.y.min(y));
        max = Point::new(max.x.max(x), max.y.max(y));
    }
    ensure!(min.x <= max.x, "there are no finite points");
    let ([left, right], [bottom, top]) = (padded(min.x, max.x), padded(min.y, max.y));
    Ok((Point::new(left, bottom), Point::new(right, top)))
}

/// Gives a lone value a span to sit in, wide enough to survive rounding.
fn padded(min: f32, max: f32) -> [f32; 2] {
    let pad = if min == max {
        (min.abs() / 100.0).max(0.5)
    } else {
        0.0
    };
    [min - pad, max + pad]
}

/// The cells of `page` in the data's own units, with y up, so no point needs converting.
fn bins(page: &Layout, min: Point, max: Point) -> Result<Layout> {
    let size = Size::Box {
        width: page.width() * (max.x - min.x) / WIDTH,
        height: page.height() * (max.y - min.y) / HEIGHT,
    };
    let layout = Layout::try_new(Orientation::Pointy, size)?.y_up();
    // Odd rows start half a bin in, and this keeps the leftmost points in their first bin.
    Ok(layout.try_with_origin(Point::new(min.x - layout.width() / 4.0, max.y))?)
}

fn draw(page: &Layout, counts: &Counts, caption: &str) -> Document {
    let most = counts.as_slice().iter().copied().max().unwrap_or(0).max(2);
    let color = |share: f64| format!("#{:x}", colorous::VIRIDIS.eval_continuous(share));
    let margin = page.width();
    let (width, height) = (WIDTH + 3.0 * margin, HEIGHT + 3.0 * margin + 24.0);
    let page = page.with_origin(Point::new(margin, margin));
    let mut document = Document::new()
        .set("viewBox", (0.0, 0.0, width, height))
        .set("font-family", "sans-serif")
        .set("font-size", 13)
        .add(
            Rectangle::new()
                .set("width", width)
                .set("height", height)
                .set("fill", "white"),
        );
    for (hex, &count) in counts.iter().filter(|(_, count)| **count > 0) {
        let corners = page
            .corners(hex)
            .map(|Point { x, y }| format!("{x:.1},{y:.1}"));
        let fill = color(f64::from(count).log(most.into()));
        document.append(
            Polygon::new()
                .set("points", corners.join(" "))
                .set("fill", fill),
        );
    }

    let text = |text: &str, x: f32| Text::new(text).set("x", x).set("y", height - 10.0);
    let legend = width - 210.0;
    for step in 0..10_u8 {
        let swatch = Rectangle::new()
            .set("x", legend + 8.0 * f32::from(step))
            .set("y", height - 21.0);
        document.append(
            swatch
                .set("width", 8)
                .set("height", 12)
                .set("fill", color(f64::from(step) / 9.0)),
        );
    }
    document
        .add(text(caption, margin))
        .add(text("1", legend - 12.0))
        .add(text(&format!("{most}, log scale"), legend + 84.0))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// The SVG for a file that holds `csv`, which the run must leave as it was.
    fn plot(csv: &str, output: &str) -> Result<String, String> {
        let folder = tempfile::tempdir().unwrap();
        let input = folder.path().join("in.csv");
        fs::write(&input, csv).unwrap();
        let cli = Cli {
            input: Some(input.clone()),
            output: folder.path().join(output),
            columns: 60,
        };
        let outcome = run(&cli).map_err(|error| format!("{error:#}"));
        assert_eq!(fs::read_to_string(input).unwrap(), csv);
        outcome.map(|()| fs::read_to_string(cli.output).unwrap())
    }

    #[test]
    fn the_input_is_not_overwritten() {
        for output in ["in.csv", "./in.csv"] {
            let error = plot("x,y\n1,2\n3,5\n", output).unwrap_err();
            assert!(error.contains("overwritten"), "{error}");
        }
    }

    #[test]
    fn case_and_spaces_in_the_header_change_nothing() {
        let clean = plot("x,y\n1,2\n3,5\n", "out.svg").unwrap();
        for header in ["X,Y", " x , Y ", "\u{FEFF}X,y"] {
            assert_eq!(
                plot(&format!("{header}\n1,2\n3,5\n"), "out.svg").unwrap(),
                clean
            );
        }
    }

    #[test]
    fn a_wrong_header_is_named_beside_the_right_one() {
        for header in ["x;y", "Lon,Lat", "x,z"] {
            let error = plot(&format!("{header}\n1,2\n"), "out.svg").unwrap_err();
            assert!(error.contains("header `x,y`"), "{error}");
            assert!(error.contains(&format!("found `{header}`")), "{error}");
        }
    }

    #[test]
    fn points_with_no_spread_are_all_drawn() {
        for (rows, bins) in [
            ("0,0", 1),
            ("-3e9,1e9", 1),
            ("7,1\n7,2", 2),
            ("1,7\n2,7", 2),
        ] {
            let svg = plot(&format!("x,y\n{rows}\n"), "out.svg").unwrap();
            assert_eq!(svg.matches("<polygon").count(), bins, "{rows}");
        }
    }
}
