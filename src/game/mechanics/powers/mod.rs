//! Carries out powers: finds what each tick has set off, and keeps the pickups and the traps.

mod cascade;
mod items;

use self::cascade::{Cascade, Cause};
use super::combat;
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::event::{Delivery, Event};
use crate::game::setup::tuning::{Mechanism, PowerId, Reaction, Trigger};
use crate::physics::{self, BodyId};

/// A wall is a cushion to a car that meets it this fast, m/s.
const CUSHION_SPEED: f32 = 4.0;
/// Ticks between the pulses of neighbouring ids, so that a squad does not fire as one.
const STAGGER: u32 = 53;

/// Answers the tick's events.
pub fn run(field: &mut Field) {
    let mut cascade = Cascade::new(field);
    field.for_each_event(|field, event| {
        for (trigger, cause) in triggers(field, event).into_iter().flatten() {
            cascade.set_off(field, trigger, cause);
        }
    });
    for car in field.bodies() {
        let now = field.state.tick;
        field.actor_mut(car).held.take_if(|held| held.until <= now);
        if field.actor(car).in_play()
            && !field.actor(car).all_powers().is_empty()
            && !is_asleep(field, car)
        {
            let cause = Cause::at(field, car, car);
            cascade.react(field, field.actor(car).all_powers(), cause, |it| {
                ticks_to_pulse(it, car, now) == Some(0)
            });
        }
    }
    items::tend(field, &mut cascade);
}

/// Does what a power does when it is gained.
pub fn take(field: &mut Field, car: BodyId, power: PowerId) {
    Cascade::new(field).take(field, car, power);
}

/// Powers that go off by themselves would otherwise win for a player who had put the phone down.
fn is_asleep(field: &Field, car: BodyId) -> bool {
    field.seat_of(car).is_some() && field.is_adrift(car)
}

fn triggers(field: &Field, event: Event) -> [Option<(Trigger, Cause)>; 2] {
    use physics::Event::{BumperHit, WallHit};
    let own = |trigger, car| Some((trigger, Cause::at(field, car, car)));
    match event {
        Event::Dashed { car } => [own(Trigger::Dash, car), None],
        Event::Braced { car } => [own(Trigger::Brace, car), None],
        Event::Physics(BumperHit { body, .. }) => [own(Trigger::Cushion, body), None],
        Event::Physics(WallHit { body, speed, .. }) if speed >= CUSHION_SPEED => {
            [own(Trigger::Cushion, body), None]
        }
        Event::Struck {
            by,
            victim,
            delivery,
            ..
        } => {
            let hit = match delivery {
                Delivery::Dash if !field.actor(victim).is_small() => Some((Trigger::DashHit, by)),
                Delivery::Cannon(thrower) => Some((Trigger::Cannon, thrower)),
                _ => None,
            };
            [
                hit.map(|(trigger, owner)| (trigger, Cause::at(field, owner, victim))),
                own(Trigger::Hurt, victim).filter(|_| !is_asleep(field, victim)),
            ]
        }
        Event::KnockedOut { car, by, .. } => {
            // A car that goes off as it falls is a weapon for whoever felled it.
            let last = Cause {
                scorer: combat::credit(field, car).unwrap_or(car),
                spares_partners: false,
                ..Cause::at(field, car, car)
            };
            [
                by.map(|by| (Trigger::Knockout, Cause::at(field, by, car))),
                Some((Trigger::Fall, last)),
            ]
        }
        _ => [None; 2],
    }
}

fn ticks_to_pulse(reaction: &Reaction, car: BodyId, now: u32) -> Option<u32> {
    let period = ticks(reaction.period);
    let since = now.wrapping_add(car as u32 * STAGGER).checked_rem(period);
    since
        .filter(|_| reaction.on == Trigger::Pulse)
        .map(|since| (period - since) % period)
}

/// The next pulse with which a car will strike all round it: its reach and the ticks to go.
pub fn next_threat(field: &Field, car: BodyId) -> Option<(f32, u32)> {
    let reactions = field
        .tuning()
        .each(field.actor(car).all_powers())
        .flat_map(|it| &it.reactions);
    let threats = reactions.filter(|it| matches!(it.does, Mechanism::Spark | Mechanism::Blast));
    let due = threats.filter_map(|it| Some((it.reach, ticks_to_pulse(it, car, field.state.tick)?)));
    due.min_by_key(|(.., ticks)| *ticks)
}
