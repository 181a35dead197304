//! The volumes, the graphics and the switches, with those for diagnosis in small type at the end.

mod volume;

use super::flow;
use super::parts;
use super::screen::{Screen, Staging, Transition};
use crate::app::host::Host;
use crate::app::model::Model;
use crate::app::settings::{Graphics, Settings};
use crate::app::way::Way;
use crate::ui::{Area, Button, Colour, GAP, Icon, Id, Ink, Interface, Role, Side, Style, TOUCH};

const TUTORIAL: Id = Id::new("tutorial");
const GRAPHICS: &str = "graphics";

/// A card's height in layout units, and the width of all of them on a wide screen.
const CARD_HEIGHT: f32 = 116.0;
const WIDEST: f32 = 720.0;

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

const SWITCHES: [Switch; 4] = [
    switch!("haptics", Buzz, haptics, |host| host.haptics),
    switch!("comfort", Eye, comfort),
    switch!("left-handed", Hand, left_handed),
    switch!("battery-saver", Battery, battery_saver),
];
const DIAGNOSTICS: [Switch; 2] = [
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
        let offered =
            |switches: &'static [Switch]| switches.iter().filter(|it| (it.is_offered)(model.host));
        let (settings, count) = (&model.saves.settings, offered(&SWITCHES).count());
        let (width, columns, volume_rows) = match ui.is_wide() {
            true => (WIDEST, count, 1),
            false => (parts::COLUMN, 2, 2),
        };
        let rows = count.div_ceil(columns);
        let heights = [
            Area::span(volume_rows, parts::STEPPER),
            Area::span(rows, CARD_HEIGHT),
            parts::STEPPER,
            TOUCH,
        ];
        let height = heights.iter().sum::<f32>() + 4.0 * GAP;
        ui.list(
            Id::new("switches"),
            body.at_most(width, height),
            height,
            |ui, mut whole| {
                let volumes = whole
                    .cut(Side::Top, heights[0])
                    .grid(2 / volume_rows, volume_rows);
                volume::describe(ui, settings, volumes);
                let cards = whole.cut(Side::Top, heights[1]).grid(columns, rows);
                for (switch, area) in offered(&SWITCHES).zip(cards) {
                    card(ui, switch, (switch.is_on)(settings), area);
                }
                let row = whole.cut(Side::Top, heights[2]);
                graphics(
                    ui,
                    settings.graphics,
                    row.at_most(parts::COLUMN, heights[2]),
                );
                let foot = whole
                    .edge(Side::Bottom, TOUCH)
                    .at_most(parts::COLUMN, TOUCH);
                for (switch, area) in offered(&DIAGNOSTICS).zip(foot.grid(2, 1)) {
                    footnote(ui, switch, (switch.is_on)(settings), area);
                }
                None
            },
        );
    }

    fn press(&mut self, id: Id, model: &mut Model) -> Option<Transition> {
        if id == TUTORIAL {
            return Some(flow::start_tutorial(model));
        }
        if let Some(way) = Way::from_id(id.kind).filter(|_| id.item == GRAPHICS) {
            model
                .saves
                .change_settings(|it| it.graphics = way.turn(it.graphics, &Graphics::ALL));
            return Some(Transition::Stay);
        }
        if let Some(change) = volume::change_for(id) {
            model.saves.change_settings(change);
            return Some(Transition::Stay);
        }
        let switch = SWITCHES
            .iter()
            .chain(&DIAGNOSTICS)
            .find(|switch| switch.id == id)?;
        model.saves.change_settings(switch.flip);
        Some(Transition::Stay)
    }
}

fn graphics(ui: &mut Interface, choice: Graphics, area: Area) {
    let name = ui.words.say(format_args!("graphics-{}", choice.id()));
    let note = ui.words.say(format_args!("about-graphics-{}", choice.id()));
    parts::stepper(ui, area, GRAPHICS, &name, &note);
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

fn footnote(ui: &mut Interface, switch: &Switch, on: bool, area: Area) {
    let button = Button::new(switch.id, Colour::PLUM).role(Role::Switch { on });
    ui.button_with(button.margin(3.0), area, |ui, face| {
        let mut face = face.inset_by(7.0, 1.0);
        toggle(ui, face.slice(Side::Right, 46.0).at_most(46.0, 20.0), on);
        ui.say(
            format_args!("button-{}", switch.id),
            face,
            Style::plain(12.0).left(),
        );
    });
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
