//! The three bumper cars and their drivers, at four levels of detail, and the first-person cockpit.
//!
//! An instance's motion values are the sway in x and z, the steering, and the bumper's squash.

use glam::{Quat, Vec3, vec3};

use super::face::eyes;
use crate::game::CarClass;
use crate::physics::CAR_RADIUS;
use crate::scene::Colour;
use crate::scene::mesh::{Builder, Channel, Material, Mesh, Motion, Pattern};

/// Where the pole meets the air, and how far the sway moves it for each unit.
pub const POLE_TIP: Vec3 = vec3(0.0, 1.3, -0.37);
pub const POLE_GIVE: f32 = POLE_TIP.y - POLE_FOOT.y;
const POLE_FOOT: Vec3 = vec3(0.0, 0.4, -0.31);
const HEAD: Vec3 = vec3(0.0, 0.6, -0.07);
const HEAD_RADIUS: f32 = 0.175;
const WHEEL: Vec3 = vec3(0.0, 0.42, 0.12);
const BUMPER_TUBE: f32 = 0.085;

const PAINT: Material = Material::PAINT;
const RUBBER: Material = Material::satin(0x3b3358);
const SKIN: Material = Material::satin(0xffc496).gloss(0.2);
const SEAT: Material = Material::satin(0x4a2a55);
const HEADLAMP: Material = Material::glossy(0xfff3c4).glow(0.7);
const TAIL_LAMP: Material = Material::glossy(0xff4040).glow(0.5);
const SIDES: [f32; 2] = [1.0, -1.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// For one car that fills much of the screen.
    Close,
    Near,
    Middle,
    Far,
}

impl Detail {
    pub const ALL: [Self; 4] = [Self::Close, Self::Near, Self::Middle, Self::Far];
}

pub fn car(class: CarClass, detail: Detail) -> Mesh {
    let mut mesh = Builder::new(match detail {
        Detail::Close => 1.7,
        Detail::Near => 1.0,
        Detail::Middle => 0.46,
        Detail::Far => return distant_car(class),
    });
    let near = detail <= Detail::Near;
    // From the top down, so that the depth test spares what is covered.
    mesh.moving(driver_sway(), |mesh| driver(mesh, class, near));
    mesh.moving(Motion::lean(POLE_FOOT.y, 1.0), |mesh| pole(mesh, near));
    if near {
        steering(&mut mesh);
    }
    match class {
        CarClass::Light => rocket_shell(&mut mesh, near),
        CarClass::Standard => round_shell(&mut mesh, near),
        CarClass::Heavy => truck_shell(&mut mesh, near),
    }
    bumper(&mut mesh, near);
    let mut mesh = mesh.finish();
    if !near {
        mesh.sort_downwards();
    }
    mesh
}

/// Builds something that sits on the driver's helmet, and sways with it.
pub fn on_head(mesh: &mut Builder, build: impl FnOnce(&mut Builder)) {
    let crown = HEAD + Vec3::Y * (HEAD_RADIUS - 0.02);
    mesh.moving(driver_sway(), |mesh| {
        mesh.turned(crown, Quat::from_rotation_x(-0.15), build)
    });
}

fn driver_sway() -> Motion {
    Motion::lean(0.3, 0.4)
}

fn bumper(mesh: &mut Builder, near: bool) {
    mesh.dome(PAINT, 26, Vec3::Y * 0.2, vec3(0.36, 0.13, 0.36));
    let centre = Vec3::Y * (BUMPER_TUBE + 0.025);
    let radius = CAR_RADIUS - BUMPER_TUBE;
    mesh.moving(
        Motion::stretch(Channel::Fourth, centre, vec3(0.16, -0.5, 0.16)),
        |mesh| {
            mesh.ring(RUBBER, [26, 8], centre, radius, BUMPER_TUBE);
        },
    );
    if near {
        let trim = [[0.415, 0.17], [0.405, 0.215], [0.33, 0.228]];
        mesh.lathe(Material::IVORY.gloss(1.0), 26, &trim);
    }
}

/// Paints the driver's roundel on whatever is built, as seen from above `centre`.
fn badged(
    mesh: &mut Builder,
    centre: Vec3,
    radius: f32,
    build: impl FnOnce(&mut Builder, Material),
) {
    mesh.projected(centre, Vec3::NEG_X * radius, Vec3::Z * radius, |mesh| {
        build(mesh, PAINT.with(Pattern::Symbol))
    });
}

fn lamps(mesh: &mut Builder, front: Vec3, back: Vec3) {
    for side in SIDES {
        let mirror = vec3(side, 1.0, 1.0);
        mesh.ball(Material::CHROME, 8, front * mirror, 0.058);
        mesh.ball(
            HEADLAMP,
            8,
            front * mirror + vec3(0.006 * side, 0.008, 0.022),
            0.045,
        );
        mesh.ball(TAIL_LAMP, 6, back * mirror, 0.036);
    }
}

fn round_shell(mesh: &mut Builder, near: bool) {
    badged(mesh, vec3(0.0, 0.0, 0.245), 0.09, |mesh, paint| {
        mesh.dome(paint, 20, vec3(0.0, 0.2, 0.17), vec3(0.255, 0.2, 0.215));
    });
    mesh.dome(PAINT, 18, vec3(0.0, 0.2, -0.22), vec3(0.27, 0.31, 0.155));
    if near {
        mesh.scaled(vec3(0.0, 0.33, -0.07), vec3(1.15, 1.0, 0.85), |mesh| {
            mesh.ring(SEAT, [14, 5], Vec3::ZERO, 0.19, 0.045)
        });
        lamps(mesh, vec3(0.175, 0.29, 0.29), vec3(0.16, 0.3, -0.32));
    }
}

fn rocket_shell(mesh: &mut Builder, near: bool) {
    badged(mesh, vec3(0.0, 0.0, 0.24), 0.08, |mesh, paint| {
        mesh.cap(
            paint,
            18,
            vec3(0.0, 0.27, 0.06),
            vec3(0.19, 0.135, 0.39),
            2.0,
        );
    });
    for side in SIDES {
        let sweep = Quat::from_rotation_z(-0.45 * side) * Quat::from_rotation_x(-0.6);
        mesh.turned(vec3(0.23 * side, 0.38, -0.22), sweep, |mesh| {
            mesh.egg(PAINT, 10, Vec3::ZERO, vec3(0.04, 0.25, 0.12));
            if near {
                mesh.egg(Material::IVORY, 8, Vec3::Y * 0.16, vec3(0.04, 0.11, 0.085));
            }
        });
    }
    if near {
        mesh.ball(Material::CHROME, 8, vec3(0.0, 0.28, 0.41), 0.05);
        mesh.egg(SEAT, 10, vec3(0.0, 0.38, -0.22), vec3(0.14, 0.14, 0.06));
        lamps(mesh, vec3(0.21, 0.27, 0.21), vec3(0.09, 0.29, -0.32));
    }
}

fn truck_shell(mesh: &mut Builder, near: bool) {
    badged(mesh, vec3(0.0, 0.0, 0.235), 0.09, |mesh, paint| {
        mesh.block(paint, vec3(0.0, 0.29, 0.22), vec3(0.24, 0.115, 0.14), 0.05);
    });
    mesh.block(PAINT, vec3(0.0, 0.35, -0.24), vec3(0.25, 0.17, 0.085), 0.05);
    for side in SIDES {
        mesh.block(
            PAINT,
            vec3(0.27 * side, 0.29, -0.02),
            vec3(0.085, 0.09, 0.22),
            0.05,
        );
        let stack = [(0.35, -0.2), (0.64, -0.2), (0.72, -0.27)]
            .map(|(y, z)| (vec3(0.27 * side, y, z), 0.04));
        mesh.tube(Material::CHROME, 7, &stack);
    }
    if near {
        let bar = [
            (0.25, 0.16),
            (0.23, 0.3),
            (0.15, 0.35),
            (-0.15, 0.35),
            (-0.23, 0.3),
            (-0.25, 0.16),
        ];
        mesh.tube(
            Material::CHROME,
            6,
            &bar.map(|(x, y)| (vec3(x, y, 0.39), 0.028)),
        );
        for side in SIDES {
            mesh.ball(RUBBER, 6, vec3(0.27 * side, 0.715, -0.265), 0.04);
        }
        mesh.block(SEAT, vec3(0.0, 0.4, -0.16), vec3(0.17, 0.1, 0.03), 0.03);
        lamps(mesh, vec3(0.17, 0.4, 0.3), vec3(0.17, 0.42, -0.32));
    }
}

fn driver(mesh: &mut Builder, class: CarClass, near: bool) {
    mesh.dome(
        PAINT.gloss(0.2).darker(0.15),
        10,
        vec3(0.0, 0.3, HEAD.z),
        vec3(0.15, 0.19, 0.12),
    );
    mesh.at(HEAD, |mesh| {
        mesh.projected(
            vec3(0.0, -0.062, 0.0),
            Vec3::X * 0.062,
            Vec3::Y * 0.062,
            |mesh| {
                mesh.turned(Vec3::ZERO, Quat::from_rotation_x(1.9), |mesh| {
                    mesh.cap(
                        SKIN.with(Pattern::Mouth),
                        16,
                        Vec3::ZERO,
                        Vec3::splat(HEAD_RADIUS),
                        1.6,
                    );
                });
            },
        );
        eyes(mesh, SKIN.darker(0.25), vec3(0.068, 0.035, 0.135), 0.064);
        mesh.turned(Vec3::ZERO, Quat::from_rotation_x(-0.95), |mesh| {
            let radius = HEAD_RADIUS + 0.035;
            badged(mesh, Vec3::Z * 0.06, 0.1, |mesh, paint| {
                mesh.cap(paint, 18, Vec3::ZERO, Vec3::splat(radius), 1.62)
            });
            mesh.ring(
                Material::IVORY.gloss(1.0),
                [18, 5],
                Vec3::Y * -0.008,
                radius - 0.014,
                0.022,
            );
        });
        for side in SIDES {
            let ear = vec3(0.19 * side, 0.05, -0.02);
            match class {
                CarClass::Light => mesh.spike(PAINT, 6, ear, vec3(0.26 * side, 0.17, -0.2), 0.05),
                CarClass::Standard if near => {
                    mesh.egg(RUBBER, 8, ear.with_y(-0.01), vec3(0.045, 0.075, 0.075))
                }
                CarClass::Standard => {}
                CarClass::Heavy => {
                    let horn = [
                        (ear * 0.9, 0.05),
                        (vec3(0.26 * side, 0.11, 0.0), 0.038),
                        (vec3(0.27 * side, 0.24, 0.03), 0.0),
                    ];
                    mesh.tube(Material::IVORY, 7, &horn);
                }
            }
        }
    });
}

fn pole(mesh: &mut Builder, near: bool) {
    let knee = POLE_FOOT.with_y(POLE_TIP.y - 0.15);
    let path = [
        (POLE_FOOT.with_y(0.25), 0.02),
        (POLE_FOOT, 0.018),
        (knee, 0.012),
        (POLE_TIP, 0.01),
    ];
    mesh.tube(Material::CHROME, 6, &path);
    mesh.ball(Material::BRASS.glow(0.25), 8, POLE_TIP, 0.035);
    if near {
        mesh.card(
            PAINT.gloss(0.2).glow(0.1),
            &[knee, knee - Vec3::Y * 0.16, knee + vec3(0.07, -0.1, -0.24)],
        );
    }
}

fn steering(mesh: &mut Builder) {
    let column = vec3(0.0, 0.75, -0.66);
    mesh.moving(Motion::hinge(Channel::Third, WHEEL, column), |mesh| {
        mesh.turned(
            WHEEL,
            Quat::from_rotation_arc(Vec3::Y, column.normalize()),
            |mesh| {
                mesh.ring(RUBBER, [12, 4], Vec3::ZERO, 0.085, 0.016);
                mesh.rod(
                    Material::CHROME,
                    4,
                    Vec3::X * 0.085,
                    Vec3::X * -0.085,
                    0.012,
                );
            },
        );
        for side in SIDES {
            let hand = WHEEL + Vec3::X * 0.095 * side;
            mesh.ball(Material::IVORY, 8, hand, 0.04);
            mesh.rod(PAINT, 5, hand, vec3(0.13 * side, 0.4, HEAD.z), 0.03);
        }
    });
}

/// A few pixels across: only the colours and the way it faces survive.
fn distant_car(class: CarClass) -> Mesh {
    let width = match class {
        CarClass::Light => 0.28,
        CarClass::Standard => 0.35,
        CarClass::Heavy => 0.39,
    };
    let mut mesh = Builder::new(1.0);
    mesh.lathe(
        RUBBER,
        10,
        &[
            [CAR_RADIUS, 0.03],
            [CAR_RADIUS, 0.15],
            [CAR_RADIUS * 0.6, 0.22],
        ],
    );
    mesh.dome(PAINT, 8, Vec3::Y * 0.17, vec3(width, 0.25, 0.39));
    mesh.ball(SKIN, 5, HEAD, HEAD_RADIUS * 1.1);
    mesh.dome(
        PAINT,
        5,
        HEAD + vec3(0.0, 0.02, -0.05),
        Vec3::splat(HEAD_RADIUS * 1.25),
    );
    mesh.spike(Material::CHROME, 3, POLE_FOOT, POLE_TIP, 0.03);
    mesh.finish()
}

/// The bonnet as its driver sees it, around a wheel of radius 1 at the origin. The eye is at +z.
pub fn bonnet() -> Mesh {
    let mut mesh = Builder::new(1.0);
    mesh.dome(PAINT, 36, vec3(0.0, -1.5, -3.2), vec3(3.0, 1.25, 2.6));
    mesh.scaled(vec3(0.0, -1.3, -0.6), vec3(1.0, 0.5, 1.0), |mesh| {
        mesh.turned(Vec3::ZERO, Quat::from_rotation_x(1.45), |mesh| {
            mesh.ring(Material::IVORY, [36, 8], Vec3::ZERO, 2.2, 0.13);
            mesh.drum(SEAT, 36, Vec3::NEG_Y * 0.1, 2.2, 0.1);
        });
    });
    mesh.finish()
}

/// A wheel of radius 1 about the z axis, with the driver's gloves on it.
pub fn steering_wheel() -> Mesh {
    let mut mesh = Builder::new(1.0);
    mesh.turned(
        Vec3::ZERO,
        Quat::from_rotation_arc(Vec3::Y, Vec3::Z),
        |mesh| {
            mesh.ring(RUBBER.gloss(0.8), [40, 10], Vec3::ZERO, 0.88, 0.12);
            mesh.drum(Material::CHROME, 24, Vec3::NEG_Y * 0.1, 0.36, 0.2);
        },
    );
    mesh.rod(
        Material::BRASS,
        12,
        vec3(-0.08, 0.88, 0.0),
        vec3(0.08, 0.88, 0.0),
        0.128,
    );
    mesh.rod(Material::CHROME, 8, Vec3::ZERO, Vec3::NEG_Y * 0.88, 0.08);
    mesh.projected(Vec3::ZERO, Vec3::X * 0.24, Vec3::Y * 0.24, |mesh| {
        mesh.egg(
            PAINT.with(Pattern::Symbol),
            20,
            Vec3::Z * 0.1,
            vec3(0.3, 0.3, 0.09),
        );
    });
    for side in SIDES {
        let glove = Material::satin(Colour::WHITE.0).glow(0.08);
        let hand = vec3(0.84 * side, 0.3, 0.06);
        mesh.rod(Material::CHROME, 8, Vec3::ZERO, Vec3::X * 0.88 * side, 0.08);
        mesh.egg(glove, 14, hand, vec3(0.21, 0.25, 0.2));
        mesh.egg(
            glove,
            10,
            hand + vec3(-0.17 * side, 0.05, 0.1),
            vec3(0.12, 0.085, 0.085),
        );
        mesh.tube(
            PAINT.gloss(0.3),
            12,
            &[
                (hand + vec3(0.03 * side, -0.12, 0.08), 0.15),
                (vec3(1.35 * side, -1.0, 1.0), 0.24),
            ],
        );
    }
    mesh.finish()
}
