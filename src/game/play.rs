//! A match in progress, and the order of its tick.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::actor::Actor;
use super::command::Command;
use super::drivers::Drivers;
use super::event::Event;
use super::field::Field;
use super::ghost::Ghost;
use super::journal::{Entry, Journal};
use super::lookahead::Lookahead;
use super::modes::{self, Handling, Mode, Verdict};
use super::objective::Measure;
use super::setup::{Setup, SetupError};
use super::status::{BlockState, Clock, Headline, Outcome, Status};
use super::{combat, control, falls, floor, hash, lineup, time};
use crate::arena::Arena;
use crate::physics::{self, BodyId, TICK_RATE, World};

/// Steering is taken at most once in this many ticks, which keeps a recording small however fast
/// the screen reports a moving finger. A command that comes sooner waits, and the latest wins.
const STEERING_INTERVAL: u32 = 3;
/// The last seconds on the clock are called out.
const LAST_SECONDS: u32 = 5;

/// A race with no more than this many seconds is one against the limit, so its clock counts down.
const TIGHT_LIMIT: u32 = 45;

/// The simulated state that is not the field's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Contest {
    pub mode: Mode,
    pub drivers: Drivers,
    pub outcome: Option<Outcome>,
}

impl Contest {
    /// Becomes `other`, a moment of the same match, in the memory that it already has.
    pub fn copy_from(&mut self, other: &Self) {
        let Self {
            mode,
            drivers,
            outcome,
        } = other;
        self.mode.clone_from(mode);
        self.drivers.copy_from(drivers);
        self.outcome.clone_from(outcome);
    }
}

pub struct Match {
    pub(super) field: Field,
    pub(super) contest: Contest,
    pub(super) journal: Journal,
    /// How many of the field's events belong to the last tick. Later ones come from commands
    /// given since, and are shown with the next.
    pub(super) shown_events: usize,
    /// Steering that is waiting for its turn, and the first tick at which it may be taken.
    steering: (Option<Command>, u32),
    pub(super) lookahead: Option<Lookahead>,
}

impl Match {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let mut field = Field::new(setup);
        let drivers = Drivers::new(lineup::line_up(&mut field)?);
        let mode = Mode::begin(&mut field)?;
        field.events.clear();
        Ok(Self::assemble(
            field,
            Contest {
                mode,
                drivers,
                outcome: None,
            },
            Journal::default(),
        ))
    }

    pub(super) fn assemble(field: Field, contest: Contest, journal: Journal) -> Self {
        Self {
            field,
            contest,
            journal: journal.with_room(),
            shown_events: 0,
            steering: (None, 0),
            lookahead: None,
        }
    }

    /// Says whether a crowd's ticks may be run ahead on a second thread. Play is the same either way.
    pub fn look_ahead(&mut self, allowed: bool) {
        self.lookahead = allowed.then(|| Lookahead::start(self)).flatten();
    }

    /// Carries out one of the player's commands at once, and records it. Any event that it raises
    /// is among those of the next tick.
    pub fn apply(&mut self, command: Command) {
        if let Command::SteerTo(vector) | Command::Bearing(vector) = command {
            if !vector.is_finite() {
                return;
            }
            if self.tick() < self.steering.1 {
                self.steering.0 = Some(command);
                return;
            }
            self.steering = (None, self.tick() + STEERING_INTERVAL);
        } else if let Some(steering) = self.steering.0.take() {
            self.carry_out(Entry::new(steering));
        }
        self.carry_out(Entry::new(command));
    }

    /// Records and obeys a command, in the rounded form in which it is recorded.
    pub(super) fn carry_out(&mut self, entry: Entry) {
        self.close_journal_if_full();
        if let Some(lookahead) = &mut self.lookahead {
            lookahead.disturb();
        }
        self.journal.write(self.tick(), entry);
        let (player, field) = (self.player(), &mut self.field);
        match entry.command() {
            Command::Respawn => self.contest.mode.rules_mut().respawn(field, player),
            Command::Provoke => self.contest.drivers.provoke(),
            command => control::obey(field, player, command),
        }
    }

    /// Applies the player's commands and runs one tick. A match runs on after its end, so that
    /// the cars can roll to rest, but its outcome no longer changes.
    pub fn step(&mut self, commands: &[Command]) {
        let waiting = self.steering.0.take();
        for command in waiting.into_iter().chain(commands.iter().copied()) {
            self.apply(command);
        }
        let lookahead = self.lookahead.take();
        self.lookahead = lookahead.and_then(|mut ahead| ahead.run_tick(self).map(|()| ahead));
        if self.lookahead.is_none() {
            self.run_tick();
        }
        if self.tick().is_multiple_of(TICK_RATE) && self.journal.is_open() {
            self.journal.write_checkpoint(self.hash());
            self.close_journal_if_full();
        }
    }

    pub(super) fn run_tick(&mut self) {
        self.field.events.drain(..self.shown_events);
        self.call_out_time();
        self.simulate();
        self.judge();
        self.shown_events = self.field.events.len();
    }

    fn simulate(&mut self) {
        let (field, Contest { mode, drivers, .. }) = (&mut self.field, &mut self.contest);
        let started = field.has_started();
        if started {
            drivers.drive(field, mode.rules());
        }
        control::drive(field);
        let state = &mut field.state;
        state.world.step(&field.arena.terrain);
        state.tick = state.tick.saturating_add(1);
        for &event in state.world.events() {
            state.bounces += u64::from(matches!(event, physics::Event::Hit { bodies, .. }
                if bodies.iter().all(|&body| body < field.setup.cars)));
            field.events.push(Event::Physics(event));
        }
        if !started {
            return;
        }
        control::give_up_at_walls(field);
        if field.handling != Handling::FreePlay {
            combat::judge_hits(field);
            floor::wear(field);
            field.chart.refresh(&field.arena, &field.state.blocks);
        }
        if field.handling == Handling::Brawl {
            falls::tend(field);
        }
        mode.rules_mut().tick(field);
        field.chart.refresh(&field.arena, &field.state.blocks);
    }

    fn call_out_time(&mut self) {
        let field = &mut self.field;
        let whole_seconds =
            |ticks: u32| ticks.is_multiple_of(TICK_RATE).then_some(ticks / TICK_RATE);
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
            && !field.state.over
        {
            field.emit(Event::TimeRunningOut {
                seconds: seconds as u8,
            });
        }
    }

    /// Ends the match if it is decided or out of time.
    fn judge(&mut self) {
        let (field, rules) = (&self.field, self.contest.mode.rules());
        let Some(left) = field.ticks_left().filter(|_| !field.state.over) else {
            return;
        };
        if left > 0 && !rules.is_decided(field) {
            return;
        }
        let (player, verdict) = (self.player(), rules.verdict(field));
        let measured = self.measured(
            rules.is_decided(field)
                && (verdict == Verdict::Won || field.handling == Handling::Race),
        );
        let medal = field
            .setup
            .objective
            .zip(measured)
            .and_then(|(goal, value)| goal.medal(value));
        let won = field
            .setup
            .objective
            .map_or(verdict == Verdict::Won, |_| medal.is_some());
        self.contest.outcome = Some(Outcome {
            won,
            drawn: verdict == Verdict::Drawn && !won,
            place: rules.place(field, player),
            score: field.actor(player).score,
            seconds: time::seconds(field.elapsed()),
            measured,
            medal,
            tally: field.actor(player).tally,
            standings: modes::standings(rules, field),
        });
        self.field.state.over = true;
        self.field.emit(Event::Ended { won });
    }

    /// The value of the objective's measure. A time counts only if the task was `done`.
    fn measured(&self, done: bool) -> Option<u32> {
        let (field, rules) = (&self.field, self.contest.mode.rules());
        let actor = field.actor(self.player());
        let lead = || match rules.headline(field) {
            Headline::Goals([ours, theirs]) => ours.saturating_sub(theirs),
            _ => 0,
        };
        // A place or a lead that others earned for the player is worth no medal.
        let took_part = rules.took_part(field, self.player());
        let tally = &actor.tally;
        if rules.must_finish() && !done {
            return None;
        }
        Some(match field.setup.objective?.measure {
            Measure::Place => took_part.then(|| rules.place(field, self.player()))?,
            Measure::Lead => took_part.then(lead)?,
            Measure::Time => done.then(|| field.elapsed().div_ceil(TICK_RATE))?,
            Measure::Score => actor.score,
            Measure::Knockouts => tally.knockouts,
            Measure::Parries => tally.parries,
            Measure::RearHits => tally.rear_hits,
            Measure::BankShots => tally.bank_shots,
            Measure::DownhillHits => tally.downhill_hits,
            Measure::Steals => tally.steals,
            Measure::Held => tally.held_ticks / TICK_RATE,
            Measure::Bumpers => tally.bumpers,
            Measure::Goals => tally.goals,
            Measure::Squashed => tally.squashed,
        })
    }

    fn close_journal_if_full(&mut self) {
        if self.journal.needs_closing() {
            self.journal.close(self.tick(), self.hash());
        }
    }

    /// How the match stands for the player.
    pub fn status(&self) -> Status {
        let (field, rules, player) = (&self.field, self.contest.mode.rules(), self.player());
        let (actor, outcome) = (field.actor(player), self.outcome());
        let elapsed = outcome.map_or(time::seconds(field.elapsed()), |outcome| outcome.seconds);
        let timed = field
            .setup
            .objective
            .is_some_and(|goal| goal.measure == Measure::Time);
        let until_start = field.start_tick().saturating_sub(self.tick());
        let measured = outcome.map_or_else(|| self.measured(true), |outcome| outcome.measured);
        let ranked = field.setup.cars > 1 && field.ticks_left().is_some();
        Status {
            countdown: (until_start > 0).then(|| until_start.div_ceil(TICK_RATE) as u8),
            clock: match field.setup.time_limit() {
                None => Clock::None,
                Some(limit) if timed || field.handling == Handling::Race && limit > TIGHT_LIMIT => {
                    Clock::Elapsed(elapsed)
                }
                Some(limit) => Clock::Left((limit as f32 - elapsed).max(0.0)),
            },
            headline: rules.headline(field),
            score: actor.score,
            place: ranked.then(|| rules.place(field, player)),
            speed: field.body(player).speed(),
            dash: actor.control.dashes,
            brace: actor.control.brace_readiness(),
            guide: rules.guide(field).filter(|_| outcome.is_none()),
            measured,
            medal: field
                .setup
                .objective
                .zip(measured)
                .and_then(|(goal, value)| goal.medal(value)),
        }
    }

    /// Ticks run so far, the countdown included.
    pub fn tick(&self) -> u32 {
        self.field.state.tick
    }

    /// Changes with any simulated value.
    pub fn hash(&self) -> u64 {
        hash::hash(&(&self.field.state, &self.contest))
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

    /// One for each of the world's bodies, cars first.
    pub fn actors(&self) -> &[Actor] {
        self.field.actors()
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.field.events[..self.shown_events]
    }

    /// The car that the player drives.
    pub fn player(&self) -> BodyId {
        self.field.player()
    }

    /// The car that was last taken over, or the body that the player is locked on to.
    pub fn selected(&self) -> Option<BodyId> {
        self.field.state.selected
    }

    /// The latest point that the player steered to.
    pub fn floor_target(&self) -> Option<Vec3> {
        self.field.state.floor_target
    }

    /// Hits between two cars so far.
    pub fn bounces(&self) -> u64 {
        self.field.state.bounces
    }

    /// One for each of the arena's blocks.
    pub fn block_states(&self) -> &[BlockState] {
        &self.field.state.blocks
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.contest.outcome.as_ref()
    }

    /// The player's run, once it has been finished.
    pub fn ghost(&self) -> Option<&Ghost> {
        self.contest.mode.rules().ghost()
    }
}
