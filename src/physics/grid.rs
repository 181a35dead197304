//! The square sectors that bodies and fixed geometry are sorted into.

use glam::{UVec2, Vec2};

use super::shapes::Rect;

/// Cuts a rectangle into square cells, numbered row by row. A point outside belongs to the nearest
/// cell, so neighbours stay neighbours wherever they are.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grid {
    origin: Vec2,
    cells_per_metre: f32,
    pub size: UVec2,
}

impl Grid {
    /// Cells are at least `least_side` wide, and wider if it takes that to keep their number near
    /// `cell_budget`. There are never more than [`Grid::most_cells`].
    pub fn covering(area: Rect, least_side: f32, cell_budget: usize) -> Self {
        let (extent, budget) = (
            (area.max - area.min).max(Vec2::ZERO),
            cell_budget.max(1) as f32,
        );
        let side = (extent.x * extent.y / budget)
            .sqrt()
            .max(extent.max_element() / budget);
        let cells_per_metre = 1.0 / side.max(least_side);
        Self {
            origin: area.min,
            cells_per_metre,
            size: (extent * cells_per_metre).as_uvec2() + 1,
        }
    }

    pub fn most_cells(cell_budget: usize) -> usize {
        2 * cell_budget + 8
    }

    pub fn cell_count(&self) -> usize {
        self.size.element_product() as usize
    }

    pub fn locate(&self, point: Vec2) -> UVec2 {
        ((point - self.origin) * self.cells_per_metre)
            .as_uvec2()
            .min(self.size - 1)
    }

    pub fn index(&self, cell: UVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }

    /// The index of every cell that `area` touches.
    pub fn cells_under(self, area: Rect) -> impl Iterator<Item = usize> {
        let (first, last) = (self.locate(area.min), self.locate(area.max));
        (first.y..=last.y)
            .flat_map(move |y| (first.x..=last.x).map(move |x| self.index(UVec2::new(x, y))))
    }
}
