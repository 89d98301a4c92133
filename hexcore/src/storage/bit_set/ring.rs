//! Growing and shrinking a set by one ring of cells.

use core::ops::Range;

use super::{BitSet, low_bits};
use crate::{Direction, ShapeError, Wrap};

impl<S: AsRef<[u32]>> BitSet<S> {
    /// Makes `target` the members and their neighbours.
    ///
    /// It works on 32 cells at a time, except on wrapping shapes and rectangles of flat cells.
    ///
    /// # Errors
    ///
    /// [`ShapeError::Mismatch`], with `target` unchanged.
    #[doc(alias = "dilate")]
    pub fn grow_into(
        &self,
        target: &mut BitSet<impl AsRef<[u32]> + AsMut<[u32]>>,
    ) -> Result<(), ShapeError> {
        sweep(self.view(), target.view_mut(), |a, b| a | b)
    }

    /// Makes `target` the members whose six neighbours are all members.
    ///
    /// Cells off the map are not members, so a border with no seam always goes.
    ///
    /// # Errors
    ///
    /// [`ShapeError::Mismatch`], with `target` unchanged.
    #[doc(alias = "erode")]
    pub fn shrink_into(
        &self,
        target: &mut BitSet<impl AsRef<[u32]> + AsMut<[u32]>>,
    ) -> Result<(), ShapeError> {
        sweep(self.view(), target.view_mut(), |a, b| a & b)
    }
}

/// Merges each cell's bit with those of its six neighbours.
fn sweep(
    source: BitSet<&[u32]>,
    mut target: BitSet<&mut [u32]>,
    merge: impl Fn(u32, u32) -> u32,
) -> Result<(), ShapeError> {
    let shape = source.shape;
    shape.same_as(&target.shape)?;
    if shape.wrap_mode() != Wrap::None || !shape.has_straight_rows() {
        target.fill_with(|hex| {
            let around = Direction::ALL.map(|direction| shape.neighbor(hex, direction));
            let bits = around
                .into_iter()
                .map(|hex| hex.is_some_and(|hex| source.contains(hex)).into());
            bits.fold(source.contains(hex).into(), &merge) == 1
        });
        return Ok(());
    }
    target.clear();
    let row_at = |row: i32| match row {
        _ if row < 0 || row >= shape.rows() as i32 => Row::default(),
        _ => Row {
            words: source.storage,
            indices: shape.row_indices(row),
            first_q: shape.hex_in_row(row, 0).q(),
        },
    };
    for row in 0..shape.rows() as i32 {
        let (above, here, below) = (row_at(row - 1), row_at(row), row_at(row + 1));
        for index in here.indices.clone().step_by(32) {
            let q = here.first_q + (index - here.indices.start) as i32;
            let around = [
                here.at(q - 1),
                here.at(q + 1),
                above.at(q),
                above.at(q + 1),
                below.at(q - 1),
                below.at(q),
            ];
            let bits =
                around.into_iter().fold(here.at(q), &merge) & low_bits(here.indices.end - index);
            let pair = u64::from(bits) << (index % 32);
            for (word, bits) in target
                .storage
                .iter_mut()
                .skip(index / 32)
                .zip([pair, pair >> 32])
            {
                *word |= bits as u32;
            }
        }
    }
    Ok(())
}

#[derive(Default)]
struct Row<'a> {
    words: &'a [u32],
    indices: Range<usize>,
    first_q: i32,
}

impl Row<'_> {
    /// The bits of the 32 cells from `q` on, with zeros beyond the row's ends.
    fn at(&self, q: i32) -> u32 {
        let column = q - self.first_q;
        let index = self.indices.start + column.max(0) as usize;
        let word = |number: usize| u64::from(self.words.get(number).copied().unwrap_or(0));
        let bits = ((word(index / 32) | word(index / 32 + 1) << 32) >> (index % 32)) as u32;
        (bits & low_bits(self.indices.end.saturating_sub(index)))
            .unbounded_shl(column.min(0).unsigned_abs())
    }
}
