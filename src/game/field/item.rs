//! What lies on the floor and is no body: pickups and traps.

use glam::Vec3;

use crate::game::setup::tuning::PowerId;
use crate::physics::BodyId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    Pickup(PowerId),
    Oil,
    Bumper,
    Mine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    pub place: Vec3,
    pub radius: f32,
    /// The car whose trap it is. An enemy's has none, and outlasts the enemy.
    pub owner: Option<BodyId>,
    /// The ticks at which it was left, and at which it goes.
    pub since: u32,
    pub until: u32,
    /// The speed and the static that a trap gives.
    pub(in crate::game) push: f32,
    pub(in crate::game) amount: f32,
}

impl Item {
    /// With this many on the floor, a new one takes the place of the oldest trap.
    pub const MOST: usize = 24;
}
