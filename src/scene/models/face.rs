//! The eyes that drivers and animals share, and the expressions that the shader gives them.

use glam::{Quat, Vec3, Vec4, vec3};

use crate::game::Stance;
use crate::scene::mesh::{Builder, Material, Pattern};

/// A pair of eyes, the left one at `left`, looking ahead and up towards the usual camera.
pub fn eyes(mesh: &mut Builder, lids: Material, left: Vec3, radius: f32) {
    for side in [1.0, -1.0] {
        let gaze = Quat::from_rotation_y(0.2 * side) * Quat::from_rotation_x(-0.4);
        mesh.turned(left * vec3(side, 1.0, 1.0), gaze, |mesh| {
            mesh.projected(
                Vec3::ZERO,
                Vec3::X * radius,
                Vec3::Y * radius * 1.1,
                |mesh| {
                    mesh.phased(side, |mesh| {
                        mesh.turned(
                            Vec3::ZERO,
                            Quat::from_rotation_arc(Vec3::Y, Vec3::Z),
                            |mesh| {
                                let radii = vec3(1.0, 0.8, 1.15) * radius;
                                mesh.cap(
                                    lids.gloss(0.3).with(Pattern::Eye),
                                    12,
                                    Vec3::ZERO,
                                    radii,
                                    2.0,
                                );
                            },
                        );
                    });
                },
            );
        });
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Expression {
    /// From -1, to its right, to 1.
    pub gaze: f32,
    /// From -1, wide with alarm, to 1, shut.
    pub eyelid: f32,
    /// From -1, worried, to 1, fierce.
    pub frown: f32,
}

impl Expression {
    pub const ALARMED: Self = Self::new(-1.0, -0.4);
    /// Seconds between blinks, and the length of one.
    const BLINK: (f32, f32) = (3.7, 0.13);
    /// An eyelid past shut is drawn as a cross.
    const DAZED: Self = Self::new(2.0, 0.0);

    const fn new(eyelid: f32, frown: f32) -> Self {
        Self {
            gaze: 0.0,
            eyelid,
            frown,
        }
    }

    pub fn of(stance: Stance) -> Self {
        match stance {
            Stance::Cruising => Self::new(0.0, 0.0),
            Stance::WindingUp | Stance::Dashing => Self::new(0.3, 1.0),
            Stance::Bracing => Self::new(0.55, 0.8),
            Stance::Penned => Self::new(0.5, -0.2),
            Stance::Sliding | Stance::Out => Self::ALARMED,
            Stance::Stunned => Self::DAZED,
        }
    }

    pub fn blinking(self, time: f32) -> Self {
        let (period, length) = Self::BLINK;
        let eyelid = if time % period > period - length {
            1.0
        } else {
            self.eyelid
        };
        Self { eyelid, ..self }
    }

    /// An instance's `face`, with the symbol of this paint.
    pub fn with_symbol(self, paint: u8) -> Vec4 {
        Vec4::new(self.gaze, self.eyelid, self.frown, f32::from(paint))
    }
}
