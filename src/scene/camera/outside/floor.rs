//! The box round the surfaces that cars drive on.

use glam::vec3;

use crate::arena::Arena;
use crate::game::Viewer;
use crate::physics::Section;
use crate::physics::shapes::Aabb;

/// The picture closes in on a floor that is falling away, down to this many metres.
const SMALLEST_FLOOR: f32 = 8.0;

pub fn standing_floor(game: Viewer) -> Aabb {
    let floor = floor_of(game.arena(), game.world().removed());
    let least = vec3(SMALLEST_FLOOR, 0.0, SMALLEST_FLOOR) / 2.0;
    floor.union(Aabb::enclosing([
        floor.centre() - least,
        floor.centre() + least,
    ]))
}

pub fn floor_of(arena: &Arena, removed: &[bool]) -> Aabb {
    let terrain = &arena.terrain;
    let blocks = terrain.blocks.iter().zip(&arena.roles).enumerate();
    let tops = blocks
        .filter_map(|(index, block)| (removed.get(index) != Some(&true)).then_some(block))
        .filter(|(_, role)| role.is_floor())
        .flat_map(|(block, _)| {
            let bounds = block.bounds();
            [bounds.min.with_y(bounds.max.y), bounds.max]
        });
    let edges = terrain.roads.iter().flat_map(|road| {
        let edges =
            |section: &Section| [-0.5, 0.5].map(|side| section.point(side * road.width, 0.0));
        road.sections.iter().flat_map(edges)
    });
    let floor = Aabb::enclosing(tops.chain(edges));
    if floor == Aabb::EMPTY {
        terrain.bounds
    } else {
        floor
    }
}
