//! What lies beyond and above the fair. Lengths are in metres, before the site's scale.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::{Plot, props};
use crate::physics::shapes::{at_height, plan};
use crate::scene::mesh::{Material, Pattern};
use crate::scene::sprite::Shape;
use crate::scene::venue::Workshop;
use crate::scene::{Colour, Sprite};

const WIRE_SPACING: f32 = 0.8;
const DISTANT_TENTS: u8 = 30;
/// The ground reaches to just within the far plane, where haze has long since hidden it.
const GROUND_RADIUS: f32 = 480.0;

impl Plot<'_> {
    /// Two rings of hills with a distant fair at their feet, and then the ground under everything.
    pub(super) fn landscape(&mut self) {
        let Workshop { look, site, .. } = *self.shop;
        let edge = site.half.length();
        for (count, distance, height) in [(22_u8, 56.0, 4.0), (14, 110.0, 11.0)] {
            for hill in 0..count {
                let distance = edge + distance * site.scale * self.dice.between(0.95, 1.25);
                let width = distance * TAU / f32::from(count) * 0.75;
                let foot = site.on_ground(plan(props::around(hill, count)) * distance);
                let radii = vec3(
                    width,
                    height * site.scale * self.dice.between(0.5, 1.2),
                    width,
                );
                self.shop
                    .backdrop
                    .dome(Material::matte(look.hills.0).glow(0.2), 11, foot, radii);
            }
        }
        for tent in 0..DISTANT_TENTS {
            let distance = edge + self.dice.between(27.0, 40.0) * site.scale;
            let foot = site.on_ground(plan(props::around(tent, DISTANT_TENTS)) * distance);
            let size = Vec3::splat(self.dice.between(1.8, 3.4) * site.scale);
            let canvas = props::canvas(self.dice.pick(&look.bunting)).glow(0.25);
            self.shop.backdrop.scaled(foot, size, |mesh| {
                mesh.lathe(
                    canvas,
                    8,
                    &[[0.95, 0.0], [1.0, 0.6], [0.35, 1.05], [0.0, 1.6]],
                )
            });
        }
        for lamp in 0..72 {
            let distance = edge + self.dice.between(24.0, 36.0) * site.scale;
            let place = site.on_ground(plan(props::around(lamp, 72)) * distance)
                + Vec3::Y * self.dice.between(0.6, 2.2) * site.scale;
            let colour = self.dice.pick(&look.bunting).mix(Colour::LAMPLIGHT, 0.6);
            self.shop.glows.push(
                Sprite::billboard(Shape::Glow, place, 0.7 * site.scale)
                    .shining(colour, 0.6)
                    .detail(0.8),
            );
        }
        let ground = if site.flooded {
            Material::glossy(look.water.0)
                .gloss(0.38)
                .glow(0.1)
                .with(Pattern::Water)
        } else {
            look.ground
        };
        let rim = |side: u8| site.on_ground(plan(props::around(side, 16)) * (GROUND_RADIUS + edge));
        for side in 0..16 {
            let wedge = [site.on_ground(Vec2::ZERO), rim(side), rim((side + 1) % 16)];
            self.shop.land.face(ground, Vec3::Y, wedge);
        }
    }

    /// The wires that the poles spark against. They face down, so from above they hide no play.
    pub(super) fn ceiling_grid(&mut self) {
        let site = self.shop.site;
        let wire = Material::matte(Colour::CREAM.0).glow(0.12);
        let half = (site.court.max - site.court.min) / 2.0;
        for axis in Vec2::AXES {
            let (reach, across) = (half * axis, half * axis.perp().abs());
            let gaps = (across.length() * 2.0 / WIRE_SPACING / site.scale)
                .ceil()
                .max(1.0);
            for step in 0..=gaps as usize {
                let middle = site.court.min + half + across * (2.0 * step as f32 / gaps - 1.0);
                let side = axis.perp() * 0.006 * site.scale;
                let corners = [reach + side, reach - side, -reach - side, side - reach];
                self.shop.trimmings.face(
                    wire,
                    Vec3::NEG_Y,
                    corners.map(|corner| at_height(middle + corner, site.ceiling)),
                );
            }
        }
    }
}
