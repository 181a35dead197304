//! How a driver in the player's seat goes after an objective that winning alone would not meet.

use super::Intent;
use crate::arena::Role;
use crate::game::field::{Field, least};
use crate::game::modes::Rules;
use crate::game::objective::Measure;
use crate::physics::BodyId;
use crate::physics::shapes::at_height;

/// What the mode advises, unless the objective calls for something else.
pub(super) fn intent(field: &Field, rules: &dyn Rules, car: BodyId, horizon: f32) -> Intent {
    let objective = field.setup.objective.filter(|_| car == field.player());
    let special = match objective.map(|objective| objective.measure) {
        Some(Measure::Parries) => Some(Intent::Wait),
        Some(Measure::Bumpers) => {
            let blocks = field.arena.terrain.blocks.iter().zip(&field.arena.roles);
            let last = field.actor(car).control.last_bumper;
            let bumpers = blocks
                .zip(0..)
                .filter(|((_, role), index)| **role == Role::Bumper && Some(*index) != last);
            let places =
                bumpers.map(|((block, _), _)| at_height(block.footprint.centre(), block.bottom));
            let distance = |place: &glam::Vec3| place.distance(field.position(car));
            let next = least(places, distance);
            next.map(|to| Intent::Race {
                to,
                flat_out: false,
            })
        }
        _ => None,
    };
    special.unwrap_or_else(|| rules.advise(field, car, horizon))
}
