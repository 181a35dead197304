//! The five species of Safari and the puck, each modelled at the size of a car.
//!
//! An instance's motion values are the stride, the swing of tail or wings, and the bow of the head.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3, vec3};

use super::face::eyes;
use crate::game::Species;
use crate::physics::CAR_RADIUS;
use crate::scene::mesh::{Builder, Channel, Material, Mesh, Motion, Pattern};

const NOSE: Material = Material::glossy(0x3a2433);
const SIDES: [f32; 2] = [1.0, -1.0];

pub fn animal(species: Species) -> Mesh {
    let mut mesh = Builder::new(if species == Species::Locust {
        0.6
    } else {
        0.85
    });
    match species {
        Species::Monkey => monkey(&mut mesh),
        Species::Lion => lion(&mut mesh),
        Species::Rhino => rhino(&mut mesh),
        Species::Camel => camel(&mut mesh),
        Species::Locust => locust(&mut mesh),
    }
    mesh.finish()
}

/// Four legs, the left front one hanging from `hip`. Diagonal pairs swing together.
fn legs(mesh: &mut Builder, fur: Material, feet: Material, hip: Vec3, radius: f32) {
    for (side, end) in [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)] {
        let hip = hip * vec3(side, 1.0, end);
        mesh.moving(
            Motion::hinge(Channel::First, hip, Vec3::X * side * end),
            |mesh| {
                mesh.tube(
                    fur,
                    7,
                    &[
                        (hip.with_y(0.03), radius * 0.85),
                        (hip, radius),
                        (hip * vec3(0.7, 1.25, 1.0), 0.0),
                    ],
                );
                mesh.dome(
                    feet,
                    8,
                    hip.with_y(0.0) + Vec3::Z * 0.02,
                    vec3(1.15, 1.1, 1.35) * radius,
                );
            },
        );
    }
}

/// A tail along `path`, given as height and distance behind the middle, with a tuft at its end.
fn tail(mesh: &mut Builder, fur: Material, tuft: Material, path: &[(f32, f32)], radius: f32) {
    let path: Vec<_> = path
        .iter()
        .map(|&(y, back)| (vec3(0.0, y, -back), radius))
        .collect();
    mesh.moving(
        Motion::hinge(Channel::Second, path[0].0, vec3(0.0, 0.7, 0.5)),
        |mesh| {
            mesh.tube(fur, 6, &path);
            mesh.ball(tuft, 7, path[path.len() - 1].0, radius * 2.0);
        },
    );
}

/// Builds a head at `centre` that bows about `neck`.
fn head(mesh: &mut Builder, neck: Vec3, centre: Vec3, build: impl FnOnce(&mut Builder)) {
    mesh.moving(Motion::hinge(Channel::Third, neck, Vec3::X), |mesh| {
        mesh.at(centre, build)
    });
}

fn pair(mesh: &mut Builder, material: Material, left: Vec3, radii: Vec3) {
    for side in SIDES {
        mesh.egg(material, 8, left * vec3(side, 1.0, 1.0), radii);
    }
}

fn monkey(mesh: &mut Builder) {
    let (fur, skin) = (Material::satin(0x8c4430), Material::satin(0xffd0a0));
    mesh.egg(fur, 12, vec3(0.0, 0.45, -0.03), vec3(0.27, 0.27, 0.35));
    legs(mesh, fur, skin, vec3(0.2, 0.42, 0.18), 0.085);
    let curl = [
        (0.5, 0.33),
        (0.62, 0.55),
        (0.88, 0.64),
        (1.08, 0.54),
        (1.08, 0.38),
        (0.95, 0.36),
    ];
    tail(mesh, fur, fur, &curl, 0.04);
    head(mesh, vec3(0.0, 0.55, 0.1), vec3(0.0, 0.88, 0.2), |mesh| {
        mesh.ball(fur, 14, Vec3::ZERO, 0.31);
        pair(mesh, skin, vec3(0.35, 0.03, 0.0), vec3(0.14, 0.14, 0.06));
        pair(mesh, skin, vec3(0.1, 0.07, 0.17), vec3(0.15, 0.17, 0.13));
        mesh.projected(
            vec3(0.0, -0.1, 0.0),
            Vec3::X * 0.11,
            Vec3::Y * 0.09,
            |mesh| {
                mesh.egg(
                    skin.with(Pattern::Mouth),
                    10,
                    vec3(0.0, -0.11, 0.21),
                    vec3(0.2, 0.13, 0.15),
                );
            },
        );
        eyes(mesh, fur, vec3(0.1, 0.1, 0.26), 0.085);
        mesh.drum(
            Material::satin(0xe8343c),
            10,
            vec3(0.0, 0.27, -0.02),
            0.11,
            0.15,
        );
    });
}

fn lion(mesh: &mut Builder) {
    let (fur, mane, muzzle) = (
        Material::satin(0xffb93b),
        Material::satin(0xc9501e),
        Material::IVORY,
    );
    mesh.egg(fur, 12, vec3(0.0, 0.42, -0.08), vec3(0.27, 0.24, 0.4));
    legs(mesh, fur, muzzle, vec3(0.18, 0.36, 0.23), 0.09);
    tail(
        mesh,
        fur,
        mane,
        &[(0.48, 0.44), (0.54, 0.6), (0.74, 0.68)],
        0.035,
    );
    head(mesh, vec3(0.0, 0.45, 0.1), vec3(0.0, 0.68, 0.28), |mesh| {
        mesh.turned(Vec3::NEG_Z * 0.06, Quat::from_rotation_x(-0.4), |mesh| {
            mesh.egg(mane, 10, Vec3::NEG_Z * 0.04, vec3(0.3, 0.3, 0.19));
            for lock in 0..9 {
                let out = Vec2::from_angle(TAU * lock as f32 / 9.0) * 0.27;
                mesh.ball(mane, 7, out.extend(0.0), 0.135);
            }
        });
        mesh.ball(fur, 14, Vec3::Z * 0.03, 0.235);
        pair(mesh, fur, vec3(0.18, 0.2, 0.01), vec3(0.075, 0.075, 0.05));
        pair(
            mesh,
            muzzle,
            vec3(0.06, -0.06, 0.23),
            vec3(0.085, 0.07, 0.07),
        );
        mesh.egg(NOSE, 7, vec3(0.0, 0.0, 0.28), vec3(0.055, 0.04, 0.04));
        eyes(mesh, mane, vec3(0.09, 0.1, 0.2), 0.068);
    });
}

fn rhino(mesh: &mut Builder) {
    let (hide, plate) = (Material::satin(0xa8b0dc), Material::satin(0x7d84ad));
    mesh.egg(hide, 14, vec3(0.0, 0.42, -0.1), vec3(0.35, 0.3, 0.42));
    mesh.dome(plate, 12, vec3(0.0, 0.45, -0.08), vec3(0.365, 0.3, 0.24));
    legs(mesh, hide, Material::IVORY, vec3(0.21, 0.3, 0.22), 0.105);
    tail(
        mesh,
        hide,
        NOSE,
        &[(0.5, 0.48), (0.46, 0.58), (0.36, 0.61)],
        0.022,
    );
    head(mesh, vec3(0.0, 0.45, 0.1), vec3(0.0, 0.47, 0.3), |mesh| {
        mesh.ball(hide, 12, Vec3::ZERO, 0.22);
        mesh.egg(hide, 12, vec3(0.0, -0.08, 0.16), vec3(0.18, 0.14, 0.17));
        let horn = [
            (vec3(0.0, 0.0, 0.22), 0.085),
            (vec3(0.0, 0.17, 0.31), 0.055),
            (vec3(0.0, 0.36, 0.31), 0.0),
        ];
        mesh.tube(Material::IVORY, 8, &horn);
        pair(mesh, plate, vec3(0.16, 0.23, -0.07), vec3(0.055, 0.1, 0.04));
        eyes(mesh, plate, vec3(0.115, 0.12, 0.12), 0.062);
    });
}

fn camel(mesh: &mut Builder) {
    let (fur, pale) = (Material::satin(0xe0a565), Material::satin(0xf7d9a8));
    mesh.egg(fur, 12, vec3(0.0, 0.58, -0.06), vec3(0.25, 0.2, 0.42));
    mesh.dome(
        Material::satin(0x19b5b0).with(Pattern::Stripes),
        20,
        vec3(0.0, 0.56, -0.08),
        vec3(0.28, 0.235, 0.33),
    );
    for hump in [0.06, -0.22] {
        mesh.dome(fur, 10, vec3(0.0, 0.72, hump), vec3(0.14, 0.26, 0.14));
    }
    legs(mesh, fur, fur.darker(0.4), vec3(0.15, 0.52, 0.23), 0.06);
    tail(
        mesh,
        fur,
        fur.darker(0.4),
        &[(0.62, 0.45), (0.56, 0.54), (0.42, 0.56)],
        0.022,
    );
    head(mesh, vec3(0.0, 0.7, 0.3), vec3(0.0, 1.1, 0.42), |mesh| {
        mesh.tube(
            fur,
            8,
            &[
                (vec3(0.0, -0.53, -0.16), 0.13),
                (vec3(0.0, -0.38, 0.0), 0.1),
                (Vec3::ZERO, 0.08),
            ],
        );
        mesh.ball(fur, 10, Vec3::ZERO, 0.15);
        mesh.egg(pale, 10, vec3(0.0, -0.04, 0.15), vec3(0.115, 0.095, 0.13));
        pair(mesh, fur, vec3(0.15, 0.07, -0.05), vec3(0.065, 0.035, 0.03));
        eyes(mesh, fur.darker(0.3), vec3(0.07, 0.09, 0.09), 0.06);
    });
}

fn locust(mesh: &mut Builder) {
    let (shell, wing) = (
        Material::glossy(0xd0f030).glow(0.08),
        Material::glossy(0xffb0e0).glow(0.1),
    );
    mesh.egg(shell, 12, vec3(0.0, 0.36, -0.15), vec3(0.22, 0.2, 0.5));
    for side in SIDES {
        let shoulder = vec3(0.08 * side, 0.54, 0.1);
        mesh.moving(
            Motion::hinge(Channel::Second, shoulder, Vec3::Z * side * 1.3),
            |mesh| {
                mesh.turned(shoulder, Quat::from_rotation_y(0.7 * side), |mesh| {
                    mesh.egg(wing, 10, Vec3::X * 0.34 * side, vec3(0.4, 0.025, 0.16));
                });
            },
        );
        let leg = [
            ((0.16, 0.3, 0.0), 0.08),
            ((0.36, 0.66, -0.35), 0.05),
            ((0.4, 0.0, -0.5), 0.03),
        ];
        mesh.moving(
            Motion::hinge(Channel::First, Vec3::Y * 0.3, Vec3::X * 0.5),
            |mesh| {
                mesh.tube(
                    shell.darker(0.3),
                    6,
                    &leg.map(|((x, y, z), radius)| (vec3(x * side, y, z), radius)),
                );
            },
        );
        mesh.spike(
            NOSE,
            5,
            vec3(0.06 * side, 0.62, 0.34),
            vec3(0.25 * side, 1.1, 0.5),
            0.03,
        );
    }
    mesh.ball(shell, 12, vec3(0.0, 0.46, 0.34), 0.23);
    eyes(mesh, shell, vec3(0.13, 0.57, 0.46), 0.13);
}

pub fn puck() -> Mesh {
    let mut mesh = Builder::new(1.0);
    let rim = Material::glossy(0x2c2750).with(Pattern::Stripes);
    mesh.ring(rim, [32, 10], Vec3::Y * 0.14, CAR_RADIUS - 0.13, 0.13);
    mesh.projected(Vec3::ZERO, Vec3::X * 0.27, Vec3::Z * 0.27, |mesh| {
        mesh.dome(
            Material::BRASS.glow(0.2).with(Pattern::Symbol),
            24,
            Vec3::Y * 0.2,
            vec3(0.32, 0.16, 0.32),
        );
    });
    let mut mesh = mesh.finish();
    mesh.sort_downwards();
    mesh
}
