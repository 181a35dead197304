//! One corner of a mesh, as the shaders read it.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use super::material::{Pattern, Shading};
use crate::physics::shapes::Aabb;

/// Metres that a piece has dropped by the end of its fall.
const FALL_DEPTH: f32 = 9.0;
/// The most that a cheering spectator jumps, in units of its bob.
const HIGHEST_BOB: f32 = 6.0;

/// What drives a moving part in `shaders/motion.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Still,
    /// The instance's four motion values.
    First,
    Second,
    Third,
    Fourth,
    /// The first two together, as a sway in x and z.
    Lean,
    /// The clock, and the first value as excitement.
    Bob,
    /// A piece of the arena that turns over as it falls.
    Tumble,
    /// A piece that goes straight down.
    Sink,
    /// A piece that bulges when it is lit.
    Swell,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Vertex {
    pub(super) position: Vec3,
    pub(super) normal: [i8; 3],
    /// Sets a bulb's blink or a spectator's bob apart from its neighbours'; an eye's side.
    pub(super) phase: i8,
    pub(super) colour: [u8; 3],
    /// How much of the instance's tint it takes.
    pub(super) tint: u8,
    pub(super) gloss: u8,
    pub(super) glow: u8,
    pub(super) pattern: u8,
    pub(super) channel: u8,
    pub(super) uv: Vec2,
    /// How far it moves for each unit of its channel.
    pub(super) reach: Vec3,
    /// The part of the arena whose state it follows, or 0.
    pub(super) piece: u32,
}

impl Vertex {
    pub(super) fn packed_normal(normal: Vec3) -> [i8; 3] {
        (normal.normalize_or(Vec3::Y) * 127.0)
            .round()
            .to_array()
            .map(|part| part as i8)
    }

    /// Of length 127.
    pub(super) fn normal(&self) -> Vec3 {
        self.normal.map(f32::from).into()
    }

    /// Whether it follows its instance's motion.
    pub(super) fn acts(&self) -> bool {
        (Channel::First as u8..=Channel::Lean as u8).contains(&self.channel)
    }

    pub(super) fn shading(&self) -> Shading {
        let is_face = (Pattern::Eye as u8..=Pattern::Symbol as u8).contains(&self.pattern);
        match self.pattern.checked_sub(Pattern::OF_THE_GROUND[0] as u8) {
            Some(index) => Shading::Ground(Pattern::OF_THE_GROUND[usize::from(index)]),
            None if is_face => Shading::Face,
            None => Shading::Scenery,
        }
    }

    /// Everywhere that a vertex of the scenery can get to.
    pub(super) fn range(&self) -> Aabb {
        let (centre, radius, drop) = match self.channel {
            it if it == Channel::Bob as u8 => {
                (self.position, self.reach.length() * HIGHEST_BOB, 0.0)
            }
            it if it == Channel::Sink as u8 => (self.position, 0.0, FALL_DEPTH),
            it if it > Channel::Bob as u8 => (
                self.position - self.reach,
                self.reach.length() * 1.25,
                FALL_DEPTH,
            ),
            _ => (self.position, 0.0, 0.0),
        };
        Aabb::enclosing([centre, centre - Vec3::Y * drop]).grown(radius)
    }

    /// Half way to another vertex of the same surface.
    pub(super) fn towards(&self, other: &Self) -> Self {
        Self {
            position: self.position.midpoint(other.position),
            normal: Self::packed_normal(self.normal() + other.normal()),
            uv: self.uv.midpoint(other.uv),
            reach: self.reach.midpoint(other.reach),
            ..*self
        }
    }
}
