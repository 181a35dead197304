//! Drivers that do not plan: the ones that the planners are measured against, and the dummy.

use glam::Vec3;

use super::Orders;
use super::plan::DASH_RANGE;
use crate::game::actor::Stance;
use crate::game::command::Command;
use crate::game::field::{Field, across};
use crate::physics::BodyId;

/// How far from the edge a hugger runs, m.
const HUGGING: f32 = 1.2;
/// How far a stuck car backs off, and how far ahead a hugger looks, m.
const STEP: f32 = 2.0;
/// The dummy dashes from about this far, which leaves time to see it and brace, m.
const DUMMY_RANGE: std::ops::Range<f32> = 2.6..4.2;

pub(super) fn ram_nearest(field: &Field, car: BodyId) -> Orders {
    let here = field.position(car);
    let nearest = field.nearest(here, field.others(car));
    let ram = |other| {
        Orders::ram(
            other,
            DASH_RANGE.contains(&here.distance(field.position(other))),
        )
    };
    nearest.map(ram).unwrap_or_default()
}

pub(super) fn hug_edge(field: &Field, car: BodyId) -> Orders {
    let (here, chart) = (field.position(car), &field.chart);
    let onwards = across(chart.haven(), here)
        .cross(Vec3::Y)
        .normalize_or(Vec3::X);
    let ahead = here + onwards * STEP;
    let worth =
        |point: Vec3, _| -3.0 * (chart.berth(point) - HUGGING).abs() - point.distance(ahead);
    Orders::steer_to(chart.best_place(worth))
}

/// Once provoked, it gets to a fair distance, winds up and dashes. Then it sits still again.
pub(super) fn play_dummy(field: &Field, car: BodyId, provoked: &mut bool) -> Orders {
    let (actor, player) = (field.actor(car), field.player());
    let (here, there) = (field.position(car), field.position(player));
    if !*provoked || actor.stance != Stance::Cruising || actor.control.dashes < 1.0 {
        let attacking = matches!(actor.stance, Stance::WindingUp | Stance::Dashing);
        let rest = (actor.target.is_some() && !attacking).then_some(Command::SteerTo(here));
        return Orders {
            steer: rest,
            ..Orders::default()
        };
    }
    if here.distance(there) < DUMMY_RANGE.start {
        let worth = |point: Vec3, _| {
            -3.0 * (point.distance(there) - DUMMY_RANGE.end).abs() - point.distance(here)
        };
        return Orders::steer_to(field.chart.best_place(worth));
    }
    *provoked = here.distance(there) > DUMMY_RANGE.end;
    Orders::ram(player, !*provoked)
}

/// Open floor near a car that is stuck, away from what it is pressing on.
pub(super) fn way_out(field: &Field, car: BodyId, whim: Vec3) -> Vec3 {
    let body = field.body(car);
    let pressing = body
        .drive
        .aim
        .and_then(Vec3::try_normalize)
        .unwrap_or(body.forward);
    let ways = [whim - pressing, -whim - pressing, whim, -whim].map(Vec3::normalize_or_zero);
    let points = ways.map(|way| body.position + way * STEP);
    let open = |&point: &Vec3| {
        field.chart.berth(point) > body.radius && field.chart.is_clear(body.position, point)
    };
    points
        .into_iter()
        .find(open)
        .unwrap_or(if field.chart.room(points[0]) > 0.0 {
            points[0]
        } else {
            field.chart.haven()
        })
}
