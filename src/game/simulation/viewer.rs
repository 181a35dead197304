//! A match as it looks from one seat. The simulation favours no one; status, camera, sound and
//! effects ask a viewer what is "ours".

use std::ops::Deref;

use glam::Vec3;

use super::Simulation;

use super::status::{Clock, Scorecard, Status};
use crate::game::base::time::seconds;
use crate::game::drivers::{self, Banks, Decision};
use crate::game::field::event::Event;
use crate::game::field::state::SeatState;
use crate::game::mechanics::{obey, parking};
use crate::game::modes::rules::{Headline, TableState, Verdict};
use crate::game::setup::objective::{Measure, Medal};
use crate::game::setup::proviso::Proviso;
use crate::game::setup::{Seat, SeatId};
use crate::physics::{BodyId, TICK_RATE};

/// A race with no more than this many seconds is one against the limit, so its clock counts down.
const TIGHT_LIMIT: u32 = 45;
/// Any clock counts down for the last of these seconds, so that no limit comes as a surprise.
const LAST_STRETCH: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    simulation: &'a Simulation,
    seat: SeatId,
    events: &'a [Event],
    is_shared: bool,
    followed: Option<BodyId>,
}

impl Deref for Viewer<'_> {
    type Target = Simulation;

    fn deref(&self) -> &Simulation {
        self.simulation
    }
}

impl Simulation {
    /// The seat must be one of the set-up's.
    pub fn viewer(&self, seat: SeatId) -> Viewer<'_> {
        Viewer {
            simulation: self,
            seat,
            events: self.events(),
            is_shared: false,
            followed: None,
        }
    }
}

impl<'a> Viewer<'a> {
    /// The same viewer, shown only these of the last tick's events.
    pub fn shown(self, events: &'a [Event]) -> Self {
        Self { events, ..self }
    }

    /// Says whether every person in the match is watching this one screen.
    pub fn shared(self, is_shared: bool) -> Self {
        Self { is_shared, ..self }
    }

    /// The same viewer, as if it drove another of the match's cars.
    pub fn following(self, followed: Option<BodyId>) -> Self {
        Self { followed, ..self }
    }

    pub fn is_shared(self) -> bool {
        self.is_shared
    }

    /// Whether somebody at this screen drives this car.
    pub fn is_ours(self, car: BodyId) -> bool {
        car == self.car() || self.is_shared && self.field.is_human(car)
    }

    pub fn events(self) -> &'a [Event] {
        self.events
    }

    /// The match itself, for as long as it lives and not only as long as this viewer does.
    pub fn simulation(self) -> &'a Simulation {
        self.simulation
    }

    pub fn seat(self) -> Seat {
        self.setup().seats[self.seat.index()]
    }

    fn state(self) -> SeatState {
        let own = self.field.state.seats[self.seat.index()];
        self.followed.map_or(own, |car| SeatState {
            car,
            selected: None,
            floor_target: None,
        })
    }

    /// The car that the seat drives.
    pub fn car(self) -> BodyId {
        self.state().car
    }

    /// The car that it last took over, or the body that it is locked on to.
    pub fn selected(self) -> Option<BodyId> {
        self.state().selected
    }

    /// The latest point that it steered to.
    pub fn floor_target(self) -> Option<Vec3> {
        self.state().floor_target
    }

    /// The ticks that its car took to complete the mode's task, once it has.
    pub fn completed_in(self) -> Option<u32> {
        self.mode.rules().completed_in(&self.field, self.car())
    }

    /// The ticks on its clock, which stops when its car completes the task or the match ends.
    pub fn ticks_taken(self) -> u32 {
        let stopped = self.completed_in().or(self.field.state.ended_after);
        stopped.unwrap_or(self.elapsed())
    }

    pub fn status(self) -> Status {
        let (field, rules, car) = (&self.field, self.mode.rules(), self.car());
        let (setup, actor) = (&field.setup, field.actor(car));
        let until_start = field.start_tick().saturating_sub(self.tick());
        let brace_period = parking::brace_period(field, car).max(actor.control.brace_wait);
        Status {
            countdown: (until_start > 0).then(|| until_start.div_ceil(TICK_RATE) as u8),
            clock: self.clock(),
            headline: rules.headline(field, car),
            score: actor.score,
            place: (setup.cars > 1 && setup.can_end()).then(|| rules.place(field, car)),
            speed: field.body(car).speed(),
            dash: actor.control.dashes,
            brace: 1.0 - actor.control.brace_wait as f32 / brace_period as f32,
            can_parry: !parking::is_spent(field, car),
            guide: rules.guide(field, car).filter(|_| !self.is_over()),
            measured: self.measured(),
            medal: self.medal(),
        }
    }

    /// How the match ended for it, once it has.
    pub fn scorecard(self) -> Option<Scorecard> {
        let (field, rules, car) = (&self.field, self.mode.rules(), self.car());
        field.state.ended_after?;
        let (verdict, medal) = (rules.verdict(field, car), self.medal());
        let won = match field.setup.objective {
            Some(_) => medal.is_some(),
            None => verdict == Verdict::Won,
        };
        Some(Scorecard {
            won,
            drawn: verdict == Verdict::Drawn && !won,
            place: rules.place(field, car),
            score: field.actor(car).score,
            seconds: seconds(self.ticks_taken()),
            measured: self.measured(),
            medal,
            tally: field.actor(car).tally,
        })
    }

    /// What a good driver would do in its place, if commands took `lag` seconds to reach the car
    /// and the next ones came `period` seconds after that. It fights only the cars that it `sees`.
    pub fn advice(self, lag: f32, period: f32, sees: &dyn Fn(BodyId) -> bool) -> Decision {
        drivers::advise(
            &self.field,
            self.mode.rules(),
            self.car(),
            lag,
            period,
            sees,
        )
    }

    /// The way that a good driver would aim a dash at this body, `lag` seconds from now.
    pub fn line_to(self, target: BodyId, lag: f32, banks: Banks) -> Option<Vec3> {
        drivers::best_way(&self.field, self.car(), target, lag, banks)
    }

    pub fn table_state(self) -> Option<TableState> {
        match self.mode.rules().headline(&self.field, self.car()) {
            Headline::Table(state) => Some(state),
            _ => None,
        }
    }

    /// Whether its car would dash if it were told to now.
    pub fn can_dash(self) -> bool {
        self.field.has_started() && obey::can_dash(&self.field, self.car())
    }

    fn clock(self) -> Clock {
        let (setup, taken) = (self.setup(), seconds(self.ticks_taken()));
        let is_judged_by_time = setup
            .objective
            .is_some_and(|it| it.measure == Measure::Time);
        let is_race = self.field.can.time_trial;
        match setup.time_limit() {
            Some(limit) if limit as f32 - taken < LAST_STRETCH && self.completed_in().is_none() => {
                Clock::Left((limit as f32 - taken).max(0.0))
            }
            _ if is_judged_by_time => Clock::Elapsed(taken),
            Some(limit) if !is_race || limit <= TIGHT_LIMIT => {
                Clock::Left((limit as f32 - taken).max(0.0))
            }
            _ if is_race => Clock::Elapsed(taken),
            _ => Clock::None,
        }
    }

    fn medal(self) -> Option<Medal> {
        let earned = self.setup().objective?.medal(self.measured()?);
        if self.table_state().is_some_and(|it| it.is_hinted) {
            return earned.min(Some(Medal::Silver));
        }
        if self.setup().proviso() != Some(Proviso::Knockout) {
            return earned;
        }
        let knockouts = self.field.actor(self.car()).tally.knockouts;
        earned.min(Medal::ALL.into_iter().take(knockouts as usize).next_back())
    }

    /// The value of the objective's measure. While the match runs, the task is taken as done.
    fn measured(self) -> Option<u32> {
        let (field, rules, car) = (&self.field, self.mode.rules(), self.car());
        let measure = field.setup.objective?.measure;
        let done = !self.is_over() || self.completed_in().is_some();
        if rules.must_complete() && !done {
            return None;
        }
        let lead = || match rules.headline(field, car) {
            Headline::Goals([ours, theirs])
            | Headline::Held {
                ours,
                best_rival: theirs,
                ..
            } => ours.saturating_sub(theirs),
            _ => 0,
        };
        // A place or a lead that others earned for it is worth no medal.
        let took_part = rules.took_part(field, car);
        let tally = &field.actor(car).tally;
        Some(match measure {
            Measure::Place => took_part.then(|| rules.place(field, car))?,
            Measure::Lead => took_part.then(lead)?,
            Measure::Time => done.then(|| self.ticks_taken().div_ceil(TICK_RATE))?,
            Measure::Score => field.actor(car).score,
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
            Measure::RearShots => tally.rear_shots,
            Measure::DownhillShots => tally.downhill_shots,
            Measure::CushionShots => tally.cushion_shots,
            Measure::Shots => tally.shots,
            Measure::Pickups => tally.pickups,
            Measure::SecondsAhead => lead(),
            Measure::Lives if rules.verdict(field, car) == Verdict::Won => {
                field.actor(car).lives?.into()
            }
            Measure::Lives => 0,
        })
    }
}
