//! The moving state, and the order of a tick.

use serde::{Deserialize, Serialize};

use super::{Body, Event, Terrain};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    pub bodies: Vec<Body>,
    /// The share of the closing speed that two bodies part with.
    pub restitution: f32,
    pub wall_restitution: f32,
    /// m/s².
    pub gravity: f32,
    removed: Vec<bool>,
    #[serde(skip)]
    events: Vec<Event>,
}

impl World {
    /// An empty, perfectly elastic world.
    pub fn new(terrain: &Terrain, gravity: f32) -> Self {
        Self {
            bodies: Vec::new(),
            restitution: 1.0,
            wall_restitution: 1.0,
            gravity,
            removed: vec![false; terrain.blocks.len()],
            events: Vec::new(),
        }
    }

    /// Advances by one tick.
    pub fn step(&mut self, _terrain: &Terrain) {
        self.events.clear();
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Takes a block out of the world for good.
    pub fn remove_block(&mut self, block: usize) {
        self.removed[block] = true;
        for body in &mut self.bodies {
            body.footing.asleep = false;
        }
    }

    pub fn is_removed(&self, block: usize) -> bool {
        self.removed[block]
    }

    /// For each block, whether it has been removed.
    pub fn removed(&self) -> &[bool] {
        &self.removed
    }
}
