//! The state of one moving thing.

use glam::Vec3;

use super::{Surface, Suspension};

/// A touch slower than this, m/s, within this many ticks of another, is leaning and not a new hit.
const LEANING_SPEED: f32 = 1.0;
const LEANING_TICKS: u8 = 40;

/// An index into [`World::bodies`](super::World::bodies).
pub type BodyId = usize;

/// A car, animal or puck. To other bodies it is a ball, and to the terrain an upright cylinder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// The middle of the underside.
    pub position: Vec3,
    pub velocity: Vec3,
    pub up: Vec3,
    /// The nose: of unit length and square to `up`. It follows the motion and never steers it.
    pub forward: Vec3,
    pub radius: f32,
    /// A standard car is 1.
    pub mass: f32,
    pub grounded: bool,
    /// Walls took more than four fifths of the last tick's motion.
    pub blocked: bool,
    /// An inactive body is out of the world: it neither moves nor collides.
    pub active: bool,
    pub drive: Drive,
    pub suspension: Suspension,
    /// What it stood on at the end of the last tick.
    pub footing: Footing,
    /// One bit for each zone that it is in.
    pub zones: u64,
    /// Counts down from the latest touch.
    pub leaning_ticks: u8,
}

/// The controls, which the game writes each tick for player and computer alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drive {
    /// The direction to turn the motion towards, keeping its speed. Any length will do.
    pub aim: Option<Vec3>,
    /// The speed that the motor works towards, m/s. At 0 the body rolls to a stop.
    pub speed: f32,
    /// The motor's pull, m/s².
    pub acceleration: f32,
    /// m/s².
    pub brake: f32,
    /// From 0 to 1; scales steering, motor, brake and drag.
    pub grip: f32,
    /// How quickly speed above `speed` dies away, 1/s.
    pub drag: f32,
    /// Switches off all of the above, and surfaces too: only gravity and contacts act.
    pub coast: bool,
}

impl Default for Drive {
    fn default() -> Self {
        Self {
            aim: None,
            speed: 0.0,
            acceleration: 6.0,
            brake: 0.0,
            grip: 1.0,
            drag: 1.0,
            coast: false,
        }
    }
}

/// The ground under a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footing {
    /// Straight up when in the air.
    pub normal: Vec3,
    pub surface: Surface,
    /// The block that bears it, unless it is on a road or in the air.
    pub block: Option<u32>,
    /// On a guided road: the way along the lane that it is travelling, bent towards the middle.
    pub lane: Option<Vec3>,
    /// When its middle hangs over an edge: the way off.
    pub overhang: Option<Vec3>,
    /// A body that is still here stays still, so a tick can pass it by.
    pub firm: bool,
}

impl Footing {
    /// In the air, or not yet known.
    pub(super) const NONE: Self = Self {
        normal: Vec3::Y,
        surface: Surface::Plain,
        block: None,
        lane: None,
        overhang: None,
        firm: false,
    };
}

impl Drive {
    pub(super) fn is_powered(&self) -> bool {
        !self.coast && self.speed > 0.0
    }
}

impl Body {
    /// A body at rest on level ground, facing `heading`, with its motor off.
    pub fn new(position: Vec3, heading: f32, radius: f32, mass: f32) -> Self {
        Self {
            position,
            velocity: Vec3::ZERO,
            up: Vec3::Y,
            forward: super::direction(heading),
            radius,
            mass,
            grounded: true,
            blocked: false,
            active: true,
            drive: Drive::default(),
            suspension: Suspension::default(),
            footing: Footing::NONE,
            zones: 0,
            leaning_ticks: 0,
        }
    }

    /// Puts the body back in the world, upright and facing its motion if it has any.
    pub fn place(&mut self, position: Vec3, velocity: Vec3) {
        let facing = velocity.with_y(0.0).try_normalize().unwrap_or(self.forward);
        let fresh = Self::new(position, super::heading(facing), self.radius, self.mass);
        *self = Self {
            velocity,
            drive: self.drive,
            zones: self.zones,
            ..fresh
        };
    }

    pub fn centre(&self) -> Vec3 {
        self.position + self.up * self.radius
    }

    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    pub fn heading(&self) -> f32 {
        super::heading(self.forward)
    }

    pub fn is_in_zone(&self, zone: usize) -> bool {
        self.zones >> zone & 1 == 1
    }

    /// Changes the velocity at a stroke, and rocks the body for it.
    pub(super) fn jolt(&mut self, change: Vec3) {
        self.velocity += change;
        self.suspension.jolt(
            change.dot(self.forward),
            change.dot(self.forward.cross(self.up)),
        );
    }

    /// Remembers a touch at a closing speed, and says whether it counts as a hit.
    pub(super) fn note_touch(&mut self, speed: f32) -> bool {
        let was_free = std::mem::replace(&mut self.leaning_ticks, LEANING_TICKS) == 0;
        was_free || speed >= LEANING_SPEED
    }
}
