//! Everything on the field that a tick can change.

use glam::Vec3;
use rand_pcg::Pcg32;

use super::actor::Actor;
use super::item::Item;
use crate::physics::{BodyId, World, room_for};

#[derive(Clone, Debug)]
pub struct State {
    pub tick: u32,
    pub world: World,
    /// One for each body. The cars that started the match come first.
    pub actors: Vec<Actor>,
    pub blocks: Vec<BlockState>,
    /// The oldest first.
    pub items: Vec<Item>,
    pub seats: Vec<SeatState>,
    /// Hits between two cars.
    pub bounces: u64,
    /// The ticks that the match lasted, once it has ended. The cars then roll on, but nothing
    /// counts any more.
    pub ended_after: Option<u32>,
    /// The practice dummy has been asked to attack.
    pub provoked: bool,
    pub random: Pcg32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatState {
    pub car: BodyId,
    /// The car that it last took over, or the body that it is locked on to.
    pub selected: Option<BodyId>,
    /// The latest point that it steered to.
    pub floor_target: Option<Vec3>,
}

/// How one of the arena's blocks is holding up. It has the same index as the block.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BlockState {
    /// From 0 (whole) to 1 (broken).
    pub damage: f32,
    /// Whether it is about to drop.
    pub warning: bool,
    /// The tick at which it left the world.
    pub removed_at: Option<u32>,
    /// The tick at which it will drop.
    pub doomed_at: Option<u32>,
}

impl BlockState {
    /// Whether it is there, and is not about to drop.
    pub fn is_sound(&self) -> bool {
        !self.warning && self.removed_at.is_none()
    }
}

impl State {
    /// Sets aside room for this many bodies, so that neither a tick nor a copy allocates.
    pub fn make_room(&mut self, bodies: usize) {
        self.world.make_room(bodies);
        room_for(&mut self.actors, bodies);
        room_for(&mut self.items, Item::MOST);
    }

    /// Becomes `other`, a moment of the same match, in the memory that it already has.
    pub fn copy_from(&mut self, other: &Self) {
        self.world.copy_from(&other.world);
        self.actors.clone_from(&other.actors);
        self.blocks.clone_from(&other.blocks);
        self.items.clone_from(&other.items);
        self.seats.clone_from(&other.seats);
        self.random.clone_from(&other.random);
        // Every field is named, so that a new one cannot be forgotten.
        Self {
            tick: self.tick,
            bounces: self.bounces,
            ended_after: self.ended_after,
            provoked: self.provoked,
            world: _,
            actors: _,
            blocks: _,
            items: _,
            seats: _,
            random: _,
        } = *other;
    }
}
