//! Bit sets and bit planes.

mod bit_sets;
mod masks;
mod views;
mod waves;

use fastrand::Rng;
use hexcore::{
    Hex, Shape, Wrap,
    planes::{self, Mask},
};
use hexcore_tests::random;

/// Every form with every seam that it allows, from one cell to three strips wide. Some lie
/// against the end of the coordinate range.
fn shapes(rng: &mut Rng) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (columns, rows) in [
        (1, 1),
        (2, 2),
        (1, 6),
        (7, 5),
        (10, 12),
        (32, 4),
        (33, 17),
        (66, 8),
        (4, 34),
    ] {
        for form in random::every_form(columns, rows) {
            for wrap in [Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::All] {
                let far = form.try_at(Hex::new(Hex::LIMIT + 1 - columns as i32, -99));
                let near = form.at(random::hex(rng, 10_000));
                let shape = far.ok().filter(|_| rng.u8(..4) == 0).unwrap_or(near);
                shapes.extend(shape.try_wrapping(wrap));
            }
        }
    }
    shapes
}

/// A mask of about `percent` of the cells, over storage that held junk and has some to spare.
fn any_mask(rng: &mut Rng, shape: Shape, percent: u8) -> Mask<Vec<u32>> {
    let mut mask = Mask::try_new(shape, junk(planes::mask_words(shape) + 3)).unwrap();
    mask.fill_with(|_| rng.u8(..100) < percent);
    mask
}

fn junk(words: usize) -> Vec<u32> {
    vec![0xDEAD_BEEF; words]
}
