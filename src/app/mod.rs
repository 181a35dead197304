//! The game as a host sees it: plain input goes in, and a frame, sounds and requests come out.
//!
//! A touch becomes an action (`touch`), which changes the screen or commands the car (`navigate`).
//! Each frame runs the ticks that are due (`stage`, `clock`), answers their events (`feedback`,
//! `callouts`) and has the current screen describe itself (`screens`).

mod action;
mod callouts;
mod clock;
mod feedback;
mod governor;
mod host;
mod matches;
mod navigate;
mod readout;
mod saves;
mod screens;
mod scripting;
mod settings;
mod stage;
mod touch;
mod tutorial;

#[cfg(test)]
mod tests;

use std::time::Duration;

use glam::UVec2;

pub use host::{Host, Input, Launch, Pace, Request};
pub use settings::Settings;

use crate::audio::{Cue, Music};
use crate::game::Event;
use crate::game::career::Award;
use crate::input::{Gestures, Phase};
use crate::render::{Frame, FrameStats, Quality};
use crate::ui::Viewport;
use callouts::Callouts;
use feedback::Feedback;
use governor::Governor;
use readout::Readout;
use saves::Saves;
use screens::{Screen, Ui};
use stage::Stage;

/// The time between frames in the menus or under strain, and with the battery saver on.
const STEADY_FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const SAVER_FRAME: Duration = Duration::from_nanos(1_000_000_000 / 30);
/// Seconds after any input for which frames keep coming, so that a button finishes its wobble.
const INPUT_SECONDS: f32 = 0.5;

/// All that a screen is drawn from.
struct Model {
    screen: Screen,
    stage: Stage,
    saves: Saves,
    callouts: Callouts,
    /// What the latest finished match added.
    award: Award,
    readout: Readout,
    host: Host,
}

pub struct App {
    model: Model,
    ui: Ui,
    viewport: Viewport,
    gestures: Gestures,
    feedback: Feedback,
    governor: Governor,
    /// The seed of the next match.
    seed: u64,
    /// Seconds since the match ended, while its last moments play out.
    ending: Option<f32>,
    /// Seconds since the last input.
    idle: f32,
    suspended: bool,
    focused: bool,
    /// What the host was last told, and whether it has yet to be told to leave.
    awake: bool,
    leaving: bool,
    /// Every event with its tick, if a script wants them.
    event_log: Option<Vec<(u64, Event)>>,
}

impl App {
    /// Opens on the title, or paused on a match that was interrupted.
    pub fn new(launch: Launch) -> Self {
        let Launch {
            viewport,
            seed,
            store,
            host,
        } = launch;
        let mut saves = Saves::open(store);
        let size = viewport.size.max(UVec2::ONE);
        let (screen, stage) = matches::opening(&mut saves, seed, size);
        let mut app = Self {
            model: Model {
                screen,
                stage,
                saves,
                callouts: Callouts::default(),
                award: Award::default(),
                readout: Readout::default(),
                host,
            },
            ui: Ui::new(),
            viewport,
            gestures: Gestures::default(),
            feedback: Feedback::new(),
            governor: Governor::default(),
            seed,
            ending: None,
            idle: 0.0,
            suspended: false,
            focused: true,
            awake: false,
            leaving: false,
            event_log: None,
        };
        app.compose(0.0);
        app
    }

    pub fn handle(&mut self, input: Input) {
        self.idle = 0.0;
        match input {
            Input::Touch(_) | Input::Back if self.suspended => return,
            // The next frame shows what a touch did; until then taps aim at the last one.
            Input::Touch(touch) => {
                self.focused |= touch.phase == Phase::Down;
                return self.touch(touch);
            }
            Input::Resize(viewport) if viewport.is_usable() && viewport != self.viewport => {
                self.viewport = viewport;
                self.forget_fingers();
            }
            Input::Resize(_) => return,
            Input::Suspend => {
                self.suspended = true;
                self.interrupt();
            }
            Input::FocusLost => {
                self.focused = false;
                self.interrupt();
            }
            Input::Resume => (self.suspended, self.focused) = (false, true),
            Input::FocusGained => self.focused = true,
            Input::Back => self.back(),
        }
        self.compose(0.0);
    }

    /// Makes the next frame, `elapsed` seconds after the last.
    pub fn advance(&mut self, elapsed: f64) {
        if self.suspended {
            return;
        }
        let elapsed = if elapsed > 0.0 {
            elapsed.min(clock::LONGEST_FRAME)
        } else {
            0.0
        };
        let dt = elapsed as f32;
        self.follow_fingers(dt);
        if self.model.screen.is_live() {
            self.model.stage.clock.pass(elapsed);
            while self.model.screen.is_live() && self.model.stage.clock.next_tick() {
                self.tick();
            }
        }
        self.pass_time(dt);
        self.compose(dt);
    }

    pub fn frame(&self) -> Frame<'_> {
        Frame {
            scene: self.model.stage.scene.draw_list(),
            interface: self.ui.canvas(),
            quality: match self.settings().battery_saver {
                true => Quality::Saver,
                false => self.governor.quality(),
            },
        }
    }

    /// Takes in what the latest frame cost, and the seconds since the one before it.
    pub fn report(&mut self, stats: FrameStats, seconds: f32) {
        self.model.readout.observe(stats, seconds);
        if self.model.screen == Screen::Play && !self.settings().battery_saver {
            self.governor.observe(seconds, self.game().actors().len());
        }
    }

    pub fn pace(&self) -> Pace {
        let screen = self.model.screen;
        let settled = screen.settles_after().is_some_and(|age| self.ui.age >= age);
        let resting = (settled || !self.focused) && self.idle >= INPUT_SECONDS;
        if self.suspended || resting {
            Pace::Still
        } else if self.settings().battery_saver {
            Pace::Every(SAVER_FRAME)
        } else if screen == Screen::Play && !self.governor.is_capped() {
            Pace::Display
        } else {
            Pace::Every(STEADY_FRAME)
        }
    }

    pub fn next_request(&mut self) -> Option<Request> {
        if self.awake != self.model.screen.shows_a_match() {
            self.awake ^= true;
            return Some(Request::KeepAwake(self.awake));
        }
        if std::mem::take(&mut self.leaving) {
            return Some(Request::Leave);
        }
        let strength = self.feedback.take_pulse()?;
        let wanted = self.settings().haptics && self.model.screen != Screen::Replay;
        wanted.then_some(Request::Haptic { strength })
    }

    pub fn next_cue(&mut self) -> Option<Cue> {
        self.feedback.next_cue()
    }

    pub fn settings(&self) -> &Settings {
        &self.model.saves.settings
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// The size of the screen in pixels, which is never zero.
    fn size(&self) -> UVec2 {
        self.viewport.size.max(UVec2::ONE)
    }

    /// Runs one tick and answers its events.
    fn tick(&mut self) {
        let stage = &mut self.model.stage;
        if !stage.tick() {
            return self.back();
        }
        let game = stage.game();
        if let Some(log) = &mut self.event_log {
            log.extend(
                game.events()
                    .iter()
                    .map(|&event| (game.tick().into(), event)),
            );
        }
        if self.model.screen.shows_a_match() {
            self.feedback.observe(game, &stage.scene.camera());
            self.model.callouts.observe(stage);
        }
        let ended = game
            .events()
            .iter()
            .any(|event| matches!(event, Event::Ended { .. }));
        if ended && self.model.screen != Screen::Replay {
            self.conclude();
        }
    }

    /// Lets real time pass for everything but the simulation.
    fn pass_time(&mut self, dt: f32) {
        self.idle += dt;
        self.model.saves.check_writes();
        if self.model.screen.is_live() {
            self.model.callouts.advance(dt);
            self.run_course(dt);
        }
    }

    /// Brings the scene, the interface and the lasting sounds up to date.
    fn compose(&mut self, dt: f32) {
        let (size, model) = (self.size(), &mut self.model);
        let screen = model.screen;
        self.ui.age = self.ui.age.min(screen.settles_after().unwrap_or(f32::MAX));
        let showroom = match screen {
            Screen::Garage(car) => Some(screens::showroom(&self.ui, car, self.viewport.unit())),
            _ => None,
        };
        let moving = screen.is_live() || screen == Screen::Result;
        let dt = if moving { dt } else { 0.0 };
        model
            .stage
            .compose(dt, size, model.saves.settings.comfort, showroom);
        self.ui
            .describe(&self.viewport, |ui| screens::describe(ui, model));

        let under_way = screen.shows_a_match() && self.ending.is_none();
        let music = match under_way {
            _ if self.suspended || !self.focused || self.ending.is_some() => Music::Off,
            true => Music::Play,
            false => Music::Menu,
        };
        let game = under_way.then(|| model.stage.game());
        self.feedback.sustain(&model.saves.settings, game, music);
    }
}
