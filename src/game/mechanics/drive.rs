//! Each tick: moves stances on, follows courses, and writes the controls that the physics reads.

use glam::Vec3;

use super::aim::aim;
use super::obey::{brace, dash, set_course};
use super::{parking, shot};
use crate::game::base::maths::across;
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::control::{Course, Headway};
use crate::game::field::event::Event;
use crate::game::setup::format::Handling;
use crate::game::setup::kinds::Kind;
use crate::game::setup::tuning::Stats;
use crate::physics::{self, Body, BodyId, Drive, Surface, TICK};

/// A point this near has been reached, m.
const ARRIVED: f32 = 0.3;
/// A point this near that is no longer coming closer has been passed, m.
const PASSED: f32 = 1.5;
/// A bearing has been taken within a tenth of a degree, as a cosine.
const ON_BEARING: f32 = 0.999_998;
/// A wall within 60° of square to a course stands in its way, as a cosine.
const HEAD_ON: f32 = 0.5;
/// A body that has moved this far is not stuck, m.
const HEADWAY: f32 = 0.7;
/// The share of the way to its new angle that the wheel turns each tick.
const WHEEL_RATE: f32 = 0.12;

pub fn drive(field: &mut Field) {
    for id in field.bodies() {
        if field.can.combat {
            parking::pass_time(field, id);
            pass_time(field, id);
        }
        if !field.actor(id).in_play() {
            continue;
        }
        follow_course(field, id);
        let stats = field.stats(id);
        let (drive, braced) = (controls(field, id, &stats), field.tuning().brace.mass);
        let actor = &mut field.state.actors[id];
        let body = &mut field.state.world.bodies[id];
        actor.steer += (wheel_angle(body, drive.aim) - actor.steer) * WHEEL_RATE;
        if actor.steer.abs() < f32::EPSILON {
            // Left to decay, it would become a denormal number, which is slow to work with.
            actor.steer = 0.0;
        }
        let bracing = actor.stance == Stance::Bracing;
        body.mass = stats.mass * if bracing { braced } else { 1.0 };
        body.drive = drive;
        note_headway(&mut actor.control.headway, body);
    }
}

/// Counts the ticks for which a body has been trying to move and getting nowhere.
fn note_headway(Headway { place, ticks }: &mut Headway, body: &Body) {
    if body.drive.speed == 0.0 || body.position.distance_squared(*place) > HEADWAY * HEADWAY {
        (*place, *ticks) = (body.position, 0);
    } else {
        *ticks = ticks.saturating_add(1);
    }
}

/// Runs the timers, and ends a stance whose time is up.
fn pass_time(field: &mut Field, id: BodyId) {
    let shot_length = field.actor(id).cushions().map(|it| shot::length(field, it));
    let (recharge, tuning) = (field.stats(id).recharge, &field.setup.tuning);
    let actor = &mut field.state.actors[id];
    actor.stance_ticks = actor.stance_ticks.saturating_add(1);
    actor.shield = actor.shield.saturating_sub(1);
    let control = &mut actor.control;
    control.brace_wait = control.brace_wait.saturating_sub(1);
    let is_steered =
        !matches!(control.course, Course::Free | Course::Halt) || shot_length.is_some();
    control.purpose = if is_steered {
        tuning.driving.fluke_after.map_or(0, ticks)
    } else {
        control.purpose.saturating_sub(1)
    };
    control.dashes = (control.dashes + TICK / recharge).min(tuning.dash.charges.into());
    let (length, next) = match actor.stance {
        Stance::WindingUp if actor.is_car() => (ticks(tuning.dash.wind_up), Stance::Cruising),
        Stance::WindingUp => (ticks(tuning.dash.animal_wind_up), Stance::Cruising),
        Stance::Dashing if actor.is_car() => (
            ticks(shot_length.unwrap_or(tuning.dash.length)),
            Stance::Sliding,
        ),
        Stance::Dashing => (ticks(tuning.dash.animal_length), Stance::Sliding),
        Stance::Sliding => (ticks(tuning.dash.slide), Stance::Cruising),
        Stance::Bracing => (ticks(tuning.brace.length), Stance::Cruising),
        Stance::Stunned => (actor.control.stun, Stance::Cruising),
        Stance::Cruising | Stance::Penned | Stance::Out => return,
    };
    if actor.stance_ticks >= length {
        let (ended, brace_wanted) = (actor.stance, actor.control.brace_wanted);
        shot::finish(field, id);
        field.actor_mut(id).take_stance(next);
        match ended {
            Stance::WindingUp => dash(field, id),
            Stance::Stunned if brace_wanted => brace(field, id),
            _ => {}
        }
    }
}

/// Drops a course that has been run.
fn follow_course(field: &mut Field, id: BodyId) {
    let (body, actor) = (field.body(id), field.actor(id));
    let handling = field.can.handling;
    let next = match actor.control.course {
        Course::Point { point, closing } => {
            let way = across(body.position, point);
            let (distance, nearing) = (way.length(), way.dot(body.velocity) > 0.0);
            // A racer never turns back for a point, however wide of it the car has passed.
            let wide = distance > PASSED && handling != Handling::Race;
            if distance > ARRIVED && (wide || nearing || !closing) {
                Course::Point {
                    point,
                    closing: nearing,
                }
            } else if handling == Handling::Brawl && nearing {
                Course::Swerve {
                    way: body.velocity.with_y(0.0),
                    ticks: ticks(field.tuning().driving.follow_through),
                }
            } else {
                Course::Free
            }
        }
        Course::Swerve {
            way,
            ticks: left @ 1..,
        } => Course::Swerve {
            way,
            ticks: left - 1,
        },
        Course::Swerve { .. } => Course::Free,
        // A car that cruises by itself keeps a bearing without being held to it.
        Course::Bearing(way)
            if handling != Handling::Brawl
                && body.velocity.normalize_or_zero().dot(way) > ON_BEARING =>
        {
            Course::Free
        }
        Course::Ram
            if !actor
                .target
                .is_some_and(|target| can_be_rammed(field, target)) =>
        {
            return set_course(field, id, Course::Free, None);
        }
        _ => return,
    };
    field.actor_mut(id).control.course = next;
}

/// A person's course ends at a wall that stands in its way, so the car does not batter at it.
pub fn give_up_at_walls(field: &mut Field) {
    field.for_each_event(|field, event| {
        if let Event::Physics(physics::Event::WallHit { body, normal, .. }) = event
            && field.is_human(body)
            && field.actor(body).control.course != Course::Ram
            && aim(field, body, 0.0)
                .and_then(Vec3::try_normalize)
                .is_some_and(|way| way.dot(normal) < -HEAD_ON)
        {
            set_course(field, body, Course::Free, None);
        }
    });
}

/// A lock lets go of a body that has gone over the edge, so that the car does not follow it.
fn can_be_rammed(field: &Field, target: BodyId) -> bool {
    let body = field.body(target);
    body.active && (body.grounded || field.ground_at(body.position).is_some())
}

fn controls(field: &Field, id: BodyId, stats: &Stats) -> Drive {
    let (body, actor) = (field.body(id), field.actor(id));
    let (control, driving) = (&actor.control, &field.tuning().driving);
    let mut drive = Drive {
        aim: aim(field, id, body.speed().max(stats.cruise)),
        speed: stats.cruise,
        acceleration: driving.cruise_acceleration,
        brake: 0.0,
        grip: 1.0,
        drag: driving.cruise_drag,
        coast: control.coast,
    };
    match field.can.handling {
        Handling::Cruise => return drive,
        Handling::Roll => {
            let (grip, drag) = field
                .tuning()
                .trickshot
                .map_or((1.0, 0.0), |it| (it.grip, it.drag));
            return Drive {
                speed: 0.0,
                grip,
                drag,
                ..drive
            };
        }
        Handling::Race if body.footing.block.is_some() => drive.drag = driving.loose_drag,
        Handling::Race => drive.drag = driving.race_drag,
        // The least motor keeps the puck from meeting a car's rolling resistance.
        Handling::Brawl if actor.kind == Kind::Puck => {
            return Drive {
                drag: driving.loose_drag,
                speed: f32::EPSILON,
                ..drive
            };
        }
        // A loop is entered at more than cruising speed, and needs all of it.
        Handling::Brawl if body.footing.lane.is_some() => return Drive { drag: 0.0, ..drive },
        Handling::Brawl => {
            drive.drag = if actor.is_car() {
                driving.brawl_drag
            } else {
                driving.loose_drag
            };
            if should_brake_for_edge(field, id) {
                (drive.speed, drive.brake) = (0.0, driving.full_brake);
            } else if control.course == Course::Free {
                drive.speed = 0.0;
            }
        }
    }
    drive.acceleration = stats.acceleration;
    let racing = field.can.handling == Handling::Race;
    match actor.stance {
        Stance::Stunned => {
            // Weight is harder to throw, but harder to stop as well.
            let (fresh, charged) = (driving.fresh_skid, driving.charged_skid);
            let skid = (fresh + (charged - fresh) * actor.charge) / stats.mass.sqrt().sqrt();
            let drag = skid
                * if body.footing.surface == Surface::Ice {
                    driving.ice_skid
                } else {
                    1.0
                };
            return Drive {
                speed: 0.0,
                grip: driving.stunned_grip,
                aim: None,
                drag,
                ..drive
            };
        }
        Stance::Dashing if actor.cushions().is_some() => {
            return shot::controls(drive, stats.cruise);
        }
        Stance::Dashing if racing => drive.drag = 0.0,
        Stance::Dashing => (drive.grip, drive.drag) = (driving.dashing_grip, 0.0),
        Stance::Sliding if !racing => drive.grip = driving.sliding_grip,
        Stance::WindingUp if !racing => drive.speed *= field.tuning().dash.wind_up_pace,
        _ => {}
    }
    if control.course == Course::Halt || actor.stance == Stance::Bracing || !field.has_started() {
        (drive.speed, drive.brake) = (0.0, driving.full_brake);
    }
    drive
}

/// A thumb is slow, so a car looks after itself at an edge. It goes over when it is thrown, when it
/// dashes, or when it is told to.
fn should_brake_for_edge(field: &Field, id: BodyId) -> bool {
    let (body, actor) = (field.body(id), field.actor(id));
    let ahead = body.velocity.with_y(0.0)
        * field.tuning().driving.edge_sense
        * if body.footing.surface == Surface::Ice {
            2.0
        } else {
            1.0
        };
    if ahead == Vec3::ZERO
        || matches!(actor.stance, Stance::Stunned | Stance::Dashing)
        || field.ground_at(body.position + ahead).is_some()
    {
        return false;
    }
    match actor.control.course {
        Course::Free | Course::Halt | Course::Swerve { .. } => true,
        Course::Bearing(_) => false,
        Course::Point { point, .. } => {
            body.speed() > field.tuning().driving.manoeuvring
                && field.ground_at(point).is_some()
                && (point - body.position).dot(ahead) <= 0.0
        }
        Course::Ram => actor.stance == Stance::Sliding,
    }
}

/// Full lock for a turn of a quarter circle or more.
fn wheel_angle(body: &Body, aim: Option<Vec3>) -> f32 {
    let Some(aim) = aim.and_then(Vec3::try_normalize) else {
        return 0.0;
    };
    let rightwards = aim.dot(body.forward.cross(body.up));
    if aim.dot(body.forward) < 0.0 {
        rightwards.signum()
    } else {
        rightwards
    }
}
