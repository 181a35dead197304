//! Tells one course from another by its shape, so that each has its own ghost.

use glam::Vec3;

use crate::arena::{Arena, ZoneRole};
use crate::game::base::digest;
use crate::game::base::storable::Storable;
use crate::physics::Footprint;
use crate::physics::shapes::at_height;

/// Changes with whatever a car can feel or must pass, and not with a name, a theme or a comment.
/// Ghosts are stored under it, so the ids of released courses must never change.
pub fn course_id(arena: &Arena) -> u64 {
    let terrain = &arena.terrain;
    let blocks = terrain.blocks.iter().map(|block| {
        let figures = [
            block.bottom,
            block.top,
            block.slope.x,
            block.slope.y,
            block.kick,
        ];
        digest::of_list([
            outline(block.footprint),
            figures.digest(),
            block.surface.digest(),
        ])
    });
    let roads = terrain.roads.iter().map(|road| {
        let sections = road.sections.iter().map(|it| [it.centre, it.up].digest());
        let make = [road.width.digest(), [road.rails, road.guided].digest()];
        digest::of_list(sections.chain(make).chain([road.surface.digest()]))
    });
    let patches = terrain.patches.iter().map(|patch| {
        digest::of_list([
            outline(patch.footprint),
            patch.height.digest(),
            patch.surface.digest(),
        ])
    });
    let zones = terrain.zones.iter().zip(&arena.zone_roles);
    let checkpoints = zones
        .filter(|(_, role)| **role == ZoneRole::Checkpoint)
        .map(|(zone, _)| [zone.bounds.min, zone.bounds.max].digest());
    let start = arena.spawns[0];
    let setting = [
        start.position.digest(),
        start.heading.digest(),
        arena.gravity.digest(),
    ];
    digest::of_list(
        blocks
            .chain(roads)
            .chain(patches)
            .chain(checkpoints)
            .chain(setting),
    )
}

fn outline(footprint: Footprint) -> u64 {
    match footprint {
        Footprint::Rect {
            centre,
            half,
            facing,
        } => [centre, half, facing].map(|it| at_height(it, 0.0)).digest(),
        Footprint::Disc { centre, radius } => Vec3::digest(&at_height(centre, radius)),
    }
}
