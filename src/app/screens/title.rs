//! The top menu, over a live match.

use super::{Ui, parts};
use crate::app::Model;
use crate::app::action::Action;
use crate::ui::{Area, Button, Colour, Icon, LOGO_SIZE, Motion, Side, Style};

/// The share of the height that the logo takes, which leaves the match in view below it.
const LOGO_SHARE: f32 = 0.3;
const PLAY_HEIGHT: f32 = 80.0;
const ROW_HEIGHT: f32 = 62.0;

pub fn describe(ui: &mut Ui, model: &Model) {
    let menu_height = PLAY_HEIGHT + Area::span(3, ROW_HEIGHT) - ROW_HEIGHT;
    let heights = [
        (ui.safe.height() * LOGO_SHARE).clamp(170.0, LOGO_SIZE.y + 50.0),
        menu_height,
    ];
    let [mut sign, mut menu] = parts::flanks(ui, ui.safe, [LOGO_SIZE.x, 310.0], heights);
    if ui.is_wide() {
        sign = sign.moved(0.0, ui.safe.min.y - sign.min.y);
    }
    if !parts::notice(ui, model, sign) {
        ui.logo(sign.inset(12.0));
    }

    let area = menu.cut(Side::Top, PLAY_HEIGHT);
    let beat = 1.0 + 0.012 * (ui.age * 4.0).sin();
    ui.moving(Motion::zoom(area.centre(), beat), |ui| {
        play(ui, model, area)
    });
    let upper = menu.cut(Side::Top, ROW_HEIGHT).grid(2, 1);
    let buttons = [
        (Action::Career, Icon::Trophy, Colour::ORANGE),
        (Action::Classic, Icon::Wheel, Colour::PINK),
        (Action::QuickPlay, Icon::Dice, Colour::BLUE),
        (Action::Garage, Icon::Car, Colour::TEAL),
        (Action::Settings, Icon::Gear, Colour::VIOLET),
    ];
    for ((action, icon, colour), area) in buttons.into_iter().zip(upper.chain(menu.grid(3, 1))) {
        ui.button(Button::new(action, colour).icon(icon), area);
    }
}

/// The big button, which names the event that it leads to.
fn play(ui: &mut Ui, model: &Model, area: Area) {
    let button = Button::main(Action::Play).icon(Icon::Play);
    let next = model.saves.progress.next_event();
    let Some(event) = next.filter(|_| model.saves.settings.tutored) else {
        return ui.button(button, area);
    };
    ui.button_with(button, area, |ui, face| {
        let (mut face, edge) = (face.inset(6.0), Colour::GREEN.darker(0.72));
        let name = face.slice(Side::Bottom, 19.0);
        ui.say(
            format_args!("event-{}", event.id),
            name,
            Style::bold(15.0).edged(edge),
        );
        let label = ui.words.say("button-play");
        parts::caption(
            ui,
            face,
            Icon::Play,
            Colour::WHITE,
            label,
            Style::bold(32.0).edged(edge),
        );
    });
}
