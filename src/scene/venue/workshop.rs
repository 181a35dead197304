//! The meshes of a venue while they are being built.

use glam::Vec3;

use super::Site;
use crate::arena::Arena;
use crate::scene::look::Look;
use crate::scene::mesh::Builder;
use crate::scene::sprite::Shape;
use crate::scene::{Colour, Sprite};

const MOST_HALOS: usize = 600;
/// Far past any budget. From here on nothing is ornamented, which bounds time and memory.
const OVERLOAD: usize = 200_000;

pub struct Workshop {
    pub look: &'static Look,
    pub site: Site,
    /// The terrain, which casts shadows.
    pub(super) arena: Builder,
    /// The sides of its floors, which are drawn after the tops that mostly hide them.
    pub(super) foundations: Builder,
    /// Scenery that casts shadows.
    pub props: Builder,
    /// Scenery that is too small to.
    pub trimmings: Builder,
    /// Scenery that is too flat or distant to, and that everything else stands in front of.
    pub backdrop: Builder,
    /// The ground or the water under it all.
    pub land: Builder,
    pub glows: Vec<Sprite>,
    /// The triangles that they may all cost a frame.
    pub allowance: usize,
}

impl Workshop {
    pub fn new(arena: &Arena, allowance: usize) -> Self {
        let [terrain, foundations, props, trimmings, backdrop, land] =
            [(); 6].map(|()| Builder::new(1.0));
        Self {
            look: Look::of(arena.theme),
            site: Site::of(arena),
            arena: terrain,
            foundations,
            props,
            trimmings,
            backdrop,
            land,
            glows: Vec::new(),
            allowance,
        }
    }

    pub(super) fn is_overloaded(&self) -> bool {
        self.triangles_drawn() > OVERLOAD
    }

    /// Whatever casts a shadow is drawn twice.
    pub fn triangles_drawn(&self) -> usize {
        2 * (self.arena.triangle_count()
            + self.foundations.triangle_count()
            + self.props.triangle_count())
            + self.trimmings.triangle_count()
            + self.backdrop.triangle_count()
    }

    pub fn halo(&mut self, bulb: Vec3, radius: f32) {
        if self.glows.len() < MOST_HALOS {
            self.glows.push(
                Sprite::billboard(Shape::Glow, bulb, radius)
                    .shining(Colour(0xff9028), 0.62)
                    .detail(0.3),
            );
        }
    }
}
