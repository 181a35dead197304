//! Which ground counts: roads as well as floors, but only where a car can get to.

use glam::{Vec2, Vec3};

use super::NavGrid;
use super::route::{NEIGHBOURS, can_climb};
use crate::arena::{Arena, Spawn};
use crate::game::base::maths::least;
use crate::physics::shapes::{Rect, plan};

/// A section stands for this much road ahead and behind, m: more than half the way to the next.
const SECTION_DEPTH: f32 = 0.4;

impl NavGrid {
    /// A road is the ground wherever it has no floor under it. Nothing can stand in a loop.
    pub(super) fn pave_roads(&mut self, arena: &Arena) {
        for road in arena.terrain.roads.iter().filter(|road| !road.guided) {
            for section in &road.sections {
                let (middle, half) = (plan(section.centre), road.width / 2.0);
                let along = plan(section.forward).normalize_or_zero();
                self.paint(Rect::around(middle, Vec2::splat(half)), |point, cell| {
                    let offset = point - middle;
                    if offset.length() <= half && offset.dot(along).abs() <= SECTION_DEPTH {
                        cell.ground.get_or_insert(section.centre.y);
                    }
                });
            }
        }
    }

    pub(super) fn reach_from(&self, spawns: &[Spawn]) -> Vec<bool> {
        let mut reached = vec![false; self.cells.len()];
        let starts = spawns
            .iter()
            .filter_map(|spawn| self.open_cell_near(spawn.position));
        let mut waiting: Vec<_> = starts.map(|place| (place, super::VOID)).collect();
        while let Some((place, from)) = waiting.pop() {
            let Some(index) = self.index_of(place).filter(|&index| !reached[index]) else {
                continue;
            };
            let cell = self.cells[index];
            if cell.clearance > 0.0 && can_climb(from, cell) {
                reached[index] = true;
                waiting.extend(NEIGHBOURS.map(|step| (place + step, cell)));
            }
        }
        reached
    }

    pub(super) fn is_reachable(&self, index: usize) -> bool {
        self.reachable.as_ref().is_none_or(|cells| cells[index])
    }

    /// The best that there is, for ground too narrow to have a roomy place.
    pub(super) fn widest_place(&self) -> Option<Vec3> {
        let open = (0..self.cells.len())
            .filter(|&it| self.cells[it].clearance > 0.0 && self.is_reachable(it));
        least(open, |&index| -self.cells[index].clearance).map(|index| self.point_of(index))
    }
}
