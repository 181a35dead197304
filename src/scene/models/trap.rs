//! The model of a trap that stands up from the floor.

use glam::{Vec3, vec3};

use crate::scene::mesh::{Builder, Material, Mesh};

/// A bumper of radius 1 that a power has left. Flattened, it is a mine.
pub fn trap() -> Mesh {
    let mut mesh = Builder::new(1.0);
    mesh.dome(
        Material::PAINT.glow(0.25),
        16,
        Vec3::Y * 0.5,
        vec3(0.85, 0.5, 0.85),
    );
    mesh.ball(Material::BRASS.glow(0.6), 8, Vec3::Y, 0.25);
    mesh.ring(
        Material::IVORY.gloss(0.8),
        [16, 5],
        Vec3::Y * 0.3,
        0.78,
        0.24,
    );
    mesh.finish()
}
