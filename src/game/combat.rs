//! What a hit means in a contest. The physics has already bounced the two bodies; this adds the
//! knockback, the stun, the static and the points.
//!
//! A dash beats cruising, a brace beats a dash, and a hit from behind beats a brace.

use glam::Vec3;

use super::actor::{Kind, Stance};
use super::control::{self, BRACE_MASS, Blame, Course};
use super::event::{Bonus, Event};
use super::field::Field;
use super::modes::Handling;
use super::time::ticks;
use crate::physics::{self, BodyId};

/// Closing more slowly than this is leaning, and earns nothing, m/s.
const LEANING: f32 = 1.8;
/// The closing speed of a hit at full strength, m/s.
const FULL_POWER: f32 = 11.0;
/// A car that brings this share of the other's speed to a hit lands a blow of its own.
const TRADED: f32 = 0.7;
/// Knockback as a share of the hitter's closing speed at full static. With none there is none.
const KNOCKBACK: f32 = 0.5;
/// The static that a hit at full strength leaves on a standard car.
const STATIC_PER_HIT: f32 = 0.2;
/// The shortest and the longest stun, s.
const STUN: (f32, f32) = (0.3, 0.6);
/// A hit that comes this soon after a brace began is parried.
pub(super) const PARRY_WINDOW: u32 = ticks(0.2);
/// A parry throws the attacker back at this share of its own closing speed.
const PARRY_RETURN: f32 = 0.8;
/// A hit within 50° of the victim's tail is from behind, as a cosine.
const REAR_CONE: f32 = 0.64;
/// A hitter that has been this much higher than its victim hits downhill, m...
const DOWNHILL_DROP: f32 = 0.12;
/// ...a car's length and a half back along its path, m...
const DOWNHILL_RUN_UP: f32 = 1.4;
/// ...which adds this share of its closing speed to the knockback.
const DOWNHILL_KNOCKBACK: f32 = 0.25;
/// The last hitter has the credit for this long.
const CREDIT: u32 = ticks(3.0);
/// A hit this soon after a wall is a bank shot.
const BANK_WINDOW: u32 = ticks(1.0);
/// A hit this soon after the last extends a chain.
const CHAIN_WINDOW: u32 = ticks(2.0);
/// The longest chain that adds to the bonus.
const LONGEST_CHAIN: u8 = 5;

const POINTS_PER_SPEED: f32 = 5.0;
const BANK_POINTS: u32 = 40;
const REAR_POINTS: u32 = 25;
const DOWNHILL_POINTS: u32 = 25;
const CHAIN_POINTS: u32 = 15;
const PARRY_POINTS: u32 = 75;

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
    /// The hitter was itself thrown, and this car threw it.
    cannon: Option<BodyId>,
}

impl Blow {
    fn strength(&self) -> f32 {
        (self.power / FULL_POWER).min(1.0)
    }
}

/// Judges the tick's contacts.
pub(super) fn judge_hits(field: &mut Field) {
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
        Event::Physics(physics::Event::WallHit { body, speed, .. }) if speed > LEANING => {
            bank(field, body)
        }
        Event::Physics(physics::Event::BumperHit { body, .. }) => bank(field, body),
        _ => {}
    });
}

/// Who has the credit for whatever happens to this body now.
pub(super) fn credit(field: &Field, id: BodyId) -> Option<BodyId> {
    let blame = field.actor(id).control.blame?;
    (field.state.tick.saturating_sub(blame.tick) <= CREDIT).then_some(blame.by)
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
        return;
    }
    let closing = approach[0] + approach[1];
    let blow = |by, victim, direction, own: f32, theirs: f32| {
        let thrown = field.actor(by).stance == Stance::Stunned;
        let cannon = credit(field, by).filter(|&first| thrown && first != victim);
        let power = own.min(closing);
        let lands = power >= LEANING && own >= TRADED * theirs;
        lands.then_some(Blow {
            by,
            victim,
            point,
            direction,
            power,
            cannon,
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
    let actor = field.actor_mut(id);
    if actor.stance == Stance::Dashing {
        actor.take_stance(Stance::Cruising);
    }
    if actor.control.course == Course::Ram && actor.target == Some(met) {
        control::set_course(field, id, Course::Free, None);
    }
}

fn land(field: &mut Field, blow: Blow) {
    let (hitter, victim) = (field.actor(blow.by), field.actor(blow.victim));
    let (by_car, on_car) = (hitter.is_car(), victim.is_car());
    let harmless = hitter.kind == Kind::Puck || hitter.kind.is_weightless();
    if harmless || hitter.is_partner_of(victim) || victim.shield > 0 {
        return;
    }
    let from_behind = field.body(blow.victim).forward.dot(blow.direction) > REAR_CONE;
    let braced = victim.stance == Stance::Bracing;
    if braced && !from_behind {
        if victim.stance_ticks <= PARRY_WINDOW {
            parry(field, blow);
        }
        return;
    }
    let scorer = blow.cannon.unwrap_or(blow.by);
    if by_car {
        field.actor_mut(blow.victim).control.blame = Some(Blame {
            by: scorer,
            tick: field.state.tick,
        });
    }
    let mut chain = 1;
    if on_car {
        let downhill = is_downhill(field, blow);
        // The physics bounced the hitter off a braced car's weight. Give back what that saved it.
        let broken_brace = if braced { 1.0 - 1.0 / BRACE_MASS } else { 0.0 } * TRADED;
        throw(
            field,
            blow,
            broken_brace + if downhill { DOWNHILL_KNOCKBACK } else { 0.0 },
        );
        if by_car && !field.state.over {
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
        strength: blow.strength(),
        chain,
    });
}

fn is_downhill(field: &Field, blow: Blow) -> bool {
    let run_up = field.position(blow.by) - blow.direction * DOWNHILL_RUN_UP;
    let height = field
        .ground_at(run_up)
        .filter(|&ground| ground < run_up.y + physics::STEP_HEIGHT);
    height.is_some_and(|height| height - field.position(blow.victim).y > DOWNHILL_DROP)
}

/// Knocks the victim back, stuns it and charges it. `extra` adds to the share of knockback.
fn throw(field: &mut Field, blow: Blow, extra: f32) {
    // A race is about the track: a car thrown from it would lose the whole run to one hit.
    if field.handling == Handling::Race {
        return;
    }
    let victim = field.actor_mut(blow.victim);
    let push = blow.power * (KNOCKBACK * victim.charge + extra);
    // A big car gathers more static, which in time cancels the advantage of its weight.
    let gathered = STATIC_PER_HIT * blow.strength() * victim.control.mass;
    victim.charge = (victim.charge + gathered).min(1.0);
    victim.control.stun = ticks(STUN.0 + (STUN.1 - STUN.0) * blow.strength());
    victim.take_stance(Stance::Stunned);
    field.body_mut(blow.victim).velocity += blow.direction * push;
}

fn parry(field: &mut Field, blow: Blow) {
    let (car, attacker) = (blow.victim, blow.by);
    field.body_mut(car).velocity = Vec3::ZERO;
    let back = Blow {
        by: car,
        victim: attacker,
        direction: -blow.direction,
        ..blow
    };
    let leaving = field.body(attacker).velocity.dot(back.direction);
    let shortfall = blow.power * PARRY_RETURN - leaving;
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
    field.count(car, |tally| &mut tally.parries);
    field.emit(Event::Parried {
        car,
        attacker,
        point: blow.point,
    });
    field.award(car, PARRY_POINTS, Bonus::Parry, blow.point);
}

/// Gives the points for a blow, and says how long the scorer's chain now is.
fn score(field: &mut Field, blow: Blow, scorer: BodyId, from_behind: bool, downhill: bool) -> u8 {
    let (now, point) = (field.state.tick, blow.point);
    let rebounding = field.actor(blow.by).stance == Stance::Stunned && blow.cannon.is_none();
    if !field.actor(scorer).control.has_driven
        || rebounding && field.actor(blow.by).stance_ticks > 0
    {
        return 1;
    }
    let control = &mut field.actor_mut(scorer).control;
    let (length, latest) = control.chain;
    let chain = if now.saturating_sub(latest) <= CHAIN_WINDOW {
        length.saturating_add(1)
    } else {
        1
    };
    control.chain = (chain, now);
    let banked = control
        .banked_at
        .take()
        .is_some_and(|at| now.saturating_sub(at) <= BANK_WINDOW);
    field.count(scorer, |tally| &mut tally.hits);
    field.award(
        scorer,
        (blow.power * POINTS_PER_SPEED) as u32,
        Bonus::Hit,
        point,
    );
    if chain > 1 {
        field.award(
            scorer,
            CHAIN_POINTS * u32::from(chain.min(LONGEST_CHAIN)),
            Bonus::Chain,
            point,
        );
    }
    if blow.cannon.is_none() {
        if banked {
            field.count(scorer, |tally| &mut tally.bank_shots);
            field.award(scorer, BANK_POINTS, Bonus::Bank, point);
        }
        if from_behind {
            field.count(scorer, |tally| &mut tally.rear_hits);
            field.award(scorer, REAR_POINTS, Bonus::Rear, point);
        }
        if downhill {
            field.count(scorer, |tally| &mut tally.downhill_hits);
            field.award(scorer, DOWNHILL_POINTS, Bonus::Downhill, point);
        }
    }
    chain
}
