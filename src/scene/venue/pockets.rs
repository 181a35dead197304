//! Pockets, which are painted on the floor to look deep.

use glam::Vec3;

use super::Workshop;
use super::blocks::{PAINT_DEPTH, piece_under};
use super::prism::coat;
use crate::arena::Arena;
use crate::physics::Footprint;
use crate::physics::shapes::plan;
use crate::scene::Colour;
use crate::scene::mesh::{Channel, Material, Motion};

/// Metres.
const RIM: f32 = 0.06;
/// The throat's wall and its bottom, each with its share of the radius.
const THROAT: [(Colour, f32); 2] = [(Colour(0x35284e), 1.0), (Colour(0x0c0818), 0.8)];

pub fn dress_pockets(shop: &mut Workshop, arena: &Arena) {
    for pocket in &arena.pockets {
        let motion = Motion::of_piece(Channel::Sink, pocket.centre);
        shop.arena.piece(piece_under(arena, pocket.centre), |mesh| {
            mesh.moving(motion, |mesh| {
                let brass = Material::BRASS.glow(0.2);
                mesh.ring(
                    brass,
                    [24, 4],
                    pocket.centre + Vec3::Y * PAINT_DEPTH,
                    pocket.radius,
                    RIM,
                );
                for (layer, (colour, share)) in THROAT.into_iter().enumerate().rev() {
                    let disc = Footprint::Disc {
                        centre: plan(pocket.centre),
                        radius: pocket.radius * share,
                    };
                    let height = pocket.centre.y + PAINT_DEPTH * (2 + layer) as f32;
                    coat(mesh, Material::matte(colour.0), disc, height);
                }
            })
        });
    }
}
