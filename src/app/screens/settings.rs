//! The switches.

use glam::vec2;

use super::flow;
use super::parts::{self, Cards};
use super::screen::{Screen, Staging, Transition};
use crate::app::host::Host;
use crate::app::model::Model;
use crate::app::settings::Settings;
use crate::ui::{Area, Button, Colour, Icon, Id, Ink, Interface, Role, Side, Style};

const TUTORIAL: Id = Id::new("tutorial");

struct Switch {
    id: Id,
    icon: Icon,
    is_on: fn(&Settings) -> bool,
    flip: fn(&mut Settings),
    is_offered: fn(Host) -> bool,
}

/// A switch for a field of the settings, on every host unless a condition follows.
macro_rules! switch {
    ($id:literal, $icon:ident, $field:ident) => {
        switch!($id, $icon, $field, |_| true)
    };
    ($id:literal, $icon:ident, $field:ident, $is_offered:expr) => {
        Switch {
            id: Id::new($id),
            icon: Icon::$icon,
            is_on: |settings| settings.$field,
            flip: |settings| settings.$field ^= true,
            is_offered: $is_offered,
        }
    };
}

const SWITCHES: [Switch; 8] = [
    switch!("music", Music, music),
    switch!("effects", Speaker, effects),
    switch!("haptics", Buzz, haptics, |host| host.haptics),
    switch!("comfort", Eye, comfort),
    switch!("left-handed", Hand, left_handed),
    switch!("battery-saver", Battery, battery_saver),
    switch!("readout", Chart, readout),
    switch!("gles", Chip, gles, |host| host.gles_switch),
];

pub struct Switches;

impl Screen for Switches {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn staging(&self) -> Staging {
        Staging::Frozen
    }

    fn describe(&self, ui: &mut Interface, model: &Model) {
        let (corner, body) = parts::page(ui, "button-settings", Colour::VIOLET);
        if model.stage.is_backdrop() {
            ui.button(
                Button::new(TUTORIAL, Colour::GOLD).symbol(Icon::Question),
                corner,
            );
        }
        let offered = || {
            SWITCHES
                .iter()
                .filter(|switch| (switch.is_offered)(model.host))
        };
        let count = offered().count();
        let cards = Cards {
            id: Id::new("switches"),
            count,
            columns: Cards::usual_columns(ui, count),
            least: vec2(128.0, 112.0),
            most: vec2(200.0, 140.0),
            focus: None,
        };
        let mut switches = offered();
        cards.describe(ui, body, |ui, _, area| {
            if let Some(switch) = switches.next() {
                card(ui, switch, (switch.is_on)(&model.saves.settings), area);
            }
        });
    }

    fn press(&mut self, id: Id, model: &mut Model) -> Option<Transition> {
        if id == TUTORIAL {
            return Some(flow::start_tutorial(model));
        }
        let switch = SWITCHES.iter().find(|switch| switch.id == id)?;
        model.saves.change_settings(switch.flip);
        Some(Transition::Stay)
    }
}

fn card(ui: &mut Interface, switch: &Switch, on: bool, area: Area) {
    let colour = if on {
        Colour::VIOLET
    } else {
        Colour::SLATE.darker(0.2)
    };
    ui.button_with(
        Button::new(switch.id, colour).role(Role::Switch { on }),
        area,
        |ui, face| {
            let mut face = face.inset_by(9.0, 7.0);
            let top = face.slice(Side::Top, face.height() * 0.4);
            let mut top = top.at_most(top.height().min(40.0) + 74.0, 40.0);
            toggle(ui, top.slice(Side::Right, 56.0).at_most(56.0, 26.0), on);
            ui.emblem(
                switch.icon,
                top.edge(Side::Left, top.height()),
                Colour::WHITE,
                Colour::NIGHT,
            );
            let name = face.slice(Side::Top, (face.height() * 0.42).max(18.0));
            ui.say(
                format_args!("button-{}", switch.id),
                name,
                Style::bold(18.0),
            );
            ui.say(
                format_args!("about-{}", switch.id),
                face,
                Style::plain(12.5).inked(Colour::CREAM),
            );
        },
    );
}

/// Says On or Off as well as showing it, so that it reads without colour.
fn toggle(ui: &mut Interface, mut track: Area, on: bool) {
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
