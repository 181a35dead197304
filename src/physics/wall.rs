//! How walls, bumpers and guard rails answer a body that runs into them.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec3;

use super::contact::{Contact, Kind};
use super::travel::Travel;
use super::{Body, BodyId, Event, Fixture};

/// The share of its speed that a body keeps when it meets a rail at under 45°, and at over.
const GLANCING_KEPT: f32 = 0.95;
const STEEP_KEPT: f32 = 0.25;
/// Meeting a rail slower than this, m/s, is only sliding along it.
const SCRAPE_LIMIT: f32 = 1.0;
/// The speed that scraping costs, for each m/s that the rail turns aside.
const SCRAPE_FRICTION: f32 = 0.1;

impl Travel<'_> {
    /// Turns back motion into a wall. A body that is already leaving is left alone.
    pub(super) fn rebound(&mut self, id: BodyId, body: &mut Body, centre: Vec3, contact: &Contact) {
        let Contact {
            normal, fixture, ..
        } = *contact;
        let speed = -body.velocity.dot(normal);
        if speed <= 0.0 {
            return;
        }
        let point = centre - normal * body.radius;
        if contact.kind == Kind::Rail {
            return self.follow_rail(id, body, point, normal);
        }
        let parting = speed * self.wall_restitution;
        match fixture {
            Fixture::Block(block) if self.terrain.blocks[block].kick > 0.0 => {
                body.jolt(normal * (speed + parting.max(self.terrain.blocks[block].kick)));
                self.events.push(Event::BumperHit {
                    body: id,
                    block,
                    point,
                    normal,
                });
            }
            _ => {
                body.jolt(normal * (speed + parting));
                if body.note_touch(speed) {
                    self.events.push(Event::WallHit {
                        body: id,
                        fixture,
                        point,
                        normal,
                        speed,
                    });
                }
            }
        }
    }

    fn follow_rail(&mut self, id: BodyId, body: &mut Body, point: Vec3, normal: Vec3) {
        let (inward, whole) = (-body.velocity.dot(normal), body.speed());
        let along = body.velocity + normal * inward;
        let (glancing, scraping) = (inward < whole * FRAC_1_SQRT_2, inward < SCRAPE_LIMIT);
        let after = match (glancing, scraping) {
            (true, true) => along.normalize_or_zero() * (whole - inward * SCRAPE_FRICTION),
            (true, false) => along.normalize_or_zero() * (whole * GLANCING_KEPT),
            (false, true) => along,
            (false, false) => (along + normal * inward) * STEEP_KEPT,
        };
        body.jolt(after - body.velocity);
        if !scraping {
            self.events.push(Event::RailHit {
                body: id,
                point,
                normal,
                speed: inward,
                glancing,
            });
        } else if glancing {
            self.events.push(Event::Scrape {
                body: id,
                point,
                speed: whole,
            });
        }
    }
}
