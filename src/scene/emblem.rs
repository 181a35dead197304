//! The app's icon, posed from the game's own models and effects.

use std::sync::Arc;

use glam::{Affine3A, Quat, UVec2, Vec2, Vec3, vec3, vec4};

use super::draw_list::Batch;
use super::effects::Effects;
use super::look::Look;
use super::mesh::{Builder, Material, Pattern};
use super::models::car::{POLE_GIVE, POLE_TIP};
use super::models::{Detail, Expression, Model};
use super::sprite::Shape;
use super::stage::Site;
use super::{Camera, Colour, DrawList, Instance, Layer, Sprite, lighting};
use crate::arena::Theme;
use crate::game::{CarClass, FIRST_PAINT};

/// Metres from the eye to the car.
const DISTANCE: f32 = 3.0;
const SWAY: Vec2 = Vec2::new(0.3, -0.1);

/// A square picture of one car, `span` metres across.
pub fn emblem(span: f32) -> DrawList {
    let mut backdrop = Builder::new(1.0);
    let floor = Material::satin(0x5a30d0).glow(0.1).with(Pattern::Sunburst);
    backdrop.drum(floor, 8, Vec3::NEG_Y, 30.0, 1.0);
    let meshes = Model::meshes()
        .cloned()
        .chain([Arc::new(backdrop.finish())]);
    let mut list = DrawList {
        batches: meshes.map(|mesh| Batch::new(mesh, 1)).collect(),
        ..DrawList::default()
    };
    let whole = Instance::at(Affine3A::IDENTITY);
    list.batches[Model::meshes().count()].push(Layer::Solid, whole);

    let rotation = Quat::from_rotation_y(1.2) * Quat::from_rotation_x(-0.55);
    let eye = Vec3::Y * 0.5 + rotation * Vec3::Z * DISTANCE;
    let field_of_view = 2.0 * (span / std::f32::consts::SQRT_2 / DISTANCE).atan();
    let camera = Camera::new(eye, rotation, field_of_view, 0.5, UVec2::ONE);
    let site = Site {
        centre: Vec2::ZERO,
        half: Vec2::splat(9.0),
        floor: 0.0,
        ground: 0.0,
        ceiling: 2.0,
        flooded: false,
        is_track: false,
        scale: 1.0,
    };
    list.setting = lighting::setting(Look::of(Theme::Rink), site, &camera, Vec3::ZERO, 0.0);
    // Markings are drawn to the stage's size, and a stage with no size has only its rays.
    list.setting.stage = vec4(0.0, 0.0, 30.0, 0.01);

    let placement = Affine3A::from_rotation_translation(
        Quat::from_rotation_y(0.8) * Quat::from_rotation_z(0.1) * Quat::from_rotation_x(-0.08),
        Vec3::Y * 0.06,
    );
    let car = Instance {
        motion: vec4(SWAY.x, SWAY.y, 0.3, 0.0),
        face: Expression {
            gaze: 0.45,
            ..Expression::default()
        }
        .with_symbol(FIRST_PAINT),
        ..Instance::at(placement).tinted(Colour::paint(FIRST_PAINT))
    };
    for layer in [Layer::Shadow, Layer::Solid] {
        list.place(Model::Car(CarClass::Standard, Detail::Near), layer, car);
    }
    list.add(
        Sprite::lying(Shape::Blob, Vec3::ZERO, Vec3::Y, 1.5)
            .vivid(Colour(0xff5cb0), 0.9)
            .detail(0.9),
    );
    list.add(
        Sprite::lying(Shape::Blob, Vec3::ZERO, Vec3::Y, 0.62)
            .painted(Colour::INK, 0.6)
            .detail(0.4),
    );

    let mut effects = Effects::new();
    (0..200).for_each(|_| effects.tick(0.0));
    let tip = placement.transform_point3(POLE_TIP + vec3(SWAY.x, 0.0, SWAY.y) * POLE_GIVE);
    for (shape, reach) in [vec3(-1.6, -0.2, 0.0), vec3(1.2, 0.2, 0.0)]
        .into_iter()
        .enumerate()
    {
        effects.draw_bolt(&mut list, shape, [tip, tip + rotation * reach], 0.6, 1.0);
    }
    for (place, radius) in [(vec3(-0.5, 0.2, 0.0), 0.2), (vec3(0.55, 0.08, 0.0), 0.13)] {
        list.add(
            Sprite::billboard(Shape::Star, Vec3::Y * 0.47 + rotation * place, radius)
                .vivid(Colour::GOLD, 1.0),
        );
    }
    list
}
