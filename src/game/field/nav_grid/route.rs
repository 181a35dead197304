//! Finding the way round walls and holes.

use glam::{IVec2, Vec3};

use super::search::{Search, UNSEEN};
use super::{Cell, NEEDED_CLEARANCE, NavGrid};
use crate::physics::STEP_HEIGHT;
use crate::physics::shapes::plan;

/// The first and the last stretch of a way may pass close to things, m: a car or its target is
/// often right against a wall.
const SLACK: f32 = 0.8;
/// The most cells along a route that are tried as the next point to head for.
const LOOK_AHEAD: usize = 24;
/// The cost of crossing a cell that is close to something, where an open one costs 1.
const TIGHT_COST: u8 = 4;
pub(super) const NEIGHBOURS: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

pub(super) fn can_climb(from: Cell, to: Cell) -> bool {
    from.ground
        .zip(to.ground)
        .is_none_or(|(from, to)| to - from <= STEP_HEIGHT)
}

impl NavGrid {
    /// Whether a body can drive straight from one point to the other.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let length = plan(to - from)
            .length()
            .min(self.cell * self.size.element_sum() as f32);
        let steps = (length / self.cell * 2.0).ceil() as u32;
        let mut last = self.at(from);
        (1..steps).all(|step| {
            let share = step as f32 / steps as f32;
            let cell = self.at(from.lerp(to, share));
            let from_end = length * share.min(1.0 - share);
            let fits = cell.clearance > NEEDED_CLEARANCE
                || from_end < SLACK && cell.clearance > 0.0
                || from_end < SLACK / 2.0;
            fits && can_climb(std::mem::replace(&mut last, cell), cell)
        })
    }

    /// The point to head for now in order to get to `to`: `to` itself if the way is clear, or if
    /// there is none.
    pub fn route(&self, from: Vec3, to: Vec3) -> Vec3 {
        if self.is_clear(from, to) {
            return to;
        }
        let (Some(start), Some(end)) = (self.open_cell_near(from), self.open_cell_near(to)) else {
            return to;
        };
        let search = &mut *self.search.borrow_mut();
        let Some(mut index) = self.flood(search, start, end) else {
            return to;
        };
        let mut best = self.point_of(search.next[index] as usize);
        for _ in 0..LOOK_AHEAD {
            index = search.next[index] as usize;
            let point = self.point_of(index);
            if self.is_clear(from, point) {
                best = point;
            }
        }
        best
    }

    pub(super) fn open_cell_near(&self, point: Vec3) -> Option<IVec2> {
        let place = self.place_of(plan(point));
        let around = (1..=3).flat_map(|ring| NEIGHBOURS.map(|step| place + step * ring));
        let open = |&place: &IVec2| {
            self.index_of(place)
                .is_some_and(|i| self.cells[i].clearance > 0.0)
        };
        std::iter::once(place).chain(around).find(open)
    }

    /// Searches from `end` until it reaches `start`, and gives that cell's index if it does.
    fn flood(&self, search: &mut Search, start: IVec2, end: IVec2) -> Option<usize> {
        let (goal, origin) = (self.index_of(start)?, self.index_of(end)?);
        search.next.fill(UNSEEN);
        search.next[origin] = origin as u32;
        search.queue.clear();
        search.queue.push_back((end, 1));
        while search.next[goal] == UNSEEN {
            let (place, cost) = search.queue.pop_front()?;
            if cost > 1 {
                search.queue.push_back((place, cost - 1));
                continue;
            }
            let here = self.index_of(place)?;
            for beside in NEIGHBOURS.map(|step| place + step) {
                let Some(index) = self.index_of(beside).filter(|&i| search.next[i] == UNSEEN)
                else {
                    continue;
                };
                let cell = self.cells[index];
                if cell.clearance > 0.0 && can_climb(cell, self.cells[here]) {
                    search.next[index] = here as u32;
                    search.queue.push_back((
                        beside,
                        if cell.clearance > NEEDED_CLEARANCE {
                            1
                        } else {
                            TIGHT_COST
                        },
                    ));
                }
            }
        }
        Some(goal)
    }
}
