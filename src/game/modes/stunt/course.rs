//! Reading the track: where a checkpoint stands on it, and the line that a driver takes.

use glam::Vec3;

use crate::game::drivers::Intent;
use crate::game::field::{Field, across, least};
use crate::physics::shapes::Aabb;
use crate::physics::{BodyId, Road};

/// A driver looks this many metres down the road, and further by its speed times its foresight.
const SIGHT: f32 = 3.5;
/// The road is straight enough for a dash if it bends less than 25° over this distance, m.
const DASH_RUN: f32 = 7.0;
const STRAIGHT: f32 = 0.9;
/// A car this far above a road is still following it, as in a jump, m.
const AIRSPACE: f32 = 2.5;

/// The road that passes nearest to a point, and the index of its section there.
fn nearest_section(field: &Field, point: Vec3) -> Option<(&Road, usize)> {
    let roads = field.arena.terrain.roads.iter();
    let sections = roads.flat_map(|road| (0..road.sections.len()).map(move |index| (road, index)));
    least(sections, |(road, index)| road.sections[*index].centre.distance_squared(point))
}

/// Where a car can stand in a zone, and the way that the road runs if that is on one.
pub(super) fn foothold(field: &Field, zone: Aabb) -> (Vec3, Option<Vec3>) {
    let section = nearest_section(field, zone.centre()).map(|(road, index)| road.sections[index]);
    match section.filter(|section| zone.grown(field.body(0).radius).contains(section.centre)) {
        Some(section) => (section.centre, Some(section.forward)),
        None => (field.chart.on_floor(zone.centre()), None),
    }
}

/// The point `distance` further along a road, running straight on past its end.
fn further(road: &Road, from: usize, distance: f32) -> Vec3 {
    let lap = if road.is_closed() { &road.sections[1..] } else { &[] };
    let (mut last, mut left) = (&road.sections[from], distance);
    for section in road.sections[from..].iter().chain(lap) {
        left -= section.centre.distance(last.centre);
        last = section;
        if left <= 0.0 {
            return section.centre;
        }
    }
    last.centre + last.forward.with_y(0.0) * left
}

/// Down the middle of the road where there is one, and otherwise across the floor to the checkpoint.
pub(super) fn racing_line(field: &Field, car: BodyId, checkpoint: Vec3, foresight: f32) -> Intent {
    let body = field.body(car);
    let here = body.position;
    let on_road = nearest_section(field, here).filter(|(road, index)| {
        let middle = road.sections[*index].centre;
        body.footing.block.is_none() && middle.distance(here) < road.half_span() + AIRSPACE
    });
    let (to, beyond) = match on_road {
        Some((road, index)) => {
            let sight = SIGHT + body.speed() * foresight;
            (further(road, index, sight), further(road, index, sight.max(DASH_RUN)))
        }
        None => {
            let to = field.chart.route(here, checkpoint);
            (to, if here.distance(to) > DASH_RUN / 2.0 { to } else { here })
        }
    };
    let in_line = across(here, beyond).normalize_or_zero().dot(body.velocity.normalize_or_zero());
    Intent::Race { to, flat_out: in_line > STRAIGHT && body.speed() < field.actor(car).kind.build().dash }
}
