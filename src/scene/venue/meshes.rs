//! A venue's finished meshes, and the parts of them that each frame needs.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use glam::{Affine3A, Vec3};

use super::cover::Cover;
use super::{Site, Workshop};
use crate::arena::Arena;
use crate::game::Viewer;
use crate::physics::shapes::{Aabb, plan};
use crate::scene::draw_list::Batch;
use crate::scene::frustum::Frustum;
use crate::scene::{DrawList, Instance, Layer, Mesh};

/// The least and the most metres between vertices on the stage, whose light is as large as it is.
const FINEST: [f32; 2] = [1.4, 6.0];
/// The most steps of that along the stage, however long it is.
const MOST_STEPS: f32 = 40.0;
/// The metres by which it grows for each metre beyond the stage.
const COARSENING: f32 = 0.45;
/// Scenery is clustered in rings that end this many metres beyond the stage, before its scale,
/// and in this many sectors of each. A view from above then takes the inner rings, and one from
/// the floor a few neighbouring sectors.
const RINGS: [f32; 4] = [0.5, 3.0, 7.0, 14.0];
const SECTORS: u16 = 40;
/// The land under the stage is in this many nested rectangles, of which the floor hides the first few.
const NESTS: f32 = 12.0;
/// The draws that leaving out what is unseen may add to a mesh. A shadow's triangles are so cheap
/// that it gets none.
const MOST_GAPS: usize = 3;

/// Each is the index of a batch.
pub struct Meshes {
    /// The arena with its fair, what lies under and beyond them, and the land. Each tends to hide
    /// part of the next.
    scenery: usize,
    surroundings: usize,
    land: usize,
    /// Plain, coarse copies of what can crack and of what casts a shadow.
    breakable: usize,
    casters: usize,
    cover: Cover,
    site: Site,
}

fn cell_of(site: Site, at: Vec3) -> u16 {
    let ring = RINGS.partition_point(|&end| end * site.scale < site.beyond(plan(at))) as u16;
    // A floor is left in its order, highest first, which spares its lower tiers.
    if ring == 0 && !site.is_track {
        return 0;
    }
    let turn = ((plan(at) - site.centre).to_angle() + PI) / TAU;
    ring * SECTORS + ((turn * f32::from(SECTORS)) as u16).min(SECTORS - 1)
}

pub(super) fn refine(shop: &mut Workshop) {
    let site = shop.site;
    let size = site.court.max - site.court.min;
    let finest = (size.min_element() / 6.0).clamp(FINEST[0], FINEST[1]);
    let finest = finest.max(size.max_element() / MOST_STEPS);
    for mesh in [&mut shop.arena, &mut shop.foundations, &mut shop.land] {
        mesh.refine(|at| finest + COARSENING * site.beyond(plan(at)));
    }
}

impl Meshes {
    /// Finishes the workshop's meshes, and adds a batch for each to `list`.
    pub fn new(mut shop: Workshop, arena: &Arena, list: &mut DrawList) -> Self {
        let site = shop.site;
        let mut terrain = shop.arena.clone();
        terrain.append(&shop.foundations);
        let mut casters = terrain.clone();
        casters.append(&shop.props);

        refine(&mut shop);
        shop.arena.append(&shop.trimmings);
        shop.arena.append(&shop.props);
        shop.foundations.append(&shop.backdrop);

        let cell_of = |at| cell_of(site, at);
        let nest_of = |at| (site.outwardness(plan(at)).min(1.2) * NESTS) as u16;
        let mut add = |mesh: Mesh| {
            list.batches.push(Batch::new(Arc::new(mesh), 1));
            list.batches.len() - 1
        };
        Self {
            scenery: add(shop.arena.finish_in_cells(cell_of)),
            surroundings: add(shop.foundations.finish_in_cells(cell_of)),
            land: add(shop.land.finish_in_cells(nest_of)),
            breakable: add(terrain.only_pieces().plain().finish()),
            casters: add(casters.plain().finish_in_cells(cell_of)),
            cover: Cover::of(arena, site),
            site,
        }
    }

    /// Adds what the list's setting can see. `cheer` is the crowd's excitement, from 0 to 1.
    pub fn draw(&self, list: &mut DrawList, game: Viewer, cheer: f32) {
        let (setting, states) = (list.setting, game.block_states());
        let [camera, light] = [setting.view_projection, setting.shadow_projection].map(Frustum::of);
        let blocks = game.arena().terrain.blocks.iter().zip(states);
        let loose = blocks.filter(|(_, state)| state.warning || state.removed_at.is_some());
        let holes = loose.filter(|(block, _)| block.bottom < self.site.floor);
        let cover = holes
            .map(|(block, _)| block.footprint.bounds())
            .fold(self.cover, Cover::short_of);
        let is_worn = states.iter().any(|it| it.warning || it.damage > 0.0);

        let mut whole = Instance::at(Affine3A::IDENTITY);
        whole.motion.x = 5.0 * cheer;
        let mut draw = |index: usize, layer, is_needed: &dyn Fn(Aabb) -> bool| {
            let batch = &mut list.batches[index];
            let gaps = if layer == Layer::Shadow { 0 } else { MOST_GAPS };
            batch.mesh.select(&mut batch.spans, gaps, is_needed);
            batch.push(layer, whole);
        };
        draw(self.scenery, Layer::Solid, &|reach| camera.touches(reach));
        draw(self.surroundings, Layer::Solid, &|reach| {
            camera.touches(reach)
        });
        draw(self.land, Layer::Solid, &|reach| {
            camera.touches(reach) && !cover.hides(reach, setting.eye)
        });
        draw(self.breakable, Layer::Wear, &|_| is_worn);
        draw(self.casters, Layer::Shadow, &|reach| {
            let cast = setting.sun * ((self.site.ground - reach.max.y) / setting.sun.y).min(0.0);
            let shaded =
                Aabb::enclosing([reach.min, reach.max, reach.min + cast, reach.max + cast]);
            light.touches(reach) && camera.touches(shaded)
        });
    }
}
