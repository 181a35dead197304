//! What a hit means in a contest. The physics has already bounced the two bodies; this adds the
//! knockback, the stun, the static and the points.
//!
//! A dash beats cruising, a brace beats a dash, and a hit from behind beats a brace.

use glam::Vec3;

use super::obey::{refund_dash, set_course};
use super::parking;
use super::shot::{self, Power};
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Stance;
use crate::game::field::control::{Blame, Chain, Course};
use crate::game::field::event::{Bonus, Event};
use crate::game::setup::kinds::Kind;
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
            ..
        }) => {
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
    if field.actor(met).kind.is_weightless() {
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
    let (by_car, on_car) = (hitter.is_car(), victim.is_car());
    let harmless = hitter.kind == Kind::Puck || hitter.kind.is_weightless();
    if harmless || hitter.is_partner_of(victim) || victim.shield > 0 {
        return;
    }
    let from_behind = field.body(blow.victim).forward.dot(blow.direction) > hits.rear_cone;
    let braced = victim.stance == Stance::Bracing;
    if braced && !from_behind {
        if victim.stance_ticks <= ticks(brace.parry_window)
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
        if by_car && !field.is_over() {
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
    let (hits, mass) = (field.tuning().hits, field.stats(blow.victim).mass);
    let victim = field.actor_mut(blow.victim);
    let push = blow.power * (hits.knockback * victim.charge + extra + blow.shot.knockback);
    // A big car gathers more static, which in time cancels the advantage of its weight.
    let gathered = (hits.static_per_hit + blow.shot.charge) * blow.strength * mass;
    victim.charge = (victim.charge + gathered).min(1.0);
    let (shortest, longest) = (hits.shortest_stun, hits.longest_stun);
    victim.control.stun = ticks(shortest + (longest - shortest) * blow.strength);
    victim.take_stance(Stance::Stunned);
    field.body_mut(blow.victim).velocity += blow.direction * push;
    field.actor_mut(blow.by).charge *= 1.0 - blow.shot.discharge;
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
