//! What each button does, and where Back leads.

use super::App;
use super::action::{Action, Dial, Way};
use super::callouts::Callouts;
use super::matches::title_setup;
use super::screens::Screen;
use super::settings::{CROWDS, Car, QuickPlay};
use super::stage::Purpose;
use super::tutorial::Tutorial;
use crate::audio::Sound;
use crate::game::career::{self, CareerEvent};
use crate::game::{CarClass, Command, Difficulty, ModeId, Setup, SetupError};

/// The strength of the pulse under a finger as a button fires.
const PRESS_PULSE: f32 = 0.2;

impl App {
    pub(super) fn act(&mut self, action: Action) {
        let screen = self.model.screen;
        let sound = match action {
            _ if !self.model.allows(action) => return self.feedback.play(Sound::Denied),
            // The match makes these heard itself.
            Action::Dash | Action::Brace | Action::View => None,
            Action::Back | Action::Quit => Some(Sound::Back),
            _ => Some(Sound::Press),
        };
        if let Some(sound) = sound {
            self.feedback.play(sound);
            self.feedback.pulse(PRESS_PULSE);
        }
        match action {
            Action::Slow => self.drive(Command::Slow),
            Action::Fast => self.drive(Command::Fast),
            Action::Dash => self.drive(Command::Dash),
            Action::Brace => self.drive(Command::Brace),
            Action::Respawn => self.drive(Command::Respawn),
            Action::View => self.turn_view(Way::Next),
            Action::Pause | Action::Resume | Action::Back => self.back(),
            Action::Skip => self.leave_tutorial(),
            Action::Retry => self.retry(),
            Action::Next => self.offer_next_event(),
            Action::Replay => self.replay(),
            Action::Quit => self.quit(),
            Action::Play if self.settings().tutored => match self.model.saves.progress.next_event()
            {
                Some(event) => self.play_event(event),
                None => self.open_quick_play(),
            },
            Action::Play | Action::Tutorial => self.start_tutorial(),
            Action::Classic => {
                let setup = Setup::builtin(ModeId::Classic, "rink", self.next_seed());
                self.enter(setup, Purpose::Free, None);
            }
            Action::Career => self.open_career(self.model.saves.progress.next_event()),
            Action::QuickPlay => self.open_quick_play(),
            Action::Garage => self.show(Screen::Garage(self.settings().car)),
            Action::Settings => self.show(Screen::Settings),
            Action::Start => match screen {
                Screen::Briefing(id) => career::event(id)
                    .into_iter()
                    .for_each(|e| self.play_event(e)),
                _ => {
                    let setup = self.quick_setup();
                    self.enter(setup, Purpose::Free, None);
                }
            },
            Action::Dismiss => self.model.saves.notice = None,
            Action::Event(id) => career::event(id)
                .into_iter()
                .for_each(|event| self.brief(event)),
            Action::Mode(mode) => self.choose_mode(mode),
            Action::Paint(paint) => self.try_car(|car| car.paint = paint),
            Action::Flip(switch) => self
                .model
                .saves
                .change_settings(|settings| settings.flip(switch)),
            Action::Turn(dial, way) => self.turn(dial, way),
        }
        if screen != Screen::Play || self.ui.age == 0.0 {
            // A second finger must not find the buttons of a screen that has gone.
            self.compose(0.0);
        }
    }

    pub(super) fn back(&mut self) {
        match self.model.screen {
            Screen::Title => self.leaving = true,
            Screen::Play => self.pause(),
            Screen::Paused => self.show(Screen::Play),
            Screen::Result => self.quit(),
            Screen::Replay => {
                self.model.stage.stop_replay(self.size());
                self.show(Screen::Result);
            }
            Screen::Settings if !self.model.stage.is_backdrop() => self.show(Screen::Paused),
            Screen::Briefing(id) => self.open_career(career::event(id)),
            Screen::Career(_) | Screen::QuickPlay => self.open_title(),
            Screen::Garage(_) | Screen::Settings => self.show(Screen::Title),
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.model.screen = screen;
        self.ending = None;
        self.ui.age = 0.0;
        self.forget_fingers();
    }

    /// Leaves a match for the menus.
    fn quit(&mut self) {
        match self.model.stage.event() {
            Some(event) => {
                self.open_title();
                self.open_career(Some(event));
            }
            None => self.open_title(),
        }
    }

    fn open_title(&mut self) {
        let setup = title_setup(self.next_seed());
        self.preview(setup);
        self.show(Screen::Title);
    }

    /// Opens the career at the chapter that holds this event.
    fn open_career(&mut self, event: Option<&CareerEvent>) {
        let holds = |held: &CareerEvent| event.is_some_and(|event| event.id == held.id);
        let chapter = career::chapters()
            .iter()
            .position(|c| c.events.iter().any(holds));
        self.show(Screen::Career(chapter.unwrap_or(0)));
    }

    fn brief(&mut self, event: &'static CareerEvent) {
        let setup = event.setup(self.next_seed());
        self.preview(setup);
        self.show(Screen::Briefing(&event.id));
    }

    fn play_event(&mut self, event: &'static CareerEvent) {
        let setup = event.setup(self.next_seed());
        self.enter(setup, Purpose::Career(event), None);
    }

    fn offer_next_event(&mut self) {
        match self.model.next_event() {
            Some(event) => self.brief(event),
            None => self.quit(),
        }
    }

    fn start_tutorial(&mut self) {
        self.enter(
            Setup::practice(),
            Purpose::Tutorial(Tutorial::default()),
            None,
        );
    }

    pub(super) fn leave_tutorial(&mut self) {
        self.model
            .saves
            .change_settings(|settings| settings.tutored = true);
        self.offer_next_event();
    }

    fn retry(&mut self) {
        let (seed, stage) = (self.next_seed(), &self.model.stage);
        if stage.tutorial().is_some() {
            return self.start_tutorial();
        }
        let setup = Setup {
            seed,
            ..stage.played.setup().clone()
        };
        self.enter(Ok(setup), stage.purpose, Some(stage.view()));
        self.model.stage.hurry();
    }

    fn replay(&mut self) {
        match self.model.stage.start_replay(self.size()) {
            Ok(()) => {
                self.model.callouts = Callouts::default();
                self.show(Screen::Replay);
            }
            Err(error) => log::error!("the match cannot be replayed: {error}"),
        }
    }

    fn open_quick_play(&mut self) {
        self.choose_mode(self.settings().quick_play.mode);
        self.show(Screen::QuickPlay);
    }

    /// Keeps the arena if it is open for this mode, and otherwise takes the first that is.
    fn choose_mode(&mut self, mode: ModeId) {
        let (progress, chosen) = (
            &self.model.saves.progress,
            &self.settings().quick_play.arena,
        );
        let open = |id: &str| !mode.is_contest() || progress.has_arena(id);
        let arena = mode.arenas().min_by_key(|id| (!open(id), id != chosen));
        self.choose(|quick| (quick.mode, quick.arena) = (mode, arena.unwrap_or_default().into()));
    }

    fn choose(&mut self, change: impl FnOnce(&mut QuickPlay)) {
        self.model.saves.change_settings(|settings| {
            let quick = &mut settings.quick_play;
            change(quick);
            if !quick.mode.is_contest() {
                let fewer = quick.crowds().take_while(|&crowd| crowd <= quick.crowd);
                quick.crowd = fewer.last().unwrap_or(CROWDS[0]);
            }
        });
        let setup = self.quick_setup();
        self.preview(setup);
    }

    fn quick_setup(&mut self) -> Result<Setup, SetupError> {
        let (seed, quick) = (self.next_seed(), &self.settings().quick_play);
        let mut setup = Setup::builtin(quick.mode, &quick.arena, seed)?;
        setup.difficulty = quick.difficulty;
        if !quick.mode.is_contest() {
            setup.cars = quick.crowd;
        }
        Ok(setup)
    }

    fn turn(&mut self, dial: Dial, way: Way) {
        match dial {
            Dial::Chapter => {
                if let Screen::Career(chapter) = &mut self.model.screen {
                    *chapter = way.turn(*chapter, &Vec::from_iter(0..career::chapters().len()));
                }
            }
            Dial::Arena => self.choose(|quick| {
                let arenas: Vec<&str> = quick.mode.arenas().collect();
                quick.arena = way.turn(quick.arena.as_str(), &arenas).to_owned();
            }),
            Dial::Difficulty => self.model.saves.change_settings(|settings| {
                let difficulty = &mut settings.quick_play.difficulty;
                *difficulty = way.turn(*difficulty, &Difficulty::ALL);
            }),
            Dial::Crowd => self.choose(|quick| {
                quick.crowd = way.turn(quick.crowd, &Vec::from_iter(quick.crowds()))
            }),
            Dial::Car => self.try_car(|car| car.class = way.turn(car.class, &CarClass::ALL)),
        }
    }

    /// Anything can be tried in the garage. Only what has been earned is driven out of it.
    fn try_car(&mut self, change: impl FnOnce(&mut Car)) {
        let (Screen::Garage(car), saves) = (&mut self.model.screen, &mut self.model.saves) else {
            return;
        };
        change(car);
        let class = Some(car.class).filter(|&class| saves.progress.has_class(class));
        let paint = Some(car.paint).filter(|&paint| saves.progress.has_paint(paint));
        saves.change_settings(|settings| {
            settings.car.class = class.unwrap_or(settings.car.class);
            settings.car.paint = paint.unwrap_or(settings.car.paint);
        });
    }
}
