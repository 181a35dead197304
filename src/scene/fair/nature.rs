//! Props for the fairs that are held in the country, by the sea and in the sky.

use glam::{Quat, Vec3, vec3};

use super::props::{Footing, Prop, WINDOW, WOOD, around, bobbing, canvas, pennant, prop};
use crate::scene::Colour;
use crate::scene::mesh::{Builder, Material};

const LEAF: Material = Material::satin(0x3fae5f).gloss(0.2);
const SNOW: Material = Material::satin(0xf1f7ff).glow(0.06);
const STRAW: Material = Material::matte(0xf0c060);

/// Balls, each given as x, y, z and radius.
fn clump(mesh: &mut Builder, material: Material, squash: f32, balls: &[[f32; 4]]) {
    for &[x, y, z, radius] in balls {
        mesh.egg(
            material,
            8,
            vec3(x, y, z),
            vec3(radius, radius * squash, radius),
        );
    }
}

pub const TREE: Prop = prop(1.3, 3.4, Footing::Land, |mesh, colour| {
    let leaves = LEAF.coloured(LEAF.colour.mix(colour, 0.14));
    mesh.tube(WOOD, 5, &[(Vec3::ZERO, 0.22), (Vec3::Y * 1.6, 0.13)]);
    clump(
        mesh,
        leaves,
        0.92,
        &[
            [0.0, 2.4, 0.0, 0.95],
            [0.6, 1.8, 0.25, 0.68],
            [-0.55, 1.85, -0.15, 0.72],
        ],
    );
});

pub const BUSH: Prop = prop(0.7, 0.8, Footing::Land, |mesh, colour| {
    mesh.dome(LEAF, 8, Vec3::ZERO, vec3(0.62, 0.68, 0.62));
    mesh.dome(
        LEAF.darker(0.12),
        7,
        vec3(0.42, 0.0, 0.25),
        Vec3::splat(0.4),
    );
    for flower in 0..3 {
        mesh.ball(
            Material::satin(colour.0).glow(0.2),
            4,
            around(flower, 3) * 0.36 + Vec3::Y * 0.55,
            0.11,
        );
    }
});

pub const TOADSTOOL: Prop = prop(0.8, 1.2, Footing::Lit, |mesh, colour| {
    mesh.tube(
        Material::IVORY.glow(0.2),
        6,
        &[(Vec3::ZERO, 0.26), (Vec3::Y * 0.7, 0.18)],
    );
    mesh.cap(
        Material::glossy(colour.0).glow(0.12),
        10,
        Vec3::Y * 0.7,
        vec3(0.7, 0.48, 0.7),
        1.9,
    );
    for spot in 0..5 {
        mesh.dome(
            Material::IVORY,
            5,
            around(spot, 5) * 0.42 + Vec3::Y * 1.02,
            vec3(0.14, 0.11, 0.14),
        );
    }
});

pub const BARN: Prop = prop(2.3, 3.3, Footing::Lit, |mesh, colour| {
    let walls = Material::satin(colour.0);
    mesh.block(walls, Vec3::Y * 0.9, vec3(1.4, 0.9, 1.5), 0.08);
    mesh.turned(
        Vec3::Y * 1.75,
        Quat::from_rotation_z(std::f32::consts::FRAC_PI_4),
        |mesh| {
            mesh.block(walls, Vec3::ZERO, vec3(0.98, 0.98, 1.48), 0.05);
            mesh.block(
                Material::IVORY,
                vec3(1.04, -0.1, 0.0),
                vec3(0.08, 1.2, 1.7),
                0.06,
            );
            mesh.block(
                Material::IVORY,
                vec3(-0.1, 1.04, 0.0),
                vec3(1.2, 0.08, 1.7),
                0.06,
            );
        },
    );
    mesh.block(WINDOW, vec3(0.0, 0.65, 1.5), vec3(0.5, 0.65, 0.04), 0.03);
});

pub const ACACIA: Prop = prop(1.9, 3.6, Footing::Land, |mesh, _| {
    mesh.tube(
        WOOD.darker(0.3),
        5,
        &[
            (Vec3::ZERO, 0.2),
            (vec3(0.2, 1.5, 0.0), 0.13),
            (vec3(-0.2, 3.0, 0.0), 0.09),
        ],
    );
    mesh.rod(
        WOOD.darker(0.3),
        4,
        vec3(0.2, 1.4, 0.0),
        vec3(1.0, 2.5, 0.3),
        0.08,
    );
    clump(
        mesh,
        LEAF.coloured(Colour(0x74a63a)),
        0.3,
        &[[-0.3, 3.15, 0.0, 1.55], [1.0, 2.6, 0.3, 1.0]],
    );
});

pub const BOULDERS: Prop = prop(1.0, 0.9, Footing::Free, |mesh, _| {
    let stone = Material::satin(0xa98a86).gloss(0.15);
    mesh.dome(stone, 6, Vec3::ZERO, vec3(0.8, 0.8, 0.65));
    mesh.dome(
        stone.darker(0.15),
        5,
        vec3(0.65, 0.0, 0.4),
        Vec3::splat(0.42),
    );
});

pub const HUT: Prop = prop(1.8, 3.0, Footing::Lit, |mesh, colour| {
    mesh.lathe(canvas(colour), 16, &[[1.3, 0.0], [1.3, 1.3]]);
    mesh.lathe(
        STRAW,
        12,
        &[
            [1.3, 1.1],
            [1.75, 1.15],
            [0.85, 2.0],
            [1.0, 2.0],
            [0.0, 3.0],
        ],
    );
    mesh.block(WINDOW, vec3(0.0, 0.45, 1.28), vec3(0.3, 0.45, 0.05), 0.04);
});

pub const PINE: Prop = prop(1.2, 3.8, Footing::Land, |mesh, _| {
    for (foot, radius) in [(0.2, 1.15), (1.2, 0.9), (2.1, 0.62)] {
        mesh.lathe(
            LEAF.coloured(Colour(0x1f8a7a)),
            8,
            &[[0.0, foot], [radius, foot], [radius * 0.7, foot + 0.5]],
        );
        mesh.lathe(SNOW, 8, &[[radius * 0.76, foot + 0.42], [0.0, foot + 1.55]]);
    }
});

pub const ICEBERG: Prop = prop(2.0, 3.2, Footing::Free, |mesh, _| {
    let ice = Material::glossy(0xbfe9ff).glow(0.12);
    for (foot, radius, height) in [
        (Vec3::ZERO, 1.5, 3.1),
        (vec3(1.1, 0.0, 0.5), 0.95, 1.6),
        (vec3(-0.9, 0.0, 0.6), 0.85, 1.0),
    ] {
        mesh.at(foot, |mesh| {
            mesh.lathe(ice, 5, &[[radius, -0.1], [radius * 0.6, height * 0.7]]);
            mesh.lathe(SNOW, 5, &[[radius * 0.64, height * 0.66], [0.0, height]]);
        });
    }
});

pub const IGLOO: Prop = prop(1.7, 1.5, Footing::Lit, |mesh, colour| {
    mesh.dome(SNOW, 12, Vec3::ZERO, vec3(1.3, 1.25, 1.3));
    mesh.dome(SNOW, 8, Vec3::Z * 1.1, vec3(0.6, 0.75, 0.6));
    mesh.dome(WINDOW, 6, Vec3::Z * 1.45, vec3(0.36, 0.55, 0.32));
    pennant(mesh, colour, Vec3::Y * 1.2, 0.7);
});

pub const PENGUIN: Prop = prop(0.7, 1.0, Footing::Land, |mesh, colour| {
    bobbing(mesh, 0.025, 0.4, |mesh| {
        mesh.egg(
            Material::satin(0x2c3358),
            8,
            Vec3::Y * 0.45,
            vec3(0.32, 0.5, 0.3),
        );
        mesh.egg(SNOW, 7, vec3(0.0, 0.42, 0.1), vec3(0.25, 0.4, 0.24));
        mesh.spike(
            Material::satin(0xffa020),
            4,
            vec3(0.0, 0.74, 0.18),
            vec3(0.0, 0.72, 0.44),
            0.08,
        );
        mesh.ring(
            Material::satin(colour.0),
            [8, 3],
            vec3(0.0, 0.6, 0.02),
            0.3,
            0.06,
        );
    });
});

pub const LIGHTHOUSE: Prop = prop(1.7, 7.0, Footing::Lit, |mesh, colour| {
    mesh.projected(Vec3::ZERO, Vec3::Y * 2.0, Vec3::X, |mesh| {
        mesh.lathe(canvas(colour), 12, &[[1.15, 0.0], [0.7, 4.8]]);
    });
    mesh.drum(Material::IVORY, 12, Vec3::Y * 4.8, 1.05, 0.2);
    mesh.rod(WINDOW.glow(1.0), 8, Vec3::Y * 5.0, Vec3::Y * 5.9, 0.55);
    mesh.lathe(
        Material::glossy(colour.0),
        10,
        &[[0.0, 5.85], [0.85, 5.85], [0.0, 6.8]],
    );
});

pub const SAILING_BOAT: Prop = prop(1.4, 2.9, Footing::Free, |mesh, colour| {
    bobbing(mesh, 0.03, -0.95, |mesh| {
        mesh.scaled(Vec3::ZERO, vec3(1.3, 1.0, 0.55), |mesh| {
            mesh.lathe(
                Material::glossy(colour.0),
                12,
                &[[0.7, -0.1], [1.0, 0.35], [0.88, 0.38]],
            );
            mesh.lathe(WOOD, 12, &[[0.9, 0.36], [0.0, 0.3]]);
        });
        mesh.rod(WOOD, 4, Vec3::ZERO, Vec3::Y * 2.8, 0.04);
        mesh.card(
            Material::IVORY.glow(0.2),
            &[
                vec3(0.05, 0.65, 0.0),
                vec3(1.2, 0.65, 0.45),
                vec3(0.05, 2.7, 0.0),
            ],
        );
        mesh.card(
            Material::satin(colour.0).glow(0.2),
            &[
                vec3(-0.08, 0.6, 0.0),
                vec3(-1.1, 0.55, 0.2),
                vec3(-0.05, 2.3, 0.0),
            ],
        );
    });
});

pub const LIFEBUOY: Prop = prop(0.7, 0.3, Footing::Free, |mesh, colour| {
    bobbing(mesh, 0.03, -0.6, |mesh| {
        mesh.ring(
            canvas(colour).gloss(1.0),
            [16, 5],
            Vec3::Y * 0.06,
            0.45,
            0.18,
        )
    });
});

pub const CLOUD: Prop = prop(2.2, 1.6, Footing::Free, |mesh, _| {
    let vapour = Material::matte(0xfff0f4).glow(0.22);
    for (x, z, radius) in [
        (0.0, 0.0, 1.5),
        (1.5, 0.3, 1.0),
        (-1.4, -0.2, 1.1),
        (0.3, 1.2, 0.8),
    ] {
        mesh.dome(vapour, 9, vec3(x, -0.1, z), Vec3::splat(radius));
    }
});

pub const RAINBOW: Prop = prop(2.8, 2.9, Footing::Free, |mesh, _| {
    for (band, colour) in [0x9b7cf0, 0x58c8e8, 0xffe070, 0xff7890]
        .into_iter()
        .enumerate()
    {
        let radius = 1.5 + 0.36 * band as f32;
        let arc: Vec<_> = (0..=9)
            .map(|step| around(step, 18) * radius)
            .map(|at| (vec3(at.z, at.x, 0.0), 0.22))
            .collect();
        mesh.tube(Material::satin(colour).glow(0.2), 4, &arc);
    }
});
