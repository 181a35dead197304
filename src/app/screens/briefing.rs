//! What a career event asks for, over a preview of it.

use super::screen::{Screen, Transition};
use super::{flow, parts};
use crate::app::model::Model;
use crate::game::Tuning;
use crate::game::career::CareerEvent;
use crate::ui::{Area, Button, Colour, Icon, Id, Ink, Interface, Side, Style};

const START: Id = Id::new("start");

pub struct Briefing {
    event: &'static CareerEvent,
}

impl Briefing {
    pub fn open(event: &'static CareerEvent, model: &mut Model) -> Self {
        let setup = event.setup(model.next_seed());
        model.preview(setup);
        Self { event }
    }
}

impl Screen for Briefing {
    fn name(&self) -> &'static str {
        "briefing"
    }

    fn describe(&self, ui: &mut Interface, model: &Model) {
        let (event, id) = (self.event, &self.event.id);
        let progress = &model.saves.progress;
        let (_, colour) = parts::mode_look(event.mode);
        let (corner, body) = parts::page(ui, format_args!("event-{id}"), colour);
        parts::stars(ui, corner, progress);
        let best = progress.medal(event);
        let prize = event.reward.as_ref().filter(|_| best.is_none());
        let proviso = parts::proviso(ui, model.stage.game().setup());
        let goals_height = if prize.is_some() { 226.0 } else { 200.0 }
            + proviso.as_ref().map_or(0.0, |_| parts::PROVISO);
        let about_height = if event.rivals.is_empty() {
            100.0
        } else {
            146.0
        };
        let [about, mut goals] =
            parts::flanks(ui, body, [235.0, 270.0], [about_height, goals_height]);
        introduce(ui, event, about.edge(Side::Bottom, about_height + 24.0));

        let start = Button::main(START).icon(Icon::Play);
        ui.button(start, goals.cut(Side::Bottom, parts::MAIN_BUTTON));
        ui.panel(goals);
        let mut inside = goals.inset_by(16.0, 12.0);
        if let Some(reward) = prize {
            let (icon, name) = parts::reward_name(ui, reward);
            let style = Style::shiny(15.0, Colour::SPARK);
            parts::caption(
                ui,
                inside.slice(Side::Bottom, 28.0),
                icon,
                Colour::SPARK,
                name,
                style,
            );
        }
        if let Some(proviso) = proviso {
            parts::small_print(ui, &mut inside, &proviso);
        }
        parts::targets(ui, inside, event.objective(), best);
    }

    fn press(&mut self, id: Id, model: &mut Model) -> Option<Transition> {
        (id == START).then(|| flow::play_event(model, self.event))
    }
}

/// The mode, the arena, a tip and who is waiting there.
fn introduce(ui: &mut Interface, event: &CareerEvent, area: Area) {
    ui.panel(area);
    let mut inside = area.inset_by(14.0, 11.0);
    let (icon, colour) = parts::mode_look(event.mode);
    let mode = ui.words.say(format_args!("mode-{}", event.mode.id()));
    let arena = ui.words.say(format_args!("arena-{}", event.arena));
    let heading = inside.slice(Side::Top, 28.0);
    parts::caption(
        ui,
        heading,
        icon,
        colour,
        format_args!("{mode} · {arena}"),
        Style::bold(18.0),
    );
    if !event.rivals.is_empty() {
        let row = inside
            .slice(Side::Bottom, 44.0)
            .at_most(event.rivals.len() as f32 * 64.0, 44.0);
        let rivals = event
            .rivals
            .iter()
            .filter_map(|&id| Tuning::current().rival(id));
        for (rival, mut cell) in rivals.zip(row.grid(event.rivals.len(), 1)) {
            let name = cell.slice(Side::Bottom, 15.0).inset_by(-3.5, 0.0);
            let paint = Ink::glossy(parts::paint_colour(rival.paint));
            ui.emblem(Icon::Face, cell, paint, Colour::NIGHT);
            if event.rivals.len() <= 4 {
                ui.say(
                    format_args!("rival-{}", rival.id.id()),
                    name,
                    Style::bold(12.0),
                );
            }
        }
    }
    let goal = inside.slice(Side::Top, inside.height() * 0.42);
    ui.say(
        format_args!("mode-{}-goal", event.mode.id()),
        goal,
        Style::bold(15.0),
    );
    ui.say(
        format_args!("event-{}-tip", event.id),
        inside,
        Style::plain(15.0),
    );
}
