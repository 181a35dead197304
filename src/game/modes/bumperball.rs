//! Bumperball: two sides and a heavy puck. Even cars are on the player's side.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Format, Handling, Merit, Rules, Verdict};
use crate::arena::ZoneRole;
use crate::game::actor::Kind;
use crate::game::combat;
use crate::game::drivers::Intent;
use crate::game::event::{Bonus, Event};
use crate::game::field::{Field, across, least};
use crate::game::setup::SetupError;
use crate::game::status::Headline;
use crate::game::time::ticks;
use crate::physics::{self, BodyId};

/// The side that reaches this many goals wins at once.
const GOALS_TO_WIN: u32 = 5;
/// From a goal to the next kick-off.
const CELEBRATION: u32 = ticks(1.5);
/// A puck that stays within this many metres of one place...
const DEAD_SPOT: f32 = 1.0;
/// ...for this long while it is against a wall...
const DEAD_TIME: u32 = ticks(3.0);
/// ...is flicked back towards the middle at this speed, m/s.
const FLICK: f32 = 5.0;
/// The share of the way from its goal to the puck at which the second car of a side waits.
const COVER: f32 = 0.35;
/// The puck's paint: white.
const PUCK_PAINT: u8 = 8;
const GOAL_POINTS: u32 = 300;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Bumperball {
    goals: [u32; 2],
    /// The middle of the goal that each side defends.
    mouths: [Vec3; 2],
    /// Where each body kicks off, and the way that it faces.
    marks: Vec<(Vec3, Vec3)>,
    kick_off_at: Option<u32>,
    /// Where the puck has lain, and since when.
    lie: (Vec3, u32),
}

/// The puck comes straight after the cars.
fn puck(field: &Field) -> BodyId {
    field.setup.cars
}

fn side(car: BodyId) -> usize {
    car % 2
}

impl Bumperball {
    pub const FORMAT: Format = Format {
        cars: 4,
        seconds: Some([90; 4]),
        handling: Handling::Brawl,
    };

    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        let mouth = |team| {
            let goal = field.zones(ZoneRole::Goal { team }).next();
            goal.map(|(_, bounds)| field.chart.on_floor(bounds.centre().with_y(bounds.min.y)))
        };
        let (ours, theirs) = mouth(0)
            .zip(mouth(1))
            .ok_or_else(|| field.lacks("a goal for each side"))?;
        let middle = ours.midpoint(theirs);
        let spot = if field.chart.berth(middle) > Kind::Puck.build().radius {
            field.chart.on_floor(middle)
        } else {
            field.chart.best_place(|point, _| {
                -point.distance(middle) - (point.distance(ours) - point.distance(theirs)).abs()
            })
        };
        for car in field.cars() {
            let actor = field.actor_mut(car);
            actor.team = Some(side(car) as u8);
            actor.control.sends_to = Some([theirs, ours][side(car)]);
        }
        field.add(Kind::Puck, PUCK_PAINT, spot, 0.0);
        let marks = field
            .state
            .world
            .bodies
            .iter()
            .map(|body| (body.position, body.forward))
            .collect();
        Ok(Self {
            goals: [0; 2],
            mouths: [ours, theirs],
            marks,
            kick_off_at: None,
            lie: (spot, 0),
        })
    }

    fn score(&mut self, field: &mut Field, team: usize) {
        let point = field.position(puck(field));
        let scorer = field.actor(puck(field)).control.blame.map(|blame| blame.by);
        let by = scorer.filter(|&car| side(car) == team && field.actor(car).control.has_driven);
        self.goals[team] += 1;
        self.kick_off_at = Some(field.state.tick + CELEBRATION);
        field.emit(Event::Goal {
            team: team as u8,
            by,
            point,
        });
        if let Some(by) = by {
            field.count(by, |tally| &mut tally.goals);
            field.award(by, GOAL_POINTS, Bonus::Goal, point);
        }
    }

    fn kick_off(&mut self, field: &mut Field) {
        for (id, &(position, facing)) in self.marks.iter().enumerate() {
            field.put(id, position, facing, 0.0);
            field.actor_mut(id).charge = 0.0;
        }
        field.state.selected = None;
    }

    /// Frees a puck that is jammed against a wall or in a corner.
    fn free_puck(&mut self, field: &mut Field) {
        let (now, position) = (field.state.tick, field.position(puck(field)));
        if position.distance(self.lie.0) > DEAD_SPOT || field.chart.berth(position) > DEAD_SPOT {
            self.lie = (position, now);
        } else if now.saturating_sub(self.lie.1) > DEAD_TIME
            && combat::credit(field, puck(field)).is_none()
            || now.saturating_sub(self.lie.1) > 2 * DEAD_TIME
        {
            let middle = self.mouths[0].midpoint(self.mouths[1]);
            field.body_mut(puck(field)).velocity =
                across(position, middle).normalize_or_zero() * FLICK;
            self.lie.1 = now;
        }
    }

    fn lead(&self, car: BodyId) -> i64 {
        i64::from(self.goals[side(car)]) - i64::from(self.goals[1 - side(car)])
    }
}

impl Rules for Bumperball {
    fn tick(&mut self, field: &mut Field) {
        if field.state.over {
            return;
        }
        if self
            .kick_off_at
            .take_if(|tick| *tick <= field.state.tick)
            .is_some()
        {
            return self.kick_off(field);
        }
        field.for_each_event(|field, event| {
            if let Event::Physics(physics::Event::ZoneEnter { body, zone }) = event
                && let ZoneRole::Goal {
                    team: defender @ (0 | 1),
                } = field.arena.zone_roles[zone]
                && body == puck(field)
                && self.kick_off_at.is_none()
            {
                self.score(field, usize::from(1 - defender));
            }
        });
        self.free_puck(field);
    }

    fn is_decided(&self, _field: &Field) -> bool {
        self.goals.iter().any(|&goals| goals >= GOALS_TO_WIN)
    }

    fn merit(&self, field: &Field, car: BodyId) -> Merit {
        (self.lead(car), field.actor(car).score.into())
    }

    fn verdict(&self, field: &Field) -> Verdict {
        self.lead(field.player()).cmp(&0).into()
    }

    fn place(&self, _field: &Field, car: BodyId) -> u32 {
        if self.lead(car) > 0 { 1 } else { 2 }
    }

    fn took_part(&self, field: &Field, car: BodyId) -> bool {
        field.actor(car).tally.goals > 0
    }

    fn headline(&self, _field: &Field) -> Headline {
        Headline::Goals(self.goals)
    }

    fn guide(&self, field: &Field) -> Option<Vec3> {
        Some(self.mouths[1 - side(field.player())])
    }

    /// The car of each side that is best placed goes for the puck, and the others cover the goal.
    fn advise(&self, field: &Field, car: BodyId, _horizon: f32) -> Intent {
        let (own, target) = (self.mouths[side(car)], self.mouths[1 - side(car)]);
        let position = field.position(puck(field));
        let behind = position - across(position, target).normalize_or_zero();
        let partners = field
            .cars()
            .filter(|&other| side(other) == side(car) && field.actor(other).in_play());
        let striker = least(partners, |&other| field.position(other).distance(behind));
        // A partner leaves the attack to a person, who has come to play and not to watch.
        let defers = field.is_human(field.player()) && side(car) == side(field.player());
        let attacking = position.distance(target) < position.distance(own);
        if field.is_human(car) || striker == Some(car) && !(defers && attacking) {
            Intent::Push {
                body: puck(field),
                to: target,
                hard: true,
            }
        } else {
            Intent::Reach(own.lerp(position, COVER))
        }
    }

    fn fits(&self, field: &Field) -> bool {
        let sound =
            |(position, facing): &(Vec3, Vec3)| position.is_finite() && facing.is_normalized();
        self.marks.len() == field.actors().len()
            && self.marks.iter().all(sound)
            && self.mouths.iter().all(|mouth| mouth.is_finite())
            && self.goals.iter().all(|&goals| goals <= GOALS_TO_WIN)
    }
}
