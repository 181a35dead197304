//! A hit, seen from beside it through a window in the interface.

use glam::{Quat, UVec2, Vec2, Vec3, vec2};

use super::{Camera, Pose};
use crate::physics::shapes::{Rect, plan};
use crate::physics::{BodyId, heading};

/// Radians downward, and metres from the hit.
const PITCH: f32 = 0.62;
const DISTANCE: f32 = 7.0;
/// The least width and height that the window shows, m.
const SPAN: Vec2 = vec2(5.0, 2.3);
/// The picture goes this share of the way from the hit towards the two bodies, up to a limit in metres.
const FOLLOW: f32 = 0.8;
const LEASH: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct CloseUp {
    pub point: Vec3,
    /// The way that the victim is thrown.
    pub direction: Vec3,
    pub bodies: [BodyId; 2],
    /// In pixels.
    pub window: Rect,
}

impl CloseUp {
    /// It stands on the side of the arena's `middle`, where no scenery is in the way.
    pub(super) fn camera(&self, poses: &[Pose], middle: Vec2, size: UVec2) -> Camera {
        let [one, other] = self
            .bodies
            .map(|id| poses.get(id).map_or(self.point, |it| it.position));
        let strayed = (one.midpoint(other) - self.point).with_y(0.0);
        let focus = self.point + (strayed * FOLLOW).clamp_length_max(LEASH);
        let side = self.direction.cross(Vec3::Y).normalize_or(Vec3::X);
        let side = side * 1.0_f32.copysign(plan(side).dot(middle - plan(self.point)));
        let rotation = Quat::from_rotation_y(heading(side)) * Quat::from_rotation_x(-PITCH);
        let Rect { min, max } = self.window;
        let metres_per_pixel = (SPAN / (max - min).max(Vec2::ONE)).max_element();
        let half_diagonal = size.as_vec2().length() * metres_per_pixel / 2.0;
        let eye = focus + rotation * Vec3::Z * DISTANCE;
        Camera::new(
            eye,
            rotation,
            2.0 * (half_diagonal / DISTANCE).atan(),
            0.5,
            size,
        )
        .centred_on(min.midpoint(max))
    }
}
