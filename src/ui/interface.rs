//! The interface of one frame. A screen describes itself afresh each frame, into buffers that are
//! kept, and touches are matched against what was last described.

use std::fmt::{Display, Write};
use std::ops::{Deref, DerefMut, Range};

use glam::Vec2;

use super::presses::Presses;
use super::{Area, Canvas, Motion, Painter, Style, Viewport, Widget, Wording};

/// Room reserved at launch, well above what any screen uses.
const TEXT_BYTES: usize = 4096;
const MAX_ITEMS: usize = 128;

/// A piece of text on screen.
pub struct Label {
    text: Range<usize>,
    /// What the letters cover.
    pub area: Area,
    /// Layout units to the em after fitting, or none for text that follows the scene.
    #[cfg(test)]
    pub size: Option<f32>,
}

/// Draws as a [`Painter`] does, and keeps track of labels and of widgets that ask for an `A`.
pub struct Interface<A> {
    painter: Painter,
    pub words: Wording,
    pub(super) presses: Presses<A>,
    widgets: Vec<Widget<A>>,
    labels: Vec<Label>,
    text: String,
    unit: f32,
    /// The whole screen, and the part that is clear of notches.
    pub screen: Area,
    pub safe: Area,
    /// Seconds since this screen opened.
    pub age: f32,
}

impl<A> Deref for Interface<A> {
    type Target = Painter;

    fn deref(&self) -> &Painter {
        &self.painter
    }
}

impl<A> DerefMut for Interface<A> {
    fn deref_mut(&mut self) -> &mut Painter {
        &mut self.painter
    }
}

impl<A: Copy + PartialEq> Interface<A> {
    pub fn new() -> Self {
        Self {
            painter: Painter::new(),
            words: Wording::new(),
            presses: Presses::new(),
            widgets: Vec::with_capacity(MAX_ITEMS),
            labels: Vec::with_capacity(MAX_ITEMS),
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
        self.labels.clear();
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
        let fitted = self.painter.text(&self.text[text.clone()], area, style);
        self.labels.push(Label {
            text,
            area: fitted.0,
            #[cfg(test)]
            size: Some(fitted.1),
        });
        fitted.0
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
        self.labels.push(Label {
            text,
            area,
            #[cfg(test)]
            size: None,
        });
    }

    /// Whether an area is inside the safe area and clear of everything described so far.
    pub fn is_free(&self, area: Area) -> bool {
        let widgets = self.widgets.iter().map(|widget| widget.area);
        let mut taken = widgets.chain(self.labels.iter().map(|label| label.area));
        let inside = self.safe.contains(area.min) && self.safe.contains(area.max);
        inside && !taken.any(|other| other.overlaps(area))
    }

    pub(super) fn add(&mut self, widget: Widget<A>) {
        self.widgets.push(widget);
    }

    fn keep(&mut self, text: impl Display) -> Range<usize> {
        let start = self.text.len();
        let _ = write!(self.text, "{text}");
        start..self.text.len()
    }

    pub fn canvas(&self) -> &Canvas {
        &self.painter.canvas
    }

    pub fn widgets(&self) -> &[Widget<A>] {
        &self.widgets
    }

    pub fn labels(&self) -> impl Iterator<Item = (&str, &Label)> {
        let labels = self.labels.iter();
        labels.map(|label| (&self.text[label.text.clone()], label))
    }

    /// A finger lands. Gives nothing if it missed every widget, else what fires at once.
    pub fn land(&mut self, finger: u64, pixel: Vec2) -> Option<Option<A>> {
        // A system that lost a finger's last event may use its id again.
        self.presses.lift(finger);
        let point = self.locate(pixel);
        let widget = self.widgets.iter().rfind(|w| w.area.contains(point))?;
        Some(self.presses.land(finger, widget))
    }

    /// Follows a finger, and says whether it began on a widget.
    pub fn slide(&mut self, finger: u64, pixel: Vec2) -> bool {
        self.presses.slide(finger, self.locate(pixel))
    }

    /// Forgets a finger, and gives the action that lifting it asks for.
    pub fn lift(&mut self, finger: u64) -> Option<A> {
        self.presses.lift(finger)
    }

    pub fn forget_fingers(&mut self) {
        self.presses.clear();
    }

    pub fn fingers_down(&self) -> usize {
        self.presses.count()
    }

    /// Lets time pass, and gives the action of a held button that is due to repeat.
    pub fn advance(&mut self, dt: f32) -> Option<A> {
        self.age += dt;
        self.presses.advance(dt)
    }
}
