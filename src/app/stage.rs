//! The match on screen, with its timestep and its scene. There is always one, even behind a menu.

use glam::UVec2;

use super::feed::{Feed, ReplayTrouble};
use super::timestep::Timestep;
use super::tutorial::Tutorial;
use crate::game::career::CareerEvent;
use crate::game::{Event, Ghost, Match, SeatId, View, Viewer};
use crate::physics::TICK;
use crate::scene::{Options, Scene, Showroom};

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
    pub feed: Feed,
    pub scene: Scene,
    pub timestep: Timestep,
    /// The best run so far on this course.
    pub ghost: Option<Ghost>,
    /// Until the player dismisses it.
    pub replay_trouble: Option<ReplayTrouble>,
}

impl Stage {
    pub fn new(mut played: Match, purpose: Purpose, view: View, size: UVec2) -> Self {
        played.look_ahead(true);
        let feed = Feed::new(played, SeatId::FIRST);
        Self {
            purpose,
            scene: Scene::new(feed.viewer(), view, size),
            feed,
            timestep: Timestep::default(),
            ghost: None,
            replay_trouble: None,
        }
    }

    /// The match being shown, as the player sees it.
    pub fn game(&self) -> Viewer<'_> {
        self.feed.viewer()
    }

    /// The player's run, once it has been finished.
    pub fn run(&self) -> Option<&Ghost> {
        self.feed.played.ghost(self.feed.seat)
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

    /// Shows the match again from its first tick, and says whether it could.
    pub fn start_replay(&mut self, size: UVec2) -> bool {
        self.replay_trouble = self.feed.start_replay().err();
        self.rebuild_scene(size);
        self.hurry();
        self.replay_trouble.is_none()
    }

    /// Skips all but the last second of a countdown that the player has sat through before.
    pub fn hurry(&mut self) {
        while self.game().status().countdown > Some(1) && self.tick() {}
    }

    pub fn stop_replay(&mut self, size: UVec2) {
        self.feed.stop_replay();
        self.rebuild_scene(size);
    }

    fn rebuild_scene(&mut self, size: UVec2) {
        self.scene = Scene::new(self.game(), self.view(), size);
        self.timestep = Timestep::default();
    }

    /// Runs one tick, and says whether there was one left to run.
    pub fn tick(&mut self) -> bool {
        let ran = self.feed.step();
        self.replay_trouble = ran.err().or(self.replay_trouble);
        if ran != Ok(true) {
            return false;
        }
        let game = self.feed.viewer();
        self.scene.after_tick(game);
        if !self.is_backdrop() {
            for event in game.events() {
                bend_time(&mut self.timestep, event, game);
            }
        }
        true
    }

    /// Brings the picture up to date, `dt` real seconds on.
    pub fn compose(&mut self, dt: f32, size: UVec2, comfort: bool, showroom: Option<Showroom>) {
        let (game, blend) = (self.feed.viewer(), self.timestep.blend());
        let seconds = || (game.ticks_taken() as f32 - (1.0 - blend)) * TICK;
        let ghost = self.ghost.as_ref().and_then(|it| it.pose_at(seconds()));
        let options = Options {
            comfort,
            showroom,
            ghost,
        };
        let dt = dt * self.timestep.rate();
        self.scene.update(game, blend, dt, size, &options);
    }
}

fn bend_time(timestep: &mut Timestep, event: &Event, game: Viewer) {
    match *event {
        Event::Struck {
            by,
            victim,
            strength,
            ..
        } if strength >= BIG_HIT && [by, victim].contains(&game.car()) => {
            let weight = (strength - BIG_HIT) / (1.0 - BIG_HIT);
            timestep.stop_for(HIT_STOP[0] + (HIT_STOP[1] - HIT_STOP[0]) * weight);
        }
        Event::Parried { car, .. } if car == game.car() => timestep.stop_for(HIT_STOP[1]),
        Event::KnockedOut { last: true, .. } => timestep.slow_for(SLOW_MOTION_SECONDS),
        _ => {}
    }
}
