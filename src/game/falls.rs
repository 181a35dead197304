//! Going over the edge in a brawl, and coming back.

use glam::Vec3;

use super::actor::Stance;
use super::combat;
use super::event::{Bonus, Event};
use super::field::{Field, across};
use super::time::ticks;
use crate::physics::BodyId;

/// A body this far below the lowest floor is beyond saving, m.
const BEYOND_SAVING: f32 = 1.0;
/// How long a car stays out.
const TIME_OUT: u32 = ticks(1.4);
/// It comes back from this height, m.
const RETURN_DROP: f32 = 1.5;
/// How long it then cannot be thrown.
const SHIELD: u32 = ticks(2.0);
/// Distance from the edge and from other cars counts for no more than this in choosing a place, m.
const ELBOW_ROOM: f32 = 3.0;
const KNOCKOUT_POINTS: u32 = 200;

/// Whether a body has left the arena for good.
pub(super) fn has_fallen(field: &Field, id: BodyId) -> bool {
    let body = field.body(id);
    !body.active || body.position.y < field.chart.lowest_floor() - BEYOND_SAVING
}

/// Counts out the cars that have fallen, and brings back those whose time is served.
pub(super) fn tend(field: &mut Field) {
    for id in 0..field.actors().len() {
        let actor = field.actor(id);
        if actor.in_play() && has_fallen(field, id) {
            if actor.is_car() {
                knock_out(field, id)
            } else {
                bring_back(field, id)
            }
        } else if actor.is_car()
            && actor.stance == Stance::Out
            && actor.stance_ticks >= TIME_OUT
            && actor.lives != Some(0)
        {
            bring_back(field, id);
        }
    }
}

fn knock_out(field: &mut Field, car: BodyId) {
    let by =
        combat::credit(field, car).filter(|&by| by != car && field.actor(by).control.has_driven);
    let (point, counts) = (field.position(car), !field.state.over);
    field.count_out(car);
    field.count(car, |tally| &mut tally.falls);
    let actor = field.actor_mut(car);
    actor.lives = actor.lives.map(|lives| lives.saturating_sub(counts.into()));
    let lives = actor.lives;
    let survivors = field
        .cars()
        .filter(|&other| field.actor(other).lives != Some(0))
        .count();
    let last = counts && lives == Some(0) && (survivors <= 1 || field.is_human(car));
    field.emit(Event::KnockedOut {
        car,
        by,
        point,
        lives_left: lives.unwrap_or(u8::MAX),
        last,
    });
    if let Some(by) = by {
        field.count(by, |tally| &mut tally.knockouts);
        field.award(by, KNOCKOUT_POINTS, Bonus::Knockout, point);
    }
}

/// Drops a body on safe floor, as far from the others as may be, facing the middle.
fn bring_back(field: &mut Field, id: BodyId) {
    let elbow_room = |point: Vec3| {
        let nearest = field.nearest(point, field.others(id));
        nearest.map_or(ELBOW_ROOM, |other| {
            across(point, field.position(other))
                .length()
                .min(ELBOW_ROOM)
        })
    };
    let place = field
        .chart
        .best_place(|point, room| room.min(ELBOW_ROOM) + elbow_room(point));
    let facing = across(place, field.chart.haven()).normalize_or(Vec3::Z);
    field.put(id, place + Vec3::Y * RETURN_DROP, facing, 0.0);
    let actor = field.actor_mut(id);
    actor.charge = 0.0;
    actor.shield = if actor.is_car() { SHIELD } else { 0 };
}
