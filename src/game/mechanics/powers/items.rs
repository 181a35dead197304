//! Pickups appear and are taken, and traps are sprung.

use glam::Vec3;
use rand::RngExt;

use super::cascade::{Cascade, Cause, lay};
use crate::game::base::maths::across;
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::event::Event;
use crate::game::field::item::{Item, ItemKind};
use crate::game::mechanics::harm;
use crate::game::setup::tuning::Trigger;
use crate::physics::BodyId;

/// Nothing happens to whatever is on an item for this long after it appears.
const ARMING: u32 = ticks(0.35);
/// A pickup appears this far from any car, so that there is a race for it, m.
const APART: f32 = 3.0;
/// A body that is this far above or below an item misses it, m.
const HEIGHT: f32 = 0.6;
/// Oil troubles only a car that is going this fast, m/s.
const SLIPPING: f32 = 1.5;
/// Seconds for which each trap stuns.
const OIL_STUN: f32 = 0.7;
const BUMPER_STUN: f32 = 0.4;
/// A mine's blast reaches this many times as far as the mine is felt.
const MINE_REACH: f32 = 4.0;

pub fn tend(field: &mut Field, cascade: &mut Cascade) {
    bring_pickup(field);
    // A reaction may lay more, and push older ones out.
    let mut index = 0;
    while let Some(&item) = field.state.items.get(index) {
        let now = field.state.tick;
        let is_armed = now.saturating_sub(item.since) >= ARMING && !field.is_over();
        let is_gone = item.until <= now || field.ground_at(item.place).is_none();
        let mut bodies = field.bodies().filter(|_| is_armed && !is_gone);
        if is_gone || bodies.any(|id| touches(field, id, &item) && meet(field, cascade, id, &item))
        {
            field.state.items.retain(|it| *it != item);
        } else {
            index += 1;
        }
    }
}

fn bring_pickup(field: &mut Field) {
    let Some(figures) = field
        .tuning()
        .pickups
        .filter(|_| !field.setup.pickups.is_empty())
    else {
        return;
    };
    let lying = field
        .state
        .items
        .iter()
        .filter(|it| matches!(it.kind, ItemKind::Pickup(_)));
    let is_due = field.elapsed() > 0 && field.elapsed().is_multiple_of(ticks(figures.period));
    if !is_due || field.is_over() || lying.count() >= figures.most.into() {
        return;
    }
    let (kinds, since) = (field.setup.pickups.iter(), field.state.tick);
    let drawn = field
        .state
        .random
        .random_range(0..kinds.clone().count() as u32);
    if let Some(power) = kinds.clone().nth(drawn as usize) {
        let (place, until) = (field.open_place(APART), since + ticks(figures.stay));
        let kind = ItemKind::Pickup(power);
        lay(
            field,
            Item {
                kind,
                place,
                radius: figures.radius,
                owner: None,
                since,
                until,
                push: 0.0,
                amount: 0.0,
            },
        );
    }
}

fn touches(field: &Field, id: BodyId, item: &Item) -> bool {
    let body = field.body(id);
    // A car is on oil when its middle is.
    let reach = item.radius
        + if item.kind == ItemKind::Oil {
            0.0
        } else {
            body.radius
        };
    across(item.place, body.position).length_squared() < reach * reach
        && (body.position.y - item.place.y).abs() < HEIGHT
        && field.actor(id).in_play()
}

/// Says whether that is the end of the item.
fn meet(field: &mut Field, cascade: &mut Cascade, id: BodyId, item: &Item) -> bool {
    let (actor, body) = (*field.actor(id), *field.body(id));
    let cause = item.owner.map(|owner| Cause::at(field, owner, id));
    let is_exposed = actor.is_car()
        && actor.enemy.is_none()
        && actor.shield == 0
        && actor.stance != Stance::Bracing;
    let is_victim = cause.map_or(is_exposed, |it| it.can_hurt(field, id));
    let outward = across(item.place, body.position).normalize_or(-body.forward);
    let (push, stun) = match item.kind {
        // Taking one by being shoved on to it would reward doing nothing.
        ItemKind::Pickup(power)
            if actor.is_car() && actor.enemy.is_none() && actor.control.has_driven =>
        {
            field.emit(Event::PickedUp { car: id, power });
            field.count(id, |tally| &mut tally.pickups);
            cascade.take(field, id, power);
            return true;
        }
        ItemKind::Oil
            if is_victim && actor.stance != Stance::Stunned && body.speed() > SLIPPING =>
        {
            (
                body.velocity.with_y(0.0).normalize_or_zero() * item.push,
                OIL_STUN,
            )
        }
        ItemKind::Bumper if body.velocity.dot(outward) < 0.0 => {
            field.body_mut(id).velocity += outward * (item.push - body.velocity.dot(outward));
            (Vec3::ZERO, BUMPER_STUN)
        }
        ItemKind::Mine if is_victim => (outward * item.push, BUMPER_STUN),
        _ => return false,
    };
    field.emit(Event::Tripped {
        car: id,
        trap: item.kind,
    });
    match cause {
        _ if !is_victim => return false,
        Some(cause) if item.kind == ItemKind::Mine => {
            let cause = Cause {
                point: item.place,
                ..cause
            };
            cascade.blast(
                field,
                cause,
                item.radius * MINE_REACH,
                item.push,
                item.amount,
            );
        }
        Some(cause) => cause.hurt(field, id, push, item.amount, stun),
        None => harm::throw(field, id, push, item.amount, stun),
    }
    if let Some(cause) = cause {
        cascade.set_off(field, Trigger::Tripped, cause);
    }
    item.kind == ItemKind::Mine
}
