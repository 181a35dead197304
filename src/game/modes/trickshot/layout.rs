//! The cars of a table: setting them out, and remembering where they stood before a shot.

use glam::Vec3;

use crate::arena::Weight;
use crate::game::base::maths::across;
use crate::game::field::Field;
use crate::game::setup::SetupError;
use crate::game::setup::format::TABLE_CARS;
use crate::game::setup::kinds::{CarClass, Kind};
use crate::physics::{self, BodyId};

/// The player's car.
pub const CUE: BodyId = 0;
/// Red, blue, orange, purple, pink, teal, lime and yellow, which all stand out from the cloth.
const PAINTS: [u8; TABLE_CARS] = [1, 2, 5, 4, 7, 6, 10, 3];
const FRIEND_PAINT: u8 = 8;

/// The table as it stood before a shot, and that shot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// Each car, unless it had been sunk.
    pub places: [Option<Vec3>; TABLE_CARS],
    pub shots: u32,
    pub aim: Vec3,
    /// Zero until the shot is made.
    pub power: f32,
}

stored! {
    Layout => StoredLayout {
        places: [Option<Vec3>; TABLE_CARS],
        shots: u32,
        aim: Vec3,
        power: f32 where 0.0..=1.0,
    }
}

impl Layout {
    pub fn of(field: &Field) -> Self {
        let place = |car: BodyId| {
            field
                .actors()
                .get(car)?
                .in_play()
                .then(|| field.position(car))
        };
        Self {
            places: std::array::from_fn(place),
            shots: field.actor(CUE).tally.shots,
            aim: field.body(CUE).forward,
            power: 0.0,
        }
    }

    pub fn restore_to(&self, field: &mut Field) {
        field.bodies().for_each(|car| self.put_back(field, car));
        field.actor_mut(CUE).tally.shots = self.shots;
    }

    pub fn put_back(&self, field: &mut Field, car: BodyId) {
        let facing = if car == CUE {
            self.aim
        } else {
            field.body(car).forward
        };
        if let Some(place) = self.places[car] {
            field.put(car, place, facing, 0.0);
        }
    }
}

/// A car that must stay on the table.
pub fn is_kept(field: &Field, car: BodyId) -> bool {
    field
        .arena
        .spawns
        .get(car)
        .is_none_or(|it| car == CUE || it.is_friend)
}

/// The cars that are there to be sunk.
pub fn targets(field: &Field) -> impl Iterator<Item = BodyId> + Clone {
    field.bodies().filter(|&car| !is_kept(field, car))
}

/// Puts a car on each spawn. The player's is on the first, and is whatever the table says.
pub fn set_out(field: &mut Field) -> Result<(), SetupError> {
    let figures = field
        .tuning()
        .trickshot
        .ok_or(SetupError::Range("the tuning"))?;
    let (arena, own) = (field.arena.clone(), field.actor(CUE).paint);
    if arena.spawns.len() > TABLE_CARS {
        return Err(SetupError::Range("the number of cars on the table"));
    }
    for (spawn, paint) in arena.spawns[1..]
        .iter()
        .zip(PAINTS.into_iter().filter(|&it| it != own))
    {
        let heading = physics::heading(across(spawn.position, field.position(CUE)));
        let paint = if spawn.is_friend { FRIEND_PAINT } else { paint };
        field.add(
            Kind::Car(CarClass::Standard),
            paint,
            spawn.position,
            heading,
        );
    }
    for (car, spawn) in arena.spawns.iter().enumerate() {
        let (class, build) = match spawn.weight {
            Weight::Light => (CarClass::Light, Some(figures.light)),
            Weight::Standard => (CarClass::Standard, None),
            Weight::Heavy => (CarClass::Heavy, Some(figures.heavy)),
        };
        let mut base = field.tuning().bodies.standard;
        base.mass *= build.map_or(1.0, |it| it.mass);
        base.radius *= build.map_or(1.0, |it| it.size);
        let actor = field.actor_mut(car);
        (actor.kind, actor.base) = (Kind::Car(class), base);
        actor.team = spawn.is_friend.then_some(0);
        (field.body_mut(car).radius, field.body_mut(car).mass) = (base.radius, base.mass);
    }
    let has_target = targets(field).next().is_some() || field.setup.practice;
    has_target
        .then_some(())
        .ok_or_else(|| field.lacks("a second [[spawn]], for a car to sink"))
}
