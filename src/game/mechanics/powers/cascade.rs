//! The mechanisms, and the reactions that they set off in turn.
//!
//! A chain cannot run away: it goes only so deep, and a tick has only so many reactions in all.

use std::sync::Arc;

use glam::{Quat, Vec3};

use crate::game::base::maths::across;
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::{Held, Stance};
use crate::game::field::control::Blame;
use crate::game::field::event::Event;
use crate::game::field::item::{Item, ItemKind};
use crate::game::mechanics::obey::refund_dash;
use crate::game::mechanics::{enemies, harm};
use crate::game::setup::kinds::Kind;
use crate::game::setup::tuning::{Mechanism, PowerId, Powers, Reaction, Trigger, Tuning};
use crate::physics::{BodyId, CAR_RADIUS};

/// A reaction may set off another, and that one a third.
const DEEPEST: u8 = 3;
/// The most sparks, blasts, traps and balls in one tick.
const MOST_REACTIONS: u8 = 24;
const MOST_JUMPS: usize = 12;
/// Seconds for which a blast stuns, and a spark.
const BLAST_STUN: f32 = 0.45;
const SPARK_STUN: f32 = 0.2;
/// The share of a blast that is left at its edge.
const EDGE_SHARE: f32 = 0.5;
/// Radians between the balls of a fan.
const FAN: f32 = 0.35;
const BALL_RADIUS: f32 = 0.3;
const BALL_PAINT: u8 = 8;

/// Whose reaction it is, and where it happens.
#[derive(Clone, Copy)]
pub struct Cause {
    pub owner: BodyId,
    /// The car that has the credit.
    pub scorer: BodyId,
    pub spares_partners: bool,
    pub point: Vec3,
    /// The car that it happens at, which a spark starts from and does not go back to.
    pub subject: BodyId,
}

impl Cause {
    pub fn at(field: &Field, owner: BodyId, subject: BodyId) -> Self {
        Self {
            owner,
            scorer: owner,
            spares_partners: true,
            point: field.position(subject),
            subject,
        }
    }

    /// Whether it can hurt this body. A shield or a brace keeps off any power.
    pub fn can_hurt(self, field: &Field, id: BodyId) -> bool {
        let actor = field.actor(id);
        let is_friend = id == self.owner
            || self.spares_partners && actor.is_partner_of(field.actor(self.owner));
        let is_guarded = actor.shield > 0 || actor.stance == Stance::Bracing;
        actor.is_car() && actor.in_play() && !is_friend && !is_guarded
    }

    pub fn hurt(self, field: &mut Field, car: BodyId, push: Vec3, amount: f32, stun: f32) {
        if car != self.scorer {
            field.actor_mut(car).control.blame = Some(Blame {
                by: self.scorer,
                tick: field.state.tick,
            });
        }
        harm::throw(field, car, push, amount, stun);
    }
}

/// One tick's reactions.
pub struct Cascade {
    tuning: Arc<Tuning>,
    depth: u8,
    left: u8,
}

impl Cascade {
    pub fn new(field: &Field) -> Self {
        Self {
            tuning: Arc::clone(&field.setup.tuning),
            depth: 0,
            left: MOST_REACTIONS,
        }
    }

    pub fn take(&mut self, field: &mut Field, car: BodyId, power: PowerId) {
        let seconds = self.tuning.power(power).seconds;
        if seconds > 0.0 {
            field.actor_mut(car).held = Some(Held {
                power,
                until: field.state.tick + ticks(seconds),
            });
        }
        let cause = Cause::at(field, car, car);
        self.react(field, Powers::default().with(power), cause, |it| {
            it.on == Trigger::Taken
        });
    }

    pub fn set_off(&mut self, field: &mut Field, trigger: Trigger, cause: Cause) {
        let powers = field.actor(cause.owner).all_powers();
        let is_spent = |held: &mut Held| self.tuning.power(held.power).spent_by == Some(trigger);
        field.actor_mut(cause.owner).held.take_if(is_spent);
        self.react(field, powers, cause, |it| it.on == trigger);
    }

    pub fn react(
        &mut self,
        field: &mut Field,
        powers: Powers,
        cause: Cause,
        is_due: impl Fn(&Reaction) -> bool,
    ) {
        if powers.is_empty() || self.depth == DEEPEST || field.is_over() {
            return;
        }
        let tuning = Arc::clone(&self.tuning);
        self.depth += 1;
        for reaction in tuning
            .each(powers)
            .flat_map(|it| &it.reactions)
            .filter(|it| is_due(it))
        {
            self.carry_out(field, reaction, cause);
        }
        self.depth -= 1;
    }

    fn carry_out(&mut self, field: &mut Field, reaction: &Reaction, cause: Cause) {
        let (owner, family) = (cause.owner, reaction.does.family());
        if family.is_some() {
            let Some(left) = self.left.checked_sub(1) else {
                return;
            };
            self.left = left;
        }
        let strength = family.map_or(1.0, |it| field.factor(owner, it));
        let (reach, amount) = (reaction.reach * strength.sqrt(), reaction.amount * strength);
        let trap = |kind| Item {
            kind,
            place: field.grid.on_floor(cause.point),
            radius: reach,
            owner: field.actor(owner).enemy.is_none().then_some(owner),
            since: field.state.tick,
            until: field.state.tick + ticks(reaction.seconds * strength),
            push: reaction.push,
            amount,
        };
        match reaction.does {
            Mechanism::Blast => self.blast(field, cause, reach, reaction.push, amount),
            Mechanism::Spark => self.spark(
                field,
                cause,
                reach,
                (f32::from(reaction.count) * strength) as usize,
                amount,
            ),
            Mechanism::Oil => lay(field, trap(ItemKind::Oil)),
            Mechanism::Bumper => lay(field, trap(ItemKind::Bumper)),
            Mechanism::Mine => lay(field, trap(ItemKind::Mine)),
            Mechanism::Ball => send_balls(field, cause, reaction, strength),
            Mechanism::Summon => summon(field, cause, reaction),
            Mechanism::Refund => refund_dash(field, owner, amount),
            Mechanism::Vent => {
                let actor = field.actor_mut(owner);
                actor.charge = (actor.charge - amount).max(0.0);
            }
            Mechanism::Shield => {
                let actor = field.actor_mut(owner);
                actor.shield = actor.shield.max(ticks(reaction.seconds));
            }
            Mechanism::Life => {
                let actor = field.actor_mut(owner);
                actor.lives = actor.lives.map(|it| it.saturating_add(reaction.count));
            }
        }
    }

    pub fn blast(&mut self, field: &mut Field, cause: Cause, reach: f32, push: f32, amount: f32) {
        field.emit(Event::Blast {
            by: cause.owner,
            point: cause.point,
            reach,
            pulls: push < 0.0,
        });
        for car in field.bodies() {
            let distance =
                (field.position(car).distance(cause.point) - field.body(car).radius).max(0.0);
            let is_puck = field.actor(car).kind == Kind::Puck && !field.can.swarms;
            if distance >= reach || !is_puck && !cause.can_hurt(field, car) {
                continue;
            }
            // A pull is strongest from furthest off, so that everything arrives together.
            let share = if push < 0.0 {
                distance / reach
            } else {
                1.0 - (1.0 - EDGE_SHARE) * distance / reach
            };
            let push = across(cause.point, field.position(car)).normalize_or_zero() * push * share;
            if is_puck {
                field.body_mut(car).velocity += push * EDGE_SHARE;
                continue;
            }
            cause.hurt(field, car, push, amount * share, BLAST_STUN);
            self.set_off(field, Trigger::Blasted, Cause::at(field, cause.owner, car));
        }
    }

    fn spark(&mut self, field: &mut Field, cause: Cause, reach: f32, jumps: usize, amount: f32) {
        let (mut from, mut struck) = (cause.point, [cause.subject; MOST_JUMPS + 1]);
        for jump in 1..=jumps.min(MOST_JUMPS) {
            // A jump is not wasted on a car that is about to burst.
            let is_fresh = |&it: &BodyId| {
                !struck[..jump].contains(&it) && (field.actor(it).charge < 1.0 || !field.can.swarms)
            };
            let foes = field
                .bodies()
                .filter(|&it| cause.can_hurt(field, it))
                .filter(is_fresh);
            let is_near =
                |&it: &BodyId| field.position(it).distance(from) < reach + field.body(it).radius;
            let Some(car) = field.nearest(from, foes).filter(is_near) else {
                return;
            };
            field.emit(Event::Sparked { from, car });
            cause.hurt(field, car, Vec3::ZERO, amount, SPARK_STUN);
            (from, struck[jump]) = (field.position(car), car);
            self.set_off(field, Trigger::Sparked, Cause::at(field, cause.owner, car));
        }
    }
}

/// Puts an item down, unless there is no floor for it.
pub fn lay(field: &mut Field, item: Item) {
    if field.ground_at(item.place).is_none() {
        return;
    }
    let items = &mut field.state.items;
    if items.len() >= Item::MOST {
        items.remove(
            items
                .iter()
                .position(|it| !matches!(it.kind, ItemKind::Pickup(_)))
                .unwrap_or(0),
        );
    }
    items.push(item);
}

fn send_balls(field: &mut Field, cause: Cause, reaction: &Reaction, strength: f32) {
    let mass = field
        .tuning()
        .gauntlet
        .as_ref()
        .map_or(1.0, |it| it.ball_mass)
        * strength;
    let (subject, radius) = (
        *field.body(cause.subject),
        (BALL_RADIUS * strength.sqrt()).min(CAR_RADIUS),
    );
    let ahead = subject.velocity.with_y(0.0).normalize_or(subject.forward);
    for ball in 0..reaction.count {
        let way =
            Quat::from_rotation_y((f32::from(ball) - f32::from(reaction.count - 1) / 2.0) * FAN)
                * ahead;
        // Each starts clear of its neighbours.
        let place = cause.point
            + way * (subject.radius + radius + 0.1)
            + (way - ahead) * 2.0 * radius / FAN;
        let Some(id) = field
            .ground_at(place)
            .and_then(|y| field.add(Kind::Puck, BALL_PAINT, place.with_y(y), 0.0))
        else {
            continue;
        };
        let blame = Blame {
            by: cause.scorer,
            tick: field.state.tick,
        };
        let actor = field.actor_mut(id);
        (actor.base.radius, actor.base.mass) = (radius, mass);
        (actor.control.stun, actor.control.blame) = (ticks(reaction.seconds), Some(blame));
        actor.take_stance(Stance::Stunned);
        let body = field.body_mut(id);
        (body.radius, body.mass, body.velocity) = (radius, mass, way * reaction.push);
    }
}

fn summon(field: &mut Field, cause: Cause, reaction: &Reaction) {
    let gauntlet = field.tuning().gauntlet.as_ref();
    let kind = gauntlet
        .zip(reaction.who.as_deref())
        .and_then(|(it, who)| it.enemy(who));
    for kind in kind.into_iter().cycle().take(reaction.count.into()) {
        let place = cause.point + field.any_direction() * (field.body(cause.subject).radius + 0.5);
        if field.grid.clearance(place) > 0.0 {
            enemies::bring(field, kind, field.grid.on_floor(place));
        }
    }
}
