//! The one true run of a match over a network.
//!
//! Every player runs on the same clock, and the umpire runs a little behind it. A command that
//! arrives within that grace counts from the tick at which it was given, so being near the umpire
//! is no advantage.

use serde::{Deserialize, Serialize};

use super::journal::{Entry, Timed};
use super::snapshot::Snapshot;
use crate::game::base::time::ticks;
use crate::game::field::command::{Command, Order};
use crate::game::setup::{MAX_SEATS, SeatId, Setup, SetupError};
use crate::game::simulation::Simulation;

const GRACE: u32 = ticks(0.2);
/// How far ahead of the umpire's clock a player's may be.
const EARLIEST: u32 = ticks(0.25);
/// Ticks are settled this many at a time.
const STRIDE: u32 = 6;
/// For how long the cars roll on after the end.
const AFTERMATH: u32 = ticks(2.0);

/// What has been decided since the last one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub orders: Vec<Timed>,
    /// No more orders will come before this tick, and this is the hash there.
    pub settled: Option<(u32, u64)>,
}

pub struct Umpire {
    simulation: Simulation,
    /// Orders for ticks that have yet to be run, as they came.
    coming: Vec<Timed>,
    /// The tick of each seat's latest order, which its next may not come before.
    latest: [u32; MAX_SEATS],
    ruling: Ruling,
}

impl Umpire {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Ok(Self {
            simulation: Simulation::new(setup)?,
            coming: Vec::new(),
            latest: [0; MAX_SEATS],
            ruling: Ruling::default(),
        })
    }

    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// Takes a seat's order, if it is a command for its own car.
    pub fn hear(&mut self, seat: SeatId, order: Timed) {
        let is_proper = match order.entry.order() {
            // A number that a 32-bit guest could not read must not be passed on.
            Order::Command(_, Command::Select(body))
                if body >= self.simulation.setup().most_bodies() =>
            {
                false
            }
            Order::Command(own, _) => own == seat,
            _ => false,
        };
        if is_proper {
            self.add(seat, order);
        }
    }

    /// Has a computer take a seat's wheel from now, or give it back.
    pub fn stand_in(&mut self, seat: SeatId, is_driving: bool) {
        let entry = Entry::of(Order::StandIn { seat, is_driving });
        let tick = self.simulation.tick() + if is_driving { GRACE } else { 0 };
        self.add(seat, Timed { tick, entry });
    }

    fn add(&mut self, seat: SeatId, order: Timed) {
        if self.is_finished() {
            return;
        }
        let (now, latest) = (self.simulation.tick(), &mut self.latest[seat.index()]);
        *latest = order.tick.min(now + GRACE + EARLIEST).max(now).max(*latest);
        let order = Timed {
            tick: *latest,
            ..order
        };
        self.coming.push(order);
        self.ruling.orders.push(order);
    }

    /// Runs the ticks whose grace is over when the players' clock shows `tick`.
    pub fn rule(&mut self, tick: u32) -> Option<Ruling> {
        let last = tick.saturating_sub(GRACE) / STRIDE * STRIDE;
        let mut ruling = std::mem::take(&mut self.ruling);
        let first = self.simulation.tick();
        while self.simulation.tick() < last && !self.is_finished() {
            for entry in Timed::due(&self.coming, self.simulation.tick()) {
                self.simulation.obey(entry.order());
            }
            self.simulation.step();
        }
        let now = self.simulation.tick();
        self.coming.retain(|it| it.tick >= now);
        ruling.settled = (now > first).then(|| (now, self.simulation.hash()));
        (ruling != Ruling::default()).then_some(ruling)
    }

    pub fn is_finished(&self) -> bool {
        let ended_after = self.simulation.field.state.ended_after;
        ended_after.is_some_and(|it| self.simulation.elapsed() >= it + AFTERMATH)
    }

    /// All that a player needs in order to go on from the latest ruling.
    pub fn snapshot(&self) -> (Snapshot, Vec<Timed>) {
        (Snapshot::of(&self.simulation), self.coming.clone())
    }
}
