//! The two dialogs over a match: paused, and the result.

use std::fmt::Display;

use super::scoreboard::Time;
use super::{Ui, parts};
use crate::app::Model;
use crate::app::action::Action;
use crate::game::{Headline, Match, Medal, ModeId, Outcome};
use crate::ui::{Area, Button, Colour, GAP, Icon, Ink, Motion, Side, Style, Value, pop};

const SIGN_HEIGHT: f32 = 84.0;
const ROW_HEIGHT: f32 = 64.0;
const STANDING_HEIGHT: f32 = 24.0;
const MOST_STANDINGS: usize = 6;
/// Seconds between one medal's arrival and the next's.
const MEDAL_SECONDS: f32 = 0.3;

const RETRY: (Action, Icon, Colour) = (Action::Retry, Icon::Retry, Colour::ORANGE);
const QUIT: (Action, Icon, Colour) = (Action::Quit, Icon::Home, Colour::PINK);

/// A sign, a panel of facts and some buttons, of which the first is the main one.
struct Dialog<'a> {
    heading: &'a str,
    colour: Colour,
    facts_height: f32,
    buttons: &'a [(Action, Icon, Colour)],
}

impl Dialog<'_> {
    fn describe(&self, ui: &mut Ui, model: &Model, facts: impl FnOnce(&mut Ui, Area)) {
        let menu_height = parts::MAIN_BUTTON + GAP + ROW_HEIGHT;
        let facts_height = self.facts_height.max(170.0);
        let (sign, mut menu, panel);
        if ui.is_wide() {
            let mut room = ui
                .safe
                .at_most(660.0, facts_height.max(SIGN_HEIGHT + GAP + menu_height));
            panel = room.cut(Side::Left, room.width() * 0.5);
            (sign, menu) = (
                room.edge(Side::Top, SIGN_HEIGHT),
                room.edge(Side::Bottom, menu_height),
            );
        } else {
            let mut room = ui
                .safe
                .at_most(340.0, SIGN_HEIGHT + facts_height + menu_height + 2.0 * GAP);
            (sign, menu) = (
                room.cut(Side::Top, SIGN_HEIGHT),
                room.cut(Side::Bottom, menu_height),
            );
            panel = room;
        }
        let time = ui.age;
        ui.sunburst(
            sign.centre(),
            260.0,
            self.colour.lighter(0.5).faded(0.55),
            time,
        );
        ui.sign(sign, self.colour, time);
        ui.say(
            self.heading,
            sign.inset_by(26.0, 18.0),
            Style::shiny(38.0, Colour::GOLD),
        );
        if !parts::notice(ui, model, panel) {
            ui.panel(panel);
            facts(ui, panel.inset_by(16.0, 12.0));
        }
        let main = menu.cut(Side::Top, parts::MAIN_BUTTON);
        let areas = [main]
            .into_iter()
            .chain(menu.grid(self.buttons.len() - 1, 1));
        for (&(action, icon, colour), area) in self.buttons.iter().zip(areas) {
            let colour = if area == main { Colour::GREEN } else { colour };
            ui.button(
                Button::new(action, colour)
                    .icon(icon)
                    .gleaming(area == main),
                area,
            );
        }
    }
}

pub fn paused(ui: &mut Ui, model: &Model) {
    let resume = (Action::Resume, Icon::Play, Colour::GREEN);
    let settings = (Action::Settings, Icon::Gear, Colour::VIOLET);
    let setup = model.stage.game().setup();
    let dialog = Dialog {
        heading: "paused",
        colour: Colour::VIOLET,
        facts_height: if setup.objective.is_some() {
            210.0
        } else {
            0.0
        },
        buttons: &[resume, RETRY, settings, QUIT],
    };
    dialog.describe(ui, model, |ui, mut area| {
        let (icon, colour) = parts::mode_look(setup.mode);
        let (name, goal) = super::hud::billing(ui, model);
        parts::caption(
            ui,
            area.slice(Side::Top, 36.0),
            icon,
            colour,
            name,
            Style::bold(24.0),
        );
        match setup.objective.zip(model.stage.event()) {
            Some((objective, event)) => {
                let rows = area.slice(Side::Bottom, area.height() * 0.68);
                parts::targets(ui, rows, objective, model.saves.progress.medal(event));
            }
            None => {
                let hint = if setup.mode.is_contest() {
                    "hint-contest"
                } else {
                    "hint-classic"
                };
                let strip = area.slice(Side::Bottom, area.height() * 0.55);
                ui.well(strip);
                ui.say(hint, strip.inset_by(8.0, 3.0), Style::plain(14.0));
            }
        }
        ui.write(goal, area, Style::plain(16.0).inked(Colour::CREAM));
    });
}

pub fn result(ui: &mut Ui, model: &Model) {
    let game = model.stage.game();
    let Some(outcome) = game.outcome() else {
        return;
    };
    let (heading, colour) = match outcome.medal {
        Some(medal) => (
            ["result-bronze", "result-silver", "result-gold"][medal as usize],
            Colour::RED,
        ),
        None if outcome.won => ("result-won", Colour::RED),
        None if outcome.drawn => ("result-drawn", Colour::BLUE),
        None => ("result-lost", Colour::VIOLET),
    };
    let next = (Action::Next, Icon::Fast, Colour::GREEN);
    let buttons = [
        next,
        RETRY,
        (Action::Replay, Icon::Replay, Colour::BLUE),
        QUIT,
    ];
    let goes_on = outcome.won && model.stage.event().is_some();
    let dialog = Dialog {
        heading,
        colour,
        facts_height: 205.0 + STANDING_HEIGHT * outcome.standings.len().min(MOST_STANDINGS) as f32,
        buttons: &buttons[usize::from(!goes_on)..],
    };
    dialog.describe(ui, model, |ui, mut area| {
        news(ui, model, &mut area);
        match game.setup().objective {
            Some(objective) => {
                medals(
                    ui,
                    area.slice(Side::Top, (area.height() * 0.34).min(80.0)),
                    outcome.medal,
                );
                if let Some(medal) = parts::medal_after(outcome.medal) {
                    let name = ui.words.say(format_args!("medal-{}", medal.id()));
                    let target = parts::target(ui, objective, medal);
                    let line = ui.words.fill(
                        "next-medal",
                        &[
                            ("medal", Value::Text(&name)),
                            ("target", Value::Text(&target)),
                        ],
                    );
                    ui.write(line, area.slice(Side::Top, 22.0), Style::plain(15.0));
                }
            }
            None => {
                let cup = area.cut(Side::Top, (area.height() * 0.3).min(96.0));
                let colour = if outcome.won {
                    Colour::GOLD
                } else {
                    Colour::SLATE
                };
                ui.emblem(
                    Icon::Trophy,
                    cup.inset(2.0),
                    Ink::glossy(colour),
                    Colour::NIGHT,
                );
            }
        }
        figures(ui, area.cut(Side::Top, 46.0), game, outcome);
        standings(ui, area, game, outcome);
    });
    if outcome.won {
        let (screen, time) = (ui.screen, ui.age);
        ui.confetti(screen, time);
    }
}

/// Three sockets, into which the medals won drop one by one.
fn medals(ui: &mut Ui, area: Area, best: Option<Medal>) {
    for (medal, socket) in Medal::ALL.into_iter().zip(area.inset(2.0).squares(3, GAP)) {
        ui.medal(socket, None);
        let arrival = ui.age / MEDAL_SECONDS - medal as u8 as f32;
        if let Some(metal) = parts::metal_won(medal, best) {
            let motion = Motion::zoom(socket.centre(), 2.0 - pop(arrival)).faded(arrival * 3.0);
            ui.moving(motion.gleaming(socket, ui.gleam(socket)), |ui| {
                ui.medal(socket, Some(metal))
            });
        }
    }
}

/// What the match unlocked or bettered, along the bottom.
fn news(ui: &mut Ui, model: &Model, area: &mut Area) {
    let award = &model.award;
    let reward = award.reward.map(|reward| parts::reward_name(ui, reward));
    let chapter = award.chapter.map(|chapter| {
        let name = ui.words.say(format_args!("chapter-{}", chapter.id));
        (
            Icon::Trophy,
            ui.words
                .fill("reward-chapter", &[("name", Value::Text(&name))]),
        )
    });
    let won = model
        .stage
        .game()
        .outcome()
        .is_some_and(|outcome| outcome.won);
    let best = (award.new_best && won).then(|| (Icon::Crown, ui.words.say("new-best")));
    for (icon, text) in [reward.or(best), chapter].into_iter().flatten() {
        let strip = area.slice(Side::Bottom, 30.0).inset_by(0.0, 2.0);
        ui.pill(
            strip,
            Ink::glossy(Colour::BLUE).outlined(Colour::NIGHT, 1.5),
        );
        parts::caption(
            ui,
            strip.inset_by(8.0, 2.0),
            icon,
            Colour::GOLD,
            text,
            Style::bold(15.0),
        );
    }
}

fn figures(ui: &mut Ui, area: Area, game: &Match, outcome: &Outcome) {
    let mut cells = area.grid(2, 1);
    let mut figure = |ui: &mut Ui, id: &str, value: &dyn Display| {
        let Some(cell) = cells.next() else { return };
        ui.well(cell);
        let mut inside = cell.inset_by(5.0, 3.0);
        ui.say(
            format_args!("measure-{id}"),
            inside.slice(Side::Top, 15.0),
            Style::plain(12.0),
        );
        ui.write(value, inside, Style::shiny(21.0, Colour::GOLD));
    };
    let measure = game
        .setup()
        .objective
        .map(|objective| objective.measure.id());
    if let Some((id, value)) = measure
        .zip(outcome.measured)
        .filter(|(id, _)| !["time", "score"].contains(id))
    {
        figure(ui, id, &value);
    }
    let headline = game.status().headline;
    if let Headline::Goals([ours, theirs]) = headline {
        figure(ui, "goals", &format_args!("{ours} – {theirs}"));
    }
    figure(ui, "score", &outcome.score);
    figure(ui, "time", &Time::Tenths(outcome.seconds));
}

/// The leading cars, as many as fit, and always the player.
fn standings(ui: &mut Ui, mut area: Area, game: &Match, outcome: &Outcome) {
    let rows = (area.height() / STANDING_HEIGHT) as usize;
    let own = outcome
        .standings
        .iter()
        .position(|&car| car == game.player());
    let last = own.unwrap_or(0).max(rows.saturating_sub(1));
    let shown = |&(index, _): &(usize, _)| index + 1 < rows || index == last && rows > 0;
    for (index, &car) in outcome.standings.iter().enumerate().filter(shown) {
        let (actor, mut row) = (&game.actors()[car], area.slice(Side::Top, STANDING_HEIGHT));
        if car == game.player() {
            ui.pill(row.inset_by(-4.0, 0.5), Colour::VIOLET.lighter(0.1));
        }
        let style = Style::bold(15.0);
        ui.write(index + 1, row.slice(Side::Left, 24.0), style);
        let paint = Ink::glossy(parts::paint_colour(actor.paint));
        ui.emblem(
            Icon::Face,
            row.cut(Side::Left, STANDING_HEIGHT).inset(1.0),
            paint,
            Colour::NIGHT,
        );
        if game.setup().mode != ModeId::Stunt {
            ui.write(
                actor.score,
                row.cut(Side::Right, 64.0).inset_by(5.0, 0.0),
                style.right(),
            );
        }
        let name = parts::driver_name(ui, actor, car == game.player());
        ui.write(name, row, style.left());
    }
}
