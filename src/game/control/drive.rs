//! Each tick: moves stances on, follows courses, and writes the controls that the physics reads.

use glam::Vec3;

use super::obey::{brace, dash, set_course};
use super::{BRACE, BRACE_MASS, Course, DASH, DASH_CHARGES, SHOT_CONE, SLIDE, WIND_UP};
use crate::game::actor::{Kind, Stance};
use crate::game::event::Event;
use crate::game::field::{Field, across};
use crate::game::modes::Handling;
use crate::game::time::ticks;
use crate::physics::{self, Body, BodyId, Drive, Surface, TICK};

/// A point this near has been reached, m.
const ARRIVED: f32 = 0.3;
/// A point this near that is no longer coming closer has been passed, m.
const PASSED: f32 = 1.5;
/// A bearing has been taken within a tenth of a degree, as a cosine.
const ON_BEARING: f32 = 0.999_998;
/// A wall within 60° of square to a course stands in its way, as a cosine.
const HEAD_ON: f32 = 0.5;
/// In a brawl a car drives on for this long beyond its point.
const FOLLOW_THROUGH: u32 = ticks(0.2);
/// An animal's charge: how long it signals, and how long it runs.
const CHARGE: (u32, u32) = (ticks(0.9), ticks(0.8));
/// The furthest ahead that a moving target is led, s.
const LONGEST_LEAD: f32 = 0.5;
/// A lined-up shot is aimed a little fuller than the exact contact, so that it cannot just miss.
const SHOT_FULLNESS: f32 = 0.85;
/// The gentle pull that brings a free-play car up to speed, m/s².
const FREE_PLAY_ACCELERATION: f32 = 1.5;
/// How quickly extra speed dies away (1/s) in free play, on a race track and in a brawl.
const FREE_PLAY_DRAG: f32 = 0.3;
const RACE_DRAG: f32 = 0.25;
const BRAWL_DRAG: f32 = 2.2;
/// The same for a racer off the road, and for the puck and the animals, which must go a good way.
const LOOSE_DRAG: f32 = 0.8;
/// Stops a car from its top speed in half a second, m/s².
const FULL_BRAKE: f32 = 30.0;
/// The grip left to a car that is stunned, dashing or sliding.
const STUNNED_GRIP: f32 = 0.3;
const DASHING_GRIP: f32 = 0.35;
const SLIDING_GRIP: f32 = 0.65;
/// The drag on a stunned car with no static and with all of it, 1/s. A fresh car skids to a stop
/// in a few lengths, and a charged one sails.
const SKID: (f32, f32) = (13.0, 3.0);
/// On ice a skid bites this many times harder, which gives back part of the grip that ice takes.
const ICE_SKID: f32 = 1.9;
/// The share of its speed that a driver keeps while winding up.
const WIND_UP_PACE: f32 = 0.35;
/// A car brakes for an edge that is this many seconds ahead, and twice as many on ice...
const EDGE_SENSE: f32 = 0.26;
/// ...but one that is being steered is left to turn by itself below this speed, m/s.
const MANOEUVRING: f32 = 2.5;
/// A body that has moved this far is not stuck, m.
const HEADWAY: f32 = 0.7;
/// The share of the way to its new angle that the wheel turns each tick.
const WHEEL_RATE: f32 = 0.12;

pub(in crate::game) fn drive(field: &mut Field) {
    for id in 0..field.actors().len() {
        if field.handling != Handling::FreePlay {
            pass_time(field, id);
        }
        if !field.actor(id).in_play() {
            continue;
        }
        follow_course(field, id);
        let drive = controls(field, id);
        let actor = &mut field.state.actors[id];
        let body = &mut field.state.world.bodies[id];
        actor.steer += (wheel_angle(body, drive.aim) - actor.steer) * WHEEL_RATE;
        if actor.steer.abs() < f32::EPSILON {
            // Left to decay, it would become a denormal number, which is slow to work with.
            actor.steer = 0.0;
        }
        let bracing = actor.stance == Stance::Bracing;
        body.mass = actor.control.mass * if bracing { BRACE_MASS } else { 1.0 };
        body.drive = drive;
        note_headway(&mut actor.control.headway, body);
    }
}

/// Counts the ticks for which a body has been trying to move and getting nowhere.
fn note_headway((place, ticks): &mut (Vec3, u32), body: &Body) {
    if body.drive.speed == 0.0 || body.position.distance_squared(*place) > HEADWAY * HEADWAY {
        (*place, *ticks) = (body.position, 0);
    } else {
        *ticks = ticks.saturating_add(1);
    }
}

/// Runs the timers, and ends a stance whose time is up.
fn pass_time(field: &mut Field, id: BodyId) {
    let actor = field.actor_mut(id);
    actor.stance_ticks = actor.stance_ticks.saturating_add(1);
    actor.shield = actor.shield.saturating_sub(1);
    let control = &mut actor.control;
    control.brace_wait = control.brace_wait.saturating_sub(1);
    control.dashes = (control.dashes + TICK / actor.kind.build().recharge).min(DASH_CHARGES.into());
    let (length, next) = match actor.stance {
        Stance::WindingUp => (
            if actor.is_car() { WIND_UP } else { CHARGE.0 },
            Stance::Cruising,
        ),
        Stance::Dashing => (
            if actor.is_car() { DASH } else { CHARGE.1 },
            Stance::Sliding,
        ),
        Stance::Sliding => (SLIDE, Stance::Cruising),
        Stance::Bracing => (BRACE, Stance::Cruising),
        Stance::Stunned => (actor.control.stun, Stance::Cruising),
        Stance::Cruising | Stance::Penned | Stance::Out => return,
    };
    if actor.stance_ticks >= length {
        let (ended, brace_wanted) = (actor.stance, actor.control.brace_wanted);
        actor.take_stance(next);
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
    let next = match actor.control.course {
        Course::Point { point, closing } => {
            let way = across(body.position, point);
            let (distance, nearing) = (way.length(), way.dot(body.velocity) > 0.0);
            // A racer never turns back for a point, however wide of it the car has passed.
            let wide = distance > PASSED && field.handling != Handling::Race;
            if distance > ARRIVED && (wide || nearing || !closing) {
                Course::Point {
                    point,
                    closing: nearing,
                }
            } else if field.handling == Handling::Brawl && nearing {
                Course::Swerve {
                    way: body.velocity.with_y(0.0),
                    ticks: FOLLOW_THROUGH,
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
            if field.handling != Handling::Brawl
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
pub(in crate::game) fn give_up_at_walls(field: &mut Field) {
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

/// The way that the body wants to go, if it were travelling at `speed`.
pub(super) fn aim(field: &Field, id: BodyId, speed: f32) -> Option<Vec3> {
    let (body, actor) = (field.body(id), field.actor(id));
    match actor.control.course {
        Course::Free | Course::Halt => None,
        Course::Point { point, .. } => Some(across(body.position, point)),
        Course::Bearing(way) | Course::Swerve { way, .. } => Some(way),
        Course::Ram => {
            let (prey, is_car) = (
                field.body(actor.target?),
                field.actor(actor.target?).is_car(),
            );
            let step = intercept(body, prey, speed);
            let pocket = actor.control.sends_to.filter(|_| !is_car);
            let line = pocket.and_then(|to| across(body.position + step, to).try_normalize());
            let line = line.filter(|line| line.dot(step.normalize_or_zero()) > SHOT_CONE);
            // As in billiards, aim at where the car will be when it touches.
            Some(step - line.unwrap_or(Vec3::ZERO) * (body.radius + prey.radius) * SHOT_FULLNESS)
        }
    }
}

/// The step from `hunter` to where `prey` will be when it gets there at `speed`.
pub(super) fn intercept(hunter: &Body, prey: &Body, speed: f32) -> Vec3 {
    let gap = hunter.position.distance(prey.position) - hunter.radius - prey.radius;
    let lead = (gap / speed.max(1.0)).clamp(0.0, LONGEST_LEAD);
    across(hunter.position, prey.position + prey.velocity * lead)
}

fn controls(field: &Field, id: BodyId) -> Drive {
    let (body, actor) = (field.body(id), field.actor(id));
    let control = &actor.control;
    let mut drive = Drive {
        aim: aim(field, id, body.speed().max(control.cruise)),
        speed: control.cruise,
        acceleration: FREE_PLAY_ACCELERATION,
        brake: 0.0,
        grip: 1.0,
        drag: FREE_PLAY_DRAG,
        coast: control.coast,
    };
    match field.handling {
        Handling::FreePlay => return drive,
        Handling::Race if body.footing.block.is_some() => drive.drag = LOOSE_DRAG,
        Handling::Race => drive.drag = RACE_DRAG,
        // The least motor keeps the puck from meeting a car's rolling resistance.
        Handling::Brawl if actor.kind == Kind::Puck => {
            return Drive {
                drag: LOOSE_DRAG,
                speed: f32::EPSILON,
                ..drive
            };
        }
        // A loop is entered at more than cruising speed, and needs all of it.
        Handling::Brawl if body.footing.lane.is_some() => return Drive { drag: 0.0, ..drive },
        Handling::Brawl => {
            drive.drag = if actor.is_car() {
                BRAWL_DRAG
            } else {
                LOOSE_DRAG
            };
            if should_brake_for_edge(field, id) {
                (drive.speed, drive.brake) = (0.0, FULL_BRAKE);
            } else if control.course == Course::Free {
                drive.speed = 0.0;
            }
        }
    }
    drive.acceleration = actor.kind.build().acceleration;
    let racing = field.handling == Handling::Race;
    match actor.stance {
        Stance::Stunned => {
            // Weight is harder to throw, but harder to stop as well.
            let skid = (SKID.0 + (SKID.1 - SKID.0) * actor.charge) / control.mass.sqrt().sqrt();
            let drag = skid
                * if body.footing.surface == Surface::Ice {
                    ICE_SKID
                } else {
                    1.0
                };
            return Drive {
                speed: 0.0,
                grip: STUNNED_GRIP,
                aim: None,
                drag,
                ..drive
            };
        }
        Stance::Dashing if racing => drive.drag = 0.0,
        Stance::Dashing => (drive.grip, drive.drag) = (DASHING_GRIP, 0.0),
        Stance::Sliding if !racing => drive.grip = SLIDING_GRIP,
        Stance::WindingUp if !racing => drive.speed *= WIND_UP_PACE,
        _ => {}
    }
    if control.course == Course::Halt || actor.stance == Stance::Bracing || !field.has_started() {
        (drive.speed, drive.brake) = (0.0, FULL_BRAKE);
    }
    drive
}

/// A thumb is slow, so a car looks after itself at an edge. It goes over when it is thrown, when it
/// dashes, or when it is told to.
fn should_brake_for_edge(field: &Field, id: BodyId) -> bool {
    let (body, actor) = (field.body(id), field.actor(id));
    let ahead = body.velocity.with_y(0.0)
        * EDGE_SENSE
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
            body.speed() > MANOEUVRING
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
