//! The overhead view of a brawl. The floor lies along the screen like a billiard table and fills
//! it, and the picture slides only as far as it must to show an edge.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::{Outside, steepened};
use crate::scene::camera::framing::Framing;
use crate::scene::camera::lens::edge_slopes;
use crate::scene::camera::shot::Shot;
use crate::scene::camera::subject::Subject;

/// A long lens keeps the two ends of a table the same size, and its angles true.
const FIELD_OF_VIEW: f32 = 28.0_f32.to_radians();
const PITCH: f32 = 62.0_f32.to_radians();
/// Metres across the screen's shorter side. The most makes a car 38 dp wide on a phone.
const SPAN: (f32, f32) = (7.1, 9.5);
/// Between those, the floor takes this share of the screen's longer side.
const LENGTH_SHARE: f32 = 0.6;
/// Metres shown beyond the floor at its sides, and at its ends, where the score and the buttons are.
const SIDE_MARGIN: f32 = 0.15;
const END_MARGIN: f32 = 3.0;
/// The car stays within this share of the way to the picture's sides, and to its ends.
const SIDE_LEASH: f32 = 0.88;
const END_LEASH: f32 = 0.7;

impl Outside {
    pub(super) fn table(&self, subject: &Subject, framing: Framing, steepness: f32) -> Shot {
        let shot = self.aim(framing, steepened(PITCH, steepness), FIELD_OF_VIEW);
        let slopes = edge_slopes(shot.field_of_view, framing.size);
        let (sin, cos) = shot.pitch.sin_cos();
        // From the middle of the floor, with x to the right of the screen and y down it.
        let middle = self.standing.centre();
        let on_table = |point: Vec3| (shot.facing.inverse() * (point - middle)).xz();
        let half = on_table(self.standing.max).abs();

        let is_tall = slopes.y > slopes.x;
        let along = |side: f32, end: f32| {
            if is_tall {
                vec2(side, end)
            } else {
                vec2(end, side)
            }
        };
        let length = 2.0 * (half * vec2(1.0, sin)).dot(along(0.0, 1.0));
        let by_length = length / LENGTH_SHARE * slopes.min_element() / slopes.max_element();
        // Closing in never hides the sides of a table that fitted at the start.
        let width = |half: Vec2| 2.0 * ((half * vec2(1.0, sin)).dot(along(1.0, 0.0)) + SIDE_MARGIN);
        let fitted = width(on_table(middle + self.floor.size() / 2.0).abs()) <= SPAN.1;
        let span = by_length
            .max(if fitted { width(half) } else { 0.0 })
            .clamp(SPAN.0, SPAN.1);
        let distance = span / 2.0 / slopes.min_element();

        // The floor in sight from the focus: to the left and up, then to the right and down.
        let [before, beyond] =
            [-cos, cos].map(|tilt| vec2(slopes.x, slopes.y / (sin + slopes.y * tilt)) * distance);
        let wanted = half + along(SIDE_MARGIN, END_MARGIN);
        let (low, high) = (before - wanted, wanted - beyond);
        let centred = low.midpoint(high);
        let mut focus: Vec2 = on_table(self.centre)
            .max(low.min(centred))
            .min(high.max(centred));
        if subject.is_in_play() {
            let (car, leash) = (on_table(subject.position), along(SIDE_LEASH, END_LEASH));
            focus = focus.max(car - beyond * leash).min(car + before * leash);
        }
        let height = self.centre.y.max(self.floor.min.y);
        Shot {
            focus: (middle + shot.facing * vec3(focus.x, 0.0, focus.y)).with_y(height),
            distance,
            ..shot
        }
    }
}
