//! The rides that turn. What stands still under them belongs to the fair's own mesh.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3, vec3};

use crate::scene::Colour;
use crate::scene::mesh::{Builder, Material, Mesh, Pattern};

pub const GONDOLAS: usize = 12;

/// Where a gondola hangs on a Ferris wheel of radius 1.
pub fn gondola_hook(index: usize) -> Vec3 {
    Vec2::from_angle(TAU * index as f32 / GONDOLAS as f32).extend(0.0)
}

/// A Ferris wheel of radius 1 about the z axis.
pub fn ferris_wheel() -> Mesh {
    let mut mesh = Builder::new(1.0);
    let steel = Material::IVORY.glow(0.25);
    mesh.turned(
        Vec3::ZERO,
        Quat::from_rotation_arc(Vec3::Y, Vec3::Z),
        |mesh| {
            mesh.ring(Material::PAINT.glow(0.4), [36, 3], Vec3::ZERO, 1.0, 0.024);
            mesh.ring(steel, [24, 3], Vec3::ZERO, 0.62, 0.014);
        },
    );
    mesh.egg(
        Material::BRASS.glow(0.6),
        10,
        Vec3::ZERO,
        vec3(0.12, 0.12, 0.09),
    );
    for spoke in 0..GONDOLAS {
        let hook = gondola_hook(spoke);
        mesh.rod(steel, 3, Vec3::ZERO, hook, 0.012);
        let between = hook.midpoint(gondola_hook(spoke + 1)).normalize();
        for (step, place) in [hook * 0.3, hook * 0.62, hook * 0.82, between]
            .into_iter()
            .enumerate()
        {
            let bulb = Material::matte(Colour::LAMPLIGHT.0).with(Pattern::Bulb);
            mesh.phased(step as f32 * -0.25, |mesh| mesh.ball(bulb, 4, place, 0.036));
        }
    }
    mesh.finish()
}

/// Hangs from the origin, to the scale of a wheel of radius 1.
pub fn gondola() -> Mesh {
    let mut mesh = Builder::new(1.0);
    let paint = Material::PAINT.glow(0.25);
    mesh.dome(paint, 7, Vec3::NEG_Y * 0.05, vec3(0.1, 0.06, 0.1));
    mesh.rod(
        Material::matte(Colour::LAMPLIGHT.0).glow(0.8),
        5,
        Vec3::NEG_Y * 0.12,
        Vec3::NEG_Y * 0.04,
        0.06,
    );
    mesh.lathe(paint, 7, &[[0.0, -0.2], [0.08, -0.18], [0.1, -0.11]]);
    mesh.finish()
}

/// A merry-go-round of radius 1.
pub fn carousel() -> Mesh {
    let mut mesh = Builder::new(1.0);
    let canopy = Material::PAINT.gloss(0.3).glow(0.1).with(Pattern::Stripes);
    mesh.drum(Material::BRASS.gloss(0.4), 16, Vec3::ZERO, 1.0, 0.1);
    mesh.rod(Material::IVORY.glow(0.5), 8, Vec3::ZERO, Vec3::Y * 0.8, 0.2);
    mesh.lathe(
        canopy,
        32,
        &[[1.02, 0.7], [1.04, 0.82], [0.5, 1.02], [0.0, 1.38]],
    );
    mesh.ball(Material::BRASS.glow(0.4), 6, Vec3::Y * 1.4, 0.08);
    for horse in 0..8_u8 {
        mesh.turned(
            Vec3::ZERO,
            Quat::from_rotation_y(TAU * f32::from(horse) / 8.0),
            |mesh| {
                let coat = Material::glossy(Colour::paint(horse).lighter(0.45).0).glow(0.15);
                let saddle = vec3(0.8, 0.3 + 0.08 * f32::from(horse % 2), 0.0);
                mesh.rod(
                    Material::BRASS,
                    3,
                    saddle.with_y(0.1),
                    saddle.with_y(0.8),
                    0.015,
                );
                mesh.egg(coat, 6, saddle, vec3(0.07, 0.08, 0.17));
                mesh.egg(
                    coat,
                    5,
                    saddle + vec3(0.0, 0.12, -0.15),
                    vec3(0.05, 0.09, 0.08),
                );
                let bulb = Material::matte(Colour::LAMPLIGHT.0).with(Pattern::Bulb);
                mesh.phased(f32::from(horse) / 4.0 - 1.0, |mesh| {
                    mesh.ball(bulb, 5, vec3(1.05, 0.83, 0.0), 0.05)
                });
            },
        );
    }
    mesh.finish()
}

/// The height of the podium on which the garage shows a car, in metres.
pub const PODIUM_HEIGHT: f32 = 0.16;

pub fn podium() -> Mesh {
    let mut mesh = Builder::new(1.0);
    mesh.drum(
        Material::glossy(0xf4e6f0).with(Pattern::Tiles),
        48,
        Vec3::ZERO,
        0.78,
        PODIUM_HEIGHT,
    );
    mesh.drum(
        Material::glossy(0xee4550).with(Pattern::Stripes),
        48,
        Vec3::ZERO,
        0.94,
        PODIUM_HEIGHT * 0.6,
    );
    for step in 0..12_u8 {
        let place = gondola_hook(step.into()) * 0.85;
        let bulb = Material::matte(Colour::LAMPLIGHT.0).with(Pattern::Bulb);
        mesh.phased(f32::from(step % 3) / 3.0, |mesh| {
            mesh.ball(bulb, 10, vec3(place.x, PODIUM_HEIGHT * 0.7, place.y), 0.035)
        });
    }
    mesh.finish()
}
