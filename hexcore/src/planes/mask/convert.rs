//! To and from [`BitSet`], whose words are the form to store.

use super::Mask;
use crate::{BitSet, Shape, ShapeError, planes::frame::bits_below};

impl<S: AsMut<[u32]>> Mask<S> {
    /// Makes the members those of `set`.
    ///
    /// ```
    /// use hexcore::planes::{self, ArrayMask};
    /// use hexcore::{ArrayBitSet, Hex, Shape};
    ///
    /// const BOARD: Shape = Shape::hexagon(1);
    /// let mut stored = ArrayBitSet::from_array(BOARD, [0b000_1000]);
    /// let mut mask = ArrayMask::<{ planes::mask_words(BOARD) }>::new(BOARD);
    /// mask.copy_from(&stored)?;
    /// mask.insert(Hex::new(1, 0));
    /// mask.copy_into(&mut stored)?;
    /// assert_eq!(stored.as_words(), [0b001_1000]);
    /// # Ok::<(), hexcore::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ShapeError::Mismatch`], with this mask unchanged.
    pub fn copy_from(&mut self, set: &BitSet<impl AsRef<[u32]>>) -> Result<(), ShapeError> {
        unpack(set.view(), self.view_mut())
    }
}

impl<S: AsRef<[u32]>> Mask<S> {
    /// Makes `target` the members of this mask.
    ///
    /// # Errors
    ///
    /// [`ShapeError::Mismatch`], with `target` unchanged.
    pub fn copy_into(
        &self,
        target: &mut BitSet<impl AsRef<[u32]> + AsMut<[u32]>>,
    ) -> Result<(), ShapeError> {
        pack(self.view(), target.view_mut())
    }
}

fn unpack(set: BitSet<&[u32]>, mut mask: Mask<&mut [u32]>) -> Result<(), ShapeError> {
    mask.shape().same_as(&set.shape())?;
    mask.clear();
    for_each_run(set.shape(), |index, corner, cells| {
        mask.frame
            .add(mask.storage, corner, set.bits_from(index) & cells);
    });
    Ok(())
}

fn pack(mask: Mask<&[u32]>, mut set: BitSet<&mut [u32]>) -> Result<(), ShapeError> {
    mask.shape().same_as(&set.shape())?;
    set.clear();
    for_each_run(mask.shape(), |index, corner, cells| {
        set.add_bits_from(index, mask.frame.read(mask.storage, corner) & cells);
    });
    Ok(())
}

/// Visits the runs of cells that are in order in both forms: the first's index, its `q` and `r`,
/// and a bit for each cell. The rows of a flat rectangle zigzag, so there each cell is a run.
fn for_each_run(shape: Shape, mut visit: impl FnMut(usize, (i32, i32), u32)) {
    let longest = if shape.has_straight_rows() { 32 } else { 1 };
    for row in 0..shape.rows() as i32 {
        let indices = shape.row_indices(row);
        for index in indices.clone().step_by(longest) {
            let first = shape.hex_in_row(row, (index - indices.start) as i32);
            let len = longest.min(indices.end - index);
            visit(index, (first.q(), first.r()), bits_below(len as i32));
        }
    }
}
