//! Small scenes, and what must happen in them.

mod crowds;
mod driving;
mod pairs;
mod shapes;
mod steps;

use glam::{Vec3, vec3};
use proptest::test_runner::{Config, RngSeed};

use super::shapes::Aabb;
use super::{Block, Body, CAR_RADIUS, Event, TICK_RATE, Terrain, World};

pub const GRAVITY: f32 = 9.81;

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A world in its terrain, and all that has happened in it.
pub struct Rig {
    pub terrain: Terrain,
    pub world: World,
    pub events: Vec<Event>,
}

impl Rig {
    pub fn new(terrain: Terrain) -> Self {
        Self {
            world: World::new(&terrain, GRAVITY),
            terrain,
            events: Vec::new(),
        }
    }

    /// A floor 400 m across, with these blocks on it.
    fn plain(blocks: impl IntoIterator<Item = Block>) -> Self {
        Self::new(Terrain::new(
            [floor(200.0)].into_iter().chain(blocks).collect(),
            vec![],
            vec![],
            vec![],
        ))
    }

    /// A thin floor inside thin, low walls at ±`half`.
    fn walled(half: f32) -> Self {
        let out = half + 0.05;
        Self::plain([
            block([-out, 0.0, -out], [-half, 0.5, out]),
            block([half, 0.0, -out], [out, 0.5, out]),
            block([-out, 0.0, -out], [out, 0.5, -half]),
            block([-out, 0.0, half], [out, 0.5, out]),
        ])
    }

    pub fn add_coasting(&mut self, position: Vec3, velocity: Vec3) -> &mut Body {
        let body = self.add_driven(position, velocity);
        body.drive.coast = true;
        body
    }

    /// Adds a car whose motor keeps the speed that it starts with.
    pub fn add_driven(&mut self, position: Vec3, velocity: Vec3) -> &mut Body {
        let mut body = Body::new(position, 0.0, CAR_RADIUS, 1.0);
        body.place(position, velocity);
        body.drive.speed = velocity.length();
        self.world.bodies.push(body);
        self.world.bodies.last_mut().unwrap()
    }

    pub fn car(&self) -> Body {
        self.world.bodies[0]
    }

    pub fn run(&mut self, seconds: f32) {
        self.watch(seconds, |_| {});
    }

    /// Runs, looking at the world after every tick.
    pub fn watch(&mut self, seconds: f32, mut look: impl FnMut(&World)) {
        for _ in 0..(seconds * TICK_RATE as f32).round() as u32 {
            self.world.step(&self.terrain);
            self.events.extend(self.world.events());
            assert!(
                self.world.is_sound(&self.terrain),
                "{:?}",
                self.world.bodies
            );
            look(&self.world);
        }
    }

    pub fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }
}

/// Kinetic and potential, with a car on the floor at y = 0 having none of the second.
pub fn energy(world: &World) -> f64 {
    let of = |body: &Body| {
        body.mass
            * (0.5 * body.velocity.length_squared()
                + world.gravity * (body.centre().y - body.radius))
    };
    world.bodies.iter().map(|body| f64::from(of(body))).sum()
}

fn block(min: [f32; 3], max: [f32; 3]) -> Block {
    Block::filling(Aabb {
        min: min.into(),
        max: max.into(),
    })
}

fn floor(half: f32) -> Block {
    Block::filling(Aabb {
        min: vec3(-half, -0.02, -half),
        max: vec3(half, 0.0, half),
    })
}
