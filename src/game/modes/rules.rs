//! What a mode decides, and the words that it answers in.
//!
//! Every question is about one car, so no mode knows who is watching. Once the match is over, the
//! answers about standing must no longer change: the result is worked out from them when it is wanted.

use std::cmp::Ordering;

use glam::Vec3;

use crate::game::field::Field;
use crate::game::field::command::Command;
use crate::game::setup::tuning::Amendment;
use crate::physics::BodyId;

/// What the mode wants of a driver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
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

/// How a match stands or ended for a car's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
}

impl From<Ordering> for Verdict {
    fn from(against_the_best_rival: Ordering) -> Self {
        match against_the_best_rival {
            Ordering::Greater => Self::Won,
            Ordering::Equal => Self::Drawn,
            Ordering::Less => Self::Lost,
        }
    }
}

/// A sort key for the standings: the greater is the better.
pub type Merit = (i64, i64);

/// The figures that a car is ranked by. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Record {
    Score(u32),
    Survived {
        lives: u8,
        score: u32,
    },
    OutAfter(f32),
    Held(f32),
    /// Its side's.
    Goals(u32),
    Finished(f32),
    Checkpoints {
        passed: u32,
        of: u32,
    },
}

/// The mode's own figure on the scoreboard.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Headline {
    #[default]
    None,
    Lives {
        left: u8,
        of: u8,
    },
    /// Whole seconds for which the car has held the prize, and the best of the others has.
    Held {
        holding: bool,
        ours: u32,
        best_rival: u32,
    },
    /// The car's side first.
    Goals([u32; 2]),
    Progress {
        done: u32,
        of: u32,
    },
    Table(TableState),
    /// `foes` counts those yet to come.
    Wave {
        lives: u8,
        foes: u32,
    },
}

/// How a table stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableState {
    pub sunk: u8,
    pub of: u8,
    /// The shots that count, with one more for each foul.
    pub shots: u32,
    /// Every shot made, those taken back included.
    pub strokes: u32,
    pub is_rolling: bool,
    pub can_strike: bool,
    pub can_undo: bool,
    pub is_hinted: bool,
    /// The power that the hint asks for.
    pub hint: Option<f32>,
    /// The power of the shot from here that was taken back.
    pub tried: Option<f32>,
}

/// Where a car should be heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guide {
    pub point: Vec3,
    /// The zone to light up, if it leads to one.
    pub zone: Option<usize>,
    /// Whether it leads to the way out, with the work done.
    pub is_exit: bool,
}

impl From<Vec3> for Guide {
    fn from(point: Vec3) -> Self {
        Self {
            point,
            zone: None,
            is_exit: false,
        }
    }
}

pub trait Rules {
    /// Runs after each step of the physics, with that step's events in the field.
    fn tick(&mut self, field: &mut Field);

    /// Whether a seat may give its car this command now. One that is refused has no effect at all.
    fn allows(&self, _field: &Field, _car: BodyId, _command: Command) -> bool {
        true
    }

    /// Whether the match is over, whatever the clock says and whether or not there is one.
    fn is_decided(&self, _field: &Field) -> bool {
        false
    }

    /// How well a car is doing.
    fn merit(&self, field: &Field, car: BodyId) -> Merit {
        (field.actor(car).score.into(), 0)
    }

    /// The result if the match ended now. Unless a mode says otherwise, the best car wins.
    fn verdict(&self, field: &Field, car: BodyId) -> Verdict {
        let rivals = field.cars().filter(|&other| other != car);
        let best_rival = rivals.map(|other| self.merit(field, other)).max();
        Some(self.merit(field, car)).cmp(&best_rival).into()
    }

    /// A car's place, from 1. Cars that are level share one.
    fn place(&self, field: &Field, car: BodyId) -> u32 {
        let own = self.merit(field, car);
        let merits = field.cars().map(|other| self.merit(field, other));
        match field.tuning().has(Amendment::SharedPlaces) {
            true => 1 + merits.filter(|&merit| merit > own).count() as u32,
            false => merits.filter(|&merit| merit >= own).count() as u32,
        }
    }

    /// What its place rests on, as a table of results shows it.
    fn record(&self, field: &Field, car: BodyId) -> Record {
        Record::Score(field.actor(car).score)
    }

    /// The ticks that a car took to complete the mode's task, once it has.
    fn completed_in(&self, field: &Field, car: BodyId) -> Option<u32> {
        let won = self.is_decided(field) && self.verdict(field, car) == Verdict::Won;
        field.state.ended_after.filter(|_| won)
    }

    /// Whether only a car that completes the task can earn a medal.
    fn must_complete(&self) -> bool {
        false
    }

    /// Whether a car has done anything towards its result.
    fn took_part(&self, field: &Field, car: BodyId) -> bool {
        field.actor(car).score > 0
    }

    fn headline(&self, _field: &Field, _car: BodyId) -> Headline {
        Headline::None
    }

    fn guide(&self, _field: &Field, _car: BodyId) -> Option<Guide> {
        None
    }

    /// What a computer driver should be trying to do, if its next decision takes effect
    /// `horizon` seconds from now.
    fn advise(&self, _field: &Field, _car: BodyId, _horizon: f32) -> Intent {
        Intent::Fight
    }

    /// Carries out a seat's command if it is the mode's own affair, and says whether it was.
    fn obey(&mut self, _field: &mut Field, _car: BodyId, _command: Command) -> bool {
        false
    }

    /// Whether a field read from a file has the bodies that the mode counts on.
    fn fits(&self, _field: &Field) -> bool {
        true
    }
}
