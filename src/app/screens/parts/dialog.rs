//! The form that the screens over a stopped match share.

use super::daily::{SHARE, share_label};
use super::notice::notice;
use super::pieces::MAIN_BUTTON;
use crate::app::model::Model;
use crate::app::screens::screen::QUIT;
use crate::ui::{Area, Button, Colour, GAP, Icon, Id, Interface, Side, Style};

const SIGN_HEIGHT: f32 = 84.0;
const ROW_HEIGHT: f32 = 64.0;

pub const RETRY: Id = Id::new("retry");
pub const RETRY_BUTTON: (Id, Icon, Colour) = (RETRY, Icon::Retry, Colour::ORANGE);
pub const REPLAY: Id = Id::new("replay");
pub const REPLAY_BUTTON: (Id, Icon, Colour) = (REPLAY, Icon::Replay, Colour::BLUE);
pub const QUIT_BUTTON: (Id, Icon, Colour) = (QUIT, Icon::Home, Colour::PINK);

/// A sign, a panel of facts and some buttons, of which the first is the main one.
pub struct Dialog<'a> {
    pub heading: &'a str,
    pub colour: Colour,
    pub facts_height: f32,
    pub buttons: &'a [(Id, Icon, Colour)],
}

impl Dialog<'_> {
    pub fn describe(
        &self,
        ui: &mut Interface,
        model: &Model,
        facts: impl FnOnce(&mut Interface, Area),
    ) {
        let menu_height = MAIN_BUTTON + GAP + ROW_HEIGHT;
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
        if !notice(ui, model, panel) {
            ui.panel(panel);
            facts(ui, panel.inset_by(16.0, 12.0));
        }
        let main = menu.cut(Side::Top, MAIN_BUTTON);
        let areas = [main]
            .into_iter()
            .chain(menu.grid(self.buttons.len() - 1, 1));
        for (&(id, icon, colour), area) in self.buttons.iter().zip(areas) {
            let colour = if area == main && icon != Icon::Cross {
                Colour::GREEN
            } else {
                colour
            };
            let button = Button::new(id, colour).icon(icon).gleaming(area == main);
            let button = if id == SHARE {
                button.label(share_label(
                    ui,
                    model,
                    model.stage.day().unwrap_or(model.today),
                ))
            } else {
                button
            };
            ui.button(button, area);
        }
    }
}
