//! Sparks, stars, smoke and confetti, each on a path that is worked out from its age.

use glam::{Quat, Vec3};

use super::pool::Living;
use crate::scene::sprite::Shape;
use crate::scene::{Colour, Sprite};

/// Seconds of its own path that a spark is drawn along.
const STREAK: f32 = 0.05;
/// The share of its depth below the floor at which a particle is drawn above it.
const REBOUND: f32 = 0.25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    Spark,
    Star,
    Puff,
    Droplet,
    Confetti,
}

impl Grain {
    /// Downward acceleration in m/s², and drag in 1/s.
    fn flight(self) -> (f32, f32) {
        match self {
            Self::Spark => (11.0, 2.5),
            Self::Star => (1.5, 4.5),
            Self::Puff => (-1.0, 4.0),
            Self::Droplet => (12.0, 0.8),
            Self::Confetti => (1.6, 2.6),
        }
    }

    /// Seconds.
    pub fn lifetime(self) -> f32 {
        match self {
            Self::Spark => 0.5,
            Self::Star | Self::Puff => 0.6,
            Self::Droplet => 0.85,
            Self::Confetti => 2.0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub grain: Grain,
    pub origin: Vec3,
    pub velocity: Vec3,
    pub colour: Colour,
    pub size: f32,
}

impl Particle {
    fn position(&self, age: f32) -> Vec3 {
        let (gravity, drag) = self.grain.flight();
        let carried = self.velocity * (1.0 - (-drag * age).exp()) / drag;
        let rise = carried.y - 0.5 * gravity * age * age;
        let floor = -0.12;
        self.origin + carried.with_y(rise.max(floor + (floor - rise) * REBOUND))
    }
}

impl Living<'_, Particle> {
    pub fn sprite(&self) -> Sprite {
        let Particle {
            grain,
            colour,
            size,
            velocity,
            ..
        } = *self.item;
        let position = self.item.position(self.age);
        let left = 1.0 - self.progress * self.progress;
        match grain {
            Grain::Spark => {
                let tail = self.item.position((self.age - STREAK).max(0.0));
                Sprite::beam(tail, position, size * left)
                    .vivid(colour, 1.0)
                    .detail(left)
            }
            Grain::Star => Sprite::billboard(Shape::Star, position, size * left)
                .turned(self.age * velocity.x)
                .vivid(colour, 1.0),
            Grain::Puff => Sprite::billboard(Shape::Puff, position, size * (0.5 + self.progress))
                .painted(colour, 0.6 * left * left),
            Grain::Droplet => {
                Sprite::billboard(Shape::Puff, position, size * left).painted(colour, 0.95)
            }
            Grain::Confetti => {
                let tumble = Quat::from_scaled_axis(velocity * (self.age * 2.5 + 1.0));
                let size = size * (left * 4.0).min(1.0);
                Sprite::fixed(
                    Shape::Card,
                    position,
                    tumble * Vec3::X * size,
                    tumble * Vec3::Y * size * 0.6,
                )
                .painted(colour, 1.0)
            }
        }
    }
}
