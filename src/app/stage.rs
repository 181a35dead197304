//! The match on screen, with its clock and its scene. There is always one, even behind a menu.

use glam::UVec2;

use super::clock::Clock;
use super::tutorial::Tutorial;
use crate::game::career::CareerEvent;
use crate::game::{self, Event, Ghost, Match, Recording, Replay, ReplayError};
use crate::scene::{Options, Scene, Showroom, View};

/// The least strength of a hit that stops time, and the seconds for that and for the hardest.
const BIG_HIT: f32 = 0.45;
const HIT_STOP: [f32; 2] = [0.042, 0.08];
/// Real seconds that the final knockout is slowed for.
const SLOW_MOTION_SECONDS: f32 = 1.3;

/// Why a match is being played.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// Computers play it behind the menus.
    Backdrop,
    Free,
    Career(&'static CareerEvent),
    Tutorial(Tutorial),
}

pub struct Stage {
    pub purpose: Purpose,
    /// The match proper, which waits untouched while its replay is shown.
    pub played: Match,
    replay: Option<Replay>,
    pub scene: Scene,
    pub clock: Clock,
    /// The best run so far on this track.
    pub ghost: Option<Ghost>,
}

impl Stage {
    pub fn new(mut played: Match, purpose: Purpose, view: View, size: UVec2) -> Self {
        played.look_ahead(true);
        Self {
            purpose,
            scene: Scene::new(&played, view, size),
            played,
            replay: None,
            clock: Clock::default(),
            ghost: None,
        }
    }

    /// The match being shown.
    pub fn game(&self) -> &Match {
        self.replay.as_ref().map_or(&self.played, Replay::game)
    }

    pub fn is_backdrop(&self) -> bool {
        matches!(self.purpose, Purpose::Backdrop)
    }

    pub fn event(&self) -> Option<&'static CareerEvent> {
        match self.purpose {
            Purpose::Career(event) => Some(event),
            _ => None,
        }
    }

    pub fn tutorial(&self) -> Option<Tutorial> {
        match self.purpose {
            Purpose::Tutorial(tutorial) => Some(tutorial),
            _ => None,
        }
    }

    pub fn view(&self) -> View {
        self.scene.rig().view()
    }

    /// Shows the match again from its first tick.
    pub fn start_replay(&mut self, size: UVec2) -> Result<(), ReplayError> {
        self.replay = Some(Recording::of(&self.played).replay()?);
        self.rebuild_scene(size);
        self.hurry();
        Ok(())
    }

    /// Skips all but the last second of a countdown that the player has sat through before.
    pub fn hurry(&mut self) {
        while self.game().status().countdown > Some(1) && self.tick() {}
    }

    pub fn stop_replay(&mut self, size: UVec2) {
        self.replay = None;
        self.rebuild_scene(size);
    }

    fn rebuild_scene(&mut self, size: UVec2) {
        self.scene = Scene::new(self.game(), self.view(), size);
        self.clock = Clock::default();
    }

    /// Runs one tick, and says whether there was one left to run.
    pub fn tick(&mut self) -> bool {
        match self.replay.as_mut().map(Replay::step) {
            None => self.played.step(&[]),
            Some(Ok(true)) => {}
            Some(Ok(false)) => return false,
            Some(Err(error)) => {
                log::error!("the replay stopped: {error}");
                return false;
            }
        }
        let game = self.replay.as_ref().map_or(&self.played, Replay::game);
        self.scene.after_tick(game);
        if !self.is_backdrop() {
            for event in game.events() {
                bend_time(&mut self.clock, event, game);
            }
        }
        true
    }

    /// Brings the picture up to date, `dt` real seconds on.
    pub fn compose(&mut self, dt: f32, size: UVec2, comfort: bool, showroom: Option<Showroom>) {
        let game = self.replay.as_ref().map_or(&self.played, Replay::game);
        let blend = self.clock.blend();
        let ghost = self.ghost.as_ref().and_then(|ghost| {
            let game::Clock::Elapsed(seconds) = game.status().clock else {
                return None;
            };
            ghost.pose_at(seconds - (1.0 - blend) * crate::physics::TICK)
        });
        let options = Options {
            comfort,
            showroom,
            ghost,
        };
        let dt = dt * self.clock.rate();
        self.scene.update(game, blend, dt, size, &options);
    }
}

fn bend_time(clock: &mut Clock, event: &Event, game: &Match) {
    match *event {
        Event::Struck {
            by,
            victim,
            strength,
            ..
        } if strength >= BIG_HIT && [by, victim].contains(&game.player()) => {
            let weight = (strength - BIG_HIT) / (1.0 - BIG_HIT);
            clock.stop_for(HIT_STOP[0] + (HIT_STOP[1] - HIT_STOP[0]) * weight);
        }
        Event::Parried { car, .. } if car == game.player() => clock.stop_for(HIT_STOP[1]),
        Event::KnockedOut { last: true, .. } => clock.slow_for(SLOW_MOTION_SECONDS),
        _ => {}
    }
}
