//! An arena's name, theme and modes, chosen over a preview.

use crate::app::model::Model;
use crate::app::screens::keypad::{Keypad, Sheet};
use crate::app::screens::parts;
use crate::app::screens::screen::{Screen, Transition};
use crate::app::way::Way;
use crate::arena::{self, BUILTIN_IDS};
use crate::editor::{Design, Editor};
use crate::game::{ModeId, Setup};
use crate::ui::{Area, Button, Colour, Icon, Id, Interface, Role};

const RENAME: Id = Id::new("rename");
/// The kind of each mode's switch, and the name of the stepper.
const MODE: &str = "mode";
const THEME: &str = "theme";

pub struct Details;

impl Details {
    pub fn open(model: &mut Model) -> Self {
        // One that cannot be built yet is stood in for by its theme's own arena.
        let shown = |it: &Editor| {
            it.design
                .verdict()
                .arena
                .clone()
                .or_else(|| arena::builtin(theme(it)))
        };
        let arena = model.drafting.as_ref().and_then(|it| shown(&it.editor));
        if let Some(arena) = arena {
            model.preview(Ok(Setup {
                cars: arena.spawns.len().min(4),
                ..Setup::new(ModeId::Classic, arena, 0)
            }));
        }
        Self
    }
}

/// Asks for a new name for the arena in the editor.
pub fn rename(editor: &Editor) -> Transition {
    Transition::push(Keypad::new(
        Sheet::TITLE,
        parts::title(editor.design.name()),
        |typed, model| {
            model.draft(|it| it.editor.rename(typed));
            Transition::Pop
        },
    ))
}

/// The id of the shipped arena whose look it has.
fn theme(editor: &Editor) -> &'static str {
    let has_it = |id: &&str| arena::builtin(id).is_some_and(|it| it.theme == editor.theme());
    BUILTIN_IDS
        .into_iter()
        .find(has_it)
        .unwrap_or(BUILTIN_IDS[0])
}

impl Screen for Details {
    fn name(&self) -> &'static str {
        "details"
    }

    fn describe(&self, ui: &mut Interface, model: &Model) {
        let (_, body) = parts::page(ui, "button-details", Colour::BRONZE);
        let Some(editor) = model.drafting.as_ref().map(|it| &it.editor) else {
            return;
        };
        let [switches, rows] =
            parts::flanks(ui, body, [260.0, 260.0], [Area::span(2, parts::STEPPER); 2]);
        for (mode, area) in Design::contests().zip(switches.grid(3, 2)) {
            let ((icon, colour), on) = (
                parts::mode_look(mode),
                editor.design.modes().any(|it| it == mode),
            );
            let id = Id::of(MODE, mode.id());
            let switch = Button::new(
                id,
                if on {
                    colour
                } else {
                    Colour::SLATE.darker(0.2)
                },
            )
            .role(Role::Switch { on });
            let name = ui.words.say(id);
            ui.button(switch.icon(icon).label(name), area);
            if on {
                ui.emblem(
                    Icon::Check,
                    Area::square(area.at(0.86, 0.24), 14.0),
                    Colour::WHITE,
                    Colour::NIGHT,
                );
            }
        }
        let mut rows = rows.grid(1, 2);
        if let Some((first, second)) = rows.next().zip(rows.next()) {
            let name = parts::title_words(ui, editor.design.name());
            ui.button(
                Button::new(RENAME, Colour::BRONZE)
                    .icon(Icon::Pencil)
                    .label(name),
                first,
            );
            let (value, note) = (
                ui.words.say(format_args!("arena-{}", theme(editor))),
                ui.words.say(THEME),
            );
            parts::stepper(ui, second, THEME, &value, &note);
        }
    }

    fn press(&mut self, id: Id, model: &mut Model) -> Option<Transition> {
        match (id, Way::from_id(id.kind)) {
            (RENAME, _) => return Some(rename(&model.drafting.as_ref()?.editor)),
            (_, Some(way)) => {
                model.draft(|it| {
                    it.editor
                        .dress_as(way.turn(theme(&it.editor), &BUILTIN_IDS))
                });
                Self::open(model);
            }
            _ => {
                let mode = ModeId::from_id(id.item)?;
                model.draft(|it| it.editor.switch(mode));
            }
        }
        Some(Transition::Stay)
    }
}
