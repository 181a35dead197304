//! The interface of one frame. A screen describes itself afresh each frame, into buffers that are
//! kept, and whatever it draws becomes a widget of the tree.

use std::fmt::{Display, Write};
use std::ops::{Deref, DerefMut, Range};

use glam::Vec2;

use super::presses::Presses;
use super::scroll::Scroll;
use super::tree::{Id, Role, Widget};
use super::{Area, Canvas, Motion, Painter, Style, Viewport, Wording};

/// Room reserved at launch, well above what any screen uses.
const TEXT_BYTES: usize = 4096;
const MAX_WIDGETS: usize = 256;

/// Draws as a [`Painter`] does, and keeps the tree of what it has drawn.
pub struct Interface {
    painter: Painter,
    pub words: Wording,
    pub(super) presses: Presses,
    /// One for each list that has been shown, so that each is found as it was left.
    pub(super) scrolls: Vec<Scroll>,
    /// In drawing order, so each comes after its parent.
    pub(super) widgets: Vec<Widget>,
    /// The widget being described, and the window of the list that it is in.
    parent: Option<usize>,
    window: Option<Area>,
    /// Every label, end to end.
    text: String,
    unit: f32,
    /// The whole screen, and the part that is clear of notches.
    pub screen: Area,
    pub safe: Area,
    /// Seconds since this screen opened.
    pub age: f32,
}

impl Deref for Interface {
    type Target = Painter;

    fn deref(&self) -> &Painter {
        &self.painter
    }
}

impl DerefMut for Interface {
    fn deref_mut(&mut self) -> &mut Painter {
        &mut self.painter
    }
}

impl Interface {
    pub fn new() -> Self {
        Self {
            painter: Painter::new(),
            words: Wording::new(),
            presses: Presses::new(),
            scrolls: Vec::new(),
            widgets: Vec::with_capacity(MAX_WIDGETS),
            parent: None,
            window: None,
            text: String::with_capacity(TEXT_BYTES),
            unit: 1.0,
            screen: Area::default(),
            safe: Area::default(),
            age: 0.0,
        }
    }

    /// Replaces what is on screen with whatever `screen` draws.
    pub fn describe(&mut self, viewport: &Viewport, screen: impl FnOnce(&mut Self)) {
        self.painter.begin(viewport);
        self.widgets.clear();
        self.text.clear();
        (self.unit, self.screen, self.safe) = (viewport.unit(), viewport.screen(), viewport.safe());
        screen(self);
        self.presses.keep_to(&self.widgets);
    }

    /// Whether to put things side by side rather than one above another.
    pub fn is_wide(&self) -> bool {
        self.safe.width() > self.safe.height() * 0.95
    }

    /// A pixel position in layout units.
    pub fn locate(&self, pixel: Vec2) -> Vec2 {
        pixel / self.unit
    }

    /// Draws with a motion applied.
    pub fn moving(&mut self, motion: Motion, draw: impl FnOnce(&mut Self)) {
        let outer = self.painter.motion;
        self.painter.motion = motion.within(outer);
        draw(self);
        self.painter.motion = outer;
    }

    /// Sets text as it is, and returns what it covers.
    pub fn write(&mut self, text: impl Display, area: Area, style: Style) -> Area {
        let text = self.keep(text);
        let (area, size) = self.painter.text(&self.text[text.clone()], area, style);
        self.add(Widget::new(
            None,
            Role::Text { size: Some(size) },
            text,
            area,
        ));
        area
    }

    /// Sets the message with this key, and returns what it covers.
    pub fn say(&mut self, key: impl Display, area: Area, style: Style) -> Area {
        let text = self.words.say(key);
        self.write(text, area, style)
    }

    /// Sets one line centred on a point in the scene.
    pub fn float(&mut self, text: impl Display, centre: Vec2, style: Style) {
        let text = self.keep(text);
        let room = Area::around(centre, self.safe.size());
        let (area, _) = self.painter.text(&self.text[text.clone()], room, style);
        self.add(Widget::new(None, Role::Text { size: None }, text, area));
    }

    /// Tells a screen reader what the picture in this area shows.
    pub fn picture(&mut self, words: impl Display, area: Area) {
        let words = self.keep(words);
        self.add(Widget::new(None, Role::Picture, words, area));
    }

    /// The same, with the message that has this key.
    pub fn picture_of(&mut self, key: impl Display, area: Area) {
        let words = self.words.say(key);
        self.picture(words, area);
    }

    /// Whether an area is inside the safe area and clear of everything described so far.
    pub fn is_free(&self, area: Area) -> bool {
        let solid = self.widgets.iter().filter(|it| it.role != Role::Picture);
        let mut taken = solid.filter_map(|widget| widget.visible);
        let inside = self.safe.contains(area.min) && self.safe.contains(area.max);
        inside && !taken.any(|other| other.overlaps(area))
    }

    pub fn canvas(&self) -> &Canvas {
        &self.painter.canvas
    }

    pub fn widgets(&self) -> &[Widget] {
        &self.widgets
    }

    pub fn widget(&self, id: Id) -> Option<&Widget> {
        self.widgets.iter().find(|widget| widget.id == Some(id))
    }

    pub fn label(&self, widget: &Widget) -> &str {
        &self.text[widget.label.clone()]
    }

    /// Adds a widget, and whatever `children` describes as inside it.
    pub(super) fn within(&mut self, widget: Widget, children: impl FnOnce(&mut Self)) {
        self.add(widget);
        let outer = self.parent.replace(self.widgets.len() - 1);
        children(self);
        self.parent = outer;
    }

    /// Hides whatever is described above or below the window, from the eye and from fingers.
    pub(super) fn clipped(&mut self, window: Option<Area>, draw: impl FnOnce(&mut Self)) {
        self.window = window;
        self.painter.clip_to(window);
        draw(self);
        self.window = None;
        self.painter.clip_to(None);
    }

    pub(super) fn keep(&mut self, text: impl Display) -> Range<usize> {
        let start = self.text.len();
        let _ = write!(self.text, "{text}");
        start..self.text.len()
    }

    fn add(&mut self, mut widget: Widget) {
        widget.parent = self.parent;
        if let Some(window) = self.window {
            widget.visible = widget.area.clipped_to(window);
        }
        self.widgets.push(widget);
    }
}
