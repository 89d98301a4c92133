use hexcore::Hexagon;

use super::{BLOCK, Block, Contains, Kernel};
use crate::backend::Lanes;

pub(crate) struct FirstHits<'a>(pub(crate) &'a [Hexagon]);

impl Kernel for FirstHits<'_> {
    type Input = f32;
    type Output = Option<usize>;

    #[inline(always)]
    fn block<V: Lanes, B: Block<f32>>(&self, points: B, hits: &mut [Option<usize>; BLOCK]) {
        first_hits::<V, BLOCK>(self.0, points, hits);
    }
}

/// Tries the hexagons in order on up to 64 points, until each point has a hit.
#[inline(always)]
pub(crate) fn first_hits<V: Lanes, const N: usize>(
    hexagons: &[Hexagon],
    points: impl Block<f32>,
    hits: &mut [Option<usize>; N],
) {
    hits.fill(None);
    let mut waiting = u64::MAX >> (64 - N);
    for (index, hexagon) in hexagons.iter().enumerate() {
        let contains = Contains::turned(hexagon);
        let mut found = 0;
        for vector in 0..N / V::LANES {
            let start = vector * V::LANES;
            let (x, y) = points.load::<V>(start);
            found |= V::bitmask(contains.test(x, y)) << start;
        }
        found &= waiting;
        waiting ^= found;
        while found != 0 {
            hits[found.trailing_zeros() as usize] = Some(index);
            found &= found - 1;
        }
        if waiting == 0 {
            break;
        }
    }
}
