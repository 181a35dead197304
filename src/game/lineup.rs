//! Puts the cars on the field: who drives each, in what, and where it starts.

use rand::RngExt;

use super::actor::{CarClass, Kind, PAINTS};
use super::field::Field;
use super::modes::Handling;
use super::rivals::RivalId;
use super::setup::{Driver, Entrant, SetupError};
use crate::physics;

/// Adds every car, and gives the computer driver of each, where it has one.
pub(super) fn line_up(field: &mut Field) -> Result<Vec<Option<Driver>>, SetupError> {
    let cars = field.setup.cars;
    let starts = field
        .arena
        .starts(cars)
        .map_err(|no_room| SetupError::Room {
            arena: no_room.arena,
            room: no_room.room,
            cars,
        })?;
    let free_play = field.handling == Handling::FreePlay;
    let mut entrants = draw_entrants(field).into_iter();
    let mut palette = Palette::without(field.setup.paint);
    let mut drivers = Vec::with_capacity(cars);
    for (car, start) in starts.into_iter().enumerate() {
        let (class, paint, entrant) = if car == field.player() {
            (field.setup.class, field.setup.paint, None)
        } else if let Some(entrant) = entrants.next() {
            (
                entrant.class,
                palette.take(entrant.rival.map(RivalId::paint)),
                Some(entrant),
            )
        } else {
            (CarClass::Standard, palette.take(None), None)
        };
        field.add(Kind::Car(class), paint, start.position, start.heading);
        field.actor_mut(car).rival = entrant.and_then(|entrant| entrant.rival);
        if free_play {
            field.body_mut(car).velocity = physics::direction(start.heading) * start.speed;
        }
        let driver = entrant
            .map(|entrant| entrant.driver)
            .or(field.setup.autopilot);
        drivers.push(driver.filter(|_| !free_play));
    }
    Ok(drivers)
}

/// The set-up's own entrants, then rivals in an order drawn from the seed. Free play has none.
fn draw_entrants(field: &mut Field) -> Vec<Entrant> {
    if field.handling == Handling::FreePlay {
        return Vec::new();
    }
    let mut rivals = RivalId::ALL;
    for last in (1..rivals.len()).rev() {
        rivals.swap(
            last,
            field.state.random.random_range(0..=last as u32) as usize,
        );
    }
    let setup = &field.setup;
    let entrant = |rival| Entrant::rival(rival, setup.difficulty);
    let absent = |rival: &RivalId| {
        setup
            .entrants
            .iter()
            .all(|named| named.rival != Some(*rival))
    };
    let named = rivals.into_iter().filter(absent).map(entrant);
    let crowd = rivals.into_iter().cycle().map(|rival| Entrant {
        rival: None,
        ..entrant(rival)
    });
    setup
        .entrants
        .iter()
        .copied()
        .chain(named)
        .chain(crowd)
        .take(setup.cars - 1)
        .collect()
}

/// Hands out paints so that none repeats before it must, and the player's never does.
struct Palette {
    taken: [bool; PAINTS.len()],
    players: u8,
}

impl Palette {
    fn without(players: u8) -> Self {
        Self {
            taken: std::array::from_fn(|paint| paint == usize::from(players)),
            players,
        }
    }

    fn take(&mut self, wish: Option<u8>) -> u8 {
        // A rival whose paint has gone takes one from the far end, where no rival's own is.
        let all = 0..PAINTS.len() as u8;
        let free = |paint: &u8| !self.taken[usize::from(*paint)];
        let found = match wish {
            Some(wish) => Some(wish).filter(free).or_else(|| all.rev().find(free)),
            None => all.into_iter().find(free),
        };
        let Some(paint) = found else {
            *self = Self::without(self.players);
            return self.take(wish);
        };
        self.taken[usize::from(paint)] = true;
        paint
    }
}
