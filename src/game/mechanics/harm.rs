//! What being hurt does to a car, whether a hit or a power did it.

use glam::Vec3;

use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::setup::tuning::Figure;
use crate::physics::BodyId;

/// The static that a body's hits leave, beside a standard car's.
pub fn strength_of(field: &Field, id: BodyId) -> f32 {
    let ball = field
        .tuning()
        .gauntlet
        .as_ref()
        .filter(|_| field.actor(id).is_ball());
    // A ball is as strong as it is heavy, and an enemy that is thrown is as good as any car.
    let own = match field
        .enemy(id)
        .filter(|_| field.actor(id).stance != Stance::Stunned)
    {
        Some(enemy) => enemy.harm,
        None => ball.map_or(1.0, |it| {
            it.ball_harm * field.actor(id).base.mass / it.ball_mass
        }),
    };
    own * field.factor(id, Figure::Harm)
}

/// Gives a car what would be `amount` of static on a standard one.
pub fn charge(field: &mut Field, car: BodyId, amount: f32) {
    let frailty = match field.enemy(car) {
        Some(enemy) if field.actor(car).is_small() => enemy.frailty,
        Some(enemy) => enemy.frailty / field.setup.wave().map_or(1.0, |it| it.toughness),
        // A big car gathers more, which in time cancels the advantage of its weight.
        None => field.actor(car).base.mass * field.setup.wave().map_or(1.0, |it| it.ferocity),
    };
    let gathered = amount * frailty * field.factor(car, Figure::Frailty);
    let actor = field.actor_mut(car);
    actor.charge = (actor.charge + gathered).min(1.0);
}

/// Charges a car, stuns it for so many seconds, and adds to its velocity.
pub fn throw(field: &mut Field, car: BodyId, push: Vec3, amount: f32, stun: f32) {
    let actor = field.actor(car);
    // One that is about to burst is not put off, and a boss is not kept helpless.
    let is_boss = field.enemy(car).is_some_and(|it| it.lives > 1);
    let is_bursting = field.can.swarms && actor.charge >= 1.0;
    let is_stunned_afresh = actor.stance != Stance::Stunned || !is_boss && !is_bursting;
    let weight = match actor.enemy {
        Some(_) => actor.base.mass.max(1.0).sqrt(),
        None => field.factor(car, Figure::Mass),
    };
    charge(field, car, amount);
    if is_stunned_afresh {
        let actor = field.actor_mut(car);
        actor.control.stun = ticks(stun);
        actor.take_stance(Stance::Stunned);
    }
    field.body_mut(car).velocity += push / weight;
}
