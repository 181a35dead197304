//! Where each body is drawn, between the last two ticks.

use glam::{Affine3A, Mat3, Quat, Vec3};

use crate::physics::{Body, CAR_RADIUS};

/// Metres in one tick beyond which a body was put somewhere, and is not slid there.
const JUMP: f32 = 1.0;

/// Seconds that a body takes to go down a pocket.
const SINKING_SECONDS: f32 = 0.55;

/// Where a body is drawn. Its nose is +z.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    /// The middle of its underside.
    pub position: Vec3,
    /// Without the springs' pitch and roll.
    pub rotation: Quat,
    pub radius: f32,
    pub visible: bool,
}

impl Pose {
    /// The same body, this many seconds after it reached a pocket: it spins to the middle and shrinks.
    pub(super) fn sinking(self, pocket: Vec3, seconds: f32) -> Self {
        let left = (1.0 - seconds / SINKING_SECONDS).max(0.0);
        Self {
            position: pocket.lerp(self.position, left.powi(4)),
            rotation: Quat::from_rotation_y(seconds * 14.0) * self.rotation,
            radius: self.radius * left.sqrt().max(0.01),
            visible: left > 0.0,
        }
    }

    /// Places the body's model, which has the radius of a standard car.
    pub fn matrix(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(
            Vec3::splat(self.radius / CAR_RADIUS),
            self.rotation,
            self.position,
        )
    }
}

/// What is kept of a body from the tick before.
#[derive(Clone, Copy)]
pub struct Keyframe {
    pub position: Vec3,
    forward: Vec3,
    up: Vec3,
}

impl Keyframe {
    pub fn of(body: &Body) -> Self {
        Self {
            position: body.position + Vec3::Y * body.suspension.lift,
            forward: body.forward,
            up: body.up,
        }
    }

    /// The pose that is `blend` of the way from here to where `body` is now.
    pub fn towards(self, body: &Body, blend: f32) -> Pose {
        let now = Self::of(body);
        let blend = if self.position.distance_squared(now.position) > JUMP * JUMP {
            1.0
        } else {
            blend
        };
        let up = self.up.lerp(now.up, blend).normalize_or(now.up);
        let left = up
            .cross(self.forward.lerp(now.forward, blend))
            .normalize_or(now.up.cross(now.forward));
        Pose {
            position: self.position.lerp(now.position, blend),
            rotation: Quat::from_mat3(&Mat3::from_cols(left, up, left.cross(up))),
            radius: body.radius,
            visible: body.active,
        }
    }
}
