//! The switches.

use super::{Ui, parts};
use crate::app::Model;
use crate::app::action::Action;
use crate::app::settings::Switch;
use crate::ui::{Area, Button, Colour, Icon, Ink, Side, Style};

pub fn describe(ui: &mut Ui, model: &Model) {
    let (corner, body) = parts::page(ui, "button-settings", Colour::VIOLET);
    if model.stage.is_backdrop() {
        ui.button(
            Button::new(Action::Tutorial, Colour::GOLD).symbol(Icon::Question),
            corner,
        );
    }
    let (settings, host) = (&model.saves.settings, model.host);
    let switches = [
        Some((Switch::Music, Icon::Music, settings.music)),
        Some((Switch::Effects, Icon::Speaker, settings.effects)),
        host.haptics
            .then_some((Switch::Haptics, Icon::Buzz, settings.haptics)),
        Some((Switch::Comfort, Icon::Eye, settings.comfort)),
        Some((Switch::LeftHanded, Icon::Hand, settings.left_handed)),
        Some((Switch::BatterySaver, Icon::Battery, settings.battery_saver)),
        Some((Switch::Readout, Icon::Chart, settings.readout)),
        host.gles_switch
            .then_some((Switch::Gles, Icon::Chip, settings.gles)),
    ];
    let offered = switches.iter().flatten();
    let cards = parts::cards(ui, body, offered.clone().count(), [200.0, 140.0]);
    for (&(switch, icon, on), area) in offered.zip(cards) {
        card(ui, switch, icon, on, area);
    }
}

fn card(ui: &mut Ui, switch: Switch, icon: Icon, on: bool, area: Area) {
    let colour = if on {
        Colour::VIOLET
    } else {
        Colour::SLATE.darker(0.2)
    };
    ui.button_with(
        Button::new(Action::Flip(switch), colour),
        area,
        |ui, face| {
            let mut face = face.inset_by(9.0, 7.0);
            let top = face.slice(Side::Top, face.height() * 0.4);
            let mut top = top.at_most(top.height().min(40.0) + 74.0, 40.0);
            toggle(ui, top.slice(Side::Right, 56.0).at_most(56.0, 26.0), on);
            ui.emblem(
                icon,
                top.edge(Side::Left, top.height()),
                Colour::WHITE,
                Colour::NIGHT,
            );
            let name = face.slice(Side::Top, (face.height() * 0.42).max(18.0));
            ui.say(
                format_args!("button-{}", switch.id()),
                name,
                Style::bold(18.0),
            );
            ui.say(
                format_args!("about-{}", switch.id()),
                face,
                Style::plain(12.5).inked(Colour::CREAM),
            );
        },
    );
}

/// Says On or Off as well as showing it, so that it reads without colour.
fn toggle(ui: &mut Ui, mut track: Area, on: bool) {
    let (colour, side, key) = match on {
        true => (Colour::GREEN, Side::Right, "switch-on"),
        false => (Colour::PLUM, Side::Left, "switch-off"),
    };
    ui.pill(
        track,
        Ink::fall(colour.darker(0.25), colour).outlined(Colour::NIGHT, 1.5),
    );
    let knob = track.slice(side, track.height()).inset(1.5);
    ui.pill(
        knob,
        Ink::fall(Colour::WHITE, Colour::LILAC).outlined(Colour::NIGHT, 1.5),
    );
    ui.say(key, track, Style::bold(12.0));
}
