//! Passes each event on once, however often its tick is run.

use std::collections::VecDeque;

use crate::game::field::event::{Event, EventId};
use crate::game::simulation::Simulation;

/// The events that are remembered: many seconds of any match but a crowd's.
const MEMORY: usize = 2048;

/// The events that have yet to be seen and heard.
pub struct News {
    fresh: Vec<Event>,
    told: VecDeque<EventId>,
    /// The furthest that the match has been.
    latest_tick: u32,
}

impl News {
    pub fn new(simulation: &Simulation) -> Self {
        Self {
            fresh: Vec::with_capacity(simulation.field.events.capacity()),
            told: VecDeque::with_capacity(MEMORY),
            latest_tick: 0,
        }
    }

    /// Takes in the tick that has just been run.
    pub fn gather(&mut self, simulation: &Simulation) {
        let tick = simulation.tick();
        let is_rerun = tick <= self.latest_tick;
        let is_fresh = |event: &&Event| !is_rerun || !self.told.contains(&event.id(tick));
        self.fresh.clear();
        self.fresh
            .extend(simulation.events().iter().filter(is_fresh));
        for event in &self.fresh {
            if self.told.len() == MEMORY {
                self.told.pop_front();
            }
            self.told.push_back(event.id(tick));
        }
        self.latest_tick = self.latest_tick.max(tick);
    }

    /// Those of that tick's events that no earlier run of it had.
    pub fn fresh(&self) -> &[Event] {
        &self.fresh
    }
}
