use super::{Form, Shape};
use crate::{Direction, Hex, Orientation};

/// [`Shape::index_of`] for cells known to be inside, as one formula for every form.
///
/// It is too large to keep in each shape, but worth making for a long loop, where choosing the
/// form at each cell costs more than the arithmetic.
#[derive(Clone, Copy)]
pub(crate) struct Indexer {
    anchor: Hex,
    anchor_index: i32,
    /// Twice the step from row to row is `stride + growth * r - taper * |r|`.
    stride: i32,
    growth: i32,
    taper: i32,
    /// 1 where a rectangle shifts its even rows or columns.
    parity: i32,
    /// What every second column adds, in a flat rectangle.
    stagger: i32,
}

impl Indexer {
    #[inline]
    pub(crate) fn new(shape: &Shape) -> Self {
        let (columns, rows) = (i32::from(shape.columns), i32::from(shape.rows));
        let (stride, growth, taper, parity, stagger) = match shape.form {
            Form::Hexagon => (2 * rows + 1, 0, 1, 0, 0),
            Form::Parallelogram => (2 * columns, 0, 0, 0, 0),
            Form::Triangle => (2 * rows + 1, -1, 0, 0, 0),
            Form::InvertedTriangle => (3, 1, 0, 0, 0),
            Form::Rectangle(kind) => match kind.orientation() {
                Orientation::Pointy => (2 * columns + 1, 0, 0, kind.offset_of(0, 1).column, 0),
                Orientation::Flat => (2 * columns, 0, 0, kind.offset_of(1, 0).row, columns),
            },
        };
        Self {
            anchor: shape.anchor,
            anchor_index: shape.position(0, 0),
            stride,
            growth,
            taper,
            parity,
            stagger,
        }
    }

    #[inline(always)]
    pub(crate) const fn index(&self, hex: Hex) -> usize {
        let (q, r) = self.anchor.delta_to(hex);
        self.position(q, r)
    }

    /// Each [`Shape::neighbor`] of a cell with its index, which is `usize::MAX` if there is none.
    #[inline(always)]
    pub(crate) fn neighbors(&self, shape: &Shape, hex: Hex) -> [(Hex, usize); 6] {
        let (q, r) = self.anchor.delta_to(hex);
        if !shape.holds(q, r, 1) {
            return Self::rim_neighbors(shape, hex);
        }
        let mut neighbors = [(hex, 0); 6];
        for (index, neighbor) in neighbors.iter_mut().enumerate() {
            let step = Direction::ALL[index].offset();
            *neighbor = (
                Hex::known(hex.q() + step.q(), hex.r() + step.r()),
                self.position(q + step.q(), r + step.r()),
            );
        }
        neighbors
    }

    #[inline(never)]
    fn rim_neighbors(shape: &Shape, hex: Hex) -> [(Hex, usize); 6] {
        let mut neighbors = [(hex, usize::MAX); 6];
        shape.for_each_neighbor(hex, |direction, neighbor, index| {
            neighbors[direction.index()] = (neighbor, index);
        });
        neighbors
    }

    #[inline(always)]
    const fn position(&self, q: i32, r: i32) -> usize {
        let rows = r * (self.stride + self.growth * r - self.taper * r.abs());
        let columns = q + self.stagger * ((q + self.parity) >> 1);
        (self.anchor_index + columns + ((rows + self.parity) >> 1)) as usize
    }
}

#[test]
fn every_form_counts_its_cells_in_order() {
    use crate::OffsetKind::{EvenQ, EvenR, OddQ, OddR};
    for side in 1..8 {
        let rectangles = [OddR, EvenR, OddQ, EvenQ].map(|kind| Shape::rectangle(side, 5, kind));
        let others = [
            Shape::hexagon(side),
            Shape::parallelogram(side, 3),
            Shape::triangle(side),
            Shape::inverted_triangle(side),
        ];
        for shape in rectangles.into_iter().chain(others) {
            let shape = shape.at(Hex::new(-3, 5));
            let indexer = Indexer::new(&shape);
            assert!(
                shape
                    .iter()
                    .map(|hex| indexer.index(hex))
                    .eq(0..shape.len()),
                "{shape:?}"
            );
        }
    }
}
