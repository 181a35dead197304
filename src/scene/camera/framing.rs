//! What every view must allow for.

use glam::UVec2;

use crate::physics::shapes::Rect;

/// The one field of view that every view shares under the comfort setting.
const COMFORT_FIELD_OF_VIEW: f32 = 85.0_f32.to_radians();

/// The screen that a shot is composed for, and the player's wishes.
#[derive(Clone, Copy, PartialEq)]
pub struct Framing {
    pub size: UVec2,
    /// No shake, roll or change in the field of view.
    pub comfort: bool,
    /// The part of the screen that a whole floor must keep to, from -1 to 1 with y up.
    pub window: Option<Rect>,
}

impl Framing {
    pub fn field_of_view(self, wanted: f32) -> f32 {
        if self.comfort {
            COMFORT_FIELD_OF_VIEW
        } else {
            wanted
        }
    }
}
