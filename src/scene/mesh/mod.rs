//! Triangle meshes, and the toolkit that models them in code.

mod builder;
mod clusters;
mod material;
mod refine;
mod solids;
mod vertex;

use std::ops::Range;

use glam::Vec3;

use crate::physics::shapes::Aabb;
pub use builder::{Builder, Motion, Point};
pub use material::{Material, Pattern, Shading};
pub use vertex::{Channel, Vertex};

/// A run of triangles that one draw can take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub shading: Shading,
    pub triangles: Range<u32>,
}

/// A span that is left out as a whole when it is out of sight.
#[derive(Debug)]
pub struct Cluster {
    pub span: Span,
    /// Holds it however it moves.
    pub reach: Aabb,
}

#[derive(Debug)]
pub struct Mesh {
    bounds: Aabb,
    pub vertices: Vec<Vertex>,
    /// Anticlockwise from outside.
    pub triangles: Vec<[u32; 3]>,
    /// All of the triangles, in order.
    pub clusters: Vec<Cluster>,
}

impl Mesh {
    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    pub fn corners(&self) -> impl Iterator<Item = [Vec3; 3]> {
        let position = |index: u32| self.vertices[index as usize].position;
        self.triangles
            .iter()
            .map(move |triangle| triangle.map(position))
    }

    /// Orders each cluster from the top down, which is back to front in a floor's reflection.
    pub(super) fn sort_downwards(&mut self) {
        let vertices = &self.vertices;
        let height = |triangle: &[u32; 3]| -> f32 {
            triangle
                .iter()
                .map(|&index| vertices[index as usize].position.y)
                .sum()
        };
        for Cluster { span, .. } in &self.clusters {
            self.triangles[span.triangles.start as usize..span.triangles.end as usize]
                .sort_by(|a, b| height(b).total_cmp(&height(a)));
        }
    }
}
