//! Keeps soft sprites from covering too much of the screen, which is what makes blending costly.

use glam::Vec2;

use super::{Camera, Sprite};

/// The largest that a glow or a scrap of confetti may look, as its radius over its distance.
const LARGEST: f32 = 0.06;

/// Shrinks the soft ones among `sprites` alike, until together they cover at most `budget`
/// screens. Shrinking is smooth from frame to frame, where leaving some out would flicker.
pub fn fit(sprites: &mut [Sprite], camera: &Camera, budget: f32) {
    let zoom = Vec2::new(camera.projection.x_axis.x, camera.projection.y_axis.y);
    let mut covered = 0.0;
    for sprite in sprites.iter_mut().filter(|sprite| sprite.is_soft()) {
        let clip = camera.view_projection * sprite.centre().extend(1.0);
        let largest = LARGEST * clip.w.max(0.0);
        if sprite.is_slight() && sprite.half_size().x > largest {
            sprite.shrink((largest / sprite.half_size().x).powi(2));
        }
        if clip.w <= 0.0 {
            continue;
        }
        let half = sprite.half_size() / clip.w;
        let margin = 1.0 + zoom * half.max_element();
        if clip.x.abs() < clip.w * margin.x && clip.y.abs() < clip.w * margin.y {
            covered += (half * zoom).element_product().min(1.0);
        }
    }
    if covered > budget {
        let soft = sprites.iter_mut().filter(|sprite| sprite.is_soft());
        soft.for_each(|sprite| sprite.shrink(budget / covered));
    }
}

#[cfg(test)]
mod tests {
    use glam::{Quat, UVec2, Vec3};

    use super::*;
    use crate::scene::sprite::Shape;

    #[test]
    fn confetti_that_drifts_past_the_eye_never_fills_the_screen() {
        let camera = Camera::new(Vec3::ZERO, Quat::IDENTITY, 1.5, 0.01, UVec2::ONE);
        let scrap = |depth: f32| {
            Sprite::fixed(
                Shape::Card,
                Vec3::NEG_Z * depth,
                Vec3::Z * 0.1,
                Vec3::X * 0.06,
            )
        };
        let mut sprites = [5.0, 0.5, 0.05, -0.05].map(scrap);
        fit(&mut sprites, &camera, 1.0);
        let sizes = sprites.map(|sprite| (sprite.half_size().x * 1e3).round());
        assert_eq!(sizes, [100.0, 30.0, 3.0, 0.0]);
    }

    #[test]
    fn smoke_is_shrunk_to_the_budget_and_signs_are_left_alone() {
        // Ninety degrees each way, so a metre away the screen is two metres square.
        let camera = Camera::new(
            Vec3::Z,
            Quat::IDENTITY,
            2.0 * 2.0_f32.sqrt().atan(),
            0.1,
            UVec2::ONE,
        );
        let mut sprites = [Shape::Puff, Shape::Puff, Shape::Pointer]
            .map(|shape| Sprite::billboard(shape, Vec3::ZERO, 0.5));
        fit(&mut sprites, &camera, 0.6);
        assert_eq!(sprites[0].half_size().x, 0.5);
        fit(&mut sprites, &camera, 0.125);
        assert!((sprites[0].half_size().x - 0.25).abs() < 1e-4);
        assert_eq!(sprites[2].half_size().x, 0.5);
    }
}
