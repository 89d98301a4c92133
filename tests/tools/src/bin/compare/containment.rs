//! Points in one hexagon, against the usual scalar test and against geo.

use std::hint::black_box;

use geo::{Contains, LineString, Polygon};
use hexcore::{Hexagon, Orientation, Point, Size};
use hexcore_simd::{Backend, Points};

use crate::{
    picking::{EACH_POINT, POINTS, scatter, separate},
    table::Table,
};

const CENTER: Point = Point::new(0.5, -0.25);
const RADIUS: f32 = 10.0;

/// The test that people write by hand for a pointy hexagon: the box first, then the slanted side.
#[derive(Clone, Copy)]
struct Branching {
    center: Point,
    apothem: f32,
    half_radius: f32,
}

impl Branching {
    #[inline(always)]
    fn contains(self, x: f32, y: f32) -> bool {
        let (h, v) = (self.apothem, self.half_radius);
        let (x, y) = ((x - self.center.x).abs(), (y - self.center.y).abs());
        if x > h || y > 2.0 * v {
            return false;
        }
        v * x + h * y <= 2.0 * v * h
    }

    fn fill(self, points: impl Iterator<Item = [f32; 2]>, inside: &mut [bool]) {
        for ([x, y], inside) in points.zip(inside) {
            *inside = self.contains(x, y);
        }
    }
}

struct Contest<'a> {
    table: &'a mut Table,
    hexagon: Hexagon,
}

impl Contest<'_> {
    fn row(
        &mut self,
        key: &str,
        (backend, points): (Backend, Points),
        peer_name: &str,
        peer: impl Fn(&mut [bool]),
    ) {
        let (mut ours, mut theirs) = (vec![false; POINTS], vec![true; POINTS]);
        self.table.row(
            key,
            EACH_POINT,
            || backend.contains(&self.hexagon, points, &mut ours),
            peer_name,
            || peer(&mut theirs),
        );
        assert_eq!(ours, theirs, "{key}");
    }
}

pub(crate) fn compare(table: &mut Table, backend: Backend) {
    const BRANCHING: &str = "the branching test, inlined";
    let hexagon = black_box(Hexagon::new(
        Orientation::Pointy,
        CENTER,
        Size::Circumradius(RADIUS),
    ));
    let branching = black_box(Branching {
        center: CENTER,
        apothem: RADIUS * 3f32.sqrt() / 2.0,
        half_radius: RADIUS / 2.0,
    });
    let outline: LineString<f32> = hexagon
        .corners()
        .map(<[f32; 2]>::from)
        .into_iter()
        .collect();
    let polygon = Polygon::new(outline, vec![]);
    // About half of the points are inside.
    let points = scatter(POINTS, 2.3 * RADIUS);
    let (xs, ys) = separate(&points);
    let interleaved = Points::from(&points);
    let by_branching = |inside: &mut [bool]| branching.fill(points.iter().copied(), inside);

    let mut contest = Contest { table, hexagon };
    contest.row(
        "contains-batch",
        (backend, interleaved),
        BRANCHING,
        by_branching,
    );
    contest.row(
        "contains-xy",
        (backend, (&xs, &ys).into()),
        BRANCHING,
        |inside| {
            branching.fill(xs.iter().zip(&ys).map(|(&x, &y)| [x, y]), inside);
        },
    );
    contest.row(
        "contains-portable",
        (Backend::PORTABLE, interleaved),
        BRANCHING,
        by_branching,
    );
    contest.row(
        "contains-polygon",
        (backend, interleaved),
        "geo Polygon::contains",
        |inside| {
            for (&point, inside) in points.iter().zip(inside) {
                *inside = polygon.contains(&geo::Coord::from(point));
            }
        },
    );
}
