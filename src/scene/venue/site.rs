//! Where an arena stands: its extent, its floor and the ground beneath it.

use glam::{Vec2, Vec3};

use crate::arena::{Arena, Role};
use crate::physics::shapes::{Aabb, Rect, at_height, plan};

/// Metres from the lowest floor down to dry ground, at most.
const PLINTH: f32 = 0.6;
/// Metres from a track's lowest point down to dry ground.
const TRESTLE: f32 = 1.6;
/// Metres from the highest floor up to the ceiling grid.
const HEADROOM: f32 = 2.15;
/// The half width, in metres, beyond which the fair is scaled up to stay in proportion.
const FULL_SIZE: f32 = 13.0;
const LARGEST_SCALE_BY_A_TRACK: f32 = 1.35;

#[derive(Clone, Copy)]
pub struct Site {
    pub centre: Vec2,
    pub half: Vec2,
    /// The part of it that is floor, which markings and the ceiling are fitted to.
    pub court: Rect,
    /// The height of the lowest floor.
    pub floor: f32,
    /// The height of the ground or the water.
    pub ground: f32,
    pub ceiling: f32,
    pub flooded: bool,
    /// Whether it is mostly road, with open ground between.
    pub is_track: bool,
    /// How much larger than life the fair around it is.
    pub scale: f32,
}

impl Site {
    pub fn of(arena: &Arena) -> Self {
        let terrain = &arena.terrain;
        let half = plan(terrain.bounds.size()) / 2.0;
        let starts = || arena.spawns.iter().map(|spawn| spawn.position.y);
        let floor = starts().fold(f32::MAX, f32::min);
        let floors = || {
            let blocks = terrain.blocks.iter().zip(&arena.roles);
            blocks
                .filter(|(_, role)| matches!(role, Role::Floor | Role::Tile | Role::Step))
                .map(|(block, _)| block)
        };
        let area: f32 = floors()
            .map(|block| plan(block.bounds().size()).element_product())
            .sum();
        let is_track = !terrain.roads.is_empty() && area < 2.0 * half.element_product();
        let lowest_top = floors().map(|block| block.top).fold(floor, f32::min);
        let dry = if is_track {
            terrain.bounds.min.y - TRESTLE
        } else {
            terrain.bounds.min.y.max(lowest_top - PLINTH)
        };
        let scale = (half.max_element() / FULL_SIZE).max(1.0);
        Self {
            centre: plan(terrain.bounds.centre()),
            half,
            court: if is_track || area == 0.0 {
                terrain.bounds
            } else {
                floors().fold(Aabb::EMPTY, |all, block| all.union(block.bounds()))
            }
            .plan(),
            floor: lowest_top,
            ground: arena.water.unwrap_or(dry),
            ceiling: floors()
                .map(|block| block.top)
                .chain(starts())
                .fold(floor, f32::max)
                + HEADROOM,
            flooded: arena.water.is_some(),
            is_track,
            scale: if is_track {
                scale.min(LARGEST_SCALE_BY_A_TRACK)
            } else {
                scale
            },
        }
    }

    /// Metres from the court.
    pub fn beyond(&self, point: Vec2) -> f32 {
        point.distance(point.clamp(self.court.min, self.court.max))
    }

    /// 0 in the middle of the court and 1 all round its edge.
    pub fn outwardness(&self, point: Vec2) -> f32 {
        let Rect { min, max } = self.court;
        ((2.0 * point - min - max) / (max - min))
            .abs()
            .max_element()
    }

    /// The point of the ground that is `offset` from the centre.
    pub fn on_ground(&self, offset: Vec2) -> Vec3 {
        at_height(self.centre + offset, self.ground)
    }
}
