//! The rounded shapes that everything is modelled from.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Quat, Vec2, Vec3, vec2, vec3};

use super::{Builder, Material, Point};

/// The outward normal at one point of a profile. A repeated point makes a crease.
fn profile_normal(profile: &[[f32; 2]], index: usize) -> Vec2 {
    let at = |index: usize| Vec2::from(profile[index.min(profile.len() - 1)]);
    let before = (at(index) - at(index.saturating_sub(1))).normalize_or_zero();
    let after = (at(index + 1) - at(index)).normalize_or_zero();
    -(before + after).perp()
}

impl Builder {
    /// Spins a profile of `[radius, height]`, listed from the bottom up, about the y axis.
    /// Stripes change at every second side.
    pub fn lathe(&mut self, material: Material, sides: usize, profile: &[[f32; 2]]) {
        let count = self.sides(sides);
        self.sheet(material, [count + 1, profile.len()], |side, row| {
            let turn = side as f32 / count as f32;
            let out = Vec2::from_angle(turn * TAU);
            let spin = |flat: Vec2| vec3(out.y * flat.x, flat.y, out.x * flat.x);
            Point {
                position: spin(profile[row].into()),
                normal: spin(profile_normal(profile, row)),
                uv: vec2(turn * (sides / 4) as f32, 0.0),
            }
        });
    }

    /// The part of an ellipsoid from its top down to `extent` radians.
    pub fn cap(
        &mut self,
        material: Material,
        sides: usize,
        centre: Vec3,
        radii: Vec3,
        extent: f32,
    ) {
        let count = self.sides(sides);
        let rings = ((count as f32 * extent / TAU).ceil() as usize).max(2);
        self.sheet(material, [count + 1, rings + 1], |side, ring| {
            let turn = side as f32 / count as f32;
            let out = Vec2::from_angle(turn * TAU);
            let down = Vec2::from_angle(extent * ring as f32 / rings as f32);
            let unit = vec3(out.y * down.y, down.x, out.x * down.y);
            let uv = vec2(turn * (sides / 4) as f32, 0.0);
            Point {
                position: centre + unit * radii,
                normal: unit / radii,
                uv,
            }
        });
    }

    pub fn egg(&mut self, material: Material, sides: usize, centre: Vec3, radii: Vec3) {
        self.cap(material, sides, centre, radii, PI);
    }

    pub fn ball(&mut self, material: Material, sides: usize, centre: Vec3, radius: f32) {
        self.egg(material, sides, centre, Vec3::splat(radius));
    }

    pub fn dome(&mut self, material: Material, sides: usize, centre: Vec3, radii: Vec3) {
        self.cap(material, sides, centre, radii, FRAC_PI_2);
    }

    /// A ring that lies about the y axis. `sides` counts round the ring, then round its tube.
    pub fn ring(
        &mut self,
        material: Material,
        sides: [usize; 2],
        centre: Vec3,
        radius: f32,
        tube: f32,
    ) {
        let [around, through] = sides.map(|count| self.sides(count));
        self.sheet(material, [around + 1, through + 1], |column, row| {
            let turn = column as f32 / around as f32;
            let out = Vec2::from_angle(turn * TAU);
            let out = vec3(out.y, 0.0, out.x);
            let roll = Vec2::from_angle(TAU * row as f32 / through as f32);
            let normal = out * roll.x + Vec3::Y * roll.y;
            let uv = vec2(turn * (sides[0] / 4) as f32, 0.0);
            Point {
                position: centre + out * radius + normal * tube,
                normal,
                uv,
            }
        });
    }

    /// An open-ended pipe through points, each with its radius. Stripes are a metre apart.
    pub fn tube(&mut self, material: Material, sides: usize, path: &[(Vec3, f32)]) {
        let count = self.sides(sides);
        let mut rings = Vec::with_capacity(path.len());
        let (mut frame, mut travelled) = (Quat::IDENTITY, 0.0);
        for (index, &(centre, _)) in path.iter().enumerate() {
            let (before, after) = (
                path[index.saturating_sub(1)],
                path[(index + 1).min(path.len() - 1)],
            );
            let run = after.0 - before.0;
            frame = (Quat::from_rotation_arc(frame * Vec3::Y, run.normalize_or(Vec3::Y)) * frame)
                .normalize();
            travelled += centre.distance(before.0);
            rings.push((
                frame,
                travelled,
                (before.1 - after.1) / run.length().max(1e-4),
            ));
        }
        self.sheet(material, [count + 1, path.len()], |side, row| {
            let (frame, travelled, taper) = rings[row];
            let out = Vec2::from_angle(TAU * side as f32 / count as f32);
            Point {
                position: path[row].0 + frame * vec3(out.x, 0.0, out.y) * path[row].1,
                normal: frame * vec3(out.x, taper, out.y),
                uv: vec2(travelled, 0.0),
            }
        });
    }

    pub fn rod(&mut self, material: Material, sides: usize, from: Vec3, to: Vec3, radius: f32) {
        self.tube(material, sides, &[(from, radius), (to, radius)]);
    }

    pub fn spike(&mut self, material: Material, sides: usize, base: Vec3, tip: Vec3, radius: f32) {
        self.tube(material, sides, &[(base, radius), (tip, 0.0)]);
    }

    /// A cylinder that stands on `base`, with a bevelled top.
    pub fn drum(&mut self, material: Material, sides: usize, base: Vec3, radius: f32, height: f32) {
        let bevel = (radius.min(height) * 0.25).min(0.08);
        let profile = [
            [radius, 0.0],
            [radius, height - bevel],
            [radius - bevel, height],
            [0.0, height],
        ];
        self.at(base, |mesh| mesh.lathe(material, sides, &profile));
    }

    /// A box whose edges are cut back by `bevel` and shaded as if round. Stripes run across x.
    pub fn block(&mut self, material: Material, centre: Vec3, half: Vec3, bevel: f32) {
        const CORNERS: [Vec2; 4] = [
            vec2(1.0, 1.0),
            vec2(-1.0, 1.0),
            vec2(-1.0, -1.0),
            vec2(1.0, -1.0),
        ];
        let bevel = bevel.min(half.min_element());
        self.sheet(material, [9, 6], |column, row| {
            let corner = CORNERS[column / 2 % 4];
            let on_x_face = matches!(column % 8, 0 | 3 | 4 | 7);
            let level = if row < 3 { 1.0 } else { -1.0 };
            let normal = match (row, on_x_face) {
                (2 | 3, true) => Vec3::X * corner.x,
                (2 | 3, false) => Vec3::Z * corner.y,
                _ => Vec3::Y * level,
            };
            // The first and last rows close the lid and the base along their middles.
            let depth = if row % 5 == 0 { 0.0 } else { corner.y };
            let position = centre + (half - bevel) * vec3(corner.x, level, depth) + normal * bevel;
            Point {
                position,
                normal,
                uv: vec2(position.x, position.y),
            }
        });
    }

    /// A flat, convex shape that shows from both sides.
    pub fn card(&mut self, material: Material, corners: &[Vec3]) {
        let normal = (corners[1] - corners[0])
            .cross(corners[2] - corners[0])
            .normalize_or(Vec3::Y);
        for side in [normal, -normal] {
            self.face(material, side, corners.iter().copied());
        }
    }
}
