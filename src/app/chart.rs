//! How an arena seen from above is laid on the screen.

use glam::Vec2;

use crate::physics::shapes::Rect;
use crate::ui::Area;

/// The part of the arena that is in sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub centre: Vec2,
    /// Layout units in a metre.
    pub zoom: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Chart {
    pub window: Area,
    /// The arena's far end is up on a tall screen and to the right on a wide one, as it is in play.
    pub turn: Vec2,
    pub lens: Lens,
}

impl Chart {
    /// With all of `bounds` in sight.
    pub fn fitting(bounds: Rect, window: Area, is_wide: bool) -> Self {
        let turn = if is_wide { Vec2::NEG_Y } else { Vec2::NEG_X };
        let size = turn.rotate(bounds.max - bounds.min).abs().max(Vec2::ONE);
        let zoom = (window.size().max(Vec2::ONE) / size).min_element();
        Self {
            window,
            turn,
            lens: Lens {
                centre: bounds.min.midpoint(bounds.max),
                zoom,
            },
        }
    }

    pub fn on_screen(&self, place: Vec2) -> Vec2 {
        self.window.centre() + self.turn.rotate(place - self.lens.centre) * self.lens.zoom
    }

    pub fn in_arena(&self, point: Vec2) -> Vec2 {
        self.lens.centre
            + (self.turn * Vec2::new(1.0, -1.0)).rotate(point - self.window.centre())
                / self.lens.zoom
    }
}
