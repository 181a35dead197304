//! Stunt: through every checkpoint in order, against the clock and the ghost of the best run.

mod course;
mod laps;
mod rails;
mod route;

use super::rules::{Guide, Headline, Intent, Merit, Record, Rules, Verdict};
use crate::arena::ZoneRole;
use crate::game::base::time::{seconds, ticks};
use crate::game::field::Field;
use crate::game::field::actor::{Checkpoints, Home, Stance};
use crate::game::field::command::Command;
use crate::game::field::event::Event;
use crate::game::mechanics::falls;
use crate::game::setup::SetupError;
use crate::game::setup::tuning::Amendment;
use crate::physics::shapes::{Aabb, Ray};
use crate::physics::{self, BodyId};

#[derive(Clone, Copy, Debug)]
pub struct Stunt {
    /// Over all the laps.
    checkpoints: u8,
}

stored! {
    Stunt => StoredStunt {
        checkpoints: u8,
    }
}

impl Stunt {
    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        let finish = field.zones(ZoneRole::Checkpoint).last();
        let (_, finish) = finish.ok_or_else(|| field.lacks("a checkpoint"))?;
        let tuning = field.tuning().stunt;
        let is_circuit = laps::is_circuit(finish, field.position(0));
        let laps = if is_circuit { tuning.laps } else { 1 };
        for car in field.cars() {
            let (position, facing) = (field.position(car), field.body(car).forward);
            let actor = field.actor_mut(car);
            actor.home = Some(Home { position, facing });
            actor.base.cruise = tuning.least_pace;
        }
        Ok(Self {
            checkpoints: field.zones(ZoneRole::Checkpoint).count() as u8 * laps,
        })
    }

    fn has_finished(&self, field: &Field, car: BodyId) -> bool {
        field.actor(car).checkpoints.passed >= self.checkpoints
    }

    /// The zones that a car has yet to pass, in order, with their indices.
    fn checkpoints_ahead(&self, field: &Field, car: BodyId) -> impl Iterator<Item = (usize, Aabb)> {
        let course = field
            .zones(ZoneRole::Checkpoint)
            .cycle()
            .take(self.checkpoints.into());
        course.skip(field.actor(car).checkpoints.passed.into())
    }

    fn pass(&self, field: &mut Field, car: BodyId, zone: Aabb) {
        let Checkpoints {
            passed: index,
            strayed,
            ..
        } = field.actor(car).checkpoints;
        field.actor_mut(car).checkpoints = Checkpoints {
            passed: index + 1,
            tick: field.state.tick,
            strayed: if laps::ends_lap(field, index) {
                0.0
            } else {
                strayed
            },
        };
        let next = self
            .checkpoints_ahead(field, car)
            .next()
            .map_or(zone, |(_, next)| next);
        if let Some(home) = course::restart(field, zone, next) {
            field.actor_mut(car).home = Some(home);
        }
        if field.seat_of(car).is_some() {
            field.emit(Event::Checkpoint {
                car,
                index,
                of: self.checkpoints,
                seconds: seconds(field.elapsed()),
            });
        }
    }
}

fn respawn(field: &mut Field, car: BodyId) {
    let (Some(home), tuning) = (field.actor(car).home, field.tuning().stunt) else {
        return;
    };
    field.put(car, home.position, home.facing, 1.0);
    let actor = field.actor_mut(car);
    (actor.control.stun, actor.base.cruise) = (ticks(tuning.respawn_hold), tuning.least_pace);
    actor.take_stance(Stance::Stunned);
}

impl Rules for Stunt {
    fn tick(&mut self, field: &mut Field) {
        let tuning = field.tuning().stunt;
        field.for_each_event(rails::answer);
        for car in field.cars() {
            let top = match field.body(car).footing.block {
                Some(_) => tuning.yard_pace,
                None => tuning.most_pace,
            };
            let pace = &mut field.actor_mut(car).base.cruise;
            *pace = (*pace + tuning.pace_gain * physics::TICK).min(top);
            let next = self.checkpoints_ahead(field, car).next();
            laps::note_travel(field, car);
            if let Some((_, zone)) =
                next.filter(|&(zone, _)| laps::counts(field, car, zone) && !field.is_over())
            {
                self.pass(field, car, zone);
            }
            let control = field.actor(car).control;
            if field.is_over() && field.tuning().has(Amendment::SoundGround) {
                // A car that runs on past the finish is not brought back to do it again.
                continue;
            }
            if falls::has_fallen(field, car) {
                field.count(car, |tally| &mut tally.falls);
                respawn(field, car);
            } else if control.headway.ticks > ticks(tuning.stuck) && !control.coast {
                field.emit(Event::Rescued { car });
                respawn(field, car);
            }
        }
    }

    fn allows(&self, field: &Field, _car: BodyId, command: Command) -> bool {
        command != Command::Respawn || field.has_started()
    }

    fn obey(&mut self, field: &mut Field, car: BodyId, command: Command) -> bool {
        (command == Command::Respawn)
            .then(|| respawn(field, car))
            .is_some()
    }

    fn is_decided(&self, field: &Field) -> bool {
        field.seated().all(|car| self.has_finished(field, car))
    }

    fn merit(&self, field: &Field, car: BodyId) -> Merit {
        let Checkpoints { passed, tick, .. } = field.actor(car).checkpoints;
        (passed.into(), -i64::from(tick))
    }

    fn verdict(&self, field: &Field, car: BodyId) -> Verdict {
        let first = self.has_finished(field, car) && self.place(field, car) == 1;
        if first { Verdict::Won } else { Verdict::Lost }
    }

    fn completed_in(&self, field: &Field, car: BodyId) -> Option<u32> {
        let finish = field.actor(car).checkpoints.tick;
        self.has_finished(field, car)
            .then(|| finish.saturating_sub(field.start_tick()))
    }

    fn record(&self, field: &Field, car: BodyId) -> Record {
        let (passed, of) = (
            field.actor(car).checkpoints.passed.into(),
            self.checkpoints.into(),
        );
        let time = self.completed_in(field, car).map(seconds);
        time.map_or(Record::Checkpoints { passed, of }, Record::Finished)
    }

    fn must_complete(&self) -> bool {
        true
    }

    fn took_part(&self, field: &Field, car: BodyId) -> bool {
        field.actor(car).control.has_driven
    }

    fn headline(&self, field: &Field, car: BodyId) -> Headline {
        Headline::Progress {
            done: field.actor(car).checkpoints.passed.into(),
            of: self.checkpoints.into(),
        }
    }

    fn guide(&self, field: &Field, car: BodyId) -> Option<Guide> {
        let (index, zone) = self.checkpoints_ahead(field, car).next()?;
        Some(Guide {
            zone: Some(index),
            ..course::approach(field, car, zone, 0.0).into()
        })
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
        let checkpoint = next.map_or(field.grid.safest_place(), |zone| {
            course::approach(field, car, zone, horizon)
        });
        course::racing_line(field, car, checkpoint, horizon)
    }
}
