//! Sorts a mesh's triangles by their shading and their place, so that a frame can leave out what
//! it cannot see and still take few draws.

use super::{Cluster, Mesh, Shading, Span, Vertex};
use crate::physics::shapes::Aabb;

/// A draw costs about as much as this many triangles, so a shorter gap is drawn through.
const SHORTEST_GAP: u32 = 600;

impl Mesh {
    /// Faces come first and the ground last, since each hides some of the next. Otherwise the order is kept.
    pub(super) fn clustered(
        vertices: &[Vertex],
        triangles: &[[u32; 3]],
        cell_of: impl Fn([u32; 3]) -> u16,
    ) -> Self {
        // The still parts of a figure are drawn with those that move.
        let is_figure = vertices.iter().any(Vertex::acts);
        let mut shadings = Vec::new();
        let mut keyed = Vec::with_capacity(triangles.len());
        for &triangle in triangles {
            let shading = match vertices[triangle[0] as usize].shading() {
                Shading::Scenery if is_figure => Shading::Figure,
                shading => shading,
            };
            let rank = shadings.iter().position(|&seen| seen == shading);
            let rank = rank.unwrap_or_else(|| {
                shadings.push(shading);
                shadings.len() - 1
            });

            let depth = u8::from(shading != Shading::Face)
                + u8::from(matches!(shading, Shading::Ground(_)));
            let key = (depth, rank as u8, cell_of(triangle));
            keyed.push((key, triangle));
        }
        keyed.sort_by_key(|&(key, _)| key);

        let mut mesh = Self {
            bounds: Aabb::enclosing(vertices.iter().map(|vertex| vertex.position)),
            vertices: Vec::with_capacity(vertices.len()),
            triangles: Vec::with_capacity(triangles.len()),
            clusters: Vec::new(),
        };
        // Vertices are stored as they are first used, so that a span's own lie together.
        let mut moved_to = vec![None; vertices.len()];
        for cluster in keyed.chunk_by(|a, b| a.0 == b.0) {
            let (first, mut reach) = (mesh.triangles.len() as u32, Aabb::EMPTY);
            for (_, triangle) in cluster {
                mesh.triangles.push(triangle.map(|index| {
                    let vertex = vertices[index as usize];
                    reach = reach.union(vertex.range());
                    *moved_to[index as usize].get_or_insert_with(|| {
                        mesh.vertices.push(vertex);
                        mesh.vertices.len() as u32 - 1
                    })
                }));
            }
            let span = Span {
                shading: shadings[usize::from(cluster[0].0.1)],
                triangles: first..mesh.triangles.len() as u32,
            };
            mesh.clusters.push(Cluster { span, reach });
        }
        mesh
    }

    /// Fills `spans` with a few that hold every cluster that `is_seen`: one for each shading, and
    /// up to `most_gaps` more.
    pub fn select(&self, spans: &mut Vec<Span>, most_gaps: usize, is_seen: impl Fn(Aabb) -> bool) {
        let gap = |before: &Span, after: &Span| {
            (before.shading == after.shading).then(|| after.triangles.start - before.triangles.end)
        };
        spans.clear();
        for Cluster { span, .. } in self.clusters.iter().filter(|it| is_seen(it.reach)) {
            match spans.last_mut() {
                Some(last) if gap(last, span).is_some_and(|gap| gap < SHORTEST_GAP) => {
                    last.triangles.end = span.triangles.end;
                }
                _ => spans.push(span.clone()),
            }
        }
        loop {
            let gaps =
                (1..spans.len()).filter_map(|at| Some((gap(&spans[at - 1], &spans[at])?, at)));
            match gaps.clone().min() {
                Some((_, at)) if gaps.count() > most_gaps => {
                    spans[at - 1].triangles.end = spans.remove(at).triangles.end;
                }
                _ => return,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::super::{Builder, Material, Pattern};
    use super::*;

    /// Forty balls along x, each a cluster of its own, on a lawn that was made first.
    fn avenue() -> Mesh {
        let mut mesh = Builder::new(1.0);
        let lawn = Material::IVORY.with(Pattern::Grass);
        mesh.face(lawn, Vec3::Y, [Vec3::ZERO, Vec3::X, Vec3::Z]);
        for step in 0..40_u8 {
            mesh.ball(Material::IVORY, 20, Vec3::X * (f32::from(step) + 0.5), 0.4);
        }
        mesh.finish_in_cells(|middle| middle.x as u16)
    }

    #[test]
    fn a_mesh_in_full_view_is_one_span_for_each_shading_with_the_ground_last() {
        let (mesh, mut spans) = (avenue(), Vec::new());
        mesh.select(&mut spans, 3, |_| true);
        let span = |shading, triangles| Span { shading, triangles };
        let all = mesh.triangles.len() as u32;
        assert_eq!(
            spans,
            [
                span(Shading::Scenery, 0..all - 1),
                span(Shading::Ground(Pattern::Grass), all - 1..all)
            ]
        );
    }

    #[test]
    fn whatever_is_seen_is_drawn_in_a_few_spans_and_long_gaps_are_left_out() {
        let (mesh, mut spans) = (avenue(), Vec::new());
        for every in 1..20 {
            let is_seen = |reach: Aabb| (reach.centre().x as u32).is_multiple_of(every);
            mesh.select(&mut spans, 3, is_seen);
            assert!(spans.len() <= 2 + 3);
            for cluster in mesh.clusters.iter().filter(|it| is_seen(it.reach)) {
                let Span { triangles, .. } = &cluster.span;
                let holds = |it: &Span| {
                    it.triangles.start <= triangles.start && triangles.end <= it.triangles.end
                };
                assert!(spans.iter().any(holds), "{every}");
            }
        }
        let drawn: usize = spans.iter().map(|span| span.triangles.len()).sum();
        assert_eq!(drawn, 1 + 3 * mesh.clusters[1].span.triangles.len());
    }
}
