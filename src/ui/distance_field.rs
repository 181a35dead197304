//! Signed distance fields: the form in which letters and icons are kept in the atlas.

use glam::{UVec2, Vec2, vec2};

/// Texels across one em of a letter, and across one icon.
pub const EM: f32 = 64.0;
/// Texels on either side of an edge over which distance is stored. It bounds an outline's width.
pub const SPREAD: f32 = 13.0;

/// Distances in texels, negative inside the shape.
pub struct DistanceField {
    pub size: UVec2,
    distances: Vec<f32>,
}

impl DistanceField {
    pub fn empty(size: UVec2) -> Self {
        let distances = vec![f32::INFINITY; size.element_product() as usize];
        Self { size, distances }
    }

    /// The distance to the nearest of some line segments, exact as far as `reach` plus the spread.
    pub fn of_lines(size: UVec2, lines: &[[Vec2; 2]], reach: f32) -> Self {
        let mut field = Self::empty(size);
        for &[start, end] in lines {
            let low = (start.min(end) - SPREAD - reach).as_uvec2();
            let high = (start.max(end) + SPREAD + reach + 1.0).as_uvec2().min(size);
            let run = end - start;
            let step = run / run.length_squared().max(f32::EPSILON);
            for y in low.y..high.y {
                for x in low.x..high.x {
                    let offset = vec2(x as f32 + 0.5, y as f32 + 0.5) - start;
                    let apart = offset - run * offset.dot(step).clamp(0.0, 1.0);
                    let nearest = &mut field.distances[(y * size.x + x) as usize];
                    *nearest = nearest.min(apart.length_squared());
                }
            }
        }
        field.distances.iter_mut().for_each(|d| *d = d.sqrt());
        field
    }

    /// The shape that closed outlines enclose, by the non-zero winding rule.
    pub fn of_outline(size: UVec2, lines: &[[Vec2; 2]], reach: f32) -> Self {
        let mut field = Self::of_lines(size, lines, reach);
        let mut turns = vec![0; size.x as usize + 1];
        for (row, distances) in field.distances.chunks_mut(size.x as usize).enumerate() {
            let y = row as f32 + 0.5;
            turns.fill(0);
            for &[start, end] in lines.iter().filter(|[a, b]| (a.y <= y) != (b.y <= y)) {
                let x = start.x + (end.x - start.x) * (y - start.y) / (end.y - start.y);
                let column = ((x + 0.5) as usize).min(size.x as usize);
                turns[column] += if end.y > start.y { 1 } else { -1 };
            }
            let mut winding = 0;
            for (distance, turn) in distances.iter_mut().zip(&turns) {
                winding += turn;
                *distance *= if winding == 0 { 1.0 } else { -1.0 };
            }
        }
        field
    }

    /// Adds another shape, swollen by `swell` texels.
    pub fn add(&mut self, other: &Self, swell: f32) {
        for (mine, theirs) in self.distances.iter_mut().zip(&other.distances) {
            *mine = mine.min(theirs - swell);
        }
    }

    /// Takes away another shape, swollen by `swell` texels.
    pub fn remove(&mut self, other: &Self, swell: f32) {
        for (mine, theirs) in self.distances.iter_mut().zip(&other.distances) {
            *mine = mine.max(swell - theirs);
        }
    }

    /// Row by row, with the edge at one half and the inside brighter.
    pub fn texels(&self) -> impl Iterator<Item = u8> {
        let encode = |distance: &f32| ((0.5 - distance / (2.0 * SPREAD)) * 255.0 + 0.5) as u8;
        self.distances.iter().map(encode)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_negative_inside_and_measures_to_its_nearest_edge() {
        let corners = [(4.0, 4.0), (16.0, 4.0), (16.0, 16.0), (4.0, 16.0)].map(Vec2::from);
        let lines: Vec<_> = (0..4).map(|i| [corners[i], corners[(i + 1) % 4]]).collect();
        let field = DistanceField::of_outline(UVec2::splat(20), &lines, 0.0);
        assert_eq!(field.distances[10 * 20 + 6], -2.5);
        assert_eq!(field.distances[10 * 20 + 18], 2.5);
    }
}
