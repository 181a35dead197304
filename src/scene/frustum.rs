//! The part of the world that a projection shows.

use glam::{Mat4, Vec3, Vec4};

use crate::physics::shapes::Aabb;

/// Its four sides and its near end, each facing inwards.
#[derive(Clone, Copy)]
pub struct Frustum([Vec4; 5]);

impl Frustum {
    pub fn of(view_projection: Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|index| view_projection.row(index));
        Self([w + x, w - x, w + y, w - y, z].map(|plane| plane / plane.truncate().length()))
    }

    pub fn touches_ball(&self, centre: Vec3, radius: f32) -> bool {
        self.0
            .iter()
            .all(|plane| plane.dot(centre.extend(1.0)) > -radius)
    }

    pub fn touches(&self, bounds: Aabb) -> bool {
        let (centre, half) = (bounds.centre().extend(1.0), bounds.size() / 2.0);
        self.0
            .iter()
            .all(|plane| plane.dot(centre) > -plane.truncate().abs().dot(half))
    }
}
