//! A guest with a bot's thumb and no screen, which notes what a player would have seen and heard.

use glam::Vec3;

use crate::cli::tournament::figures::Share;
use crate::game::{Command, Event, Guess, Match, News, Simulation};
use crate::net::Guest;
use crate::physics::{self, BodyId};

/// Seconds between its decisions.
const REACTION: f64 = 0.25;
/// Ticks. Two cars that are heard to hit twice within the first must have hit twice within the second.
const ECHO: u32 = 30;
const LEEWAY: u32 = 150;
/// Metres. A smaller correction is none.
const UNSEEN: f32 = 0.001;

type Hit = (u32, [BodyId; 2]);

#[derive(Default)]
pub struct Notes {
    /// Taps on the floor that the car had taken by the next frame.
    pub answered: Share,
    pub hits_heard: usize,
    pub heard_twice: usize,
    /// How often it saw another car, and the metres of each jump that one made.
    pub sightings: usize,
    pub jumps: Vec<f32>,
    pub strayed: usize,
}

pub struct Round {
    pub played: Match,
    pub guess: Guess,
    news: News,
    /// The hits of the ticks that stand, and those that were heard.
    hits: Vec<Hit>,
    heard: Vec<Hit>,
}

pub struct Player {
    pub guest: Guest,
    pub round: Option<Round>,
    pub notes: Notes,
    /// A suspended app runs no frames.
    pub is_suspended: bool,
    /// Whether its finger never leaves the floor, which sends the most.
    drags: bool,
    target: Option<Vec3>,
    decides_at: f64,
}

impl Player {
    pub fn new(guest: Guest, drags: bool) -> Self {
        Self {
            guest,
            round: None,
            notes: Notes::default(),
            is_suspended: false,
            drags,
            target: None,
            decides_at: 0.0,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.round.as_ref().is_some_and(|it| !it.played.is_over())
    }

    /// Whether it has come to this very moment.
    pub fn agrees_with(&self, truth: &Simulation) -> bool {
        self.round
            .as_ref()
            .is_some_and(|it| it.played.hash() == truth.hash())
    }

    /// The same steps as the app's frame takes, in the same order.
    pub fn frame(&mut self, now: f64) {
        if self.is_suspended {
            return;
        }
        let tapped = self.drive(now);
        self.guest.poll();
        if let Some((played, guess)) = self.guest.take_round() {
            self.round = Some(Round {
                news: News::new(&played),
                played,
                guess,
                hits: Vec::new(),
                heard: Vec::new(),
            });
        }
        let Some(round) = &mut self.round else {
            return;
        };
        self.guest.follow(&mut round.played, &mut round.guess);
        let was_astray = round.guess.is_astray();
        while round.guess.is_tick_due() {
            round.tick(&mut self.notes);
        }
        self.notes.strayed += usize::from(round.guess.is_astray() && !was_astray);
        let game = round.guess.shown().viewer(round.guess.seat());
        self.notes.sightings += game.setup().cars - 1;
        if let Some(point) = tapped.filter(|_| game.actors()[game.car()].in_play()) {
            self.notes.answered.add(
                game.floor_target()
                    .is_some_and(|it| it.distance(point) < 0.01),
            );
        }
    }

    /// Gives the point of the floor that it tapped, if it did.
    fn drive(&mut self, now: f64) -> Option<Vec3> {
        let guess = &mut self.round.as_mut()?.guess;
        let game = guess.shown().viewer(guess.seat());
        // Before the first tick there is nothing to answer with.
        if game.is_over() || game.tick() == 0 {
            return None;
        } else if now < self.decides_at {
            let wobble = physics::direction(now as f32 * 9.0) * 0.2;
            guess.command(Command::SteerTo(
                self.target.filter(|_| self.drags)? + wobble,
            ));
            return None;
        }
        self.decides_at = now + REACTION;
        let decision = game.advice(0.0, REACTION as f32, &|_| true);
        self.target = match decision.steer {
            Some(Command::SteerTo(point)) => Some(point),
            Some(Command::Select(body)) if self.drags => Some(game.world().bodies[body].position),
            _ => None,
        };
        let buttons = [
            (decision.dash, Command::Dash),
            (decision.brace_in.is_some(), Command::Brace),
        ];
        let pressed = buttons
            .into_iter()
            .filter_map(|(is_wanted, it)| is_wanted.then_some(it));
        decision
            .steer
            .into_iter()
            .chain(pressed)
            .for_each(|it| guess.command(it));
        self.target.filter(|_| !self.drags)
    }
}

fn hits_among(events: &[Event], tick: u32) -> impl Iterator<Item = Hit> {
    events.iter().filter_map(move |event| match *event {
        Event::Physics(physics::Event::Hit { bodies, .. }) => Some((tick, bodies)),
        _ => None,
    })
}

impl Round {
    fn tick(&mut self, notes: &mut Notes) {
        self.news.turn_the_page();
        self.guess.step(&mut self.played, &mut self.news, |game| {
            self.hits
                .truncate(self.hits.partition_point(|it| it.0 < game.tick()));
            self.hits.extend(hits_among(game.events(), game.tick()));
        });
        let (now, own) = (self.guess.shown().tick(), self.guess.seat().index());
        for hit @ (_, pair) in hits_among(self.news.fresh(), now) {
            self.heard.push(hit);
            let lately = |hits: &[Hit], ticks| {
                hits.iter()
                    .rev()
                    .take_while(|it| it.0 + ticks >= now)
                    .filter(|it| it.1 == pair)
                    .count()
            };
            notes.hits_heard += 1;
            notes.heard_twice +=
                usize::from(lately(&self.heard, ECHO) > lately(&self.hits, LEEWAY));
        }
        let cars = self
            .guess
            .jumps()
            .iter()
            .take(self.played.setup().cars)
            .enumerate();
        let others = cars
            .filter(|&(car, _)| car != own)
            .map(|(_, it)| it.length());
        notes.jumps.extend(others.filter(|&it| it > UNSEEN));
    }
}
