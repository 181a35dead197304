//! Puts the cars on the field: who drives each, in what, and where it starts.

use rand::RngExt;

use crate::game::field::Field;
use crate::game::field::control::Mind;
use crate::game::setup::kinds::{CarClass, Kind, PAINTS};
use crate::game::setup::tuning::Rival;
use crate::game::setup::{Entrant, Seat, SetupError};
use crate::physics;

pub fn line_up(field: &mut Field) -> Result<(), SetupError> {
    let cars = field.setup.cars;
    let starts = field
        .arena
        .starts(cars)
        .map_err(|no_room| SetupError::Room {
            arena: no_room.arena,
            room: no_room.room,
            cars,
        })?;
    let mut entrants = draw_entrants(field).into_iter();
    let mut palette = Palette::without(&field.setup.seats);
    for (car, start) in starts.into_iter().enumerate() {
        let mut powers = field.setup.powers;
        let (class, paint, rival, driver) = if let Some(seat) = field.seat_of(car) {
            let seat = field.setup.seats[seat.index()];
            (seat.class, seat.paint, None, seat.autopilot)
        } else if let Some(Entrant {
            rival,
            class,
            driver,
            powers: own,
        }) = entrants.next()
        {
            powers = powers.and(own);
            let own = rival.and_then(|id| field.tuning().rival(id));
            let paint = palette.take(own.map(|rival| rival.paint));
            (class, paint, rival, Some(driver))
        } else {
            (CarClass::Standard, palette.take(None), None, None)
        };
        field.add(Kind::Car(class), paint, start.position, start.heading);
        field.actor_mut(car).rival = rival;
        field.actor_mut(car).powers = powers;
        field.actor_mut(car).mind = driver.filter(|_| field.can.contest).map(Mind::new);
        if field.can.pedals {
            field.body_mut(car).velocity = physics::direction(start.heading) * start.speed;
        }
    }
    Ok(())
}

/// The set-up's own entrants, then rivals in an order drawn from the seed. Only contests have any.
fn draw_entrants(field: &mut Field) -> Vec<Entrant> {
    if !field.can.contest {
        return Vec::new();
    }
    let mut rivals = field.tuning().roster.clone();
    for last in (1..rivals.len()).rev() {
        rivals.swap(
            last,
            field.state.random.random_range(0..=last as u32) as usize,
        );
    }
    let setup = &field.setup;
    let entrant = |&rival: &Rival| Entrant::rival(rival, setup.difficulty);
    let absent = |rival: &&Rival| setup.entrants.iter().all(|it| it.rival != Some(rival.id));
    let named = rivals.iter().filter(absent).map(entrant);
    let crowd = rivals.iter().cycle().map(|rival| Entrant {
        rival: None,
        ..entrant(rival)
    });
    let chosen = setup.entrants.iter().copied();
    let places = setup.cars - setup.seats.len();
    chosen.chain(named).chain(crowd).take(places).collect()
}

/// Hands out paints so that none repeats before it must, and a seat's never does.
struct Palette {
    taken: [bool; PAINTS.len()],
    reserved: [bool; PAINTS.len()],
}

impl Palette {
    fn without(seats: &[Seat]) -> Self {
        let worn = |paint| seats.iter().any(|seat| usize::from(seat.paint) == paint);
        let reserved = std::array::from_fn(worn);
        Self {
            taken: reserved,
            reserved,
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
            self.taken = self.reserved;
            return self.take(wish);
        };
        self.taken[usize::from(paint)] = true;
        paint
    }
}
