//! A paused match, with a reminder of what it asks for.

use super::hud::controls::RESUME;
use super::parts::dialog::{Dialog, QUIT_BUTTON, RETRY, RETRY_BUTTON};
use super::screen::{QUIT, Screen, Staging, Transition};
use super::settings::Switches;
use super::{flow, hud, parts};
use crate::app::model::Model;
use crate::game::Handling;
use crate::ui::{Colour, Icon, Id, Interface, Side, Style};

const SETTINGS: Id = Id::new("settings");

pub struct Paused;

impl Screen for Paused {
    fn name(&self) -> &'static str {
        "paused"
    }

    fn staging(&self) -> Staging {
        Staging::Frozen
    }

    fn describe(&self, ui: &mut Interface, model: &Model) {
        let resume = (RESUME, Icon::Play, Colour::GREEN);
        let settings = (SETTINGS, Icon::Gear, Colour::VIOLET);
        let (all, without_retry) = (
            [resume, RETRY_BUTTON, settings, QUIT_BUTTON],
            [resume, settings, QUIT_BUTTON],
        );
        let setup = model.stage.feed.played.setup();
        let dialog = Dialog {
            heading: "paused",
            colour: Colour::VIOLET,
            facts_height: if setup.objective.is_some() {
                210.0
            } else {
                170.0
            } + setup.proviso().map_or(0.0, |_| parts::PROVISO),
            // A wave of a run cannot be tried again, and the run waits for the player.
            buttons: if model.stage.is_run() {
                &without_retry
            } else {
                &all
            },
        };
        dialog.describe(ui, model, |ui, mut area| {
            let (icon, colour) = parts::mode_look(setup.mode);
            let (name, goal) = hud::billing(ui, model);
            parts::caption(
                ui,
                area.slice(Side::Top, 36.0),
                icon,
                colour,
                name,
                Style::bold(24.0),
            );
            if let Some(proviso) = parts::proviso(ui, setup) {
                parts::small_print(ui, &mut area, &proviso);
            }
            match setup.objective.zip(model.stage.event()) {
                Some((objective, event)) => {
                    let rows = area.slice(Side::Bottom, area.height() * 0.68);
                    parts::targets(ui, rows, objective, model.saves.progress.medal(event));
                }
                None if !setup.run.perks.is_empty() => {
                    parts::badges(
                        ui,
                        area.slice(Side::Bottom, area.height() * 0.6),
                        &setup.tuning,
                        setup.run.perks,
                    );
                }
                None => {
                    let hint = match setup.mode.format().can.handling {
                        _ if model.stage.game().is_shared() => "hint-pads",
                        Handling::Cruise => "hint-classic",
                        Handling::Brawl => "hint-contest",
                        Handling::Race => "hint-race",
                        Handling::Roll => "hint-table",
                    };
                    let strip = area.slice(Side::Bottom, area.height() * 0.55);
                    ui.well(strip);
                    ui.say(hint, strip.inset_by(8.0, 3.0), Style::plain(14.0));
                }
            }
            ui.write(goal, area, Style::plain(16.0).inked(Colour::CREAM));
        });
    }

    fn back(&mut self, model: &mut Model) -> Transition {
        model.stage.resume();
        Transition::Pop
    }

    fn press(&mut self, id: Id, model: &mut Model) -> Option<Transition> {
        Some(match id {
            RESUME => self.back(model),
            RETRY => flow::retry(model),
            SETTINGS => Transition::push(Switches),
            QUIT => flow::quit(model),
            _ => return None,
        })
    }
}
