//! What shows where a zone is: goals, pens, lanes, the exit and checkpoints.

use std::f32::consts::PI;

use glam::{Quat, Vec2, Vec3, vec3};

use super::Workshop;
use super::blocks::PAINT_DEPTH;
use super::pieces::Pieces;
use super::prism::{bordered, coat};
use crate::arena::{Arena, ZoneRole};
use crate::physics::shapes::{Aabb, at_height, plan};
use crate::physics::{Block, Fixture, Footprint, Terrain, heading};
use crate::scene::Colour;
use crate::scene::fair::props::pennant;
use crate::scene::mesh::{Builder, Material, Pattern};

/// Metres. Poles pass under it, and the chase camera over it.
const ARCH_HEIGHT: f32 = 1.85;
const GO: Colour = Colour(0x38e060);

/// Where a gateway stands. It is passed through along its z axis.
struct Gateway {
    foot: Vec3,
    rotation: Quat,
    half_width: f32,
}

impl Gateway {
    /// Across the road that runs through the zone, or else along the zone's longer side.
    fn across(terrain: &Terrain, zone: Aabb, foot: Vec3, under: Option<Fixture>) -> Self {
        if let Some(Fixture::Road(index)) = under {
            let road = &terrain.roads[index];
            let by_distance = |a: &&crate::physics::Section, b: &&crate::physics::Section| {
                a.centre.distance(foot).total_cmp(&b.centre.distance(foot))
            };
            if let Some(section) = road.sections.iter().min_by(by_distance) {
                let axes = glam::Mat3::from_cols(-section.right(), section.up, section.forward);
                return Self {
                    foot: section.centre,
                    rotation: Quat::from_mat3(&axes),
                    half_width: road.half_span() + 0.2,
                };
            }
        }
        let half = plan(zone.size()) / 2.0;
        let through = if half.x > half.y { Vec3::Z } else { Vec3::X };
        let outward = through * through.dot(foot - terrain.bounds.centre()).signum();
        Self {
            foot,
            rotation: Quat::from_rotation_y(heading(outward)),
            half_width: half.max_element(),
        }
    }
}

pub fn dress_zones(shop: &mut Workshop, arena: &Arena, gateways: &[ZoneRole]) {
    let finish = arena
        .zone_roles
        .iter()
        .rposition(|role| *role == ZoneRole::Checkpoint);
    for (index, (zone, &role)) in arena
        .terrain
        .zones
        .iter()
        .zip(&arena.zone_roles)
        .enumerate()
    {
        let under = arena.terrain.ground_below(zone.bounds.centre(), &[]);
        let foot = under.map_or(zone.bounds.centre().with_y(zone.bounds.min.y), |hit| {
            hit.point
        });
        let gateway = Gateway::across(
            &arena.terrain,
            zone.bounds,
            foot,
            under.map(|hit| hit.fixture),
        );
        let area = Block::filling(zone.bounds).footprint;
        let paint = foot.y + PAINT_DEPTH * 1.5;
        let (look, is_track) = (shop.look, shop.site.is_track);
        let matters = gateways.contains(&role);
        shop.arena
            .piece(Pieces::of(arena).zone(index), |mesh| match role {
                ZoneRole::Plain => {}
                // Gateways that mean nothing in this mode would only get in the way of the view.
                ZoneRole::Exit if !matters => {}
                ZoneRole::Checkpoint if !matters && !is_track => {}
                // One at the top of a loop has no ground to stand on.
                ZoneRole::Checkpoint if zone.bounds.min.y > foot.y + ARCH_HEIGHT => {}
                ZoneRole::Lane => lane(mesh, area, paint),
                ZoneRole::Goal { team } => {
                    let colour = Colour::team(team);
                    coat(
                        mesh,
                        Material::satin(colour.0).glow(0.1).with(Pattern::Chequer),
                        area,
                        paint,
                    );
                    goal(
                        mesh,
                        &gateway,
                        plan(zone.bounds.size()).min_element() / 2.0,
                        colour,
                    );
                }
                ZoneRole::Pen => {
                    let straw = Material::matte(0xf8dc88).glow(0.06).with(Pattern::Paw);
                    let size = plan(zone.bounds.size()).min_element() * 0.36;
                    let toes = gateway.rotation * Vec3::Z * size;
                    let border = Material::satin(GO.0).with(Pattern::Lamp);
                    mesh.projected(foot, toes.cross(Vec3::Y), toes, |mesh| {
                        bordered(mesh, [straw, border], area, paint)
                    });
                    let corners = area.bounds();
                    for corner in [
                        corners.min,
                        corners.max,
                        corners.min.with_x(corners.max.x),
                        corners.max.with_x(corners.min.x),
                    ] {
                        pennant(mesh, GO, at_height(corner, foot.y), 1.4);
                    }
                }
                ZoneRole::Exit => {
                    coat(
                        mesh,
                        Material::satin(GO.darker(0.45).0).with(Pattern::Lamp),
                        area,
                        paint,
                    );
                    arch(mesh, &gateway, look.bunting[0], true);
                }
                ZoneRole::Checkpoint => arch(
                    mesh,
                    &gateway,
                    look.bunting[index % look.bunting.len()],
                    finish == Some(index),
                ),
            });
    }
}

fn lane(mesh: &mut Builder, area: Footprint, height: f32) {
    bordered(
        mesh,
        [
            Material::satin(0x1c90c0).with(Pattern::Lamp),
            Material::IVORY,
        ],
        area,
        height,
    );
    let half = (area.bounds().max - area.bounds().min) / 2.0;
    let step = if half.x > half.y { Vec2::X } else { Vec2::Y } * half.max_element() * 0.6;
    for offset in [-step, Vec2::ZERO, step] {
        let spot = Footprint::Disc {
            centre: area.centre() + offset,
            radius: (half.min_element() * 0.5).min(step.length() * 0.4),
        };
        coat(
            mesh,
            Material::BRASS.with(Pattern::Lamp),
            spot,
            height + PAINT_DEPTH,
        );
    }
}

fn goal(mesh: &mut Builder, gateway: &Gateway, half_depth: f32, colour: Colour) {
    const HEIGHT: f32 = 1.35;
    const CORDS: u8 = 9;
    let half = gateway.half_width;
    mesh.turned(gateway.foot, gateway.rotation, |mesh| {
        let frame = [
            (-half, 0.0),
            (-half, HEIGHT - 0.2),
            (0.2 - half, HEIGHT),
            (half - 0.2, HEIGHT),
            (half, HEIGHT - 0.2),
            (half, 0.0),
        ];
        mesh.tube(
            Material::glossy(colour.0).with(Pattern::Lamp),
            8,
            &frame.map(|(x, y)| (vec3(x, y, -half_depth), 0.11)),
        );
        let drape = [
            (HEIGHT, -1.0),
            (HEIGHT * 0.93, -0.3),
            (HEIGHT * 0.8, 0.4),
            (HEIGHT * 0.55, 1.0),
            (0.0, 1.0),
        ];
        for cord in 0..=CORDS {
            let x = half * (2.0 * f32::from(cord) / f32::from(CORDS) - 1.0);
            mesh.tube(
                Material::IVORY,
                3,
                &drape.map(|(y, z)| (vec3(x, y, z * half_depth), 0.018)),
            );
        }
        for (y, z) in drape {
            mesh.rod(
                Material::IVORY,
                3,
                vec3(-half, y, z * half_depth),
                vec3(half, y, z * half_depth),
                0.018,
            );
        }
    });
}

/// A hoop of lamps. The last one of a course is chequered.
fn arch(mesh: &mut Builder, gateway: &Gateway, colour: Colour, is_last: bool) {
    const STEPS: u8 = 16;
    let size = Vec2::new(gateway.half_width, ARCH_HEIGHT);
    let at = |step: u8| {
        // Squarer than an ellipse, so that it is high over the whole road.
        let round = Vec2::from_angle(PI * f32::from(step) / f32::from(STEPS));
        (round / round.abs().powf(4.0).element_sum().powf(0.25) * size).extend(0.0)
    };
    mesh.turned(gateway.foot, gateway.rotation, |mesh| {
        let hoop =
            Material::glossy(if is_last { Colour::INK.0 } else { colour.0 }).with(Pattern::Stripes);
        let path: Vec<_> = (0..=STEPS).map(|step| (at(step), 0.1)).collect();
        mesh.tube(hoop, 6, &path);
        for step in (0..=STEPS).step_by(2) {
            mesh.ball(
                Material::glossy(GO.lighter(0.2).0).with(Pattern::Lamp),
                7,
                at(step),
                0.2,
            );
        }
        if is_last {
            let line = [(-1.0, -0.5), (1.0, -0.5), (1.0, 0.5), (-1.0, 0.5)]
                .map(|(x, z)| vec3(x * size.x, PAINT_DEPTH * 2.0, z));
            mesh.face(
                Material::satin(Colour::INK.0).with(Pattern::Chequer),
                Vec3::Y,
                line,
            );
        }
    });
}
