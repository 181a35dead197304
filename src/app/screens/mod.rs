//! The screens. Each is a function that describes itself from the model, and changes nothing.

mod briefing;
mod career;
mod coach;
mod controls;
mod dialog;
mod garage;
mod hud;
mod markers;
mod parts;
mod paused;
mod quick_play;
mod result;
mod scoreboard;
mod settings;
mod title;

pub use garage::showroom;

use super::Model;
use super::action::Action;
use super::settings::Car;
use crate::game::career::{self as events, CareerEvent};
use crate::game::{Medal, Setup};
use crate::ui::{Area, Interface, Motion, Side, Style, Value, pop};

pub type Ui = Interface<Action>;

/// Seconds that a screen takes to spring into place.
const ENTRANCE_SECONDS: f32 = 0.3;
/// Layout units that the performance readout takes from the top of every screen.
const READOUT_HEIGHT: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Title,
    /// Open at this chapter.
    Career(usize),
    /// For the event with this id.
    Briefing(&'static str),
    QuickPlay,
    /// With this car on show, which may still be locked.
    Garage(Car),
    Settings,
    Play,
    Paused,
    Result,
    Replay,
}

impl Screen {
    /// Seconds until it stops moving and needs no more frames. A live screen never does.
    pub fn settles_after(self) -> Option<f32> {
        match self {
            Self::Career(_) | Self::Settings | Self::Paused => Some(2.2),
            Self::Result => Some(3.4),
            _ => None,
        }
    }

    /// Whether the match runs.
    pub fn is_live(self) -> bool {
        self.settles_after().is_none()
    }

    /// Whether the match is the point of the screen, and not scenery.
    pub fn shows_a_match(self) -> bool {
        matches!(self, Self::Play | Self::Replay)
    }
}

impl Model {
    pub fn screen_name(&self) -> &'static str {
        match self.screen {
            Screen::Title => "title",
            Screen::Career(_) => "career",
            Screen::Briefing(_) => "briefing",
            Screen::QuickPlay => "quick-play",
            Screen::Garage(_) => "garage",
            Screen::Settings => "settings",
            Screen::Play if self.stage.tutorial().is_some() => "tutorial",
            Screen::Play => "play",
            Screen::Paused => "paused",
            Screen::Result => "result",
            Screen::Replay => "replay",
        }
    }

    /// Whether an action is open to the player. A locked button shows, but only buzzes.
    pub fn allows(&self, action: Action) -> bool {
        let (progress, quick) = (&self.saves.progress, &self.saves.settings.quick_play);
        match (action, self.screen) {
            (Action::Event(id), _) => events::event(id).is_some_and(|e| progress.is_open(e)),
            (Action::Start, Screen::QuickPlay) => {
                !quick.mode.is_contest() || progress.has_arena(&quick.arena)
            }
            _ => true,
        }
    }

    /// The event to go on to: the next one if it is open, or else whichever needs doing.
    pub fn next_event(&self) -> Option<&'static CareerEvent> {
        let progress = &self.saves.progress;
        let following = self.stage.event().and_then(|current| {
            let mut onwards = events::events().skip_while(|event| event.id != current.id);
            onwards.nth(1).filter(|event| progress.is_open(event))
        });
        following.or_else(|| progress.next_event())
    }
}

/// Formats the wording that a match may come to need, so that no frame of it has to.
pub fn prepare(ui: &mut Ui, setup: &Setup) {
    if let Some(objective) = setup.objective {
        for medal in Medal::ALL {
            parts::target(ui, objective, medal);
        }
    }
}

/// Draws the current screen.
pub fn describe(ui: &mut Ui, model: &Model) {
    let wanted = model.saves.settings.readout;
    let strip = wanted.then(|| ui.safe.slice(Side::Top, READOUT_HEIGHT));
    if !model.screen.is_live() {
        parts::veil(ui);
    }
    let settled = model.screen.shows_a_match() || model.saves.settings.comfort;
    let zoom = 1.05
        - 0.05
            * pop(if settled {
                1.0
            } else {
                ui.age / ENTRANCE_SECONDS
            });
    ui.moving(Motion::zoom(ui.screen.centre(), zoom), |ui| {
        match model.screen {
            Screen::Title => title::describe(ui, model),
            Screen::Career(chapter) => career::describe(ui, model, chapter),
            Screen::Briefing(id) => briefing::describe(ui, model, id),
            Screen::QuickPlay => quick_play::describe(ui, model),
            Screen::Garage(car) => garage::describe(ui, model, car),
            Screen::Settings => settings::describe(ui, model),
            Screen::Play | Screen::Replay => hud::describe(ui, model),
            Screen::Paused => paused::describe(ui, model),
            Screen::Result => result::describe(ui, model),
        }
    });
    if let Some(strip) = strip {
        readout(ui, model, strip);
    }
}

fn readout(ui: &mut Ui, model: &Model, strip: Area) {
    let [time, draws, triangles] =
        ["readout-time", "readout-draws", "readout-triangles"].map(|key| ui.words.say(key));
    let (milliseconds, stats) = (model.readout.milliseconds, model.readout.stats);
    let (draw_count, triangle_count) = (stats.draws, stats.triangles);
    ui.write(
        format_args!(
            "{milliseconds:.1} {time} · {draw_count} {draws} · {triangle_count} {triangles}"
        ),
        strip,
        Style::bold(12.0),
    );
}

/// The usual way to give a message its number.
fn count(number: impl Into<f64>) -> [(&'static str, Value<'static>); 1] {
    [("count", Value::Number(number.into()))]
}
