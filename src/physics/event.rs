//! What a tick reports. Events are plain data, read after the step.

use glam::Vec3;

use super::{BodyId, Fixture};

/// Speeds are in m/s, and a wall's normal points away from the wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Two bodies bounced. Leaning on each other is no hit.
    Hit {
        bodies: [BodyId; 2],
        point: Vec3,
        /// From the first body towards the second.
        normal: Vec3,
        /// How fast each was moving towards the other; their sum is the closing speed.
        approach: [f32; 2],
        /// kg·m/s, with a standard car as 1 kg.
        impulse: f32,
    },
    /// `speed` is the part of the motion that went into the wall.
    WallHit {
        body: BodyId,
        fixture: Fixture,
        point: Vec3,
        normal: Vec3,
        speed: f32,
    },
    /// A glancing hit turns the body along the guard rail; a steep one nearly stops it.
    RailHit {
        body: BodyId,
        point: Vec3,
        normal: Vec3,
        speed: f32,
        glancing: bool,
    },
    /// Sent on every tick that a body slides along a guard rail.
    Scrape {
        body: BodyId,
        point: Vec3,
        speed: f32,
    },
    BumperHit {
        body: BodyId,
        block: usize,
        point: Vec3,
        normal: Vec3,
    },
    Landed {
        body: BodyId,
        point: Vec3,
        speed: f32,
    },
    Stepped {
        body: BodyId,
    },
    /// The body drove on to a boost strip.
    Boosted {
        body: BodyId,
    },
    ZoneEnter {
        body: BodyId,
        zone: usize,
    },
    ZoneExit {
        body: BodyId,
        zone: usize,
    },
    /// The body is far below everything, and has been made inactive.
    Fell {
        body: BodyId,
    },
}
