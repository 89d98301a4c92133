//! From the layout's plane and a height to the world's axes.

use super::MeshError;
use crate::{Hex, Layout, Point};

/// The world's axis that heights lie along.
///
/// In a right-handed world, `Y` suits a layout whose y is down, and `Z` one whose y is
/// [up](Layout::y_up). The other two pairs mirror the map and its textures, which a scale of -1
/// along the layout's y undoes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Up {
    /// A vertex is `[x, height, y]`, as in Bevy, glTF and OBJ.
    #[default]
    Y,
    /// A vertex is `[x, y, height]`, as in Blender and in 2D scenes.
    Z,
}

/// The order of a triangle's corners, seen from outside in a right-handed world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Winding {
    /// The front face of Bevy, wgpu, OpenGL and OBJ.
    #[default]
    Anticlockwise,
    /// The front face of Godot.
    Clockwise,
}

/// A place in the layout's x and y, and a height.
pub(super) type Place = [f32; 3];

#[derive(Clone, Copy, Debug)]
pub(super) struct World {
    pub(super) layout: Layout,
    pub(super) up: Up,
    pub(super) winding: Winding,
    pub(super) scale: [f32; 3],
    pub(super) offset: [f32; 3],
}

/// The world's unit normals of the faces that a cell can have.
pub(super) struct Normals {
    pub(super) top: [f32; 3],
    pub(super) bottom: [f32; 3],
    pub(super) sides: [[f32; 3]; 6],
}

impl World {
    pub(super) fn check(&self) -> Result<(), MeshError> {
        let usable = self.scale.iter().all(|scale| scale.is_normal())
            && self.offset.iter().all(|offset| offset.is_finite());
        usable.then_some(()).ok_or(MeshError::Transform)
    }

    #[inline]
    pub(super) fn position(&self, place: Place) -> [f32; 3] {
        let ([x, y, z], [sx, sy, sz], [ox, oy, oz]) = (self.axes(place), self.scale, self.offset);
        [x * sx + ox, y * sy + oy, z * sz + oz]
    }

    /// The inverse of [`World::position`].
    pub(super) fn place(&self, position: [f32; 3]) -> Place {
        self.step(core::array::from_fn(|axis| {
            position[axis] - self.offset[axis]
        }))
    }

    /// A step in the world, as one between places. [`World::axes`] is its own inverse.
    pub(super) fn step(&self, step: [f32; 3]) -> Place {
        self.axes(core::array::from_fn(|axis| step[axis] / self.scale[axis]))
    }

    /// Whether corners that are clockwise in the layout's picture must be written in reverse.
    pub(super) fn reverses(&self) -> bool {
        let mirrors = self.scale.iter().filter(|scale| **scale < 0.0).count()
            + usize::from(self.layout.is_y_up())
            + usize::from(self.up == Up::Z);
        (mirrors % 2 == 0) == (self.winding == Winding::Anticlockwise)
    }

    pub(super) fn normals(&self) -> Normals {
        // About (0,0) a far origin cannot round the sides' directions.
        let centered = self.layout.try_with_origin(Point::ZERO);
        let corners = centered.unwrap_or(self.layout).corners(Hex::ZERO);
        let outward = if self.layout.is_y_up() { -1.0 } else { 1.0 };
        Normals {
            top: self.normal([0.0, 0.0, 1.0]),
            bottom: self.normal([0.0, 0.0, -1.0]),
            sides: core::array::from_fn(|side| {
                let (from, to) = (corners[(side + 5) % 6], corners[side % 6]);
                self.normal([outward * (to.y - from.y), outward * (from.x - to.x), 0.0])
            }),
        }
    }

    /// A normal stays at right angles to its face when it is divided by the scale.
    fn normal(&self, direction: Place) -> [f32; 3] {
        let ([x, y, z], [sx, sy, sz]) = (self.axes(unit(direction)), self.scale);
        unit([x / sx, y / sy, z / sz])
    }

    #[inline]
    fn axes(&self, [x, y, height]: Place) -> [f32; 3] {
        match self.up {
            Up::Y => [x, height, y],
            Up::Z => [x, y, height],
        }
    }
}

pub(super) fn length([x, y, z]: [f32; 3]) -> f32 {
    libm::hypotf(libm::hypotf(x, y), z)
}

fn unit(vector: [f32; 3]) -> [f32; 3] {
    let length = length(vector);
    vector.map(|part| part / length)
}
