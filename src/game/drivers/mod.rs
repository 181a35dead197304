//! The computer drivers. Every so often each one looks at the field, asks the mode what it should
//! be doing, and gives its car the same commands that a seat could.

mod baselines;
mod decision;
mod fight;
mod objectives;
mod plan;
mod shots;

use glam::Vec3;

pub use decision::Decision;
pub use shots::{Banks, best_way};

use super::base::time::ticks;
use super::field::Field;
use super::field::actor::Stance;
use super::field::command::Command;
use super::field::control::Mind;
use super::mechanics::obey::{obey, wind_up};
use super::modes::rules::Rules;
use super::setup::rivals::{Difficulty, Driver, Temperament};
use super::setup::tuning::Skill;
use crate::physics::BodyId;
use plan::Planner;

/// A driver that has made no headway for this long backs off...
const PATIENCE: u32 = ticks(0.9);
/// ...for this long.
const BACK_OFF: u32 = ticks(0.5);

pub fn drive(field: &mut Field, rules: &dyn Rules) {
    for car in field.bodies() {
        let (now, actor) = (field.state.tick, field.actor(car));
        let Some(mut mind) = actor.mind else {
            continue;
        };
        if !actor.in_play() || actor.control.coast || field.is_over() {
            (mind.quarry, mind.braces_at) = (None, None);
        } else if actor.cushions().is_some() {
            // A shot cannot be steered, and a brace would waste it.
            mind.braces_at = None;
        } else if mind.braces_at.take_if(|tick| *tick <= now).is_some() {
            obey(field, car, Command::Brace);
        } else if mind.wakes_at <= now && actor.stance != Stance::Bracing {
            decide(&mut mind, field, rules, car);
        }
        take_aim(field, car, mind.driver);
        field.actor_mut(car).mind = Some(mind);
    }
}

/// At the end of its wind-up, a skilled driver may make the dash an aimed one.
fn take_aim(field: &mut Field, car: BodyId, driver: Driver) {
    let actor = field.actor(car);
    let is_due = actor.stance == Stance::WindingUp
        && actor.stance_ticks + 1 == ticks(field.tuning().dash.wind_up);
    let victim = actor
        .target
        .filter(|&it| is_due && field.actor(it).is_car());
    let (Driver::Planner(_, difficulty), Some(victim), Some(_)) =
        (driver, victim, field.setup.shot())
    else {
        return;
    };
    let (skill, luck) = (field.tuning().skill(difficulty), field.between(0.0, 1.0));
    let line = |banks, wanted: bool| {
        wanted
            .then(|| best_way(field, car, victim, 0.0, banks))
            .flatten()
    };
    let way = line(Banks::Only, luck < skill.banking)
        .or_else(|| line(Banks::Never, luck < skill.aiming || field.is_parked(victim)));
    if let Some(way) = way {
        obey(field, car, Command::Shoot(way));
    }
}

fn decide(mind: &mut Mind, field: &mut Field, rules: &dyn Rules, car: BodyId) {
    let now = field.state.tick;
    let skill = field.tuning().skill(match mind.driver {
        Driver::Planner(_, difficulty) => difficulty,
        Driver::Swarmer => Difficulty::Normal,
        _ => Difficulty::Hard,
    });
    // An uneven pace keeps drivers from all thinking on the same tick.
    mind.wakes_at = now + ticks(skill.reaction * field.between(0.8, 1.2));
    let (luck, random_way) = (field.between(0.0, 1.0), field.any_direction());
    let mut decision = match mind.driver {
        Driver::Planner(temperament, _) => {
            let planner = Planner {
                field,
                car,
                skill,
                temperament,
                quarry: mind.quarry,
                luck,
                random_way,
                lag: 0.0,
                sees: &|it| field.actor(car).enemy.and(field.actor(it).enemy).is_none(),
            };
            planner.plan(objectives::intent(field, rules, car, skill.reaction))
        }
        Driver::Rammer => baselines::ram_nearest(field, car),
        Driver::EdgeHugger => baselines::hug_edge(field, car),
        Driver::Dummy => baselines::play_dummy(field, car),
        Driver::Idler => Decision::default(),
        Driver::Swarmer => baselines::swarm(field, car, random_way),
    };
    if field.actor(car).control.headway.ticks > PATIENCE {
        decision = Decision::steer_to(baselines::way_out(field, car, random_way));
        mind.wakes_at = now + BACK_OFF;
    }
    mind.quarry = decision.quarry;
    mind.braces_at = decision.brace_in.map(|wait| now + wait);
    if let Some(command) = decision.steer {
        obey(field, car, command);
    }
    if decision.dash {
        wind_up(field, car);
    }
}

/// What a good driver would do with this car, if its commands took `lag` seconds to reach it and
/// its next ones came `period` seconds after that. It fights only the cars that it `sees`.
pub fn advise(
    field: &Field,
    rules: &dyn Rules,
    car: BodyId,
    lag: f32,
    period: f32,
    sees: &dyn Fn(BodyId) -> bool,
) -> Decision {
    if !field.actor(car).in_play() {
        return Decision::default();
    }
    let planner = Planner {
        field,
        car,
        skill: Skill {
            reaction: period,
            ..field.tuning().skill(Difficulty::Expert)
        },
        temperament: Temperament::Tactician,
        quarry: field.actor(car).target,
        luck: 0.5,
        random_way: Vec3::ZERO,
        lag,
        sees,
    };
    planner.plan(objectives::intent(field, rules, car, period + lag))
}
