//! Livewire: whoever holds the charge longest wins, and a hard hit steals it.

use rand::RngExt;

use super::rules::{Guide, Headline, Intent, Merit, Record, Rules};
use crate::game::base::maths::least;
use crate::game::base::time::{seconds, ticks};
use crate::game::field::Field;
use crate::game::field::event::{Bonus, Event};
use crate::game::setup::SetupError;
use crate::game::setup::kinds::Modifier;
use crate::physics::{BodyId, TICK_RATE};

/// This many of the nearest cars give chase, and the rest wait to cut the holder off.
const CHASERS: usize = 2;

/// The holder has the livewire modifier. If it falls with nobody to blame there is none, and the
/// next hard hit on anyone claims it.
#[derive(Clone, Copy, Debug)]
pub struct Livewire;

stored! { Livewire => StoredLivewire {} }

impl Livewire {
    /// It starts with the computer that is nearest to the seats, or failing that by lot.
    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        let computers = field.cars().filter(|&car| field.seat_of(car).is_none());
        let nearest = least(computers, |&car| {
            let gap = |seated| field.position(car).distance_squared(field.position(seated));
            field.seated().map(gap).sum()
        });
        let first = nearest.unwrap_or_else(|| match field.setup.cars as u32 {
            1 => 0,
            cars => field.state.random.random_range(0..cars) as BodyId,
        });
        set_live(field, first, true);
        Ok(Self)
    }
}

fn holder(field: &Field) -> Option<BodyId> {
    field.cars().find(|&car| field.actor(car).is_live())
}

fn set_live(field: &mut Field, car: BodyId, live: bool) {
    field.actor_mut(car).modifiers.set(Modifier::Livewire, live);
}

fn hand_over(field: &mut Field, to: Option<BodyId>) {
    let from = holder(field);
    if let Some(from) = from {
        set_live(field, from, false);
    }
    let able = |&car: &BodyId| field.actor(car).in_play() && field.actor(car).control.has_driven;
    if let Some(to) = to.filter(able) {
        set_live(field, to, true);
        field.actor_mut(to).shield = ticks(field.tuning().livewire.getaway);
        field.count(to, |tally| &mut tally.steals);
        field.emit(Event::LivewireTaken { from, to });
        field.award(
            to,
            field.tuning().points.steal,
            Bonus::Steal,
            field.position(to),
        );
    }
}

impl Rules for Livewire {
    fn tick(&mut self, field: &mut Field) {
        if field.is_over() {
            return;
        }
        field.for_each_event(|field, event| match event {
            // Two cars that trade blows would otherwise pass it there and back in one tick.
            Event::Struck {
                by,
                victim,
                strength,
                ..
            } if strength >= field.tuning().livewire.hard_hit
                && field.actor(by).control.has_driven
                && holder(field)
                    .is_none_or(|car| car == victim && field.actor(car).shield == 0) =>
            {
                hand_over(field, Some(by));
            }
            Event::KnockedOut { car, by, .. } if field.actor(car).is_live() => hand_over(field, by),
            _ => {}
        });
        if let Some(car) = holder(field) {
            let points = field.tuning().points.per_second_held;
            let actor = field.actor_mut(car);
            actor.tally.held_ticks = actor.tally.held_ticks.saturating_add(1);
            if actor.tally.held_ticks.is_multiple_of(TICK_RATE) {
                actor.score = actor.score.saturating_add(points);
            }
        }
    }

    fn merit(&self, field: &Field, car: BodyId) -> Merit {
        let actor = field.actor(car);
        (actor.tally.held_ticks.into(), actor.score.into())
    }

    fn record(&self, field: &Field, car: BodyId) -> Record {
        Record::Held(seconds(field.actor(car).tally.held_ticks))
    }

    fn headline(&self, field: &Field, car: BodyId) -> Headline {
        let held = |car| field.actor(car).tally.held_ticks / TICK_RATE;
        let rivals = field.cars().filter(|&other| other != car);
        Headline::Held {
            holding: field.actor(car).is_live(),
            ours: held(car),
            best_rival: rivals.map(held).max().unwrap_or(0),
        }
    }

    fn guide(&self, field: &Field, car: BodyId) -> Option<Guide> {
        let holder = holder(field).filter(|&holder| holder != car)?;
        Some(field.position(holder).into())
    }

    fn advise(&self, field: &Field, car: BodyId, _horizon: f32) -> Intent {
        match holder(field) {
            Some(holder) if holder == car => Intent::Flee,
            Some(holder) => {
                let prize = field.position(holder);
                let distance = |car| field.position(car).distance_squared(prize);
                let nearer = field
                    .others(holder)
                    .filter(|&other| distance(other) < distance(car));
                if nearer.count() < CHASERS || field.is_human(car) {
                    Intent::Attack(holder)
                } else {
                    Intent::Reach(prize.midpoint(field.grid.safest_place()))
                }
            }
            None => Intent::Fight,
        }
    }
}
