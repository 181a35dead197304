//! The editor: an arena from above, with its tools round it and what it lacks over it.

use glam::{Vec2, vec2};

use super::card::standing;
use super::details::Details;
use super::pieces::{self, Pieces};
use super::plan;
use crate::app::chart::Chart;
use crate::app::drafting::{Drafting, REACH};
use crate::app::model::Model;
use crate::app::screens::hud::controls::sides;
use crate::app::screens::screen::{Screen, Staging, Transition};
use crate::app::screens::{flow, parts};
use crate::app::stage::Purpose;
use crate::audio::Sound;
use crate::editor::{Action, Gravity, Tool};
use crate::input::{Phase, Touch};
use crate::ui::{Area, Button, Colour, GAP, Icon, Id, Ink, Interface, Role, Side, Style, TOUCH};

const DETAILS: Id = Id::new("details");
const UNDO: Id = Id::new("undo");
const REDO: Id = Id::new("redo");
const ADVICE: Id = Id::new("advice");
const MOVE: Id = Id::new("move");
const PIECES: Id = Id::new("pieces");
const ERASE: Id = Id::new("erase");
const DRIVE: Id = Id::new("drive");
const ZOOM_OUT: Id = Id::new("zoom-out");
const ZOOM_IN: Id = Id::new("zoom-in");
const FIT: Id = Id::new("fit");
const SNAP: Id = Id::new("snap");
/// The kind of the buttons that act on the selection.
const ACT: &str = "act";

/// Layout units.
const TOOLS: f32 = 58.0;
const HINT: f32 = 20.0;
const ZOOM_STEP: f32 = 1.6;

/// With the number of its arena.
pub struct Editing(pub u8);

struct Layout {
    back: Area,
    details: Area,
    history: [Area; 2],
    advice: Area,
    hint: Area,
    /// The buttons for the selection or the view, and the tools.
    actions: Area,
    tools: Area,
    /// Where the arena is touched.
    window: Area,
    is_wide: bool,
}

impl Layout {
    fn of(ui: &Interface, model: &Model) -> Self {
        let (mut room, is_wide) = (ui.safe, ui.is_wide());
        let (thumb, other) = sides(model);
        let (back, details, history, tools, actions);
        if is_wide {
            let mut column = room.cut(other, TOUCH);
            (back, details) = (column.cut(Side::Top, TOUCH), column.cut(Side::Top, TOUCH));
            let redo = column.cut(Side::Bottom, TOUCH);
            history = [column.cut(Side::Bottom, TOUCH), redo];
            tools = room
                .cut(thumb, TOOLS + 8.0)
                .edge(Side::Bottom, parts::COLUMN);
            actions = room
                .cut(thumb, TOOLS - 4.0)
                .edge(Side::Bottom, parts::COLUMN);
        } else {
            let mut bar = room.cut(Side::Top, TOUCH);
            let redo = bar.cut(Side::Right, TOUCH);
            (back, history) = (
                bar.cut(Side::Left, TOUCH),
                [bar.cut(Side::Right, TOUCH), redo],
            );
            details = bar.at_most(parts::COLUMN, TOUCH);
            tools = room.cut(Side::Bottom, TOOLS).at_most(parts::COLUMN, TOOLS);
            actions = room.cut(Side::Bottom, TOUCH).at_most(parts::COLUMN, TOUCH);
        }
        let advice = room.slice(Side::Top, TOUCH).at_most(parts::COLUMN, TOUCH);
        let hint = room.slice(Side::Bottom, HINT);
        Self {
            back,
            details,
            history,
            advice,
            hint,
            actions,
            tools,
            window: room,
            is_wide,
        }
    }

    fn cells(&self, strip: Area, count: usize) -> impl Iterator<Item = Area> + use<> {
        if self.is_wide {
            strip.grid(1, count)
        } else {
            strip.grid(count, 1)
        }
    }
}

impl Screen for Editing {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn staging(&self) -> Staging {
        Staging::Frozen
    }

    fn describe(&self, ui: &mut Interface, model: &Model) {
        let Some(drafting) = &model.drafting else {
            return;
        };
        let (layout, editor) = (Layout::of(ui, model), &drafting.editor);
        let chart = drafting.chart(layout.window, layout.is_wide);
        plan::whole(ui, editor.sketch(), chart, editor.selection());
        ui.picture_of("picture-plan", layout.window);
        pointers(ui, drafting, chart);

        parts::back_button(ui, layout.back);
        let details = Button::new(DETAILS, Colour::BRONZE);
        match layout.is_wide {
            true => ui.button(details.symbol(Icon::Gear), layout.details),
            false => ui.button_with(details, layout.details, |ui, face| {
                parts::caption(
                    ui,
                    face.inset_by(6.0, 2.0),
                    Icon::Gear,
                    Colour::WHITE,
                    parts::title(editor.design.name()),
                    Style::bold(17.0),
                )
            }),
        }
        for ((id, icon, can), area) in [
            (UNDO, Icon::Undo, editor.can_undo()),
            (REDO, Icon::Redo, editor.can_redo()),
        ]
        .into_iter()
        .zip(layout.history)
        {
            ui.button(
                Button::new(id, lit(Colour::ORANGE, can))
                    .symbol(icon)
                    .enabled(can),
                area,
            );
        }
        advice(ui, drafting, layout.advice);
        actions(ui, drafting, &layout);
        tools(ui, drafting, &layout);
        let hint = match editor.noun() {
            Some(noun) => ui.words.say(format_args!("noun-{noun}")),
            None => ui.words.say(format_args!("tool-{}-hint", editor.tool.id())),
        };
        ui.write(hint, layout.hint, Style::bold(14.0).inked(Colour::CREAM));
        parts::notice(ui, model, layout.window);
    }

    fn press(&mut self, id: Id, model: &mut Model) -> Option<Transition> {
        model.draft(Drafting::let_go);
        match id {
            DETAILS => return Some(Transition::push(Details::open(model))),
            DRIVE
                if model
                    .drafting
                    .as_ref()?
                    .editor
                    .design
                    .verdict()
                    .arena
                    .is_none() =>
            {
                return self.press(ADVICE, model);
            }
            DRIVE => return Some(flow::play_own(model, self.0, Purpose::Draft(self.0))),
            PIECES => return Some(Transition::push(Pieces)),
            ADVICE => match model.drafting.as_ref()?.editor.design.verdict().lack {
                Some(lack) if lack.id == "solution" => return self.press(DRIVE, model),
                Some(lack) => model.draft(|it| {
                    it.editor.choose(lack.tool.unwrap_or(Tool::Move));
                    lack.place.into_iter().for_each(|place| it.show(place));
                }),
                None => model.draft(Drafting::show_all),
            },
            UNDO => model.draft(|it| it.editor.undo()),
            REDO => model.draft(|it| it.editor.redo()),
            MOVE => model.draft(|it| it.editor.choose(Tool::Move)),
            ERASE => model.draft(|it| it.editor.choose(Tool::Erase)),
            ZOOM_IN => model.draft(|it| it.zoom_by(ZOOM_STEP)),
            ZOOM_OUT => model.draft(|it| it.zoom_by(ZOOM_STEP.recip())),
            FIT => model.draft(Drafting::show_all),
            SNAP => model.draft(|it| it.editor.snaps ^= true),
            _ => {
                let action = Action::ALL.into_iter().find(|it| it.id() == id.item)?;
                model.draft(|it| it.editor.act(action));
            }
        }
        Some(Transition::Stay)
    }

    fn advance(&mut self, _dt: f32, model: &mut Model) -> Transition {
        model
            .shelf
            .work(self.0)
            .map_or(Transition::Pop, |_| Transition::Stay)
    }

    fn heed(&mut self, ui: &Interface, dt: f32, model: &mut Model) {
        let layout = Layout::of(ui, model);
        model.draft(|it| it.advance(dt, layout.window, layout.is_wide));
    }

    fn touch(&mut self, touch: Touch, ui: &Interface, model: &mut Model) {
        let (layout, mut has_changed) = (Layout::of(ui, model), false);
        model.draft(|it| {
            let before = it.editor.design.clone();
            it.touch(touch, it.chart(layout.window, layout.is_wide));
            has_changed = !std::rc::Rc::ptr_eq(&before, &it.editor.design);
        });
        if has_changed && touch.phase == Phase::Up {
            model.feedback.play(Sound::Tap);
        }
    }
}

fn lit(colour: Colour, is_on: bool) -> Colour {
    if is_on {
        colour
    } else {
        Colour::SLATE.darker(0.2)
    }
}

/// The selection's handles, where a track can be carried on from, and the place that lacks something.
fn pointers(ui: &mut Interface, drafting: &Drafting, chart: Chart) {
    let editor = &drafting.editor;
    let knob = |ui: &mut Interface, place: Vec2, colour: Colour| {
        ui.pill(
            Area::square(chart.on_screen(place), 14.0),
            Ink::glossy(colour).outlined(Colour::NIGHT, 2.0),
        );
    };
    if let Some(selection) = editor.selection().filter(|_| !editor.tool.chains()) {
        selection
            .handles(REACH / chart.lens.zoom)
            .take(200)
            .for_each(|it| knob(ui, it, Colour::GOLD));
    }
    for end in editor
        .sketch()
        .open_ends()
        .filter(|_| editor.tool == Tool::Track)
        .take(20)
    {
        knob(
            ui,
            vec2(end.section.centre.x, end.section.centre.z),
            Colour::GREEN,
        );
    }
    if let Some((place, tool)) = drafting.pointer().filter(|_| drafting.fingers_down() == 0) {
        let window = chart.window.inset(REACH / 2.0);
        let point = chart.on_screen(place).max(window.min).min(window.max);
        for (side, colour, width) in [(0.0, Colour::NIGHT, 5.0), (2.0, Colour::GOLD, 3.0)] {
            ui.pill(
                Area::square(point, 1.6 * REACH + side),
                Ink::flat(Colour::CLEAR).outlined(colour, width),
            );
        }
        ui.emblem(
            pieces::look(tool).0,
            Area::square(point + vec2(22.0, -22.0), 22.0),
            Colour::GOLD,
            Colour::NIGHT,
        );
        ui.emblem(
            Icon::Hand,
            Area::square(point + vec2(13.0, 26.0), 30.0),
            Colour::WHITE,
            Colour::NIGHT,
        );
    }
}

fn advice(ui: &mut Interface, drafting: &Drafting, area: Area) {
    let design = &drafting.editor.design;
    let lack = design.verdict().lack;
    let words = standing(ui, design);
    let (icon, colour) = match lack.map(|it| it.gravity) {
        None => (Icon::Check, Colour::GREEN),
        Some(Gravity::Sharing) => (Icon::Bulb, Colour::GOLD),
        Some(_) => (Icon::Warning, Colour::GOLD),
    };
    let content = |ui: &mut Interface, face: Area| {
        parts::caption(
            ui,
            face.inset_by(GAP, 2.0),
            icon,
            colour,
            words,
            Style::bold(14.5),
        )
    };
    match lack {
        Some(_) => ui.button_with(Button::new(ADVICE, Colour::VIOLET), area, content),
        None => ui.touchable(ADVICE, area, |ui| {
            ui.well(area.inset_by(0.0, 3.0));
            content(ui, area.inset_by(0.0, 4.0));
        }),
    }
}

fn actions(ui: &mut Interface, drafting: &Drafting, layout: &Layout) {
    let editor = &drafting.editor;
    if editor.noun().is_some() {
        let icons = [
            Icon::Retry,
            Icon::Minus,
            Icon::Plus,
            Icon::Sparkles,
            Icon::Bin,
        ];
        for ((action, icon), area) in Action::ALL
            .into_iter()
            .zip(icons)
            .zip(layout.cells(layout.actions, icons.len()))
        {
            let (colour, can) = (
                if action == Action::Delete {
                    Colour::RED
                } else {
                    Colour::TEAL
                },
                editor.offers(action),
            );
            ui.button(
                Button::new(Id::of(ACT, action.id()), lit(colour, can))
                    .icon(icon)
                    .enabled(can),
                area,
            );
        }
        return;
    }
    let of_view = |id, icon| Button::new(id, Colour::PLUM.lighter(0.15)).icon(icon);
    let snap = Button::new(SNAP, lit(Colour::VIOLET, editor.snaps))
        .icon(Icon::Magnet)
        .role(Role::Switch { on: editor.snaps });
    let buttons = [
        snap,
        of_view(ZOOM_OUT, Icon::Minus),
        of_view(FIT, Icon::Frame),
        of_view(ZOOM_IN, Icon::Plus),
    ];
    for (button, area) in buttons.into_iter().zip(layout.cells(layout.actions, 4)) {
        ui.button(button, area);
    }
}

fn tools(ui: &mut Interface, drafting: &Drafting, layout: &Layout) {
    let (editor, mut cells) = (&drafting.editor, layout.cells(layout.tools, 4));
    let piece = Some(editor.tool)
        .filter(|it| Tool::PIECES.contains(it))
        .unwrap_or(Tool::Floor);
    for ((id, tool), area) in [(MOVE, Tool::Move), (PIECES, piece), (ERASE, Tool::Erase)]
        .into_iter()
        .zip(&mut cells)
    {
        let ((icon, colour), chosen) = (pieces::look(tool), editor.tool == tool);
        if chosen {
            ui.slab(
                area.inset(-3.0),
                20.0,
                Ink::flat(Colour::CREAM).blurred(2.0),
            );
        }
        let button = Button::new(id, if chosen { colour } else { colour.darker(0.4) })
            .role(Role::Choice { chosen });
        let (icon, key) = if id == PIECES && !chosen {
            (Icon::Plus, "add")
        } else {
            (icon, tool.id())
        };
        let name = ui.words.say(format_args!("tool-{key}"));
        ui.button(button.icon(icon).label(name), area);
        if id == PIECES && chosen {
            ui.emblem(
                Icon::Down,
                Area::square(area.at(1.0, 0.0) + vec2(-12.0, 13.0), 11.0),
                Colour::WHITE,
                Colour::NIGHT,
            );
        }
    }
    let can_drive = editor.design.verdict().arena.is_some();
    cells.for_each(|area| {
        ui.button(
            Button::new(DRIVE, lit(Colour::GREEN, can_drive)).icon(Icon::Wheel),
            area,
        )
    });
}
