//! The bevelled solid of one of the terrain's blocks.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};

use crate::physics::shapes::at_height;
use crate::physics::{Block, Footprint};
use crate::scene::mesh::{Builder, Material, Pattern, Point};

/// Metres from one stripe to the next of the same colour.
const STRIPE_PERIOD: f32 = 1.6;

/// The two ends of a rectangle's longer middle line, and its half thickness. A disc has no length.
pub fn spine(footprint: Footprint) -> ([Vec2; 2], f32) {
    match footprint {
        Footprint::Disc { centre, radius } => ([centre; 2], radius),
        Footprint::Rect {
            centre,
            half,
            facing,
        } => {
            let along = if half.y >= half.x {
                facing
            } else {
                facing.perp()
            };
            let reach = along * (half.max_element() - half.min_element());
            ([centre - reach, centre + reach], half.min_element())
        }
    }
}

/// A point of an outline that has been drawn in by its bevel.
#[derive(Clone, Copy)]
struct Corner {
    inner: Vec2,
    outward: Vec2,
    stripe: f32,
}

/// A closed outline, whose last point repeats its first.
fn outline(footprint: Footprint, bevel: f32) -> Vec<Corner> {
    match footprint {
        Footprint::Disc { centre, radius } => {
            let sides = (12.0 + 8.0 * radius).min(64.0) as usize;
            let stripes = (TAU * radius / STRIPE_PERIOD).round().max(3.0);
            let corner = |side| {
                let turn = side as f32 / sides as f32;
                let outward = Vec2::from_angle(turn * TAU);
                Corner {
                    inner: centre + outward * (radius - bevel),
                    outward,
                    stripe: turn * stripes,
                }
            };
            (0..=sides).map(corner).collect()
        }
        Footprint::Rect {
            centre,
            half,
            facing,
        } => {
            let turned = |local: Vec2| facing * local.y - facing.perp() * local.x;
            let lengthwise = turned(if half.y >= half.x { Vec2::Y } else { Vec2::X });
            let corner = |index: usize| {
                let sign = [
                    vec2(1.0, 1.0),
                    vec2(-1.0, 1.0),
                    vec2(-1.0, -1.0),
                    vec2(1.0, -1.0),
                ][index / 2 % 4];
                let face = if matches!(index % 8, 0 | 3 | 4 | 7) {
                    Vec2::X
                } else {
                    Vec2::Y
                };
                let offset = turned((half - bevel) * sign);
                Corner {
                    inner: centre + offset,
                    outward: turned(face * sign),
                    stripe: offset.dot(lengthwise) / STRIPE_PERIOD + 0.25,
                }
            };
            (0..=8).map(corner).collect()
        }
    }
}

/// A block with its top edge cut back by a bevel.
pub struct Prism<'a> {
    block: &'a Block,
    bevel: f32,
    corners: Vec<Corner>,
}

impl<'a> Prism<'a> {
    pub fn new(block: &'a Block, bevel: f32) -> Self {
        let bevel = bevel.min(spine(block.footprint).1 * 0.9);
        Self {
            block,
            bevel,
            corners: outline(block.footprint, bevel),
        }
    }

    /// The point of the side that is `drop` metres below the top, or at the bottom.
    fn on_side(&self, corner: Corner, drop: f32) -> Point {
        let height = (self.block.top_at(corner.inner) - drop).max(self.block.bottom);
        let position = at_height(corner.inner + corner.outward * self.bevel, height);
        Point {
            position,
            normal: at_height(corner.outward, 0.0),
            uv: vec2(corner.stripe, height),
        }
    }

    /// The top with its bevel.
    pub fn lid(&self, mesh: &mut Builder, material: Material) -> &Self {
        let block = self.block;
        let on_top = |at: Vec2, stripe| Point {
            position: at_height(at, block.top_at(at)),
            normal: block.normal(),
            uv: vec2(stripe, 0.0),
        };
        let is_disc = matches!(block.footprint, Footprint::Disc { .. });
        mesh.sheet(material, [self.corners.len(), 3], |column, row| {
            let corner = self.corners[column];
            match row {
                0 => on_top(
                    block.footprint.centre(),
                    if is_disc { corner.stripe } else { 0.25 },
                ),
                1 => on_top(corner.inner, corner.stripe),
                _ => self.on_side(corner, self.bevel),
            }
        });
        self
    }

    /// The sides and the underside. They overlap the lid a little, since the two are not cut alike.
    pub fn body(&self, mesh: &mut Builder, material: Material) {
        mesh.sheet(material, [self.corners.len(), 2], |column, row| {
            self.on_side(self.corners[column], [self.bevel * 0.95, f32::MAX][row])
        });
        mesh.face(
            material,
            Vec3::NEG_Y,
            self.corners
                .iter()
                .map(|&corner| self.on_side(corner, f32::MAX).position),
        );
    }
}

/// A flat coat of paint over a footprint. A boost strip's arrows point the way that it faces.
pub fn coat(mesh: &mut Builder, material: Material, footprint: Footprint, height: f32) {
    let facing = match footprint {
        Footprint::Rect { facing, .. } => facing,
        Footprint::Disc { .. } => Vec2::Y,
    };
    let bevel = (spine(footprint).1 * 0.25).min(0.2);
    let corners = outline(footprint, bevel);
    let points = corners
        .iter()
        .map(|corner| at_height(corner.inner + corner.outward * bevel, height));
    if material.pattern != Pattern::Boost {
        return mesh.face(material, Vec3::Y, points);
    }
    let [right, ahead] = [facing.perp(), facing].map(|axis| at_height(axis, 0.0));
    mesh.projected(
        at_height(footprint.centre(), height),
        right,
        ahead,
        |mesh| mesh.face(material, Vec3::Y, points),
    );
}

/// A coat of one material inside a narrow border of another.
pub fn bordered(
    mesh: &mut Builder,
    [inside, border]: [Material; 2],
    footprint: Footprint,
    height: f32,
) {
    let width = (spine(footprint).1 * 0.2).min(0.13);
    coat(mesh, inside, grown(footprint, -width), height + 0.004);
    coat(mesh, border, footprint, height);
}

pub fn grown(footprint: Footprint, margin: f32) -> Footprint {
    match footprint {
        Footprint::Disc { centre, radius } => Footprint::Disc {
            centre,
            radius: radius + margin,
        },
        Footprint::Rect {
            centre,
            half,
            facing,
        } => Footprint::Rect {
            centre,
            half: half + margin,
            facing,
        },
    }
}
