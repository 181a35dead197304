//! What is shown over a match: how it stands along the top, and its news in the middle.

use std::fmt::{self, Display};
use std::rc::Rc;

use glam::vec2;

use super::{Screen, Ui, coach, controls, markers, parts};
use crate::app::Model;
use crate::app::callouts::BANNER_SECONDS;
use crate::game::{Clock, Headline, Match, Measure, Medal, Status};
use crate::physics::TICK_RATE;
use crate::ui::{Area, Colour, Icon, Ink, Motion, Side, Style, pop};

const BAR_HEIGHT: f32 = 42.0;
const BAR_WIDTH: f32 = 400.0;
const GOAL_HEIGHT: f32 = 26.0;
/// Seconds left at which the clock turns red.
const URGENT_SECONDS: f32 = 10.0;

/// Seconds shown as minutes and seconds.
pub struct Time {
    seconds: f32,
    tenths: bool,
}

impl Time {
    pub fn precise(seconds: f32) -> Self {
        Self {
            seconds,
            tenths: true,
        }
    }
}

impl Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tenths = (self.seconds * 10.0) as u32;
        write!(f, "{}:{:02}", tenths / 600, tenths / 10 % 60)?;
        if self.tenths {
            write!(f, ".{}", tenths % 10)
        } else {
            Ok(())
        }
    }
}

pub fn describe(ui: &mut Ui, model: &Model) {
    let (game, mut room) = (model.stage.game(), ui.safe);
    let status = game.status();
    controls::describe(ui, model, &mut room);
    if let Some(tutorial) = model.stage.tutorial() {
        coach::describe(ui, model, tutorial, &mut room);
    } else if game.setup().mode.is_contest() {
        scoreboard(ui, game, &status, room.slice(Side::Top, BAR_HEIGHT));
        goal(
            ui,
            model,
            &status,
            room.cut(Side::Top, GOAL_HEIGHT + 4.0)
                .edge(Side::Bottom, GOAL_HEIGHT),
        );
    } else {
        let mut bar = room.cut(Side::Top, BAR_HEIGHT);
        let width = (bar.width() / 2.0 - 4.0).min(170.0);
        let [bounces, speed] = ["hud-bounces", "hud-speed"].map(|key| ui.words.say(key));
        let text = format_args!("{bounces} {}", game.bounces());
        chip(
            ui,
            bar.slice(Side::Left, width),
            Icon::Burst,
            Colour::GOLD,
            text,
            18.0,
        );
        let text = format_args!("{speed} {:.1}", status.speed);
        chip(
            ui,
            bar.slice(Side::Right, width),
            Icon::Gauge,
            Colour::SPARK,
            text,
            18.0,
        );
    }
    match status.countdown {
        Some(seconds) => countdown(ui, model, seconds, room),
        None => banner(ui, model, room),
    }
    markers::describe(ui, model, &status, room);
}

/// The name of what is being played, and a line on how to play it.
pub fn billing(ui: &mut Ui, model: &Model) -> (Rc<str>, Rc<str>) {
    let (words, mode) = (&mut ui.words, model.stage.game().setup().mode.id());
    match model.stage.event().map(|event| &event.id) {
        Some(id) => (
            words.say(format_args!("event-{id}")),
            words.say(format_args!("event-{id}-tip")),
        ),
        None if model.stage.tutorial().is_some() => {
            (words.say("button-tutorial"), words.say("tutorial-goal"))
        }
        None => (
            words.say(format_args!("mode-{mode}")),
            words.say(format_args!("mode-{mode}-goal")),
        ),
    }
}

fn chip(ui: &mut Ui, area: Area, icon: Icon, colour: Colour, text: impl Display, size: f32) {
    ui.well(area);
    let mut inside = area.inset_by(7.0, 4.0);
    let picture = inside.slice(Side::Left, 24.0);
    ui.emblem(icon, picture, Ink::glossy(colour), Colour::NIGHT);
    ui.write(text, inside.inset_by(2.0, 0.0), Style::bold(size));
}

/// The mode's own figure, the clock and the score.
fn scoreboard(ui: &mut Ui, game: &Match, status: &Status, bar: Area) {
    let mut bar = bar.at_most(BAR_WIDTH, f32::MAX);
    let side = (bar.width() - 104.0) / 2.0;
    let (left, right) = (bar.cut(Side::Left, side), bar.cut(Side::Right, side));
    let (left, right) = (left.inset_by(0.0, 3.0), right.inset_by(0.0, 3.0));
    let (icon, colour) = parts::mode_look(game.setup().mode);
    let mut pair = |colour, first: u32, between: &str, second: u32| {
        chip(
            ui,
            left,
            icon,
            colour,
            format_args!("{first}{between}{second}"),
            20.0,
        );
    };
    match status.headline {
        Headline::None => {}
        Headline::Livewire {
            holder,
            held,
            best_rival,
        } => {
            let colour = if holder == Some(game.player()) {
                Colour::SPARK
            } else {
                Colour::SLATE
            };
            pair(colour, held, " – ", best_rival);
        }
        Headline::Goals([ours, theirs]) => pair(Colour::CREAM, ours, " – ", theirs),
        Headline::Penned { done, of } | Headline::Checkpoints { done, of } => {
            pair(colour.lighter(0.3), done, " / ", of);
        }
        Headline::Lives {
            left: lives, of, ..
        } => {
            ui.well(left);
            for (life, area) in (0..).zip(left.inset(7.0).squares(of.into(), 4.0)) {
                let colour = if life < lives {
                    Colour::RED
                } else {
                    Colour::PLUM
                };
                ui.emblem(Icon::Heart, area, Ink::glossy(colour), Colour::NIGHT);
            }
        }
    }
    match status
        .place
        .filter(|_| matches!(status.clock, Clock::Elapsed(_)))
    {
        Some(place) => chip(
            ui,
            right,
            Icon::Trophy,
            Colour::GOLD,
            format_args!("{place} / {}", game.setup().cars),
            20.0,
        ),
        None => chip(ui, right, Icon::Star, Colour::GOLD, status.score, 20.0),
    }

    let (time, urgency) = match status.clock {
        Clock::None => return,
        Clock::Elapsed(seconds) => (Time::precise(seconds), None),
        Clock::Left(left) => {
            let time = Time {
                seconds: left.ceil(),
                tenths: false,
            };
            (time, (left <= URGENT_SECONDS).then(|| left.fract()))
        }
    };
    let throb = 1.0 + 0.12 * urgency.unwrap_or(0.0).powi(3);
    ui.moving(Motion::zoom(bar.centre(), throb), |ui| {
        ui.panel(bar);
        let colour = if urgency.is_some() {
            Colour::RED
        } else {
            Colour::CREAM
        };
        ui.write(time, bar.inset_by(9.0, 6.0), Style::shiny(24.0, colour));
    });
}

/// One line that says what to do now: the next medal's target, or else the mode's goal.
fn goal(ui: &mut Ui, model: &Model, status: &Status, strip: Area) {
    let setup = model.stage.game().setup();
    let mut strip = strip.at_most(290.0, f32::MAX);
    ui.well(strip);
    strip = strip.inset_by(8.0, 2.0);
    let style = Style::bold(14.0);
    if model.screen == Screen::Replay {
        let (label, played) = (ui.words.say("button-replay"), model.stage.played.tick());
        ui.write(label, strip.cut(Side::Left, 56.0), style);
        let progress = model.stage.game().tick() as f32 / played.max(1) as f32;
        return ui.meter(strip.at_most(f32::MAX, 11.0), progress, Colour::RED);
    }
    let Some(objective) = setup.objective else {
        ui.say(format_args!("mode-{}-goal", setup.mode.id()), strip, style);
        return;
    };
    // Against the clock it is the best medal still in reach; otherwise the next one up.
    let medal = match objective.measure {
        Measure::Time => status.measured.and_then(|seconds| objective.medal(seconds)),
        _ => Medal::ALL
            .into_iter()
            .find(|&medal| Some(medal) > status.medal),
    };
    let fallback = if objective.measure == Measure::Time {
        Medal::Bronze
    } else {
        Medal::Gold
    };
    let medal = medal.unwrap_or(fallback);
    ui.medal(
        strip.cut(Side::Left, strip.height()),
        Some(parts::metal(medal)),
    );
    if let Some(value) = status
        .measured
        .filter(|_| objective.measure != Measure::Time)
    {
        let figure = strip.cut(Side::Right, 44.0);
        ui.write(value, figure, Style::shiny(17.0, Colour::GOLD).right());
    }
    let target = parts::target(ui, objective, medal);
    ui.write(target, strip, style);
}

fn countdown(ui: &mut Ui, model: &Model, seconds: u8, mut room: Area) {
    let (name, line) = billing(ui, model);
    let card = room.cut(Side::Top, 78.0).at_most(310.0, f32::MAX);
    ui.panel(card);
    let mut inside = card.inset_by(14.0, 9.0);
    ui.write(
        name,
        inside.slice(Side::Top, 26.0),
        Style::shiny(22.0, Colour::GOLD),
    );
    ui.write(line, inside, Style::plain(15.0).inked(Colour::CREAM));

    let beat = (model.stage.game().tick() % TICK_RATE) as f32 / TICK_RATE as f32;
    let colour = [Colour::GOLD, Colour::ORANGE, Colour::RED][usize::from(seconds.clamp(1, 3) - 1)];
    let centre = room.at(0.5, 0.25).max(room.at(0.5, 0.0) + vec2(0.0, 40.0));
    let motion = Motion::zoom(centre, 1.8 - 0.8 * pop(beat * 3.0)).faded((1.0 - beat) * 5.0);
    ui.moving(motion, |ui| {
        ui.float(seconds, centre, Style::shiny(100.0, colour))
    });
}

fn banner(ui: &mut Ui, model: &Model, room: Area) {
    let centre = room.at(0.5, 0.0) + vec2(0.0, 26.0 + 0.04 * room.height());
    if let Some(banner) = model.callouts.banner {
        let scale = glam::Vec2::splat(0.3 + 0.7 * pop(banner.age * 5.0));
        let motion = Motion::about(centre, scale, -0.05).faded((BANNER_SECONDS - banner.age) * 5.0);
        let text = ui.words.say(banner.key);
        let size = ((room.width() - 20.0) / ui.measure(&text)).min(44.0);
        ui.moving(motion, |ui| {
            ui.float(text, centre, Style::shiny(size, banner.colour));
            if let Some(split) = banner.split {
                let colour = if split <= 0.0 {
                    Colour::GREEN
                } else {
                    Colour::RED
                };
                ui.float(
                    format_args!("{split:+.2}"),
                    centre + vec2(0.0, 42.0),
                    Style::shiny(28.0, colour),
                );
            }
        });
    }
    if let Some(age) = model.callouts.view_age {
        let name = ui
            .words
            .say(format_args!("view-{}", model.stage.view().name()));
        let motion = Motion::NONE.faded((BANNER_SECONDS - age) * 4.0);
        ui.moving(motion, |ui| {
            ui.float(name, room.at(0.5, 1.0) - vec2(0.0, 12.0), Style::bold(18.0))
        });
    }
}
