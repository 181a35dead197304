//! Props for the fairs in stranger places: a toy works, a graveyard, the Moon and a volcano.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3, vec3};

use super::props::{Footing, Prop, WINDOW, WOOD, around, bobbing, canvas, prop};
use crate::scene::mesh::{Builder, Material};

const INK: Material = Material::matte(0x241c40);
const SMOKE: Material = Material::matte(0xe0d8e8).glow(0.15);
const LAVA: Material = Material::matte(0xff7818).glow(0.9);

fn eyes(mesh: &mut Builder, material: Material, between: Vec3, radius: f32) {
    for side in [-1.7, 1.7] {
        mesh.ball(material, 5, between + Vec3::X * side * radius, radius);
    }
}

fn smoke(mesh: &mut Builder, from: Vec3) {
    bobbing(mesh, 0.08, 0.3, |mesh| {
        mesh.ball(SMOKE, 6, from + Vec3::Y * 0.35, 0.3);
        mesh.ball(SMOKE, 6, from + vec3(0.3, 0.9, 0.0), 0.42);
    });
}

pub const COG: Prop = prop(1.2, 0.5, Footing::Land, |mesh, colour| {
    let paint = Material::glossy(colour.0);
    mesh.drum(paint, 12, Vec3::ZERO, 0.85, 0.3);
    mesh.drum(Material::CHROME, 8, Vec3::Y * 0.3, 0.28, 0.16);
    for tooth in 0..8 {
        let out = around(tooth, 8);
        mesh.tube(
            paint,
            4,
            &[
                (out.with_y(0.0) * 0.7 + Vec3::Y * 0.14, 0.22),
                (out * 1.1 + Vec3::Y * 0.14, 0.17),
                (out * 1.12 + Vec3::Y * 0.14, 0.0),
            ],
        );
    }
});

pub const ROBOT: Prop = prop(0.9, 2.1, Footing::Lit, |mesh, colour| {
    let paint = Material::glossy(colour.0);
    mesh.block(paint, Vec3::Y * 0.75, vec3(0.45, 0.45, 0.32), 0.08);
    mesh.block(
        Material::CHROME,
        Vec3::Y * 1.5,
        vec3(0.34, 0.27, 0.28),
        0.07,
    );
    for side in [-1.0, 1.0] {
        mesh.rod(
            Material::CHROME,
            4,
            vec3(side * 0.22, 0.0, 0.0),
            vec3(side * 0.22, 0.4, 0.0),
            0.14,
        );
        mesh.rod(
            Material::CHROME,
            4,
            vec3(side * 0.45, 1.0, 0.0),
            vec3(side * 0.8, 1.35, 0.15),
            0.09,
        );
    }
    eyes(mesh, WINDOW, vec3(0.0, 1.55, 0.27), 0.09);
    mesh.spike(paint, 4, Vec3::Y * 1.75, Vec3::Y * 2.1, 0.07);
});

pub const CHIMNEY: Prop = prop(1.1, 5.2, Footing::Lit, |mesh, colour| {
    mesh.projected(Vec3::ZERO, Vec3::Y * 2.0, Vec3::X, |mesh| {
        mesh.lathe(canvas(colour), 10, &[[0.85, 0.0], [0.5, 3.6]]);
    });
    mesh.drum(INK, 10, Vec3::Y * 3.6, 0.62, 0.25);
    smoke(mesh, Vec3::Y * 3.85);
});

pub const PUMPKIN: Prop = prop(0.8, 1.0, Footing::Lit, |mesh, _| {
    let rind = Material::satin(0xff8420).glow(0.2);
    for side in [-0.25, 0.25] {
        mesh.egg(rind, 7, vec3(side, 0.42, -0.04), vec3(0.45, 0.42, 0.5));
    }
    mesh.egg(rind, 7, Vec3::Y * 0.44, vec3(0.4, 0.46, 0.58));
    mesh.spike(
        Material::satin(0x4c9848),
        4,
        Vec3::Y * 0.82,
        vec3(0.1, 1.1, 0.0),
        0.1,
    );
    eyes(mesh, WINDOW.glow(1.0), vec3(0.0, 0.58, 0.46), 0.11);
});

pub const GHOST: Prop = prop(0.8, 2.0, Footing::Free, |mesh, _| {
    bobbing(mesh, 0.12, -0.4, |mesh| {
        let sheet = [
            [0.0, 0.6],
            [0.66, 0.5],
            [0.5, 0.9],
            [0.46, 1.5],
            [0.3, 1.82],
            [0.0, 1.92],
        ];
        mesh.lathe(Material::matte(0xf0fff8).glow(0.4), 9, &sheet);
        eyes(mesh, INK, vec3(0.0, 1.48, 0.38), 0.1);
    });
});

pub const DEAD_TREE: Prop = prop(1.2, 3.2, Footing::Land, |mesh, _| {
    let bark = WOOD.darker(0.6);
    mesh.tube(
        bark,
        5,
        &[
            (Vec3::ZERO, 0.34),
            (vec3(0.15, 1.3, 0.0), 0.2),
            (vec3(-0.2, 2.2, 0.0), 0.13),
            (vec3(0.1, 3.1, 0.0), 0.0),
        ],
    );
    for (bough, height) in [(0, 1.2), (1, 1.6), (2, 2.0)] {
        let (root, out) = (Vec3::Y * height, around(bough, 3));
        mesh.tube(
            bark,
            4,
            &[
                (root, 0.12),
                (root + out * 0.8 + Vec3::Y * 0.25, 0.08),
                (root + out * 1.1 + Vec3::Y, 0.0),
            ],
        );
    }
});

pub const ROCKET: Prop = prop(1.2, 4.4, Footing::Lit, |mesh, colour| {
    let paint = Material::glossy(colour.0);
    mesh.lathe(
        Material::IVORY.gloss(1.0),
        10,
        &[[0.0, 0.5], [0.45, 0.5], [0.7, 1.8], [0.55, 3.1]],
    );
    mesh.lathe(paint, 10, &[[0.55, 3.1], [0.3, 3.8], [0.0, 4.3]]);
    mesh.ball(WINDOW, 6, vec3(0.0, 2.4, 0.48), 0.26);
    for fin in 0..3 {
        let out = around(fin, 3);
        mesh.card(
            paint,
            &[
                out * 0.45 + Vec3::Y * 0.6,
                out * 1.15,
                out * 0.65 + Vec3::Y * 1.8,
            ],
        );
    }
});

pub const CRATER: Prop = prop(1.4, 0.5, Footing::Free, |mesh, _| {
    let dust = Material::matte(0xa8acc8);
    mesh.lathe(dust, 10, &[[1.35, -0.05], [0.95, 0.42], [0.8, 0.4]]);
    mesh.lathe(
        dust.darker(0.35),
        10,
        &[[0.8, 0.4], [0.55, 0.12], [0.0, 0.08]],
    );
});

pub const PLANET: Prop = prop(1.3, 2.2, Footing::Free, |mesh, colour| {
    bobbing(mesh, 0.1, -0.3, |mesh| {
        mesh.turned(
            Vec3::Y * 1.4,
            Quat::from_rotation_z(FRAC_PI_2 / 4.0),
            |mesh| {
                mesh.ball(Material::satin(colour.0).glow(0.3), 10, Vec3::ZERO, 0.68);
                mesh.ring(Material::BRASS.glow(0.3), [14, 3], Vec3::ZERO, 1.1, 0.09);
            },
        );
    });
});

pub const VENT: Prop = prop(1.6, 3.0, Footing::Free, |mesh, _| {
    mesh.lathe(
        Material::matte(0x584050),
        8,
        &[[1.55, -0.05], [0.9, 0.7], [0.55, 1.6], [0.42, 1.55]],
    );
    mesh.dome(LAVA, 8, Vec3::Y * 1.5, vec3(0.46, 0.2, 0.46));
    mesh.tube(
        LAVA,
        4,
        &[
            (vec3(0.0, 1.58, 0.45), 0.14),
            (vec3(0.1, 0.72, 0.86), 0.12),
            (vec3(-0.1, 0.0, 1.45), 0.16),
        ],
    );
    smoke(mesh, Vec3::Y * 1.7);
});
