//! Lays out a funfair around any arena: stands, garlands, rides, props, ground and hills.
//!
//! Whatever is near the arena is kept low, so that it hides no play from any camera.

mod landscape;
pub mod nature;
pub mod props;
mod scatter;
mod stands;
pub mod wonders;

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

pub use props::Prop;
pub use stands::BULB_SPACING;

use super::dice::Dice;
use super::frustum::Frustum;
use super::look::Look;
use super::mesh::Material;
use super::models::Model;
use super::models::rides::{GONDOLAS, gondola_hook};
use super::venue::Workshop;
use super::{DrawList, Instance, Layer};
use crate::arena::Arena;
use crate::physics::shapes::{Circle, at_height, plan};
use crate::physics::{Terrain, heading};
use stands::STAND_HALF;

// Lengths are in metres, before the site's scale.
/// The height of the garlands above the floor.
pub const GARLAND_HEIGHT: f32 = 2.5;
/// From the arena to the stands, on land and across water.
const STAND_GAP: [f32; 2] = [0.55, 3.6];
const MOST_STANDS_IN_A_ROW: [f32; 2] = [3.0, 2.0];
const STANDS_BY_A_TRACK: usize = 6;
/// A prop may be this tall beside the arena, and rise by this much for each metre further off.
const SIGHT_LINE: (f32, f32) = (1.0, 0.38);

/// Radians a second.
const WHEEL_RATE: f64 = 0.12;
const CAROUSEL_RATE: f64 = 0.6;
/// No part of a ride's model is further than this from its origin.
const RIDE_REACH: f32 = 1.6;

/// Where the rides that turn stand.
pub struct Rides {
    wheel: Affine3A,
    carousel: Option<Affine3A>,
}

impl Rides {
    pub fn draw(&self, list: &mut DrawList, look: &Look, now: f64) {
        let turn = |rate: f64| ((now * rate) % f64::from(TAU)) as f32;
        let frustum = Frustum::of(list.setting.view_projection);
        let mut place = |model, placement: Affine3A, colour: usize| {
            let radius = RIDE_REACH * placement.x_axis.length();
            if frustum.touches_ball(placement.translation.into(), radius) {
                let colour = look.bunting[colour % look.bunting.len()];
                list.place(model, Layer::Solid, Instance::at(placement).tinted(colour));
            }
        };
        let wheel = self.wheel * Affine3A::from_rotation_z(turn(WHEEL_RATE));
        place(Model::FerrisWheel, wheel, 0);
        for index in 0..GONDOLAS {
            let hanging = Affine3A {
                translation: wheel.transform_point3(gondola_hook(index)).into(),
                ..self.wheel
            };
            place(Model::Gondola, hanging, index);
        }
        if let Some(carousel) = self.carousel {
            place(
                Model::Carousel,
                carousel * Affine3A::from_rotation_y(turn(CAROUSEL_RATE)),
                0,
            );
        }
    }
}

pub fn build(shop: &mut Workshop, arena: &Arena) -> Rides {
    let mut plot = Plot {
        shop,
        terrain: &arena.terrain,
        taken: Vec::new(),
        dice: Dice::new(arena.theme as u64),
    };
    if plot.shop.site.is_track {
        plot.stands_by_the_road();
    } else {
        plot.stands_all_round();
    }
    if plot.shop.look.ceiling {
        plot.ceiling_grid();
    }
    let rides = Rides {
        wheel: plot.ferris_wheel(),
        carousel: plot.carousel(),
    };
    plot.scatter_props();
    plot.landscape();
    rides
}

/// The ground around an arena, and what has been put on it so far.
struct Plot<'a> {
    shop: &'a mut Workshop,
    terrain: &'a Terrain,
    taken: Vec<Circle>,
    dice: Dice,
}

fn facing(direction: Vec3) -> Quat {
    Quat::from_rotation_y(heading(direction))
}

fn placement(foot: Vec3, rotation: Quat, scale: f32) -> Affine3A {
    Affine3A::from_scale_rotation_translation(Vec3::splat(scale), rotation, foot)
}

impl Plot<'_> {
    /// The nearest place where cars go, as the way to it from `foot` along the ground.
    fn way_to_play(&self, foot: Vec3) -> Vec3 {
        let (site, at) = (self.shop.site, plan(foot));
        if !site.is_track {
            return at_height(
                at.clamp(site.centre - site.half, site.centre + site.half) - at,
                0.0,
            );
        }
        let to_blocks = self.terrain.blocks.iter().map(|block| {
            let (gap, outward) = block.footprint.gap(at);
            -outward * gap.max(0.0)
        });
        let to_roads = self.terrain.roads.iter().flat_map(|road| {
            let to_edge =
                move |way: Vec2| way.clamp_length_max((way.length() - road.half_span()).max(0.0));
            road.sections
                .iter()
                .step_by(4)
                .map(move |section| to_edge(plan(section.centre) - at))
        });
        let nearest = to_blocks
            .chain(to_roads)
            .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        at_height(nearest.unwrap_or_default(), 0.0)
    }

    /// Takes a circle of ground, if it is free and something this tall would hide nothing there.
    fn claim(&mut self, foot: Vec3, radius: f32, height: f32) -> bool {
        let site = self.shop.site;
        let circle = Circle {
            centre: plan(foot),
            radius,
        };
        if self.taken.iter().any(|taken| taken.overlaps(&circle)) {
            return false;
        }
        let distance = self.way_to_play(foot).length();
        let allowed = site.floor + SIGHT_LINE.0 * site.scale + SIGHT_LINE.1 * distance;
        // Water is left clear for whoever falls in.
        let margin = if site.flooded && height > 1.0 {
            2.4
        } else {
            0.3
        };
        let is_free = distance > radius + margin && foot.y + height <= allowed;
        self.taken.extend(is_free.then_some(circle));
        is_free
    }

    fn stands_all_round(&mut self) {
        let site = self.shop.site;
        let gap = (STAND_GAP[usize::from(site.flooded)] + STAND_HALF[1]) * site.scale;
        for side in 0..4 {
            let outward = Vec2::from_angle(FRAC_PI_2 * side as f32).round();
            let along = outward.perp();
            let length = 2.0 * along.abs().dot(site.half);
            let count = (length / (2.3 * STAND_HALF[0] * site.scale))
                .floor()
                .clamp(1.0, MOST_STANDS_IN_A_ROW[usize::from(site.flooded)]);
            for index in 0..count as usize {
                let across = ((index as f32 + 0.5) / count - 0.5) * length;
                let foot =
                    site.on_ground(outward * (outward.abs().dot(site.half) + gap) + along * across);
                self.stand(foot, facing(at_height(-outward, 0.0)), side + index);
            }
        }
    }

    fn stands_by_the_road(&mut self) {
        let site = self.shop.site;
        let sections: Vec<_> = self
            .terrain
            .roads
            .iter()
            .flat_map(|road| {
                road.sections
                    .iter()
                    .map(|section| (section, road.half_span()))
            })
            .collect();
        for index in 0..STANDS_BY_A_TRACK {
            let (section, half_span) = sections[index * sections.len() / STANDS_BY_A_TRACK];
            let outward = section.right().with_y(0.0).normalize_or(Vec3::X)
                * if index % 2 == 0 { 1.0 } else { -1.0 };
            let foot =
                (section.centre + outward * (half_span + 4.2 * site.scale)).with_y(site.ground);
            if self.claim(foot, STAND_HALF[0] * site.scale, 0.0) {
                self.stand(foot, facing(-outward), index);
            }
        }
    }

    fn stand(&mut self, foot: Vec3, rotation: Quat, index: usize) {
        let Workshop { look, site, .. } = *self.shop;
        let colour = look.bunting[index % look.bunting.len()];
        let front_row = (site.floor - 0.1).min(foot.y + 0.6).max(foot.y + 0.1);
        let place = placement(foot.with_y(front_row), rotation, site.scale);
        let drop = (front_row - foot.y) / site.scale;
        self.shop
            .props
            .placed(place, |mesh| stands::terraces(mesh, look, colour, drop));
        self.shop
            .trimmings
            .placed(place, |mesh| stands::spectators(mesh, look, &mut self.dice));

        let corner = |side: f32, y| vec3(side * (STAND_HALF[0] + 0.12), y, -STAND_HALF[1]);
        for side in [-1.0, 1.0] {
            self.shop.props.placed(place, |mesh| {
                stands::mast(
                    mesh,
                    colour,
                    corner(side, -drop),
                    corner(side, GARLAND_HEIGHT),
                )
            });
        }
        let ends = [-1.0, 1.0].map(|side| place.transform_point3(corner(side, GARLAND_HEIGHT)));
        let mut bulbs = Vec::new();
        stands::garland(&mut self.shop.trimmings, look, ends, site.scale, |bulb| {
            bulbs.push(bulb)
        });
        for bulb in bulbs {
            self.shop.halo(bulb, 0.33 * site.scale);
        }
        for across in [-1.2, 0.0, 1.2] {
            self.taken.push(Circle {
                centre: plan(place.transform_point3(Vec3::X * across)),
                radius: 1.1 * site.scale,
            });
        }
    }

    /// Puts up the wheel's legs, on the side that the usual cameras look towards.
    fn ferris_wheel(&mut self) -> Affine3A {
        let site = self.shop.site;
        let radius = 9.0 * site.scale;
        let foot = site.on_ground(vec2(-site.half.x - 30.0 * site.scale, 7.0 * site.scale));
        let hub = placement(
            foot + Vec3::Y * radius * 1.28,
            facing(vec3(1.0, 0.0, -0.25)),
            radius,
        );
        self.shop.backdrop.placed(hub, |mesh| {
            for leg in [
                vec2(-0.5, -0.2),
                vec2(0.5, -0.2),
                vec2(-0.5, 0.2),
                vec2(0.5, 0.2),
            ] {
                mesh.rod(
                    Material::IVORY.glow(0.15),
                    4,
                    at_height(leg, -1.3),
                    Vec3::Z * leg.y * 0.3,
                    0.03,
                );
            }
        });
        self.island(foot, radius * 0.7);
        self.taken.push(Circle {
            centre: plan(foot),
            radius,
        });
        hub
    }

    fn carousel(&mut self) -> Option<Affine3A> {
        let site = self.shop.site;
        let radius = 2.3 * site.scale;
        let reach = (STAND_GAP[usize::from(site.flooded)] + 7.2) * site.scale;
        let foot = site.on_ground(vec2(-site.half.x - reach, -2.2 * site.scale));
        self.claim(foot, radius * 1.05, radius)
            .then(|| placement(self.island(foot, radius * 1.2), Quat::IDENTITY, radius))
    }

    /// Raises an island if there is water, and returns the point to stand on.
    fn island(&mut self, foot: Vec3, radius: f32) -> Vec3 {
        if !self.shop.site.flooded {
            return foot;
        }
        let shore = [
            [radius * 1.12, -0.02],
            [radius, 0.16],
            [radius * 0.85, 0.22],
            [0.0, 0.22],
        ];
        let material = self.shop.look.island;
        self.shop
            .backdrop
            .at(foot, |mesh| mesh.lathe(material, 10, &shore));
        foot + Vec3::Y * 0.22
    }
}
