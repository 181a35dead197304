//! Thins one seat's steering, so that a recording stays small however fast the screen reports a
//! moving finger.

use crate::game::field::command::Command;

#[derive(Clone, Copy)]
pub struct Throttle {
    interval: u32,
    waiting: Option<Command>,
    /// The first tick at which more may be taken.
    opens_at: u32,
}

impl Throttle {
    /// Steering is taken at most once in this many ticks.
    pub fn every(interval: u32) -> Self {
        Self {
            interval,
            waiting: None,
            opens_at: 0,
        }
    }

    /// Says whether this steering may be taken now. If not it waits, and the latest wins.
    pub fn admit(&mut self, steering: Command, tick: u32) -> bool {
        let is_open = tick >= self.opens_at;
        if is_open {
            self.opens_at = tick + self.interval;
        }
        self.waiting = (!is_open).then_some(steering);
        is_open
    }

    pub fn take_waiting(&mut self) -> Option<Command> {
        self.waiting.take()
    }
}
