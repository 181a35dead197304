//! The aimed dash. It runs straight, comes off cushions as from a mirror, and gains by each.

use glam::Vec3;

use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::event::Event;
use crate::physics::{self, BodyId, Drive};

/// A shot stops when there is no ground this far ahead of the car's middle, m.
const BRINK: f32 = 0.4;

/// What a shot adds to a hit.
#[derive(Clone, Copy, Default)]
pub struct Power {
    pub is_aimed: bool,
    pub cushions: u8,
    pub knockback: f32,
    pub charge: f32,
    pub discharge: f32,
    pub refund: f32,
}

/// The speed of this car's shot after so many cushions.
pub fn speed(field: &Field, car: BodyId, cushions: u8) -> f32 {
    let factor = field.tuning().shot.map_or(1.0, |shot| {
        shot.speed + shot.cushion_speed * f32::from(cushions)
    });
    field.stats(car).dash * factor
}

/// The seconds for which a shot with so many cushions runs.
pub fn length(field: &Field, cushions: u8) -> f32 {
    field.tuning().shot.map_or(0.0, |shot| {
        shot.length + shot.cushion_length * f32::from(cushions)
    })
}

/// Nothing, unless the car is in the middle of a shot.
pub fn power(field: &Field, car: BodyId) -> Power {
    let shot = field.tuning().shot.zip(field.actor(car).cushions());
    shot.map_or_else(Power::default, |(shot, cushions)| Power {
        is_aimed: true,
        cushions,
        knockback: shot.knockback + shot.cushion_knockback * f32::from(cushions),
        charge: shot.charge + shot.cushion_charge * f32::from(cushions),
        discharge: (shot.discharge + shot.cushion_discharge * f32::from(cushions)).min(1.0),
        refund: shot.bank_refund * f32::from(cushions > 0),
    })
}

/// No steering, brake or drag, so that it goes where its guide said.
pub fn controls(drive: Drive, cruise: f32) -> Drive {
    Drive {
        aim: None,
        speed: cruise,
        brake: 0.0,
        drag: 0.0,
        ..drive
    }
}

/// Answers the tick's cushions, and stops any shot that has come to an edge.
pub fn follow(field: &mut Field) {
    field.for_each_event(|field, event| match event {
        Event::Physics(physics::Event::WallHit {
            body,
            point,
            normal,
            speed,
            ..
        }) => {
            let absorbed = speed * (1.0 - field.state.world.wall_restitution);
            come_off_cushion(field, body, point, normal * absorbed);
        }
        Event::Physics(physics::Event::BumperHit { body, point, .. }) => {
            come_off_cushion(field, body, point, Vec3::ZERO);
        }
        _ => {}
    });
    for car in field.cars() {
        stop_at_brink(field, car);
    }
}

fn come_off_cushion(field: &mut Field, car: BodyId, point: Vec3, absorbed: Vec3) {
    let Some((shot, cushions)) = field.tuning().shot.zip(field.actor(car).cushions()) else {
        return;
    };
    let count = cushions.saturating_add(1).min(shot.most_cushions);
    let speed = speed(field, car, count);
    let body = field.body_mut(car);
    body.velocity = (body.velocity + absorbed).normalize_or_zero() * speed;
    field.actor_mut(car).control.cushions = Some(count);
    field.emit(Event::Cushioned { car, point, count });
}

/// A miss that cost a life would teach players not to aim. It costs a moment in the worst place.
fn stop_at_brink(field: &mut Field, car: BodyId) {
    let Some((shot, _)) = field.tuning().shot.zip(field.actor(car).cushions()) else {
        return;
    };
    let body = field.body(car);
    let ahead = body.position + body.velocity.with_y(0.0).normalize_or_zero() * BRINK;
    // Coming down off a step, it is in the air but still over the floor.
    let is_over_floor = body.grounded || field.ground_at(body.position).is_some();
    if is_over_floor && body.footing.lane.is_none() && field.ground_at(ahead).is_none() {
        field.body_mut(car).velocity = Vec3::ZERO;
        let actor = field.actor_mut(car);
        actor.control.stun = ticks(shot.teeter);
        actor.take_stance(Stance::Stunned);
    }
}

/// A shot is spent when it hits or runs out, so that the car does not go on over the edge.
pub fn finish(field: &mut Field, car: BodyId) {
    if field.actor(car).cushions().is_some() {
        let cruise = field.stats(car).cruise;
        let body = field.body_mut(car);
        body.velocity = body.velocity.clamp_length_max(cruise);
    }
}

/// Brakes alone would carry a shot over the edge at which it was going to stop.
pub fn abandon(field: &mut Field, car: BodyId) {
    if field.actor(car).cushions().is_some() {
        field.body_mut(car).velocity *= Vec3::Y;
        field.actor_mut(car).take_stance(Stance::Cruising);
    }
}
