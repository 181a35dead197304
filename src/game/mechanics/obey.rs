//! What each command does. Every car goes through here, whoever drives it.

use glam::Vec3;

use super::aim::dash_direction;
use super::{parking, shot};

use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::command::{Command, Placement};
use crate::game::field::control::{Course, Mind};
use crate::game::field::event::Event;
use crate::game::setup::SeatId;
use crate::game::setup::format::Handling;
use crate::game::setup::rivals::{Driver, Temperament};
use crate::physics::{Body, BodyId, TOP_SPEED};

/// The furthest from the origin (m), the fastest (m/s) and the heaviest that a script may ask for.
const PLACEMENT_LIMIT: f32 = 1.0e6;

/// Carries out a driver's command, if its car is in a state to.
pub fn obey(field: &mut Field, car: BodyId, command: Command) {
    let (can, seat) = (field.can, field.seat_of(car));
    note_driving(field, car);
    match command {
        Command::Select(other) if can.takeover => {
            seat.into_iter().for_each(|it| take_over(field, it, other));
        }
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
            if let Some(seat) = seat {
                field.seat_mut(seat).floor_target = Some(point);
            }
        }
        Command::Bearing(way) => {
            if let Some(way) = way.with_y(0.0).try_normalize() {
                set_course(field, car, Course::Bearing(way), None);
            }
        }
        Command::Select(other) => lock_on(field, car, other),
        Command::Slow if can.pedals => change_speed(field, car, field.tuning().driving.slower),
        Command::Fast if can.pedals => change_speed(field, car, field.tuning().driving.faster),
        Command::Dash if can.combat && field.has_started() => dash(field, car),
        Command::Shoot(way) if field.has_started() => shoot(field, car, way),
        Command::Brace if can.combat && field.has_started() => brace(field, car),
        _ => {}
    }
}

/// A first command after the end must not change the result.
fn note_driving(field: &mut Field, car: BodyId) {
    field.actor_mut(car).control.has_driven |= !field.is_over();
}

/// Where selecting takes no car over, a person's selection is whatever the car is locked on to.
pub fn set_course(field: &mut Field, car: BodyId, course: Course, target: Option<BodyId>) {
    let actor = field.actor_mut(car);
    actor.control.course = course;
    actor.target = target;
    if let Some(seat) = field.person_in(car).filter(|_| !field.can.takeover) {
        field.seat_mut(seat).selected = target;
    }
}

fn take_over(field: &mut Field, seat: SeatId, car: BodyId) {
    if field.cars().contains(&car) {
        let (left, usual) = (field.seat_mut(seat).car, field.actor(car).base.cruise);
        if left != car {
            field.actor_mut(left).base.cruise = usual;
            set_course(field, left, Course::Free, None);
        }
        let seat = field.seat_mut(seat);
        (seat.car, seat.selected) = (car, Some(car));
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
    let crawl = field.tuning().driving.crawl;
    let body = field.body_mut(car);
    let speed = body.speed();
    let wanted = (speed * factor).clamp(crawl, TOP_SPEED);
    if body.grounded && speed <= TOP_SPEED {
        body.velocity = body.velocity.normalize_or(body.forward) * wanted;
    }
    field.actor_mut(car).base.cruise = wanted;
}

/// Whether the body has a dash in hand and is free to use it.
pub fn can_dash(field: &Field, id: BodyId) -> bool {
    let actor = field.actor(id);
    let free = matches!(
        actor.stance,
        Stance::Cruising | Stance::WindingUp | Stance::Bracing | Stance::Sliding
    );
    free && actor.control.dashes >= 1.0 && !actor.control.coast && field.body(id).grounded
}

/// Shows the warning that a computer gives, at the end of which it dashes.
pub fn wind_up(field: &mut Field, id: BodyId) {
    if can_dash(field, id) && field.actor(id).stance == Stance::Cruising {
        field.actor_mut(id).take_stance(Stance::WindingUp);
        field.emit(Event::WoundUp { car: id });
    }
}

pub fn dash(field: &mut Field, id: BodyId) {
    if !can_dash(field, id) {
        return;
    }
    let (body, burst) = (*field.body(id), field.stats(id).dash);
    field.body_mut(id).velocity = if field.can.handling == Handling::Race {
        let speed = (body.speed() + field.tuning().dash.race_kick)
            .max(burst)
            .min(TOP_SPEED)
            .max(body.speed());
        body.velocity.normalize_or(body.forward) * speed
    } else {
        let way = dash_direction(field, id, burst);
        let way = along_ground(&body, way);
        way * burst.max(body.velocity.dot(way))
    };
    spend_dash(field, id);
}

fn shoot(field: &mut Field, car: BodyId, way: Vec3) {
    if field.setup.shot().is_some() && can_dash(field, car) {
        set_course(field, car, Course::Free, None);
        let velocity = along_ground(field.body(car), way) * shot::speed(field, car, 0);
        field.body_mut(car).velocity = velocity;
        spend_dash(field, car);
        field.actor_mut(car).control.cushions = Some(0);
    }
}

fn along_ground(body: &Body, way: Vec3) -> Vec3 {
    let level = way
        .reject_from_normalized(body.up)
        .normalize_or(body.forward);
    body.footing.lane.unwrap_or(level)
}

fn spend_dash(field: &mut Field, id: BodyId) {
    let actor = field.actor_mut(id);
    actor.control.dashes -= 1.0;
    if actor.control.course == Course::Halt {
        actor.control.course = Course::Free;
    }
    actor.take_stance(Stance::Dashing);
    field.emit(Event::Dashed { car: id });
}

pub fn refund_dash(field: &mut Field, car: BodyId, dashes: f32) {
    let most = field.tuning().dash.charges.into();
    let control = &mut field.actor_mut(car).control;
    control.dashes = (control.dashes + dashes).min(most);
}

/// A brace that is not ready yet still stops the car.
pub fn brace(field: &mut Field, car: BodyId) {
    set_course(field, car, Course::Halt, None);
    shot::abandon(field, car);
    let period = parking::brace_period(field, car);
    let actor = field.actor_mut(car);
    actor.control.brace_wanted = actor.stance == Stance::Stunned;
    if !actor.control.brace_wanted && actor.control.brace_wait == 0 && !actor.control.coast {
        actor.control.brace_wait = period;
        actor.take_stance(Stance::Bracing);
        parking::tire(field, car);
        field.emit(Event::Braced { car });
    }
}

pub fn stand_in(field: &mut Field, seat: SeatId, is_driving: bool) {
    let seated = field.seated().nth(seat.index());
    if let Some(car) = seated.filter(|_| field.can.contest) {
        let driver = Driver::Planner(Temperament::Tactician, field.setup.difficulty);
        field.actor_mut(car).mind = is_driving.then(|| Mind::new(driver));
        set_course(field, car, Course::Free, None);
    }
}

/// A script that moves bodies about is playing for the seats, so they count as having driven.
pub fn place(field: &mut Field, placement: Placement) {
    for seat in 0..field.state.seats.len() {
        let car = field.state.seats[seat].car;
        note_driving(field, car);
        field.actor_mut(car).control.purpose = field.tuning().driving.fluke_after.map_or(0, ticks);
    }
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
    actor.base.mass = mass.unwrap_or(actor.base.mass);
    field.body_mut(car).mass = field.stats(car).mass;
}
