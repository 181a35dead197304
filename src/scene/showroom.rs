//! One car on a turning podium, for the garage.

use glam::{Affine3A, Quat, UVec2, Vec2, Vec3, vec4};

use super::models::rides::PODIUM_HEIGHT;
use super::models::{Detail, Expression, Model};
use super::sprite::Shape;
use super::{Camera, Colour, DrawList, Instance, Layer, Sprite, wake};
use crate::game::{CarClass, Outfit};

const FIELD_OF_VIEW: f32 = 1.1;
/// Radians downward.
const PITCH: f32 = 0.3;
/// Metres across the screen's shorter side, at the car.
const SPAN: f32 = 2.05;
/// Metres above the podium's foot that the camera looks at.
const FOCUS_HEIGHT: f32 = 0.6;
const MOTES: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Showroom {
    pub class: CarClass,
    pub paint: u8,
    pub outfit: Outfit,
    /// The pixel at which the car appears.
    pub centre: Vec2,
}

impl Showroom {
    /// Looks along -x at a podium that stands on `foot`.
    pub(super) fn camera(&self, foot: Vec3, size: UVec2) -> Camera {
        let pixels = size.max(UVec2::ONE).as_vec2();
        let rotation =
            Quat::from_rotation_y(std::f32::consts::FRAC_PI_2) * Quat::from_rotation_x(-PITCH);
        let distance =
            SPAN / 2.0 / (pixels.normalize().min_element() * (FIELD_OF_VIEW / 2.0).tan());
        let eye = foot + Vec3::Y * FOCUS_HEIGHT + rotation * Vec3::Z * distance;
        Camera::new(eye, rotation, FIELD_OF_VIEW, 0.2, size).centred_on(self.centre)
    }

    pub(super) fn draw(&self, list: &mut DrawList, foot: Vec3, now: f64) {
        let time = (now % 3600.0) as f32;
        let swing = (time * 0.7).sin();
        let turning =
            Affine3A::from_rotation_translation(Quat::from_rotation_y(1.05 + 1.1 * swing), foot);
        let top = foot + Vec3::Y * PODIUM_HEIGHT;
        let face = Expression {
            gaze: 0.45 - swing * 0.9,
            ..Expression::default()
        }
        .blinking(time);
        let car = Instance {
            motion: vec4(0.03 * (time * 2.0).sin(), 0.0, swing * 0.4, 0.0),
            face: face.with_symbol(self.paint),
            ..Instance::at(Affine3A {
                translation: top.into(),
                ..turning
            })
            .tinted(Colour::paint(self.paint))
        };
        for layer in [Layer::Shadow, Layer::Solid] {
            list.place(Model::Podium, layer, Instance::at(turning));
            list.place(Model::Car(self.class, Detail::Close), layer, car);
            self.outfit
                .hat
                .into_iter()
                .for_each(|it| list.place(Model::Hat(it), layer, car));
        }
        if let Some(trail) = self.outfit.trail {
            // With the car at rest, it goes round the podium.
            for number in 0..MOTES {
                let progress = f32::from(number) / f32::from(MOTES);
                let place = Quat::from_rotation_y(time * 1.5 - 5.0 * progress) * Vec3::Z * 0.75;
                let mut mote =
                    wake::mote(trail, top + Vec3::Y * 0.15 + place, progress * 0.8, number);
                mote.shrink(0.4);
                list.add(mote);
            }
        }
        list.add(
            Sprite::lying(Shape::Blob, top + Vec3::Y * 0.005, Vec3::Y, 0.58)
                .painted(Colour::INK, 0.55)
                .detail(0.45),
        );
    }
}
