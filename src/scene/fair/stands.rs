//! Spectators on their stands, and the garlands of bulbs and bunting over them.

use glam::{Vec3, vec3};

use super::props::{BULB, bobbing, canvas};
use crate::scene::Colour;
use crate::scene::dice::Dice;
use crate::scene::look::Look;
use crate::scene::mesh::{Builder, Material};

/// Half the width and half the depth of a stand, in metres.
pub const STAND_HALF: [f32; 2] = [2.1, 0.95];
const ROWS: u8 = 3;
const SEATS: u8 = 7;
const ROW_RISE: f32 = 0.28;
const ROW_DEPTH: f32 = 2.0 * STAND_HALF[1] / ROWS as f32;
/// Metres between the bulbs of a garland.
pub const BULB_SPACING: f32 = 0.8;
const SKINS: [u32; 4] = [0xffd2a8, 0xf0b080, 0xc4845c, 0x8f5c40];
const HAIR: [u32; 5] = [0x4a2c28, 0x8a4a28, 0xe8b050, 0x2c2440, 0xc85830];

fn row_top(row: u8) -> Vec3 {
    let row = f32::from(row);
    vec3(0.0, row * ROW_RISE, STAND_HALF[1] - (row + 0.5) * ROW_DEPTH)
}

/// Terraces that face +z. The front row is at the origin's height, `drop` above the ground.
pub fn terraces(mesh: &mut Builder, look: &Look, colour: Colour, drop: f32) {
    mesh.projected(Vec3::ZERO, Vec3::X * 0.6, Vec3::Y, |mesh| {
        for (z, height) in [
            (STAND_HALF[1], 0.14),
            (-STAND_HALF[1], row_top(ROWS).y + 0.1),
        ] {
            let half = vec3(STAND_HALF[0] + 0.04, (height + drop) / 2.0, 0.06);
            mesh.block(canvas(colour), vec3(0.0, height - half.y, z), half, 0.05);
        }
    });
    for row in (0..ROWS).rev() {
        let top = row_top(row);
        let half = vec3(STAND_HALF[0], (top.y + drop) / 2.0, ROW_DEPTH / 2.0);
        let boards = Material::satin(look.edge.colour.lighter(0.12 + 0.1 * f32::from(row)).0);
        mesh.block(boards, top - Vec3::Y * half.y, half, 0.05);
    }
}

pub fn spectators(mesh: &mut Builder, look: &Look, dice: &mut Dice) {
    for (row, seat) in (0..ROWS).flat_map(|row| (0..SEATS).map(move |seat| (row, seat))) {
        if dice.chance(0.18) {
            continue;
        }
        let across = (f32::from(seat) + 0.5 + 0.15 * dice.signed()) / f32::from(SEATS) * 2.0 - 1.0;
        let place = row_top(row) + Vec3::X * across * (STAND_HALF[0] - 0.05);
        let size = Vec3::splat(dice.between(0.85, 1.1));
        bobbing(mesh, 0.035, dice.signed(), |mesh| {
            mesh.scaled(place, size, |mesh| spectator(mesh, look, dice))
        });
    }
}

/// A peg doll, in colours paler than any car's.
fn spectator(mesh: &mut Builder, look: &Look, dice: &mut Dice) {
    let shirt = dice.pick(&look.bunting).lighter(dice.between(0.05, 0.5));
    let head = Vec3::Y * 0.42;
    let hair = if dice.chance(0.35) {
        dice.pick(&look.bunting).0
    } else {
        dice.pick(&HAIR)
    };
    mesh.dome(
        Material::satin(hair),
        7,
        head + vec3(0.0, 0.035, -0.035),
        vec3(0.168, 0.14, 0.165),
    );
    mesh.cap(
        Material::satin(dice.pick(&SKINS)).glow(0.06),
        7,
        head,
        Vec3::splat(0.155),
        2.6,
    );
    mesh.lathe(
        Material::satin(shirt.0),
        7,
        &[[0.19, -0.04], [0.17, 0.2], [0.04, 0.33]],
    );
    for side in [-0.055, 0.055] {
        let eye = [(0.0, 0.032), (-0.022, 0.0), (0.0, -0.032), (0.022, 0.0)];
        mesh.face(
            Material::matte(Colour::INK.0),
            Vec3::Z,
            eye.map(|(x, y)| head + vec3(side + x, y, 0.15)),
        );
    }
}

pub fn mast(mesh: &mut Builder, colour: Colour, foot: Vec3, top: Vec3) {
    mesh.rod(canvas(colour), 6, foot, top, 0.055);
    mesh.ball(Material::BRASS.glow(0.2), 7, top + Vec3::Y * 0.08, 0.13);
}

/// Hangs a garland between two points, and reports where each of its bulbs is.
pub fn garland(
    mesh: &mut Builder,
    look: &Look,
    [from, to]: [Vec3; 2],
    scale: f32,
    mut lit: impl FnMut(Vec3),
) {
    let span = from.distance(to);
    let count = ((span / BULB_SPACING / scale).round() as usize).max(2);
    let at = |step: f32| {
        let along = step / count as f32;
        from.lerp(to, along) - Vec3::Y * span * 0.4 * along * (1.0 - along)
    };
    let wire: Vec<_> = (0..=count)
        .map(|step| (at(step as f32), 0.014 * scale))
        .collect();
    mesh.tube(Material::matte(Colour::INK.lighter(0.15).0), 3, &wire);
    let outward = (to - from).cross(Vec3::Y).normalize_or_zero();
    for step in 0..count {
        let bulb = at(step as f32 + 0.5) - Vec3::Y * 0.09 * scale;
        mesh.phased((step % 3) as f32 / 3.0, |mesh| {
            mesh.ball(BULB, 5, bulb, 0.08 * scale)
        });
        lit(bulb);
        if step > 0 {
            let flag = Material::matte(look.bunting[step % look.bunting.len()].0).glow(0.2);
            let tip = at(step as f32) + (outward * 0.18 - Vec3::Y * 0.36) * scale;
            mesh.card(flag, &[at(step as f32 - 0.24), at(step as f32 + 0.24), tip]);
        }
    }
}
