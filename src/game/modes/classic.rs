//! Classic: free play. Everything is perfectly elastic, and nobody wins.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Format, Handling, Rules};
use crate::game::control::Course;
use crate::game::event::Event;
use crate::game::field::Field;
use crate::game::setup::SetupError;
use crate::game::time::ticks;
use crate::physics::{self, BodyId};

/// The speed that cars work up to, m/s.
const CRUISE: f32 = 4.0;
/// Below this speed a car has stalled, m/s.
const STALLED: f32 = 0.1;
/// The speed with which a stalled car sets off again, m/s.
const KICK: f32 = 1.0;
/// A computer car steers away from what stopped it for this long.
const SWERVE: u32 = ticks(0.4);
/// A wall turns a car away only if it leaves at less than this, m/s. Otherwise the bounce will do.
const LINGERING: f32 = 0.5;
/// A car that has fallen starts again this far above its place, m, clear of any car that is there.
const RESTART_DROP: f32 = 1.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Classic {
    /// Where each car started, and its heading there.
    starts: Arc<[(Vec3, f32)]>,
}

impl Classic {
    pub const FORMAT: Format = Format {
        cars: 4,
        seconds: None,
        handling: Handling::FreePlay,
    };

    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        for actor in &mut field.state.actors {
            actor.control.cruise = CRUISE;
        }
        let bodies = field.state.world.bodies.iter();
        Ok(Self {
            starts: bodies.map(|body| (body.position, body.heading())).collect(),
        })
    }

    fn restart(&self, field: &mut Field, car: BodyId) {
        let (position, heading) = self.starts[car];
        let crowded = field
            .others(car)
            .any(|other| field.position(other).distance(position) < RESTART_DROP);
        let lift = if crowded { RESTART_DROP } else { 0.0 };
        field.put(
            car,
            position + Vec3::Y * lift,
            physics::direction(heading),
            KICK,
        );
    }
}

impl Rules for Classic {
    fn tick(&mut self, field: &mut Field) {
        field.for_each_event(|field, event| match event {
            Event::Physics(physics::Event::Fell { body }) => self.restart(field, body),
            Event::Physics(
                physics::Event::WallHit { body, normal, .. }
                | physics::Event::RailHit {
                    body,
                    normal,
                    glancing: false,
                    ..
                },
            ) if field.body(body).velocity.dot(normal) < LINGERING => {
                let onwards = field.body(body).velocity.normalize_or_zero();
                turn_away(field, body, onwards + normal);
            }
            _ => {}
        });
        for car in field.cars() {
            let (body, control) = (field.body(car), &field.actor(car).control);
            if control.coast || !body.grounded {
                continue;
            }
            // A car that is being steered has somewhere to go, and its motor will take it there.
            let steered = control.course != Course::Free && !body.blocked;
            if body.velocity.length_squared() < STALLED * STALLED && !steered {
                kick(field, car);
            } else if body.blocked && control.course == Course::Free {
                let way = field.any_direction() - field.body(car).forward;
                turn_away(field, car, way);
            }
        }
    }

    fn respawn(&mut self, field: &mut Field, car: BodyId) {
        self.restart(field, car);
    }

    fn fits(&self, field: &Field) -> bool {
        let sound = |(position, heading): &(Vec3, f32)| position.is_finite() && heading.is_finite();
        self.starts.len() == field.setup.cars && self.starts.iter().all(sound)
    }
}

fn turn_away(field: &mut Field, car: BodyId, way: Vec3) {
    if !field.is_human(car) {
        field.actor_mut(car).control.course = Course::Swerve {
            way: way.with_y(0.0),
            ticks: SWERVE,
        };
    }
}

/// Sends a stalled car off on any heading.
fn kick(field: &mut Field, car: BodyId) {
    let way = field.any_direction();
    let speed = KICK.min(field.actor(car).control.cruise);
    let body = field.body_mut(car);
    body.velocity = way.reject_from_normalized(body.up) * speed;
    field.actor_mut(car).control.course = Course::Free;
}
