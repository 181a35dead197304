//! Chance for scenery and effects, kept apart from the simulation's own.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use rand::RngExt;
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// From -1 to 1.
    pub fn signed(&mut self) -> f32 {
        self.between(-1.0, 1.0)
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random::<u32>() as usize % choices.len()]
    }

    /// A level unit vector.
    pub fn bearing(&mut self) -> Vec3 {
        let flat = Vec2::from_angle(self.between(0.0, TAU));
        Vec3::new(flat.x, 0.0, flat.y)
    }
}
