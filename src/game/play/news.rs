//! Passes each event on once, however often its tick is run.

use std::collections::VecDeque;

use crate::game::base::time::ticks;
use crate::game::field::event::{Event, EventId};
use crate::game::simulation::Simulation;

/// The events that are remembered: many seconds of any match but a crowd's.
const MEMORY: usize = 2048;

/// The events that have yet to be seen and heard.
pub struct News {
    fresh: Vec<Event>,
    /// Those of the ticks that stand, in order.
    told: VecDeque<EventId>,
    /// Those of ticks that were taken back, which have not happened again.
    undone: Vec<EventId>,
    /// The last one taken in.
    tick: u32,
}

impl News {
    /// Late orders move a hit. One that comes again within this many ticks is the same hit.
    pub const DRIFT: u32 = ticks(0.75);

    pub fn new(simulation: &Simulation) -> Self {
        Self {
            fresh: Vec::with_capacity(simulation.field.events.capacity()),
            told: VecDeque::with_capacity(MEMORY),
            undone: Vec::new(),
            tick: 0,
        }
    }

    /// What was fresh has been passed on.
    pub fn turn_the_page(&mut self) {
        self.fresh.clear();
    }

    /// Takes in the tick that has just been run.
    pub fn gather(&mut self, simulation: &Simulation) {
        let tick = simulation.tick();
        if tick <= std::mem::replace(&mut self.tick, tick) {
            let standing = self.told.partition_point(|it| it.tick < tick);
            self.undone.extend(self.told.drain(standing..));
        }
        self.undone.retain(|it| it.tick + Self::DRIFT >= tick);
        for &event in simulation.events() {
            let id = event.id(tick);
            match self.undone_like(&id) {
                Some(index) => _ = self.undone.swap_remove(index),
                None => self.fresh.push(event),
            }
            if self.told.len() == MEMORY {
                self.told.pop_front();
            }
            self.told.push_back(id);
        }
    }

    /// The events since the page was turned that no earlier run had.
    pub fn fresh(&self) -> &[Event] {
        &self.fresh
    }

    fn undone_like(&self, id: &EventId) -> Option<usize> {
        let alike = self
            .undone
            .iter()
            .enumerate()
            .filter(|(_, it)| it.is_like(id));
        let (gap, index) = alike
            .map(|(index, it)| (it.tick.abs_diff(id.tick), index))
            .min()?;
        (gap <= Self::DRIFT).then_some(index)
    }
}
