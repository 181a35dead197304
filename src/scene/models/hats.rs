//! Hats, each modelled on the crown of a driver's helmet and large enough to be told from above.

use glam::{Quat, Vec3, vec3};

use super::car::on_head;
use crate::game::Hat;
use crate::scene::Colour;
use crate::scene::fair::props::around;
use crate::scene::mesh::{Builder, Material, Mesh, Pattern};

const FELT: Material = Material::satin(0x342c50);
const WHITE: Material = Material::IVORY.glow(0.15);
const RED: Material = Material::glossy(0xf0353c);
const GOLD: Material = Material::BRASS.glow(0.25);
const SIDES: [f32; 2] = [1.0, -1.0];

pub fn hat(hat: Hat) -> Mesh {
    let mut mesh = Builder::new(1.0);
    on_head(&mut mesh, |mesh| match hat {
        Hat::Party => {
            mesh.lathe(
                Material::satin(0x9a4df0).with(Pattern::Stripes),
                12,
                &[[0.17, 0.0], [0.0, 0.42]],
            );
            mesh.ball(GOLD, 8, Vec3::Y * 0.43, 0.06);
        }
        Hat::Cone => {
            let orange = Material::satin(0xff7a1f).glow(0.15);
            mesh.block(orange, Vec3::Y * 0.03, vec3(0.21, 0.022, 0.21), 0.02);
            mesh.lathe(orange, 12, &[[0.16, 0.03], [0.03, 0.46], [0.0, 0.47]]);
            mesh.lathe(WHITE, 12, &[[0.122, 0.18], [0.086, 0.3]]);
        }
        Hat::Bow => {
            let silk = Material::glossy(0xff4f9c).glow(0.15);
            mesh.ball(silk.darker(0.2), 8, Vec3::Y * 0.11, 0.065);
            for side in SIDES {
                mesh.turned(
                    vec3(0.16 * side, 0.14, 0.0),
                    Quat::from_rotation_z(0.35 * side),
                    |mesh| mesh.egg(silk, 10, Vec3::ZERO, vec3(0.15, 0.11, 0.09)),
                );
            }
        }
        Hat::Chef => {
            mesh.drum(WHITE, 12, Vec3::ZERO, 0.15, 0.22);
            for puff in 0..5 {
                mesh.ball(WHITE, 8, around(puff, 5) * 0.11 + Vec3::Y * 0.27, 0.12);
            }
        }
        Hat::Bunny => {
            for side in SIDES {
                mesh.turned(
                    Vec3::X * 0.08 * side,
                    Quat::from_rotation_z(-0.3 * side),
                    |mesh| {
                        mesh.egg(WHITE, 10, Vec3::Y * 0.24, vec3(0.08, 0.25, 0.045));
                        mesh.egg(
                            Material::satin(0xff9cc0),
                            8,
                            vec3(0.0, 0.25, 0.025),
                            vec3(0.045, 0.17, 0.03),
                        );
                    },
                );
            }
        }
        Hat::Propeller => {
            let cap = Material::satin(0x2f7bff).with(Pattern::Stripes);
            mesh.dome(cap, 12, Vec3::ZERO, vec3(0.18, 0.13, 0.18));
            mesh.rod(Material::CHROME, 5, Vec3::ZERO, Vec3::Y * 0.25, 0.018);
            for (side, blade) in SIDES.into_iter().zip([RED, GOLD]) {
                mesh.egg(
                    blade,
                    8,
                    vec3(0.15 * side, 0.24, 0.0),
                    vec3(0.15, 0.018, 0.06),
                );
            }
        }
        Hat::Fuse => {
            mesh.ball(FELT.gloss(1.0), 12, Vec3::Y * 0.18, 0.19);
            let wick = [(0.0, 0.34), (0.03, 0.45), (0.11, 0.5)];
            mesh.tube(WHITE, 5, &wick.map(|(x, y)| (vec3(x, y, 0.0), 0.025)));
            mesh.ball(
                Material::matte(0xff8020).glow(1.0),
                6,
                vec3(0.14, 0.51, 0.0),
                0.08,
            );
        }
        Hat::Cowboy => {
            let leather = Material::satin(0xb9774a);
            let profile = [
                [0.0, 0.0],
                [0.22, 0.01],
                [0.33, 0.08],
                [0.2, 0.04],
                [0.15, 0.05],
                [0.13, 0.22],
                [0.0, 0.18],
            ];
            mesh.lathe(leather, 14, &profile);
            mesh.ring(RED, [14, 4], Vec3::Y * 0.07, 0.15, 0.022);
        }
        Hat::Aerial => {
            mesh.rod(Material::CHROME, 5, Vec3::ZERO, Vec3::Y * 0.4, 0.025);
            for (height, radius) in [(0.12, 0.18), (0.25, 0.13)] {
                mesh.ring(GOLD, [12, 4], Vec3::Y * height, radius, 0.028);
            }
            mesh.ball(
                Material::matte(Colour::ICE.0).glow(0.9),
                8,
                Vec3::Y * 0.44,
                0.09,
            );
        }
        Hat::Topper => {
            mesh.drum(FELT, 14, Vec3::ZERO, 0.27, 0.035);
            mesh.lathe(
                FELT.gloss(0.9),
                14,
                &[[0.15, 0.03], [0.18, 0.38], [0.0, 0.38]],
            );
            mesh.lathe(RED, 14, &[[0.158, 0.035], [0.166, 0.13]]);
        }
        Hat::Viking => {
            mesh.dome(
                Material::CHROME,
                12,
                Vec3::NEG_Y * 0.04,
                vec3(0.21, 0.17, 0.21),
            );
            mesh.ring(GOLD, [12, 4], Vec3::NEG_Y * 0.03, 0.21, 0.025);
            for side in SIDES {
                let horn = [
                    (0.15, 0.03, 0.07),
                    (0.32, 0.1, 0.055),
                    (0.38, 0.24, 0.035),
                    (0.34, 0.38, 0.0),
                ];
                mesh.tube(
                    WHITE,
                    7,
                    &horn.map(|(x, y, radius)| (vec3(x * side, y, 0.0), radius)),
                );
            }
        }
        Hat::Wizard => {
            let cloth = Material::satin(0x3848d0).glow(0.1);
            mesh.drum(cloth, 14, Vec3::ZERO, 0.3, 0.025);
            let peak = [
                (0.0, 0.0, 0.17),
                (0.25, 0.0, 0.09),
                (0.42, 0.06, 0.045),
                (0.48, 0.17, 0.0),
            ];
            mesh.tube(
                cloth,
                10,
                &peak.map(|(y, x, radius)| (vec3(x, y, 0.0), radius)),
            );
            for star in 0..6 {
                mesh.ball(GOLD, 5, around(star, 6) * 0.23 + Vec3::Y * 0.03, 0.035);
            }
        }
        Hat::Halo => mesh.ring(
            Material::matte(0xffe070).glow(0.9),
            [16, 5],
            Vec3::Y * 0.24,
            0.2,
            0.04,
        ),
        Hat::Crown => {
            mesh.dome(RED.gloss(0.3), 10, Vec3::ZERO, Vec3::splat(0.16));
            mesh.lathe(GOLD, 12, &[[0.17, 0.0], [0.2, 0.12], [0.16, 0.12]]);
            for point in 0..6 {
                let tip = around(point, 6) * 0.24 + Vec3::Y * 0.28;
                mesh.spike(GOLD, 4, around(point, 6) * 0.18 + Vec3::Y * 0.08, tip, 0.07);
                mesh.ball(WHITE, 5, tip, 0.035);
            }
        }
    });
    mesh.finish()
}
