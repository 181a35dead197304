//! The screen that the interface is laid out on.

use glam::{UVec2, Vec2, vec2};

use super::Area;

/// The short and long sides, in dp, of the phone at which a layout unit is exactly one dp.
const REFERENCE_SCREEN: Vec2 = vec2(380.0, 700.0);
/// The least room, in layout units, that every screen is designed to fit: short and long side.
const LEAST_ROOM: Vec2 = vec2(290.0, 470.0);
/// Larger screens get larger controls, up to this many dp a layout unit.
const MAX_ZOOM: f32 = 1.6;
/// Layout units kept clear at an edge that has no inset.
const MARGIN: f32 = 10.0;

/// Pixels along each edge that a notch, a rounded corner or a system bar may cover.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Physical pixels.
    pub size: UVec2,
    /// Physical pixels in one density-independent unit (dp).
    pub scale: f32,
    pub insets: Insets,
}

impl Viewport {
    /// Whether there is anything to lay out on. Systems report a zero size while minimised.
    pub fn is_usable(&self) -> bool {
        self.size.min_element() > 0 && self.scale.is_finite() && self.scale > 0.0
    }

    /// Pixels in one layout unit. This is at least one dp on any phone, and less only in a window
    /// so small (split screen, say) that the controls would otherwise not fit.
    pub fn unit(&self) -> f32 {
        let size = self.size.as_vec2().max(Vec2::ONE);
        let sides = vec2(size.min_element(), size.max_element());
        let zoom = (sides / self.scale / REFERENCE_SCREEN).min_element();
        let roomy = self.scale * zoom.clamp(1.0, MAX_ZOOM);
        roomy.min((sides / LEAST_ROOM).min_element())
    }

    /// The whole screen, in layout units.
    pub fn screen(&self) -> Area {
        Area::new(Vec2::ZERO, self.size.as_vec2() / self.unit())
    }

    /// The part of the screen where text and controls may go, in layout units.
    pub fn safe(&self) -> Area {
        let clear = |x, y| (vec2(x, y) / self.unit()).max(Vec2::splat(MARGIN));
        let min = clear(self.insets.left, self.insets.top);
        let max = self.screen().max - clear(self.insets.right, self.insets.bottom);
        Area::new(min, max - min)
    }
}
