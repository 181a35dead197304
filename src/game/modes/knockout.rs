//! Knockout: sumo on a shrinking floor, with a few lives each.

use super::rules::{Headline, Merit, Record, Rules};
use crate::game::base::time::{seconds, ticks};
use crate::game::field::Field;
use crate::game::mechanics::{falls, floor};
use crate::game::setup::SetupError;
use crate::physics::BodyId;

#[derive(Clone, Copy, Debug)]
pub struct Knockout {
    /// How many times the floor has shrunk.
    waves: u32,
}

stored! {
    Knockout => StoredKnockout {
        waves: u32,
    }
}

impl Knockout {
    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        let lives = field
            .setup
            .can_end()
            .then_some(field.tuning().knockout.lives);
        for actor in &mut field.state.actors {
            actor.lives = lives;
        }
        Ok(Self { waves: 0 })
    }

    /// Ticks from the start to the next wave, if there is one to come.
    fn next_wave(&self, field: &Field) -> Option<u32> {
        let tuning = &field.tuning().knockout;
        let along = self.waves as f32 / (tuning.waves - 1) as f32;
        let share = tuning.first_wave + (tuning.last_wave - tuning.first_wave) * along;
        let limit = field
            .setup
            .time_limit()
            .filter(|_| self.waves < tuning.waves)?;
        Some(ticks(limit as f32 * share))
    }
}

impl Rules for Knockout {
    fn tick(&mut self, field: &mut Field) {
        let due = self
            .next_wave(field)
            .is_some_and(|due| field.elapsed() >= due);
        if due && !field.is_over() {
            self.waves += 1;
            floor::shrink(
                field,
                self.waves as f32 / field.tuning().knockout.waves as f32,
            );
        }
    }

    fn is_decided(&self, field: &Field) -> bool {
        falls::is_settled(field)
    }

    /// Survivors by lives and then score, above the fallen in the order that they lasted.
    fn merit(&self, field: &Field, car: BodyId) -> Merit {
        let actor = field.actor(car);
        match actor.eliminated_at {
            Some(tick) => (0, tick.into()),
            None => (actor.lives.unwrap_or(u8::MAX).into(), actor.score.into()),
        }
    }

    fn record(&self, field: &Field, car: BodyId) -> Record {
        let actor = field.actor(car);
        match actor.eliminated_at {
            Some(tick) => Record::OutAfter(seconds(tick.saturating_sub(field.start_tick()))),
            None => Record::Survived {
                lives: actor.lives.unwrap_or(0),
                score: actor.score,
            },
        }
    }

    fn took_part(&self, field: &Field, car: BodyId) -> bool {
        field.actor(car).tally.knockouts > 0
    }

    fn headline(&self, field: &Field, car: BodyId) -> Headline {
        let (lives, of) = (field.actor(car).lives, field.tuning().knockout.lives);
        lives.map_or(Headline::None, |left| Headline::Lives { left, of })
    }
}
