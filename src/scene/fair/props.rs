//! The things that stand about a fair. Each is modelled on the origin, with its front towards +z.

use std::f32::consts::TAU;

use glam::{Quat, Vec3, vec3};

use crate::scene::Colour;
use crate::scene::mesh::{Builder, Channel, Material, Motion, Pattern, Point};

#[derive(Clone, Copy)]
pub struct Prop {
    /// Metres of ground that it needs around it.
    pub radius: f32,
    pub height: f32,
    pub footing: Footing,
    /// The most of it that one fair has.
    pub most: usize,
    /// Models it in one of the theme's colours.
    pub build: fn(&mut Builder, Colour),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    /// Needs an island where there is water.
    Land,
    /// The same, and spills warm light on the ground.
    Lit,
    /// Floats or flies.
    Free,
}

pub const fn prop(
    radius: f32,
    height: f32,
    footing: Footing,
    build: fn(&mut Builder, Colour),
) -> Prop {
    Prop {
        radius,
        height,
        footing,
        build,
        most: usize::MAX,
    }
}

impl Prop {
    pub const fn at_most(self, most: usize) -> Self {
        Self { most, ..self }
    }
}

pub const WOOD: Material = Material::satin(0xb9774a).gloss(0.2);
pub const WINDOW: Material = Material::matte(Colour::LAMPLIGHT.0).glow(0.55);
pub const BULB: Material = Material::matte(0xffc850).glow(0.2).with(Pattern::Bulb);

pub fn canvas(colour: Colour) -> Material {
    Material::satin(colour.0)
        .gloss(0.25)
        .glow(0.07)
        .with(Pattern::Stripes)
}

pub fn around(step: u8, of: u8) -> Vec3 {
    Quat::from_rotation_y(TAU * f32::from(step) / f32::from(of)) * Vec3::Z
}

pub fn bobbing(mesh: &mut Builder, height: f32, phase: f32, build: impl FnOnce(&mut Builder)) {
    mesh.moving(Motion::shift(Channel::Bob, Vec3::Y * height), |mesh| {
        mesh.phased(phase, build)
    });
}

pub fn pennant(mesh: &mut Builder, colour: Colour, foot: Vec3, height: f32) {
    let top = foot + Vec3::Y * height;
    mesh.rod(Material::BRASS, 3, foot, top, 0.025);
    mesh.card(
        Material::matte(colour.0).glow(0.2),
        &[top, top - Vec3::Y * 0.32, top + vec3(0.6, -0.16, 0.1)],
    );
}

pub const STALL: Prop = prop(1.45, 2.3, Footing::Lit, |mesh, colour| {
    mesh.block(
        Material::satin(colour.0).darker(0.15),
        vec3(0.0, 0.36, 0.0),
        vec3(1.1, 0.36, 0.7),
        0.06,
    );
    mesh.block(
        Material::IVORY.glow(0.2),
        vec3(0.0, 0.75, 0.05),
        vec3(1.18, 0.04, 0.76),
        0.03,
    );
    mesh.block(WINDOW, vec3(0.0, 1.2, -0.35), vec3(1.0, 0.45, 0.3), 0.03);
    for (prize, x) in [(1, -0.7), (6, -0.23), (3, 0.23), (7, 0.7)] {
        mesh.ball(
            Material::glossy(Colour::paint(prize).0).glow(0.15),
            5,
            vec3(x, 0.92, 0.55),
            0.15,
        );
    }
    for side in [-1.08, 1.08] {
        mesh.rod(
            Material::IVORY,
            4,
            vec3(side, 0.75, 0.68),
            vec3(side, 1.75, 0.68),
            0.04,
        );
    }
    // A barrel roof with a scalloped hem, one scallop to a stripe.
    let arch = [
        (-0.9, 1.55),
        (-0.8, 1.85),
        (-0.4, 2.15),
        (0.1, 2.2),
        (0.6, 2.0),
        (0.92, 1.72),
        (0.95, 1.5),
    ];
    mesh.sheet(canvas(colour), [2, arch.len()], |end, row| {
        let (z, y) = arch[row];
        let uv = glam::vec2(end as f32 * 3.5, 0.0);
        Point {
            position: vec3(end as f32 * 2.52 - 1.26, y, z),
            normal: vec3(0.0, y - 1.5, z * 0.7),
            uv,
        }
    });
    for side in [-1.0, 1.0] {
        mesh.face(
            Material::satin(colour.0),
            Vec3::X * side,
            arch.map(|(z, y)| vec3(1.26 * side, y, z)),
        );
    }
    for stripe in 0..7_u8 {
        let hem = Material::satin(if stripe % 2 == 0 {
            Colour::CREAM.0
        } else {
            colour.0
        })
        .glow(0.15);
        let scallop = [(-0.18, 0.0), (-0.11, -0.13), (0.11, -0.13), (0.18, 0.0)];
        let middle = f32::from(stripe) * 0.36 - 1.08;
        mesh.face(
            hem,
            Vec3::Z,
            scallop.map(|(x, y)| vec3(middle + x, 1.5 + y, 0.95)),
        );
    }
});

pub const TENT: Prop = prop(2.3, 4.2, Footing::Lit, |mesh, colour| {
    mesh.lathe(canvas(colour).glow(0.16), 24, &[[2.0, 0.0], [1.9, 1.5]]);
    mesh.lathe(
        canvas(colour),
        24,
        &[
            [2.15, 1.25],
            [2.15, 1.55],
            [1.15, 2.15],
            [0.45, 2.9],
            [0.0, 3.6],
        ],
    );
    mesh.face(
        WINDOW,
        Vec3::Z,
        [
            vec3(-0.5, 0.0, 2.02),
            vec3(0.5, 0.0, 2.02),
            vec3(0.0, 1.3, 1.95),
        ],
    );
    mesh.ball(Material::BRASS, 5, Vec3::Y * 3.55, 0.16);
    pennant(mesh, Colour::GOLD, Vec3::Y * 3.5, 0.8);
});

pub const PARASOL: Prop = prop(0.95, 1.7, Footing::Lit, |mesh, colour| {
    mesh.rod(Material::IVORY, 4, Vec3::ZERO, Vec3::Y * 1.75, 0.035);
    mesh.drum(Material::IVORY, 7, Vec3::ZERO, 0.4, 0.5);
    mesh.lathe(
        canvas(colour),
        16,
        &[[0.9, 1.2], [0.86, 1.33], [0.5, 1.57], [0.0, 1.68]],
    );
});

pub const BALLOONS: Prop = prop(0.6, 1.9, Footing::Land, |mesh, colour| {
    for (index, paint) in [colour, Colour::GOLD, Colour::paint(7), Colour::paint(6)]
        .into_iter()
        .enumerate()
    {
        let knot = around(index as u8, 4) * 0.3 + Vec3::Y * (1.05 + 0.14 * index as f32);
        mesh.spike(Material::IVORY, 3, knot, Vec3::ZERO, 0.012);
        bobbing(mesh, 0.03, index as f32 * 0.23, |mesh| {
            mesh.egg(
                Material::glossy(paint.0).glow(0.15),
                9,
                knot + Vec3::Y * 0.2,
                vec3(0.24, 0.29, 0.24),
            );
        });
    }
});

pub const HOT_AIR_BALLOON: Prop = prop(2.4, 9.0, Footing::Free, |mesh, colour| {
    bobbing(mesh, 0.04, -0.9, |mesh| {
        let envelope = [
            [0.45, 4.0],
            [1.5, 5.3],
            [2.1, 6.5],
            [2.0, 7.6],
            [1.2, 8.5],
            [0.0, 8.8],
        ];
        mesh.lathe(canvas(colour).glow(0.22), 20, &envelope);
        mesh.rod(WINDOW, 4, Vec3::Y * 3.3, Vec3::Y * 4.1, 0.2);
        mesh.drum(WOOD, 6, Vec3::Y * 2.8, 0.5, 0.55);
    });
});

pub const TYRES: Prop = prop(0.7, 0.9, Footing::Land, |mesh, colour| {
    for (level, colour) in [Colour(0x3b3358), colour, Colour::CREAM]
        .into_iter()
        .enumerate()
    {
        let centre = vec3(0.05 * level as f32, 0.16 + 0.28 * level as f32, 0.0);
        mesh.ring(Material::satin(colour.0), [10, 4], centre, 0.42, 0.18);
    }
});

pub const CONE: Prop = prop(0.5, 1.0, Footing::Land, |mesh, _| {
    let orange = Material::satin(0xff7a1f).glow(0.1);
    mesh.block(orange, Vec3::Y * 0.04, vec3(0.38, 0.04, 0.38), 0.03);
    mesh.lathe(orange, 8, &[[0.3, 0.0], [0.05, 0.95], [0.0, 0.97]]);
    mesh.lathe(Material::IVORY.glow(0.2), 8, &[[0.21, 0.4], [0.15, 0.62]]);
});

pub const CRATES: Prop = prop(2.0, 2.8, Footing::Lit, |mesh, colour| {
    mesh.block(
        Material::satin(colour.0),
        Vec3::Y * 0.7,
        vec3(1.7, 0.7, 0.85),
        0.1,
    );
    mesh.turned(vec3(0.2, 2.0, 0.0), Quat::from_rotation_y(0.35), |mesh| {
        mesh.projected(Vec3::ZERO, Vec3::X * 0.7, Vec3::Y, |mesh| {
            mesh.block(canvas(Colour::GOLD), Vec3::ZERO, vec3(1.2, 0.6, 0.7), 0.1)
        });
    });
    mesh.block(WINDOW, vec3(0.0, 0.75, 0.82), vec3(1.1, 0.25, 0.05), 0.04);
});

pub const FLOODLIGHT: Prop = prop(1.0, 5.5, Footing::Lit, |mesh, colour| {
    mesh.tube(
        canvas(colour),
        6,
        &[(Vec3::ZERO, 0.2), (Vec3::Y * 4.6, 0.1)],
    );
    mesh.turned(Vec3::Y * 4.9, Quat::from_rotation_x(0.4), |mesh| {
        mesh.block(
            Material::satin(0x3b3358),
            Vec3::ZERO,
            vec3(0.95, 0.55, 0.12),
            0.08,
        );
        for lamp in 0..6_u8 {
            let place = vec3(
                f32::from(lamp % 3) * 0.58 - 0.58,
                f32::from(lamp / 3) * 0.5 - 0.25,
                0.1,
            );
            mesh.ball(Material::matte(0xfff6dc).glow(1.0), 5, place, 0.22);
        }
    });
});

pub const PINBALL: Prop = prop(0.9, 1.6, Footing::Land, |mesh, colour| {
    mesh.ring(
        Material::glossy(colour.0).glow(0.6),
        [12, 4],
        Vec3::Y * 0.08,
        0.68,
        0.1,
    );
    mesh.ball(Material::CHROME, 14, Vec3::Y * 0.75, 0.72);
});

pub const DIE: Prop = prop(1.0, 1.3, Footing::Land, |mesh, colour| {
    mesh.block(
        Material::glossy(colour.0).glow(0.1),
        Vec3::Y * 0.62,
        Vec3::splat(0.62),
        0.14,
    );
    let top = [
        (-0.3, -0.3),
        (0.3, 0.3),
        (0.0, 0.0),
        (-0.3, 0.3),
        (0.3, -0.3),
    ]
    .map(|(x, z)| (Vec3::Y, vec3(x, 0.0, z)));
    let front = [-0.27, 0.27].map(|along| (Vec3::Z, vec3(along, along, 0.0)));
    for (normal, offset) in top
        .into_iter()
        .chain(front)
        .chain([(Vec3::X, Vec3::ZERO), (Vec3::NEG_X, Vec3::ZERO)])
    {
        let turn = Quat::from_rotation_arc(Vec3::Y, normal);
        let pip = (0..8)
            .map(|step| Vec3::Y * 0.62 + normal * 0.63 + offset + turn * around(step, 8) * 0.12);
        mesh.face(Material::IVORY.glow(0.3), normal, pip);
    }
});

pub const NEON_ARCH: Prop = prop(2.3, 4.0, Footing::Lit, |mesh, colour| {
    mesh.turned(
        Vec3::Y * 1.5,
        Quat::from_rotation_arc(Vec3::Y, Vec3::Z),
        |mesh| {
            mesh.ring(
                Material::glossy(colour.0).glow(0.6),
                [20, 4],
                Vec3::ZERO,
                2.0,
                0.2,
            );
            mesh.ring(Material::BRASS.glow(0.5), [16, 4], Vec3::ZERO, 1.45, 0.14);
        },
    );
});

pub const CANDLE: Prop = prop(0.7, 3.6, Footing::Lit, |mesh, colour| {
    mesh.projected(Vec3::ZERO, vec3(0.25, 0.5, 0.0), Vec3::Z, |mesh| {
        mesh.drum(canvas(colour).glow(0.2), 9, Vec3::ZERO, 0.3, 2.7)
    });
    bobbing(mesh, 0.03, 0.8, |mesh| {
        mesh.lathe(
            Material::matte(0xffb030).glow(1.0),
            6,
            &[[0.0, 2.72], [0.22, 2.98], [0.12, 3.25], [0.0, 3.55]],
        );
    });
});

pub const LOLLIPOP: Prop = prop(1.0, 3.4, Footing::Land, |mesh, colour| {
    mesh.rod(Material::IVORY, 5, Vec3::ZERO, Vec3::Y * 2.0, 0.07);
    mesh.turned(Vec3::Y * 2.5, Quat::from_rotation_x(1.1), |mesh| {
        mesh.lathe(
            canvas(colour).gloss(1.0),
            20,
            &[
                [0.0, -0.2],
                [0.85, -0.14],
                [0.95, 0.0],
                [0.85, 0.14],
                [0.0, 0.2],
            ],
        );
    });
});

pub const DOUGHNUT: Prop = prop(1.1, 0.6, Footing::Free, |mesh, colour| {
    bobbing(mesh, 0.02, -0.7, |mesh| {
        mesh.ring(
            Material::satin(0xe9a95c),
            [12, 5],
            Vec3::Y * 0.08,
            0.68,
            0.34,
        );
        mesh.ring(
            Material::glossy(colour.0).with(Pattern::Icing),
            [12, 6],
            Vec3::Y * 0.2,
            0.68,
            0.29,
        );
    });
});

pub const CUPCAKE: Prop = prop(1.5, 2.8, Footing::Free, |mesh, colour| {
    let icing = Material::satin(colour.lighter(0.45).0).glow(0.08);
    mesh.lathe(canvas(colour), 24, &[[0.95, -0.1], [1.3, 1.0]]);
    mesh.lathe(
        icing,
        12,
        &[
            [1.25, 0.95],
            [1.4, 1.25],
            [0.98, 1.55],
            [0.98, 1.8],
            [0.5, 2.05],
            [0.42, 2.25],
            [0.0, 2.4],
        ],
    );
    mesh.ball(Material::glossy(0xe81e3c), 8, Vec3::Y * 2.55, 0.3);
});

pub const LAMP_POST: Prop = prop(0.7, 1.8, Footing::Lit, |mesh, colour| {
    mesh.tube(
        Material::glossy(colour.0),
        6,
        &[
            (Vec3::ZERO, 0.16),
            (Vec3::Y * 0.25, 0.06),
            (Vec3::Y * 1.5, 0.045),
        ],
    );
    mesh.ball(BULB, 8, Vec3::Y * 1.62, 0.2);
    mesh.spike(Material::BRASS, 6, Vec3::Y * 1.76, Vec3::Y * 1.95, 0.13);
});

pub const BILLIARD_BALL: Prop = prop(0.95, 1.7, Footing::Land, |mesh, colour| {
    let middle = Vec3::Y * 0.85;
    mesh.ball(Material::glossy(colour.0).glow(0.1), 12, middle, 0.85);
    mesh.turned(middle, Quat::from_rotation_x(0.9), |mesh| {
        mesh.cap(
            Material::IVORY.gloss(1.0),
            12,
            Vec3::ZERO,
            Vec3::splat(0.87),
            0.5,
        )
    });
});

pub const CUE_RACK: Prop = prop(1.2, 3.6, Footing::Lit, |mesh, colour| {
    for height in [0.15, 1.5] {
        mesh.block(WOOD, Vec3::Y * height, vec3(1.1, 0.12, 0.25), 0.05);
    }
    for x in [-0.75, -0.25, 0.25, 0.75] {
        let along = |height| vec3(x, height, 0.0);
        mesh.rod(Material::glossy(colour.0), 5, along(0.2), along(1.3), 0.11);
        mesh.tube(
            Material::satin(0xf0d09c),
            5,
            &[(along(1.3), 0.1), (along(3.6), 0.05)],
        );
    }
});
