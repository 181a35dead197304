//! A paused match, with a reminder of what it asks for.

use super::dialog::{Dialog, QUIT, RETRY};
use super::{Ui, hud, parts};
use crate::app::Model;
use crate::app::action::Action;
use crate::ui::{Colour, Icon, Side, Style};

pub fn describe(ui: &mut Ui, model: &Model) {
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
        let (name, goal) = hud::billing(ui, model);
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
