//! The map as an eye finds it: across seams, up to the rim, and within a sector.

use crate::{
    FieldOfView, Hex, Sector, Shape, Wrap,
    maps::{CellSet, Order, bits_below, ones},
    planes::frame::Area,
};

/// The walls and the cells seen, by their vectors from the eye.
pub(super) trait Scene {
    /// The walls among the 32 cells from a vector on.
    fn walls(&self, first: (i32, i32)) -> u32;

    /// Sees some of the 32 `cells` from a vector on.
    fn see(&mut self, first: (i32, i32), cells: u32);
}

/// The scene of a view that is all around, and all on a map whose sets have no cuts.
pub(super) struct Inside<'a, W, S> {
    eye: (i32, i32),
    walls: CellSet<W, &'a [u32]>,
    seen: CellSet<S, &'a mut [u32]>,
}

impl<'a, W, S> Inside<'a, W, S> {
    pub(super) fn new(
        eye: Hex,
        walls: CellSet<W, &'a [u32]>,
        seen: CellSet<S, &'a mut [u32]>,
    ) -> Self {
        let eye = (eye.q(), eye.r());
        Self { eye, walls, seen }
    }
}

impl<W: Order, S: Order> Scene for Inside<'_, W, S> {
    #[inline(always)]
    fn walls(&self, (q, r): (i32, i32)) -> u32 {
        let CellSet { order, storage } = &self.walls;
        order.read_uncut(storage, (self.eye.0 + q, self.eye.1 + r))
    }

    #[inline(always)]
    fn see(&mut self, (q, r): (i32, i32), cells: u32) {
        let CellSet { order, storage } = &mut self.seen;
        order.add_uncut(storage, (self.eye.0 + q, self.eye.1 + r), cells);
    }
}

/// The scene of any view.
pub(super) struct Anywhere<'a, W, S> {
    walls: CellSet<W, &'a [u32]>,
    seen: CellSet<S, &'a mut [u32]>,
    field: &'a FieldOfView,
    map: Shape,
    area: Area,
    /// Whether every cell in the radius is in the sector, and is reached the short way.
    reports_all: bool,
}

impl<'a, W: Order, S> Anywhere<'a, W, S> {
    pub(super) fn new(
        field: &'a FieldOfView,
        walls: CellSet<W, &'a [u32]>,
        seen: CellSet<S, &'a mut [u32]>,
    ) -> Self {
        let map = walls.shape();
        Self {
            walls,
            seen,
            field,
            map,
            area: Area::new(map),
            reports_all: field.sector == Sector::FULL && field.radius <= map.short_radius(),
        }
    }
}

impl<W: Order, S: Order> Scene for Anywhere<'_, W, S> {
    #[inline(always)]
    fn walls(&self, first: (i32, i32)) -> u32 {
        let (mut walls, map) = (0, (&self.map, &self.area));
        for_each_run(map, self.field.origin, first, u32::MAX, |shift, first| {
            walls |= self.walls.order.read(self.walls.storage, first) << shift;
        });
        walls
    }

    #[inline(always)]
    fn see(&mut self, (q, r): (i32, i32), mut cells: u32) {
        let (map, area, origin) = (&self.map, &self.area, self.field.origin);
        if !self.reports_all {
            for bit in ones(cells) {
                let vector = (q + bit as i32, r);
                let is_wanted = self.field.sector.holds(vector) && map.is_short_way(origin, vector);
                cells ^= u32::from(!is_wanted) << bit;
            }
        }
        for_each_run((map, area), origin, (q, r), cells, |shift, first| {
            let CellSet { order, storage } = &mut self.seen;
            order.add(storage, first, cells >> shift & area.inside(first));
        });
    }
}

/// Cuts the 32 `cells` from a vector on at the seams. Visits the first bit of each piece, and the
/// cell of the map that it stands for. A piece goes on to the end of that cell's row.
#[inline(always)]
fn for_each_run(
    (map, area): (&Shape, &Area),
    origin: Hex,
    (q, r): (i32, i32),
    mut cells: u32,
    mut visit: impl FnMut(u32, (i32, i32)),
) {
    if map.wrap_mode() == Wrap::None {
        return visit(0, (origin.q() + q, origin.r() + r));
    }
    while cells != 0 {
        let first = cells.trailing_zeros();
        let mut len = 1;
        if let Some(hex) = map.wrap_shifted(origin, q + first as i32, r) {
            visit(first, (hex.q(), hex.r()));
            len = area.span(hex.r()).end - hex.q();
        }
        cells &= !bits_below(first as i32 + len);
    }
}
