//! Cars and paints, beside the car itself.

use super::{Ui, parts};
use crate::app::Model;
use crate::app::action::{Action, Dial};
use crate::app::settings::Car;
use crate::game::PAINTS;
use crate::game::career::Reward;
use crate::scene::Showroom;
use crate::ui::{Area, Button, Colour, GAP, Icon, Side, Style, TOUCH};

const NAME_HEIGHT: f32 = 46.0;

struct Plan {
    car: Area,
    name: Area,
    class: Area,
    paints: Area,
    columns: usize,
}

fn plan(ui: &Ui, mut body: Area) -> Plan {
    let width = if ui.is_wide() {
        body.width() * 0.56
    } else {
        body.width()
    }
    .min(parts::COLUMN);
    let columns = if width >= Area::span(6, TOUCH) { 6 } else { 4 };
    let swatch = if columns == 6 { 58.0 } else { TOUCH };
    let height = parts::STEPPER + GAP + Area::span(PAINTS.len() / columns, swatch);
    let controls = match ui.is_wide() {
        true => body.cut(Side::Right, width),
        false => body.cut(Side::Bottom, height),
    };
    let mut class = controls.at_most(width, height);
    let paints = class.cut(Side::Bottom, height - parts::STEPPER - GAP);
    Plan {
        class,
        name: body
            .slice(Side::Bottom, NAME_HEIGHT)
            .at_most(280.0, NAME_HEIGHT),
        car: body,
        paints,
        columns,
    }
}

/// Where the scene should show the car.
pub fn showroom(ui: &Ui, car: Car, unit: f32) -> Showroom {
    let room = plan(ui, parts::page_areas(ui.safe).1).car;
    Showroom {
        class: car.class,
        paint: car.paint,
        centre: room.centre() * unit,
    }
}

pub fn describe(ui: &mut Ui, model: &Model, car: Car) {
    let progress = &model.saves.progress;
    let (corner, body) = parts::page(ui, "button-garage", Colour::TEAL);
    parts::stars(ui, corner, progress);
    let plan = plan(ui, body);

    let name = ui.words.say(format_args!("class-{}", car.class.id()));
    let blurb = ui.words.say(format_args!("class-{}-blurb", car.class.id()));
    parts::stepper(ui, plan.class, Dial::Car, &name, &blurb);

    for (paint, area) in (0..).zip(plan.paints.grid(plan.columns, PAINTS.len() / plan.columns)) {
        if paint == car.paint {
            ui.slab(area.inset(-3.0), 19.0, Colour::CREAM);
        }
        let name = ui.words.say(format_args!("paint-{paint}"));
        let button = Button::new(Action::Paint(paint), parts::paint_colour(paint)).label(name);
        let icon = match progress.has_paint(paint) {
            true if paint == model.saves.settings.car.paint => Icon::Check,
            true => Icon::Drop,
            false => Icon::Lock,
        };
        ui.button(button.symbol(icon), area);
    }

    ui.well(plan.name);
    let lock = progress.lock(&Reward::Class(car.class));
    let (icon, colour, text, size) = match lock.or(progress.lock(&Reward::Paint(car.paint))) {
        Some(event) => (
            Icon::Lock,
            Colour::GOLD,
            parts::unlock_hint(ui, event),
            15.0,
        ),
        None => {
            let paint = ui.words.say(format_args!("paint-{}", car.paint));
            (Icon::Drop, parts::paint_colour(car.paint), paint, 20.0)
        }
    };
    parts::caption(
        ui,
        plan.name.inset_by(8.0, 3.0),
        icon,
        colour,
        text,
        Style::bold(size),
    );
}
