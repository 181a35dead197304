//! Triangle meshes, and the toolkit that models them in code.

mod builder;
mod material;
mod solids;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use crate::physics::shapes::Aabb;
pub use builder::{Builder, Channel, Motion, Point};
pub use material::{Material, Pattern};

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Vertex {
    position: Vec3,
    normal: [i8; 3],
    /// Sets a bulb's blink or a spectator's bob apart from its neighbours'; an eye's side.
    phase: i8,
    colour: [u8; 3],
    /// How much of the instance's tint it takes.
    tint: u8,
    gloss: u8,
    glow: u8,
    pattern: u8,
    channel: u8,
    uv: Vec2,
    /// How far it moves for each unit of its channel.
    reach: Vec3,
    /// The part of the arena whose state it follows, or 0.
    piece: u32,
}

#[derive(Debug)]
pub struct Mesh {
    bounds: Aabb,
    pub vertices: Vec<Vertex>,
    /// Anticlockwise from outside.
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    const EMPTY: Self = Self {
        bounds: Aabb::EMPTY,
        vertices: Vec::new(),
        triangles: Vec::new(),
    };

    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    pub fn corners(&self) -> impl Iterator<Item = [Vec3; 3]> {
        let position = |index: u32| self.vertices[index as usize].position;
        self.triangles
            .iter()
            .map(move |triangle| triangle.map(position))
    }

    /// Orders the triangles from the top down, which is back to front in a floor's reflection.
    pub(super) fn sort_downwards(&mut self) {
        let vertices = &self.vertices;
        let height = |triangle: &[u32; 3]| -> f32 {
            triangle
                .iter()
                .map(|&index| vertices[index as usize].position.y)
                .sum()
        };
        self.triangles
            .sort_by(|a, b| height(b).total_cmp(&height(a)));
    }
}
