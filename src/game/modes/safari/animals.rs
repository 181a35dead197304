//! How each species behaves, and how it answers a bump.

use glam::Vec3;

use super::herd::{nearest_zone, pursued};
use crate::arena::ZoneRole;
use crate::game::base::maths::{across, least};
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::control::{Blame, Course};
use crate::game::mechanics::combat;
use crate::game::mechanics::obey::{set_course, wind_up};
use crate::game::setup::kinds::{Kind, Species};
use crate::physics::{self, BodyId};

/// Ticks between an animal's decisions.
const REACTION: u32 = ticks(0.2);
/// The number of directions that a monkey weighs.
const ESCAPES: u8 = 12;
/// How far ahead an animal looks for a fence, m.
const LOOK_AHEAD: f32 = 1.2;

/// `animal` and `car` have touched, if they are an animal and a car.
pub(super) fn answer_bump(field: &mut Field, animal: BodyId, car: BodyId) {
    let driven = field.actor(car).is_car() && field.actor(car).control.has_driven;
    let struck = field.actor(animal);
    // A hunter's own pounce does not change whom it is after.
    if driven && matches!(struck.kind, Kind::Animal(_)) && struck.target != Some(car) {
        field.actor_mut(animal).control.blame = Some(Blame {
            by: car,
            tick: field.state.tick,
        });
        // It goes the way that it was sent. On its old course it would steer the bump away.
        set_course(
            field,
            animal,
            Course::Bearing(field.body(animal).velocity),
            None,
        );
    }
}

pub(super) fn behave(field: &mut Field, id: BodyId) {
    let actor = field.actor(id);
    let due = (field.state.tick + id as u32).is_multiple_of(REACTION);
    let (Kind::Animal(species), true) = (actor.kind, due && !actor.control.coast) else {
        return;
    };
    let (here, habits) = (field.position(id), field.tuning().animals);
    let pen = nearest_zone(field, ZoneRole::Pen, here);
    match actor.stance {
        Stance::Penned => return settle(field, id, pen),
        Stance::Cruising => {}
        _ => return,
    }
    let car = field.nearest(here, field.others(id));
    let within = |reach: f32| car.filter(|&car| field.position(car).distance(here) < reach);
    let (bumped, pace) = (
        combat::credit(field, id),
        field.tuning().bodies.of(actor.kind).cruise,
    );
    let herded = bumped
        .or(pursued(field, id))
        .or(within(habits.monkey_fright).filter(|_| species == Species::Monkey));
    let herded = herded.is_some_and(|car| field.actor(car).control.has_driven);
    if herded
        && species != Species::Locust
        && here.distance(pen) < habits.feed_smell
        && field.grid.is_clear(here, pen)
    {
        return go(field, id, across(here, pen), habits.feed_pace.max(pace));
    }
    let minded = match species {
        Species::Monkey => bumped.or(within(habits.monkey_fright)),
        Species::Lion => pursued(field, id),
        Species::Rhino => pursued(field, id).or(within(habits.rhino_temper)),
        Species::Camel | Species::Locust => None,
    };
    match (species, minded) {
        (Species::Monkey, Some(car)) => {
            let way = escape(field, here, field.position(car), pen);
            go(
                field,
                id,
                way,
                pace * if bumped.is_some() {
                    habits.monkey_panic
                } else {
                    1.0
                },
            );
        }
        (Species::Lion, Some(prey)) => pursue(field, id, prey, pace),
        (Species::Rhino, Some(car)) => {
            let there = field.position(car);
            pursue(field, id, car, habits.rhino_trot);
            if here.distance(there) < habits.rhino_grudge && field.grid.is_clear(here, there) {
                wind_up(field, id);
            }
            if field.actor(id).stance == Stance::WindingUp {
                // It picks its line as it paws the ground, so stepping aside works.
                set_course(field, id, Course::Bearing(across(here, there)), Some(car));
            }
        }
        (Species::Locust, _) => amble(field, id, pen, pace),
        _ => amble(field, id, pen, habits.amble),
    }
}

fn go(field: &mut Field, id: BodyId, way: Vec3, pace: f32) {
    field.actor_mut(id).base.cruise = pace;
    set_course(field, id, Course::Bearing(way), None);
}

/// Goes to the middle of the pen, out of the gateway, and stays there.
fn settle(field: &mut Field, id: BodyId, pen: Vec3) {
    let step = across(field.position(id), pen);
    if step.length() > LOOK_AHEAD / 2.0 {
        go(field, id, step, field.tuning().animals.amble);
    } else {
        set_course(field, id, Course::Free, None);
    }
}

fn pursue(field: &mut Field, id: BodyId, prey: BodyId, pace: f32) {
    let here = field.position(id);
    go(
        field,
        id,
        across(here, field.grid.route(here, field.position(prey))),
        pace,
    );
    field.actor_mut(id).target = Some(prey);
}

/// Away from the car and clear of fences, leaning towards the pen.
fn escape(field: &Field, here: Vec3, car: Vec3, pen: Vec3) -> Vec3 {
    let away = across(car, here).normalize_or(Vec3::X);
    let home = across(here, field.grid.route(here, pen)).normalize_or_zero();
    let ways = (0..ESCAPES)
        .map(|n| physics::direction(f32::from(n) * std::f32::consts::TAU / f32::from(ESCAPES)));
    let open = ways.filter(|&way| {
        field.grid.clearance(here + way * LOOK_AHEAD) > 0.0
            && field.grid.clearance(here + way * LOOK_AHEAD / 2.0) > 0.0
    });
    least(open, |way| {
        -way.dot(away + home * field.tuning().animals.monkey_homing)
    })
    .unwrap_or(away)
}

fn amble(field: &mut Field, id: BodyId, pen: Vec3, pace: f32) {
    let (restless, random_way) = (
        field.between(0.0, 1.0) < field.tuning().animals.restlessness,
        field.any_direction(),
    );
    let (here, actor) = (field.position(id), field.actor(id));
    let suits = |way: Vec3| {
        let ahead = here + way.normalize_or_zero() * LOOK_AHEAD;
        let shy =
            ahead.distance(pen) < field.tuning().animals.pen_shyness && !actor.kind.is_weightless();
        field.grid.clearance(ahead) > field.body(id).radius && !shy
    };
    match actor.control.course {
        Course::Bearing(way) if suits(way) && !restless => go(field, id, way, pace),
        Course::Free if restless && suits(random_way) => go(field, id, random_way, pace),
        _ => set_course(field, id, Course::Free, None),
    }
}
