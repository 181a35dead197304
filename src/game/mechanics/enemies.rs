//! Brings the Gauntlet's enemies on to the field.

use glam::Vec3;

use crate::game::base::maths::across;
use crate::game::field::Field;
use crate::game::field::control::Mind;
use crate::game::setup::kinds::Kind;
use crate::game::setup::rivals::Driver;
use crate::physics::{self, BodyId};

/// The most of a swarm that is on the field at once.
const LARGEST_SWARM: usize = 100;

/// Adds an enemy of the kind with this index, if there is room for one.
pub fn bring(field: &mut Field, kind: u8, place: Vec3) -> Option<BodyId> {
    let tuning = field.setup.tuning.clone();
    let enemy = tuning.enemy(kind)?;
    let swarm = field
        .actors()
        .iter()
        .filter(|it| it.is_small() && !it.vacant)
        .count();
    let mind = Mind::new(enemy.driver);
    if swarm >= LARGEST_SWARM && mind.driver == Driver::Swarmer {
        return None;
    }
    let heading = physics::heading(across(place, field.position(0)));
    let id = field.add(Kind::Car(enemy.class), enemy.paint, place, heading)?;
    let actor = field.actor_mut(id);
    (actor.enemy, actor.base, actor.lives) = (Some(kind), enemy.body, Some(enemy.lives));
    (actor.mind, actor.powers) = (Some(mind), tuning.named(&enemy.powers));
    let body = field.body_mut(id);
    (body.radius, body.mass) = (enemy.body.radius, enemy.body.mass);
    Some(id)
}
