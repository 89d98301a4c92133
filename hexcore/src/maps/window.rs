//! A small part of a large map, to search in little memory.

use super::{BitSet, Grid, MapError, Shape, Wrap};
use crate::Hex;

/// The cells of a [`Grid`] within some steps of one, less any that are masked. It copies none.
///
/// Search its [`shape`](Self::shape), and read costs with [`get`](Self::get). The search then takes
/// memory for the window alone, and the map can be of any size and stay in flash.
///
/// ```
/// use hexcore::{BitSet, Grid, Hex, Search, SearchSlot, Shape};
///
/// static MAP: Grid<u8, &[u8]> = Grid::from_slice(Shape::parallelogram(64, 64), &[1; 64 * 64]);
/// const NEAR: Shape = Shape::hexagon(3);
/// let (mut slots, mut mask) = ([SearchSlot::EMPTY; NEAR.len()], [0; BitSet::needed(NEAR)]);
///
/// let (unit, foes) = (Hex::new(40, 0), [Hex::new(41, 0), Hex::new(2, 60)]);
/// let window = MAP.window(unit, 3)?.without(foes, &mut mask)?;
/// let mut search = Search::try_new(window.shape(), &mut slots)?;
/// let reach = search.reach(unit, 1, |step| window.get(step.to).map(|&cost| u32::from(cost)))?;
/// assert_eq!(reach.iter().count(), 4);
/// # Ok::<(), hexcore::SearchError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Window<'a, T> {
    map: Grid<T, &'a [T]>,
    shape: Shape,
    mask: Option<BitSet<&'a [u32]>>,
    seams: Option<&'static Seams>,
}

/// The code for a map with seams. It is behind pointers, so that a constant map with none drops it.
#[derive(Debug)]
struct Seams {
    nearest_copy: fn(&Shape, Hex, Hex) -> Option<Hex>,
    wrap: fn(&Shape, Hex) -> Option<Hex>,
}

impl<T, S: AsRef<[T]>> Grid<T, S> {
    /// The [`Window`] of the cells within `radius` steps of `center`.
    ///
    /// # Errors
    ///
    /// If one of them is out of the coordinate range.
    #[inline(always)]
    pub fn window(&self, center: Hex, radius: u32) -> Result<Window<'_, T>, MapError> {
        let shape = Shape::try_hexagon(radius)?.try_at(center)?;
        Ok(Window {
            map: self.view(),
            shape,
            mask: None,
            seams: (self.shape().wrap_mode() != Wrap::None).then_some(&Seams {
                nearest_copy: Shape::nearest_copy,
                wrap: Shape::wrap,
            }),
        })
    }
}

impl<'a, T> Window<'a, T> {
    /// This window with `cells` masked as well, such as those that hold units. They can be anywhere
    /// on the map. The mask is kept in `words`.
    ///
    /// # Errors
    ///
    /// If there are fewer words than are [needed](BitSet::needed) for the window's shape.
    pub fn without(
        self,
        cells: impl IntoIterator<Item = Hex>,
        words: &'a mut [u32],
    ) -> Result<Self, MapError> {
        let words = MapError::take(BitSet::needed(self.shape), words)?;
        match &self.mask {
            Some(mask) => {
                (words.iter_mut().zip(mask.as_words())).for_each(|(word, old)| *word = *old)
            }
            None => words.fill(0),
        }
        let mut mask = BitSet::try_new(self.shape, &mut *words)?;
        for cell in cells.into_iter().filter_map(|cell| self.place_of(cell)) {
            // A cell outside the window is as good as masked.
            _ = mask.try_insert(cell);
        }
        let mask = Some(BitSet::try_new(self.shape, &*words)?);
        Ok(Self { mask, ..self })
    }

    /// A hexagon about the centre, which may reach past the map's rim or across its seams.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The value at a cell of the window's shape, unless that is masked or off the map.
    ///
    /// Across a seam, the window's cells go on counting: [`Shape::wrap`] gives the map's own cell
    /// for one. Each cell of the map is there once, at its [place](Self::place_of).
    pub fn get(&self, hex: Hex) -> Option<&T> {
        let is_masked = self.mask.as_ref().is_some_and(|mask| mask.contains(hex));
        if !self.shape.contains(hex) || is_masked || self.place_of(hex) != Some(hex) {
            return None;
        }
        self.map.get(match self.seams {
            Some(seams) => (seams.wrap)(&self.map.shape(), hex)?,
            None => hex,
        })
    }

    /// Where a cell of the map is as seen from the window: its copy that is nearest to the centre.
    /// With no seams that is the cell itself. Use it for a goal.
    pub fn place_of(&self, cell: Hex) -> Option<Hex> {
        match self.seams {
            Some(seams) => (seams.nearest_copy)(&self.map.shape(), self.shape.anchor(), cell),
            None => Some(cell),
        }
    }
}
