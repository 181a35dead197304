//! Drivers that do not plan: the ones that the planners are measured against, and the dummy.

use glam::Vec3;

use super::decision::Decision;
use super::plan::DASH_RANGE;
use crate::game::base::maths::across;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::command::Command;
use crate::physics::BodyId;

/// How far from the edge a hugger runs, m.
const HUGGING: f32 = 1.2;
/// How far a stuck car backs off, and how far ahead a hugger looks, m.
const STEP: f32 = 2.0;
/// The dummy dashes from about this far, which leaves time to see it and brace, m.
const DUMMY_RANGE: std::ops::Range<f32> = 2.6..4.2;

pub(super) fn ram_nearest(field: &Field, car: BodyId) -> Decision {
    let here = field.position(car);
    let nearest = field.nearest(here, field.others(car));
    let ram = |other| {
        Decision::ram(
            other,
            DASH_RANGE.contains(&here.distance(field.position(other))),
        )
    };
    nearest.map(ram).unwrap_or_default()
}

pub(super) fn swarm(field: &Field, car: BodyId, random_way: Vec3) -> Decision {
    let here = field.position(car);
    let prey = field.nearest(here, field.seated().filter(|&it| field.actor(it).in_play()));
    let goal = prey.map_or(here + random_way * STEP, |it| field.position(it));
    let goal = if field.grid.edge_distance(goal) > 0.0 {
        goal
    } else {
        field.grid.safest_place()
    };
    Decision::steer_to(field.grid.route(here, goal))
}

pub(super) fn hug_edge(field: &Field, car: BodyId) -> Decision {
    let (here, grid) = (field.position(car), &field.grid);
    let onwards = across(grid.safest_place(), here)
        .cross(Vec3::Y)
        .normalize_or(Vec3::X);
    let ahead = here + onwards * STEP;
    let worth =
        |point: Vec3, _| -3.0 * (grid.clearance(point) - HUGGING).abs() - point.distance(ahead);
    Decision::steer_to(grid.best_place(worth))
}

/// Once provoked, it gets to a fair distance, winds up and dashes. Then it sits still again.
pub(super) fn play_dummy(field: &mut Field, car: BodyId) -> Decision {
    let (actor, here) = (field.actor(car), field.position(car));
    let pupil = field.nearest(here, field.seated()).unwrap_or(car);
    let there = field.position(pupil);
    if !field.state.provoked || actor.stance != Stance::Cruising || actor.control.dashes < 1.0 {
        let attacking = matches!(actor.stance, Stance::WindingUp | Stance::Dashing);
        let rest = (actor.target.is_some() && !attacking).then_some(Command::SteerTo(here));
        return Decision {
            steer: rest,
            ..Decision::default()
        };
    }
    if here.distance(there) < DUMMY_RANGE.start {
        let worth = |point: Vec3, _| {
            -3.0 * (point.distance(there) - DUMMY_RANGE.end).abs() - point.distance(here)
        };
        return Decision::steer_to(field.grid.best_place(worth));
    }
    field.state.provoked = here.distance(there) > DUMMY_RANGE.end;
    Decision::ram(pupil, !field.state.provoked)
}

/// Open floor near a car that is stuck, away from what it is pressing on.
pub(super) fn way_out(field: &Field, car: BodyId, random_way: Vec3) -> Vec3 {
    let body = field.body(car);
    let pressing = body
        .drive
        .aim
        .and_then(Vec3::try_normalize)
        .unwrap_or(body.forward);
    let ways = [
        random_way - pressing,
        -random_way - pressing,
        random_way,
        -random_way,
    ]
    .map(Vec3::normalize_or_zero);
    let points = ways.map(|way| body.position + way * STEP);
    let open = |&point: &Vec3| {
        field.grid.clearance(point) > body.radius && field.grid.is_clear(body.position, point)
    };
    points
        .into_iter()
        .find(open)
        .unwrap_or(if field.grid.edge_distance(points[0]) > 0.0 {
            points[0]
        } else {
            field.grid.safest_place()
        })
}
