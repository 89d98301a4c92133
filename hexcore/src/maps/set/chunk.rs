use super::bits_below;
use crate::{Hex, Shape};

/// At most 32 cells that follow one another in a row of a shape, with a bit for each.
pub struct Chunk {
    /// The index of the first.
    pub(super) index: usize,
    first: Hex,
    pub(crate) len: i32,
    /// In a flat rectangle, `r` is 1 less after every second cell. This is 1 if it is so after the
    /// first.
    zigzag: Option<i32>,
}

impl Chunk {
    /// The cells of `shape`, in index order.
    #[inline]
    pub(crate) fn all(shape: Shape) -> impl Iterator<Item = Self> {
        let flat = shape.offset_kind().filter(|_| !shape.has_straight_rows());
        let zigzag = flat.map(|kind| kind.offset_of(1, 0).row);
        (0..shape.rows() as i32).flat_map(move |row| {
            let indices = shape.row_indices(row);
            indices.clone().step_by(32).map(move |index| Self {
                index,
                first: shape.hex_in_row(row, (index - indices.start) as i32),
                len: (indices.end - index).min(32) as i32,
                zigzag,
            })
        })
    }

    #[inline(always)]
    pub(crate) fn hex(&self, bit: i32) -> Hex {
        let rise = self.zigzag.map_or(0, |early| (bit + early) >> 1);
        Hex::known(self.first.q() + bit, self.first.r() - rise)
    }

    /// The bits of the cells for which `member` holds.
    #[inline(always)]
    pub(super) fn select(&self, mut member: impl FnMut(Hex) -> bool) -> u32 {
        let (q, r, mut bits) = (self.first.q(), self.first.r(), 0_u32);
        // Each bit comes in at the bottom, which takes one addition.
        let mut push = |is_member| bits = 2 * bits + u32::from(is_member);
        match self.zigzag {
            // With one `r`, the compiler takes most of a grid's lookup out of the loop.
            None if cfg!(not(target_os = "none")) => {
                for q in q..q + self.len {
                    push(member(Hex::known(q, r)))
                }
            }
            _ => {
                for bit in 0..self.len {
                    push(member(self.hex(bit)))
                }
            }
        }
        bits.reverse_bits().rotate_left(self.len as u32)
    }

    /// For each `r` in it, the `q` and `r` of the lowest bit, and the bits with that `r`.
    #[inline(always)]
    pub(crate) fn runs(&self) -> impl Iterator<Item = ((i32, i32), u32)> + use<> {
        let (first, all) = (self.first, bits_below(self.len));
        let (count, early, pair) = match self.zigzag {
            Some(early) => ((self.len + early + 1) / 2, early, 0b11),
            None => (1, 0, u64::MAX),
        };
        (0..count).map(move |rise| {
            let cells = (pair << (2 * rise) >> early) as u32;
            ((first.q(), first.r() - rise), cells & all)
        })
    }
}
