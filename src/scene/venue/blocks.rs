//! Dresses each of the terrain's blocks and patches for its role, keeping to its shape.

use glam::{Vec2, Vec3};

use super::Workshop;
use super::pieces::block_piece;
use super::prism::{Prism, bordered, coat, grown, spine};
use crate::arena::{Arena, Role};
use crate::physics::shapes::at_height;
use crate::physics::{Block, Fixture, Footprint, Patch, Surface};
use crate::scene::Colour;
use crate::scene::fair::props::{BULB, WOOD, around};
use crate::scene::look::Look;
use crate::scene::mesh::{Builder, Channel, Material, Motion, Pattern};

/// The most bulbs along all of an arena's walls, and the least metres between two.
const WALL_BULBS: f32 = 96.0;
const BULB_SPACING: f32 = 0.8;
/// A block wider than this, in metres, sinks where a smaller one would tumble.
const LARGEST_TUMBLER: f32 = 4.5;
/// Metres by which paint stands off the floor, and by which overlapping tops are told apart.
pub const PAINT_DEPTH: f32 = 0.012;
const MOST_LAYERS: usize = 2;
const STAGGER: f32 = 0.0008;
const FLOOR_BEVEL: f32 = 0.05;
const RIM_WIDTH: f32 = 0.09;
/// Metres of foam round whatever stands in the water.
const FOAM_WIDTH: f32 = 0.3;
/// Metres of height for each change in a floor's colour.
const TIER_HEIGHT: f32 = 0.2;
/// Metres that a pier's piles reach below its boards.
const PILE_LENGTH: f32 = 2.0;

/// What a surface of its own looks like, over the floor's usual material.
pub fn surfaced(surface: Surface, plain: Material) -> Material {
    match surface {
        Surface::Plain => plain,
        Surface::Ice if plain.pattern == Pattern::Ice => plain,
        Surface::Ice => Material::glossy(0xa8dcf4).with(Pattern::Ice),
        Surface::Mud => Material::satin(0x8c5838).gloss(0.7).with(Pattern::Mud),
        Surface::Boost => Material::satin(0xff5a1f).with(Pattern::Boost),
    }
}

/// The piece that something painted on the floor here must fall with.
pub fn piece_under(arena: &Arena, point: Vec3) -> u32 {
    match arena
        .terrain
        .ground_below(point + Vec3::Y * 0.1, &[])
        .map(|hit| hit.fixture)
    {
        Some(Fixture::Block(index)) => block_piece(index),
        _ => 0,
    }
}

pub fn dress_blocks(shop: &mut Workshop, arena: &Arena) {
    let blocks = || arena.terrain.blocks.iter().zip(arena.roles.iter().copied());
    let length = |block: &Block| spine(block.footprint).0[0].distance(spine(block.footprint).0[1]);
    let walls: f32 = blocks()
        .filter(|(_, role)| *role == Role::Wall)
        .map(|(block, _)| length(block) + 1.0)
        .sum();
    let bulb_spacing = BULB_SPACING.max(walls / WALL_BULBS);

    let patches = &arena.terrain.patches;
    for (index, patch) in patches.iter().enumerate() {
        // Where patches overlap, a car feels the later one.
        let is_under = |it: &&Patch| it.footprint.bounds().overlaps(&patch.footprint.bounds());
        let layer = patches[..index]
            .iter()
            .filter(is_under)
            .count()
            .min(MOST_LAYERS);
        let piece = piece_under(arena, at_height(patch.footprint.centre(), patch.height));
        let motion = Motion::of_piece(
            Channel::Sink,
            at_height(patch.footprint.centre(), patch.height),
        );
        let material = surfaced(patch.surface, shop.look.floor);
        let rim = if patch.surface == Surface::Boost {
            Material::IVORY.glow(0.2)
        } else {
            material.darker(0.3).gloss(0.1)
        };
        shop.arena.piece(piece, |mesh| {
            mesh.moving(motion, |mesh| {
                bordered(
                    mesh,
                    [material, rim],
                    patch.footprint,
                    patch.height + PAINT_DEPTH * (1.0 + 0.4 * layer as f32),
                )
            })
        });
    }

    // Higher blocks go first, so that the depth test spares what is covered.
    let stagger = |(index, (block, role)): (usize, (&Block, Role))| {
        (
            index,
            Block {
                top: block.top + STAGGER * (index % 5) as f32,
                ..*block
            },
            role,
        )
    };
    let mut order: Vec<_> = blocks().enumerate().map(stagger).collect();
    order.sort_by(|(_, a, _), (_, b, _)| b.top.total_cmp(&a.top));
    let (look, floor) = (shop.look, shop.site.floor);
    for (index, block, role) in &order {
        let is_plain = shop.is_overloaded();
        as_piece(&mut shop.arena, *index, block, *role, |mesh| {
            match role.is_floor() {
                false if is_plain => Prism::new(block, 0.0)
                    .lid(mesh, look.wall)
                    .body(mesh, look.wall),
                _ => dress(mesh, look, block, *role, floor),
            }
        });
        if *role == Role::Wall
            && !is_plain
            && look.wall.pattern == Pattern::Stripes
            && length(block) >= bulb_spacing / 2.0
        {
            light_wall(shop, block, bulb_spacing);
        }
    }
    for (index, block, role) in &order {
        if matches!(role, Role::Floor | Role::Tile | Role::Step | Role::Ramp) {
            as_piece(&mut shop.foundations, *index, block, *role, |mesh| {
                foundation(mesh, look, block);
                if shop.site.flooded
                    && block.bottom <= shop.site.ground
                    && block.top > shop.site.ground
                {
                    let foam = Material::matte(look.water.lighter(0.6).0).glow(0.1);
                    coat(
                        mesh,
                        foam,
                        grown(block.footprint, FOAM_WIDTH),
                        shop.site.ground + 2.0 * PAINT_DEPTH,
                    );
                }
            });
        }
    }
}

/// Builds part of a block so that it trembles, lights and falls with that block.
fn as_piece(
    mesh: &mut Builder,
    index: usize,
    block: &Block,
    role: Role,
    build: impl FnOnce(&mut Builder),
) {
    let channel = match role {
        Role::Bumper => Channel::Swell,
        _ if block.bounds().size().max_element() > LARGEST_TUMBLER => Channel::Sink,
        _ => Channel::Tumble,
    };
    let motion = Motion::of_piece(channel, block.bounds().centre());
    mesh.piece(block_piece(index), |mesh| mesh.moving(motion, build));
}

fn dress(mesh: &mut Builder, look: &Look, block: &Block, role: Role, floor: f32) {
    let is_thin =
        spine(block.footprint).1 < 0.3 && matches!(block.footprint, Footprint::Rect { .. });
    match role {
        Role::Floor | Role::Tile | Role::Step => {
            if let (Pattern::Icing, Footprint::Disc { centre, radius }) =
                (look.floor.pattern, block.footprint)
            {
                piping(mesh, at_height(centre, block.top), radius);
            }
            let tier = ((block.top - floor) / TIER_HEIGHT).round() as usize;
            let mut colour = tier.checked_sub(1).map_or(look.floor.colour, |above| {
                look.tiers[above % look.tiers.len()]
            });
            let square = (block.footprint.centre() / 2.0).floor();
            if role == Role::Tile && square.element_sum().rem_euclid(2.0) < 1.0 {
                colour = colour.lighter(0.16);
            }
            let top = surfaced(block.surface, look.floor.coloured(colour));
            // A pale rim says that a step is raised, and shows where one tile ends and the next begins.
            let has_rim = role != Role::Floor
                && top.pattern != Pattern::Icing
                && block.slope == Vec2::ZERO
                && spine(block.footprint).1 > 0.3;
            if has_rim {
                coat(
                    mesh,
                    top,
                    grown(block.footprint, -RIM_WIDTH),
                    block.top + PAINT_DEPTH / 3.0,
                );
            }
            Prism::new(block, FLOOR_BEVEL).lid(
                mesh,
                if has_rim {
                    top.coloured(colour.lighter(0.45))
                } else {
                    top
                },
            );
        }
        Role::Ramp => {
            let top = Material::satin(look.road.0).with(Pattern::Tiles);
            Prism::new(block, FLOOR_BEVEL).lid(mesh, surfaced(block.surface, top));
            chevrons(mesh, block);
        }
        Role::Railing if is_thin => mesh.phased(1.0, |mesh| railing(mesh, look, block)),
        Role::Fence if is_thin => fence(mesh, block),
        Role::Bumper => bumper(mesh, look, block),
        Role::Prop => pillar(mesh, look, block),
        Role::Wall | Role::Railing | Role::Fence => Prism::new(block, 0.1)
            .lid(mesh, look.wall)
            .body(mesh, look.wall),
    }
}

/// From above a ramp would be a plain slab, so arrows point up it.
fn chevrons(mesh: &mut Builder, block: &Block) {
    let Footprint::Rect {
        centre,
        half,
        facing,
    } = block.footprint
    else {
        return;
    };
    let size = half.min_element() * 0.45;
    for (along, side) in [(-0.55, -1.0), (-0.55, 1.0), (0.1, -1.0), (0.1, 1.0)] {
        let corner = |(across, ahead): (f32, f32)| {
            let place = centre
                + facing * (along * half.y + ahead * size)
                + facing.perp() * across * side * size;
            at_height(place, block.top_at(place) + PAINT_DEPTH)
        };
        let arm = [(0.0, 0.45), (1.3, -0.3), (1.3, 0.15), (0.0, 0.9)].map(corner);
        mesh.face(Material::IVORY, block.normal(), arm);
    }
}

/// What lies round and under a floor.
fn foundation(mesh: &mut Builder, look: &Look, block: &Block) {
    let level = |height| at_height(block.footprint.centre(), height);
    if look.floor.pattern == Pattern::Planks {
        let foot = level(block.bottom - PILE_LENGTH);
        mesh.rod(look.edge, 6, foot, level(block.bottom), 0.2);
    }
    Prism::new(block, FLOOR_BEVEL).body(mesh, look.edge);
}

/// A rope of cream round a tier of cake, too low to look like a wall.
fn piping(mesh: &mut Builder, top: Vec3, radius: f32) {
    let beads = (radius * 8.0).clamp(8.0, 70.0) as usize * 2;
    let bead = |step: usize| {
        let out =
            Vec2::from_angle(std::f32::consts::TAU * step as f32 / beads as f32) * (radius - 0.06);
        (
            top + at_height(out, -0.04),
            if step.is_multiple_of(2) { 0.085 } else { 0.115 },
        )
    };
    mesh.tube(
        Material::satin(Colour::CREAM.0).glow(0.05),
        6,
        &(0..=beads).map(bead).collect::<Vec<_>>(),
    );
}

/// Evenly spaced points from one end to the other, about `spacing` apart.
fn stations([from, to]: [Vec2; 2], spacing: f32) -> impl Iterator<Item = Vec2> {
    let gaps = (from.distance(to) / spacing).round().clamp(1.0, 64.0);
    (0..=gaps as usize).map(move |step| from.lerp(to, step as f32 / gaps))
}

fn light_wall(shop: &mut Workshop, block: &Block, spacing: f32) {
    let (ends, half_thickness) = spine(block.footprint);
    let radius = (half_thickness * 0.6).min(0.085);
    for (step, place) in stations(ends, spacing).enumerate() {
        let foot = at_height(place, block.top_at(place));
        shop.trimmings.phased((step % 3) as f32 / 3.0, |mesh| {
            mesh.cap(
                BULB,
                7,
                foot + Vec3::Y * radius * 0.5,
                Vec3::splat(radius),
                2.2,
            )
        });
        shop.halo(foot + Vec3::Y * radius, radius * 3.4);
    }
}

/// A fat, padded bar between two lanterns.
fn railing(mesh: &mut Builder, look: &Look, block: &Block) {
    let ([from, to], _) = spine(block.footprint);
    let inset = (to - from).clamp_length_max(0.06);
    let ends = [from + inset, to - inset].map(|end| at_height(end, block.top - 0.14));
    mesh.rod(look.wall, 7, ends[0], ends[1], 0.15);
    for end in ends {
        mesh.rod(
            Material::IVORY,
            6,
            end.with_y(block.bottom),
            end + Vec3::Y * 0.17,
            0.16,
        );
        mesh.dome(BULB, 6, end + Vec3::Y * 0.17, Vec3::new(0.16, 0.2, 0.16));
    }
}

fn fence(mesh: &mut Builder, block: &Block) {
    let (posts, rails) = (WOOD, Material::IVORY);
    let (ends, half_thickness) = spine(block.footprint);
    let radius = half_thickness.clamp(0.05, 0.12);
    let top = block.top - radius;
    for place in stations(ends, 1.5) {
        mesh.rod(
            posts,
            6,
            at_height(place, block.bottom),
            at_height(place, top),
            radius,
        );
        mesh.dome(
            posts,
            6,
            at_height(place, top),
            Vec3::new(1.0, 1.3, 1.0) * radius,
        );
    }
    for (drop, material) in [(0.05, rails), (0.28, posts)] {
        let [from, to] = ends.map(|end| at_height(end, top - drop));
        mesh.rod(material, 6, from, to, radius * 0.72);
    }
}

fn bumper(mesh: &mut Builder, look: &Look, block: &Block) {
    let place = block.footprint.centre();
    let colour = look.bunting[(place.x.abs() + 2.0 * place.y.abs()) as usize % look.bunting.len()];
    let lamp = Material::glossy(colour.0).glow(0.08).with(Pattern::Lamp);
    let Footprint::Disc { radius, .. } = block.footprint else {
        return Prism::new(block, 0.14)
            .lid(mesh, lamp)
            .body(mesh, Material::IVORY);
    };
    let height = (block.top - block.bottom).min(0.9);
    mesh.at(at_height(place, block.top - height), |mesh| {
        mesh.rod(
            Material::CHROME,
            14,
            Vec3::Y * (block.bottom + height - block.top),
            Vec3::Y * height * 0.7,
            radius * 0.78,
        );
        mesh.ring(
            Material::IVORY.gloss(0.8),
            [20, 6],
            Vec3::Y * height * 0.3,
            radius * 0.85,
            radius * 0.15,
        );
        mesh.ring(
            Material::BRASS,
            [20, 4],
            Vec3::Y * height * 0.72,
            radius * 0.92,
            radius * 0.09,
        );
        mesh.dome(
            lamp,
            20,
            Vec3::Y * height * 0.72,
            Vec3::new(radius * 0.92, height * 0.4, radius * 0.92),
        );
        mesh.dome(
            Material::BRASS.with(Pattern::Lamp),
            10,
            Vec3::Y * height * 1.05,
            Vec3::new(0.35, 0.18, 0.35) * radius,
        );
    });
}

/// An obstacle: a rock in the country, a striped bollard anywhere else.
fn pillar(mesh: &mut Builder, look: &Look, block: &Block) {
    let rustic = matches!(look.floor.pattern, Pattern::Grass | Pattern::Savanna);
    let material = if rustic {
        Material::satin(0xa098a8).gloss(0.15).with(Pattern::Mottle)
    } else {
        look.wall
    };
    let Footprint::Disc { centre, radius } = block.footprint else {
        return Prism::new(block, 0.22)
            .lid(mesh, material)
            .body(mesh, material);
    };
    let (height, round) = (
        block.top - block.bottom,
        radius.min(block.top - block.bottom) * 0.7,
    );
    let profile = [
        [radius, 0.0],
        [radius, height - round],
        [radius - round * 0.3, height - round * 0.3],
        [radius - round, height],
        [0.0, height + round * 0.1],
    ];
    mesh.at(at_height(centre, block.bottom), |mesh| {
        mesh.lathe(material, if rustic { 9 } else { 16 }, &profile)
    });
    if rustic {
        for (step, size) in [(0, 0.5), (2, 0.36), (3, 0.44)] {
            let foot = at_height(centre, block.bottom) + around(step, 5) * radius * 0.75;
            mesh.dome(
                material.darker(0.12),
                6,
                foot,
                Vec3::new(size, size * 1.3, size) * radius,
            );
        }
        mesh.dome(
            Material::matte(0x6cb04c),
            9,
            at_height(centre, block.top - round * 0.35),
            Vec3::new(radius * 0.78, round * 0.55, radius * 0.78),
        );
    } else {
        mesh.ball(
            Material::matte(Colour::LAMPLIGHT.0).glow(0.8),
            8,
            at_height(centre, block.top + round * 0.2),
            radius.min(0.5) * 0.4,
        );
    }
}
