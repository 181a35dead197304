//! Stunt: through every checkpoint in order, against the clock and the ghost of the best run.

mod course;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Format, Handling, Merit, Rules, Verdict};
use crate::arena::ZoneRole;
use crate::game::actor::Stance;
use crate::game::drivers::Intent;
use crate::game::event::Event;
use crate::game::falls;
use crate::game::field::Field;
use crate::game::ghost::Ghost;
use crate::game::setup::SetupError;
use crate::game::status::Headline;
use crate::game::time::{seconds, ticks};
use crate::physics::shapes::{Aabb, Ray};
use crate::physics::{self, BodyId, Surface};

/// The motor's speed just after touching a rail, and after a long clean run, m/s. It is the same
/// for every class, so that one ghost serves for all.
const PACE: (f32, f32) = (5.5, 11.0);
/// The most that it reaches off the road, where the turns are tight and there are no rails, m/s.
const YARD_PACE: f32 = 7.0;
/// How quickly a clean run raises it, m/s².
const PACE_GAIN: f32 = 2.0;
/// The share of its speed that a car loses at a glancing blow, and on each tick of scraping.
const GLANCE_COST: f32 = 0.15;
const SCRAPE_COST: f32 = 0.01;
/// A car that is put back is held this long, which makes a fall cost time.
const RESPAWN_HOLD: u32 = ticks(0.5);
/// A car that gets nowhere for this long is put back.
const STUCK: u32 = ticks(3.0);

/// A course that finishes within this many metres of its start is a circuit...
const CIRCUIT: f32 = 4.0;
/// ...and is run this many times.
const LAPS: usize = 3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Racer {
    /// Checkpoints passed.
    passed: u8,
    /// The tick at which it passed the latest.
    since: u32,
    /// Where it is put back, and the way that it then faces.
    restart: (Vec3, Vec3),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Stunt {
    racers: Vec<Racer>,
    checkpoints: u8,
    run: Ghost,
}

impl Stunt {
    pub const FORMAT: Format = Format {
        cars: 1,
        seconds: Some([120, 90, 32, 23]),
        handling: Handling::Race,
    };

    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        let finish = field.zones(ZoneRole::Checkpoint).last();
        let (_, finish) = finish.ok_or_else(|| field.lacks("a checkpoint"))?;
        let laps = if finish.centre().distance(field.position(0)) < CIRCUIT {
            LAPS
        } else {
            1
        };
        let checkpoints = field.zones(ZoneRole::Checkpoint).count() * laps;
        field
            .state
            .actors
            .iter_mut()
            .for_each(|actor| actor.control.cruise = PACE.0);
        let racer = |body: &physics::Body| Racer {
            passed: 0,
            since: 0,
            restart: (body.position, body.forward),
        };
        let mut run =
            Ghost::default().with_room(field.setup.time_limit().unwrap_or(0), checkpoints);
        run.follow(0, field.body(field.player()));
        let racers = field.state.world.bodies.iter().map(racer).collect();
        Ok(Self {
            racers,
            checkpoints: checkpoints as u8,
            run,
        })
    }

    fn has_finished(&self, car: BodyId) -> bool {
        self.racers[car].passed >= self.checkpoints
    }

    /// The zones that a car has yet to pass, in order, with their indices.
    fn checkpoints_ahead(&self, field: &Field, car: BodyId) -> impl Iterator<Item = (usize, Aabb)> {
        let course = field
            .zones(ZoneRole::Checkpoint)
            .cycle()
            .take(self.checkpoints.into());
        course.skip(self.racers[car].passed.into())
    }

    fn pass(&mut self, field: &mut Field, car: BodyId, zone: Aabb) {
        let racer = &mut self.racers[car];
        let index = racer.passed;
        (racer.passed, racer.since) = (index + 1, field.state.tick);
        let next = self
            .checkpoints_ahead(field, car)
            .next()
            .map_or(zone, |(_, next)| next);
        if let Some(restart) = course::restart(field, zone, next) {
            self.racers[car].restart = restart;
        }
        if car == field.player() {
            let seconds = seconds(field.elapsed());
            self.run.splits.push(seconds);
            field.emit(Event::Checkpoint {
                car,
                index,
                of: self.checkpoints,
                seconds,
            });
        }
    }
}

/// Touching a rail starts the build-up of speed again, except in a loop, where the lane steers.
fn lose_pace(field: &mut Field, car: BodyId, cost: f32) {
    let body = field.body(car);
    if body.footing.lane.is_none()
        && body.footing.surface != Surface::Boost
        && !field.actor(car).control.coast
    {
        if body.speed() > PACE.0 {
            field.body_mut(car).velocity *= 1.0 - cost;
        }
        field.actor_mut(car).control.cruise = PACE.0;
    }
}

impl Rules for Stunt {
    fn tick(&mut self, field: &mut Field) {
        if !field.state.over {
            self.run.follow(field.elapsed(), field.body(field.player()));
        }
        field.for_each_event(|field, event| match event {
            Event::Physics(
                physics::Event::RailHit { body, .. } | physics::Event::WallHit { body, .. },
            ) => lose_pace(field, body, GLANCE_COST),
            Event::Physics(physics::Event::Scrape { body, .. }) => {
                lose_pace(field, body, SCRAPE_COST)
            }
            _ => {}
        });
        for car in field.cars() {
            let top = if field.body(car).footing.block.is_some() {
                YARD_PACE
            } else {
                PACE.1
            };
            let control = &mut field.actor_mut(car).control;
            control.cruise = (control.cruise + PACE_GAIN * physics::TICK).min(top);
            let next = self.checkpoints_ahead(field, car).next();
            if let Some((_, zone)) =
                next.filter(|&(zone, _)| field.body(car).is_in_zone(zone) && !field.state.over)
            {
                self.pass(field, car, zone);
            }
            if falls::has_fallen(field, car) {
                field.count(car, |tally| &mut tally.falls);
                self.respawn(field, car);
            } else if field.actor(car).control.headway.1 > STUCK && !field.actor(car).control.coast
            {
                field.emit(Event::Rescued { car });
                self.respawn(field, car);
            }
        }
    }

    fn respawn(&mut self, field: &mut Field, car: BodyId) {
        if field.has_started() {
            let (place, facing) = self.racers[car].restart;
            field.put(car, place, facing, 1.0);
            let actor = field.actor_mut(car);
            (actor.control.stun, actor.control.cruise) = (RESPAWN_HOLD, PACE.0);
            actor.take_stance(Stance::Stunned);
        }
    }

    fn is_decided(&self, field: &Field) -> bool {
        self.has_finished(field.player())
    }

    fn merit(&self, _field: &Field, car: BodyId) -> Merit {
        (
            self.racers[car].passed.into(),
            -i64::from(self.racers[car].since),
        )
    }

    fn verdict(&self, field: &Field) -> Verdict {
        let first = self.is_decided(field) && self.place(field, field.player()) == 1;
        if first { Verdict::Won } else { Verdict::Lost }
    }

    fn must_finish(&self) -> bool {
        true
    }

    fn took_part(&self, field: &Field, car: BodyId) -> bool {
        field.actor(car).control.has_driven
    }

    fn headline(&self, field: &Field) -> Headline {
        Headline::Checkpoints {
            done: self.racers[field.player()].passed.into(),
            of: self.checkpoints.into(),
        }
    }

    fn guide(&self, field: &Field) -> Option<Vec3> {
        let (_, zone) = self.checkpoints_ahead(field, field.player()).next()?;
        Some(course::approach(field, field.player(), zone, 0.0))
    }

    fn ghost(&self) -> Option<&Ghost> {
        Some(&self.run).filter(|run| run.splits.len() == usize::from(self.checkpoints))
    }

    fn advise(&self, field: &Field, car: BodyId, horizon: f32) -> Intent {
        let body = field.body(car);
        // A checkpoint that the car will be through before it can act is as good as passed.
        let path = Ray {
            origin: body.centre(),
            direction: body.velocity.normalize_or(body.forward),
        };
        let imminent = |zone: &Aabb| {
            path.hit_box(zone)
                .is_some_and(|far| far < body.speed() * horizon)
        };
        let mut ahead = self.checkpoints_ahead(field, car).map(|(_, zone)| zone);
        let next = ahead.next().map(|zone| {
            if imminent(&zone) {
                ahead.next().unwrap_or(zone)
            } else {
                zone
            }
        });
        let checkpoint = next.map_or(field.chart.haven(), |zone| {
            course::approach(field, car, zone, horizon)
        });
        course::racing_line(field, car, checkpoint, horizon)
    }

    fn fits(&self, field: &Field) -> bool {
        let sound = |racer: &Racer| racer.restart.0.is_finite() && racer.restart.1.is_finite();
        self.racers.len() == field.setup.cars && self.racers.iter().all(sound)
    }
}
