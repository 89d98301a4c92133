use super::{Vector, sides, turn};

/// Tiles as drawn outlines, in half pixels, with cell (0,0) centred on `origin`.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Tiling {
    pub flat: bool,
    pub width: i64,
    pub height: i64,
    pub side: i64,
    pub origin: Vector,
}

impl Tiling {
    /// The centre of a cell.
    pub fn center(&self, (q, r): Vector) -> Vector {
        let Self {
            width,
            height,
            side,
            origin,
            ..
        } = *self;
        let (q_step, r_step) = if self.flat {
            ((width + side, height), (0, 2 * height))
        } else {
            ((2 * width, 0), (width, height + side))
        };
        (
            origin.0 + q * q_step.0 + r * r_step.0,
            origin.1 + q * q_step.1 + r * r_step.1,
        )
    }

    /// The corners of a cell, clockwise from the first one below and right of its centre.
    pub fn corners(&self, cell: Vector) -> [Vector; 6] {
        let (w, h, s) = (self.width, self.height, self.side);
        let around = if self.flat {
            [(s, h), (-s, h), (-w, 0), (-s, -h), (s, -h), (w, 0)]
        } else {
            [(w, s), (0, h), (-w, s), (-w, -s), (0, -h), (w, -s)]
        };
        let center = self.center(cell);
        around.map(|(x, y)| (center.0 + x, center.1 + y))
    }

    /// Whether a cell holds a pixel, after two ever tinier steps off any border.
    pub fn owns(&self, cell: Vector, (x, y): Vector) -> bool {
        let steps = if self.flat {
            [(1, 0), (0, 1)]
        } else {
            [(0, 1), (1, 0)]
        };
        // A diamond has two sides of no length.
        let mut sides = sides(self.corners(cell))
            .into_iter()
            .filter(|(a, b)| a != b);
        sides.all(|(a, b)| {
            let [first, second] = steps.map(|(x, y)| turn(a, b, (a.0 + x, a.1 + y)));
            (turn(a, b, (2 * x, 2 * y)), first, second) > (0, 0, 0)
        })
    }

    /// The one cell that owns a pixel, searched for in ever wider squares around `hint`.
    ///
    /// # Panics
    ///
    /// If two cells own it, or none near the hint does.
    pub fn owner(&self, pixel: Vector, hint: Vector) -> Vector {
        for reach in [1, 4, 64, 1024] {
            let cells = (-reach..=reach)
                .flat_map(|q| (-reach..=reach).map(move |r| (hint.0 + q, hint.1 + r)));
            let mut owners = cells.filter(|&cell| self.owns(cell, pixel));
            if let Some(owner) = owners.next() {
                assert_eq!(owners.next(), None, "{pixel:?} has two owners in {self:?}");
                return owner;
            }
        }
        panic!("{pixel:?} has no owner near {hint:?} in {self:?}")
    }
}
