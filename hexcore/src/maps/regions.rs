//! Flood fill and connected regions, at two bits of scratch for each cell.

use super::spread::{bits, spread};
use crate::{BitSet, Hex, MapError, Shape, Step};

/// The work behind [`Shape::flood_fill`], [`Shape::regions`] and the [outlines](Shape::outline).
#[derive(Debug)]
pub enum Fill {}

impl Fill {
    /// The number of `u32` words of scratch that it takes on `shape`.
    pub const fn needed(shape: Shape) -> usize {
        2 * BitSet::needed(shape)
    }
}

impl Shape {
    /// `start` and every cell that `passable` steps lead to from there. The set lives in `scratch`.
    ///
    /// ```
    /// use hexcore::{Fill, Hex, Shape};
    ///
    /// const BOARD: Shape = Shape::hexagon(3);
    /// let mut scratch = [0; Fill::needed(BOARD)];
    /// let west = BOARD.flood_fill(Hex::new(-2, 0), &mut scratch, |step| step.to.q() != 0)?;
    /// assert_eq!(west.len(), 15);
    /// # Ok::<(), hexcore::MapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `start` is off the map, or `scratch` is shorter than [`Fill::needed`].
    pub fn flood_fill<'a>(
        &self,
        start: Hex,
        scratch: &'a mut [u32],
        passable: impl FnMut(Step) -> bool,
    ) -> Result<BitSet<&'a mut [u32]>, MapError> {
        let start = self.index_of(start).ok_or(MapError::OffMap(start))?;
        let [mut filled, mut pending] = BitSet::carve(*self, scratch)?;
        let sets = [filled.words_mut(), pending.words_mut()];
        spread(*self, start, sets, passable, |_| {});
        Ok(filled)
    }

    /// Splits the map into regions of connected cells of the same `kind`, and counts them.
    ///
    /// Cells of kind `None` are in no region. `visit` gets each other cell with its region's
    /// number. Regions come one after the other, numbered from 0 in order of their first cells.
    ///
    /// ```
    /// use hexcore::{Fill, Shape};
    ///
    /// const BOARD: Shape = Shape::hexagon(3);
    /// let (mut scratch, mut sizes) = ([0; Fill::needed(BOARD)], [0; 3]);
    /// let count = BOARD.regions(&mut scratch, |hex| Some(hex.r() == 0), |region, _| sizes[region] += 1)?;
    /// assert_eq!((count, sizes), (3, [15, 7, 15]));
    /// # Ok::<(), hexcore::MapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `scratch` is shorter than [`Fill::needed`].
    #[doc(alias("connected_components", "islands"))]
    pub fn regions<K: PartialEq>(
        &self,
        scratch: &mut [u32],
        mut kind: impl FnMut(Hex) -> Option<K>,
        mut visit: impl FnMut(usize, Hex),
    ) -> Result<usize, MapError> {
        let [mut filled, mut pending] = BitSet::carve(*self, scratch)?;
        let (mut count, mut row, mut index) = (0, self.row(0), 0);
        loop {
            // Most cells are already in a region, and are passed 32 at a time.
            let passed = bits(filled.words_mut(), index).trailing_ones() as usize;
            index += passed;
            if index >= self.len() {
                return Ok(count);
            }
            if passed < 32
                && let own @ Some(_) = kind(row.seek(self, index))
            {
                spread(
                    *self,
                    index,
                    [filled.words_mut(), pending.words_mut()],
                    |step| kind(step.to) == own,
                    |hex| visit(count, hex),
                );
                count += 1;
            }
            index += usize::from(passed < 32);
        }
    }
}
