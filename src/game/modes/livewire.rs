//! Livewire: whoever holds the charge longest wins, and a hard hit steals it.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Format, Handling, Merit, Rules};
use crate::game::drivers::Intent;
use crate::game::event::{Bonus, Event};
use crate::game::field::Field;
use crate::game::setup::SetupError;
use crate::game::status::Headline;
use crate::game::time::ticks;
use crate::physics::{BodyId, TICK_RATE};

/// The least strength of a hit that steals it: about 4 m/s.
const HARD_HIT: f32 = 0.36;
/// A new holder has this long to get away.
const GETAWAY: u32 = ticks(2.0);
/// The share of its speed that the holder keeps, so that it can be caught.
const BURDEN: f32 = 0.92;
/// This many of the nearest cars give chase, and the rest wait to cut the holder off.
const CHASERS: usize = 2;
const POINTS_PER_SECOND: u32 = 20;
const STEAL_POINTS: u32 = 50;

/// The holder is marked on its actor. If it falls with nobody to blame there is none, and the
/// next hard hit on anyone claims it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Livewire;

impl Livewire {
    pub const FORMAT: Format = Format {
        cars: 6,
        seconds: Some([60; 4]),
        handling: Handling::Brawl,
    };

    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        let player = field.player();
        let first = field
            .nearest(field.position(player), field.others(player))
            .unwrap_or(player);
        set_live(field, first, true);
        Ok(Self)
    }
}

fn holder(field: &Field) -> Option<BodyId> {
    field.cars().find(|&car| field.actor(car).live)
}

fn set_live(field: &mut Field, car: BodyId, live: bool) {
    let actor = field.actor_mut(car);
    actor.live = live;
    actor.control.cruise = actor.kind.build().cruise * if live { BURDEN } else { 1.0 };
}

fn hand_over(field: &mut Field, to: Option<BodyId>) {
    let from = holder(field);
    if let Some(from) = from {
        set_live(field, from, false);
    }
    let able = |&car: &BodyId| field.actor(car).in_play() && field.actor(car).control.has_driven;
    if let Some(to) = to.filter(able) {
        set_live(field, to, true);
        field.actor_mut(to).shield = GETAWAY;
        field.count(to, |tally| &mut tally.steals);
        field.emit(Event::LivewireTaken { from, to });
        field.award(to, STEAL_POINTS, Bonus::Steal, field.position(to));
    }
}

impl Rules for Livewire {
    fn tick(&mut self, field: &mut Field) {
        if field.state.over {
            return;
        }
        field.for_each_event(|field, event| match event {
            // Two cars that trade blows would otherwise pass it there and back in one tick.
            Event::Struck {
                by,
                victim,
                strength,
                ..
            } if strength >= HARD_HIT
                && field.actor(by).control.has_driven
                && holder(field)
                    .is_none_or(|car| car == victim && field.actor(car).shield == 0) =>
            {
                hand_over(field, Some(by));
            }
            Event::KnockedOut { car, by, .. } if field.actor(car).live => hand_over(field, by),
            _ => {}
        });
        if let Some(car) = holder(field) {
            let actor = field.actor_mut(car);
            actor.tally.held_ticks = actor.tally.held_ticks.saturating_add(1);
            if actor.tally.held_ticks.is_multiple_of(TICK_RATE) {
                actor.score = actor.score.saturating_add(POINTS_PER_SECOND);
            }
        }
    }

    fn merit(&self, field: &Field, car: BodyId) -> Merit {
        let actor = field.actor(car);
        (actor.tally.held_ticks.into(), actor.score.into())
    }

    fn headline(&self, field: &Field) -> Headline {
        let held = |car| field.actor(car).tally.held_ticks / TICK_RATE;
        let rivals = field.cars().filter(|&car| car != field.player());
        let best_rival = rivals.map(held).max().unwrap_or(0);
        Headline::Livewire {
            holder: holder(field),
            held: held(field.player()),
            best_rival,
        }
    }

    fn guide(&self, field: &Field) -> Option<Vec3> {
        holder(field)
            .filter(|&car| car != field.player())
            .map(|car| field.position(car))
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
                    Intent::Reach(prize.midpoint(field.chart.haven()))
                }
            }
            None => Intent::Fight,
        }
    }
}
