//! The two views that turn with the car: `chase` and `driver`.

use glam::{Quat, Vec3, vec3};

use super::framing::Framing;
use super::shot::{Shot, approach, facing};
use super::subject::Subject;
use crate::physics::TOP_SPEED;

/// Metres from the middle of the underside; +z is the nose. It is 0.45 above the bumper's top.
const DRIVER_EYE: Vec3 = vec3(0.0, 0.17 + 0.45, -0.2);
const DRIVER_FIELD_OF_VIEW: f32 = 105.0_f32.to_radians();
/// Radians downward: enough to bring the steering wheel into a landscape picture.
const DRIVER_PITCH: f32 = 0.14;

/// Each pair is the value at rest and at top speed.
const CHASE_DISTANCE: (f32, f32) = (5.6, 7.2);
const CHASE_FIELD_OF_VIEW: (f32, f32) = (90.0_f32.to_radians(), 100.0_f32.to_radians());
/// Radians downward. A tall screen would be half sky, so portrait looks down more.
const CHASE_PITCH_LANDSCAPE: f32 = 0.35;
const CHASE_PITCH_PORTRAIT: f32 = 0.6;
/// Metres above and ahead of the car that the boom stands, which puts the car low in the picture
/// and its pole clear of whatever it is aimed at.
const CHASE_FOCUS_HEIGHT: f32 = 0.7;
const CHASE_FOCUS_AHEAD: f32 = 1.5;
/// Filter rates, per second. A bounce can reverse the car in an instant; the camera takes longer.
const CHASE_TURN_RATE: f32 = 4.5;
const CHASE_SPEED_RATE: f32 = 2.0;

pub struct Onboard {
    /// The chase camera's facing, which trails the car's.
    trailing: Quat,
    /// The car's speed as a share of top speed, smoothed.
    pace: f32,
}

impl Onboard {
    pub fn new(subject: &Subject) -> Self {
        Self {
            trailing: facing(subject.forward, subject.up),
            pace: pace(subject),
        }
    }

    pub fn follow(&mut self, subject: &Subject, framing: Framing, dt: f32) {
        let wanted = if framing.comfort {
            facing(Vec3::Y.cross(level_right(subject)), Vec3::Y)
        } else {
            facing(subject.forward, subject.up)
        };
        let turn = approach(CHASE_TURN_RATE, dt);
        self.trailing = self.trailing.slerp(wanted, turn).normalize();
        self.pace += (pace(subject) - self.pace) * approach(CHASE_SPEED_RATE, dt);
    }

    pub fn chase(&self, subject: &Subject, framing: Framing) -> Shot {
        let by_pace = |(rest, top): (f32, f32)| rest + (top - rest) * self.pace;
        Shot {
            focus: subject.position
                + subject.up * CHASE_FOCUS_HEIGHT
                + self.trailing * Vec3::NEG_Z * CHASE_FOCUS_AHEAD,
            facing: self.trailing,
            pitch: if framing.size.y > framing.size.x {
                CHASE_PITCH_PORTRAIT
            } else {
                CHASE_PITCH_LANDSCAPE
            },
            distance: by_pace(CHASE_DISTANCE),
            field_of_view: framing.field_of_view(by_pace(CHASE_FIELD_OF_VIEW)),
        }
    }

    /// Fixed to the drawn car, so that the steering wheel holds still in the picture.
    pub fn driver(&self, subject: &Subject, framing: Framing) -> Shot {
        let facing = if framing.comfort {
            let right = level_right(subject);
            let forward = subject.forward.reject_from_normalized(right);
            let forward = forward.normalize_or(Vec3::Y.cross(right));
            facing(forward, right.cross(forward))
        } else {
            subject.rotation * Quat::from_rotation_y(std::f32::consts::PI)
        };
        Shot {
            focus: subject.position + subject.rotation * DRIVER_EYE,
            facing,
            pitch: DRIVER_PITCH,
            distance: 0.0,
            field_of_view: framing.field_of_view(DRIVER_FIELD_OF_VIEW),
        }
    }
}

fn pace(subject: &Subject) -> f32 {
    (subject.velocity.length() / TOP_SPEED).min(1.0)
}

/// The driver's right, made level. Unlike the heading, it holds steady all the way round a loop.
fn level_right(subject: &Subject) -> Vec3 {
    let right = subject.forward.cross(subject.up);
    right.with_y(0.0).normalize_or(Vec3::X)
}
