//! Where a view wants the camera, in terms that blend well, and the blend itself.

use glam::{Mat3, Quat, Vec3};

/// Seconds that a change of view takes.
const BLEND_TIME: f32 = 0.8;
/// The fastest mean zoom, in e-folds of the boom each second. A longer zoom takes more time.
const FASTEST_ZOOM: f32 = 4.5;

/// A camera on a boom. Blending booms, and not eyes, keeps the subject in the picture and the
/// horizon level all the way.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// The foot of the boom, which is the middle of the picture.
    pub focus: Vec3,
    /// The way the camera would face with no pitch.
    pub facing: Quat,
    /// Radians downward.
    pub pitch: f32,
    /// The boom's length in metres.
    pub distance: f32,
    /// Radians across the diagonal.
    pub field_of_view: f32,
}

impl Shot {
    pub fn rotation(&self) -> Quat {
        self.facing * Quat::from_rotation_x(-self.pitch)
    }

    pub fn eye(&self) -> Vec3 {
        self.focus + self.rotation() * Vec3::Z * self.distance
    }
}

/// The rotation of a camera that looks along `forward`; both vectors are unit and square.
pub fn facing(forward: Vec3, up: Vec3) -> Quat {
    Quat::from_mat3(&Mat3::from_cols(forward.cross(up), up, -forward)).normalize()
}

/// The share of the way that a filter of `rate` per second covers in `dt`, at any frame rate.
pub fn approach(rate: f32, dt: f32) -> f32 {
    1.0 - (-rate * dt).exp()
}

/// The gap between the old shot and the new at the moment of a change, fading to nothing. The new
/// view is free to move meanwhile, and a second change starts from wherever the first had reached.
#[derive(Clone, Copy, Debug)]
pub struct Blend {
    gap: Shot,
    /// Seconds since the change.
    age: f32,
}

impl Blend {
    pub fn between(from: &Shot, to: &Shot) -> Self {
        let gap = Shot {
            focus: from.focus - to.focus,
            facing: from.facing * to.facing.inverse(),
            pitch: from.pitch - to.pitch,
            // Equal steps in the logarithm look like an even zoom.
            distance: from.distance.ln_1p() - to.distance.ln_1p(),
            field_of_view: from.field_of_view - to.field_of_view,
        };
        Self { gap, age: 0.0 }
    }

    /// The blend `dt` seconds on, unless it has ended.
    pub fn advanced(self, dt: f32) -> Option<Self> {
        let age = self.age + dt;
        (age < self.seconds()).then_some(Self { age, ..self })
    }

    fn seconds(&self) -> f32 {
        BLEND_TIME.max(self.gap.distance.abs() / FASTEST_ZOOM)
    }

    pub fn apply(&self, to: &Shot) -> Shot {
        let left = 1.0 - self.age / self.seconds();
        let weight = left * left * (3.0 - 2.0 * left);
        let gap = &self.gap;
        Shot {
            focus: to.focus + gap.focus * weight,
            facing: (Quat::IDENTITY.slerp(gap.facing, weight) * to.facing).normalize(),
            pitch: to.pitch + gap.pitch * weight,
            distance: (to.distance.ln_1p() + gap.distance * weight)
                .exp_m1()
                .max(0.0),
            field_of_view: to.field_of_view + gap.field_of_view * weight,
        }
    }
}
