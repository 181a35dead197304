//! Which way a body wants to go, with the help that a lock or a dash gives.

use glam::Vec3;

use crate::game::base::maths::{across, least};
use crate::game::field::Field;
use crate::game::field::control::Course;
use crate::physics::{Body, BodyId};

/// The way that the body wants to go, if it were travelling at `speed`.
pub fn aim(field: &Field, id: BodyId, speed: f32) -> Option<Vec3> {
    let (body, actor) = (field.body(id), field.actor(id));
    match actor.control.course {
        Course::Free | Course::Halt => None,
        Course::Point { point, .. } => Some(across(body.position, point)),
        Course::Bearing(way) | Course::Swerve { way, .. } => Some(way),
        Course::Ram => {
            let (prey, is_car) = (
                field.body(actor.target?),
                field.actor(actor.target?).is_car(),
            );
            let step = intercept(field, body, prey, speed);
            let help = &field.tuning().aiming;
            let pocket = actor.control.sends_to.filter(|_| !is_car);
            let line = pocket.and_then(|to| across(body.position + step, to).try_normalize());
            let line = line.filter(|line| line.dot(step.normalize_or_zero()) > help.shot_cone);
            // As in billiards, aim at where the car will be when it touches.
            Some(
                step - line.unwrap_or(Vec3::ZERO)
                    * (body.radius + prey.radius)
                    * help.shot_fullness,
            )
        }
    }
}

/// The step from `hunter` to where `prey` will be when it gets there at `speed`.
fn intercept(field: &Field, hunter: &Body, prey: &Body, speed: f32) -> Vec3 {
    let gap = hunter.position.distance(prey.position) - hunter.radius - prey.radius;
    let lead = (gap / speed.max(1.0)).clamp(0.0, field.tuning().aiming.longest_lead);
    across(hunter.position, prey.position + prey.velocity * lead)
}

/// At the locked target; or the way the body is steering, bent on to a car that is nearly in line.
pub fn dash_direction(field: &Field, id: BodyId, speed: f32) -> Vec3 {
    let (body, actor) = (field.body(id), field.actor(id));
    let wanted = aim(field, id, speed)
        .and_then(Vec3::try_normalize)
        .unwrap_or(body.forward);
    if actor.control.course == Course::Ram || !actor.is_car() {
        return wanted;
    }
    let ways = field
        .others(id)
        .filter(|&other| !actor.is_partner_of(field.actor(other)));
    let ways = ways.map(|other| intercept(field, body, field.body(other), speed));
    let help = &field.tuning().aiming;
    let near = ways
        .filter(|way| way.length() < help.assist_reach)
        .filter_map(Vec3::try_normalize);
    let assisted =
        least(near, |way| -way.dot(wanted)).filter(|way| way.dot(wanted) > help.assist_cone);
    // With a puck or an animal about, a car in line is more often in the way than the aim.
    assisted.filter(|_| !field.has_props()).unwrap_or(wanted)
}
