use hexcore::Hexagon;

use super::{BLOCK, Block, Contains, Kernel};
use crate::backend::Lanes;

/// Plainly: for each point, try the hexagons in order until one contains it.
/// 1. The loops are exchanged, so that a hexagon is tried on a block of points at once. A mask
///    holds the points that still wait for a hit.
/// 2. When fewer points wait than the block has vectors, they go on one by one.
pub(crate) struct FirstHits<'a>(pub(crate) &'a [Hexagon]);

impl Kernel for FirstHits<'_> {
    type Input = f32;
    type Output = Option<usize>;

    #[inline(always)]
    fn one(&self, point: [f32; 2]) -> Option<usize> {
        self.0.iter().position(|hexagon| hexagon.contains(point))
    }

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
        if found == 0 {
            continue;
        }
        waiting ^= found;
        for point in ones(found) {
            hits[point % N] = Some(index);
        }
        if (waiting.count_ones() as usize) < N / V::LANES {
            let later = FirstHits(&hexagons[index + 1..]);
            for point in ones(waiting) {
                hits[point % N] = later
                    .one(points.point(point % N))
                    .map(|hit| index + 1 + hit);
            }
            break;
        }
    }
}

/// The positions of the bits that are set.
#[inline(always)]
fn ones(mut mask: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(position)
    })
}
