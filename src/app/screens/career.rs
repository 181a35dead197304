//! The career, a chapter at a time.

use super::{Ui, count, parts};
use crate::app::Model;
use crate::app::action::{Action, Dial};
use crate::game::Medal;
use crate::game::career::{self, CareerEvent};
use crate::ui::{Area, Button, Colour, Icon, Ink, Side, Style, Value};

pub fn describe(ui: &mut Ui, model: &Model, index: usize) {
    let (progress, chapter) = (&model.saves.progress, &career::chapters()[index]);
    let (corner, mut body) = parts::page(ui, "button-career", Colour::ORANGE);
    parts::stars(ui, corner, progress);

    let name = ui.words.say(format_args!("chapter-{}", chapter.id));
    let note = match chapter.stars.saturating_sub(progress.stars()) {
        0 => {
            let values = [("number", index + 1), ("of", career::chapters().len())];
            let values = values.map(|(name, value)| (name, Value::Number(value as f64)));
            ui.words.fill("chapter-number", &values)
        }
        lacking => ui.words.fill("stars-needed", &count(lacking)),
    };
    let bar = body
        .cut(Side::Bottom, parts::STEPPER)
        .at_most(parts::COLUMN, f32::MAX);
    parts::stepper(ui, bar, Dial::Chapter, &name, &note);

    let cards = parts::cards(ui, body, chapter.events.len(), [215.0, 190.0]);
    for (event, area) in chapter.events.iter().zip(cards) {
        card(ui, model, event, area);
    }
}

fn card(ui: &mut Ui, model: &Model, event: &'static CareerEvent, area: Area) {
    let (action, progress) = (Action::Event(&event.id), &model.saves.progress);
    let mode = parts::mode_look(event.mode);
    let (icon, colour) = if model.allows(action) {
        mode
    } else {
        (Icon::Lock, Colour::SLATE)
    };
    let is_next = progress
        .next_event()
        .is_some_and(|next| next.id == event.id);
    if is_next {
        ui.slab(
            area.inset(-2.0),
            20.0,
            Ink::flat(Colour::CREAM).blurred(6.0),
        );
    }
    let name = ui.words.say(format_args!("event-{}", event.id));
    let button = Button::new(action, colour)
        .label(name.clone())
        .gleaming(is_next);
    ui.button_with(button, area, |ui, face| {
        let (mut face, edge) = (face.inset(6.0), colour.darker(0.72));
        let picture = match face.height() > 95.0 {
            true => face.slice(Side::Top, face.height() * 0.38).inset(3.0),
            false => face.slice(Side::Left, face.width() * 0.28).inset(3.0),
        };
        let tray = face.slice(Side::Bottom, (face.height() * 0.36).clamp(22.0, 38.0));
        ui.pill(
            tray.at_most(tray.height() * 3.3, f32::MAX),
            edge.faded(0.45),
        );
        for (medal, socket) in Medal::ALL.into_iter().zip(tray.inset(2.0).squares(3, 3.0)) {
            ui.medal(socket, parts::metal_won(medal, progress.medal(event)));
        }
        ui.emblem(
            icon,
            picture,
            Ink::fall(Colour::WHITE, colour.lighter(0.7)),
            edge,
        );
        if face.height() > 44.0 {
            let style = Style::plain(13.0).inked(edge);
            ui.say(
                format_args!("mode-{}", event.mode.id()),
                face.slice(Side::Bottom, 20.0),
                style,
            );
        }
        ui.write(&name, face, Style::bold(18.0).edged(edge));
    });
}
