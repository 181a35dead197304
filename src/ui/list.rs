//! Lists, which clip and scroll when they hold more than fits.

use glam::vec2;

use super::scroll::Scroll;
use super::tree::{Id, Role, Widget};
use super::{Area, Colour, Interface};

/// The width of the bar that shows how far a list has scrolled, and its least length.
const BAR: [f32; 2] = [4.0, 24.0];
/// Content that overflows by less than this many layout units is only rounding.
const ROUNDING: f32 = 0.01;

impl Interface {
    /// Shows content of this height through a window. `content` is given all of its area, and
    /// returns the part that should be in sight when the list is first shown.
    pub fn list(
        &mut self,
        id: Id,
        window: Area,
        height: f32,
        content: impl FnOnce(&mut Self, Area) -> Option<Area>,
    ) {
        let known = self.scrolls.iter().position(|scroll| scroll.id == id);
        let index = known.unwrap_or_else(|| {
            self.scrolls.push(Scroll::new(id));
            self.scrolls.len() - 1
        });
        let overflow = Some(height - window.height()).filter(|&more| more > ROUNDING);
        self.scrolls[index].fit(overflow.unwrap_or(0.0));
        let offset = self.scrolls[index].offset();
        let scrolled = overflow.map_or(0.0, |overflow| offset / overflow);

        let whole = Area::new(window.min - vec2(0.0, offset), vec2(window.width(), height));
        let (list, mut wanted) = (
            Widget::new(Some(id), Role::List { scrolled }, 0..0, window),
            None,
        );
        self.within(list, |ui| {
            ui.clipped(overflow.map(|_| window), |ui| wanted = content(ui, whole));
        });
        if let (None, Some(part)) = (known, wanted) {
            self.scrolls[index].reveal(part.min.y..part.max.y, window.min.y..window.max.y);
        }
        if overflow.is_some() {
            let length = (window.height() * window.height() / height).max(BAR[1]);
            let corner =
                window.at(1.0, 0.0) + vec2(BAR[0] / 2.0, (window.height() - length) * scrolled);
            self.pill(
                Area::new(corner, vec2(BAR[0], length)),
                Colour::CREAM.faded(0.8),
            );
        }
    }

    /// Scrolls the widget at this index into sight, from the next description on.
    pub fn reveal(&mut self, index: usize) {
        let widget = &self.widgets()[index];
        let Some(list) = widget.parent.map(|parent| &self.widgets()[parent]) else {
            return;
        };
        let (id, window, area) = (list.id, list.area, widget.area);
        if let Some(scroll) = self.scrolls.iter_mut().find(|scroll| Some(scroll.id) == id) {
            scroll.reveal(area.min.y..area.max.y, window.min.y..window.max.y);
        }
    }
}
