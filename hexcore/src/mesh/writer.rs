use super::{
    MeshError, MeshSize, Up, Winding,
    face::Corner,
    world::{Normals, World},
};
use crate::Layout;

/// `u16` or `u32`. The largest value is never written, since WebGL 2 takes it for a restart.
pub trait MeshIndex: Copy + sealed::Index {}

mod sealed {
    pub trait Index {
        const LARGEST: usize;
        fn narrow(index: usize) -> Self;
    }
}

macro_rules! mesh_index {
    ($($type:ty),*) => {$(
        impl MeshIndex for $type {}
        impl sealed::Index for $type {
            const LARGEST: usize = <$type>::MAX as usize;
            #[inline]
            fn narrow(index: usize) -> Self {
                index as Self
            }
        }
    )*};
}
mesh_index!(u16, u32);

/// The caller's buffers, filled from the start as pieces are added.
///
/// Normals and UVs are written only if they are given a buffer. The options apply to the pieces
/// added after them. By default y is up and faces are anticlockwise from outside.
///
/// ```
/// use hexcore::mesh::{Mesh, MeshError, Tile, Up};
/// use hexcore::{Hex, Layout, Orientation, Size};
///
/// let layout = Layout::new(Orientation::Pointy, Size::Circumradius(1.0));
/// let (mut positions, mut indices) = ([[0.0; 3]; 8], [0_u16; 24]);
/// let mut mesh = Mesh::new(&layout, &mut positions, &mut indices).with_up(Up::Z);
///
/// mesh.add_tile(Hex::ZERO, &Tile::new())?;
/// assert!(mesh.add_tile(Hex::new(1, 0), &Tile::new()).is_err());
/// assert_eq!(mesh.size().vertices, 6);
/// # Ok::<(), MeshError>(())
/// ```
#[derive(Debug)]
#[doc(alias = "MeshInfo")]
pub struct Mesh<'a, I> {
    pub(super) world: World,
    positions: &'a mut [[f32; 3]],
    normals: Option<&'a mut [[f32; 3]]>,
    uvs: Option<&'a mut [[f32; 2]]>,
    indices: &'a mut [I],
    size: MeshSize,
    reversed: bool,
}

impl<'a, I: MeshIndex> Mesh<'a, I> {
    /// An empty mesh whose cells lie where `layout` puts them.
    pub const fn new(layout: &Layout, positions: &'a mut [[f32; 3]], indices: &'a mut [I]) -> Self {
        Self {
            world: World {
                layout: *layout,
                up: Up::Y,
                winding: Winding::Anticlockwise,
                scale: [1.0; 3],
                offset: [0.0; 3],
            },
            positions,
            normals: None,
            uvs: None,
            indices,
            size: MeshSize::ZERO,
            reversed: false,
        }
    }

    /// Also writes a unit normal for each vertex.
    #[must_use]
    pub const fn with_normals(mut self, normals: &'a mut [[f32; 3]]) -> Self {
        self.normals = Some(normals);
        self
    }

    /// Also writes texture coordinates for each vertex.
    #[must_use]
    pub const fn with_uvs(mut self, uvs: &'a mut [[f32; 2]]) -> Self {
        self.uvs = Some(uvs);
        self
    }

    /// Sets the axis that heights lie along.
    #[must_use]
    pub const fn with_up(mut self, up: Up) -> Self {
        self.world.up = up;
        self
    }

    /// Sets the order of each triangle's corners.
    #[must_use]
    pub const fn with_winding(mut self, winding: Winding) -> Self {
        self.world.winding = winding;
        self
    }

    /// Scales along the world's x, y and z. A negative scale mirrors, and faces still look outward.
    #[must_use]
    pub const fn with_scale(mut self, scale: [f32; 3]) -> Self {
        self.world.scale = scale;
        self
    }

    /// Moves along the world's x, y and z, after scaling.
    #[must_use]
    pub const fn with_offset(mut self, offset: [f32; 3]) -> Self {
        self.world.offset = offset;
        self
    }

    /// How much of the buffers has been written.
    pub const fn size(&self) -> MeshSize {
        self.size
    }

    /// Checks that a piece of this size can be written whole, and gets ready for it.
    pub(super) fn begin(&mut self, piece: MeshSize) -> Result<Normals, MeshError> {
        self.world.check()?;
        let needed = self.size.plus(piece);
        if needed.vertices > I::LARGEST {
            return Err(MeshError::IndexTooNarrow(needed.vertices));
        }
        let vertex_room = [
            Some(self.positions.len()),
            self.normals.as_deref().map(<[_]>::len),
            self.uvs.as_deref().map(<[_]>::len),
        ];
        if vertex_room
            .into_iter()
            .flatten()
            .any(|room| room < needed.vertices)
            || self.indices.len() < needed.indices
        {
            return Err(MeshError::BufferTooSmall(needed));
        }
        self.reversed = self.world.reverses();
        Ok(self.world.normals())
    }

    /// Writes a vertex, and gives its index.
    #[inline]
    pub(super) fn vertex(&mut self, corner: Corner, normal: [f32; 3]) -> usize {
        fn put<T>(buffer: Option<&mut [T]>, index: usize, value: T) {
            if let Some(slot) = buffer.and_then(|buffer| buffer.get_mut(index)) {
                *slot = value;
            }
        }
        let index = self.size.vertices;
        put(
            Some(self.positions),
            index,
            self.world.position(corner.place),
        );
        put(self.normals.as_deref_mut(), index, normal);
        put(self.uvs.as_deref_mut(), index, corner.uv);
        self.size.vertices += 1;
        index
    }

    /// Writes a triangle whose corners are clockwise from outside, in the layout's picture.
    #[inline]
    pub(super) fn triangle(&mut self, [a, b, c]: [usize; 3]) {
        let corners = if self.reversed { [a, c, b] } else { [a, b, c] };
        let free = self.indices.get_mut(self.size.indices..);
        if let Some(slots) = free.and_then(<[I]>::first_chunk_mut) {
            *slots = corners.map(I::narrow);
        }
        self.size.indices += 3;
    }
}
