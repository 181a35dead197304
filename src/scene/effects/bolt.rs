//! Lightning: a strip whose points wander from side to side while its ends stay put.

use glam::{Vec2, Vec3};

use crate::scene::dice::Dice;
use crate::scene::sprite::Shape;
use crate::scene::{Colour, DrawList, Sprite};

const STEPS: usize = 40;
/// In units of the bolt's width: the furthest that a point may be from each neighbour, and from
/// the straight line.
const MAX_KINK: f32 = 0.075;
const MAX_OFFSET: f32 = 0.5;
const MAX_WANDER: f32 = 0.12;
/// Linear (0.4, 0.3, 0.8), encoded.
pub const BOLT_COLOUR: Colour = Colour(0xaa95e7);

/// Offsets persist from one wander to the next, so the bolt writhes and does not flicker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bolt {
    offsets: [Vec2; STEPS + 1],
}

impl Bolt {
    pub const STRAIGHT: Self = Self {
        offsets: [Vec2::ZERO; STEPS + 1],
    };

    pub fn wander(&mut self, dice: &mut Dice) {
        for index in 1..STEPS {
            let (before, after) = (self.offsets[index - 1], self.offsets[index + 1]);
            let moved = self.offsets[index] + Vec2::new(dice.signed(), dice.signed()) * MAX_WANDER;
            let held = moved
                .min(before.min(after) + MAX_KINK)
                .max(before.max(after) - MAX_KINK);
            self.offsets[index] = held.clamp(Vec2::splat(-MAX_OFFSET), Vec2::splat(MAX_OFFSET));
        }
    }

    /// `width` scales its wandering and its thickness, and is in metres.
    pub fn draw(&self, list: &mut DrawList, [from, to]: [Vec3; 2], width: f32, strength: f32) {
        let (side, other_side) = (to - from).normalize_or(Vec3::Y).any_orthonormal_pair();
        let wandering = width.min(from.distance(to) * 0.6);
        let point = |index: usize| {
            let offset = self.offsets[index] * wandering;
            from.lerp(to, index as f32 / STEPS as f32) + side * offset.x + other_side * offset.y
        };
        // Every step is as wide in the same direction, so that each meets the next edge to edge.
        let across = (to - from)
            .cross(list.setting.eye - from)
            .normalize_or_zero()
            * (0.025 + 0.085 * width);
        for index in 0..STEPS {
            let (start, end) = (point(index), point(index + 1));
            let beam = Sprite::fixed(
                Shape::Beam,
                start.midpoint(end),
                (end - start) / 2.0,
                across,
            );
            list.add(beam.shining(BOLT_COLOUR, strength * 0.9).detail(0.7));
        }
        for end in [from, to] {
            list.add(
                Sprite::billboard(Shape::Glow, end, 0.1 + 0.22 * width)
                    .shining(BOLT_COLOUR, strength * 0.8)
                    .detail(1.2),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bolt_writhes_within_its_limits_and_keeps_both_ends_still() {
        let (mut bolt, mut dice) = (Bolt::STRAIGHT, Dice::new(1));
        for _ in 0..2000 {
            let before = bolt;
            bolt.wander(&mut dice);
            assert_ne!(bolt, before);
            assert_eq!([bolt.offsets[0], bolt.offsets[STEPS]], [Vec2::ZERO; 2]);
            for pair in bolt.offsets.windows(2) {
                assert!((pair[0] - pair[1]).abs().max_element() <= MAX_KINK + 1e-5);
                assert!(pair[0].abs().max_element() <= MAX_OFFSET);
            }
        }
    }

    #[test]
    fn a_bolt_is_forty_steps_and_two_glowing_ends() {
        let mut list = DrawList::default();
        Bolt::STRAIGHT.draw(&mut list, [Vec3::ZERO, Vec3::X], 1.0, 1.0);
        assert_eq!(list.sprites.len(), 42);
    }
}
