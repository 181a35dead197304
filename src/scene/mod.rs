//! What a match looks like: cameras, models, scenery and effects, as a list of things to draw.
//!
//! Nothing here affects the simulation, and nothing here knows of the GPU.

mod colour;
mod draw_list;
mod mesh;
mod sprite;
mod swatch;

use glam::{Quat, Vec3};

pub use colour::Colour;
pub use draw_list::{DrawList, Instance, Layer, SHADOW_MAP_SIZE, Setting};
pub use mesh::{Mesh, Vertex};
pub use sprite::Sprite;
pub use swatch::{SWATCH_SIZE, swatch};

/// Where a body is drawn, between two ticks. Its nose is +z.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    /// The middle of its underside.
    pub position: Vec3,
    /// Without the springs' pitch and roll, or the spin from a hit.
    pub rotation: Quat,
    pub radius: f32,
    pub visible: bool,
}
