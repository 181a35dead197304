//! A match as it is played: a simulation, and all that surrounds one without changing what it does.

pub mod course;
pub mod ghost;
pub mod guess;
pub mod journal;
mod lookahead;
pub mod news;
pub mod recording;
pub mod reel;
pub mod snapshot;
mod throttle;
pub mod umpire;

use std::ops::Deref;

use super::field::command::Order;
use super::setup::{SeatId, Setup, SetupError};
use super::simulation::Simulation;
use crate::physics::TICK_RATE;
use ghost::Ghost;
use journal::{Entry, Journal, Timed};
use lookahead::Lookahead;
use throttle::Throttle;

const STEERING_TICKS: u32 = 3;

pub struct Match {
    pub(super) simulation: Simulation,
    journal: Journal,
    /// One for each seat.
    throttles: Vec<Throttle>,
    /// Each seat's run so far, in a time trial.
    runs: Vec<Ghost>,
    lookahead: Option<Lookahead>,
}

/// It can be read as a simulation, but is changed only in ways that are recorded.
impl Deref for Match {
    type Target = Simulation;

    fn deref(&self) -> &Simulation {
        &self.simulation
    }
}

impl Match {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let simulation = Simulation::new(setup)?;
        let is_time_trial = simulation.setup().mode.format().can.time_trial;
        let seats = simulation.setup().seat_ids().filter(|_| is_time_trial);
        let runs = seats.map(|seat| Ghost::begin(simulation.viewer(seat)));
        let runs = runs.collect();
        Ok(Self::assemble(simulation, Journal::default(), runs))
    }

    fn assemble(simulation: Simulation, mut journal: Journal, mut runs: Vec<Ghost>) -> Self {
        let setup = simulation.setup();
        journal.make_room(setup.seats.len());
        runs.iter_mut().for_each(|run| run.make_room(setup));
        Self {
            throttles: vec![Throttle::every(STEERING_TICKS); setup.seats.len()],
            simulation,
            journal,
            runs,
            lookahead: None,
        }
    }

    /// Says whether a crowd's ticks may be run ahead on a second thread. Play is the same either way.
    pub fn look_ahead(&mut self, allowed: bool) {
        self.lookahead = allowed.then(|| Lookahead::start(self)).flatten();
    }

    /// Carries out an order and records it: at once, unless it is steering that must wait its turn.
    pub fn apply(&mut self, order: Order) {
        match order {
            Order::Command(seat, command) if !self.allows(seat, command) => return,
            Order::Command(seat, command) if command.is_steering() => {
                let tick = self.tick();
                if !self.throttles[seat.index()].admit(command, tick) {
                    return;
                }
            }
            // Steering that came first is obeyed first.
            Order::Command(seat, _) => self.stop_waiting(seat),
            _ => self.setup().seat_ids().for_each(|it| self.stop_waiting(it)),
        }
        self.carry_out(order);
    }

    pub fn step(&mut self) {
        for seat in self.setup().seat_ids() {
            if let Some(steering) = self.throttles[seat.index()].take_waiting() {
                self.apply(Order::Command(seat, steering));
            }
        }
        let (lookahead, simulation) = (self.lookahead.take(), &mut self.simulation);
        self.lookahead = lookahead.and_then(|mut it| it.step(simulation).map(|()| it));
        if self.lookahead.is_none() {
            simulation.step();
        }
        for (seat, run) in simulation.setup().seat_ids().zip(&mut self.runs) {
            run.follow(simulation.viewer(seat));
        }
        if self.tick().is_multiple_of(TICK_RATE) && self.journal.is_open() {
            self.journal.write_checkpoint(self.hash());
            self.close_journal_if_full();
        }
    }

    /// The order as a match would obey it. Among bumpers, its rounding decides where a shot ends.
    pub fn as_obeyed(order: Order) -> Order {
        Entry::of(order).order()
    }

    /// A seat's run, once it has been finished.
    pub fn ghost(&self, seat: SeatId) -> Option<&Ghost> {
        self.viewer(seat).completed_in()?;
        self.runs.get(seat.index())
    }

    fn stop_waiting(&mut self, seat: SeatId) {
        if let Some(steering) = self.throttles[seat.index()].take_waiting() {
            self.carry_out(Order::Command(seat, steering));
        }
    }

    /// An order is obeyed in the rounded form in which it is recorded, and a replay obeys that too.
    fn carry_out(&mut self, order: Order) {
        self.enter(Entry::of(order));
    }

    /// Every order so far, unless the record has run out of room.
    pub(super) fn entries(&self) -> Option<Vec<Timed>> {
        self.journal.entries().filter(|_| self.journal.is_open())
    }

    pub(super) fn enter(&mut self, entry: Entry) {
        self.close_journal_if_full();
        if let Some(lookahead) = &mut self.lookahead {
            lookahead.disturb();
        }
        self.journal.write(self.tick(), entry);
        self.simulation.obey(entry.order());
    }

    fn close_journal_if_full(&mut self) {
        if self.journal.is_open() && self.journal.is_full(self.throttles.len()) {
            self.journal.close(self.tick(), Some(self.hash()));
        }
    }
}
