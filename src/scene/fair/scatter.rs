//! Chooses where the props stand. Lengths are in metres, before the site's scale.

use glam::{Quat, Vec3, vec3};

use super::props::Footing;
use super::{Plot, Prop, facing, placement};
use crate::physics::shapes::plan;
use crate::scene::sprite::Shape;
use crate::scene::venue::Workshop;
use crate::scene::{Colour, Sprite};

/// How far out props are scattered.
const SPREAD: f32 = 22.0;
/// Props further off than this cast no shadow, and so cost half as much.
const SHADOW_RANGE: f32 = 8.0;
const SCATTERED_SPOTS: usize = 400;
/// Props keep this far from an arena, so that nothing beside the floor draws the eye from it.
const APRON: f32 = 3.0;

impl Plot<'_> {
    pub(super) fn scatter_props(&mut self) {
        let Workshop { look, site, .. } = *self.shop;
        let mut counts = vec![0; look.props.len()];
        let mut kinds: Vec<_> = (0..look.props.len()).collect();
        for index in 0..SCATTERED_SPOTS {
            let foot = self.spot(index as f32 / SCATTERED_SPOTS as f32);
            if self.shop.triangles_drawn() > self.shop.allowance {
                break;
            }
            // The rarest so far have first refusal, and a kind that is well ahead must wait, or
            // the small ones that fit anywhere would take over.
            kinds.sort_by_key(|&kind| counts[kind]);
            let lead = counts[kinds[kinds.len() / 2]] + 3;
            let scale = site.scale * self.dice.between(0.92, 1.12);
            let fits = |&kind: &usize| {
                let prop = look.props[kind];
                counts[kind] < prop.most.min(lead)
                    && self.claim(foot, prop.radius * scale, prop.height * scale)
            };
            if let Some(kind) = kinds.iter().copied().find(fits) {
                self.put_up(look.props[kind], foot, scale);
                counts[kind] += 1;
            }
        }
    }

    /// A spot that is further out as `progress` goes from 0 to 1.
    fn spot(&mut self, progress: f32) -> Vec3 {
        let site = self.shop.site;
        let reach =
            (1.0 + SPREAD * progress * progress + self.dice.between(0.0, 10.0)) * site.scale;
        if site.is_track {
            let road = &self.terrain.roads[self
                .dice
                .between(0.0, self.terrain.roads.len() as f32 - 0.01)
                as usize];
            let near = self.dice.pick(&road.sections).centre;
            return (near + self.dice.bearing() * (reach * 0.7 + road.half_span()))
                .with_y(site.ground);
        }
        let way = plan(self.dice.bearing());
        site.on_ground(way / way.abs().max_element() * (site.half + reach + APRON * site.scale))
    }

    fn put_up(&mut self, prop: Prop, foot: Vec3, scale: f32) {
        let radius = prop.radius * scale;
        let foot = if prop.footing == Footing::Free {
            foot
        } else {
            self.island(foot, radius)
        };
        let rotation =
            facing(self.way_to_play(foot)) * Quat::from_rotation_y(0.25 * self.dice.signed());
        let colour = self.dice.pick(&self.shop.look.bunting);
        let is_near = self.way_to_play(foot).length() < SHADOW_RANGE * self.shop.site.scale;
        let mesh = if is_near {
            &mut self.shop.props
        } else {
            &mut self.shop.backdrop
        };
        mesh.placed(placement(foot, rotation, scale), |mesh| {
            (prop.build)(mesh, colour)
        });
        if prop.footing == Footing::Lit {
            let pool = Sprite::lying(
                Shape::Glow,
                foot + rotation * vec3(0.0, 0.03, radius * 0.7),
                Vec3::Y,
                radius * 0.5 + 0.7,
            );
            self.shop
                .glows
                .insert(0, pool.shining(Colour(0xff9a3c), 0.7));
        }
    }
}
