//! How a driver in a seat goes after an objective that winning alone would not meet.

use crate::arena::Role;
use crate::game::base::maths::least;
use crate::game::field::Field;
use crate::game::field::item::ItemKind;
use crate::game::modes::rules::{Intent, Rules};
use crate::game::setup::objective::Measure;
use crate::physics::BodyId;
use crate::physics::shapes::at_height;

/// What the mode advises, unless the objective calls for something else.
pub(super) fn intent(field: &Field, rules: &dyn Rules, car: BodyId, horizon: f32) -> Intent {
    let objective = field
        .setup
        .objective
        .filter(|_| field.seat_of(car).is_some());
    let special = match objective.map(|objective| objective.measure) {
        Some(Measure::Parries) => Some(Intent::Wait),
        Some(Measure::Pickups) => {
            let pickups = field
                .state
                .items
                .iter()
                .filter(|it| matches!(it.kind, ItemKind::Pickup(_)));
            least(pickups, |it| it.place.distance(field.position(car)))
                .map(|it| Intent::Reach(it.place))
        }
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
