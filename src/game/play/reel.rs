//! A replay that can be wound to any moment. A scout runs through it once, a little in each frame,
//! leaving save points and noting the big moments.

use super::recording::{Recording, Replay, ReplayError};
use crate::game::base::time::ticks;
use crate::game::field::event::Event;
use crate::game::simulation::{SavePoint, Simulation};

/// Ticks between save points, unless that would make more than so many.
const INTERVAL: u32 = ticks(1.5);
const MOST_POINTS: u32 = 100;
/// The scout's work in one frame, as ticks times bodies.
const STRIDE: usize = 1500;
/// A hit of this strength is a moment, and moments within so many ticks are one.
const BIG_HIT: f32 = 0.85;
const TOGETHER: u32 = ticks(1.5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub tick: u32,
    /// Whether it changed how the match stood, as a mere hit does not.
    pub is_decisive: bool,
}

pub struct Reel {
    pub shown: Replay,
    /// Until it has reached the end, or a fault that the shown one will report.
    scout: Option<Replay>,
    interval: u32,
    /// One for each interval, from the first tick.
    points: Vec<SavePoint>,
    moments: Vec<Moment>,
}

impl Reel {
    pub fn new(recording: Recording) -> Result<Self, ReplayError> {
        let shown = recording.replay()?;
        Ok(Self {
            scout: Some(shown.twin()),
            interval: INTERVAL.max(shown.summary.end.tick / MOST_POINTS),
            points: vec![shown.simulation.save_point()],
            moments: Vec::new(),
            shown,
        })
    }

    /// In ticks.
    pub fn length(&self) -> u32 {
        self.shown.summary.end.tick
    }

    /// Those found so far, in order.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// Whether winding to this tick would be quick.
    pub fn has_scouted(&self, tick: u32) -> bool {
        self.scout
            .as_ref()
            .is_none_or(|it| it.simulation.tick() >= tick)
    }

    /// Does one frame's scouting.
    pub fn scout(&mut self) {
        (0..STRIDE.div_ceil(self.shown.simulation.actors().len()))
            .for_each(|_| self.scout_a_tick());
    }

    /// Goes to a tick, or as near to it as has been scouted.
    pub fn wind_to(&mut self, tick: u32) -> Result<(), ReplayError> {
        let index = (tick / self.interval).min(self.points.len() as u32 - 1);
        let from = index * self.interval;
        let tick = tick.min(from + self.interval);
        if !(from..=tick).contains(&self.shown.simulation.tick()) {
            self.shown.load(&self.points[index as usize]);
        }
        while self.shown.simulation.tick() < tick && self.shown.step()? {}
        Ok(())
    }

    fn scout_a_tick(&mut self) {
        self.scout.take_if(|scout| scout.step() != Ok(true));
        let Some(Replay { simulation, .. }) = &self.scout else {
            return;
        };
        if simulation.tick().is_multiple_of(self.interval) {
            self.points.push(simulation.save_point());
        }
        match (moment(simulation), self.moments.last_mut()) {
            (Some(new), Some(last)) if new.tick - last.tick < TOGETHER => {
                last.is_decisive |= new.is_decisive
            }
            (new, _) => self.moments.extend(new),
        }
    }
}

fn moment(game: &Simulation) -> Option<Moment> {
    let weigh = |event: &Event| match *event {
        Event::Struck { strength, .. } if strength >= BIG_HIT => Some(false),
        Event::Parried { .. } | Event::LivewireTaken { .. } => Some(false),
        Event::KnockedOut { .. }
        | Event::Goal { .. }
        | Event::Pocketed { .. }
        | Event::Penned { .. }
        | Event::Checkpoint { .. } => Some(true),
        _ => None,
    };
    let is_decisive = game.events().iter().filter_map(weigh).max()?;
    Some(Moment {
        tick: game.tick(),
        is_decisive,
    })
}
