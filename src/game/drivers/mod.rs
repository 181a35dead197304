//! The computer drivers. Every so often each one looks at the field, asks the mode what it should
//! be doing, and gives its car the same commands that a player could.

mod ambition;
mod fight;
mod plan;
mod skill;
mod yardsticks;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use self::plan::Planner;
use self::skill::Skill;
use super::actor::Stance;
use super::command::Command;
use super::control;
use super::field::Field;
use super::modes::Rules;
use super::play::Match;
use super::rivals::{Difficulty, Temperament};
use super::setup::Driver;
use super::time::ticks;
use crate::physics::BodyId;

/// The most drivers that go for the player at once.
const MOST_ATTACKERS: usize = 2;
/// A driver that has made no headway for this long backs off...
const PATIENCE: u32 = ticks(0.9);
/// ...for this long.
const BACK_OFF: u32 = ticks(0.5);

/// What the mode wants of a driver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    /// Pick a victim and knock it about.
    Fight,
    /// Hit this body hard.
    Attack(BodyId),
    /// Keep away from the other cars.
    Flee,
    /// Get behind a body and send it towards a point, with a dash if `hard`.
    Push { body: BodyId, to: Vec3, hard: bool },
    /// Stand in the middle and let the others come.
    Wait,
    /// Find the way to a point.
    Reach(Vec3),
    /// Head straight for a point, with a dash if the road allows it.
    Race { to: Vec3, flat_out: bool },
}

/// What a driver has decided to do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orders {
    pub steer: Option<Command>,
    pub dash: bool,
    /// Brace after this many ticks.
    pub brace_in: Option<u32>,
    /// The car that it is going for.
    quarry: Option<BodyId>,
}

impl Orders {
    fn steer_to(point: Vec3) -> Self {
        Self {
            steer: Some(Command::SteerTo(point)),
            ..Self::default()
        }
    }

    fn ram(body: BodyId, dash: bool) -> Self {
        Self {
            steer: Some(Command::Select(body)),
            dash,
            brace_in: None,
            quarry: Some(body),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Mind {
    driver: Driver,
    /// The tick of its next decision.
    wakes_at: u32,
    braces_at: Option<u32>,
    quarry: Option<BodyId>,
}

/// One mind for each car that a computer drives.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Drivers {
    minds: Vec<Option<Mind>>,
    /// The practice dummy has been asked to attack.
    provoked: bool,
}

impl Drivers {
    pub fn new(drivers: Vec<Option<Driver>>) -> Self {
        let mind = |driver| Mind {
            driver,
            wakes_at: 0,
            braces_at: None,
            quarry: None,
        };
        Self {
            minds: drivers.into_iter().map(|driver| driver.map(mind)).collect(),
            provoked: false,
        }
    }

    pub fn copy_from(&mut self, Self { minds, provoked }: &Self) {
        self.minds.clone_from(minds);
        self.provoked = *provoked;
    }

    pub fn provoke(&mut self) {
        self.provoked = true;
    }

    pub fn drive(&mut self, field: &mut Field, rules: &dyn Rules) {
        for car in field.cars() {
            let Some(mut mind) = self.minds[car] else {
                continue;
            };
            let (now, actor) = (field.state.tick, field.actor(car));
            if !actor.in_play() || actor.control.coast || field.state.over {
                (mind.quarry, mind.braces_at) = (None, None);
            } else if mind.braces_at.take_if(|tick| *tick <= now).is_some() {
                control::obey(field, car, Command::Brace);
            } else if mind.wakes_at <= now && actor.stance != Stance::Bracing {
                self.decide(&mut mind, field, rules, car);
            }
            self.minds[car] = Some(mind);
        }
    }

    fn decide(&mut self, mind: &mut Mind, field: &mut Field, rules: &dyn Rules, car: BodyId) {
        let now = field.state.tick;
        let skill = match mind.driver {
            Driver::Planner(_, difficulty) => Skill::of(difficulty),
            _ => Skill::of(Difficulty::Hard),
        };
        // An uneven pace keeps drivers from all thinking on the same tick.
        mind.wakes_at = now + ticks(skill.reaction * field.between(0.8, 1.2));
        let (luck, whim) = (field.between(0.0, 1.0), field.any_direction());
        let mut orders = match mind.driver {
            Driver::Planner(temperament, _) => {
                let spared = self.spared(field, car);
                let quarry = mind.quarry;
                let planner = Planner {
                    field,
                    car,
                    skill,
                    temperament,
                    spared,
                    quarry,
                    luck,
                    whim,
                    lag: 0.0,
                };
                planner.plan(ambition::intent(field, rules, car, skill.reaction))
            }
            Driver::Rammer => yardsticks::ram_nearest(field, car),
            Driver::EdgeHugger => yardsticks::hug_edge(field, car),
            Driver::Dummy => yardsticks::play_dummy(field, car, &mut self.provoked),
            Driver::Idler => Orders::default(),
        };
        if field.actor(car).control.headway.1 > PATIENCE {
            orders = Orders::steer_to(yardsticks::way_out(field, car, whim));
            mind.wakes_at = now + BACK_OFF;
        }
        mind.quarry = orders.quarry;
        mind.braces_at = orders.brace_in.map(|wait| now + wait);
        if let Some(command) = orders.steer {
            control::obey(field, car, command);
        }
        if orders.dash {
            control::wind_up(field, car);
        }
    }

    /// The player, if enough others are already attacking.
    fn spared(&self, field: &Field, car: BodyId) -> Option<BodyId> {
        let player = field.player();
        let attacks =
            |&other: &BodyId| self.minds[other].is_some_and(|mind| mind.quarry == Some(player));
        let crowded = || field.others(car).filter(attacks).count() >= MOST_ATTACKERS;
        (field.is_human(player) && crowded()).then_some(player)
    }

    pub fn fits(&self, field: &Field) -> bool {
        let quarries = self.minds.iter().flatten().filter_map(|mind| mind.quarry);
        self.minds.len() == field.setup.cars && quarries.max() < Some(field.actors().len())
    }
}

impl Match {
    /// What a good driver would do in the player's place, if its orders took `lag` seconds to
    /// reach the car and its next ones came `period` seconds after that.
    pub fn advice(&self, lag: f32, period: f32) -> Orders {
        let (field, car) = (&self.field, self.player());
        if !field.actor(car).in_play() {
            return Orders::default();
        }
        let skill = Skill {
            reaction: period,
            ..Skill::of(Difficulty::Expert)
        };
        let planner = Planner {
            field,
            car,
            skill,
            temperament: Temperament::Tactician,
            spared: None,
            quarry: field.actor(car).target,
            luck: 0.5,
            whim: Vec3::ZERO,
            lag,
        };
        planner.plan(ambition::intent(
            field,
            self.contest.mode.rules(),
            car,
            period + lag,
        ))
    }
}
