//! Field of view from a table of shadows.

mod cast;
mod scene;
mod table;

use core::fmt;

use crate::{
    FieldOfView, Hex, MapError, Sector,
    maps::{CellSet, Order},
    sight::View,
};
use cast::cast;
use scene::{Anywhere, Inside};
use table::Tiling;

const MAX_RADIUS: u32 = 64;

/// The shadow of every wall out to some radius. One table serves all maps, origins and lesser radii.
///
/// Its views have exactly the cells of a [`FieldOfView`](crate::FieldOfView) that is
/// [`on`](crate::FieldOfView::on) the sets' shape, so they take the short way across seams.
///
/// ```
/// use hexcore::planes::{ArrayMask, ArrayViewTable, Mask, ViewTable};
/// use hexcore::{Hex, Shape};
///
/// const BOARD: Shape = Shape::hexagon(8);
/// type Cells = ArrayMask<{ Mask::needed(BOARD) }>;
/// // The compiler works it out, and it stays in flash.
/// static SHADOWS: ArrayViewTable<{ ViewTable::needed(5) }> = ArrayViewTable::new(5);
///
/// let (mut walls, mut seen) = (Cells::new(BOARD), Cells::new(BOARD));
/// walls.insert(Hex::new(1, 0));
/// SHADOWS.field_of_view(Hex::ZERO, 5).cast(&walls, &mut seen)?;
/// assert!(seen.contains(Hex::new(1, 0)) && !seen.contains(Hex::new(2, 0)));
/// # Ok::<(), hexcore::MapError>(())
/// ```
#[derive(Clone, Copy)]
#[doc(alias = "fov")]
pub struct ViewTable<S> {
    tiling: Tiling,
    storage: S,
}

/// A [`ViewTable`] that owns an array. Size it as `ArrayViewTable<{ ViewTable::needed(RADIUS) }>`.
pub type ArrayViewTable<const WORDS: usize> = ViewTable<[u32; WORDS]>;

impl ViewTable<()> {
    /// The number of `u32` words that a table takes. A radius counts up to 64.
    ///
    /// Up to radius 16 it is about the radius cubed: 2 KiB for 8, and 16 KiB for 16. Radius 32
    /// takes 153 KiB.
    pub const fn needed(radius: u32) -> usize {
        Tiling::new(if radius < MAX_RADIUS {
            radius
        } else {
            MAX_RADIUS
        })
        .words()
    }
}

impl<const WORDS: usize> ArrayViewTable<WORDS> {
    /// The table for views out to `radius`.
    ///
    /// For a `static` of radius 32 or more, allow the lint `long_running_const_eval`.
    ///
    /// # Panics
    ///
    /// Where [`ViewTable::try_new`] gives an error.
    #[track_caller]
    pub const fn new(radius: u32) -> Self {
        assert!(radius <= MAX_RADIUS, "a table's radius is at most 64");
        assert!(
            ViewTable::needed(radius) <= WORDS,
            "the storage is too small for the radius"
        );
        let (tiling, mut storage) = (Tiling::new(radius), [0; WORDS]);
        tiling.build(&mut storage);
        Self { tiling, storage }
    }
}

/// A [`ViewTable`] that owns a `Vec`. It needs the `alloc` feature.
#[cfg(feature = "alloc")]
pub type VecViewTable = ViewTable<alloc::vec::Vec<u32>>;

#[cfg(feature = "alloc")]
impl VecViewTable {
    /// Works out the table for views out to `radius`, on the heap.
    ///
    /// # Errors
    ///
    /// If `radius` is over 64.
    pub fn new_vec(radius: u32) -> Result<Self, MapError> {
        Self::try_new(radius, alloc::vec![0; ViewTable::needed(radius)])
    }
}

impl<S> ViewTable<S> {
    /// The greatest radius of a view.
    pub const fn radius(&self) -> u32 {
        self.tiling.radius
    }

    /// Gives the storage back.
    pub fn into_storage(self) -> S {
        self.storage
    }
}

impl<S: AsMut<[u32]>> ViewTable<S> {
    /// Works out the table for views out to `radius`, in `storage`.
    ///
    /// # Errors
    ///
    /// If `radius` is over 64, or there are fewer words than [`ViewTable::needed`].
    pub fn try_new(radius: u32, mut storage: S) -> Result<Self, MapError> {
        check_radius(radius, MAX_RADIUS)?;
        let tiling = Tiling::new(radius);
        tiling.build(MapError::take(tiling.words(), storage.as_mut())?);
        Ok(Self { tiling, storage })
    }
}

impl<S: AsRef<[u32]>> ViewTable<S> {
    /// The view all around `origin`, out to `radius` steps.
    pub fn field_of_view(&self, origin: Hex, radius: u32) -> View<ViewTable<&[u32]>> {
        let (tiling, storage) = (self.tiling, self.storage.as_ref());
        View {
            field: FieldOfView::new(origin, radius),
            memory: ViewTable { tiling, storage },
        }
    }
}

impl<S> fmt::Debug for ViewTable<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ViewTable(radius {})", self.radius())
    }
}

#[cfg(feature = "defmt")]
impl<S> defmt::Format for ViewTable<S> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "ViewTable(radius {=u32})", self.radius());
    }
}

type TableView<'a> = View<ViewTable<&'a [u32]>>;

impl View<ViewTable<&[u32]>> {
    /// Adds the cells in view to `seen`, as a view with scratch does. It is quickest on masks.
    ///
    /// # Errors
    ///
    /// If the radius is greater than the table's, or the shapes differ. `seen` is unchanged then.
    pub fn cast(
        self,
        walls: &CellSet<impl Order, impl AsRef<[u32]>>,
        seen: &mut CellSet<impl Order, impl AsMut<[u32]>>,
    ) -> Result<(), MapError> {
        let (field, map) = (&self.field, walls.shape());
        check_radius(field.radius, self.memory.radius())?;
        map.same_as(&seen.shape())?;
        let (walls, seen) = (walls.view(), seen.view_mut());
        let has_cuts = walls.order.has_cuts() || seen.order.has_cuts();
        if field.sector == Sector::FULL && !has_cuts && map.surrounds(field.origin, field.radius) {
            cast(&self, &mut Inside::new(field.origin, walls, seen));
        } else {
            cast(&self, &mut Anywhere::new(field, walls, seen));
        }
        Ok(())
    }
}

const fn check_radius(radius: u32, limit: u32) -> Result<(), MapError> {
    if radius <= limit {
        Ok(())
    } else {
        Err(MapError::Radius { radius, limit })
    }
}
