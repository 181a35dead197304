//! The form that the screens over a stopped match share.

use super::daily::{SHARE, share_label};
use super::notice::notice;
use super::pieces::MAIN_BUTTON;
use crate::app::model::Model;
use crate::app::screens::screen::QUIT;
use crate::ui::{Area, Button, Colour, GAP, Icon, Id, Interface, Side, Style};

const SIGN_HEIGHT: f32 = 84.0;
const ROW_HEIGHT: f32 = 64.0;
/// The least and the most height of a window beside the facts.
const WINDOW: [f32; 2] = [60.0, 150.0];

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
        self.describe_with_window(ui, model, None, facts);
    }

    /// The same with room left for a window, if there is any when the facts `give` up this much.
    pub fn describe_with_window(
        &self,
        ui: &mut Interface,
        model: &Model,
        give: Option<f32>,
        facts: impl FnOnce(&mut Interface, Area),
    ) -> Option<Area> {
        let menu_height = MAIN_BUTTON + GAP + ROW_HEIGHT;
        let (facts_height, frame) = (
            self.facts_height.max(170.0),
            SIGN_HEIGHT + GAP + menu_height,
        );
        let spare = ui.safe.height()
            - frame
            - GAP
            - if ui.is_wide() {
                0.0
            } else {
                facts_height + GAP
            };
        let borrowed = |give: f32| {
            if ui.is_wide() {
                0.0
            } else {
                give.min(2.0 * WINDOW[0] - spare).max(0.0)
            }
        };
        let height = give
            .map(|it| (spare + borrowed(it)).min(WINDOW[1]))
            .filter(|&it| it >= WINDOW[0]);
        let frame = frame + height.map_or(0.0, |it| it + GAP);
        let mut room = match ui.is_wide() {
            true => ui.safe.at_most(660.0, facts_height.max(frame)),
            false => ui.safe.at_most(340.0, frame + facts_height + GAP),
        };
        let beside = ui
            .is_wide()
            .then(|| room.cut(Side::Left, room.width() * 0.5));
        let (sign, mut menu) = (
            room.cut(Side::Top, SIGN_HEIGHT),
            room.cut(Side::Bottom, menu_height),
        );
        let window = height.map(|it| room.cut(Side::Top, it));
        let panel = beside.unwrap_or(room);
        let time = ui.age;
        ui.sunburst(
            sign.centre(),
            // Its beams would wash a window out.
            window.map_or(260.0, |_| 0.0),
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
        window
    }
}
