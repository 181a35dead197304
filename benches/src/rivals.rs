//! rapier's best case: balls locked to the plane, with no friction, gravity, floor or events.

use sparkrink::bench::Result;

use crate::simulation::{Engine, RADIUS, Scene};

/// Half a wall's thickness, m.
const WALL: f32 = 0.5;

/// The two crates have one API but share no trait. `$vector` makes a vector from x and z,
/// `$wall` a collider from its half-sizes along them, and `$lock` keeps a body in the plane.
macro_rules! rival {
    ($name:ident, $rapier:ident, $vector:expr, $wall:expr, $lock:expr) => {
        pub struct $name($rapier::prelude::PhysicsWorld);

        impl Engine for $name {
            fn new(scene: &Scene) -> Result<Self> {
                use $rapier::prelude::*;
                let mut world = PhysicsWorld::new();
                world.gravity = Vector::ZERO;
                world.integration_parameters.dt = 1.0 / 120.0;
                let elastic = |collider: ColliderBuilder| collider.restitution(1.0).friction(0.0);
                let out = scene.half + WALL;
                for side in [-out, out] {
                    let walls = [
                        $wall(WALL, out).translation($vector(side, 0.0)),
                        $wall(out, WALL).translation($vector(0.0, side)),
                    ];
                    for wall in walls {
                        world.insert_collider(elastic(wall), None);
                    }
                }
                for &[x, z, along_x, along_z] in &scene.cars {
                    let body = RigidBodyBuilder::dynamic()
                        .translation($vector(x, z))
                        .linvel($vector(along_x, along_z));
                    world.insert(
                        $lock(body.lock_rotations()),
                        elastic(ColliderBuilder::ball(RADIUS)),
                    );
                }
                Ok(Self(world))
            }

            fn step(&mut self) {
                self.0.step();
            }

            fn energy(&self) -> f64 {
                self.0
                    .bodies
                    .iter()
                    .map(|(_, body)| f64::from(body.linvel().length_squared()))
                    .sum()
            }
        }
    };
}

rival!(
    Rapier3d,
    rapier3d,
    |x, z| Vector::new(x, 0.0, z),
    |x, z| ColliderBuilder::cuboid(x, 1.0, z),
    |body: RigidBodyBuilder| body.enabled_translations(true, false, true)
);
rival!(
    Rapier2d,
    rapier2d,
    Vector::new,
    ColliderBuilder::cuboid,
    std::convert::identity
);
