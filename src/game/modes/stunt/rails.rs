//! What touching a rail or a wall costs. In a loop, where the lane steers, it costs nothing.

use crate::game::field::Field;
use crate::game::field::control::Course;
use crate::game::field::event::Event;
use crate::game::setup::tuning::Amendment;
use crate::physics::{self, BodyId, Surface};

/// The share of its excess speed that a car which is steered into a rail loses each tick.
const GRIND: f32 = 0.15;

pub fn answer(field: &mut Field, event: Event) {
    let tuning = field.tuning().stunt;
    let (car, cost, is_rail) = match event {
        Event::Physics(physics::Event::WallHit { body, .. }) => (body, tuning.glance_cost, false),
        Event::Physics(physics::Event::RailHit { body, .. }) => (body, tuning.glance_cost, true),
        Event::Physics(physics::Event::Scrape { body, .. }) => (body, tuning.scrape_cost, true),
        _ => return,
    };
    let body = field.body(car);
    if body.footing.lane.is_some()
        || body.footing.surface == Surface::Boost
        || field.actor(car).control.coast
    {
        return;
    }
    if body.speed() > tuning.least_pace {
        field.body_mut(car).velocity *= 1.0 - cost;
    }
    field.actor_mut(car).base.cruise = tuning.least_pace;
    if is_rail && field.tuning().has(Amendment::DrivenRoads) {
        grind(field, car);
    }
}

/// The rail turns the car's motion but not its wheels, so it grinds along until it is steered
/// away, and stops where the road has bent square to it.
fn grind(field: &mut Field, car: BodyId) {
    let body = *field.body(car);
    if field.actor(car).control.course == Course::Free {
        field.actor_mut(car).control.course = Course::Bearing(body.forward.with_y(0.0));
    }
    let wheels = body
        .drive
        .aim
        .map_or(body.forward, |aim| aim.normalize_or(body.forward));
    let allowed = body.velocity.dot(wheels).max(0.0);
    field.body_mut(car).velocity = body
        .velocity
        .lerp(body.velocity.clamp_length_max(allowed), GRIND);
}
