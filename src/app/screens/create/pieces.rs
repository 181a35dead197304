//! Every piece that can be added, to choose one from.

use glam::vec2;

use crate::app::model::Model;
use crate::app::screens::parts::{self, Cards};
use crate::app::screens::screen::{Screen, Staging, Transition};
use crate::editor::Tool;
use crate::ui::{Button, Colour, Icon, Id, Interface, TOUCH};

const TOOL: &str = "tool";

pub struct Pieces;

pub fn look(tool: Tool) -> (Icon, Colour) {
    match tool {
        Tool::Move => (Icon::Move, Colour::BLUE),
        Tool::Erase => (Icon::Rubber, Colour::RED),
        Tool::Floor => (Icon::Tiles, Colour::ORANGE),
        Tool::Wall => (Icon::Wall, Colour::ORANGE),
        Tool::Step => (Icon::Step, Colour::ORANGE),
        Tool::Ramp => (Icon::Ramp, Colour::ORANGE),
        Tool::Bumper => (Icon::Bumper, Colour::PINK),
        Tool::Ice => (Icon::Snow, Colour::PINK),
        Tool::Mud => (Icon::Drop, Colour::PINK),
        Tool::Boost => (Icon::Fast, Colour::PINK),
        Tool::Track => (Icon::Road, Colour::VIOLET),
        Tool::Loop => (Icon::Loop, Colour::VIOLET),
        Tool::Checkpoint => (Icon::Flag, Colour::VIOLET),
        Tool::Car => (Icon::Car, Colour::VIOLET),
        Tool::Pocket => (Icon::Target, Colour::TEAL),
        Tool::Goal => (Icon::Ball, Colour::TEAL),
        Tool::Pen => (Icon::Paw, Colour::TEAL),
        Tool::Exit => (Icon::Door, Colour::TEAL),
    }
}

impl Screen for Pieces {
    fn name(&self) -> &'static str {
        "pieces"
    }

    fn staging(&self) -> Staging {
        Staging::Frozen
    }

    fn describe(&self, ui: &mut Interface, _model: &Model) {
        let (_, body) = parts::page(ui, "button-pieces", Colour::BRONZE);
        let cards = Cards {
            id: Id::new("pieces"),
            count: Tool::PIECES.len(),
            columns: 4,
            least: vec2(64.0, TOUCH),
            most: vec2(130.0, 84.0),
            focus: None,
        };
        cards.describe(ui, body, |ui, index, area| {
            let tool = Tool::PIECES[index];
            let ((icon, colour), name) =
                (look(tool), ui.words.say(format_args!("tool-{}", tool.id())));
            ui.button(
                Button::new(Id::of(TOOL, tool.id()), colour)
                    .icon(icon)
                    .label(name),
                area,
            );
        });
    }

    fn press(&mut self, id: Id, model: &mut Model) -> Option<Transition> {
        let tool = Tool::PIECES.into_iter().find(|it| it.id() == id.item)?;
        model.draft(|it| it.editor.choose(tool));
        Some(Transition::Pop)
    }
}
