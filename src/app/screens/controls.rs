//! The buttons of a match, along the bottom where thumbs are.

use glam::{Vec2, vec2};

use super::{Screen, Ui};
use crate::app::Model;
use crate::app::action::Action;
use crate::game::{DASH_CHARGES, ModeId};
use crate::ui::{Area, Button, Colour, GAP, Icon, Ink, Motion, Side, TOUCH, Trigger};

/// Diameters in layout units: the button under the thumb, and its neighbour.
const MAIN: f32 = 92.0;
const SECOND: f32 = 76.0;
/// The thickness of the gauge round a button.
const GAUGE: f32 = 6.0;

/// Takes its room from the bottom of `room`.
pub fn describe(ui: &mut Ui, model: &Model, room: &mut Area) {
    let (thumb, other) = match model.saves.settings.left_handed {
        true => (Side::Left, Side::Right),
        false => (Side::Right, Side::Left),
    };
    let mut bar = room.cut(Side::Bottom, MAIN);
    let mut place = |side, size| bar.cut(side, size).edge(Side::Bottom, size);
    let small = |action, icon| Button::new(action, Colour::VIOLET).symbol(icon).round();
    if model.screen == Screen::Replay {
        ui.button(small(Action::Back, Icon::Back), place(other, TOUCH));
        let view = Button::new(Action::View, Colour::BLUE)
            .icon(Icon::Camera)
            .round();
        return ui.button(view, place(thumb, SECOND));
    }
    let pause = place(other, TOUCH);
    ui.button(small(Action::Pause, Icon::Pause), pause);
    ui.button(small(Action::View, Icon::Camera), place(other, TOUCH));
    let game = model.stage.game();
    if game.setup().mode == ModeId::Stunt {
        ui.button(
            small(Action::Respawn, Icon::Retry),
            pause.moved(0.0, -TOUCH - GAP),
        );
    }

    if game.setup().mode.is_contest() {
        let status = game.status();
        let dash = (Action::Dash, Icon::Bolt, Colour::ORANGE);
        gauged(
            ui,
            place(thumb, MAIN),
            dash,
            status.dash,
            DASH_CHARGES.into(),
        );
        let brace = (Action::Brace, Icon::Shield, Colour::BLUE);
        gauged(ui, place(thumb, SECOND), brace, status.brace, 1.0);
    } else {
        let mut pedals = [
            (Action::Fast, Icon::Fast, Colour::GREEN),
            (Action::Slow, Icon::Slow, Colour::RED),
        ];
        if thumb == Side::Left {
            // Slow stays on the left, the way that its arrows point.
            pedals.reverse();
        }
        for (action, icon, colour) in pedals {
            let pedal = Button::new(action, colour)
                .icon(icon)
                .round()
                .gleaming(true);
            ui.button(pedal.trigger(Trigger::Repeat), place(thumb, SECOND));
        }
    }
}

/// A button ringed by its charges, and grey while it has none.
fn gauged(ui: &mut Ui, area: Area, look: (Action, Icon, Colour), charges: f32, most: f32) {
    let (action, icon, colour) = look;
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
    let button = Button::new(action, colour)
        .icon(icon)
        .round()
        .gleaming(charges >= most);
    ui.button(button.trigger(Trigger::Contact).margin(GAUGE - 1.0), area);
}
