//! Going over the edge in a brawl, and coming back.

use glam::Vec3;

use super::{combat, harm};
use crate::game::base::maths::across;
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::event::{Bonus, Event};
use crate::physics::BodyId;

/// A body this far below the lowest floor is beyond saving, m.
const BEYOND_SAVING: f32 = 1.0;
/// Distance from the edge and from other cars counts for no more than this in choosing a place, m.
const ELBOW_ROOM: f32 = 3.0;

/// Whether a body has left the arena for good.
pub fn has_fallen(field: &Field, id: BodyId) -> bool {
    let body = field.body(id);
    !body.active || body.position.y < field.grid.lowest_floor() - BEYOND_SAVING
}

/// Counts out the cars that have fallen, and brings back those whose time is served.
pub fn knock_out_and_return(field: &mut Field) {
    for id in field.bodies() {
        let actor = field.actor(id);
        if actor.in_play() && has_fallen(field, id) {
            if actor.is_car() {
                knock_out(field, id)
            } else if actor.is_ball() {
                field.remove(id)
            } else {
                bring_back(field, id)
            }
        } else if actor.is_car()
            && actor.stance == Stance::Out
            && actor.stance_ticks >= ticks(field.tuning().falls.time_out)
            && !actor.vacant
            && actor.lives != Some(0)
        {
            bring_back(field, id);
        }
    }
}

/// Whether lives have run out for all but one car, or for every person.
pub fn is_settled(field: &Field) -> bool {
    let survives = |car: &BodyId| field.actor(*car).eliminated_at.is_none();
    let people_out = field.humans().next().is_some() && !field.humans().any(|car| survives(&car));
    people_out || field.cars().filter(survives).count() < field.setup.cars.min(2)
}

/// In the Gauntlet a fall costs the player static, and a life only if that fills the car.
fn price_in_static(field: &Field, car: BodyId) -> Option<f32> {
    let gauntlet = field
        .tuning()
        .gauntlet
        .as_ref()
        .filter(|_| field.can.swarms);
    field.seat_of(car).and(gauntlet).map(|it| it.fall)
}

fn keeps_its_life(field: &Field, car: BodyId) -> bool {
    price_in_static(field, car).is_some() && field.actor(car).charge < 1.0
}

fn knock_out(field: &mut Field, car: BodyId) {
    let by =
        combat::credit(field, car).filter(|&by| by != car && field.actor(by).control.has_driven);
    let (point, counts) = (field.position(car), !field.is_over());
    field.count_out(car);
    field.count(car, |tally| &mut tally.falls);
    if let Some(amount) = price_in_static(field, car) {
        harm::charge(field, car, amount);
    }
    let (now, costs_a_life) = (field.state.tick, counts && !keeps_its_life(field, car));
    let actor = field.actor_mut(car);
    actor.lives = actor
        .lives
        .map(|lives| lives.saturating_sub(costs_a_life.into()));
    let lives = actor.lives;
    if lives == Some(0) {
        actor.eliminated_at.get_or_insert(now);
    }
    let last = counts && lives == Some(0) && is_settled(field);
    field.emit(Event::KnockedOut {
        car,
        by,
        point,
        lives_left: lives.unwrap_or(u8::MAX),
        last,
    });
    if let Some(by) = by {
        field.count(by, |tally| &mut tally.knockouts);
        let points = field
            .enemy(car)
            .map_or(field.tuning().points.knockout, |it| it.points);
        field.award(by, points, Bonus::Knockout, point);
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
        .grid
        .best_place(|point, room| room.min(ELBOW_ROOM) + elbow_room(point));
    let facing = across(place, field.grid.safest_place()).normalize_or(Vec3::Z);
    let falls = field.tuning().falls;
    field.put(id, place + Vec3::Y * falls.return_drop, facing, 0.0);
    let charge = if keeps_its_life(field, id) {
        field.actor(id).charge
    } else {
        0.0
    };
    let actor = field.actor_mut(id);
    (actor.charge, actor.held) = (charge, None);
    actor.shield = if actor.is_car() {
        ticks(falls.shield)
    } else {
        0
    };
}
