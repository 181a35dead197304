//! Classic: free play. Everything is perfectly elastic, and nobody wins.

use glam::Vec3;

use super::rules::Rules;
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Home;
use crate::game::field::command::Command;
use crate::game::field::control::Course;
use crate::game::field::event::Event;
use crate::game::setup::SetupError;
use crate::physics::{self, BodyId};

/// Below this speed a car has stalled, m/s.
const STALLED: f32 = 0.1;
/// A computer car steers away from what stopped it for this long.
const SWERVE: u32 = ticks(0.4);
/// A wall turns a car away only if it leaves at less than this, m/s. Otherwise the bounce will do.
const LINGERING: f32 = 0.5;
/// A car that has fallen starts again this far above its place, m, clear of any car that is there.
const RESTART_DROP: f32 = 1.0;

#[derive(Clone, Copy, Debug)]
pub struct Classic;

stored! { Classic => StoredClassic {} }

impl Classic {
    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        for car in field.cars() {
            let home = Home {
                position: field.position(car),
                facing: physics::direction(field.body(car).heading()),
            };
            field.actor_mut(car).home = Some(home);
            field.actor_mut(car).base.cruise = field.tuning().classic.cruise;
        }
        Ok(Self)
    }
}

fn restart(field: &mut Field, car: BodyId) {
    let Some(Home { position, facing }) = field.actor(car).home else {
        return;
    };
    let crowded = field
        .others(car)
        .any(|other| field.position(other).distance(position) < RESTART_DROP);
    let lift = if crowded { RESTART_DROP } else { 0.0 };
    field.put(
        car,
        position + Vec3::Y * lift,
        facing,
        field.tuning().classic.kick,
    );
}

impl Rules for Classic {
    /// Nobody can take over a car that another seat has.
    fn allows(&self, field: &Field, car: BodyId, command: Command) -> bool {
        !matches!(command, Command::Select(other) if other != car && field.seat_of(other).is_some())
    }

    fn tick(&mut self, field: &mut Field) {
        field.for_each_event(|field, event| match event {
            Event::Physics(physics::Event::Fell { body }) | Event::Pocketed { car: body, .. } => {
                restart(field, body)
            }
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
    let speed = field.tuning().classic.kick.min(field.stats(car).cruise);
    let body = field.body_mut(car);
    body.velocity = way.reject_from_normalized(body.up) * speed;
    field.actor_mut(car).control.course = Course::Free;
}
