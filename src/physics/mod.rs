//! Bodies, fixed geometry and the step that moves one through the other.
//!
//! A [`World`] holds everything that changes and a [`Terrain`] everything that does not. Each tick
//! touching pairs exchange impulses, the motors act, and every body then travels through the
//! terrain, so a tick always ends with no body inside it. What happened leaves as [`Event`]s.
//!
//! Units are metres, seconds and radians, with y up.

mod block;
mod body;
mod contact;
mod event;
mod grid;
mod motor;
mod pair;
mod probe;
mod road;
mod room;
mod sectors;
pub mod shapes;
mod surface;
mod suspension;
mod terrain;
#[cfg(test)]
pub(crate) mod tests;
mod travel;
mod wall;
mod world;

pub use block::{Block, Footprint};
pub use body::{Body, BodyId, Drive, Footing};
pub use event::Event;
pub use road::{RAIL_HEIGHT, RAIL_WIDTH, ROAD_THICKNESS, Road, Section};
pub use room::room_for;
pub use surface::Surface;
pub use suspension::Suspension;
pub use terrain::{Fixture, LARGEST_RADIUS, Patch, RayHit, Terrain, Zone};
pub use world::World;

use glam::Vec3;

/// Simulation ticks in a second.
pub const TICK_RATE: u32 = 120;
/// The length of a tick, s.
pub const TICK: f32 = 1.0 / TICK_RATE as f32;
/// The most that a motor or boost strip gives, m/s. Gravity and hits can give more.
pub const TOP_SPEED: f32 = 14.0;
/// The radius of a standard car, m.
pub const CAR_RADIUS: f32 = 0.457;
/// The height of a car's body box, m. An obstacle that also reaches the shadow box above it is a
/// wall; a lower one is a step.
pub const STEP_HEIGHT: f32 = 0.27;

/// The level direction of a heading: 0 faces +z and a quarter turn faces +x.
pub fn direction(heading: f32) -> Vec3 {
    Vec3::new(libm::sinf(heading), 0.0, libm::cosf(heading))
}

/// The heading of a direction, within ±π.
pub fn heading(direction: Vec3) -> f32 {
    libm::atan2f(direction.x, direction.z)
}
