//! The navigation grid: a coarse map of the floor, from which drivers and animals learn where the
//! edges and walls are.
//!
//! It follows from the arena and the state of its blocks, so it is neither saved nor hashed.

mod reach;
mod route;
mod search;

use std::cell::RefCell;

use glam::{IVec2, Vec2, Vec3};

use self::search::Search;
use super::state::BlockState;
use crate::arena::Arena;
use crate::game::base::maths::least;
use crate::physics::shapes::{Rect, at_height, plan};

/// The side of a cell, m, unless the arena would need more than [`MOST_CELLS`] along a side.
const CELL: f32 = 0.5;
const MOST_CELLS: f32 = 96.0;
/// A road this high above the floor can be driven under, m.
const HEADROOM: f32 = 1.2;
/// Stands for a distance at which a thing no longer matters, m.
const FAR: f32 = 99.0;
/// The safest place is the one with the most room, up to this many metres...
const AMPLE_ROOM: f32 = 4.0;
/// ...less this much for each metre from the middle.
const OFF_CENTRE: f32 = 0.2;
/// A body needs this much space round its middle, m.
const NEEDED_CLEARANCE: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Cell {
    /// The top of the highest floor that is not about to drop.
    ground: Option<f32>,
    /// Whether a wall, bumper or prop stands in it.
    solid: bool,
    /// The distance to the nearest drop that no wall guards, m.
    edge_distance: f32,
    /// The distance to the nearest drop or solid, m.
    clearance: f32,
}

const VOID: Cell = Cell {
    ground: None,
    solid: false,
    edge_distance: 0.0,
    clearance: 0.0,
};

#[derive(Default)]
pub struct NavGrid {
    corner: Vec2,
    cell: f32,
    size: IVec2,
    cells: Vec<Cell>,
    safest_place: Vec3,
    lowest_floor: f32,
    stale: bool,
    /// For each cell, whether a car can get there from a spawn in the unbroken arena. With none,
    /// as in a match from before that was asked, every cell will do and no road is ground.
    reachable: Option<Vec<bool>>,
    /// Working space for finding routes.
    search: RefCell<Search>,
}

impl NavGrid {
    pub fn new(arena: &Arena, blocks: &[BlockState], minds_reach: bool) -> Self {
        let terrain = &arena.terrain;
        let extent = plan(terrain.bounds.size());
        let cell = CELL.max(extent.max_element() / MOST_CELLS);
        // One cell of void all round, so that the arena's own rim is an edge.
        let size = (extent / cell).ceil().as_ivec2() + 2;
        let count = size.element_product() as usize;
        let floors = terrain
            .blocks
            .iter()
            .zip(&arena.roles)
            .filter(|(_, role)| role.is_floor());
        let roads = terrain.roads.iter().flat_map(|road| &road.sections);
        let heights = floors
            .map(|(block, _)| block.top)
            .chain(roads.map(|section| section.centre.y));
        let mut grid = Self {
            corner: plan(terrain.bounds.min) - cell,
            cell,
            size,
            cells: vec![VOID; count],
            safest_place: terrain.bounds.centre(),
            lowest_floor: least(heights, |&height| height).unwrap_or(terrain.bounds.min.y),
            stale: true,
            reachable: minds_reach.then(|| vec![true; count]),
            search: RefCell::new(Search::new(count)),
        };
        grid.refresh(arena, blocks);
        if minds_reach {
            grid.reachable = Some(grid.reach_from(&arena.spawns));
            grid.mark_stale();
            grid.refresh(arena, blocks);
        }
        grid
    }

    pub fn mark_stale(&mut self) {
        self.stale = true;
    }

    /// Draws it again if a block has changed.
    pub fn refresh(&mut self, arena: &Arena, blocks: &[BlockState]) {
        if !std::mem::take(&mut self.stale) {
            return;
        }
        self.cells.fill(VOID);
        self.draw_blocks(arena, blocks);
        self.draw_pockets(arena);
        self.draw_roads(arena);
        if self.reachable.is_some() {
            self.pave_roads(arena);
        }
        for cell in &mut self.cells {
            let (open, guarded) = (cell.ground.is_some() && !cell.solid, cell.solid);
            cell.edge_distance = if open || guarded { FAR } else { 0.0 };
            cell.clearance = if open { FAR } else { 0.0 };
        }
        self.spread_distances();
        let middle = arena.terrain.bounds.centre();
        // With no open floor this stands, so that the grid owes nothing to how it was before.
        self.safest_place = match self.reachable {
            Some(_) => self.widest_place().unwrap_or(arena.spawns[0].position),
            None => middle,
        };
        self.safest_place = self.best_place(|point, room| {
            room.min(AMPLE_ROOM) - OFF_CENTRE * plan(point - middle).length()
        });
    }

    fn draw_blocks(&mut self, arena: &Arena, states: &[BlockState]) {
        for ((block, &role), state) in arena.terrain.blocks.iter().zip(&arena.roles).zip(states) {
            if !state.is_sound() {
                continue;
            }
            // A thin fence must not slip between two rows of cells.
            let margin = if role.is_floor() {
                f32::EPSILON.sqrt()
            } else {
                self.cell / 2.0
            };
            self.paint(block.footprint.bounds(), |point, cell| {
                if block.footprint.gap(point).0 > margin {
                    return;
                }
                let top = block.top_at(point);
                if !role.is_floor() {
                    cell.solid = true;
                } else if cell.ground.is_none_or(|ground| top > ground) {
                    cell.ground = Some(top);
                }
            });
        }
    }

    fn draw_pockets(&mut self, arena: &Arena) {
        for pocket in &arena.pockets {
            let area = Rect::around(plan(pocket.centre), Vec2::splat(pocket.radius));
            self.paint(area, |point, cell| {
                cell.ground
                    .take_if(|_| pocket.covers(at_height(point, 0.0)));
            });
        }
    }

    /// Where a road rises from the floor it is in the way, until it is high enough to pass under.
    fn draw_roads(&mut self, arena: &Arena) {
        for road in &arena.terrain.roads {
            for section in &road.sections {
                let (middle, half) = (plan(section.centre), road.half_span());
                let (along, depth) = (plan(section.forward).normalize_or_zero(), self.cell);
                self.paint(Rect::around(middle, Vec2::splat(half)), |point, cell| {
                    let rise = cell.ground.map(|ground| section.centre.y - ground);
                    cell.solid |= point.distance(middle) <= half
                        && (point - middle).dot(along).abs() <= depth
                        && rise.is_some_and(|rise| (0.1..HEADROOM).contains(&rise));
                });
            }
        }
    }

    fn paint(&mut self, area: Rect, mut brush: impl FnMut(Vec2, &mut Cell)) {
        let low = (self.place_of(area.min) - 1).max(IVec2::ZERO);
        let high = (self.place_of(area.max) + 1).min(self.size - 1);
        for y in low.y..=high.y {
            for x in low.x..=high.x {
                let point = self.middle_of(IVec2::new(x, y));
                brush(point, &mut self.cells[(y * self.size.x + x) as usize]);
            }
        }
    }

    /// A chamfer transform: one sweep each way carries the distances to every cell.
    fn spread_distances(&mut self) {
        let (width, count) = (self.size.x as usize, self.cells.len());
        let (straight, diagonal) = (self.cell, self.cell * std::f32::consts::SQRT_2);
        let steps = [
            (1, straight),
            (width - 1, diagonal),
            (width, straight),
            (width + 1, diagonal),
        ];
        let mut relax = |index: usize, from: usize, step: f32| {
            let (from, cell) = (self.cells[from], &mut self.cells[index]);
            cell.clearance = cell.clearance.min(from.clearance + step);
            if !cell.solid {
                cell.edge_distance = cell.edge_distance.min(from.edge_distance + step);
            }
        };
        for index in width + 1..count {
            steps
                .iter()
                .for_each(|&(back, step)| relax(index, index - back, step));
        }
        for index in (0..count.saturating_sub(width + 1)).rev() {
            steps
                .iter()
                .for_each(|&(on, step)| relax(index, index + on, step));
        }
    }

    fn place_of(&self, point: Vec2) -> IVec2 {
        ((point - self.corner) / self.cell)
            .floor()
            .clamp(Vec2::NEG_ONE, self.size.as_vec2())
            .as_ivec2()
    }

    fn middle_of(&self, place: IVec2) -> Vec2 {
        self.corner + (place.as_vec2() + 0.5) * self.cell
    }

    fn index_of(&self, place: IVec2) -> Option<usize> {
        let inside = place.cmpge(IVec2::ZERO).all() && place.cmplt(self.size).all();
        inside.then(|| (place.y * self.size.x + place.x) as usize)
    }

    fn point_of(&self, index: usize) -> Vec3 {
        let place = IVec2::new(index as i32 % self.size.x, index as i32 / self.size.x);
        at_height(
            self.middle_of(place),
            self.cells[index].ground.unwrap_or(self.lowest_floor),
        )
    }

    fn at(&self, point: Vec3) -> Cell {
        self.index_of(self.place_of(plan(point)))
            .map_or(VOID, |index| self.cells[index])
    }

    /// The distance from a point to the nearest drop, m. Floor that is flashing counts as a drop.
    pub fn edge_distance(&self, point: Vec3) -> f32 {
        self.at(point).edge_distance
    }

    /// The distance from a point to the nearest drop or solid, m.
    pub fn clearance(&self, point: Vec3) -> f32 {
        self.at(point).clearance
    }

    /// Whether a car has room to spare there, and can drive to it.
    pub fn is_open(&self, point: Vec3) -> bool {
        let index = self.index_of(self.place_of(plan(point)));
        index.is_some_and(|it| {
            self.cells[it].clearance > 1.5 * NEEDED_CLEARANCE && self.is_reachable(it)
        })
    }

    /// The point moved up or down on to the floor, where there is one.
    pub fn on_floor(&self, point: Vec3) -> Vec3 {
        point.with_y(self.at(point).ground.unwrap_or(point.y))
    }

    /// The safest place.
    pub fn safest_place(&self) -> Vec3 {
        self.safest_place
    }

    pub fn lowest_floor(&self) -> f32 {
        self.lowest_floor
    }

    /// Of the places where a body fits, the one that `worth` rates highest given its distance from a drop.
    pub fn best_place(&self, mut worth: impl FnMut(Vec3, f32) -> f32) -> Vec3 {
        let open = (0..self.cells.len()).filter(|&index| {
            self.cells[index].clearance > NEEDED_CLEARANCE && self.is_reachable(index)
        });
        let best = least(open, |&index| {
            -worth(self.point_of(index), self.cells[index].edge_distance)
        });
        best.map_or(self.safest_place, |index| self.point_of(index))
    }

    /// How far a body can slide from `from` along `way` before it drops, if it does so within
    /// `reach` metres and meets no wall first.
    pub fn drop_along(&self, from: Vec3, way: Vec3, reach: f32) -> Option<f32> {
        let distances = (0..=(reach / self.cell) as u32).map(|step| step as f32 * self.cell);
        let cells = distances.map(|distance| (distance, self.at(from + way * distance)));
        let mut unguarded = cells.take_while(|(_, cell)| !cell.solid);
        unguarded
            .find(|(_, cell)| cell.ground.is_none())
            .map(|(distance, _)| distance)
    }
}
