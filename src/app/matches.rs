//! The life of a match: begun, paused, put away for another day, finished.

use glam::UVec2;

use super::App;
use super::callouts::Callouts;
use super::saves::{Interrupted, Saves};
use super::screens::{self, Screen};
use super::stage::{Purpose, Stage};
use crate::audio::Sound;
use crate::game::career::{self, Award};
use crate::game::{Match, ModeId, Setup, SetupError};
use crate::scene::View;
use crate::store::Notice;

/// Seconds from the end of a match to its result.
const ENDING_SECONDS: f32 = 1.5;
/// Steps from one match's seed to the next: odd, so that no seed comes round again.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// What a launch shows.
pub(super) fn opening(saves: &mut Saves, seed: u64, size: UVec2) -> (Screen, Stage) {
    if let Some(saved) = saves.interrupted() {
        match Match::restore(saved.snapshot) {
            Ok(game) => {
                let event = saved.event.as_deref().and_then(career::event);
                let purpose = saved.tutorial.map(Purpose::Tutorial);
                let purpose = purpose
                    .or(event.map(Purpose::Career))
                    .unwrap_or(Purpose::Free);
                let view = View::ALL[usize::from(saved.view) % View::ALL.len()];
                return (Screen::Paused, stage(game, purpose, view, size, saves));
            }
            Err(error) => {
                log::warn!("the interrupted match cannot be resumed: {error}");
                saves.notice.get_or_insert(Notice::Damaged);
            }
        }
    }
    let game = title_setup(seed).and_then(Match::new);
    let game = game.expect("the title's match is checked by a test");
    (
        Screen::Title,
        Stage::new(game, Purpose::Backdrop, View::Grandstand, size),
    )
}

/// The match behind the title.
pub(super) fn title_setup(seed: u64) -> Result<Setup, SetupError> {
    Ok(Setup::builtin(ModeId::Livewire, "rink", seed)?.on_autopilot())
}

fn stage(game: Match, purpose: Purpose, view: View, size: UVec2, saves: &mut Saves) -> Stage {
    let ghost = (game.setup().mode == ModeId::Stunt).then(|| saves.ghost(&game));
    let mut stage = Stage::new(game, purpose, view, size);
    stage.ghost = ghost.flatten();
    stage
}

impl App {
    pub(super) fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(SEED_STEP);
        self.seed
    }

    /// Goes into play. Without a view, it is the mode's usual one.
    pub(super) fn begin(
        &mut self,
        setup: Setup,
        purpose: Purpose,
        view: Option<View>,
    ) -> Result<(), SetupError> {
        let usual = if setup.mode.is_contest() {
            View::Overhead
        } else {
            View::Grandstand
        };
        let (game, size) = (Match::new(setup)?, self.size());
        screens::prepare(&mut self.ui, game.setup());
        let saves = &mut self.model.saves;
        saves.forget_interrupted();
        self.model.stage = stage(game, purpose, view.unwrap_or(usual), size, saves);
        self.model.callouts = Callouts::default();
        self.show(Screen::Play);
        Ok(())
    }

    /// Goes into play from a menu: in the player's own car, after a countdown.
    pub(super) fn enter(
        &mut self,
        setup: Result<Setup, SetupError>,
        purpose: Purpose,
        view: Option<View>,
    ) {
        let car = self.settings().car;
        let entered = setup.and_then(|mut setup| {
            (setup.class, setup.paint, setup.countdown) = (car.class, car.paint, !setup.practice);
            self.begin(setup, purpose, view)
        });
        if let Err(error) = entered {
            log::error!("the match cannot start: {error}");
            self.feedback.play(Sound::Denied);
        }
    }

    /// Has computers play a match behind the menus.
    pub(super) fn preview(&mut self, setup: Result<Setup, SetupError>) {
        if !self.model.stage.is_backdrop() {
            self.model.saves.forget_interrupted();
        }
        match setup.map(Setup::on_autopilot).and_then(Match::new) {
            Ok(game) => {
                self.model.stage =
                    Stage::new(game, Purpose::Backdrop, View::Grandstand, self.size());
            }
            Err(error) => log::error!("the match cannot be shown: {error}"),
        }
    }

    pub(super) fn pause(&mut self) {
        if self.ending.is_some() {
            return self.show_result();
        }
        let stage = &self.model.stage;
        self.model.saves.keep_interrupted(&Interrupted {
            event: stage.event().map(|event| event.id.clone()),
            tutorial: stage.tutorial(),
            view: stage.view() as u8,
            snapshot: stage.played.snapshot(),
        });
        self.show(Screen::Paused);
    }

    /// The system has taken the screen, and may not give it back.
    pub(super) fn interrupt(&mut self) {
        if self.model.screen.shows_a_match() {
            self.back();
        }
        self.forget_fingers();
        self.model.saves.flush();
    }

    /// The match has just ended. What it earned is saved before anything is shown.
    pub(super) fn conclude(&mut self) {
        let (stage, saves) = (&mut self.model.stage, &mut self.model.saves);
        if stage.is_backdrop() {
            let setup = stage.played.setup().clone();
            let seed = self.next_seed();
            return self.preview(Ok(Setup { seed, ..setup }));
        }
        let mut award = Award::default();
        if let Some((event, outcome)) = stage.event().zip(stage.played.outcome()) {
            award = saves.change_progress(|progress| progress.record(event, outcome));
        }
        if let Some(run) = stage.played.ghost()
            && stage
                .ghost
                .as_ref()
                .is_none_or(|best| run.seconds < best.seconds)
        {
            saves.keep_ghost(&stage.played, run);
            award.new_best = true;
        }
        saves.forget_interrupted();
        self.model.award = award;
        self.ending = Some(0.0);
    }

    /// Moves a tutorial or the end of a match along.
    pub(super) fn run_course(&mut self, dt: f32) {
        let stage = &mut self.model.stage;
        if let Purpose::Tutorial(tutorial) = &mut stage.purpose {
            if let Some(command) = tutorial.advance(dt) {
                stage.played.apply(command);
            }
            if tutorial.is_over() {
                self.leave_tutorial();
            }
        }
        self.ending = self.ending.map(|seconds| seconds + dt);
        if self.ending >= Some(ENDING_SECONDS) {
            self.show_result();
        }
    }

    fn show_result(&mut self) {
        let award = &self.model.award;
        if award.reward.is_some() || award.chapter.is_some() {
            self.feedback.play(Sound::Unlock);
        } else if award.new_medal.is_some() {
            self.feedback.play(Sound::Medal);
        }
        self.show(Screen::Result);
    }
}
