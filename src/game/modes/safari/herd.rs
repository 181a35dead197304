//! Where the animals and the pens are.

use glam::Vec3;

use crate::arena::ZoneRole;
use crate::game::base::maths::least;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::setup::kinds::{Kind, Species};
use crate::physics::BodyId;

/// The middle of the floor of the nearest zone with this role. There is one: `begin` saw to it.
pub fn nearest_zone(field: &Field, role: ZoneRole, point: Vec3) -> Vec3 {
    let middles = field
        .zones(role)
        .map(|(_, bounds)| field.grid.on_floor(bounds.centre()));
    least(middles, |middle| middle.distance_squared(point)).unwrap_or(point)
}

/// The animals that belong in a pen.
pub fn herd(field: &Field) -> impl Iterator<Item = BodyId> {
    field
        .extras()
        .filter(|&id| !field.actor(id).kind.is_weightless())
}

pub fn strays(field: &Field) -> impl Iterator<Item = BodyId> {
    herd(field).filter(|&id| field.actor(id).stance != Stance::Penned)
}

/// The car that an animal is coming after, if any.
pub fn pursued(field: &Field, animal: BodyId) -> Option<BodyId> {
    let follows = matches!(
        field.actor(animal).kind,
        Kind::Animal(Species::Lion | Species::Rhino)
    );
    field
        .actor(animal)
        .control
        .blame
        .map(|blame| blame.by)
        .filter(|_| follows)
}
