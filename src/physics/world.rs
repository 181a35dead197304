//! The moving state, and the order of a tick.

use glam::Vec3;

use super::contact::Contact;
use super::pair::Pair;
use super::room::room_for;
use super::sectors::Sectors;
use super::terrain::LARGEST_RADIUS;
use super::travel::Travel;
use super::{Body, Event, Terrain, motor};

/// The furthest that neighbours push a body in a tick, in its radii. A packed crowd then loosens
/// over a few ticks and does not burst.
const PUSH_CAP: f32 = 0.5;
/// Room kept for pairs and for events, for each body. Six equal discs fit round a seventh.
const ROOM_PER_BODY: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct World {
    pub bodies: Vec<Body>,
    /// The share of the closing speed that two bodies part with.
    pub restitution: f32,
    pub wall_restitution: f32,
    /// m/s².
    pub gravity: f32,
    removed: Vec<bool>,
    events: Vec<Event>,
    scratch: Scratch,
}

/// Buffers that carry nothing from one tick to the next but their capacity.
#[derive(Clone, Debug, Default)]
struct Scratch {
    sectors: Sectors,
    pairs: Vec<Pair>,
    pushes: Vec<Vec3>,
    contacts: Vec<Contact>,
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
            scratch: Scratch::default(),
        }
    }

    /// Sets aside all that a world of this many bodies needs, so that no step allocates.
    pub fn make_room(&mut self, bodies: usize) {
        let scratch = &mut self.scratch;
        room_for(&mut self.bodies, bodies);
        room_for(&mut self.events, bodies * ROOM_PER_BODY);
        room_for(&mut scratch.pairs, bodies * ROOM_PER_BODY);
        room_for(&mut scratch.pushes, bodies);
        room_for(&mut scratch.contacts, Contact::ROOM);
        scratch.sectors.make_room(bodies);
    }

    /// Takes on another world's state without allocating. It keeps its own events.
    pub fn copy_from(&mut self, other: &Self) {
        self.bodies.clone_from(&other.bodies);
        self.removed.clone_from(&other.removed);
        Self {
            restitution: self.restitution,
            wall_restitution: self.wall_restitution,
            gravity: self.gravity,
            bodies: _,
            removed: _,
            events: _,
            scratch: _,
        } = *other;
    }

    /// Advances by one tick.
    pub fn step(&mut self, terrain: &Terrain) {
        self.events.clear();
        self.detect_pairs(terrain);
        self.resolve_pairs();
        // Short loops let the processor work on several bodies at once.
        self.active_bodies().for_each(motor::drive);
        self.move_bodies(terrain);
        self.active_bodies().for_each(motor::turn_nose);
    }

    fn active_bodies(&mut self) -> impl Iterator<Item = &mut Body> {
        self.bodies.iter_mut().filter(|body| body.active)
    }

    fn detect_pairs(&mut self, terrain: &Terrain) {
        let Scratch { sectors, pairs, .. } = &mut self.scratch;
        pairs.clear();
        sectors.find_pairs(&self.bodies, terrain.bounds.plan(), |ids| {
            pairs.push(Pair::detect(ids, &self.bodies))
        });
    }

    fn resolve_pairs(&mut self) {
        let Scratch { pairs, pushes, .. } = &mut self.scratch;
        pushes.clear();
        pushes.resize(self.bodies.len(), Vec3::ZERO);
        for pair in pairs {
            let [a, b] = self
                .bodies
                .get_disjoint_mut(pair.bodies)
                .expect("a pair is two different bodies");
            for (id, push) in pair.bodies.into_iter().zip(pair.pushes([a.mass, b.mass])) {
                pushes[id] += push;
            }
            self.events.extend(pair.bounce([a, b], self.restitution));
        }
    }

    fn move_bodies(&mut self, terrain: &Terrain) {
        self.scratch.contacts.clear();
        let mut travel = Travel {
            terrain,
            removed: &self.removed,
            gravity: self.gravity,
            wall_restitution: self.wall_restitution,
            contacts: &mut self.scratch.contacts,
            events: &mut self.events,
        };
        for (id, (body, push)) in self.bodies.iter_mut().zip(&self.scratch.pushes).enumerate() {
            if !body.active {
                continue;
            }
            body.leaning_ticks = body.leaning_ticks.saturating_sub(1);
            if body.footing.firm && body.velocity == Vec3::ZERO && *push == Vec3::ZERO {
                body.blocked = false;
            } else {
                travel.carry(id, body, push.clamp_length_max(body.radius * PUSH_CAP));
            }
        }
    }

    /// Whether a world read from a file can safely be stepped through `terrain`.
    pub fn is_sound(&self, terrain: &Terrain) -> bool {
        let share = 0.0..=1.0;
        self.removed.len() == terrain.blocks.len()
            && self.gravity.is_finite()
            && share.contains(&self.restitution)
            && share.contains(&self.wall_restitution)
            && self.bodies.iter().all(|body| {
                [body.position, body.velocity]
                    .iter()
                    .all(|vector| vector.length_squared().is_finite())
                    && [body.up, body.forward, body.footing.normal]
                        .iter()
                        .all(|axis| axis.is_normalized())
                    && body.radius > 0.0
                    && body.radius <= LARGEST_RADIUS
                    && body.mass > 0.0
                    && body.mass.is_finite()
                    && body
                        .footing
                        .block
                        .is_none_or(|block| (block as usize) < self.removed.len())
            })
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Takes a block out of the world for good.
    pub fn remove_block(&mut self, block: usize) {
        self.removed[block] = true;
        for body in &mut self.bodies {
            body.footing.firm = false;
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
