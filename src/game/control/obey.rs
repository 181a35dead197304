//! What each command does.

use glam::Vec3;

use super::{BRACE_PERIOD, Course, drive};
use crate::game::actor::Stance;
use crate::game::command::{Command, Placement};
use crate::game::event::Event;
use crate::game::field::{Field, least};
use crate::game::modes::Handling;
use crate::physics::{BodyId, TOP_SPEED};

/// What Slow and Fast multiply the speed by.
const SLOWER: f32 = 0.9;
const FASTER: f32 = 1.1;
/// The least speed that Slow leaves, m/s: well clear of a stall.
const CRAWL: f32 = 0.25;
/// A dash with no lock bends towards a body within this many metres...
const ASSIST_REACH: f32 = 4.5;
/// ...and within 20° of its line, as a cosine.
const ASSIST_CONE: f32 = 0.94;
/// In a race a dash adds at least this much speed, m/s.
const RACE_KICK: f32 = 3.0;
/// The furthest from the origin (m), the fastest (m/s) and the heaviest that a script may ask for.
const PLACEMENT_LIMIT: f32 = 1.0e6;

/// Carries out a driver's command, if its car is in a state to.
pub(in crate::game) fn obey(field: &mut Field, car: BodyId, command: Command) {
    let free_play = field.handling == Handling::FreePlay;
    field.actor_mut(car).control.has_driven = true;
    match command {
        Command::Place(placement) => place(field, placement),
        Command::Select(other) if free_play => take_over(field, other),
        _ if !field.actor(car).in_play() => {}
        Command::SteerTo(point) => {
            set_course(
                field,
                car,
                Course::Point {
                    point,
                    closing: false,
                },
                None,
            );
            if car == field.player() {
                field.state.floor_target = Some(point);
            }
        }
        Command::Bearing(way) => {
            if let Some(way) = way.with_y(0.0).try_normalize() {
                set_course(field, car, Course::Bearing(way), None);
            }
        }
        Command::Select(other) => lock_on(field, car, other),
        Command::Slow if free_play => change_speed(field, car, SLOWER),
        Command::Fast if free_play => change_speed(field, car, FASTER),
        Command::Dash if !free_play && field.has_started() => dash(field, car),
        Command::Brace if !free_play && field.has_started() => brace(field, car),
        _ => {}
    }
}

/// In a contest, the player's selection is whatever the car is locked on to.
pub(in crate::game) fn set_course(
    field: &mut Field,
    car: BodyId,
    course: Course,
    target: Option<BodyId>,
) {
    let actor = field.actor_mut(car);
    actor.control.course = course;
    actor.target = target;
    if field.handling != Handling::FreePlay && field.is_human(car) {
        field.state.selected = target;
    }
}

fn take_over(field: &mut Field, car: BodyId) {
    if field.cars().contains(&car) {
        let (left, usual) = (field.player(), field.actor(car).control.cruise);
        if left != car {
            field.actor_mut(left).control.cruise = usual;
            set_course(field, left, Course::Free, None);
        }
        field.state.player = car;
        field.state.selected = Some(car);
        field.emit(Event::Selected { car });
    }
}

fn lock_on(field: &mut Field, car: BodyId, other: BodyId) {
    if other != car
        && field
            .actors()
            .get(other)
            .is_some_and(|actor| actor.in_play())
    {
        set_course(field, car, Course::Ram, Some(other));
        if field.is_human(car) {
            field.emit(Event::Selected { car: other });
        }
    }
}

/// Changes the speed at once, and makes it the speed that the car keeps.
fn change_speed(field: &mut Field, car: BodyId, factor: f32) {
    let body = field.body_mut(car);
    let speed = body.speed();
    let wanted = (speed * factor).clamp(CRAWL, TOP_SPEED);
    if body.grounded && speed <= TOP_SPEED {
        body.velocity = body.velocity.normalize_or(body.forward) * wanted;
    }
    field.actor_mut(car).control.cruise = wanted;
}

/// Whether the body has a dash in hand and is free to use it.
fn can_dash(field: &Field, id: BodyId) -> bool {
    let actor = field.actor(id);
    let free = matches!(
        actor.stance,
        Stance::Cruising | Stance::WindingUp | Stance::Bracing | Stance::Sliding
    );
    free && actor.control.dashes >= 1.0 && !actor.control.coast && field.body(id).grounded
}

/// Shows the warning that a computer gives, at the end of which it dashes.
pub(in crate::game) fn wind_up(field: &mut Field, id: BodyId) {
    if can_dash(field, id) && field.actor(id).stance == Stance::Cruising {
        field.actor_mut(id).take_stance(Stance::WindingUp);
        field.emit(Event::WoundUp { car: id });
    }
}

pub(super) fn dash(field: &mut Field, id: BodyId) {
    if !can_dash(field, id) {
        return;
    }
    let (body, burst) = (*field.body(id), field.actor(id).kind.build().dash);
    field.body_mut(id).velocity = if field.handling == Handling::Race {
        let speed = (body.speed() + RACE_KICK)
            .clamp(burst, TOP_SPEED)
            .max(body.speed());
        body.velocity.normalize_or(body.forward) * speed
    } else {
        let way = dash_direction(field, id, burst);
        let along_ground = way
            .reject_from_normalized(body.up)
            .normalize_or(body.forward);
        let way = body.footing.lane.unwrap_or(along_ground);
        way * burst.max(body.velocity.dot(way))
    };
    let actor = field.actor_mut(id);
    actor.control.dashes -= 1.0;
    if actor.control.course == Course::Halt {
        actor.control.course = Course::Free;
    }
    actor.take_stance(Stance::Dashing);
    field.emit(Event::Dashed { car: id });
}

/// At the locked target; or the way the body is steering, bent on to a car that is nearly in line.
fn dash_direction(field: &Field, id: BodyId, speed: f32) -> Vec3 {
    let (body, actor) = (field.body(id), field.actor(id));
    let wanted = drive::aim(field, id, speed)
        .and_then(Vec3::try_normalize)
        .unwrap_or(body.forward);
    if actor.control.course == Course::Ram || !actor.is_car() {
        return wanted;
    }
    let ways = field
        .others(id)
        .filter(|&other| !actor.is_partner_of(field.actor(other)));
    let ways = ways.map(|other| drive::intercept(body, field.body(other), speed));
    let near = ways
        .filter(|way| way.length() < ASSIST_REACH)
        .filter_map(Vec3::try_normalize);
    let assisted = least(near, |way| -way.dot(wanted)).filter(|way| way.dot(wanted) > ASSIST_CONE);
    // With a puck or an animal about, a car in line is more often in the way than the aim.
    assisted
        .filter(|_| field.extras().is_empty())
        .unwrap_or(wanted)
}

/// A brace that is not ready yet still stops the car.
pub(super) fn brace(field: &mut Field, car: BodyId) {
    set_course(field, car, Course::Halt, None);
    let actor = field.actor_mut(car);
    actor.control.brace_wanted = actor.stance == Stance::Stunned;
    if !actor.control.brace_wanted && actor.control.brace_wait == 0 && !actor.control.coast {
        actor.control.brace_wait = BRACE_PERIOD;
        actor.take_stance(Stance::Bracing);
        field.emit(Event::Braced { car });
    }
}

fn place(field: &mut Field, placement: Placement) {
    let Placement {
        car,
        position,
        velocity,
        mass,
        coast,
    } = placement;
    let sane = |vector: Vec3| vector.length() <= PLACEMENT_LIMIT;
    let sane_mass = |mass| (1.0 / PLACEMENT_LIMIT..=PLACEMENT_LIMIT).contains(&mass);
    if car >= field.actors().len()
        || !sane(position)
        || !sane(velocity)
        || !mass.is_none_or(sane_mass)
    {
        return;
    }
    field.put(car, position, velocity, 1.0);
    let actor = field.actor_mut(car);
    actor.shield = 0;
    actor.control.coast = coast;
    actor.control.mass = mass.unwrap_or(actor.control.mass);
    field.body_mut(car).mass = field.actor(car).control.mass;
}
