//! The wall wobble, the rail shake and the kick of a hit.
//!
//! All three turn the camera and never move it, so they cannot push the eye into a wall. Each is
//! a function of its age, so it looks the same at any frame rate.

use std::f32::consts::TAU;

use glam::{Quat, Vec3, vec3};

use super::Camera;
use crate::game::Event;
use crate::physics::{self, BodyId};

/// A blow at this many m/s gives the full effect.
const FULL_BLOW: f32 = 9.0;
/// A camera this many metres from the car shakes half as much as one inside it.
const HALF_SHAKE_RANGE: f32 = 3.5;
/// Radians below which a tremor has ended.
const STILL: f32 = 1e-4;

/// How one kind of tremor swings.
#[derive(Clone, Copy)]
struct Style {
    /// Radians at full strength.
    swing: f32,
    hertz: f32,
    /// Per second.
    decay: f32,
}

const KICK: Style = Style {
    swing: 0.06,
    hertz: 5.0,
    decay: 11.0,
};
const WOBBLE: Style = Style {
    swing: 0.09,
    hertz: 3.5,
    decay: 6.0,
};
const RATTLE: Style = Style {
    swing: 0.03,
    hertz: 13.0,
    decay: 8.0,
};

/// A damped swing about one axis of the camera.
struct Tremor {
    style: Style,
    /// The axis, scaled by the present amplitude in radians.
    swing: Vec3,
    /// Turns.
    phase: f32,
}

impl Tremor {
    const fn new(style: Style) -> Self {
        Self {
            style,
            swing: Vec3::ZERO,
            phase: 0.0,
        }
    }

    /// A blow weaker than what is left of the last one is lost in it.
    fn strike(&mut self, axis: Vec3, speed: f32) {
        let amplitude = self.style.swing * (speed / FULL_BLOW).min(1.0);
        if amplitude > self.swing.length() {
            self.swing = axis.normalize_or(Vec3::X) * amplitude;
        }
    }

    fn advance(&mut self, dt: f32) {
        self.swing *= (-self.style.decay * dt).exp();
        self.phase = (self.phase + self.style.hertz * dt).fract();
        if self.swing.length() < STILL {
            *self = Self::new(self.style);
        }
    }

    fn angles(&self) -> Vec3 {
        self.swing * (self.phase * TAU).sin()
    }
}

pub struct Shake {
    kick: Tremor,
    wobble: Tremor,
    rattle: Tremor,
}

impl Default for Shake {
    fn default() -> Self {
        Self {
            kick: Tremor::new(KICK),
            wobble: Tremor::new(WOBBLE),
            rattle: Tremor::new(RATTLE),
        }
    }
}

impl Shake {
    /// Answers an event, if it happened to the player's car.
    pub fn feel(&mut self, event: &Event, player: BodyId, camera: &Camera) {
        use physics::Event::{BumperHit, Hit, Landed, RailHit, Scrape, WallHit};
        let Event::Physics(physical) = *event else {
            return;
        };
        if !event.cars().any(|car| car == player) {
            return;
        }
        // The axis that swings the picture the way the car was pushed; a push into the screen
        // counts as upward.
        let with = |push: Vec3| {
            let push = camera.view.transform_vector3(push);
            vec3(push.z - push.y, push.x, 0.0)
        };
        let rough = vec3(1.0, 0.3, 0.6);
        match physical {
            Hit {
                bodies,
                normal,
                approach,
                ..
            } => {
                let push = if bodies[0] == player { -normal } else { normal };
                self.kick.strike(with(push), approach[0] + approach[1]);
            }
            BumperHit { normal, .. } => self.kick.strike(with(normal), FULL_BLOW),
            Landed { speed, .. } => self.kick.strike(with(Vec3::Y), speed),
            WallHit { normal, speed, .. } => self.wobble.strike(with(normal) + Vec3::Z, speed),
            RailHit {
                speed, glancing, ..
            } => {
                self.rattle.strike(rough, speed + FULL_BLOW / 2.0);
                if !glancing {
                    self.wobble.strike(rough, speed);
                }
            }
            Scrape { speed, .. } => self.rattle.strike(rough, speed / 4.0),
            _ => {}
        }
    }

    pub fn advance(&mut self, dt: f32) {
        for tremor in [&mut self.kick, &mut self.wobble, &mut self.rattle] {
            tremor.advance(dt);
        }
    }

    /// The turn to add to a camera that is `range` metres from the car.
    pub fn rotation(&self, range: f32) -> Quat {
        let angles = self.kick.angles() + self.wobble.angles() + self.rattle.angles();
        Quat::from_scaled_axis(angles / (1.0 + range / HALF_SHAKE_RANGE))
    }
}
