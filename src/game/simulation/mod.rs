//! A match and nothing else: orders go in, ticks are run, and any moment can be saved and gone
//! back to. It has no clock, thread or file, and once it is set up it never allocates.

pub mod forecast;
pub mod standing;
pub mod status;
pub mod viewer;
mod waves;

use std::cmp::Reverse;
use std::sync::Arc;

use super::base::digest;
use super::base::storable::{Invalid, Storable};
use super::base::time::seconds;
use super::drivers;
use super::field::Field;
use super::field::actor::Actor;
use super::field::command::{Command, Order};
use super::field::event::Event;
use super::field::item::Item;
use super::field::state::{BlockState, State};
use super::mechanics::{combat, drive, falls, floor, lineup, obey, pockets, powers, shot};
use super::modes::Mode;
use super::modes::rules::Rules;
use super::setup::format::Handling;
use super::setup::tuning::Enemy;
use super::setup::{SeatId, Setup, SetupError};
use crate::arena::Arena;
use crate::physics::{self, BodyId, TICK_RATE, World};

/// The last seconds on the clock are called out.
const LAST_SECONDS: u32 = 5;

pub struct Simulation {
    pub(super) field: Field,
    pub(super) mode: Mode,
    /// How many of the field's events belong to the last tick. Later ones come from orders given
    /// since, and are shown with the next.
    shown_events: usize,
}

/// One moment of a simulation, kept in memory.
pub struct SavePoint {
    state: State,
    mode: Mode,
    events: Vec<Event>,
    shown_events: usize,
}

impl Simulation {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let mut field = Field::new(setup)?;
        lineup::line_up(&mut field)?;
        let mode = Mode::begin(&mut field)?;
        field.events.clear();
        Ok(Self::of(field, mode))
    }

    /// Goes on from a state that was read from a file.
    pub(super) fn restore(setup: Setup, state: State, mode: Mode) -> Result<Self, Invalid> {
        let mut field = Field::new(setup).map_err(Invalid::new)?;
        field.restore(state)?;
        if mode.id() != field.setup.mode || !mode.rules().fits(&field) {
            return Err(Invalid::new("its state is not that of its mode"));
        }
        Ok(Self::of(field, mode))
    }

    /// The present moment, with room to be saved into again and again.
    pub fn save_point(&self) -> SavePoint {
        let mut point = SavePoint {
            state: self.field.state.clone(),
            mode: self.mode,
            events: Vec::with_capacity(self.field.events.capacity()),
            shown_events: 0,
        };
        point.state.make_room(self.setup().most_bodies());
        self.save(&mut point);
        point
    }

    pub fn save(&self, into: &mut SavePoint) {
        into.state.copy_from(&self.field.state);
        into.events.clone_from(&self.field.events);
        (into.mode, into.shown_events) = (self.mode, self.shown_events);
    }

    /// Goes to the moment that its twin is at.
    fn catch_up_with(&mut self, twin: &Self) {
        self.field.load(&twin.field.state);
        self.field.events.clear();
        (self.mode, self.shown_events) = (twin.mode, 0);
    }

    /// Goes back, or forward, to a moment of the same match.
    pub fn load(&mut self, point: &SavePoint) {
        self.field.load(&point.state);
        self.field.events.clone_from(&point.events);
        (self.mode, self.shown_events) = (point.mode, point.shown_events);
    }

    /// A second one at the same moment.
    pub fn twin(&self) -> Self {
        let mut twin = Self::of(self.field.empty_twin(), self.mode);
        twin.load(&self.save_point());
        twin
    }

    fn of(field: Field, mode: Mode) -> Self {
        Self {
            field,
            mode,
            shown_events: 0,
        }
    }

    /// Whether the seat exists, and the mode lets it give this command now.
    pub fn allows(&self, seat: SeatId, command: Command) -> bool {
        let makes_sense = match command {
            Command::SteerTo(vector) | Command::Bearing(vector) => vector.is_finite(),
            Command::Shoot(way) => way.is_finite() && self.setup().shot().is_some(),
            Command::Respawn => self.field.can.respawn,
            Command::Strike(_) | Command::Undo | Command::Hint => {
                self.field.can.handling == Handling::Roll
            }
            _ => true,
        };
        let seat = self.field.state.seats.get(seat.index());
        makes_sense && seat.is_some_and(|it| self.mode.rules().allows(&self.field, it.car, command))
    }

    /// Carries out an order at once. Any event that it raises is among those of the next tick.
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Command(seat, command) if !self.allows(seat, command) => {}
            Order::Command(seat, command) => {
                let car = self.field.seat_mut(seat).car;
                if !self.mode.rules_mut().obey(&mut self.field, car, command) {
                    obey::obey(&mut self.field, car, command);
                }
            }
            Order::Place(placement) => obey::place(&mut self.field, placement),
            Order::Provoke => self.field.state.provoked = true,
            Order::StandIn { seat, is_driving } => {
                obey::stand_in(&mut self.field, seat, is_driving)
            }
        }
    }

    /// Runs one tick. A match runs on after its end, so that the cars can roll to rest, but its
    /// result no longer changes.
    pub fn step(&mut self) {
        self.advance(drivers::drive);
    }

    fn advance(&mut self, take_wheels: impl FnOnce(&mut Field, &dyn Rules)) {
        let field = &mut self.field;
        field.events.drain(..self.shown_events);
        call_out_time(field);
        let started = field.has_started();
        if started && field.can.contest {
            take_wheels(field, self.mode.rules());
        }
        drive::drive(field);
        move_bodies(field);
        if started {
            run_mechanics(field);
            self.mode.rules_mut().tick(field);
            field.refresh_grid();
        }
        let is_due =
            |field: &Field| field.ticks_left() == Some(0) || self.mode.rules().is_decided(field);
        if field.setup.can_end() && !field.is_over() && is_due(field) {
            field.state.ended_after = Some(field.elapsed());
            field.emit(Event::Ended);
        }
        self.shown_events = field.events.len();
    }

    /// Ticks run so far, the countdown included.
    pub fn tick(&self) -> u32 {
        self.field.state.tick
    }

    /// Ticks since the cars were let go.
    pub fn elapsed(&self) -> u32 {
        self.field.elapsed()
    }

    /// Changes with any simulated value.
    pub fn hash(&self) -> u64 {
        digest::mix(self.field.state.digest(), self.mode.digest())
    }

    /// The same for every moment of one match, and for no other match.
    pub fn identity(&self) -> u64 {
        self.setup().digest()
    }

    pub fn setup(&self) -> &Setup {
        &self.field.setup
    }

    /// The arena in play, which may be the set-up's widened for a crowd.
    pub fn arena(&self) -> &Arc<Arena> {
        &self.field.arena
    }

    pub fn world(&self) -> &World {
        &self.field.state.world
    }

    /// One for each of the world's bodies. The cars that started the match come first.
    pub fn actors(&self) -> &[Actor] {
        self.field.actors()
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.field.events[..self.shown_events]
    }

    /// The pickups and traps on the floor.
    pub fn items(&self) -> &[Item] {
        &self.field.state.items
    }

    /// The kind of a body that is an enemy.
    pub fn enemy(&self, id: BodyId) -> Option<&Enemy> {
        self.field.enemy(id)
    }

    /// The reach of the next pulse with which a car will strike all round it, and the seconds to go.
    pub fn next_threat(&self, car: BodyId) -> Option<(f32, f32)> {
        powers::next_threat(&self.field, car).map(|(reach, ticks)| (reach, seconds(ticks)))
    }

    /// Hits between two cars so far.
    pub fn bounces(&self) -> u64 {
        self.field.state.bounces
    }

    /// One for each of the arena's blocks.
    pub fn block_states(&self) -> &[BlockState] {
        &self.field.state.blocks
    }

    pub fn is_over(&self) -> bool {
        self.field.is_over()
    }

    /// Every car, best first.
    pub fn standings(&self) -> Vec<BodyId> {
        let mut cars: Vec<_> = self.field.cars().collect();
        cars.sort_by_key(|&car| Reverse((self.mode.rules().merit(&self.field, car), car)));
        cars
    }
}

fn move_bodies(field: &mut Field) {
    let state = &mut field.state;
    state.world.step(&field.arena.terrain);
    state.tick = state.tick.saturating_add(1);
    for &event in state.world.events() {
        let is_bounce = matches!(event, physics::Event::Hit { bodies, .. }
            if bodies.iter().all(|&body| state.actors[body].is_car()));
        state.bounces = state.bounces.saturating_add(is_bounce.into());
        field.events.push(Event::Physics(event));
    }
}

fn run_mechanics(field: &mut Field) {
    drive::give_up_at_walls(field);
    pockets::swallow(field);
    if field.can.combat {
        combat::judge_hits(field);
        shot::follow(field);
    }
    // Practice must not use up its cushions.
    if field.can.wear && !field.setup.practice {
        floor::wear(field);
        field.refresh_grid();
    }
    if field.can.knockouts {
        falls::knock_out_and_return(field);
    }
    if field.can.pickups {
        powers::run(field);
    }
}

fn call_out_time(field: &mut Field) {
    let whole_seconds = |ticks: u32| ticks.is_multiple_of(TICK_RATE).then_some(ticks / TICK_RATE);
    let until_start = field.start_tick().checked_sub(field.state.tick);
    if let Some(seconds) = until_start
        .filter(|_| field.start_tick() > 0)
        .and_then(whole_seconds)
    {
        field.emit(Event::Countdown {
            seconds: seconds as u8,
        });
    } else if let Some(seconds @ 1..=LAST_SECONDS) = field.ticks_left().and_then(whole_seconds)
        && field.has_started()
        && !field.is_over()
    {
        field.emit(Event::TimeRunningOut {
            seconds: seconds as u8,
        });
    }
}
