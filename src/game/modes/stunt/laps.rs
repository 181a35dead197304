//! When a checkpoint counts: on entry, in order, and after real travel.

use glam::Vec3;

use crate::arena::ZoneRole;
use crate::game::field::Field;
use crate::game::field::event::Event;
use crate::game::setup::tuning::Amendment;
use crate::physics::shapes::Aabb;
use crate::physics::{self, BodyId};

/// A course that finishes within this many metres of its start is a circuit, and is run in laps.
const CIRCUIT: f32 = 4.0;
/// A checkpoint this far from the start is proof of travel in itself, m.
const WELL_AWAY: f32 = 8.0;
/// With no such proof, a lap must reach this share of the way to the road's furthest point, or
/// this share of the way to the floor's furthest corner.
const OF_THE_ROAD: f32 = 0.85;
const OF_THE_FLOOR: f32 = 0.5;

pub fn is_circuit(finish: Aabb, start: Vec3) -> bool {
    finish.centre().distance(start) < CIRCUIT
}

/// Whether the checkpoint after this many is the finish line.
pub fn ends_lap(field: &Field, passed: u8) -> bool {
    (usize::from(passed) + 1).is_multiple_of(field.zones(ZoneRole::Checkpoint).count())
}

fn start(field: &Field) -> Vec3 {
    field.arena.spawns[0].position
}

pub fn note_travel(field: &mut Field, car: BodyId) {
    if field.tuning().has(Amendment::DrivenLaps) && field.body(car).grounded {
        let distance = field.position(car).distance(start(field));
        let strayed = &mut field.actor_mut(car).checkpoints.strayed;
        *strayed = strayed.max(distance);
    }
}

/// Whether a car has just passed the zone that it needs next.
pub fn counts(field: &Field, car: BodyId, zone: usize) -> bool {
    if !field.tuning().has(Amendment::DrivenLaps) {
        return field.body(car).is_in_zone(zone);
    }
    let entry = Event::Physics(physics::Event::ZoneEnter { body: car, zone });
    let (so_far, bounds) = (
        field.actor(car).checkpoints,
        field.arena.terrain.zones[zone].bounds,
    );
    field.events.contains(&entry)
        && (!ends_lap(field, so_far.passed) || so_far.strayed >= least_travel(field, bounds))
}

/// How far from the start a car must have been for the finish to count, m.
fn least_travel(field: &Field, finish: Aabb) -> f32 {
    let (terrain, start) = (&field.arena.terrain, start(field));
    let gap = |zone: Aabb| start.clamp(zone.min, zone.max).distance(start);
    let comes_home = is_circuit(finish, start) || gap(finish) < physics::CAR_RADIUS;
    if !comes_home
        || field
            .zones(ZoneRole::Checkpoint)
            .any(|(_, it)| gap(it) > WELL_AWAY)
    {
        return 0.0;
    }
    let sections = terrain.roads.iter().flat_map(|road| &road.sections);
    let road = sections
        .map(|it| it.centre.distance(start))
        .reduce(f32::max);
    let corner = (terrain.bounds.max - start)
        .max(start - terrain.bounds.min)
        .with_y(0.0);
    road.map_or(corner.length() * OF_THE_FLOOR, |far| far * OF_THE_ROAD)
}
