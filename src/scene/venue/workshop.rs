//! The meshes of a venue while they are being built.

use std::f32::consts::{PI, TAU};

use glam::Vec3;

use super::Site;
use crate::physics::shapes::plan;
use crate::scene::look::Look;
use crate::scene::mesh::{Builder, Mesh};
use crate::scene::sprite::Shape;
use crate::scene::{Colour, Sprite};

const MOST_HALOS: usize = 600;
/// The least and the most metres between vertices on the stage, whose light is as large as it is.
const FINEST: [f32; 2] = [1.4, 6.0];
/// The metres by which that grows for each metre beyond the stage.
const COARSENING: f32 = 0.45;
/// Scenery is clustered in rings that end this many metres beyond the stage, before its scale,
/// and in this many sectors of each. A view from above then takes the inner rings, and one from
/// the floor a few neighbouring sectors.
const RINGS: [f32; 4] = [0.5, 3.0, 7.0, 14.0];
const SECTORS: u16 = 40;
const NESTS: f32 = 12.0;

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
    /// Whatever casts a shadow is drawn twice.
    pub fn triangles_drawn(&self) -> usize {
        2 * (self.arena.triangle_count()
            + self.foundations.triangle_count()
            + self.props.triangle_count())
            + self.trimmings.triangle_count()
            + self.backdrop.triangle_count()
    }

    /// The arena with its fair, what lies under and beyond them, and the land, each of which tends
    /// to hide part of the next; then plain, coarse copies of what can crack and of what casts a shadow.
    pub(super) fn finish(mut self) -> [Mesh; 5] {
        let site = self.site;
        let beyond = |at: Vec3| {
            let at = plan(at);
            at.distance(at.clamp(site.court.min, site.court.max))
        };
        let cell_of = |at: Vec3| {
            let ring = RINGS.partition_point(|&end| end * site.scale < beyond(at)) as u16;
            // A floor is left in its order, highest first, which spares its lower tiers.
            if ring == 0 && !site.is_track {
                return 0;
            }
            let turn = ((plan(at) - site.centre).to_angle() + PI) / TAU;
            ring * SECTORS + ((turn * f32::from(SECTORS)) as u16).min(SECTORS - 1)
        };

        // The land is in nested rectangles, of which the floor hides the first few.
        let nest_of = |at: Vec3| (site.outwardness(plan(at)).min(1.2) * NESTS) as u16;

        let mut terrain = self.arena.clone();
        terrain.append(&self.foundations);
        let mut casters = terrain.clone();
        casters.append(&self.props);

        let width = (site.court.max - site.court.min).min_element();
        let finest = (width / 6.0).clamp(FINEST[0], FINEST[1]);
        for mesh in [&mut self.arena, &mut self.foundations, &mut self.land] {
            mesh.refine(|at| finest + COARSENING * beyond(at));
        }
        self.arena.append(&self.trimmings);
        self.arena.append(&self.props);
        self.foundations.append(&self.backdrop);
        [
            self.arena.finish_in_cells(cell_of),
            self.foundations.finish_in_cells(cell_of),
            self.land.finish_in_cells(nest_of),
            terrain.only_pieces().plain().finish(),
            casters.plain().finish_in_cells(cell_of),
        ]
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
