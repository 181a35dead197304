//! Standing still does not pay: Brace tires, and drivers are told who is parked.

use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::control::Headway;
use crate::physics::{BodyId, TICK};

pub fn pass_time(field: &mut Field, car: BodyId) {
    let Some(parking) = field.tuning().parking.filter(|_| field.has_started()) else {
        return;
    };
    let here = field.position(car);
    let control = &mut field.actor_mut(car).control;
    control.fatigue = (control.fatigue - parking.recovery * TICK).max(0.0);
    let stayed = control
        .lingering
        .filter(|it| it.place.distance(here) < parking.within);
    control.lingering = Some(Headway {
        place: stayed.map_or(here, |it| it.place),
        ticks: stayed.map_or(0, |it| it.ticks.saturating_add(1)),
    });
}

/// The ticks from a brace that began now to the next.
pub fn brace_period(field: &Field, car: BodyId) -> u32 {
    let tired_wait = field.tuning().parking.map_or(0.0, |it| it.tired_wait);
    ticks(field.tuning().brace.period + tired_wait * field.actor(car).control.fatigue)
}

/// Practice is for trying again and again, so it tires nobody.
pub fn tire(field: &mut Field, car: BodyId) {
    if let Some(parking) = field.tuning().parking.filter(|_| !field.setup.practice) {
        let control = &mut field.actor_mut(car).control;
        control.fatigue = (control.fatigue + parking.tiring).min(1.0);
    }
}

/// Whether the brace that it is in, or else one that began now, is too tired to parry.
pub fn is_spent(field: &Field, car: BodyId) -> bool {
    let actor = field.actor(car);
    field.tuning().parking.is_some_and(|it| {
        actor.control.fatigue + it.tiring * f32::from(actor.stance != Stance::Bracing) > it.spent
    })
}
