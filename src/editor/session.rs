//! A document while it is being edited: the stroke in hand, the selection, and undo.

use std::rc::Rc;

use glam::Vec2;

use super::design::Design;
use super::item::Item;
use super::place;
use super::reshape::{self, Action, Selection};
use super::settle::settle;
use super::sketch::Sketch;
use super::tool::{Stroke, Tool};
use crate::arena::file::{File, Length, unwritten};
use crate::arena::{self, Theme};
use crate::game::tables::proof_of;
use crate::game::{ModeId, SeatId, Simulation};
use crate::physics::TICK;

/// Bytes of a document, past which an edit is refused, and of all that undo remembers.
const LARGEST: usize = 64 * 1024;
const MEMORY: usize = 4 << 20;
/// A finger has moved once it is this share of its radius from where it landed.
const SLOP: f32 = 0.5;
const LONGEST_PATH: usize = 2000;

/// What a finger has hold of.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Grip {
    Tool,
    Body(Item),
    Handle(Item, usize),
    /// Nothing, so it moves the view. A tap selects this.
    View(Option<Item>),
}

/// A stroke is made afresh on the untouched document whenever it grows.
struct Live {
    grip: Grip,
    path: Vec<Vec2>,
    reach: f32,
    document: File,
    sketch: Sketch,
    selection: Option<Selection>,
}

pub struct Editor {
    pub design: Rc<Design>,
    pub tool: Tool,
    pub snaps: bool,
    selection: Option<Selection>,
    /// The actions that would do something to the selection.
    offers: [bool; Action::ALL.len()],
    live: Option<Live>,
    past: Vec<String>,
    future: Vec<String>,
}

impl Editor {
    pub fn new(design: Rc<Design>) -> Self {
        Self {
            design,
            tool: Tool::Move,
            snaps: true,
            selection: None,
            offers: Default::default(),
            live: None,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    /// With the stroke in hand.
    pub fn sketch(&self) -> &Sketch {
        self.live
            .as_ref()
            .map_or(&self.design.sketch, |it| &it.sketch)
    }

    pub fn selection(&self) -> Option<&Selection> {
        self.live
            .as_ref()
            .map_or(&self.selection, |it| &it.selection)
            .as_ref()
    }

    fn selected(&self) -> Option<Item> {
        self.selection.as_ref().map(|it| it.item)
    }

    /// What the selection is called, as an id.
    pub fn noun(&self) -> Option<&'static str> {
        Some(self.selected()?.noun(&self.design.document))
    }

    pub fn offers(&self, action: Action) -> bool {
        self.offers[action as usize]
    }

    pub fn choose(&mut self, tool: Tool) {
        self.live = None;
        self.tool = tool;
        self.select(self.selected().filter(|_| tool == Tool::Move));
    }

    /// A finger of radius `reach` lands. Says whether it edits, or is free to move the view.
    pub fn land(&mut self, point: Vec2, reach: f32) -> bool {
        self.live = None;
        let mark = self.design.sketch.pick(
            point,
            if self.tool == Tool::Move {
                reach
            } else {
                reach / 3.0
            },
        );
        let handle = self.selection.as_ref().and_then(|held| {
            let gaps = held.handles(reach).map(|it| it.distance(point)).enumerate();
            gaps.filter(|it| it.1 < reach.min(held.middle.distance(point)))
                .min_by(|a, b| a.1.total_cmp(&b.1))
        });
        let grip = match (self.selected().zip(handle), mark) {
            // The next wall often starts at the end of the last.
            (Some(_), _) if self.tool.chains() => Grip::Tool,
            (Some((item, (handle, _))), _) => Grip::Handle(item, handle),
            (_, Some(mark)) if Some(mark.item) == self.selected() => Grip::Body(mark.item),
            _ if self.tool != Tool::Move => Grip::Tool,
            (_, Some(mark)) if !mark.is_base() => Grip::Body(mark.item),
            _ => Grip::View(mark.map(|it| it.item)),
        };
        let (document, sketch) = (self.design.document.clone(), self.design.sketch.clone());
        self.live = Some(Live {
            grip,
            path: vec![point],
            reach,
            document,
            sketch,
            selection: self.selection.clone(),
        });
        self.redraw();
        !matches!(grip, Grip::View(_))
    }

    pub fn slide(&mut self, point: Vec2) {
        let Some(Live { path, reach, .. }) = &mut self.live else {
            return;
        };
        let last = path.len() - 1;
        if last == 0 && point.distance(path[0]) < SLOP * *reach || point == path[last] {
            return;
        }
        // The last point follows the finger until it is far enough on to be kept.
        if last > 0 && (path[last].distance(path[last - 1]) < SLOP * *reach || last >= LONGEST_PATH)
        {
            path.pop();
        }
        path.push(point);
        self.redraw();
    }

    /// Makes the stroke an edit.
    pub fn lift(&mut self) {
        let Some(live) = self.live.take() else {
            return;
        };
        let is_tap = live.path.len() == 1;
        match live.grip {
            Grip::View(under) if is_tap => self.select(under),
            // Letting go of a base is how the view is moved again.
            Grip::Body(item)
                if is_tap && self.selected() == Some(item) && self.tool == Tool::Move =>
            {
                self.select(None)
            }
            _ => self.reshape(live.document, live.selection.map(|it| it.item)),
        }
    }

    pub fn cancel(&mut self) {
        self.live = None;
    }

    pub fn act(&mut self, action: Action) {
        if let Some(item) = self.selected() {
            let mut document = self.design.document.clone();
            let selected = action.apply(item, &mut document);
            settle(&mut document, &self.design.sketch, selected);
            self.reshape(document, selected);
        }
    }

    pub fn rename(&mut self, name: &str) {
        if arena::is_name(name) {
            self.edit(|it| it.name = unwritten(name.trim().to_owned()));
        }
    }

    /// Takes the look of this shipped arena, with its water.
    pub fn dress_as(&mut self, id: &str) {
        let Some(model) = arena::builtin(id).map(|it| it.document()) else {
            return;
        };
        let lowest = self
            .design
            .sketch
            .marks
            .iter()
            .filter(|it| it.is_ground())
            .map(|it| it.block.top)
            .fold(0.0, f32::min);
        self.edit(|it| {
            (it.theme, it.water) = (model.theme, model.water.filter(|level| level.0 < lowest))
        });
    }

    pub fn theme(&self) -> Theme {
        self.design.document.theme
    }

    /// Lists a mode as its chief one, or stops listing it.
    pub fn switch(&mut self, mode: ModeId) {
        self.edit(
            |file| match file.modes.iter().position(|it| it.get_ref() == mode.id()) {
                Some(index) => _ = file.modes.remove(index),
                None => file.modes.insert(0, unwritten(mode.id().to_owned())),
            },
        );
    }

    /// Takes its par from a test drive that has ended, if that is the best so far.
    pub fn learn_from(&mut self, game: &Simulation) {
        let Some(ticks) = game
            .viewer(SeatId::FIRST)
            .completed_in()
            .filter(|_| game.arena().source == self.design.text)
        else {
            return;
        };
        let (shots, seconds) = (proof_of(game), (ticks as f32 * TICK).ceil());
        self.edit(|file| match shots {
            Some(shots) if file.solution.is_empty() || shots.len() < file.solution.len() => {
                file.solution = shots.into_iter().map(unwritten).collect()
            }
            None if game.setup().mode == ModeId::Stunt
                && file.par.is_none_or(|it| seconds < it.0) =>
            {
                file.par = Some(Length(seconds))
            }
            _ => {}
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(left) = self.past.pop().and_then(|it| self.go_to(it)) {
            self.future.push(left);
        }
    }

    pub fn redo(&mut self) {
        if let Some(left) = self.future.pop().and_then(|it| self.go_to(it)) {
            self.past.push(left);
        }
    }

    fn redraw(&mut self) {
        let Some(live) = self
            .live
            .as_mut()
            .filter(|it| !matches!(it.grip, Grip::View(_)))
        else {
            return;
        };
        let stroke = Stroke {
            path: &live.path,
            sketch: &self.design.sketch,
            reach: live.reach,
            snaps: self.snaps,
        };
        live.document.clone_from(&self.design.document);
        let document = &mut live.document;
        let held = match live.grip {
            Grip::Tool | Grip::View(_) => place::apply(self.tool, document, stroke),
            Grip::Body(item) | Grip::Handle(item, _) if stroke.is_tap() => Some(item),
            Grip::Body(item) => {
                reshape::carry(item, document, stroke);
                Some(item)
            }
            Grip::Handle(item, handle) => {
                reshape::pull_handle(item, handle, document, stroke);
                Some(item)
            }
        };
        let is_touched = *document != self.design.document;
        live.sketch = settle(document, stroke.sketch, held.filter(|_| is_touched));
        live.selection = held.map(|it| Selection::of(it, document));
    }

    fn select(&mut self, item: Option<Item>) {
        let document = &self.design.document;
        let changes = |action: Action, item| {
            let mut tried = document.clone();
            action.apply(item, &mut tried);
            tried != *document
        };
        self.offers = Action::ALL.map(|action| item.is_some_and(|it| changes(action, it)));
        self.selection = item.map(|it| Selection::of(it, &mut document.clone()));
    }

    /// A change of shape voids whatever was achieved on the old one.
    fn reshape(&mut self, document: File, selected: Option<Item>) {
        let is_same = document == self.design.document;
        if is_same
            || self.edit(|it| {
                *it = File {
                    solution: Vec::new(),
                    par: None,
                    ..document
                }
            })
        {
            self.select(selected);
        }
    }

    /// Says whether anything changed. A document that could not be read back is refused.
    fn edit(&mut self, change: impl FnOnce(&mut File)) -> bool {
        self.live = None;
        let is_new = |it: &Design| {
            it.document != self.design.document
                && it.text.len() <= LARGEST.max(self.design.text.len())
        };
        let Some(design) = self.design.changed(change).ok().filter(is_new) else {
            return false;
        };
        self.past.push(
            std::mem::replace(&mut self.design, Rc::new(design))
                .text
                .clone(),
        );
        self.future.clear();
        // The first is kept, so that undoing everything always restores the start.
        while self.past.len() > 2 && self.past.iter().map(String::len).sum::<usize>() > MEMORY {
            self.past.remove(1);
        }
        true
    }

    /// Gives the text that it has left.
    fn go_to(&mut self, text: String) -> Option<String> {
        let left = std::mem::replace(&mut self.design, Rc::new(Design::parse(text).ok()?));
        self.live = None;
        self.select(None);
        Some(left.text.clone())
    }
}
