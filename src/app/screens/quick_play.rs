//! Any mode in any arena that suits it, chosen over a preview.

use super::{Ui, count, parts};
use crate::app::Model;
use crate::app::action::{Action, Dial};
use crate::game::ModeId;
use crate::game::career::{self, Reward};
use crate::ui::{Area, Button, Colour, GAP, Icon, Ink, Side};

const MODE_HEIGHT: f32 = 68.0;
/// Tall enough for two lines about the arena.
const ARENA_HEIGHT: f32 = 68.0;

pub fn describe(ui: &mut Ui, model: &Model) {
    let quick = &model.saves.settings.quick_play;
    let (corner, body) = parts::page(ui, "button-quick-play", Colour::BLUE);
    parts::stars(ui, corner, &model.saves.progress);
    let choices_height = ARENA_HEIGHT + parts::STEPPER + parts::MAIN_BUTTON + 2.0 * GAP;
    let heights = [Area::span(2, MODE_HEIGHT), choices_height];
    let [modes, mut choices] = parts::flanks(ui, body, [200.0, 275.0], heights);

    let cells = if ui.is_wide() {
        modes.grid(2, 3)
    } else {
        modes.grid(3, 2)
    };
    for (mode, area) in ModeId::ALL.into_iter().zip(cells) {
        let (icon, mut colour) = parts::mode_look(mode);
        match mode == quick.mode {
            true => ui.slab(
                area.inset(-3.0),
                21.0,
                Ink::flat(Colour::CREAM).blurred(2.0),
            ),
            false => colour = Colour::VIOLET.darker(0.45),
        }
        let name = ui.words.say(format_args!("mode-{}", mode.id()));
        ui.button(
            Button::new(Action::Mode(mode), colour)
                .icon(icon)
                .label(name),
            area,
        );
    }

    let open = model.allows(Action::Start);
    let rewards = |event: &&career::CareerEvent| matches!(&event.reward, Some(Reward::Arena(id)) if *id == quick.arena);
    let name = ui.words.say(format_args!("arena-{}", quick.arena));
    let note = match career::events().find(rewards).filter(|_| !open) {
        Some(event) => parts::unlock_hint(ui, event),
        None => ui.words.say(format_args!("arena-{}-blurb", quick.arena)),
    };
    parts::stepper(
        ui,
        choices.cut(Side::Top, ARENA_HEIGHT),
        Dial::Arena,
        &name,
        &note,
    );

    let (dial, value, note) = if quick.mode.is_contest() {
        let level = ui
            .words
            .say(format_args!("difficulty-{}", quick.difficulty.id()));
        (Dial::Difficulty, level, "difficulty")
    } else {
        let cars = ui.words.fill("crowd-size", &count(quick.crowd as f64));
        (Dial::Crowd, cars, "crowd")
    };
    let note = ui.words.say(note);
    parts::stepper(
        ui,
        choices.cut(Side::Top, parts::STEPPER),
        dial,
        &value,
        &note,
    );

    let (icon, colour) = if open {
        (Icon::Play, Colour::GREEN)
    } else {
        (Icon::Lock, Colour::SLATE)
    };
    ui.button(
        Button::new(Action::Start, colour).icon(icon).gleaming(open),
        choices,
    );
}
