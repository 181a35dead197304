//! Cuts large triangles up, so that light worked out at their corners is right between them.

use std::collections::HashMap;

use glam::Vec3;

use super::{Builder, Shading};

/// Scenery is narrow and has its highlights worked out for each fragment, so its edges may be this
/// many times as long as the ground's.
const SCENERY_SLACK: f32 = 4.0;
/// The most vertices that it adds. Only an arena of many huge, overlapping floors comes near it.
const MOST_ADDED: usize = 20_000;

impl Builder {
    /// Halves every edge of the ground until it is within the metres that `longest` allows at its
    /// middle. That depends on the edge alone, so neighbours agree and no crack opens between them.
    pub fn refine(&mut self, longest: impl Fn(Vec3) -> f32) {
        let mut middles = HashMap::new();
        let mut waiting = std::mem::take(&mut self.triangles);
        waiting.reverse();
        while let Some(mut triangle) = waiting.pop() {
            let slack = match self.vertices[triangle[0] as usize].shading() {
                Shading::Ground(_) => 1.0,
                _ => SCENERY_SLACK,
            };
            let excessive = |side: usize| {
                let [from, to] =
                    [side, side + 1].map(|at| self.vertices[triangle[at % 3] as usize].position);
                let length = from.distance(to);
                (length > slack * longest(from.midpoint(to))).then_some((length.to_bits(), side))
            };
            let longest_side = (0..3).filter_map(excessive).max();
            let Some((_, side)) = longest_side.filter(|_| middles.len() < MOST_ADDED) else {
                self.triangles.push(triangle);
                continue;
            };
            triangle.rotate_left(side);
            let [from, to, apex] = triangle;
            let middle = *middles
                .entry((from.min(to), from.max(to)))
                .or_insert_with(|| {
                    let middle = self.vertices[from as usize].towards(&self.vertices[to as usize]);
                    self.vertices.push(middle);
                    self.anchors
                        .push(self.anchors[from as usize].midpoint(self.anchors[to as usize]));
                    self.vertices.len() as u32 - 1
                });
            waiting.extend([[middle, to, apex], [from, middle, apex]]);
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::super::{Material, Pattern};
    use super::*;

    #[test]
    fn a_floor_of_any_size_gains_a_bounded_number_of_vertices() {
        let mut mesh = Builder::new(1.0);
        mesh.face(
            Material::IVORY,
            Vec3::Y,
            [Vec3::ZERO, Vec3::X * 1e5, Vec3::Z * 1e5],
        );
        mesh.refine(|_| 0.1);
        assert_eq!(mesh.vertices.len(), 3 + MOST_ADDED);
    }

    #[test]
    fn a_refined_floor_keeps_its_area_and_its_facing_and_has_no_cracks() {
        let mut mesh = Builder::new(1.0);
        let corners = [(0.0, 0.0), (16.0, 0.0), (16.0, 6.0), (0.0, 6.0)];
        mesh.face(
            Material::IVORY.with(Pattern::Grass),
            Vec3::Y,
            corners.map(|(x, z)| vec3(x, 0.0, z)),
        );
        let longest = |at: Vec3| 1.0 + 0.4 * at.x;
        mesh.refine(longest);
        let mesh = mesh.finish();

        let area: f32 = mesh
            .corners()
            .map(|[a, b, c]| (b - a).cross(c - a).y / 2.0)
            .sum();
        assert_eq!(area, 96.0);
        let edges: Vec<_> = mesh
            .corners()
            .flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)])
            .collect();
        for &(from, to) in &edges {
            let middle = from.midpoint(to);
            assert!(from.distance(to) <= longest(middle));
            let is_outside = middle.x % 16.0 == 0.0 || middle.z % 6.0 == 0.0;
            assert!(is_outside || edges.contains(&(to, from)), "{from} to {to}");
        }
    }
}
