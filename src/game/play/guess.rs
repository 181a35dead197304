//! A match over a network, as one seat expects it to have gone.
//!
//! The match proper runs only the ticks that the umpire has settled. The guess runs on from there to
//! the present, with the seat's own commands and whatever else is known, and runs those ticks again
//! whenever it learns of an order in them.

use glam::Vec3;

use super::Match;
use super::journal::{Entry, Timed};
use super::news::News;
use super::throttle::Throttle;
use super::umpire::Ruling;
use crate::game::base::time::ticks;
use crate::game::field::command::{Command, Order};
use crate::game::setup::SeatId;
use crate::game::simulation::{SavePoint, Simulation};

/// It stops when it is this far past the last settled tick, and skips to that when this far short.
const REACH: u32 = ticks(1.5);
/// With more than this to run or to keep, a snapshot is the quicker way.
const MOST_TICKS: u32 = ticks(20.0);
const MOST_ORDERS: usize = 8192;
/// Steering is sent half as often as a match takes it, since all the others run it again.
const STEERING_TICKS: u32 = 6;

pub struct Guess {
    seat: SeatId,
    shown: Simulation,
    scratch: SavePoint,
    /// The tick that the clock shows, with its fraction.
    due: f64,
    /// The umpire's orders and hashes that the match proper has yet to reach.
    coming: Vec<Timed>,
    marks: Vec<(u32, u64)>,
    settled: u32,
    /// The seat's commands that the umpire has yet to pass back, and those yet to be sent.
    unanswered: Vec<Timed>,
    unsent: Vec<Timed>,
    throttle: Throttle,
    /// Whether a tick that it has run is now known to have gone otherwise.
    is_stale: bool,
    is_astray: bool,
    jumps: Vec<Vec3>,
}

impl Guess {
    pub fn new(played: &Match, seat: SeatId, coming: Vec<Timed>) -> Self {
        Self {
            seat,
            shown: played.twin(),
            scratch: played.save_point(),
            due: played.tick().into(),
            coming,
            marks: Vec::new(),
            settled: played.tick(),
            unanswered: Vec::new(),
            unsent: Vec::new(),
            throttle: Throttle::every(STEERING_TICKS),
            is_stale: false,
            is_astray: false,
            jumps: Vec::new(),
        }
    }

    /// The match proper has been replaced by a snapshot of itself.
    pub fn start_over(&mut self, played: &Match, coming: Vec<Timed>) {
        (self.coming, self.settled) = (coming, played.tick());
        (self.is_stale, self.is_astray) = (true, false);
        self.marks.clear();
        self.unanswered.clone_from(&self.unsent);
    }

    pub fn seat(&self) -> SeatId {
        self.seat
    }

    pub fn shown(&self) -> &Simulation {
        &self.shown
    }

    /// Whether the match proper has left the umpire's, so that only a snapshot can mend it.
    pub fn is_astray(&self) -> bool {
        self.is_astray
    }

    /// How far the latest step moved each body by running ticks again. Empty if it ran none.
    pub fn jumps(&self) -> &[Vec3] {
        &self.jumps
    }

    /// Gives the seat's command, which the next tick obeys.
    pub fn command(&mut self, command: Command) {
        if !self.shown.allows(self.seat, command) {
            return;
        }
        if !command.is_steering() {
            // Steering that came first is obeyed first.
            let waiting = self.throttle.take_waiting();
            waiting.into_iter().for_each(|it| self.give(it));
        } else if !self.throttle.admit(command, self.shown.tick()) {
            return;
        }
        self.give(command);
    }

    fn give(&mut self, command: Command) {
        let order = Timed {
            tick: self.shown.tick().max(self.settled),
            entry: Entry::of(Order::Command(self.seat, command)),
        };
        self.unanswered.push(order);
        self.unsent.push(order);
    }

    pub fn take_unsent(&mut self) -> impl Iterator<Item = Timed> {
        self.unsent.drain(..)
    }

    pub fn hear(&mut self, played: &Match, ruling: Ruling) {
        let (settled, _) = ruling.settled.unwrap_or((self.settled, 0));
        self.is_astray |= !(self.settled..=played.tick() + MOST_TICKS).contains(&settled)
            || self.coming.len() + self.marks.len() + ruling.orders.len() > MOST_ORDERS;
        if self.is_astray {
            return;
        }
        for order in ruling.orders {
            // They come back in order, so any before it never arrived.
            let own = self
                .unanswered
                .iter()
                .position(|it| it.entry == order.entry);
            let guessed = own
                .and_then(|index| self.unanswered.drain(..=index).next_back())
                .map(|it| it.tick);
            self.is_stale |= own > Some(0);
            let earliest = guessed.unwrap_or(order.tick).min(order.tick);
            self.is_stale |= guessed != Some(order.tick) && earliest < self.shown.tick();
            self.coming.push(order);
        }
        self.marks.extend(ruling.settled);
        self.settled = settled;
        // A command that missed its tick will get the first that is still open, at best.
        for late in self.unanswered.iter_mut().filter(|it| it.tick < settled) {
            (late.tick, self.is_stale) = (settled, true);
        }
    }

    /// Says what tick the clock shows.
    pub fn aim_for(&mut self, tick: f64) {
        self.due = tick
            .max(self.settled.into())
            .min((self.settled + REACH).into());
    }

    pub fn is_tick_due(&self) -> bool {
        self.shown.tick() < self.due as u32
    }

    /// How far the picture lies from the last tick but one towards the last.
    pub fn blend(&self) -> f32 {
        (self.due - f64::from(self.shown.tick())).clamp(0.0, 1.0) as f32
    }

    /// Runs one more tick, after any that must be run again. `watch` is shown every one of them.
    pub fn step(
        &mut self,
        played: &mut Match,
        news: &mut News,
        mut watch: impl FnMut(&Simulation),
    ) {
        if let Some(steering) = self.throttle.take_waiting() {
            self.command(steering);
        }
        self.jumps.clear();
        if self.settled > self.shown.tick() + REACH {
            self.settle(played, self.settled);
        }
        let mut run_tick = |guess: &mut Self| {
            let tick = guess.shown.tick();
            for entry in Timed::due(&guess.coming, tick).chain(Timed::due(&guess.unanswered, tick))
            {
                guess.shown.obey(entry.order());
            }
            guess.shown.step();
            news.gather(&guess.shown);
            watch(&guess.shown);
        };
        if std::mem::take(&mut self.is_stale) || played.tick() > self.shown.tick() {
            let present = self.shown.tick();
            self.jumps
                .extend(self.shown.world().bodies.iter().map(|it| -it.position));
            played.save(&mut self.scratch);
            self.shown.load(&self.scratch);
            while self.shown.tick() < present {
                run_tick(self);
            }
            for (jump, body) in self.jumps.iter_mut().zip(&self.shown.world().bodies) {
                *jump += body.position;
            }
        }
        run_tick(self);
        // Not beyond what has been shown, or the events between would never be.
        self.settle(played, self.shown.tick());
    }

    fn settle(&mut self, played: &mut Match, last: u32) {
        let reached = self.marks.partition_point(|&(tick, _)| tick <= last);
        for (tick, hash) in self.marks.drain(..reached) {
            while played.tick() < tick {
                Timed::due(&self.coming, played.tick()).for_each(|it| played.enter(it));
                played.step();
            }
            self.is_astray |= played.hash() != hash;
        }
        self.coming.retain(|it| it.tick >= played.tick());
    }
}
