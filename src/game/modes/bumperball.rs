//! Bumperball: two sides and a heavy puck. Even cars are on one side, and odd on the other.

use glam::Vec3;

use super::rules::{Guide, Headline, Intent, Merit, Record, Rules, Verdict};
use crate::arena::ZoneRole;
use crate::game::base::maths::{across, least};
use crate::game::base::time::ticks;
use crate::game::field::Field;
use crate::game::field::actor::Home;
use crate::game::field::event::{Bonus, Event};
use crate::game::mechanics::combat;
use crate::game::setup::SetupError;
use crate::game::setup::kinds::Kind;
use crate::game::setup::tuning::Amendment;
use crate::physics::{self, BodyId};

/// A puck that stays within this many metres of one place is lying still.
const DEAD_SPOT: f32 = 1.0;
/// The share of the way from its goal to the puck at which the second car of a side waits.
const COVER: f32 = 0.35;
/// The puck's paint: white.
const PUCK_PAINT: u8 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Bumperball {
    goals: [u32; 2],
    /// The middle of the goal that each side defends.
    mouths: [Vec3; 2],
    kick_off_at: Option<u32>,
    /// Where the puck has lain, and since when.
    lie: Vec3,
    lying_since: u32,
}

stored! {
    Bumperball => StoredBumperball {
        goals: [u32; 2],
        mouths: [Vec3; 2],
        kick_off_at: Option<u32>,
        lie: Vec3,
        lying_since: u32,
    }
}

/// The puck comes straight after the cars.
fn puck(field: &Field) -> BodyId {
    field.setup.cars
}

fn side(car: BodyId) -> usize {
    car % 2
}

/// Whether a side has people, and none has played yet. Own goals alone must not win it the match.
fn is_absent(field: &Field, team: usize) -> bool {
    let people = field.humans().filter(|&car| side(car) == team);
    let has_played = people.map(|car| field.actor(car).control.has_driven).max();
    has_played == Some(false) && field.tuning().has(Amendment::PlayedGoals)
}

fn kick_off(field: &mut Field) {
    for id in field.bodies() {
        if let Some(home) = field.actor(id).home {
            field.put(id, home.position, home.facing, 0.0);
            field.actor_mut(id).charge = 0.0;
        }
    }
    for seat in &mut field.state.seats {
        seat.selected = None;
    }
}

impl Bumperball {
    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        let mouth = |team| {
            let goal = field.zones(ZoneRole::Goal { team }).next();
            goal.map(|(_, bounds)| field.grid.on_floor(bounds.centre().with_y(bounds.min.y)))
        };
        let (ours, theirs) = mouth(0)
            .zip(mouth(1))
            .ok_or_else(|| field.lacks("a goal for each side"))?;
        let middle = ours.midpoint(theirs);
        let spot = if field.grid.clearance(middle) > field.tuning().bodies.puck.radius {
            field.grid.on_floor(middle)
        } else {
            field.grid.best_place(|point, _| {
                -point.distance(middle) - (point.distance(ours) - point.distance(theirs)).abs()
            })
        };
        for car in field.cars() {
            let actor = field.actor_mut(car);
            actor.team = Some(side(car) as u8);
            actor.control.sends_to = Some([theirs, ours][side(car)]);
        }
        field.add(Kind::Puck, PUCK_PAINT, spot, 0.0);
        for id in field.bodies() {
            let (position, facing) = (field.position(id), field.body(id).forward);
            field.actor_mut(id).home = Some(Home { position, facing });
        }
        Ok(Self {
            goals: [0; 2],
            mouths: [ours, theirs],
            kick_off_at: None,
            lie: spot,
            lying_since: 0,
        })
    }

    fn score(&mut self, field: &mut Field, team: usize) {
        let point = field.position(puck(field));
        let scorer = field.actor(puck(field)).control.blame.map(|blame| blame.by);
        let by = scorer.filter(|&car| side(car) == team && field.actor(car).control.has_driven);
        self.kick_off_at = Some(field.state.tick + ticks(field.tuning().bumperball.celebration));
        if is_absent(field, team) {
            return;
        }
        self.goals[team] += 1;
        field.emit(Event::Goal {
            team: team as u8,
            by,
            point,
        });
        if let Some(by) = by {
            field.count(by, |tally| &mut tally.goals);
            field.award(by, field.tuning().points.goal, Bonus::Goal, point);
        }
    }

    /// Frees a puck that is jammed against a wall or in a corner.
    fn free_puck(&mut self, field: &mut Field) {
        let (now, position) = (field.state.tick, field.position(puck(field)));
        let tuning = field.tuning().bumperball;
        let dead_time = ticks(tuning.dead_time);
        if position.distance(self.lie) > DEAD_SPOT || field.grid.clearance(position) > DEAD_SPOT {
            (self.lie, self.lying_since) = (position, now);
        } else if now.saturating_sub(self.lying_since) > dead_time
            && combat::credit(field, puck(field)).is_none()
            || now.saturating_sub(self.lying_since) > 2 * dead_time
        {
            let middle = self.mouths[0].midpoint(self.mouths[1]);
            field.body_mut(puck(field)).velocity =
                across(position, middle).normalize_or_zero() * tuning.flick;
            self.lying_since = now;
        }
    }

    fn lead(&self, car: BodyId) -> i64 {
        i64::from(self.goals[side(car)]) - i64::from(self.goals[1 - side(car)])
    }
}

impl Rules for Bumperball {
    fn tick(&mut self, field: &mut Field) {
        if field.is_over() {
            return;
        }
        if self
            .kick_off_at
            .take_if(|tick| *tick <= field.state.tick)
            .is_some()
        {
            return kick_off(field);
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

    fn is_decided(&self, field: &Field) -> bool {
        let enough = field.tuning().bumperball.goals_to_win;
        self.goals.iter().any(|&goals| goals >= enough)
    }

    fn merit(&self, field: &Field, car: BodyId) -> Merit {
        (self.lead(car), field.actor(car).score.into())
    }

    fn verdict(&self, _field: &Field, car: BodyId) -> Verdict {
        self.lead(car).cmp(&0).into()
    }

    fn place(&self, field: &Field, car: BodyId) -> u32 {
        let shares = self.lead(car) == 0 && field.tuning().has(Amendment::SharedPlaces);
        if self.lead(car) > 0 || shares { 1 } else { 2 }
    }

    fn record(&self, _field: &Field, car: BodyId) -> Record {
        Record::Goals(self.goals[side(car)])
    }

    fn took_part(&self, field: &Field, car: BodyId) -> bool {
        field.actor(car).tally.goals > 0
    }

    fn headline(&self, _field: &Field, car: BodyId) -> Headline {
        Headline::Goals([self.goals[side(car)], self.goals[1 - side(car)]])
    }

    fn guide(&self, _field: &Field, car: BodyId) -> Option<Guide> {
        Some(self.mouths[1 - side(car)].into())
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
        let defers = field.humans().any(|person| side(person) == side(car));
        let attacking = position.distance(target) < position.distance(own);
        // Nor does it win the match for one who is sitting it out.
        let sits_out = |person| side(person) == side(car) && field.is_parked(person);
        if !field.is_human(car) && field.humans().any(sits_out) {
            return Intent::Reach(own);
        }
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
        let most = field.tuning().bumperball.goals_to_win;
        field.extras().len() == 1 && self.goals.iter().all(|&goals| goals <= most)
    }
}
