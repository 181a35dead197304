//! What a hit means in a contest. The physics has already bounced the two bodies; this adds the
//! knockback, the stun, the static and the points.
//!
//! A dash beats cruising, a brace beats a dash, and a hit from behind beats a brace.

use glam::Vec3;

use super::obey::{refund_dash, set_course};
use super::shot::{self, Power};
use super::{harm, parking};
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::control::{Blame, Chain, Course};
use crate::game::field::event::{Bonus, Delivery, Event};
use crate::game::setup::kinds::Kind;
use crate::game::setup::tuning::Figure;
use crate::physics::{self, BodyId};

/// One body's share of a hit.
#[derive(Clone, Copy)]
struct Blow {
    by: BodyId,
    victim: BodyId,
    point: Vec3,
    /// Level, from the hitter to the victim.
    direction: Vec3,
    /// The hitter's own part in the closing speed, m/s.
    power: f32,
    /// The same as a share of the hardest hit that counts.
    strength: f32,
    /// The hitter was itself thrown, and this car threw it.
    cannon: Option<BodyId>,
    is_dash: bool,
    shot: Power,
}

/// Judges the tick's contacts.
pub fn judge_hits(field: &mut Field) {
    field.for_each_event(|field, event| match event {
        Event::Physics(physics::Event::Hit {
            bodies,
            point,
            normal,
            approach,
            impulse,
        }) => {
            plough(field, bodies, normal * impulse);
            judge_hit(field, bodies, point, normal, approach);
        }
        Event::Physics(physics::Event::WallHit { body, speed, .. })
            if speed > field.tuning().hits.leaning =>
        {
            bank(field, body)
        }
        Event::Physics(physics::Event::BumperHit { body, .. }) => bank(field, body),
        _ => {}
    });
}

/// Who has the credit for whatever happens to this body now.
pub fn credit(field: &Field, id: BodyId) -> Option<BodyId> {
    let blame = field.actor(id).control.blame?;
    (field.state.tick.saturating_sub(blame.tick) <= ticks(field.tuning().hits.credit))
        .then_some(blame.by)
}

/// A dash goes through a swarm as if it were not there, so it gets back what the physics took.
fn plough(field: &mut Field, [a, b]: [BodyId; 2], impulse: Vec3) {
    for (car, met, impulse) in [(a, b, impulse), (b, a, -impulse)] {
        let met = field.actor(met);
        if field.actor(car).stance == Stance::Dashing && (met.is_small() || met.is_ball()) {
            let body = field.body_mut(car);
            body.velocity += impulse / body.mass;
        }
    }
}

fn bank(field: &mut Field, id: BodyId) {
    field.actor_mut(id).control.banked_at = Some(field.state.tick);
}

fn judge_hit(
    field: &mut Field,
    [a, b]: [BodyId; 2],
    point: Vec3,
    normal: Vec3,
    approach: [f32; 2],
) {
    let Some(direction) = normal.with_y(0.0).try_normalize() else {
        return;
    };
    if [a, b]
        .iter()
        .any(|&id| field.actor(id).control.coast || !field.actor(id).in_play())
    {
        // The rules leave such a hit to the physics, but a shot still ends where its guide did.
        for (id, other) in [(a, b), (b, a)] {
            if field.actor(id).cushions().is_some() {
                finish_ram(field, id, other);
            }
        }
        return;
    }
    let (closing, hits) = (approach[0] + approach[1], &field.tuning().hits);
    let blow = |by, victim, direction, own: f32, theirs: f32| {
        let thrown = field.actor(by).stance == Stance::Stunned;
        let cannon = credit(field, by).filter(|&first| thrown && first != victim);
        let power = own.min(closing);
        let lands = power >= hits.leaning && own >= hits.traded * theirs;
        lands.then_some(Blow {
            by,
            victim,
            point,
            direction,
            power,
            strength: (power / hits.full_power).min(1.0),
            cannon,
            is_dash: field.actor(by).stance == Stance::Dashing,
            shot: shot::power(field, by),
        })
    };
    let blows = [
        blow(a, b, direction, approach[0], approach[1]),
        blow(b, a, -direction, approach[1], approach[0]),
    ];
    for (id, other) in [(a, b), (b, a)] {
        finish_ram(field, id, other);
    }
    for blow in blows.into_iter().flatten() {
        land(field, blow);
    }
}

/// A ram or a dash is over once it has met something.
fn finish_ram(field: &mut Field, id: BodyId, met: BodyId) {
    if field.actor(met).is_slight() {
        return;
    }
    shot::finish(field, id);
    let actor = field.actor_mut(id);
    if actor.stance == Stance::Dashing {
        actor.take_stance(Stance::Cruising);
    }
    if actor.control.course == Course::Ram && actor.target == Some(met) {
        set_course(field, id, Course::Free, None);
    }
}

fn land(field: &mut Field, blow: Blow) {
    let (hits, brace) = (field.tuning().hits, field.tuning().brace);
    let (hitter, victim) = (field.actor(blow.by), field.actor(blow.victim));
    let is_ball = hitter.is_ball() && blow.cannon.is_some();
    let (by_car, on_car) = (hitter.is_car() || is_ball, victim.is_car());
    let harmless =
        hitter.kind == Kind::Puck && !is_ball || hitter.kind.is_weightless() || victim.is_ball();
    // An enemy that has been thrown is a weapon against the others, and no longer against its thrower.
    let is_spared = match hitter
        .enemy
        .filter(|_| hitter.stance == Stance::Stunned)
        .and(credit(field, blow.by))
    {
        Some(thrower) => thrower == blow.victim,
        None => hitter.is_partner_of(victim),
    };
    let (is_sting, is_paid) = (hitter.is_small(), !victim.is_small());
    if harmless || is_spared || victim.shield > 0 {
        return;
    }
    let from_behind = field.body(blow.victim).forward.dot(blow.direction) > hits.rear_cone;
    let braced = victim.stance == Stance::Bracing;
    if braced && !from_behind {
        if !is_sting
            && !is_ball
            && victim.stance_ticks <= ticks(brace.parry_window)
            && !parking::is_spent(field, blow.victim)
        {
            parry(field, blow);
        }
        return;
    }
    let scorer = blow.cannon.unwrap_or(blow.by);
    let is_fluke = victim.kind == Kind::Puck && field.is_adrift(blow.by);
    if by_car && !is_fluke {
        field.actor_mut(blow.victim).control.blame = Some(Blame {
            by: scorer,
            tick: field.state.tick,
        });
    }
    let mut chain = 1;
    if on_car {
        let downhill = is_downhill(field, blow);
        // The physics bounced the hitter off a braced car's weight. Give back what that saved it.
        let broken_brace = if braced { 1.0 - 1.0 / brace.mass } else { 0.0 } * hits.traded;
        throw(
            field,
            blow,
            broken_brace
                + if downhill {
                    hits.downhill_knockback
                } else {
                    0.0
                },
        );
        if by_car && is_paid && !field.is_over() {
            chain = score(field, blow, scorer, from_behind, downhill);
        }
    }
    let Blow {
        by,
        victim,
        point,
        direction,
        ..
    } = blow;
    field.emit(Event::Struck {
        by,
        victim,
        point,
        direction,
        strength: blow.strength,
        chain,
        delivery: match blow.cannon {
            Some(thrower) => Delivery::Cannon(thrower),
            None if blow.is_dash => Delivery::Dash,
            None => Delivery::Ram,
        },
    });
}

fn is_downhill(field: &Field, blow: Blow) -> bool {
    let hits = &field.tuning().hits;
    let run_up = field.position(blow.by) - blow.direction * hits.downhill_run_up;
    let height = field
        .ground_at(run_up)
        .filter(|&ground| ground < run_up.y + physics::STEP_HEIGHT);
    height.is_some_and(|height| height - field.position(blow.victim).y > hits.downhill_drop)
}

/// Knocks the victim back, stuns it and charges it. `extra` adds to the share of knockback.
fn throw(field: &mut Field, blow: Blow, extra: f32) {
    if !field.can.knockback {
        return;
    }
    let (hits, charge) = (field.tuning().hits, field.actor(blow.victim).charge);
    let extra = extra + (field.factor(blow.by, Figure::Push) - 1.0);
    let push = blow.power * (hits.knockback * charge + extra + blow.shot.knockback);
    let amount = (hits.static_per_hit + blow.shot.charge)
        * blow.strength
        * harm::strength_of(field, blow.by);
    // A swarm that stunned would never let go.
    let is_sting = field.actor(blow.by).is_small() && field.actor(blow.victim).enemy.is_none();
    let stun = hits.shortest_stun + (hits.longest_stun - hits.shortest_stun) * blow.strength;
    match is_sting {
        true => harm::charge(field, blow.victim, amount),
        false => harm::throw(field, blow.victim, blow.direction * push, amount, stun),
    }
    let relief = field
        .tuning()
        .gauntlet
        .as_ref()
        .filter(|_| field.can.swarms)
        .map_or(1.0, |it| it.relief);
    if field.actor(blow.victim).is_small() {
        return;
    }
    field.actor_mut(blow.by).charge *= 1.0 - blow.shot.discharge * relief;
    refund_dash(field, blow.by, blow.shot.refund);
}

fn parry(field: &mut Field, blow: Blow) {
    let (car, attacker) = (blow.victim, blow.by);
    field.body_mut(car).velocity = Vec3::ZERO;
    let back = Blow {
        by: car,
        victim: attacker,
        direction: -blow.direction,
        shot: Power::default(),
        ..blow
    };
    let leaving = field.body(attacker).velocity.dot(back.direction);
    let shortfall = blow.power * field.tuning().brace.parry_return - leaving;
    if shortfall > 0.0 {
        field.body_mut(attacker).velocity += back.direction * shortfall;
    }
    if field.actor(attacker).is_car() {
        throw(field, back, 0.0);
    }
    field.actor_mut(attacker).control.blame = Some(Blame {
        by: car,
        tick: field.state.tick,
    });
    // A parry frees the car at once, to make the most of the opening.
    field.actor_mut(car).take_stance(Stance::Cruising);
    field.actor_mut(car).control.fatigue = 0.0;
    field.count(car, |tally| &mut tally.parries);
    field.emit(Event::Parried {
        car,
        attacker,
        point: blow.point,
    });
    field.award(car, field.tuning().points.parry, Bonus::Parry, blow.point);
}

/// Gives the points for a blow, and says how long the scorer's chain now is.
fn score(field: &mut Field, blow: Blow, scorer: BodyId, from_behind: bool, downhill: bool) -> u8 {
    let (now, point) = (field.state.tick, blow.point);
    let (hits, points) = (field.tuning().hits, field.tuning().points);
    let rebounding = field.actor(blow.by).stance == Stance::Stunned && blow.cannon.is_none();
    if !field.actor(scorer).control.has_driven
        || rebounding && field.actor(blow.by).stance_ticks > 0
    {
        return 1;
    }
    let control = &mut field.actor_mut(scorer).control;
    let chain = if now.saturating_sub(control.chain.tick) <= ticks(hits.chain_window) {
        control.chain.length.saturating_add(1)
    } else {
        1
    };
    control.chain = Chain {
        length: chain,
        tick: now,
    };
    let banked = control
        .banked_at
        .take()
        .is_some_and(|at| now.saturating_sub(at) <= ticks(hits.bank_window));
    field.count(scorer, |tally| &mut tally.hits);
    field.award(
        scorer,
        (blow.power * points.per_speed) as u32,
        Bonus::Hit,
        point,
    );
    if chain > 1 {
        field.award(
            scorer,
            points.chain * u32::from(chain.min(hits.longest_chain)),
            Bonus::Chain,
            point,
        );
    }
    if blow.cannon.is_none() {
        if banked || blow.shot.cushions > 0 {
            field.count(scorer, |tally| &mut tally.bank_shots);
            if blow.shot.cushions > 0 {
                field.count(scorer, |tally| &mut tally.cushion_shots);
            }
            field.award(
                scorer,
                points.bank * u32::from(blow.shot.cushions.max(1)),
                Bonus::Bank,
                point,
            );
        }
        if from_behind {
            field.count(scorer, |tally| &mut tally.rear_hits);
            if blow.shot.is_aimed {
                field.count(scorer, |tally| &mut tally.rear_shots);
            }
            field.award(scorer, points.rear, Bonus::Rear, point);
        }
        if downhill {
            field.count(scorer, |tally| &mut tally.downhill_hits);
            if blow.shot.is_aimed {
                field.count(scorer, |tally| &mut tally.downhill_shots);
            }
            field.award(scorer, points.downhill, Bonus::Downhill, point);
        }
    }
    chain
}
