//! Reading the track: where a checkpoint stands on it, and the line that a driver takes.

use glam::Vec3;

use super::route::Route;
use crate::game::base::maths::{across, least};
use crate::game::field::Field;
use crate::game::field::actor::Home;
use crate::game::modes::rules::Intent;
use crate::game::setup::tuning::Amendment;
use crate::physics::shapes::Aabb;
use crate::physics::{BodyId, CAR_RADIUS, Road, Section};

/// A driver looks this many metres down the road...
const SIGHT: f32 = 2.8;
/// ...and further by this share of what it will cover before its next decision.
const ANTICIPATION: f32 = 0.85;
/// The road is straight enough for a dash if it bends less than 25° over this distance, m.
const DASH_RUN: f32 = 7.0;
const STRAIGHT: f32 = 0.9;
/// Faster than this, a dash would add too little to be worth a charge, m/s.
const DASH_BELOW: f32 = 12.0;
/// The way in to a loop widens by this much for each metre before it.
const CORRIDOR: f32 = 0.2;
/// A car this far above a road is still following it, as in a jump, m.
const AIRSPACE: f32 = 2.5;

/// The road that passes nearest to a point, and the index of its section there.
fn nearest_section(field: &Field, point: Vec3) -> Option<(&Road, usize)> {
    let roads = field.arena.terrain.roads.iter();
    let sections = roads.flat_map(|road| (0..road.sections.len()).map(move |index| (road, index)));
    least(sections, |(road, index)| {
        road.sections[*index].centre.distance_squared(point)
    })
}

/// The road that runs through a zone, and its section there.
fn road_through(field: &Field, zone: Aabb) -> Option<(&Road, Section)> {
    let (road, index) = nearest_section(field, zone.centre())?;
    let section = road.sections[index];
    zone.grown(CAR_RADIUS)
        .contains(section.centre)
        .then_some((road, section))
}

/// Where a car that has passed a checkpoint is put back. There is no such place in a loop,
/// in the air or inside a wall, and the car then keeps the place that it had.
pub(super) fn restart(field: &Field, zone: Aabb, next: Aabb) -> Option<Home> {
    let (place, way) = match road_through(field, zone) {
        Some((road, _)) if road.guided => return None,
        Some((_, section)) => (section.centre, section.forward),
        None => {
            let place = field.grid.on_floor(zone.centre());
            if field.tuning().has(Amendment::SoundGround)
                && field.grid.clearance(place) < CAR_RADIUS
            {
                return None;
            }
            (place, next.centre() - place)
        }
    };
    Some(Home {
        position: place,
        facing: way.with_y(0.0).normalize_or(Vec3::Z),
    })
}

/// The point to make for to pass a checkpoint. One in a loop is reached by way of its run-up.
pub(super) fn approach(field: &Field, car: BodyId, zone: Aabb, horizon: f32) -> Vec3 {
    match road_through(field, zone) {
        Some((road, _)) if road.guided => {
            let entry = road.sections[0];
            let offset = across(entry.centre, field.position(car));
            let (before, aside) = (-offset.dot(entry.forward), offset.dot(entry.right()).abs());
            let lined_up = before > -CAR_RADIUS && aside < road.width / 2.0 + before * CORRIDOR;
            entry.centre
                - entry.forward
                    * if lined_up {
                        before - sight(field, car, horizon)
                    } else {
                        DASH_RUN
                    }
        }
        Some((_, section)) => section.centre,
        None => field.grid.on_floor(zone.centre()),
    }
}

/// How far ahead a driver looks, m.
fn sight(field: &Field, car: BodyId, horizon: f32) -> f32 {
    SIGHT + field.body(car).speed() * horizon * ANTICIPATION
}

/// Down the middle of the road where there is one, and otherwise across the floor to the checkpoint.
pub(super) fn racing_line(field: &Field, car: BodyId, checkpoint: Vec3, horizon: f32) -> Intent {
    let body = field.body(car);
    let here = body.position;
    let on_road = nearest_section(field, here).filter(|(road, index)| {
        let middle = road.sections[*index].centre;
        body.footing.block.is_none() && middle.distance(here) < road.half_span() + AIRSPACE
    });
    let route = Route::of(field, car);
    let (to, beyond) = match on_road.map(|nearest| route.under(here).unwrap_or(nearest)) {
        Some((road, index)) => {
            let sight = sight(field, car, horizon);
            (
                route.further(road, index, sight),
                route.further(road, index, sight.max(DASH_RUN)),
            )
        }
        None => {
            // The grid takes a loop's ramp for an obstacle.
            let into_loop = field.grid.clearance(checkpoint) < 2.0 * CAR_RADIUS;
            let to = if into_loop {
                checkpoint
            } else {
                field.grid.route(here, checkpoint)
            };
            (
                to,
                if here.distance(to) > DASH_RUN / 2.0 {
                    to
                } else {
                    here
                },
            )
        }
    };
    let in_line = across(here, beyond)
        .normalize_or_zero()
        .dot(body.velocity.normalize_or_zero());
    Intent::Race {
        to,
        flat_out: in_line > STRAIGHT && body.speed() < DASH_BELOW,
    }
}
