//! The camera of one frame: from the world to pixels, and back.

use glam::camera::rh::proj::directx::perspective;
use glam::{Mat4, Quat, UVec2, Vec2, Vec3, vec2};

use crate::physics::shapes::Ray;

/// Metres to the far plane.
pub const FAR: f32 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub eye: Vec3,
    pub view: Mat4,
    pub projection: Mat4,
    /// World to clip space, with depth from 0 to 1 and any shake included.
    pub view_projection: Mat4,
    /// Physical pixels; never zero.
    pub size: UVec2,
}

impl Camera {
    /// A camera that looks along its own -z. The field of view, in radians, is measured across
    /// the diagonal, so that turning the phone does not change how large things are.
    pub fn new(eye: Vec3, rotation: Quat, field_of_view: f32, near: f32, size: UVec2) -> Self {
        let size = size.max(UVec2::ONE);
        let slopes = edge_slopes(field_of_view, size);
        let projection = perspective(2.0 * slopes.y.atan(), slopes.x / slopes.y, near, FAR);
        let view = Mat4::from_quat(rotation.normalize().inverse()) * Mat4::from_translation(-eye);
        Self {
            eye,
            view,
            projection,
            view_projection: projection * view,
            size,
        }
    }

    /// The same, with the middle of its picture moved to this pixel.
    pub fn centred_on(self, pixel: Vec2) -> Self {
        let shift = (pixel / self.size.as_vec2() * 2.0 - 1.0) * vec2(1.0, -1.0);
        let projection = Mat4::from_translation(shift.extend(0.0)) * self.projection;
        Self {
            projection,
            view_projection: projection * self.view,
            ..self
        }
    }

    /// The pixel that shows a point, or `None` if the point is outside the picture.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.view_projection.as_dmat4() * point.as_dvec3().extend(1.0);
        let inside = clip.x.abs().max(clip.y.abs()) <= clip.w && (0.0..clip.w).contains(&clip.z);
        let device = vec2((clip.x / clip.w) as f32, (-clip.y / clip.w) as f32);
        inside.then(|| (device + 1.0) * 0.5 * self.size.as_vec2())
    }

    /// The ray under a pixel, from its point on the near plane to its point on the far plane.
    pub fn ray(&self, pixel: Vec2) -> Ray {
        // The planes are up to 12,000 times apart, which leaves an f32 inverse about three good
        // digits: metres of error where a low eye looks along the floor.
        let unproject = self.view_projection.as_dmat4().inverse();
        let device =
            (pixel.as_dvec2() / self.size.as_dvec2() * 2.0 - 1.0) * vec2(1.0, -1.0).as_dvec2();
        let [near, far] = [0.0, 1.0].map(|depth| unproject.project_point3(device.extend(depth)));
        Ray {
            origin: near.as_vec3(),
            direction: (far - near).normalize_or_zero().as_vec3(),
        }
    }
}

/// How far the picture reaches to the side and upward, for each metre ahead.
pub fn edge_slopes(field_of_view: f32, size: UVec2) -> Vec2 {
    size.max(UVec2::ONE).as_vec2().normalize() * (field_of_view / 2.0).tan()
}
