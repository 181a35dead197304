//! Knockout: sumo on a shrinking floor, with three lives.

use serde::{Deserialize, Serialize};

use super::{Format, Handling, Merit, Rules};

use crate::game::event::Event;
use crate::game::field::Field;
use crate::game::floor;
use crate::game::setup::SetupError;
use crate::game::status::Headline;
use crate::game::time::ticks;
use crate::physics::BodyId;

const LIVES: u8 = 3;
/// The floor shrinks in this many waves...
const WAVES: u32 = 5;
/// ...spread between these shares of the time limit.
const SHRINKING: (f32, f32) = (0.25, 0.8);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Knockout {
    /// For each car, the tick at which it lost its last life.
    out_at: Vec<Option<u32>>,
    waves: u32,
}

impl Knockout {
    pub const FORMAT: Format = Format {
        cars: 6,
        seconds: Some([90; 4]),
        handling: Handling::Brawl,
    };

    pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
        if !field.setup.practice {
            field
                .state
                .actors
                .iter_mut()
                .for_each(|actor| actor.lives = Some(LIVES));
        }
        Ok(Self {
            out_at: vec![None; field.setup.cars],
            waves: 0,
        })
    }

    fn cars_left(&self) -> usize {
        self.out_at.iter().filter(|out| out.is_none()).count()
    }

    /// Ticks from the start to the next wave, if there is one to come.
    fn next_wave(&self, field: &Field) -> Option<u32> {
        let along = self.waves as f32 / (WAVES - 1) as f32;
        let share = SHRINKING.0 + (SHRINKING.1 - SHRINKING.0) * along;
        let limit = field.setup.time_limit().filter(|_| self.waves < WAVES)?;
        Some(ticks(limit as f32 * share))
    }
}

impl Rules for Knockout {
    fn tick(&mut self, field: &mut Field) {
        field.for_each_event(|field, event| {
            if let Event::KnockedOut {
                car, lives_left: 0, ..
            } = event
            {
                self.out_at[car].get_or_insert(field.state.tick);
            }
        });
        if self
            .next_wave(field)
            .is_some_and(|due| field.elapsed() >= due)
            && !field.state.over
        {
            self.waves += 1;
            floor::shrink(field, self.waves as f32 / WAVES as f32);
        }
    }

    fn is_decided(&self, field: &Field) -> bool {
        let player_out = field.is_human(field.player()) && self.out_at[field.player()].is_some();
        player_out || self.cars_left() < field.setup.cars.min(2)
    }

    /// Survivors by lives and then score, above the fallen in the order that they lasted.
    fn merit(&self, field: &Field, car: BodyId) -> Merit {
        let actor = field.actor(car);
        match self.out_at[car] {
            Some(tick) => (0, tick.into()),
            None => (actor.lives.unwrap_or(LIVES).into(), actor.score.into()),
        }
    }

    fn headline(&self, field: &Field) -> Headline {
        let cars_left = self.cars_left() as u32;
        let lives = field.actor(field.player()).lives;
        lives.map_or(Headline::None, |left| Headline::Lives {
            left,
            of: LIVES,
            cars_left,
        })
    }

    fn fits(&self, field: &Field) -> bool {
        self.out_at.len() == field.setup.cars
    }
}
