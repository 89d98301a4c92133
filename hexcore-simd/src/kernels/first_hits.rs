use hexcore::Hexagon;

use super::{BLOCK, Block, Contains, Kernel};
#[cfg(helium)]
use crate::backend::helium;
use crate::{Points, backend::Lanes};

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

    #[cfg(helium)]
    fn helium(&self, points: Points<'_>, hits: &mut [[Option<usize>; helium::TURN]]) -> bool {
        let mut inside = [[false; helium::TURN]; BLOCK / helium::TURN];
        for (block, hits) in hits.chunks_mut(inside.len()).enumerate() {
            let (inside, hits) = (&mut inside[..hits.len()], hits.as_flattened_mut());
            let points = points.slice(block * BLOCK..block * BLOCK + hits.len());
            let mut waiting = Waiting::all(self.0, points, hits, 4);
            for (index, hexagon) in self.0.iter().enumerate() {
                if !Contains::turned(hexagon).helium(points, inside) {
                    return false;
                }
                let append = |mask, &eight| mask << 8 | u64::from(bits_of(eight));
                if waiting.settle(index, inside.iter().rfold(0, append)) {
                    break;
                }
            }
        }
        true
    }
}

/// Tries the hexagons in order on up to 64 points, until each point has a hit.
#[inline(always)]
pub(crate) fn first_hits<V: Lanes, const N: usize>(
    hexagons: &[Hexagon],
    points: impl Block<f32>,
    hits: &mut [Option<usize>; N],
) {
    let mut waiting = Waiting::all(hexagons, points.points(), hits, V::LANES);
    for (index, hexagon) in hexagons.iter().enumerate() {
        let contains = Contains::turned(hexagon);
        let mut inside = 0;
        for vector in 0..N / V::LANES {
            let start = vector * V::LANES;
            let (x, y) = points.load::<V>(start);
            inside |= V::bitmask(contains.test(x, y)) << start;
        }
        if waiting.settle(index, inside) {
            break;
        }
    }
}

/// The points of a block that have no hit yet.
struct Waiting<'a> {
    mask: u64,
    vectors: usize,
    hexagons: &'a [Hexagon],
    points: Points<'a>,
    hits: &'a mut [Option<usize>],
}

impl<'a> Waiting<'a> {
    /// From 1 to 64 points, which are tested `lanes` at a time.
    #[inline(always)]
    fn all(
        hexagons: &'a [Hexagon],
        points: Points<'a>,
        hits: &'a mut [Option<usize>],
        lanes: usize,
    ) -> Self {
        hits.fill(None);
        Self {
            mask: u64::MAX >> (64 - hits.len()),
            vectors: hits.len() / lanes,
            hexagons,
            points,
            hits,
        }
    }

    /// Records the points that are `inside` hexagon `index`, and says whether the block is done.
    #[inline(always)]
    fn settle(&mut self, index: usize, inside: u64) -> bool {
        let found = inside & self.mask;
        if found == 0 {
            return false;
        }
        self.mask ^= found;
        for point in ones(found) {
            self.hits[point] = Some(index);
        }
        if self.mask.count_ones() as usize >= self.vectors {
            return false;
        }
        let later = FirstHits(&self.hexagons[index + 1..]);
        for point in ones(self.mask) {
            let answer = |point| later.one(point).map(|hit| index + 1 + hit);
            let hit = &mut self.hits[point..=point];
            self.points.slice(point..point + 1).map_into(hit, answer);
        }
        true
    }
}

/// Bit `i` is value `i`. In each product, every byte's one bit lands in its place in the top byte.
#[inline(always)]
pub(crate) fn bits_of(eight: [bool; 8]) -> u8 {
    let [a, b, c, d, e, f, g, h] = eight.map(u8::from);
    let gather = |four| u32::from_le_bytes(four).wrapping_mul(0x0102_0408) >> 24;
    (gather([a, b, c, d]) | gather([e, f, g, h]) << 4) as u8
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
