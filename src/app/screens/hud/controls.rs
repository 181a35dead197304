//! The buttons of a match, along the bottom where thumbs are.

use glam::{Vec2, vec2};

use crate::app::model::Model;
use crate::app::screens::screen::BACK;
use crate::ui::{
    Area, Button, Colour, GAP, Icon, Id, Ink, Interface, Motion, Side, TOUCH, Trigger,
};

pub const SLOW: Id = Id::new("slow");
pub const FAST: Id = Id::new("fast");
pub const DASH: Id = Id::new("dash");
pub const BRACE: Id = Id::new("brace");
pub const RESPAWN: Id = Id::new("respawn");
pub const VIEW: Id = Id::new("view");
pub const PAUSE: Id = Id::new("pause");
pub const SKIP: Id = Id::new("skip");

/// Diameters in layout units: the button under the thumb, and its neighbour.
const MAIN: f32 = 92.0;
const SECOND: f32 = 76.0;
/// The thickness of the gauge round a button.
const GAUGE: f32 = 6.0;

/// The side that the thumb is on, and the other.
fn sides(model: &Model) -> (Side, Side) {
    match model.saves.settings.left_handed {
        true => (Side::Left, Side::Right),
        false => (Side::Right, Side::Left),
    }
}

/// Takes a bar from the bottom of `room`, and hands out places along it from either side.
fn bar(room: &mut Area) -> impl FnMut(Side, f32) -> Area + use<> {
    let mut bar = room.cut(Side::Bottom, MAIN);
    move |side, size| bar.cut(side, size).edge(Side::Bottom, size)
}

fn small(id: Id, icon: Icon) -> Button {
    Button::new(id, Colour::VIOLET).symbol(icon).round()
}

pub fn for_watching(ui: &mut Interface, model: &Model, room: &mut Area) {
    let ((thumb, other), mut place) = (sides(model), bar(room));
    ui.button(small(BACK, Icon::Back), place(other, TOUCH));
    let view = Button::new(VIEW, Colour::BLUE).icon(Icon::Camera).round();
    ui.button(view, place(thumb, SECOND));
}

pub fn for_driving(ui: &mut Interface, model: &Model, room: &mut Area) {
    let ((thumb, other), mut place) = (sides(model), bar(room));
    let pause = place(other, TOUCH);
    ui.button(small(PAUSE, Icon::Pause), pause);
    ui.button(small(VIEW, Icon::Camera), place(other, TOUCH));
    let game = model.stage.game();
    let can = game.setup().mode.format().can;
    if can.respawn {
        ui.button(small(RESPAWN, Icon::Retry), pause.moved(0.0, -TOUCH - GAP));
    }

    if can.combat {
        let status = game.status();
        let dash = (DASH, Icon::Bolt, Colour::ORANGE);
        gauged(
            ui,
            place(thumb, MAIN),
            dash,
            status.dash,
            game.setup().tuning.dash.charges.into(),
        );
        let brace = (BRACE, Icon::Shield, Colour::BLUE);
        gauged(ui, place(thumb, SECOND), brace, status.brace, 1.0);
    }
    if can.pedals {
        let mut pedals = [
            (FAST, Icon::Fast, Colour::GREEN),
            (SLOW, Icon::Slow, Colour::RED),
        ];
        if thumb == Side::Left {
            // Slow stays on the left, the way that its arrows point.
            pedals.reverse();
        }
        for (id, icon, colour) in pedals {
            let pedal = Button::new(id, colour).icon(icon).round().gleaming(true);
            ui.button(pedal.trigger(Trigger::Repeat), place(thumb, SECOND));
        }
    }
}

/// A button ringed by its charges, and grey while it has none.
fn gauged(ui: &mut Interface, area: Area, look: (Id, Icon, Colour), charges: f32, most: f32) {
    let (id, icon, colour) = look;
    let ring = area.inset(1.0);
    let lit = Ink::glossy(colour.lighter(0.45));
    if charges >= most {
        ui.pill(ring, lit.outlined(Colour::NIGHT, 1.5));
    } else {
        ui.pill(ring, Ink::flat(Colour::PLUM).outlined(Colour::NIGHT, 1.5));
        ui.dial(ring, charges / most, lit);
    }
    for notch in (0..most as u32).filter(|_| most > 1.0) {
        let turn = notch as f32 / most * std::f32::consts::TAU;
        let mark = Area::around(area.at(0.5, 0.05), vec2(3.5, 0.1 * area.height()));
        ui.moving(Motion::about(area.centre(), Vec2::ONE, turn), |ui| {
            ui.slab(mark, 0.0, Colour::NIGHT)
        });
    }
    let colour = if charges >= 1.0 {
        colour
    } else {
        Colour::SLATE
    };
    let button = Button::new(id, colour)
        .icon(icon)
        .round()
        .gleaming(charges >= most);
    ui.button(button.trigger(Trigger::Contact).margin(GAUGE - 1.0), area);
}
