//! Thins one seat's steering, so that a recording stays small however fast the screen reports a
//! moving finger.

use crate::game::field::command::Command;

/// Steering is taken at most once in this many ticks.
const INTERVAL: u32 = 3;

#[derive(Clone, Copy, Default)]
pub struct Throttle {
    waiting: Option<Command>,
    /// The first tick at which more may be taken.
    opens_at: u32,
}

impl Throttle {
    /// Says whether this steering may be taken now. If not it waits, and the latest wins.
    pub fn admit(&mut self, steering: Command, tick: u32) -> bool {
        let is_open = tick >= self.opens_at;
        if is_open {
            self.opens_at = tick + INTERVAL;
        }
        self.waiting = (!is_open).then_some(steering);
        is_open
    }

    pub fn take_waiting(&mut self) -> Option<Command> {
        self.waiting.take()
    }
}
